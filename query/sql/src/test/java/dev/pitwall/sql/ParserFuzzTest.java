package dev.pitwall.sql;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.core.error.SqlException;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Damaged statements either parse or give an error that has a position. Nothing else may be thrown. */
class ParserFuzzTest {
    private static final List<String> SEEDS = List.of(
            "@{a.b = c} WITH w AS (SELECT AS STRUCT t.* EXCEPT (a) REPLACE (1 AS b), FROM t) (SELECT 1) UNION ALL SELECT 2 ORDER BY 1 DESC NULLS FIRST LIMIT 1 OFFSET ?",
            "SELECT -1.5e3, 0x1F, r'\\d' '''a\\n''', b'\\xff\\101', '\\u00e9', `a\\tb`.c[OFFSET(1)], DATE '2027-01-04', INTERVAL 1 DAY TO HOUR",
            "SELECT CASE a WHEN 1 THEN CAST(b AS ARRAY<STRUCT<a INT64, STRING(MAX)>>) ELSE EXTRACT(DAY FROM @t AT TIME ZONE 'z') END",
            "SELECT f(DISTINCT a, n => 1 IGNORE NULLS ORDER BY b LIMIT 1), COUNT(*), STRUCT<a BOOL>(TRUE), ARRAY(SELECT 1), [(1, 2)] FROM t GROUP BY (), a HAVING b",
            "FROM a x LEFT HASH JOIN (b JOIN c JOIN d ON p ON q) USING (k), UNNEST(x.y) z WITH OFFSET, x.y[0].w, LATERAL ((SELECT 1)), f('p')",
            "SELECT NOT a IN ((SELECT 1), 2) AND b NOT BETWEEN 1 AND 2 >> 1 OR EXISTS(SELECT 1) IS NOT DISTINCT FROM (c LIKE 'x') /* c */ -- d",
            "DEFINE TABLE t(path = 'a', b = [1]); SET a = 1; DESCRIBE 'x'; EXPLAIN ANALYZE SELECT 1");
    private static final String CHARACTERS = "()[]{}<>,.;'\"`\\@?*-/ \r\n0xeé🏁\0";

    @Test
    void neverFailsInAnotherWay() {
        SEEDS.forEach(Parser::parseScript);
        Random random = new Random(2027);
        int parsed = 0;
        for (int i = 0; i < 30_000; i++) {
            String sql = damage(pick(SEEDS, random), random);
            Script.split(sql);
            try {
                Parser.parseScript(sql);
                parsed++;
            } catch (SqlException error) {
                assertThat(error.span().orElseThrow().end())
                        .as(sql)
                        .isBetween(error.span().orElseThrow().start(), sql.length());
            } catch (RuntimeException bug) {
                throw new AssertionError(sql, bug);
            }
        }
        assertThat(parsed).as("damage that leaves valid SQL").isBetween(1000, 29_000);
    }

    private static String damage(String seed, Random random) {
        StringBuilder sql = new StringBuilder(seed);
        for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
            int at = random.nextInt(sql.length() + 1);
            switch (random.nextInt(5)) {
                case 0 -> sql.delete(at, at + random.nextInt(8));
                case 1 -> sql.insert(at, CHARACTERS.charAt(random.nextInt(CHARACTERS.length())));
                case 2 -> sql.insert(at, " " + pick(Keywords.reserved(), random) + " ");
                case 3 -> sql.setLength(at);
                default -> {
                    String other = pick(SEEDS, random);
                    sql.replace(at, sql.length(), other.substring(random.nextInt(other.length())));
                }
            }
        }
        return sql.toString();
    }

    private static String pick(List<String> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
