package dev.pitwall.functions.utility;

import dev.pitwall.functions.CallContext;
import dev.pitwall.functions.ScalarFunction.Stability;
import dev.pitwall.functions.SqlFunction;
import org.jspecify.annotations.Nullable;

/** The functions of sequences. The analyzer turns the argument {@code SEQUENCE name} into an id. */
public final class SequenceFunctions {
    private SequenceFunctions() {}

    @SqlFunction(value = "$GET_NEXT_SEQUENCE_VALUE", stability = Stability.VOLATILE)
    public static long nextValue(CallContext context, long sequence) {
        return context.environment().sequences().get((int) sequence).nextValue();
    }

    @SqlFunction(value = "$GET_INTERNAL_SEQUENCE_STATE", stability = Stability.VOLATILE)
    public static @Nullable Long internalState(CallContext context, long sequence) {
        return context.environment().sequences().get((int) sequence).lastCounter();
    }
}
