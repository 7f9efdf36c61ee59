package dev.pitwall.engine.keys;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.engine.Answer;
import dev.pitwall.engine.Engine;
import dev.pitwall.engine.EngineOptions;
import dev.pitwall.engine.Session;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Reads of unusual tables. */
class StoredReadsTest {
    private final Engine engine =
            new Engine(EngineOptions.defaults().withThreads(2).withMemoryLimit(16 << 20));
    private final Session session = engine.openSession();

    @AfterEach
    void close() {
        engine.close();
    }

    @Test
    void wideRowsComeInSmallBatchesThroughABackJoin() {
        Answer.of(session, """
                CREATE TABLE t (k INT64, x INT64, body STRING(MAX), twice STRING(MAX) AS (body || body)) PRIMARY KEY (k);
                CREATE INDEX by_x ON t (x)""");
        for (int start = 0; start < 400; start += 20) {
            Answer.of(
                    session,
                    "INSERT t (k, x, body) SELECT k, -k, REPEAT('a', 100000) FROM UNNEST(GENERATE_ARRAY(%d, %d)) AS k"
                            .formatted(start, start + 19));
        }
        assertThat(rows("SELECT SUM(LENGTH(body)), SUM(LENGTH(twice)) FROM t@{FORCE_INDEX = by_x}"))
                .containsExactly(List.of(40_000_000L, 80_000_000L));
    }

    @Test
    void aTableWithNoKeyColumnsHasOneRowAndCanHaveChildren() {
        Answer.of(session, """
                CREATE TABLE settings (v INT64) PRIMARY KEY ();
                CREATE TABLE entries (k INT64) PRIMARY KEY (k), INTERLEAVE IN PARENT settings;
                INSERT settings (v) VALUES (7); INSERT entries (k) VALUES (1), (2)""");
        assertThat(rows("SELECT v FROM settings ORDER BY v")).containsExactly(List.of(7L));
        assertThat(rows("SELECT v, k FROM settings, entries ORDER BY k DESC"))
                .containsExactly(List.of(7L, 2L), List.of(7L, 1L));
    }

    @Test
    void aChildWithItsParentsKeyIsNotTakenForIt() {
        Answer.of(session, """
                CREATE TABLE t (k INT64, v INT64) PRIMARY KEY (k);
                CREATE TABLE extra (k INT64, v INT64) PRIMARY KEY (k), INTERLEAVE IN PARENT t;
                INSERT t (k, v) VALUES (1, 10), (2, 20); INSERT extra (k, v) VALUES (2, 21)""");
        assertThat(rows("SELECT v FROM t WHERE k > 1")).containsExactly(List.of(20L));
        assertThat(rows("SELECT v FROM extra WHERE k <= 2")).containsExactly(List.of(21L));
        assertThat(rows("SELECT t.v, extra.v FROM t JOIN extra USING (k)")).containsExactly(List.of(20L, 21L));
    }

    @Test
    void longListsOnEachKeyColumnDoNotMultiply() {
        Answer.of(session, """
                CREATE TABLE t (a INT64, b INT64, c INT64) PRIMARY KEY (a, b, c);
                INSERT t (a, b, c) VALUES (1, 1, 1), (1, 1, 0), (1, 0, 1), (2000, 2000, 2000)""");
        String list = " IN UNNEST(GENERATE_ARRAY(1, 2000))";
        assertThat(rows("SELECT a FROM t WHERE a" + list + " AND b" + list + " AND c" + list + " ORDER BY a"))
                .containsExactly(List.of(1L), List.of(2000L));
    }

    @Test
    void aCoveringIndexKeepsTheSignOfZero() {
        Answer.of(session, """
                CREATE TABLE t (k INT64, v FLOAT64, w FLOAT64 AS (v * -1)) PRIMARY KEY (k);
                CREATE INDEX by_v ON t (v, w);
                INSERT t (k, v) VALUES (1, CAST('-0.0' AS FLOAT64)), (2, 1.5), (3, 0.0)""");
        assertThat(rows("SELECT v, w FROM t@{FORCE_INDEX = by_v} ORDER BY k"))
                .containsExactly(List.of(-0.0, 0.0), List.of(1.5, -1.5), List.of(0.0, -0.0));
    }

    private List<List<Object>> rows(String sql) {
        return Answer.of(session, sql).rows();
    }
}
