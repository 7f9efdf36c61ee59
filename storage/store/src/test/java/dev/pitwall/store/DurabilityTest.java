package dev.pitwall.store;

import static dev.pitwall.store.Fixtures.TABLE;
import static dev.pitwall.store.Fixtures.assertFails;
import static dev.pitwall.store.Fixtures.bulkyRow;
import static dev.pitwall.store.Fixtures.bytesIn;
import static dev.pitwall.store.Fixtures.cell;
import static dev.pitwall.store.Fixtures.commit;
import static dev.pitwall.store.Fixtures.key;
import static dev.pitwall.store.Fixtures.put;
import static dev.pitwall.store.Fixtures.putBulky;
import static dev.pitwall.store.Fixtures.read;
import static dev.pitwall.store.Fixtures.rows;
import static dev.pitwall.store.Fixtures.spread;
import static dev.pitwall.store.Fixtures.value;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.store.data.Direction;
import dev.pitwall.store.data.KeyRange;
import dev.pitwall.store.data.Row;
import dev.pitwall.store.disk.DataFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import jdk.jfr.Event;
import jdk.jfr.Name;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is in the log when a commit is acknowledged, and what a restart makes of the log. */
@Timeout(120)
class DurabilityTest {
    private static final int GROUPS = 3;

    /** Two prepares, the decision and two outcomes. */
    private static final int ENTRIES_OF_A_COMMIT = 5;

    private static final int DECISION = 3;

    @TempDir
    Path folder;

    @Name("Acknowledged")
    static final class Acknowledged extends Event {}

    /** The JVM's own record of file operations shows this, whatever the store's code claims. */
    @Test
    void everyCommitIsWrittenAndSyncedBeforeItIsAcknowledged(@TempDir Path scratch) throws IOException {
        Path dump = scratch.resolve("events.jfr");
        try (Store store = open(StoreOptions.DEFAULT);
                Recording recording = new Recording()) {
            recording.enable("jdk.FileWrite").withoutThreshold();
            recording.enable("jdk.FileForce").withoutThreshold().withStackTrace();
            recording.start();
            for (int number = 0; number < 20; number++) {
                commit(store, put(number, 0));
                new Acknowledged().commit();
            }
            recording.dump(dump);
        }
        String steps = RecordingFile.readAllEvents(dump).stream()
                .filter(event -> event.getThread() != null
                        && event.getThread().getJavaThreadId()
                                == Thread.currentThread().threadId())
                .sorted(Comparator.comparing(RecordedEvent::getStartTime))
                .map(event -> switch (event.getEventType().getName()) {
                    case "jdk.FileWrite" ->
                        String.valueOf(event.getString("path")).endsWith(".log") ? "write " : "";
                    case "jdk.FileForce" ->
                        event.getStackTrace().getFrames().stream()
                                        .anyMatch(frame -> frame.getMethod()
                                                .getType()
                                                .getName()
                                                .endsWith("FileLog"))
                                ? "sync "
                                : "";
                    case "Acknowledged" -> "acknowledge ";
                    default -> "";
                })
                .collect(Collectors.joining());
        assertThat(steps).endsWith("write sync acknowledge ".repeat(20));
    }

    @Test
    void nobodySeesACommitUntilItsLogReturns() {
        Gate gate = new Gate();
        try (Store store = open(ScriptedLog.options(ScriptedLog.Hook.NONE, gate))) {
            gate.shut();
            Step writer = Step.blocked(() -> commit(store, put(1, 1)));
            assertThat(read(store.snapshotNoOlderThan(0), 1)).isNull();
            Step reader = Step.blocked(
                    () -> store.run(later -> assertThat(read(later, 1)).isEqualTo(1)));
            gate.open();
            writer.finish();
            reader.finish();
        }
    }

    @Test
    void commitsThatWaitForASlowLogShareItsNextEntry() {
        Gate gate = new Gate();
        try (Store store = open(ScriptedLog.options(gate, ScriptedLog.Hook.NONE))) {
            gate.shut();
            List<Step> writers = IntStream.range(0, 16)
                    .mapToObj(number -> Step.blocked(() -> commit(store, put(number, 0))))
                    .toList();
            gate.open();
            writers.forEach(Step::finish);
            assertThat(gate.appends()).isEqualTo(2);
        }
        try (Store store = open(StoreOptions.DEFAULT)) {
            assertThat(rows(store.strongSnapshot().scan(KeyRange.ALL, Direction.FORWARD)))
                    .hasSize(16);
        }
    }

