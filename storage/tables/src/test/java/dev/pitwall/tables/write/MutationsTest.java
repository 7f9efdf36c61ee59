package dev.pitwall.tables.write;

import static dev.pitwall.core.error.ErrorCode.ALREADY_EXISTS;
import static dev.pitwall.core.error.ErrorCode.FAILED_PRECONDITION;
import static dev.pitwall.core.error.ErrorCode.INVALID_ARGUMENT;
import static dev.pitwall.core.error.ErrorCode.NOT_FOUND;
import static dev.pitwall.core.error.ErrorCode.OUT_OF_RANGE;
import static dev.pitwall.core.value.Timestamp.PENDING_COMMIT;
import static dev.pitwall.tables.TestDatabase.assertFails;
import static dev.pitwall.tables.TestDatabase.delete;
import static dev.pitwall.tables.TestDatabase.insert;
import static dev.pitwall.tables.TestDatabase.sqlValues;
import static dev.pitwall.tables.TestDatabase.update;
import static dev.pitwall.tables.TestDatabase.write;
import static dev.pitwall.tables.write.Mutation.Kind.INSERT_OR_UPDATE;
import static dev.pitwall.tables.write.Mutation.Kind.REPLACE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.value.ArrayValue;
import dev.pitwall.core.value.Timestamp;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.store.Isolation;
import dev.pitwall.tables.TestDatabase;
import dev.pitwall.tables.transaction.ReadWriteTransaction;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class MutationsTest {
    private static final String TEAMS = """
            CREATE TABLE teams (team INT64, code STRING(3), PRIMARY KEY (team));
            CREATE UNIQUE NULL_FILTERED INDEX by_code ON teams (code);
            CREATE TABLE cars (team INT64, car INT64) PRIMARY KEY (team, car DESC),
                INTERLEAVE IN PARENT teams ON DELETE CASCADE;
            CREATE TABLE parts (team INT64, car INT64, part INT64) PRIMARY KEY (team, car DESC, part),
                INTERLEAVE IN PARENT cars ON DELETE NO ACTION;
            CREATE TABLE drivers (id INT64 PRIMARY KEY, team INT64,
                CONSTRAINT drives_for FOREIGN KEY (team) REFERENCES teams (team) ON DELETE CASCADE);
            """;

    private TestDatabase db;

    @AfterEach
    void isConsistent() {
        try (TestDatabase closing = db) {
            assertThat(closing.faults()).isEmpty();
        }
    }

    @Test
    void anUpdateDoesNotApplyDefaultsAgain() {
        db = new TestDatabase("""
                CREATE TABLE Tickets (id STRING(36) DEFAULT (GENERATE_UUID()), title STRING(MAX),
                    open BOOL NOT NULL DEFAULT (true)) PRIMARY KEY (id)""");
        db.commit(insert("Tickets", "id, title, open", "t1", "a", false));

        db.commit(update("Tickets", "id, title", "t1", "b"));
        assertThat(db.rows("Tickets")).containsExactly("[t1, b, false]");

        db.commit(write(INSERT_OR_UPDATE, "tickets", "ID, title", "t1", "c"));
        assertThat(db.rows("Tickets")).containsExactly("[t1, c, false]");

        db.commit(write(REPLACE, "Tickets", "id", "t1"));
        assertThat(db.rows("Tickets")).containsExactly("[t1, null, true]");

        db.commit(write(INSERT_OR_UPDATE, "Tickets", "title", "d"));
        assertThat(db.rows("Tickets")).first().asString().matches("\\[[-0-9a-f]{36}, d, true]");
        db.assertRefused(FAILED_PRECONDITION, "must give the key column Tickets.id", update("Tickets", "title", "e"));
    }

    @Test
    void eachKindAsksItsOwnOfTheRow() {
        db = new TestDatabase(
                "CREATE TABLE t (k INT64 PRIMARY KEY, a INT64 NOT NULL, b INT64, CONSTRAINT ordered CHECK (a < b))");
        db.commit(insert("t", "k, a, b", 1, 1, 5), delete("t", 9));

        db.assertRefused(ALREADY_EXISTS, "the row (1) of t already exists", insert("t", "k, a", 1, 1));
        db.assertRefused(NOT_FOUND, "the row (2) of t", update("t", "k, a", 2, 1));
        db.assertRefused(NOT_FOUND, "the row (1) of t", delete("t", 1), update("t", "k, a", 1, 1));
        db.assertRefused(FAILED_PRECONDITION, "NOT NULL column t.a", write(INSERT_OR_UPDATE, "t", "k, b", 1, 7));
        db.assertRefused(OUT_OF_RANGE, "ordered", write(INSERT_OR_UPDATE, "t", "k, a", 1, 7));
        db.assertRefused(OUT_OF_RANGE, "ordered", insert("t", "k, a", 2, 3), update("t", "k, b", 2, 3));

        db.commit(delete("t", 1), insert("t", "k, a", 1, 2), update("t", "k, b", 1, 3));
        assertThat(db.rows("t")).containsExactly("[1, 2, 3]");
    }

    @Test
    void whatIsMalformedIsNamed() {
        db = new TestDatabase("CREATE TABLE t (k INT64 PRIMARY KEY, price NUMERIC, tags ARRAY<STRING(2)>)");

        db.assertRefused(NOT_FOUND, "Table not found: u", delete("u", 1));
        db.assertRefused(NOT_FOUND, "Did you mean price?", insert("t", "k, prise", 1, null));
        db.assertRefused(INVALID_ARGUMENT, "t.k twice", insert("t", "k, K", 1, 1));
        db.assertRefused(INVALID_ARGUMENT, "2 values for the columns (k)", insert("t", "k", 1, 1));
        db.assertRefused(INVALID_ARGUMENT, "0 values for the columns (k)", delete("t"));
        db.assertRefused(FAILED_PRECONDITION, "type INT64", insert("t", "k", "one"));
        db.assertRefused(FAILED_PRECONDITION, "type NUMERIC", insert("t", "k, price", 1, new BigDecimal("1e-10")));
        db.assertRefused(
                FAILED_PRECONDITION,
                "type ARRAY<STRING>",
                insert("t", "k, tags", 1, ArrayValue.of(ScalarType.INT64, sqlValues(1))));
        db.assertRefused(
                FAILED_PRECONDITION,
                "at most 2, not 3",
                insert("t", "k, tags", 1, ArrayValue.of(ScalarType.STRING, sqlValues("éé", null, "abc"))));
        db.assertRefused(
                INVALID_ARGUMENT,
                "2 values for the columns (k)",
                new Mutation.Delete("t", KeySet.of(new KeySet.Range(sqlValues(1, 2), true, sqlValues(), true))));
    }

    @Test
    void foreignKeysAndUniqueIndexesWaitForTheLastMutationButParentsDoNot() {
        db = new TestDatabase(TEAMS);
        db.commit(
                insert("drivers", "id, team", 44, 1),
                insert("drivers", "id, team", 45, 7),
                insert("teams", "team, code", 1, "MER"),
                insert("teams", "team, code", 2, "MER"),
                update("teams", "team, code", 2, "FER"),
                delete("drivers", 45));

        db.assertRefused(FAILED_PRECONDITION, "drives_for", insert("drivers", "id, team", 1, 3));
        db.assertRefused(ALREADY_EXISTS, "by_code", update("teams", "team, code", 2, "MER"));
        db.assertRefused(NOT_FOUND, "no parent", insert("cars", "team, car", 3, 1), insert("teams", "team", 3));
    }

    @Test
    void aReplaceDeletesInterleavedChildrenButKeepsReferences() {
        db = new TestDatabase(TEAMS);
        db.commit(
                insert("teams", "team, code", 1, "MER"),
                insert("cars", "team, car", 1, 1),
                insert("parts", "team, car, part", 1, 1, 1),
                insert("drivers", "id, team", 44, 1));

        db.assertRefused(FAILED_PRECONDITION, "(1, 1, 1) of parts", write(REPLACE, "cars", "team, car", 1, 1));
        db.assertRefused(FAILED_PRECONDITION, "(1, 1, 1) of parts", delete("teams", 1), delete("parts", 1, 1, 1));
        db.commit(delete("parts", 1, 1, 1), write(REPLACE, "teams", "team", 1));

        assertThat(db.rows("teams")).containsExactly("[1, null]");
        assertThat(db.rows("cars")).isEmpty();
        assertThat(db.rows("drivers")).containsExactly("[44, 1]");
    }

    @Test
    void aRangeFollowsTheKeysOrderAndSparesOtherTables() {
        db = new TestDatabase(TEAMS);
        for (int team = 1; team <= 3; team++) {
            db.commit(insert("teams", "team", team));
            for (int car = 1; car <= 4; car++) {
                db.commit(insert("cars", "team, car", team, car));
            }
        }

        deleteCars(sqlValues(1, 4), false, sqlValues(1, 2), true);
        deleteCars(sqlValues(2, 1), true, sqlValues(2, 4), true);
        deleteCars(sqlValues(2), false, sqlValues(3, 2), false);
        assertThat(db.rows("cars"))
                .containsExactly("[1, 4]", "[1, 1]", "[2, 4]", "[2, 3]", "[2, 2]", "[2, 1]", "[3, 2]", "[3, 1]");

        deleteCars(sqlValues(), true, sqlValues(2), true);
        assertThat(db.rows("cars")).containsExactly("[3, 2]", "[3, 1]");

        db.commit(new Mutation.Delete("cars", KeySet.ALL));
        assertThat(db.rows("cars")).isEmpty();
        assertThat(db.rows("teams")).hasSize(3);
    }

    @Test
    void aGeneratedKeyIsDerivedAndNeverChanges() {
        db = new TestDatabase("""
                CREATE TABLE t (shard INT64 AS (MOD(n, 4)) STORED, n INT64, v INT64) PRIMARY KEY (shard)""");
        db.commit(insert("t", "n, v", 5, 0), write(INSERT_OR_UPDATE, "t", "n, v", 6, 0));

        db.commit(update("t", "n, v", 9, 1), update("t", "shard, v", 2, 2));

        assertThat(db.rows("t")).containsExactly("[1, 9, 1]", "[2, 6, 2]");
        db.assertRefused(FAILED_PRECONDITION, "would change the key", update("t", "shard, n", 1, 6));
        db.assertRefused(FAILED_PRECONDITION, "generated column t.shard", insert("t", "shard, n", 3, 3));
        db.assertRefused(FAILED_PRECONDITION, "key column t.shard", update("t", "v", 3));
    }

    @Test
    void theCommitTimestampLandsInCellsKeysAndIndexes() {
        db = new TestDatabase("""
                CREATE TABLE log (id INT64, made TIMESTAMP OPTIONS (allow_commit_timestamp = true), note INT64,
                    seen TIMESTAMP DEFAULT (PENDING_COMMIT_TIMESTAMP()) ON UPDATE (PENDING_COMMIT_TIMESTAMP())
                        OPTIONS (allow_commit_timestamp = true),
                    plain TIMESTAMP) PRIMARY KEY (id, made DESC);
                CREATE UNIQUE INDEX by_seen ON log (seen) STORING (note)""");

        Timestamp first = db.commit(
                insert("log", "id, made", 1, PENDING_COMMIT), update("log", "id, made, note", 1, PENDING_COMMIT, 5));
        assertThat(db.rows("log")).containsExactly("[1, %s, 5, %s, null]".formatted(first, first));

        Timestamp second = db.commit(update("log", "id, made, note", 1, first, 6));
        assertThat(db.rows("log")).containsExactly("[1, %s, 6, %s, null]".formatted(first, second));

        db.assertRefused(ALREADY_EXISTS, "by_seen", insert("log", "id", 2), insert("log", "id", 3));
        db.assertRefused(FAILED_PRECONDITION, "log.plain does not have", insert("log", "id, plain", 2, PENDING_COMMIT));
        db.assertRefused(
                FAILED_PRECONDITION,
                "future",
                insert("log", "id, made", 2, new Timestamp(first.seconds() + 86_400, 0)));
    }

    @Test
    void aCascadeFollowsAChainOfAnyLength() {
        db = new TestDatabase("""
                CREATE TABLE chain (id INT64 PRIMARY KEY, previous INT64,
                    FOREIGN KEY (previous) REFERENCES chain (id) ON DELETE CASCADE)""");
        int length = 10_000;
        db.commit(IntStream.range(0, length)
                .mapToObj(id -> insert("chain", "id, previous", id, Math.floorMod(id - 1, length)))
                .toArray(Mutation[]::new));

        db.commit(delete("chain", 7));

        assertThat(db.rows("chain")).isEmpty();
    }

    @Test
    void strictModeKeepsToSpannersLimits() {
        db = new TestDatabase("""
                CREATE TABLE t (k STRING(MAX) PRIMARY KEY, a INT64, b INT64, c INT64, text STRING(MAX));
                CREATE INDEX by_a ON t (a)""");
        List<Mutation> fiveEach = Lists.map(
                IntStream.range(0, 16_000).boxed().toList(), n -> insert("t", "k, a, b, c", "k" + n, n, null, n));
        Mutation longKey = insert("t", "k", "k".repeat(8193));
        Mutation longText = insert("t", "k, text", "k", "x".repeat(2_621_441));

        tryStrictly(fiveEach);
        assertFails(INVALID_ARGUMENT, "too many", () -> tryStrictly(Lists.concat(fiveEach, List.of(delete("t", "")))));
        tryStrictly(List.of(insert("t", "k, text", "k".repeat(8192), "é".repeat(2_621_440))));
        assertFails(FAILED_PRECONDITION, "A key of t is too large", () -> tryStrictly(List.of(longKey)));
        assertFails(FAILED_PRECONDITION, "t.text is too large", () -> tryStrictly(List.of(longText)));
        db.commit(longKey, longText);
    }

    @Test
    void strictModeCountsIndexEntriesInTheSizeOfACommit() {
        db = new TestDatabase("""
                CREATE TABLE t (k INT64 PRIMARY KEY, a INT64, text STRING(MAX));
                CREATE INDEX by_a ON t (a) STORING (text)""");
        String mebibyte = "x".repeat(1 << 20);
        List<Mutation> rows =
                Lists.map(IntStream.range(0, 50).boxed().toList(), n -> insert("t", "k, text", n, mebibyte));

        tryStrictly(rows.subList(0, 49));
        assertFails(INVALID_ARGUMENT, "The transaction is too large", () -> tryStrictly(rows));
    }

    private void tryStrictly(List<Mutation> mutations) {
        try (ReadWriteTransaction transaction = db.begin(Isolation.SERIALIZABLE)) {
            Mutations.apply(transaction, mutations, TestDatabase.NOW, true);
        }
    }

    private void deleteCars(List<Object> start, boolean startIsClosed, List<Object> end, boolean endIsClosed) {
        db.commit(new Mutation.Delete("cars", KeySet.of(new KeySet.Range(start, startIsClosed, end, endIsClosed))));
    }
}
