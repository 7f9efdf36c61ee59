package dev.pitwall.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitwall.core.type.Field;
import dev.pitwall.core.type.ScalarType;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PastTablesTest {
    private final Engine engine = new Engine(EngineOptions.defaults());
    private final Session session = engine.openSession();
    private Object then;

    @BeforeEach
    void writeTwice() {
        run("CREATE TABLE laps PRIMARY KEY (lap) AS SELECT 1 AS lap, 90 AS seconds");
        then = now();
        run("UPDATE laps SET seconds = 88 WHERE lap = 1; INSERT laps (lap, seconds) VALUES (2, 91)");
    }

    @AfterEach
    void close() {
        session.close();
        engine.close();
    }

    @Test
    void oneQueryJoinsThePastWithThePresent() {
        assertThat(run("""
                SELECT lap, old.seconds, laps.seconds
                FROM laps LEFT JOIN laps AS old FOR SYSTEM_TIME AS OF @past USING (lap) ORDER BY lap""")).containsExactly(List.of(1L, 90L, 88L), Arrays.asList(2L, null, 91L));
    }

    @Test
    void aStatementThatComesAgainReadsItsOwnTime() {
        String count = "SELECT COUNT(*) FROM laps FOR SYSTEM TIME AS OF @past";
        assertThat(run(count)).isEqualTo(run(count)).containsExactly(List.of(1L));
        then = now();
        assertThat(run(count)).containsExactly(List.of(2L));
        assertThat(run("SELECT COUNT(*) FROM laps FOR SYSTEM_TIME AS OF CURRENT_TIMESTAMP()"))
                .containsExactly(List.of(2L));
    }

    @Test
    void aTableHasTheColumnsAndIndexesOfThatTime() {
        run("ALTER TABLE laps ADD COLUMN tyre STRING(MAX); CREATE INDEX by_seconds ON laps (seconds)");
        assertThat(run("SELECT * FROM laps FOR SYSTEM_TIME AS OF @past WHERE seconds = 90"))
                .containsExactly(List.of(1L, 90L));
        assertThat(
                        run(
                                "SELECT COUNT(*) FROM information_schema.columns FOR SYSTEM_TIME AS OF @past WHERE table_name = 'laps'"))
                .containsExactly(List.of(2L));
    }

    @ParameterizedTest
    @ValueSource(strings = {"DROP TABLE laps", "DELETE laps WHERE TRUE"})
    void aMistakeCanBeUndone(String mistake) {
        run(mistake);
        run("CREATE OR REPLACE TABLE laps PRIMARY KEY (lap) AS SELECT * FROM laps FOR SYSTEM_TIME AS OF @past");
        assertThat(run("SELECT * FROM laps")).containsExactly(List.of(1L, 90L));
    }

    @Test
    void aTransactionDoesNotSeeItsOwnWritesInThePast() {
        run("BEGIN; DELETE laps WHERE TRUE");
        run("INSERT laps (lap, seconds) SELECT * FROM laps FOR SYSTEM_TIME AS OF @past; COMMIT");
        assertThat(run("SELECT * FROM laps")).containsExactly(List.of(1L, 90L));
    }

    @Test
    void theTimeIsDescribedAsATimestamp() {
        Description described = session.describe("SELECT * FROM laps FOR SYSTEM_TIME AS OF @t", Parameters.NONE);
        assertThat(described.parameters()).containsExactly(new Field("t", ScalarType.TIMESTAMP));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            laps FOR SYSTEM_TIME AS OF '2001-02-03'                  | is too old
            laps FOR SYSTEM_TIME AS OF '9999-01-01'                  | cannot read the future
            laps FOR SYSTEM_TIME AS OF NULL                          | cannot be NULL
            laps FOR SYSTEM_TIME AS OF 1                             | must have type TIMESTAMP
            laps FOR SYSTEM_TIME AS OF (SELECT @past)                | cannot hold a subquery
            later FOR SYSTEM_TIME AS OF @past                        | later was not a stored table at
            own FOR SYSTEM_TIME AS OF @past                          | own was not a stored table at
            shown FOR SYSTEM_TIME AS OF @past                        | shown is a view
            named FOR SYSTEM_TIME AS OF @past                        | named is a WITH table
            named, named.a FOR SYSTEM_TIME AS OF @past               | named.a is an array
            (SELECT 1) FOR SYSTEM_TIME AS OF @past                   | can follow only the name of a stored table
            'laps.csv' FOR SYSTEM_TIME AS OF @past                   | can follow only the name of a stored table
            """)
    void whatHasNoPastIsRefused(String from, String message) {
        run("CREATE TABLE later (k INT64); CREATE TEMP TABLE own (k INT64); CREATE VIEW shown AS SELECT lap FROM laps");
        assertThatThrownBy(() -> run("WITH named AS (SELECT [1] AS a) SELECT 1 FROM " + from))
                .hasMessageContaining(message);
    }

    private Object now() {
        return run("SELECT CURRENT_TIMESTAMP()").getFirst().getFirst();
    }

    private List<List<Object>> run(String sql) {
        Parameters.Value time = new Parameters.Typed(ScalarType.TIMESTAMP, then);
        return Answer.of(session.execute(sql, new Parameters(Map.of("past", time), List.of())))
                .rows();
    }
}
