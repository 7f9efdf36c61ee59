package dev.pitwall.engine.change;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.engine.Answer;
import dev.pitwall.engine.Engine;
import dev.pitwall.engine.EngineOptions;
import dev.pitwall.engine.Session;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * What a statement holds alone, seen without timing: an older transaction that reads a column aborts a younger one just
 * if that holds the column exclusively.
 */
class ChangeLocksTest {
    private static final Engine ENGINE = new Engine(EngineOptions.defaults().withThreads(2));

    @BeforeAll
    static void create() {
        try (Session session = ENGINE.openSession()) {
            Answer.of(session, """
                    CREATE TABLE t (k INT64, a INT64, b INT64) PRIMARY KEY (k);
                    INSERT t VALUES (1, 0, 0), (2, 0, 0), (9, 0, 0)""");
        }
    }

    @AfterAll
    static void close() {
        ENGINE.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            UPDATE t SET a = b WHERE k = 1                                                | a | true
            UPDATE t SET a = b WHERE k = 1                                                | b | false
            UPDATE t SET a = b WHERE k = 1 AND b = 5                                      | a | true
            UPDATE t SET a = b WHERE k = 2                                                | a | false
            UPDATE t SET a = b WHERE k < 3                                                | a | true
            UPDATE t SET a = b WHERE k < 3                                                | b | false
            DELETE t WHERE k = 1                                                          | b | true
            DELETE t WHERE k < 3 AND a = 5                                                | b | true
            INSERT OR UPDATE t (k, a) VALUES (1, 1)                                       | a | true
            MERGE t USING (SELECT 1 AS n) ON k = n WHEN MATCHED THEN UPDATE SET a = b     | a | true
            MERGE t USING (SELECT 1 AS n) ON k = n WHEN MATCHED THEN UPDATE SET a = b     | b | false
            SELECT a FROM t WHERE k = 1                                                   | a | false
            SELECT a FROM t WHERE k = 1 FOR UPDATE                                        | a | true
            SELECT a FROM (SELECT * FROM t) WHERE k = 1 FOR UPDATE                        | b | false
            SELECT (SELECT MAX(a) FROM t) FOR UPDATE                                      | a | false
            @{lock_scanned_ranges = exclusive} SELECT (SELECT MAX(a) FROM t WHERE k < 3)  | a | true
            @{lock_scanned_ranges = exclusive} UPDATE t SET a = b WHERE k = 1             | b | true
            """)
    void aStatementHoldsAloneWhatItWillChange(String statement, String column, boolean isHeld) {
        try (Session older = ENGINE.openSession();
                Session younger = ENGINE.openSession()) {
            Answer.of(older, "BEGIN; SELECT a FROM t WHERE k = 9");
            Answer.of(younger, "BEGIN; " + statement);
            Answer.of(older, "SELECT " + column + " FROM t WHERE k = 1");
            assertThat(isAborted(younger, "SELECT a FROM t WHERE k = 9")).isEqualTo(isHeld);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            UPDATE t SET a = (SELECT a FROM t WHERE k = 2) WHERE k = 1                 | true
            UPDATE t SET a = (SELECT b FROM t WHERE k = 2) WHERE k = 1                 | false
            INSERT OR UPDATE t (k, a) SELECT 1, a FROM t WHERE k = 2                   | true
            UPDATE t SET a = 1 WHERE k = 1; SELECT a FROM t WHERE k = 2                | false
            """)
    void underRepeatableReadAllThatAChangeReadsIsCheckedAtTheCommit(String statements, boolean aborts) {
        try (Session first = ENGINE.openSession();
                Session second = ENGINE.openSession()) {
            Answer.of(first, "BEGIN ISOLATION LEVEL REPEATABLE READ; " + statements);
            Answer.of(second, "UPDATE t SET a = a + 1 WHERE k = 2");
            assertThat(isAborted(first, "COMMIT")).isEqualTo(aborts);
        }
    }

    private static boolean isAborted(Session session, String sql) {
        try {
            Answer.of(session, sql);
            return false;
        } catch (SqlException failure) {
            assertThat(failure.code()).isEqualTo(ErrorCode.ABORTED);
            return true;
        }
    }
}
