package dev.pitwall.kernel.pipeline;

import dev.pitwall.core.vector.Batch;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One thread's part of a {@link Stage}. */
public interface Operator {
    /** Takes rows, never none. They stay valid until {@link #next} has returned null. */
    void accept(Batch input);

    /** The next output, which may be empty, or null if more input is needed. It is lent until the next call. */
    @Nullable
    Batch next();

    /** Says that no more input comes, after which {@link #next} gives what was held back. */
    default void finish() {}

    /** Whether it will take no more input. */
    default boolean isSatisfied() {
        return false;
    }

    /** An operator that gives one batch for each. */
    static Operator mapping(UnaryOperator<Batch> function) {
        return mapping(function, () -> false);
    }

    static Operator mapping(UnaryOperator<Batch> function, BooleanSupplier satisfied) {
        return new Operator() {
            private @Nullable Batch pending;

            @Override
            public void accept(Batch input) {
                pending = input;
            }

            @Override
            public @Nullable Batch next() {
                Batch input = pending;
                pending = null;
                return input == null ? null : function.apply(input);
            }

            @Override
            public boolean isSatisfied() {
                return satisfied.getAsBoolean();
            }
        };
    }
}
