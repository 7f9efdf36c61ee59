package dev.pitwall.plan.node;

/** Where a query runs. */
public enum ExecutionMode {
    /** On the calling thread, with no hand-off. */
    CENTRALIZED,
    /** On all cores. */
    DISTRIBUTED
}
