package dev.pitwall.tables.sequence;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.schema.model.SequenceSchema;
import dev.pitwall.schema.model.SequenceSchema.Range;
import dev.pitwall.store.Store;
import dev.pitwall.store.StoreOptions;
import dev.pitwall.store.disk.DataFolder;
import dev.pitwall.tables.TestDatabase;
import java.nio.file.Path;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SequencesTest {
    @Test
    void skippingFindsWhatTryingEachCounterFinds() {
        Random random = new Random(1);
        for (int i = 0; i < 5000; i++) {
            // Ends near those of the whole range make long runs of skipped counters.
            long min = random.nextBoolean() ? -random.nextLong(2) : random.nextLong(1L << random.nextInt(1, 63));
            long max = Math.max(min, Long.MAX_VALUE - (1L << 54) - random.nextLong(1L << random.nextInt(1, 63)));
            long from = 1 + random.nextLong(1L << random.nextInt(1, 62));
            long expected = from;
            while (BitReversal.reverse(expected) >= min && BitReversal.reverse(expected) <= max) {
                expected++;
            }
            assertThat(BitReversal.firstOutside(new Range(min, max), from))
                    .as("[%d, %d] from %d", min, max, from)
                    .isEqualTo(expected);
        }
    }

    @Test
    void aRangeMayLeaveFewValuesOrNone() {
        Range allButTwo = new Range(2, Long.MAX_VALUE - 1);

        assertThat(BitReversal.firstOutside(allButTwo, 1)).isEqualTo(1L << 62);
        assertThat(BitReversal.firstOutside(allButTwo, (1L << 62) + 1)).isEqualTo(Long.MAX_VALUE);
        assertThat(BitReversal.firstOutside(new Range(1, Long.MAX_VALUE), 1)).isEqualTo(BitReversal.NO_COUNTER);
    }

    @Test
    void noValueIsGivenTwiceAcrossThreadsAndRestarts(@TempDir Path folder) {
        Set<Long> given = ConcurrentHashMap.newKeySet();
        for (int run = 1; run <= 3; run++) {
            try (TestDatabase db = new TestDatabase(
                    Store.open(DataFolder.take(folder, ""), StoreOptions.DEFAULT),
                    "CREATE SEQUENCE IF NOT EXISTS ids BIT_REVERSED_POSITIVE")) {
                int id = db.database
                        .version()
                        .visible()
                        .schema()
                        .all(SequenceSchema.class)
                        .getFirst()
                        .id();

                IntStream.range(0, 1500)
                        .parallel()
                        .forEach(_ -> given.add(db.database.sequences().get(id).nextValue()));

                assertThat(given).hasSize(1500 * run).allMatch(value -> value > 0);
            }
        }
    }
}
