package dev.pitwall.tables.write;

import dev.pitwall.core.value.Timestamp;
import dev.pitwall.tables.transaction.ReadWriteTransaction;

/** What the writers of one statement share, or those of one commit's mutations. For one thread. */
final class Writes {
    private final ReadWriteTransaction transaction;
    private final Timestamp now;
    private final Obligations obligations = new Obligations(this);
    private final Quota quota;

    Writes(ReadWriteTransaction transaction, Timestamp now, boolean strict) {
        this.transaction = transaction;
        this.now = now;
        quota = new Quota(strict);
    }

    /** A new writer, which remembers no row that another may have changed. */
    RowWriter to(int table) {
        return new RowWriter(this, table);
    }

    ReadWriteTransaction transaction() {
        return transaction;
    }

    Timestamp now() {
        return now;
    }

    Obligations obligations() {
        return obligations;
    }

    Quota quota() {
        return quota;
    }
}
