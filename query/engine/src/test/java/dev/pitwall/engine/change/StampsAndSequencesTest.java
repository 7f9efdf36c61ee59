package dev.pitwall.engine.change;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitwall.engine.Answer;
import dev.pitwall.engine.Engine;
import dev.pitwall.engine.EngineOptions;
import dev.pitwall.engine.Session;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What the golden file of constraints cannot show: the commit timestamp itself, and strict mode. */
class StampsAndSequencesTest {
    private final Engine engine = new Engine(EngineOptions.defaults().withStrict(true));
    private final Session session = engine.openSession();

    @BeforeEach
    void create() {
        run("""
                CREATE SEQUENCE Ids OPTIONS (sequence_kind = 'bit_reversed_positive');
                CREATE TABLE Laps (n INT64, logged TIMESTAMP OPTIONS (allow_commit_timestamp = true)) PRIMARY KEY (n)""");
    }

    @AfterEach
    void close() {
        engine.close();
    }

    @Test
    void twoInsertsCarryTheTimestampThatTheClientIsGiven() {
        session.begin();
        run("INSERT Laps (n, logged) VALUES (1, PENDING_COMMIT_TIMESTAMP())");
        run("INSERT Laps (n, logged) VALUES (2, PENDING_COMMIT_TIMESTAMP())");
        session.commit();
        List<Object> stamp = List.of(session.commitTimestamp().orElseThrow());

        assertThat(run("SELECT logged FROM Laps")).containsExactly(stamp, stamp);
    }

    @Test
    void strictModeRefusesAPendingColumnInEveryRow() {
        run("INSERT Laps (n) VALUES (1)");
        session.begin();
        assertThatThrownBy(() -> run("INSERT Laps (n, logged) VALUES (1, PENDING_COMMIT_TIMESTAMP())"))
                .hasMessageContaining("already exists");
        assertThat(run("SELECT logged FROM Laps WHERE n = 1")).hasSize(1);

        run("INSERT Laps (n, logged) VALUES (2, PENDING_COMMIT_TIMESTAMP())");

        assertThat(run("SELECT n FROM Laps")).hasSize(2);
        assertThatThrownBy(() -> run("SELECT logged FROM Laps WHERE n = 1")).hasMessageContaining("cannot be read");
    }

    @Test
    void strictModeGivesSequenceValuesOnlyToWriters() {
        String next = "SELECT GET_NEXT_SEQUENCE_VALUE(SEQUENCE Ids)";
        assertThatThrownBy(() -> run(next)).hasMessageContaining("needs a read-write transaction");

        session.begin();
        assertThat(run(next)).containsExactly(List.of(1L << 62));
        assertThat(run(next)).containsExactly(List.of(1L << 61));
        session.rollback();

        assertThat(run("SELECT GET_INTERNAL_SEQUENCE_STATE(SEQUENCE Ids)")).containsExactly(List.of(2L));
    }

    private List<List<Object>> run(String sql) {
        return Answer.of(session, sql).rows();
    }
}
