package dev.pitwall.engine.keys;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.engine.Answer;
import dev.pitwall.engine.Engine;
import dev.pitwall.engine.EngineOptions;
import dev.pitwall.engine.Session;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What a scan locks. An older transaction writes while the reader is open, and so aborts it just if the two conflict. */
class ScanLocksTest {
    private final Engine engine = new Engine(EngineOptions.defaults().withThreads(2));
    private final Session writer = engine.openSession();

    @BeforeEach
    void load() {
        Answer.of(writer, """
                CREATE TABLE shops (shop INT64, name STRING(MAX), city STRING(MAX)) PRIMARY KEY (shop);
                CREATE TABLE orders (shop INT64, id INT64, customer INT64, total INT64, paid BOOL, taxed INT64 AS (total * 2))
                  PRIMARY KEY (shop, id), INTERLEAVE IN PARENT shops;
                CREATE INDEX by_customer ON orders (customer);
                CREATE TABLE elsewhere (k INT64) PRIMARY KEY (k);
                INSERT shops (shop) VALUES (1), (2);
                INSERT orders (shop, id, customer, total)
                  SELECT shop, id, shop * 1000 + id, id FROM shops, UNNEST(GENERATE_ARRAY(10, 90, 10)) AS id""");
    }

    @AfterEach
    void close() {
        engine.close();
    }

    @Test
    void aRangeLocksItsKeysAndTheColumnsThatAreRead() {
        String query = "SELECT total FROM orders WHERE shop = 1 AND id BETWEEN 20 AND 40";
        assertThat(conflict(query, insertion(1, 41))).isFalse();
        assertThat(conflict(query, "UPDATE orders SET paid = TRUE WHERE shop = 1 AND id = 30"))
                .isFalse();
        assertThat(conflict(query, "UPDATE orders SET total = 0 WHERE shop = 1 AND id = 30"))
                .isTrue();
        assertThat(conflict(query, insertion(1, 39))).isTrue();
    }

    @Test
    void aLimitLocksOnlyAsFarAsItReads() {
        String first = "SELECT id FROM orders WHERE shop = 1 ORDER BY id LIMIT 2";
        assertThat(conflict(first, insertion(1, 21))).isFalse();
        assertThat(conflict(first, insertion(1, 19))).isTrue();
        assertThat(conflict(first, insertion(1, 1))).isTrue();

        String last = "SELECT MAX(id) FROM orders WHERE shop = 2";
        assertThat(conflict(last, insertion(2, 89))).isFalse();
        assertThat(conflict(last, insertion(2, 1000))).isTrue();
    }

    @Test
    void aLimitThatIsNotReachedLocksToTheEnd() {
        assertThat(conflict("SELECT id FROM orders WHERE shop = 1 ORDER BY id LIMIT 50", insertion(1, 1000)))
                .isTrue();
    }

    @Test
    void theStepsOfAScanLeaveNoGap() {
        String query = "SELECT id FROM orders WHERE shop = 1 AND total > 60 ORDER BY id LIMIT 1";
        for (int id = 11; id < 70; id += 10) {
            assertThat(conflict(query, insertion(1, id))).as("order %d", id).isTrue();
            Answer.of(writer, "DELETE orders WHERE shop = 1 AND id = " + id);
        }
    }

    @Test
    void anIndexLocksItsEntriesAndTheRowsThatItFetches() {
        String query = "SELECT taxed FROM orders WHERE customer = 1030";
        assertThat(conflict(query, "UPDATE orders SET total = 0 WHERE shop = 1 AND id = 40"))
                .isFalse();
        assertThat(conflict(query, "UPDATE orders SET paid = TRUE WHERE shop = 1 AND id = 30"))
                .isFalse();
        assertThat(conflict(query, "UPDATE orders SET total = 0 WHERE shop = 1 AND id = 30"))
                .isTrue();
        assertThat(conflict(query, "UPDATE orders SET customer = 1030 WHERE shop = 2 AND id = 90"))
                .isTrue();
    }

    @Test
    void aLookupLocksTheKeysThatItSeeks() {
        String query = "SELECT total FROM UNNEST([10, 15]) AS wanted JOIN orders ON shop = 1 AND id = wanted";
        assertThat(conflict(query, insertion(1, 12))).isFalse();
        assertThat(conflict(query, insertion(1, 15))).isTrue();
    }

    @Test
    void oneScanOfAFamilyLocksBothTables() {
        String query = "SELECT name, total FROM shops JOIN orders USING (shop)";
        assertThat(Answer.of(writer, "EXPLAIN " + query).rows().toString()).contains("orders in shops");
        assertThat(conflict(query, "UPDATE shops SET city = 'Spa' WHERE shop = 2"))
                .isFalse();
        assertThat(conflict(query, "UPDATE shops SET name = 'Box' WHERE shop = 2"))
                .isTrue();
        assertThat(conflict(query, insertion(2, 5))).isTrue();
    }

    @Test
    void forUpdateThroughAnIndexHoldsTheRow() {
        String read = "SELECT customer FROM orders WHERE shop = 1 AND id = 30";
        assertThat(conflict("SELECT customer FROM orders WHERE customer >= 1030 AND customer < 1031", read))
                .isFalse();
        assertThat(conflict(
                        "SELECT customer FROM orders@{FORCE_INDEX = by_customer} WHERE customer < 1031 FOR UPDATE",
                        read))
                .isTrue();
    }

    @Test
    void aGeneratedKeyIsSoughtByItsInputs() {
        Answer.of(writer, "CREATE TABLE spread (shard INT64 AS (MOD(id, 4)) STORED, id INT64) PRIMARY KEY (shard, id)");
        int id = 0;
        for (String test :
                List.of("WHERE id = %d", "WHERE id IN (%d, 999)", "JOIN UNNEST([%d]) AS wanted ON id = wanted")) {
            id += 10;
            String query = "SELECT id FROM spread " + test.formatted(id);
            assertThat(conflict(query, "INSERT spread (id) VALUES (" + (id + 4) + ")"))
                    .isFalse();
            assertThat(conflict(query, "INSERT spread (id) VALUES (" + id + ")"))
                    .isTrue();
        }
    }

    private static String insertion(int shop, int id) {
        return "INSERT orders (shop, id) VALUES (" + shop + ", " + id + ")";
    }

    private boolean conflict(String query, String other) {
        writer.begin();
        Answer.of(writer, "SELECT * FROM elsewhere");
        // A session that was aborted keeps its age for its next transaction, and would be the older.
        Session reader = engine.openSession();
        reader.begin();
        Answer.of(reader, query);
        Answer.of(writer, other);
        writer.commit();
        try {
            reader.commit();
            return false;
        } catch (SqlException failure) {
            assertThat(failure.code()).isEqualTo(ErrorCode.ABORTED);
            return true;
        }
    }
}