    /** The disk dies at each step of a two-phase commit, just before the entry is written or just after. */
    @ParameterizedTest
    @CsvSource({"1,false", "1,true", "2,false", "2,true", "3,false", "3,true", "4,false", "4,true", "5,false", "5,true"
    })
    void aCommitAcrossGroupsIsAllOrNothing(int fatalEntry, boolean isWritten) {
        AtomicInteger countdown = new AtomicInteger(Integer.MAX_VALUE);
        ScriptedLog.Hook death = () -> {
            if (countdown.decrementAndGet() <= 0) {
                throw new IOException("Input/output error");
            }
        };
        ScriptedLog.Hook none = ScriptedLog.Hook.NONE;
        try (Store store = open(ScriptedLog.options(isWritten ? none : death, isWritten ? death : none)
                .withGroups(GROUPS))) {
            spread(store, GROUPS, 10);
            countdown.set(ENTRIES_OF_A_COMMIT + 1);
            writeEverywhere(store, 1);
            assertThat(countdown.getAndSet(fatalEntry)).isEqualTo(1);
            if (fatalEntry <= DECISION) {
                assertFails(ErrorCode.UNKNOWN, () -> writeEverywhere(store, 2));
            } else {
                writeEverywhere(store, 2);
            }
            assertFails(ErrorCode.UNAVAILABLE, () -> read(store.strongSnapshot(), 1));
            assertFails(ErrorCode.UNAVAILABLE, () -> commit(store, put(2, 0)));
        }
        long expected = fatalEntry > DECISION || (fatalEntry == DECISION && isWritten) ? 2 : 1;
        for (int restart = 0; restart < 2; restart++) {
            try (Store store = open(StoreOptions.DEFAULT)) {
                assertThat(rows(store.strongSnapshot().scan(KeyRange.ALL, Direction.FORWARD)))
                        .extracting(row -> value(row.cells(), 0))
                        .containsExactly(expected, expected, expected);
                writeEverywhere(store, ++expected);
            }
        }
    }

    @Test
    void anEntryThatCannotBeAppliedDoesNotStayInTheLog() {
        try (Store store = open(StoreOptions.DEFAULT)) {
            store.fill(Long.MAX_VALUE - 1, List.of(new Row(key(1), cell(0, 1))));
            assertFails(ErrorCode.INTERNAL, () -> commit(store, put(2, 2), put(1, 2)));
            commit(store, put(3, 3));
        }
        try (Store store = open(StoreOptions.DEFAULT)) {
            assertThat(read(store.strongSnapshot(), 2)).isNull();
            assertThat(read(store.strongSnapshot(), 3)).isEqualTo(3);
        }
    }

    @Test
    void aFailureAfterTheLogIsAnUnknownOutcome() {
        CommitListener failing = new CommitListener() {
            @Override
            public void publish(long timestamp) {
                throw new SqlException(ErrorCode.ABORTED, "This must not lead to a retry");
            }
        };
        try (Store store = open(StoreOptions.DEFAULT)) {
            Transaction transaction = store.begin(Isolation.SERIALIZABLE);
            transaction.write(TABLE, put(1, 1));
            assertFails(ErrorCode.UNKNOWN, () -> transaction.commit(failing));
        }
    }

    @Test
    void closingCompletesTheCommitUnderWayAndRefusesTheRest() {
        Gate gate = new Gate();
        Store closed = open(ScriptedLog.options(gate, ScriptedLog.Hook.NONE));
        Transaction late = closed.begin(Isolation.SERIALIZABLE);
        late.write(TABLE, put(2, 2));
        gate.shut();
        Step writer = Step.blocked(() -> commit(closed, put(1, 1)));
        Step closing = Step.blocked(closed::close);
        gate.open();
        writer.finish();
        closing.finish();
        assertThatThrownBy(late::commit).hasMessage("The store is closed");
        assertThatThrownBy(() -> read(closed.strongSnapshot(), 1)).hasMessage("The store is closed");
        try (Store store = open(StoreOptions.DEFAULT)) {
            assertThat(read(store.strongSnapshot(), 1)).isEqualTo(1);
            assertThat(read(store.strongSnapshot(), 2)).isNull();
        }
    }

    @Test
    void anInterruptedThreadDoesNotBreakTheLog() {
        try (Store store = open(StoreOptions.DEFAULT)) {
            Step.start(() -> {
                        Thread.currentThread().interrupt();
                        commit(store, putBulky(1, 3 << 20));
                    })
                    .finish();
            commit(store, put(2, 2));
            assertThat(rows(store.strongSnapshot().scan(KeyRange.ALL, Direction.FORWARD)))
                    .hasSize(2);
        }
    }

    @Test
    void closingAfterMuchWorkLeavesNoLog() throws IOException {
        try (Store store = open(StoreOptions.DEFAULT)) {
            commit(store, putBulky(1, 1 << 20));
        }
        assertThat(bytesIn(folder.resolve("logs"))).isZero();
        try (Store store = open(StoreOptions.DEFAULT)) {
            assertThat(store.strongSnapshot().read(key(1)))
                    .isEqualTo(bulkyRow(1, 1 << 20).cells());
        }
    }

    private Store open(StoreOptions options) {
        return Store.open(DataFolder.take(folder, ""), options);
    }

    private static void writeEverywhere(Store store, long value) {
        commit(store, put(1, value), put(11, value), put(21, value));
    }
}
