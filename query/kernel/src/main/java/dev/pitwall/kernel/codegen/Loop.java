package dev.pitwall.kernel.codegen;

import dev.pitwall.core.vector.Vector;
import dev.pitwall.plan.expression.CallSite;

/** What a generated class implements. It keeps no state, so all threads share one. */
interface Loop {
    /**
     * Evaluates the expression for rows 0 to {@code count - 1}.
     *
     * @param output an {@code int[]} for the rows where a condition is TRUE, a {@code long[]}, or a builder
     * @param nulls which rows of a {@code long[]} output are NULL
     * @param maxBytes the loop stops after the row with which a builder's variable bytes pass this
     * @return for a condition, the number of rows; for a {@code long[]}, 1 if any row is NULL
     */
    int run(Vector[] inputs, CallSite[] sites, Object output, boolean[] nulls, int count, long maxBytes);
}
