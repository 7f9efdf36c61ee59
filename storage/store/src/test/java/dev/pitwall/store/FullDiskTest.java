package dev.pitwall.store;

import static dev.pitwall.store.Fixtures.TABLE;
import static dev.pitwall.store.Fixtures.assertFails;
import static dev.pitwall.store.Fixtures.commit;
import static dev.pitwall.store.Fixtures.put;
import static dev.pitwall.store.Fixtures.putBulky;
import static dev.pitwall.store.Fixtures.range;
import static dev.pitwall.store.Fixtures.read;
import static dev.pitwall.store.Fixtures.rows;
import static dev.pitwall.store.Fixtures.spread;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.store.data.Direction;
import dev.pitwall.store.disk.DataFolder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A log on a disk that has no space but that of the reserve. The driver's tests fill a real disk. */
class FullDiskTest {
    @TempDir
    Path folder;

    /** How many more entries fit. */
    private final AtomicInteger room = new AtomicInteger(Integer.MAX_VALUE);

    private Store store;

    @BeforeEach
    void fill() {
        open();
        spread(store, 2, 10);
        commit(store, put(1, 1), put(11, 1));
    }

    @AfterEach
    void close() {
        store.close();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void aRefusedCommitLeavesNothing(int entriesThatFit) {
        room.set(entriesThatFit);
        assertThatThrownBy(() -> commit(store, put(1, 2), put(11, 2))).hasMessageContaining("The disk is full");
        assertFails(ErrorCode.RESOURCE_EXHAUSTED, () -> commit(store, put(11, 3)));
        assertThat(store.isDiskFull()).isTrue();
        assertBoth(1);
        restart();
        assertBoth(1);

        room.set(Integer.MAX_VALUE);
        commit(store, put(1, 4), put(11, 4));
        assertThat(store.isDiskFull()).isFalse();
        restart();
        assertBoth(4);
    }

    @Test
    void aCommitThatIsDecidedIsCompletedInTheReserve() {
        room.set(2);
        commit(store, put(1, 2), put(11, 2));
        assertBoth(2);
    }

    @Test
    void anUrgentCommitUsesTheReserveAndGivesItBack() {
        room.set(0);
        Transaction urgent = store.begin(Isolation.SERIALIZABLE);
        urgent.markUrgent();
        urgent.write(TABLE, put(1, 2));
        urgent.write(TABLE, put(11, 2));
        urgent.commit();
        assertBoth(2);
        assertThat(folder.resolve("RESERVE")).isNotEmptyFile();
        assertFails(ErrorCode.RESOURCE_EXHAUSTED, () -> commit(store, put(1, 3)));
    }

    @Test
    void theReserveGrowsWithWhatIsUnflushed() {
        long before = folder.resolve("RESERVE").toFile().length();
        commit(store, putBulky(2, 4 << 20));
        assertThat(folder.resolve("RESERVE").toFile().length()).isGreaterThanOrEqualTo(before + (5 << 20));
    }

    @Test
    void rowsThatAreErasedEarlyCannotBeMistakenForNone() {
        long before = store.strongSnapshot().timestamp();
        long dropped = commit(store, put(2, 0));
        room.set(0);
        store.erase(List.of(range(10, 20)), dropped);
        for (int i = 0; i < 2; i++) {
            Snapshot past = store.snapshotAt(before);
            assertThat(read(past, 1)).isEqualTo(1);
            assertThatThrownBy(() -> read(past, 11)).hasMessageContaining("are gone");
            assertThatThrownBy(() -> rows(past.scan(range(5, 15), Direction.FORWARD)))
                    .hasMessageContaining("are gone");
            assertThat(read(store.strongSnapshot(), 11)).isNull();
            store.compact(range(10, 20));
            restart();
        }
    }

    private void open() {
        ScriptedLog.Hook allocation = () -> {
            if (room.getAndDecrement() <= 0 && Files.size(folder.resolve("RESERVE")) > 0) {
                throw new SqlException(ErrorCode.RESOURCE_EXHAUSTED, "No space left on device");
            }
        };
        store = Store.open(
                DataFolder.take(folder, ""),
                ScriptedLog.options(allocation, ScriptedLog.Hook.NONE).withGroups(2));
    }

    private void restart() {
        store.close();
        open();
    }

    private void assertBoth(long expected) {
        assertThat(read(store.strongSnapshot(), 1)).isEqualTo(expected);
        store.run(transaction -> assertThat(read(transaction, 11)).isEqualTo(expected));
    }
}
