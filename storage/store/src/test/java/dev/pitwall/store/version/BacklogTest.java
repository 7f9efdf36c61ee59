package dev.pitwall.store.version;

import static java.util.concurrent.CompletableFuture.runAsync;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.store.data.ByteReader;
import dev.pitwall.store.data.ByteWriter;
import dev.pitwall.store.data.Direction;
import dev.pitwall.store.data.Key;
import dev.pitwall.store.data.KeyRange;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.rocksdb.RocksDBException;

/** A reader cannot tell whether a batch has reached RocksDB. */
class BacklogTest {
    private static final int KEYS = 60;

    private final Rocks rocks = new Rocks(null, 1 << 20, false);
    private final Backlog backlog = new Backlog(rocks);

    @AfterEach
    void close() {
        rocks.close();
        backlog.close();
    }

    @Test
    void readsAgreeWithAModelWhateverHasBeenDrained() {
        Random random = new Random(1);
        NavigableMap<Key, Long> model = new TreeMap<>();
        for (long round = 0; round < 5000; round++) {
            List<Edit> batch = new ArrayList<>();
            for (int count = random.nextInt(5); count > 0; count--) {
                Key key = Key.of(1, random.nextInt(KEYS));
                if (random.nextInt(3) == 0) {
                    batch.add(new Edit(Family.ROWS, key, null));
                    model.remove(key);
                } else {
                    batch.add(put(key, round, random.nextInt(500) == 0 ? 300_000 : random.nextInt(20_000)));
                    model.put(key, round);
                }
            }
            int start = random.nextInt(KEYS);
            KeyRange range = new KeyRange(Key.of(1, start), Key.of(1, random.nextInt(start, KEYS + 1)));
            NavigableMap<Key, Long> expected = model.subMap(range.start(), true, range.end(), false);
            write(batch);
            if (random.nextInt(100) == 0) {
                write(erasure -> erasure.erase(Family.ROWS, range));
                expected.clear();
            }
            rocks.run(() -> {
                byte[] value = backlog.read(Family.ROWS, range.start());
                assertThat(value == null ? null : ByteReader.longAt(value, 0)).isEqualTo(model.get(range.start()));
                assertThat(scan(range, Direction.FORWARD)).containsExactlyEntriesOf(expected);
                assertThat(scan(range, Direction.BACKWARD)).containsExactlyEntriesOf(expected.descendingMap());
            });
        }
    }

    @Test
    void aLargeBatchLeavesTheHeapAsItIsMade() {
        write(batch -> {
            for (int key = 0; key < 100; key++) {
                batch.set(Family.ROWS, Key.of(1, key), new byte[100_000]);
                assertThat(batch.edits()).hasSizeLessThan(3);
            }
        });
        assertThat(rocks.call(() -> scan(KeyRange.ALL, Direction.FORWARD))).hasSize(100);
    }

    @Test
    void anIteratorDoesNotSeeLaterBatches() {
        rocks.run(() -> {
            write(List.of(put(Key.of(1), 1, 0), put(Key.of(2), 1, 0), put(Key.of(4), 1, 0)));
            try (RangeIterator rows = backlog.iterate(Family.ROWS, KeyRange.ALL, Direction.FORWARD)) {
                write(List.of(put(Key.of(3), 2, 0), new Edit(Family.ROWS, Key.of(4), null)));
                backlog.drain();
                assertThat(rest(rows)).containsOnlyKeys(Key.of(1), Key.of(2), Key.of(4));
            }
        });
    }

    @Test
    void noReaderMissesABatchThatIsBeingDrained() {
        write(List.of(put(Key.of(1), 0, 0), put(Key.of(2), 0, 0)));
        CompletableFuture<Void> writer = runAsync(() -> {
            for (long round = 1; round <= 5000; round++) {
                List<Edit> batch = List.of(put(Key.of(1), round, 10_000), put(Key.of(2), round, 0));
                write(batch);
            }
        });
        long seen = 0;
        do {
            long first = ByteReader.longAt(rocks.call(() -> backlog.read(Family.ROWS, Key.of(1))), 0);
            assertThat(first).isGreaterThanOrEqualTo(seen);
            seen = rocks.call(() -> scan(KeyRange.ALL, Direction.FORWARD)).get(Key.of(2));
            assertThat(seen).isGreaterThanOrEqualTo(first);
        } while (!writer.isDone());
        writer.join();
    }

    private void write(List<Edit> edits) {
        write(batch -> edits.forEach(edit -> batch.set(edit.family(), edit.key(), edit.value())));
    }

    private void write(Consumer<Batch> edits) {
        rocks.run(() -> {
            try (Batch batch = new Batch(rocks)) {
                edits.accept(batch);
                backlog.write(batch);
            }
        });
    }

    private static Edit put(Key key, long number, int padding) {
        return new Edit(
                Family.ROWS,
                key,
                new ByteWriter(Long.BYTES)
                        .writeLong(number)
                        .write(new byte[padding])
                        .toArray());
    }

    private Map<Key, Long> scan(KeyRange range, Direction direction) throws RocksDBException {
        try (RangeIterator rows = backlog.iterate(Family.ROWS, range, direction)) {
            return rest(rows);
        }
    }

    private static Map<Key, Long> rest(RangeIterator rows) throws RocksDBException {
        Map<Key, Long> found = new LinkedHashMap<>();
        for (Key key = rows.key(); key != null; key = rows.next()) {
            assertThat(found.put(key, ByteReader.longAt(rows.value(), 0))).isNull();
        }
        return found;
    }
}
