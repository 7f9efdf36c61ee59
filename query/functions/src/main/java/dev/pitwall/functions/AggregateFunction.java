package dev.pitwall.functions;

import dev.pitwall.core.type.Type;

/** One overload of an aggregate function, with its types settled. Equal instances compute the same. */
public interface AggregateFunction {
    /** In upper case. */
    String name();

    Type resultType();

    /** The type of the partial results that pass between accumulators, threads and machines. */
    Type stateType();

    /** Whether some input makes it raise an error, as an overflow does for SUM. */
    boolean fallible();

    Accumulator newAccumulator();
}
