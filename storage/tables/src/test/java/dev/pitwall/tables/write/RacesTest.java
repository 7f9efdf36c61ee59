package dev.pitwall.tables.write;

import static dev.pitwall.core.value.Timestamp.PENDING_COMMIT;
import static dev.pitwall.tables.TestDatabase.apply;
import static dev.pitwall.tables.TestDatabase.assertFails;
import static dev.pitwall.tables.TestDatabase.delete;
import static dev.pitwall.tables.TestDatabase.insert;
import static dev.pitwall.tables.TestDatabase.update;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.pitwall.core.cancel.Checkpoint;
import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.store.Isolation;
import dev.pitwall.store.Store;
import dev.pitwall.store.StoreOptions;
import dev.pitwall.store.lock.Patience;
import dev.pitwall.tables.TestDatabase;
import dev.pitwall.tables.transaction.ReadWriteTransaction;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Two transactions, each right alone, that would together break a constraint. Both make their change before either commits.
 * The older has no patience, so it aborts the younger where it would otherwise wait.
 */
class RacesTest {
    private static final String SCHEMA = """
            CREATE TABLE t (k INT64 PRIMARY KEY, low INT64, high INT64, x INT64, y INT64, p INT64, q INT64, kept INT64,
                v INT64, w INT64, code INT64, free INT64, other INT64,
                total INT64 AS (p + q) STORED, gap INT64 AS (v - w), CHECK (low < high));
            CREATE INDEX by_x_y ON t (x, y) STORING (kept);
            CREATE INDEX by_gap ON t (gap);
            CREATE UNIQUE NULL_FILTERED INDEX by_code ON t (code);
            CREATE TABLE held (k INT64, n INT64) PRIMARY KEY (k, n), INTERLEAVE IN PARENT t ON DELETE NO ACTION;
            CREATE TABLE owned (k INT64, made TIMESTAMP OPTIONS (allow_commit_timestamp = true)) PRIMARY KEY (k, made),
                INTERLEAVE IN PARENT t ON DELETE CASCADE;
            CREATE TABLE refers (id INT64 PRIMARY KEY, k INT64, code INT64,
                FOREIGN KEY (k) REFERENCES t (k) ON DELETE CASCADE, FOREIGN KEY (code) REFERENCES t (code));
            """;

    private static TestDatabase db;

    @BeforeAll
    static void create() {
        Patience none = new Patience(Duration.ZERO, Duration.ofHours(1));
        db = new TestDatabase(Store.inMemory(StoreOptions.DEFAULT.withPatience(none)), SCHEMA);
    }

    @AfterAll
    static void close() {
        db.close();
    }

    @BeforeEach
    void reset() {
        db.commit(
                new Mutation.Delete("held", KeySet.ALL),
                new Mutation.Delete("refers", KeySet.ALL),
                new Mutation.Delete("t", KeySet.ALL),
                insert("t", "k, low, high, p, q, v, w, code", 1, 0, 10, 0, 0, 0, 0, 7),
                insert("t", "k", 2));
    }

    static Stream<Arguments> conflicts() {
        return everyWay(List.of(
                List.of(set("low", 8), set("high", 2)),
                List.of(set("x", 1), set("y", 1)),
                List.of(set("x", 1), set("kept", 1)),
                List.of(set("p", 1), set("q", 1)),
                List.of(set("v", 1), set("w", 2)),
                List.of(set("x", 1), delete("t", 1)),
                List.of(insert("t", "k, x", 3, 1), insert("t", "k, x", 3, 2)),
                List.of(insert("t", "k, code", 3, 8), update("t", "k, code", 2, 8)),
                List.of(insert("held", "k, n", 1, 1), delete("t", 1)),
                List.of(insert("owned", "k, made", 1, PENDING_COMMIT), delete("t", 1)),
                List.of(insert("refers", "id, k", 1, 1), delete("t", 1)),
                List.of(insert("refers", "id, code", 1, 7), set("code", 8)),
                List.of(insert("refers", "id, k", 1, 1), new Mutation.Delete("t", KeySet.ALL))));
    }

    static Stream<Arguments> harmless() {
        return everyWay(List.of(
                List.of(set("free", 1), set("other", 1)),
                List.of(set("low", 1), set("x", 1)),
                List.of(set("p", 1), set("v", 1)),
                List.of(insert("t", "k, code", 3, 8), insert("t", "k, code", 4, 9)),
                List.of(insert("held", "k, n", 1, 1), set("x", 1)),
                List.of(insert("refers", "id, k, code", 1, 1, 7), insert("refers", "id, k, code", 2, 1, 7)),
                List.of(insert("refers", "id, k, code", 1, 1, 7), set("free", 1)),
                List.of(insert("owned", "k, made", 1, PENDING_COMMIT), insert("owned", "k, made", 1, PENDING_COMMIT))));
    }

    @ParameterizedTest
    @MethodSource("conflicts")
    void oneOfTwoThatConflictIsAborted(Isolation isolation, Mutation first, Mutation second) {
        assertFails(ErrorCode.ABORTED, "aborted", () -> race(isolation, first, second));
        assertThat(db.faults()).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("harmless")
    void twoThatDoNotConflictBothCommit(Isolation isolation, Mutation first, Mutation second) {
        race(isolation, first, second);
        assertThat(db.faults()).isEmpty();
    }

    /** The writer finds no twin in the index, which is empty as yet, and the index's check does not see the writer's row. */
    @ParameterizedTest
    @EnumSource(Isolation.class)
    void aWriterThatSawAUniqueIndexUnfilledIsAborted(Isolation isolation) {
        db.commit(set("free", 5));
        List<ReadWriteTransaction> writers = new ArrayList<>();
        Runnable writeOnce = () -> {
            if (writers.isEmpty() && db.database.version().isChanging()) {
                writers.add(db.begin(isolation));
                apply(writers.getFirst(), insert("t", "k, free", 3, 5));
            }
        };

        Checkpoint.during(writeOnce, () -> {
            db.change("CREATE UNIQUE INDEX by_free ON t (free)");
            return true;
        });

        try {
            assertFails(ErrorCode.ABORTED, "schema", writers.getFirst()::commit);
        } finally {
            db.change("DROP INDEX by_free");
        }
    }

    private static void race(Isolation isolation, Mutation first, Mutation second) {
        try (ReadWriteTransaction older = db.begin(isolation);
                ReadWriteTransaction younger = db.begin(isolation)) {
            apply(younger, second);
            assertThatCode(() -> {
                        apply(older, first);
                        older.commit();
                    })
                    .doesNotThrowAnyException();
            younger.commit();
        }
    }

    private static Stream<Arguments> everyWay(List<List<Mutation>> pairs) {
        return Stream.of(Isolation.values())
                .flatMap(isolation -> pairs.stream()
                        .flatMap(pair -> Stream.of(
                                Arguments.of(isolation, pair.getFirst(), pair.getLast()),
                                Arguments.of(isolation, pair.getLast(), pair.getFirst()))));
    }

    private static Mutation set(String column, int value) {
        return update("t", "k, " + column, 1, value);
    }
}
