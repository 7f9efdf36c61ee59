package dev.pitwall.tables.check;

import static dev.pitwall.tables.TestDatabase.insert;
import static dev.pitwall.tables.TestDatabase.sqlValues;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.store.data.Write;
import dev.pitwall.tables.TestDatabase;
import dev.pitwall.tables.layout.IndexLayout;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Each fault is made by a write straight to the store, past the rules. */
class ConsistencyTest {
    private final TestDatabase db = new TestDatabase("""
            CREATE TABLE t (k INT64 PRIMARY KEY, u INT64, s INT64 NOT NULL, n INT64,
                twice INT64 AS (2 * n) STORED, CONSTRAINT positive CHECK (n > 0));
            CREATE UNIQUE INDEX by_u ON t (u) STORING (s);
            CREATE TABLE child (k INT64, id INT64) PRIMARY KEY (k, id), INTERLEAVE IN PARENT t;
            """);
    private final IndexLayout primary = db.table("t").primary();
    private final IndexLayout index = db.table("t").secondaries().getFirst();
    private final Object[] row = sqlValues(1, 5, 6, 7, 14).toArray();

    @BeforeEach
    void fill() {
        db.commit(insert("t", "k, u, s, n", 1, 5, 6, 7), insert("child", "k, id", 1, 1));
        assertThat(db.faults()).isEmpty();
    }

    @AfterEach
    void close() {
        db.close();
    }

    @Test
    void findsAMissingEntry() {
        assertThat(faultsAfter(index.delete(row))).containsExactly("The index by_u has no entry for the row (1) of t");
    }

    @Test
    void findsAStrayEntry() {
        assertThat(faultsAfter(index.put(with(1, 9L))))
                .containsExactly("The index by_u has entries that no row has: 1");
    }

    @Test
    void findsAStaleStoredColumn() {
        assertThat(faultsAfter(index.put(with(2, 9L))))
                .containsExactly("The index by_u stores other values than the row (1) of t");
    }

    @Test
    void findsADuplicate() {
        assertThat(faultsAfter(primary.put(with(0, 2L)), index.put(with(0, 2L))))
                .containsExactly("The unique index by_u has another entry like that of the row (2) of t");
    }

    @Test
    void findsAStaleGeneratedColumnAndAFalseCheck() {
        assertThat(faultsAfter(primary.put(with(3, 0L))))
                .containsExactly(
                        "A generated column is out of date in the row (1) of t",
                        "Check constraint positive is violated by the row (1) of t. n > 0 is false.");
    }

    @Test
    void findsANull() {
        assertThat(faultsAfter(primary.put(with(2, null)), index.put(with(2, null))))
                .singleElement()
                .asString()
                .contains("t.s must not be NULL");
    }

    @Test
    void findsAnOrphan() {
        assertThat(faultsAfter(primary.delete(row), index.delete(row)))
                .singleElement()
                .asString()
                .contains("no parent for the row (1, 1) of child");
    }

    private Object[] with(int place, Object value) {
        Object[] changed = row.clone();
        changed[place] = value;
        return changed;
    }

    private List<String> faultsAfter(Write... writes) {
        db.database
                .store()
                .run(transaction -> List.of(writes).forEach(write -> transaction.write(primary.id(), write)));
        return db.faults();
    }
}
