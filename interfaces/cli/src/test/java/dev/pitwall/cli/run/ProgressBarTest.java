package dev.pitwall.cli.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;

class ProgressBarTest {
    @Test
    void showsTheShareDoneAndTheTime() {
        assertThat(ProgressBar.line(OptionalDouble.of(0.5), Duration.ofMillis(2059)))
                .isEqualTo("[############............]  50% 2.05 s");
    }

    @Test
    void showsOnlyTheTimeWhenTheShareIsUnknown() {
        assertThat(ProgressBar.line(OptionalDouble.empty(), Duration.ofSeconds(125)))
                .isEqualTo("Running... 2 min 5 s");
    }
}
