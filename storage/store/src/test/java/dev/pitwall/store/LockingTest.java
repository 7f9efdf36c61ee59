package dev.pitwall.store;

import static dev.pitwall.store.Fixtures.READ;
import static dev.pitwall.store.Fixtures.TABLE;
import static dev.pitwall.store.Fixtures.assertFails;
import static dev.pitwall.store.Fixtures.cell;
import static dev.pitwall.store.Fixtures.commit;
import static dev.pitwall.store.Fixtures.inParallel;
import static dev.pitwall.store.Fixtures.key;
import static dev.pitwall.store.Fixtures.put;
import static dev.pitwall.store.Fixtures.range;
import static dev.pitwall.store.Fixtures.read;
import static dev.pitwall.store.Fixtures.rows;
import static dev.pitwall.store.Fixtures.value;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.store.data.Columns;
import dev.pitwall.store.data.Direction;
import dev.pitwall.store.data.KeyRange;
import dev.pitwall.store.data.Write;
import dev.pitwall.store.lock.Patience;
import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Who waits for whom, and who is aborted. Nobody here loses patience unless the test says so. */
@Timeout(120)
class LockingTest {
    private static final Duration FOREVER = Duration.ofHours(1);
    private static final Access FOR_UPDATE = READ.toWrite(Columns.ALL);

    private Store store;

    @AfterEach
    void close() {
        store.close();
    }

    @Test
    void writersOfDifferentColumnsDoNotWait() {
        open(FOREVER, FOREVER);
        commit(store, put(1, 0));
        Transaction first = begin();
        Transaction second = begin();
        first.read(key(1), Access.reading(TABLE, Columns.NONE).toWrite(Columns.of(1)));
        second.read(key(1), Access.reading(TABLE, Columns.NONE).toWrite(Columns.of(2)));
        first.write(TABLE, Write.patch(key(1), cell(1, 10)));
        second.write(TABLE, Write.patch(key(1), cell(2, 20)));
        second.commit();
        first.commit();
        assertThat(store.strongSnapshot().read(key(1)))
                .isEqualTo(cell(0, 0).patched(cell(1, 10)).patched(cell(2, 20)));
    }

    @Test
    void interleavedTablesShareKeysButNotLocks() {
        open(FOREVER, FOREVER);
        Transaction parents = begin();
        rows(parents.scan(range(0, 10), Direction.FORWARD, FOR_UPDATE));
        store.run(child -> child.write(TABLE + 1, put(5, 0)));
        assertThatCode(parents::commit).doesNotThrowAnyException();
    }

    @Test
    void aDeadlockOfTwoAbortsTheYoungerAtOnce() {
        open(FOREVER, FOREVER);
        Transaction older = holding(1);
        Transaction younger = holding(2);
        Step waiting = Step.blocked(() -> older.read(key(2), FOR_UPDATE));
        assertFails(ErrorCode.ABORTED, () -> younger.read(key(1), FOR_UPDATE));
        waiting.finish();
    }

    @Test
    void aDeadlockOfThreeIsBroken() {
        open(Duration.ofMillis(1), FOREVER);
        Transaction oldest = holding(1);
        Transaction middle = holding(2);
        Transaction youngest = holding(3);
        Step second = Step.blocked(() -> middle.read(key(1), FOR_UPDATE));
        Step third = Step.blocked(() -> youngest.read(key(2), FOR_UPDATE));
        oldest.read(key(3), FOR_UPDATE);
        assertFails(ErrorCode.ABORTED, third::finish);
        oldest.commit();
        second.finish();
    }

    @Test
    void aRetryKeepsItsAge() {
        open(Duration.ZERO, FOREVER);
        Transaction first = begin();
        Transaction later = holding(1);
        first.retry().read(key(1), FOR_UPDATE);
        assertFails(ErrorCode.ABORTED, later::commit);
    }

    @Test
    void newReadersQueueBehindAnOlderWriter() {
        open(FOREVER, FOREVER);
        Transaction reader = begin();
        read(reader, 1);
        Step writer = Step.blocked(() -> commit(store, put(1, 7)));
        Step newReader =
                Step.blocked(() -> store.run(later -> assertThat(read(later, 1)).isEqualTo(7)));
        reader.commit();
        writer.finish();
        newReader.finish();
    }

    @Test
    void anIdleHolderGivesWayEvenToTheYounger() {
        open(FOREVER, Duration.ZERO);
        Transaction holder = holding(1);
        Step writer = Step.blocked(() -> commit(store, put(1, 7)));
        holder.setIdle(true);
        writer.finish();
        assertFails(ErrorCode.ABORTED, holder::commit);
    }

    @Test
    void aWaitEndsWhenItIsInterruptedOrRolledBack() {
        open(FOREVER, FOREVER);
        holding(1);
        Step interrupted = Step.blocked(() -> read(begin(), 1));
        Transaction waiter = begin();
        Step rolledBack = Step.blocked(() -> read(waiter, 1));
        interrupted.interrupt();
        assertFails(ErrorCode.CANCELLED, interrupted::finish);
        waiter.close();
        assertFails(ErrorCode.FAILED_PRECONDITION, rolledBack::finish);
    }

    @Test
    void aHotRowLosesNoIncrement() {
        store = Store.inMemory(StoreOptions.DEFAULT);
        commit(store, put(1, 0));
        inParallel(8, client -> {
            for (int i = 0; i < 200; i++) {
                Access access = client % 2 == 0 ? READ : FOR_UPDATE;
                store.run(transaction ->
                        transaction.write(TABLE, put(1, value(transaction.read(key(1), access), 0) + 1)));
            }
        });
        assertThat(read(store.strongSnapshot(), 1)).isEqualTo(1600);
    }

    @ParameterizedTest
    @EnumSource
    void aTransactionIsBoundedInWritesAndInLocks(Isolation isolation) {
        store = Store.inMemory(StoreOptions.DEFAULT.withSizes(1 << 20, 1 << 20, 1 << 10));
        Transaction transaction = store.begin(isolation);
        assertThatThrownBy(() -> IntStream.range(0, 4).forEach(number -> transaction.write(TABLE, put(number, 0))))
                .hasMessage("The transaction is too large");
        assertThatThrownBy(() -> IntStream.range(10, 20).forEach(number -> transaction.read(key(number), FOR_UPDATE)))
                .hasMessage("The transaction is too large");
        transaction.commit();
        assertThat(rows(store.strongSnapshot().scan(KeyRange.ALL, Direction.FORWARD)))
                .hasSize(3);
    }

    private void open(Duration withYounger, Duration withIdle) {
        store = Store.inMemory(StoreOptions.DEFAULT.withPatience(new Patience(withYounger, withIdle)));
    }

    private Transaction begin() {
        return store.begin(Isolation.SERIALIZABLE);
    }

    private Transaction holding(int key) {
        Transaction transaction = begin();
        transaction.read(key(key), FOR_UPDATE);
        return transaction;
    }
}
