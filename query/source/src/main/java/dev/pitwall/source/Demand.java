package dev.pitwall.source;

/**
 * How a query will take the rows of a scan. Only a {@link KeyedTable} is asked for an order.
 *
 * @param firstRows after how many it is likely to stop. It may go on, so a source starts with these and reads more later
 * @param parallel whether several threads will take the partitions, so that it pays to make many
 */
public record Demand(Order order, long firstRows, boolean parallel) {
    public static final long ALL_ROWS = Long.MAX_VALUE;
    public static final Demand EVERYTHING = new Demand(Order.ANY, ALL_ROWS, true);

    /** By the key of the index that is read. */
    public enum Order {
        ANY,
        FORWARD,
        BACKWARD
    }

    public boolean isLimited() {
        return firstRows != ALL_ROWS;
    }

    public Demand withParallel(boolean manyThreads) {
        return new Demand(order, firstRows, manyThreads);
    }
}
