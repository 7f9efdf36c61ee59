package dev.pitwall.engine.transaction;

import dev.pitwall.store.Isolation;

/**
 * How a session's transactions are begun and run.
 *
 * @param autocommit whether a statement outside BEGIN is a transaction by itself, or else begins one
 * @param staleness of read-only transactions, and of queries outside any
 * @param partitionedDml whether DML outside a transaction commits a part of the table at a time
 */
public record TransactionSettings(
        boolean autocommit, boolean readOnly, Isolation isolation, Staleness staleness, boolean partitionedDml) {
    public static final TransactionSettings DEFAULT =
            new TransactionSettings(true, false, Isolation.SERIALIZABLE, Staleness.STRONG, false);

    public TransactionSettings withAutocommit(boolean on) {
        return new TransactionSettings(on, readOnly, isolation, staleness, partitionedDml);
    }

    public TransactionSettings withReadOnly(boolean on) {
        return new TransactionSettings(autocommit, on, isolation, staleness, partitionedDml);
    }

    public TransactionSettings withIsolation(Isolation level) {
        return new TransactionSettings(autocommit, readOnly, level, staleness, partitionedDml);
    }

    public TransactionSettings withStaleness(Staleness bound) {
        return new TransactionSettings(autocommit, readOnly, isolation, bound, partitionedDml);
    }

    public TransactionSettings withPartitionedDml(boolean on) {
        return new TransactionSettings(autocommit, readOnly, isolation, staleness, on);
    }
}
