package dev.pitwall.cli.run;

import java.time.Duration;
import java.util.Locale;

/** Lengths of time, to the precision that a waiting person cares about. */
public final class Elapsed {
    private Elapsed() {}

    public static String format(Duration time) {
        if (time.toSeconds() == 0) {
            return time.toMillis() + " ms";
        }
        if (time.toMinutes() == 0) {
            return String.format(Locale.ROOT, "%d.%02d s", time.toSeconds(), time.toMillisPart() / 10);
        }
        return time.toMinutes() + " min " + time.toSecondsPart() + " s";
    }
}
