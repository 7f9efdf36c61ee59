package dev.pitwall.plan.node;

import dev.pitwall.plan.expression.Column;
import java.util.List;

/** How an exchange deals rows out to the fragment that reads them. */
public sealed interface Distribution {
    /** All rows to one reader, in order. */
    record Gather() implements Distribution {}

    /** All rows to every reader. */
    record Broadcast() implements Distribution {}

    /** Rows with equal keys to the same reader. */
    record Hash(List<Column> keys) implements Distribution {}

    /**
     * To each reader one stretch of an order, so that the readers' sorted rows follow one another. No stretch ends
     * within a partition of a window that the readers compute.
     */
    record Range() implements Distribution {}

    /** Each row to some reader. */
    record Any() implements Distribution {}
}
