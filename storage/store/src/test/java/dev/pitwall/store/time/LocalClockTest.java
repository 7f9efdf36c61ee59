package dev.pitwall.store.time;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import org.junit.jupiter.api.Test;

class LocalClockTest {
    private static final long SECOND = 1_000_000;

    private long wallMicros = 1000 * SECOND;
    private long elapsedMicros;
    private long ceilingMicros;

    @Test
    void whenTheWallClockStepsBackItRunsSlowUntilTheyMeet() {
        LocalClock clock = start();
        long last = clock.latest();
        wallMicros -= 2 * SECOND;
        for (int second = 0; second < 21; second++) {
            pass(SECOND);
            assertThat(clock.latest()).isGreaterThan(last).isLessThan(ceilingMicros);
            last = clock.latest();
        }
        assertThat(last).isEqualTo(wallMicros);
    }

    @Test
    void timeDoesNotGoBackAcrossACrash() {
        long before = start().latest();
        wallMicros -= 500 * SECOND;
        assertThat(start().earliest()).isGreaterThan(before).isLessThan(before + 2 * SECOND);
    }

    @Test
    void afterAStopItStartsJustAboveAllThatWasUsed() {
        LocalClock clock = start();
        long used = clock.latest() + 5;
        clock.stop(used);
        assertThat(start().earliest()).isEqualTo(used + 1);
    }

    private void pass(long micros) {
        wallMicros += micros;
        elapsedMicros += micros;
    }

    private LocalClock start() {
        Ceiling ceiling = new Ceiling() {
            @Override
            public long read() {
                return ceilingMicros;
            }

            @Override
            public void write(long micros) {
                ceilingMicros = micros;
            }
        };
        return new LocalClock(() -> Instant.EPOCH.plusNanos(1000 * wallMicros), () -> 1000 * elapsedMicros, ceiling);
    }
}
