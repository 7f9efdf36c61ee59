package dev.pitwall.store;

import static dev.pitwall.store.Fixtures.cell;
import static dev.pitwall.store.Fixtures.commit;
import static dev.pitwall.store.Fixtures.inParallel;
import static dev.pitwall.store.Fixtures.key;
import static dev.pitwall.store.Fixtures.put;
import static dev.pitwall.store.Fixtures.putBulky;
import static dev.pitwall.store.Fixtures.range;
import static dev.pitwall.store.Fixtures.read;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.store.data.Direction;
import dev.pitwall.store.data.Key;
import dev.pitwall.store.data.Row;
import dev.pitwall.store.data.Write;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The store remembers recent rows, and ranges that are empty. Neither may ever hide a write. */
class ShortcutsTest {
    private static final int KEYS = 2000;

    private final Store store = Store.inMemory(StoreOptions.DEFAULT);

    @AfterEach
    void close() {
        store.close();
    }

    @Test
    void aRowThatWasReadIsSeenToChangeInEveryWay() {
        assertThat(read(store.strongSnapshot(), 1)).isNull();
        store.fill(store.strongSnapshot().timestamp(), List.of(new Row(key(1), cell(0, 5))));
        assertThat(read(store.strongSnapshot(), 1)).isEqualTo(5);
        commit(store, putBulky(1, 5000));
        assertThat(store.strongSnapshot().read(key(1)).length()).isGreaterThan(5000);
        commit(store, put(1, 6));
        assertThat(read(store.strongSnapshot(), 1)).isEqualTo(6);
        store.erase(List.of(range(0, 2)));
        assertThat(read(store.strongSnapshot(), 1)).isNull();
    }

    @Test
    void theFirstRowIsFoundAmongLongRunsOfDeletedOnes() {
        Random random = new Random(1);
        TreeSet<Key> model = new TreeSet<>();
        for (int round = 0; round < 150; round++) {
            Snapshot before = store.strongSnapshot();
            Key firstBefore = model.ceiling(key(0));
            int start = random.nextInt(KEYS - 400);
            empty(start, start + 400);
            model.subSet(key(start), key(start + 400)).clear();
            for (int probe = 0; probe < 10; probe++) {
                int from = random.nextInt(KEYS);
                int to = random.nextInt(from, KEYS + 1);
                assertThat(first(store.strongSnapshot(), from, to))
                        .isEqualTo(model.headSet(key(to), false).ceiling(key(from)));
                if (random.nextInt(8) == 0) {
                    int added = random.nextInt(KEYS);
                    commit(store, put(added, 1));
                    model.add(key(added));
                }
            }
            assertThat(first(before, 0, KEYS)).isEqualTo(firstBefore);
        }
    }

    @Test
    void aRowThatIsPutDuringASearchIsNotLost() {
        inParallel(3, client -> {
            for (int round = 0; round < 100; round++) {
                if (client == 0) {
                    empty(0, 300);
                    commit(store, put(round + 100, round));
                    assertThat(first(store.strongSnapshot(), 0, KEYS)).isEqualTo(key(round + 100));
                } else {
                    IntStream.range(0, 20).forEach(_ -> first(store.strongSnapshot(), 0, KEYS));
                }
            }
        });
    }

    @Test
    void aGraveIsFoundWhereThereWereNone() {
        commit(store, Write.delete(key(KEYS)));
        for (int key = 0; key < 300; key++) {
            commit(store, put(key, key));
        }
        Snapshot before = store.strongSnapshot();
        commit(store, Write.delete(key(250)));
        assertThat(read(before, 250)).isEqualTo(250);
        commit(store, put(250, -1));
        assertThat(read(before, 250)).isEqualTo(250);
    }

    @Test
    void rowsAreFoundBeyondRisingKeys() {
        Random random = new Random(1);
        TreeSet<Integer> model = new TreeSet<>();
        for (int next = 0; next < KEYS; next += 2) {
            int stray = random.nextInt(KEYS);
            commit(store, put(next, next));
            model.add(next);
            if (random.nextInt(40) == 0 && model.add(stray)) {
                store.fill(store.strongSnapshot().timestamp(), List.of(new Row(key(stray), cell(0, stray))));
            } else if (random.nextInt(40) == 0 && model.add(stray)) {
                commit(store, put(stray, stray));
            }
            Snapshot now = store.strongSnapshot();
            for (int key = 0; next % 100 == 0 && key < KEYS; key++) {
                assertThat(read(now, key)).isEqualTo(model.contains(key) ? (Long) (long) key : null);
            }
        }
    }

    private void empty(int start, int end) {
        commit(
                store,
                IntStream.range(start, end).mapToObj(n -> Write.delete(key(n))).toArray(Write[]::new));
    }

    private static Key first(Snapshot snapshot, int start, int end) {
        Row row = snapshot.scan(range(start, end), Direction.FORWARD).next();
        return row == null ? null : row.key();
    }
}
