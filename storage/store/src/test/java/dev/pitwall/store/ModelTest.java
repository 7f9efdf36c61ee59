package dev.pitwall.store;

import static dev.pitwall.store.Fixtures.READ;
import static dev.pitwall.store.Fixtures.TABLE;
import static dev.pitwall.store.Fixtures.cell;
import static dev.pitwall.store.Fixtures.key;
import static dev.pitwall.store.Fixtures.range;
import static dev.pitwall.store.Fixtures.rows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitwall.store.data.Cells;
import dev.pitwall.store.data.Direction;
import dev.pitwall.store.data.Key;
import dev.pitwall.store.data.KeyRange;
import dev.pitwall.store.data.Row;
import dev.pitwall.store.data.Write;
import dev.pitwall.store.disk.DataFolder;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Random work by one client, with moves, collection and restarts, compared with a map for each timestamp. */
class ModelTest {
    private static final int KEYS = 40;
    private static final int GROUPS = 3;

    @TempDir
    Path folder;

    private final NavigableMap<Long, NavigableMap<Key, Cells>> states = new TreeMap<>();
    private Random random;
    private Store store;

    @AfterEach
    void close() {
        store.close();
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void everyTimestampReadsAsTheModelDoes(long seed) {
        random = new Random(seed);
        open();
        states.put(store.strongSnapshot().timestamp(), new TreeMap<>());
        for (int step = 0; step < 1000; step++) {
            switch (random.nextInt(150)) {
                case 0 -> {
                    store.close();
                    open();
                }
                case 1 -> collect();
                case 2, 3 -> store.splits().divide(key(random.nextInt(KEYS)));
                case 4, 5 -> store.splits().move(key(random.nextInt(KEYS)), random.nextInt(GROUPS));
                default -> transact();
            }
            long timestamp = randomTimestamp();
            compare(store.snapshotAt(timestamp), states.get(timestamp));
        }
    }

    private void open() {
        store = Store.open(DataFolder.take(folder, ""), StoreOptions.DEFAULT.withGroups(GROUPS));
    }

    private void transact() {
        NavigableMap<Key, Cells> state = new TreeMap<>(states.lastEntry().getValue());
        try (Transaction transaction = store.begin(Isolation.values()[random.nextInt(2)])) {
            for (int statement = random.nextInt(3); statement >= 0; statement--) {
                transaction.savepoint();
                NavigableMap<Key, Cells> next = new TreeMap<>(state);
                for (int i = random.nextInt(random.nextInt(10) == 0 ? KEYS : 4); i > 0; i--) {
                    write(transaction, next);
                }
                if (random.nextInt(5) == 0) {
                    transaction.undoToSavepoint();
                } else {
                    state = next;
                }
                compare(transaction, state);
            }
            if (random.nextInt(10) > 0) {
                states.put(transaction.commit(), state);
            }
        }
    }

    private void write(Transaction transaction, NavigableMap<Key, Cells> state) {
        Key key = key(random.nextInt(1 + random.nextInt(KEYS)));
        Cells cells = cell(random.nextInt(3), random.nextLong());
        switch (random.nextInt(4)) {
            case 0 -> {
                transaction.write(TABLE, Write.delete(key));
                state.remove(key);
            }
            case 1 -> {
                transaction.write(TABLE, Write.patch(key, cells));
                state.computeIfPresent(key, (_, old) -> old.patched(cells));
            }
            default -> {
                transaction.write(TABLE, Write.put(key, cells));
                state.put(key, cells);
            }
        }
    }

    private void collect() {
        long kept = randomTimestamp();
        try (Retention.Pin _ = store.retention().pin(kept)) {
            store.retention().keepFor(Duration.ZERO);
            store.tidy();
            store.retention().keepFor(Duration.ofHours(1));
        }
        assertThat(store.retention().horizon()).isLessThanOrEqualTo(kept);
        states.headMap(kept).clear();
        assertThatThrownBy(
                        () -> store.snapshotAt(store.retention().horizon() - 1).read(key(0)))
                .hasMessageContaining("too old");
    }

    private long randomTimestamp() {
        return List.copyOf(states.keySet()).get(random.nextInt(states.size()));
    }

    private void compare(View view, NavigableMap<Key, Cells> state) {
        int start = random.nextInt(KEYS);
        KeyRange range = range(start, start + random.nextInt(KEYS));
        List<Row> expected = new ArrayList<>();
        state.subMap(range.start(), range.end()).forEach((key, cells) -> expected.add(new Row(key, cells)));
        assertThat(view.read(key(start), READ)).isEqualTo(state.get(key(start)));
        assertThat(rows(view.scan(range, Direction.FORWARD, READ))).isEqualTo(expected);
        assertThat(rows(view.scan(range, Direction.BACKWARD, READ))).isEqualTo(expected.reversed());
    }
}
