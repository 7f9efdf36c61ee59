package dev.pitwall.kernel.codegen;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.value.ByteSpan;
import dev.pitwall.core.value.Comparisons;
import dev.pitwall.core.value.Decimals;
import dev.pitwall.core.value.Relation;
import dev.pitwall.core.value.Values;
import dev.pitwall.core.vector.PairVector;
import dev.pitwall.plan.expression.Interpreter;
import java.math.BigDecimal;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What generated loops call for steps that are clearer in Java than in bytecode. An order is -1, 0 or 1. */
final class LoopSupport {
    private LoopSupport() {}

    static int orderOfBytes(byte[] a, int aStart, int aEnd, byte[] b, int bStart, int bEnd) {
        return Integer.signum(Arrays.compareUnsigned(a, aStart, aEnd, b, bStart, bEnd));
    }

    /** An order that is right only as to whether it is 0. */
    static int differenceOfBytes(byte[] a, int aStart, int aEnd, byte[] b, int bStart, int bEnd) {
        return ByteSpan.equal(a, aStart, aEnd, b, bStart, bEnd) ? 0 : 1;
    }

    static int orderOfPairs(long high, long low, long otherHigh, long otherLow, long comparedBits) {
        return Integer.signum(PairVector.compare(high, low, otherHigh, otherLow, comparedBits));
    }

    static @Nullable Boolean compareObjects(Object a, Object b, Relation relation) {
        return Comparisons.compare(relation, a, b);
    }

    static boolean notDistinct(@Nullable Object a, @Nullable Object b) {
        return Values.compare(a, b) == 0;
    }

    static @Nullable BigDecimal fit(@Nullable BigDecimal value, boolean numeric) {
        return value == null ? null : Decimals.fit(value, numeric ? ScalarType.NUMERIC : ScalarType.BIGNUMERIC);
    }

    static void rethrowUnlessCatchable(SqlException error) {
        if (!Interpreter.isCatchable(error)) {
            throw error;
        }
    }
}
