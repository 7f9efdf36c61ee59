package dev.pitwall.core.cancel;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A place in long work where a cancellation or a timeout is seen. The check belongs to the thread's current work, so a
 * function needs no parameter for it. Outside {@link #during} nothing is checked.
 */
public final class Checkpoint {
    /** How much work, in bytes handled or like steps, may pass between two checks. */
    public static final int INTERVAL = 4096;

    private static final ScopedValue<Runnable> CHECK = ScopedValue.newInstance();

    private Checkpoint() {}

    /** Does work whose checkpoints run {@code check}, which throws to stop it. */
    public static <T extends @Nullable Object> T during(Runnable check, Supplier<T> work) {
        return ScopedValue.where(CHECK, check).call(work::get);
    }

    public static void check() {
        if (CHECK.isBound()) {
            CHECK.get().run();
        }
    }

    /** Checks if enough work has been done since the last check, and returns the count to go on from. */
    public static long pace(long uncheckedWork) {
        if (uncheckedWork < INTERVAL) {
            return uncheckedWork;
        }
        check();
        return 0;
    }
}
