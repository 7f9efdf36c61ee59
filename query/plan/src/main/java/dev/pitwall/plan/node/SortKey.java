package dev.pitwall.plan.node;

import dev.pitwall.plan.expression.Column;

/** One key of an order. NaN sorts below every other number. */
public record SortKey(Column column, boolean descending, boolean nullsFirst) {}
