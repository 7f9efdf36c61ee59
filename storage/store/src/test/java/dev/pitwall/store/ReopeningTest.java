package dev.pitwall.store;

import static dev.pitwall.store.Fixtures.TABLE;
import static dev.pitwall.store.Fixtures.inParallel;
import static dev.pitwall.store.Fixtures.put;
import static dev.pitwall.store.Fixtures.putBulky;
import static dev.pitwall.store.Fixtures.read;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.core.memory.MemoryBudget;
import dev.pitwall.store.disk.DataFolder;
import dev.pitwall.store.disk.Log;
import dev.pitwall.store.time.Ceiling;
import dev.pitwall.store.time.LocalClock;
import dev.pitwall.store.version.Versions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** RocksDB is reopened beneath running clients, as it is after a flush has found the disk full. */
class ReopeningTest {
    private static final int CLIENTS = 3;
    private static final int COMMITS = 150;

    @TempDir
    Path path;

    @Test
    void noCommitIsLostOrAppliedTwice() throws IOException {
        try (DataFolder folder = DataFolder.take(path, "");
                Versions versions = new Versions(folder.versions(), 1 << 20, false);
                Log log = folder.openLog(0)) {
            Node node = new Node(
                    StoreOptions.DEFAULT, new LocalClock(Ceiling.NONE), versions, List.of(log), folder.reserve());
            inParallel(CLIENTS, client -> {
                for (long count = 0; count < COMMITS; count++) {
                    Transaction transaction = new Transaction(
                            node, Isolation.SERIALIZABLE, node.nextNumber(), MemoryBudget.of(Long.MAX_VALUE));
                    assertThat(read(transaction, client)).isEqualTo(count == 0 ? null : count);
                    transaction.write(TABLE, put(client, count + 1));
                    transaction.write(TABLE, putBulky(CLIENTS + client, 1000));
                    long timestamp = transaction.commit();
                    if (count % 50 == 20 + client) {
                        versions.reopen(() -> List.of(node.groups().getFirst().replayToPresent()), node.health()::fail);
                        assertThat(read(new Snapshot(node, timestamp - 1), client))
                                .isEqualTo(count);
                    } else if (count == 90) {
                        node.space().checkpoint();
                    }
                }
            });
        }
    }
}
