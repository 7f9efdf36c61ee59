package dev.pitwall.store;

import static dev.pitwall.store.Fixtures.bytesIn;
import static dev.pitwall.store.Fixtures.cell;
import static dev.pitwall.store.Fixtures.commit;
import static dev.pitwall.store.Fixtures.key;
import static dev.pitwall.store.Fixtures.put;
import static dev.pitwall.store.Fixtures.putBulky;
import static dev.pitwall.store.Fixtures.range;
import static dev.pitwall.store.Fixtures.read;
import static dev.pitwall.store.Fixtures.rows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitwall.store.data.Direction;
import dev.pitwall.store.data.Key;
import dev.pitwall.store.data.KeyRange;
import dev.pitwall.store.data.Row;
import dev.pitwall.store.data.Write;
import dev.pitwall.store.disk.DataFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RetentionTest {
    @TempDir
    Path folder;

    private Store store;

    @BeforeEach
    void open() {
        store = Store.open(DataFolder.take(folder, ""), StoreOptions.DEFAULT);
    }

    @AfterEach
    void close() {
        store.close();
    }

    @Test
    void theHorizonStopsAtAPinAndOutlivesARestart() {
        long first = commit(store, put(1, 1));
        long second = commit(store, put(1, 2));
        commit(store, Write.delete(key(1)));
        try (Retention.Pin _ = store.retention().pin(second)) {
            collectAll();
            assertThat(read(store.snapshotAt(second), 1)).isEqualTo(2);
        }
        close();
        open();
        assertThatThrownBy(() -> read(store.snapshotAt(first), 1)).hasMessageContaining("too old");
        assertThatThrownBy(() -> store.retention().pin(first)).hasMessageContaining("too old");
        collectAll();
        assertThatThrownBy(() -> read(store.snapshotAt(second), 1)).hasMessageContaining("too old");
    }

    @Test
    void aScanFailsMidwayRatherThanSkipCollectedRows() {
        IntStream.range(0, 100).forEach(row -> commit(store, put(row, 1)));
        Cursor cursor = store.strongSnapshot().scan(KeyRange.ALL, Direction.FORWARD);
        assertThat(cursor.next().key()).isEqualTo(key(0));
        commit(store, Write.delete(key(50)));
        collectAll();
        assertThatThrownBy(() -> rows(cursor)).hasMessageContaining("too old");
    }

    @Test
    void collectedVersionsLeaveTheDisk() throws IOException {
        for (int version = 0; version < 40; version++) {
            commit(store, putBulky(1, 100 << 10));
        }
        store.compact(KeyRange.ALL);
        assertThat(bytesIn(folder.resolve("versions"))).isGreaterThan(3 << 20);
        collectAll();
        store.compact(KeyRange.ALL);
        assertThat(bytesIn(folder.resolve("versions"))).isLessThan(1 << 20);
    }

    @Test
    void aFillGoesBeneathNewerWritesAndDeletions() {
        long timestamp = store.strongSnapshot().timestamp();
        try (Retention.Pin _ = store.retention().pin(timestamp)) {
            commit(store, put(1, 2), Write.delete(key(2)));
            collectAll();
            store.fill(
                    timestamp,
                    IntStream.rangeClosed(1, 3)
                            .mapToObj(row -> new Row(key(row), cell(0, 1)))
                            .toList());
        }
        assertThat(rows(store.strongSnapshot().scan(KeyRange.ALL, Direction.FORWARD)))
                .containsExactly(new Row(key(1), cell(0, 2)), new Row(key(3), cell(0, 1)));
    }

    @Test
    void eachCommitRecordsTheKeysThatItChanged() {
        long since = commit(store, put(1, 1));
        commit(store, put(3, 1), put(20, 1));
        long through = commit(store, Write.delete(key(1)), put(3, 2));
        commit(store, put(4, 1));
        List<Key> changed = new ArrayList<>();
        store.snapshotAt(through).forEachChangeSince(since, range(0, 10), changed::add);
        assertThat(changed).containsExactly(key(3), key(1), key(3));
    }

    private void collectAll() {
        store.retention().keepFor(Duration.ZERO);
        store.tidy();
    }
}
