package dev.pitwall.tables.catalog;

import dev.pitwall.core.cancel.Checkpoint;
import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.value.Timestamp;
import dev.pitwall.schema.model.TableSchema;
import dev.pitwall.tables.layout.DatabaseLayout;
import dev.pitwall.tables.layout.TableLayout;
import dev.pitwall.tables.rules.RowText;
import dev.pitwall.tables.transaction.ReadWriteTransaction;
import dev.pitwall.tables.transaction.Reading;
import dev.pitwall.tables.write.RowWriter;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Deletes the rows that their table's row deletion policy says are old, as DELETE would. */
final class Expiry {
    /** So looking for old rows takes about a hundredth of one core, however large the tables. */
    private static final int REST_PER_SEARCH = 100;

    /** What one row can cause: a transaction that is too large, a constraint that holds it, a value that fails. */
    private static final Set<ErrorCode> ROW_FAULTS =
            EnumSet.of(ErrorCode.INVALID_ARGUMENT, ErrorCode.FAILED_PRECONDITION, ErrorCode.OUT_OF_RANGE);

    private final Database database;
    private long dueNanos = System.nanoTime();
    private long deletingNanos;

    Expiry(Database database) {
        this.database = database;
    }

    synchronized void runIfDue() {
        if (System.nanoTime() - dueNanos >= 0) {
            run();
        }
    }

    synchronized void run() {
        long start = System.nanoTime();
        deletingNanos = 0;
        try {
            for (TableSchema table : database.state().visible().all(TableSchema.class)) {
                if (table.deletionPolicy().isPresent()) {
                    expire(table.id());
                }
            }
        } finally {
            long end = System.nanoTime();
            dueNanos = end + REST_PER_SEARCH * (end - start - deletingNanos);
        }
    }

    private void expire(int tableId) {
        try (Sweep sweep = new Sweep(database)) {
            policyOf(sweep.reading(), tableId)
                    .ifPresent(policy -> sweep.forEachBatch(policy.table().primary(), policy::hasExpired, keys -> {
                        long start = System.nanoTime();
                        delete(policy.table(), keys);
                        deletingNanos += System.nanoTime() - start;
                    }));
        }
    }

    /** A row that cannot go, perhaps for having more children than one transaction can delete, holds up no other. */
    private void delete(TableLayout table, List<@Nullable Object[]> keys) {
        try {
            ReadWriteTransaction.run(database, transaction -> deleteIfStillExpired(transaction, table, keys));
        } catch (SqlException failure) {
            Checkpoint.check();
            if (!ROW_FAULTS.contains(failure.code())) {
                throw failure;
            } else if (keys.size() > 1) {
                delete(table, keys.subList(0, keys.size() / 2));
                delete(table, keys.subList(keys.size() / 2, keys.size()));
            } else {
                System.getLogger(Expiry.class.getName())
                        .log(
                                System.Logger.Level.WARNING,
                                "The row deletion policy could not delete {0}: {1}",
                                RowText.row(table.definition(), keys.getFirst()),
                                failure.report());
            }
        }
    }

    private void deleteIfStillExpired(
            ReadWriteTransaction transaction, TableLayout swept, List<@Nullable Object[]> keys) {
        // If the table has changed, the keys' places may have too. The next sweep finds those rows again.
        Policy policy = policyOf(transaction, swept.id())
                .filter(it -> it.table().definition().equals(swept.definition()))
                .orElse(null);
        if (policy != null) {
            RowWriter writer = new RowWriter(transaction, swept.id(), Timestamp.of(policy.now()), false);
            for (@Nullable Object[] key : keys) {
                @Nullable Object[] row = writer.lock(key);
                if (row != null && policy.hasExpired(row)) {
                    writer.delete(row);
                }
            }
            writer.finish();
        }
    }

    private Optional<Policy> policyOf(Reading reading, int tableId) {
        DatabaseLayout layout = reading.version().visible();
        if (!(layout.schema().find(tableId).orElse(null) instanceof TableSchema table)) {
            return Optional.empty();
        }
        Instant now = Instant.EPOCH.plus(database.store().clock().earliest(), ChronoUnit.MICROS);
        return table.deletionPolicy()
                .map(policy -> new Policy(layout.table(tableId), table.placeOf(policy.column()), policy.days(), now));
    }

    private record Policy(TableLayout table, int place, long days, Instant now) {
        boolean hasExpired(@Nullable Object[] row) {

            return row[place] instanceof Timestamp time
                    && time.toInstant().isBefore(now)
                    && ChronoUnit.DAYS.between(time.toInstant(), now) >= days;
        }
    }
}
