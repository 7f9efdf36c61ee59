package dev.pitwall.kernel.runtime;

import dev.pitwall.core.memory.MemoryBudget;
import dev.pitwall.functions.Environment;
import dev.pitwall.source.ReadScope;

/**
 * What a query is given to run with.
 *
 * @param profiled whether to time each operator, for EXPLAIN ANALYZE
 */
public record ExecutionContext(
        Environment environment,
        ReadScope scope,
        MemoryBudget memory,
        SpillAccount spill,
        Workers workers,
        Cancellation cancellation,
        boolean profiled) {

    public ExecutionContext withMemory(MemoryBudget account) {
        return new ExecutionContext(environment, scope, account, spill, workers, cancellation, profiled);
    }

    public ExecutionContext withSpill(SpillAccount account) {
        return new ExecutionContext(environment, scope, memory, account, workers, cancellation, profiled);
    }

    /** The same, for a part of the query that can be stopped alone. */
    public ExecutionContext withOwnCancellation() {
        return new ExecutionContext(environment, scope, memory, spill, workers, cancellation.child(), profiled);
    }
}
