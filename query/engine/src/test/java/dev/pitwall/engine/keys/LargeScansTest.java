package dev.pitwall.engine.keys;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.engine.Answer;
import dev.pitwall.engine.Engine;
import dev.pitwall.engine.EngineOptions;
import dev.pitwall.engine.Session;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Tables of many batches and partitions, and families large enough to be skipped, against temporary copies. */
class LargeScansTest {
    private static Engine engine;
    private static Session stored;
    private static Session temporary;

    @BeforeAll
    static void load() {
        engine = new Engine(EngineOptions.defaults().withThreads(2));
        stored = engine.openSession();
        temporary = engine.openSession();
        // One parent has more children than a batch holds, most have few or none, and some children have no parent.
        String parents =
                "SELECT k, MOD(k * 7, 1000) AS v FROM UNNEST(GENERATE_ARRAY(1, 6000)) AS k WHERE MOD(k, 11) != 0";
        String children = """
                SELECT k, i, MOD(k + i, 6500) AS v FROM UNNEST(GENERATE_ARRAY(1, 6000)) AS k,
                  UNNEST(GENERATE_ARRAY(1, CASE WHEN k = 3000 THEN 9000 WHEN MOD(k, 500) = 1 THEN 40 ELSE MOD(k, 3) END)) AS i""";
        String pets = "SELECT k, i FROM UNNEST(GENERATE_ARRAY(1, 6000, 250)) AS k, UNNEST(GENERATE_ARRAY(1, 30)) AS i";
        Answer.of(stored, """
                CREATE TABLE owner (k INT64, v INT64) PRIMARY KEY (k);
                CREATE TABLE child (k INT64, i INT64, v INT64) PRIMARY KEY (k, i DESC), INTERLEAVE IN owner;
                CREATE TABLE pet (k INT64, i INT64) PRIMARY KEY (k, i), INTERLEAVE IN owner;
                CREATE INDEX by_v ON child (v);
                INSERT owner (k, v) %s; INSERT child (k, i, v) %s; INSERT pet (k, i) %s; ANALYZE""".formatted(parents, children, pets));
        Answer.of(
                temporary,
                "CREATE TEMP TABLE owner AS %s; CREATE TEMP TABLE child AS %s; CREATE TEMP TABLE pet AS %s"
                        .formatted(parents, children, pets));
    }

    @AfterAll
    static void close() {
        engine.close();
    }

    @Test
    void scansSkipTheRowsOfOtherTablesInBothDirections() {
        for (String order : List.of("", " DESC")) {
            agree("SELECT k, v FROM owner ORDER BY k" + order, "Scan owner");
            agree("SELECT k, i FROM pet ORDER BY k" + order + ", i" + order, "Scan pet");
        }
        agree("SELECT k, i, v FROM child ORDER BY k, i DESC", "forward");
        agree("SELECT k, i, v FROM child ORDER BY k DESC, i", "backward");
    }

    @Test
    void aFamilyIsReadInBothDirections() {
        String join = "SELECT k, i, owner.v FROM owner JOIN child USING (k) ORDER BY ";
        agree(join + "k, i DESC", "child in owner");
        agree(join + "k DESC, i", "child in owner");
    }

    @Test
    void aBackJoinFetchesTheRowsThatAFilterLeaves() {
        Answer.of(stored, "CREATE INDEX by_i ON child (i)");
        agree(
                "SELECT k, i, v FROM child«@{FORCE_INDEX = by_i}» WHERE MOD(i, 3) = 1 AND MOD(v, 2) = 0 ORDER BY 1, 2",
                "back join");
    }

    @Test
    void lookupsAndMergesCarryGroupsAcrossBatches() {
        for (String method : List.of("APPLY", "MERGE")) {
            String hint = " JOIN«@{JOIN_METHOD = " + method + "_JOIN}» ";
            String line = method.equals("APPLY") ? "Lookup join" : "Merge join";
            for (String kind : List.of("", "LEFT")) {
                String items = "SELECT l.k, r.k, r.i FROM ";
                agree(items + "owner AS l " + kind + hint + "child AS r USING (k) ORDER BY 1, 2, 3", line);
                agree(
                        items + "owner AS l " + kind + hint
                                + "child AS r ON r.k = IF(l.k < 4, 3000, l.v) AND MOD(r.i + l.k, 5) = 0 ORDER BY 1, 2, 3",
                        line);
                agree(
                        "SELECT l.k, l.i, r.v FROM child AS l " + kind + hint + "owner AS r USING (k) ORDER BY 1, 2",
                        line);
            }
        }
    }

    /** Hints stand between angle quotes, since temporary tables take none. */
    private static void agree(String query, String planned) {
        String hinted = query.replaceAll("[«»]", "");
        assertThat(Answer.of(stored, "EXPLAIN " + hinted).rows().toString()).contains(planned);
        List<List<Object>> expected =
                Answer.of(temporary, query.replaceAll("«.*?»", "")).rows();
        assertThat(expected).isNotEmpty();
        for (String mode : List.of("centralized", "distributed")) {
            List<List<Object>> actual = Answer.of(stored, "@{execution_mode = " + mode + "} " + hinted)
                    .rows();
            assertThat(Arrays.mismatch(actual.toArray(), expected.toArray()))
                    .as("the first row that differs, %s: %s", mode, hinted)
                    .isEqualTo(-1);
        }
    }
}
