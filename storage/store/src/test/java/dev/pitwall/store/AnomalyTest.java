package dev.pitwall.store;

import static dev.pitwall.store.Fixtures.READ;
import static dev.pitwall.store.Fixtures.TABLE;
import static dev.pitwall.store.Fixtures.assertFails;
import static dev.pitwall.store.Fixtures.cell;
import static dev.pitwall.store.Fixtures.commit;
import static dev.pitwall.store.Fixtures.key;
import static dev.pitwall.store.Fixtures.put;
import static dev.pitwall.store.Fixtures.range;
import static dev.pitwall.store.Fixtures.read;
import static dev.pitwall.store.Fixtures.rows;
import static dev.pitwall.store.Fixtures.spread;
import static dev.pitwall.store.Fixtures.value;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.store.data.ByteWriter;
import dev.pitwall.store.data.Columns;
import dev.pitwall.store.data.Direction;
import dev.pitwall.store.data.Key;
import dev.pitwall.store.data.Write;
import dev.pitwall.store.lock.Patience;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** One script for each anomaly. Keys 1 and 11 are in different groups, and the older transaction wounds at once. */
@Timeout(120)
class AnomalyTest {
    private static final Access FOR_UPDATE = READ.toWrite(Columns.ALL);

    private final Gate gate = new Gate();
    private final Store store = Store.inMemory(ScriptedLog.options(ScriptedLog.Hook.NONE, gate)
            .withGroups(2)
            .withClock(_ -> new SimulatedClock(1, true))
            .withPatience(new Patience(Duration.ZERO, Duration.ofHours(1))));

    @BeforeEach
    void fill() {
        spread(store, 2, 10);
        commit(store, put(1, 100), put(11, 100));
    }

    @AfterEach
    void close() {
        gate.open();
        store.close();
    }

    @ParameterizedTest
    @EnumSource
    void noLostUpdate(Isolation isolation) {
        Transaction first = store.begin(isolation);
        Transaction second = store.begin(isolation);
        first.write(TABLE, put(1, read(first, 1) + 10));
        second.write(TABLE, put(1, read(second, 1) + 20));
        first.commit();
        assertFails(ErrorCode.ABORTED, second::commit);

        Transaction again = second.retry();
        again.write(TABLE, put(1, read(again, 1) + 20));
        again.commit();
        assertThat(now(1)).isEqualTo(130);
    }

    @Test
    void noWriteSkew() {
        Transaction first = withdrawAllFrom(1, Isolation.SERIALIZABLE, READ);
        Transaction second = withdrawAllFrom(11, Isolation.SERIALIZABLE, READ);
        first.commit();
        assertFails(ErrorCode.ABORTED, second::commit);
        assertThat(now(1) + now(11)).isZero();
    }

    @Test
    void repeatableReadAllowsWriteSkew() {
        Transaction first = withdrawAllFrom(1, Isolation.REPEATABLE_READ, READ);
        Transaction second = withdrawAllFrom(11, Isolation.REPEATABLE_READ, READ);
        first.commit();
        second.commit();
        assertThat(now(1) + now(11)).isEqualTo(-200);
    }

    @Test
    void forUpdateKeepsWriteSkewOutOfRepeatableRead() {
        Transaction first = withdrawAllFrom(1, Isolation.REPEATABLE_READ, FOR_UPDATE);
        Transaction second = withdrawAllFrom(11, Isolation.REPEATABLE_READ, FOR_UPDATE);
        first.commit();
        assertFails(ErrorCode.ABORTED, second::commit);
    }

    @Test
    void noPhantom() {
        Transaction counter = store.begin(Isolation.SERIALIZABLE);
        assertThat(count(counter, 0, 20, READ)).isEqualTo(2);
        Step insert = Step.blocked(() -> commit(store, put(15, 0)));
        assertThat(count(counter, 0, 20, READ)).isEqualTo(2);
        counter.commit();
        insert.finish();
        assertThat(count(store.strongSnapshot(), 0, 20, READ)).isEqualTo(3);
    }

