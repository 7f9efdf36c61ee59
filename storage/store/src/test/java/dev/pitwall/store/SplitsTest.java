package dev.pitwall.store;

import static dev.pitwall.store.Fixtures.READ;
import static dev.pitwall.store.Fixtures.TABLE;
import static dev.pitwall.store.Fixtures.assertFails;
import static dev.pitwall.store.Fixtures.cell;
import static dev.pitwall.store.Fixtures.commit;
import static dev.pitwall.store.Fixtures.inParallel;
import static dev.pitwall.store.Fixtures.key;
import static dev.pitwall.store.Fixtures.put;
import static dev.pitwall.store.Fixtures.putBulky;
import static dev.pitwall.store.Fixtures.read;
import static dev.pitwall.store.Fixtures.rows;
import static dev.pitwall.store.Fixtures.value;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.store.data.Cells;
import dev.pitwall.store.data.Direction;
import dev.pitwall.store.data.KeyRange;
import dev.pitwall.store.data.Write;
import dev.pitwall.store.disk.DataFolder;
import dev.pitwall.store.split.Split;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SplitsTest {
    private static final int ROWS = 2000;
    private static final int SPLIT_BYTES = 256 << 10;
    private static final StoreOptions OPTIONS = StoreOptions.DEFAULT.withSizes(8 << 20, SPLIT_BYTES, 64 << 20);

    @TempDir
    Path folder;

    @Test
    void splitsDivideAndMergeWhileTransfersGoOn() throws InterruptedException {
        List<Split> divided;
        try (Store store = open()) {
            for (int start = 0; start < ROWS; start += 100) {
                commit(
                        store,
                        IntStream.range(start, start + 100)
                                .mapToObj(row -> putBulky(row, 1000))
                                .toArray(Write[]::new));
            }
            store.compact(KeyRange.ALL);
            duringTransfers(store, store::tidy);
            divided = store.splits().all();
            assertThat(divided)
                    .hasSizeBetween(7, 30)
                    .allMatch(split -> store.sizes().bytes(split.range()) <= 2 * SPLIT_BYTES);
        }
        try (Store store = open()) {
            assertThat(store.splits().all()).isEqualTo(divided);
            store.run(transaction -> IntStream.range(0, ROWS).forEach(row -> transaction.write(TABLE, put(row, 0))));
            store.compact(KeyRange.ALL);
            duringTransfers(store, store::tidy);
            assertThat(store.splits().all()).hasSizeLessThanOrEqualTo(2);
        }
    }

    @Test
    void aMoveAbortsWhoHoldsLocksInTheSplit() {
        try (Store store = Store.inMemory(StoreOptions.DEFAULT.withGroups(2))) {
            store.splits().divide(key(10));
            Transaction inside = store.begin(Isolation.SERIALIZABLE);
            Transaction outside = store.begin(Isolation.SERIALIZABLE);
            read(inside, 11);
            read(outside, 1);
            store.splits().move(key(10), 1);
            assertFails(ErrorCode.ABORTED, inside::commit);
            outside.commit();
            assertThat(store.splits().all()).extracting(Split::group).containsExactly(0, 1);
        }
    }

    private Store open() {
        return Store.open(DataFolder.take(folder, ""), OPTIONS);
    }

    /** Three clients move amounts between rows until the work is done, and the sum is always zero. */
    private static void duringTransfers(Store store, Runnable work) throws InterruptedException {
        AtomicBoolean done = new AtomicBoolean();
        CountDownLatch started = new CountDownLatch(3);
        Step clients = Step.start(() -> inParallel(3, number -> {
            Random random = new Random(number);
            for (int i = 0; i < 50 && !(done.get() && i > 5); i++) {
                store.run(transaction -> {
                    add(transaction, random.nextInt(ROWS), 5);
                    add(transaction, random.nextInt(ROWS), -5);
                });
                started.countDown();
                assertThat(rows(store.strongSnapshot().scan(KeyRange.ALL, Direction.FORWARD)).stream()
                                .mapToLong(row -> balance(row.cells()))
                                .summaryStatistics())
                        .matches(all -> all.getCount() == ROWS && all.getSum() == 0);
            }
        }));
        assertThat(started.await(1, TimeUnit.MINUTES)).isTrue();
        work.run();
        done.set(true);
        clients.finish();
    }

    private static void add(Transaction transaction, int row, long amount) {
        transaction.write(TABLE, Write.patch(key(row), cell(0, balance(transaction.read(key(row), READ)) + amount)));
    }

    private static long balance(Cells cells) {
        return Objects.requireNonNullElse(value(cells, 0), 0L);
    }
}
