package dev.pitwall.store;

import static dev.pitwall.store.Fixtures.inParallel;
import static dev.pitwall.store.Fixtures.key;
import static dev.pitwall.store.Fixtures.spread;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.store.data.Key;
import dev.pitwall.store.lock.Patience;
import java.time.Duration;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Concurrent clients on three groups with an uncertain clock, while splits divide, move and merge beneath them. */
class HistoryTest {
    private static final int SEEDS = Integer.getInteger("pitwall.histories", 3);
    private static final int GROUPS = 3;
    private static final int CLIENTS = 6;
    private static final int STEPS = 150;

    /** The first history all but always shows a sabotage. More are run only until one does. */
    private static final int SEEDS_FOR_A_SABOTAGE = 100;

    @Test
    void everyHistoryIsExternallyConsistent() {
        for (long seed = 0; seed < SEEDS; seed++) {
            History history = run(seed, true, true);
            assertThat(history.violations()).as("seed %d", seed).isEmpty();
            assertThat(history.size()).isGreaterThan(CLIENTS * STEPS / 2);
        }
    }

    @Test
    void withoutCommitWaitTheOrderGoesAgainstRealTime() {
        assertThat(isCaught(History.WRONG_ORDER, false, true)).isTrue();
    }

    @Test
    void withoutRangeLocksAScanMeetsPhantoms() {
        assertThat(isCaught(History.WRONG_READ, true, false)).isTrue();
    }

    private static boolean isCaught(String kind, boolean waitsForCommits, boolean locksRanges) {
        return LongStream.range(0, SEEDS_FOR_A_SABOTAGE)
                .mapToObj(seed -> run(seed, waitsForCommits, locksRanges).violations())
                .anyMatch(violations -> violations.stream().anyMatch(violation -> violation.startsWith(kind)));
    }

    private static History run(long seed, boolean waitsForCommits, boolean locksRanges) {
        StoreOptions options = StoreOptions.DEFAULT
                .withGroups(GROUPS)
                .withClock(_ -> new SimulatedClock(seed, waitsForCommits))
                .withPatience(new Patience(Duration.ZERO, Duration.ofHours(1)));
        History history = new History();
        try (Store store = Store.inMemory(options)) {
            spread(store, GROUPS, RandomClient.ROWS / GROUPS);
            inParallel(CLIENTS, number -> {
                RandomClient client = new RandomClient(store, history, seed * CLIENTS + number, locksRanges);
                Random random = new Random(seed);
                for (int step = 0; step < STEPS; step++) {
                    client.step();
                    if (number == 0 && step % 25 == 24) {
                        Key start = key(random.nextInt(RandomClient.ROWS));
                        store.tidy();
                        store.splits().divide(start);
                        store.splits().move(start, random.nextInt(GROUPS));
                    }
                }
            });
        }
        return history;
    }
}