    @ParameterizedTest
    @EnumSource
    void twoCannotFillOneEmptyRange(Isolation isolation) {
        Transaction first = store.begin(isolation);
        Transaction second = store.begin(isolation);
        assertThat(count(first, 2, 11, READ.checked())).isZero();
        assertThat(count(second, 2, 11, READ.checked())).isZero();
        first.write(TABLE, put(5, 0));
        second.write(TABLE, put(10, 0));
        first.commit();
        assertFails(ErrorCode.ABORTED, second::commit);
    }

    @Test
    void noPhantomAmongKeysWithACommitTimestamp() {
        Key pending = key(5).plus(new ByteWriter(8)
                .writeLong(Write.PENDING ^ Long.MIN_VALUE)
                .toArray());
        Write event = new Write(Write.Kind.PUT, pending, cell(0, 1), List.of(key(5).length()));
        Transaction counter = store.begin(Isolation.SERIALIZABLE);
        assertThat(count(counter, 5, 6, READ)).isZero();
        Step first = Step.blocked(() -> commit(store, event));
        Step second = Step.blocked(() -> commit(store, event));
        counter.commit();
        first.finish();
        second.finish();
        assertThat(count(store.strongSnapshot(), 5, 6, READ)).isEqualTo(2);
    }

    @Test
    void noStaleReadAfterCommit() {
        for (long value = 0; value < 200; value++) {
            commit(store, put(1, value));
            assertThat(now(1)).isEqualTo(value);
            commit(store, put(1, -value), put(11, value));
            assertThat(now(11)).isEqualTo(value);
            try (Transaction later = store.begin(Isolation.REPEATABLE_READ)) {
                assertThat(read(later, 1)).isEqualTo(-value);
            }
        }
    }

    @Test
    void noDirtyRead() {
        Transaction writer = store.begin(Isolation.SERIALIZABLE);
        writer.read(key(1), FOR_UPDATE);
        writer.write(TABLE, put(1, 0));
        assertThat(now(1)).isEqualTo(100);
        Step reader =
                Step.blocked(() -> store.run(other -> assertThat(read(other, 1)).isEqualTo(100)));
        writer.close();
        reader.finish();
    }

    @Test
    void noReadSkew() {
        Snapshot snapshot = store.strongSnapshot();
        Transaction repeatable = store.begin(Isolation.REPEATABLE_READ);
        assertThat(read(snapshot, 1)).isEqualTo(100);
        assertThat(read(repeatable, 1)).isEqualTo(100);
        commit(store, put(1, 50), put(11, 150));
        assertThat(read(snapshot, 11)).isEqualTo(100);
        assertThat(read(repeatable, 11)).isEqualTo(100);
    }

    @Test
    void aSnapshotWaitsForAPreparedTransaction() {
        gate.shut();
        Step transfer = Step.blocked(() -> commit(store, put(1, 50), put(11, 150)));
        assertThat(read(store.snapshotNoOlderThan(0), 11)).isEqualTo(100);
        store.clock().awaitPast(store.clock().latest() + 10_000);
        Snapshot snapshot = store.strongSnapshot();
        assertThat(read(snapshot, 12)).isNull();
        Step reader = Step.blocked(
                () -> assertThat(read(snapshot, 11) + read(snapshot, 1)).isEqualTo(200));
        gate.open();
        transfer.finish();
        reader.finish();
    }

    @Test
    void aWoundedTransactionReadsNothingMore() {
        Transaction older = store.begin(Isolation.SERIALIZABLE);
        Transaction younger = store.begin(Isolation.SERIALIZABLE);
        Cursor rows = younger.scan(range(0, 20), Direction.FORWARD, READ);
        older.write(TABLE, put(11, 0));
        older.commit();
        assertFails(ErrorCode.ABORTED, rows::next);
        assertFails(ErrorCode.ABORTED, () -> read(younger, 1));
    }

    /** Takes 200 from one account, having seen that the two hold that much together. */
    private Transaction withdrawAllFrom(int account, Isolation isolation, Access access) {
        Transaction transaction = store.begin(isolation);
        assertThat(value(transaction.read(key(1), access), 0) + value(transaction.read(key(11), access), 0))
                .isEqualTo(200);
        transaction.write(TABLE, put(account, -100));
        return transaction;
    }

    private long now(int key) {
        return read(store.strongSnapshot(), key);
    }

    private static int count(View view, int start, int end, Access access) {
        return rows(view.scan(range(start, end), Direction.FORWARD, access)).size();
    }
}
