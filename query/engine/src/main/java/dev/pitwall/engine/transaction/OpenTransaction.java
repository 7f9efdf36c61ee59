package dev.pitwall.engine.transaction;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.memory.MemoryBudget;
import dev.pitwall.store.Isolation;
import dev.pitwall.tables.catalog.Database;
import dev.pitwall.tables.transaction.ReadWriteTransaction;
import dev.pitwall.tables.transaction.Reading;
import dev.pitwall.tables.write.Mutation;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A transaction of several statements. It begins in the store when one of them first needs a stored object. */
final class OpenTransaction {
    private final TransactionSettings settings;
    private final List<Mutation> mutations = new ArrayList<>();

    /** The session's last transaction if that was aborted. This one is taken for its retry, and inherits its age. */
    private final @Nullable ReadWriteTransaction aborted;

    private @Nullable Reading reading;

    OpenTransaction(TransactionSettings settings, @Nullable ReadWriteTransaction aborted) {
        this.settings = settings;
        this.aborted = aborted;
    }

    TransactionSettings settings() {
        return settings;
    }

    @Nullable
    Reading started() {
        return reading;
    }

    @Nullable
    ReadWriteTransaction writer() {
        return reading instanceof ReadWriteTransaction writer ? writer : null;
    }

    Reading start(Database database, MemoryBudget memory) {
        reading = settings.readOnly() ? snapshot(database) : begin(database, memory);
        return reading;
    }

    /** Those that wait for the commit. */
    List<Mutation> mutations() {
        return mutations;
    }

    private Reading snapshot(Database database) {
        if (settings.staleness().isBounded()) {
            throw new SqlException(
                            ErrorCode.FAILED_PRECONDITION,
                            settings.staleness().kind() + " cannot be used in a transaction")
                    .because("It chooses a timestamp for a single query.")
                    .hint("Roll back, and set read_only_staleness to STRONG, EXACT_STALENESS or READ_TIMESTAMP.");
        }
        return database.read(settings.staleness().snapshot(database.store()));
    }

    private ReadWriteTransaction begin(Database database, MemoryBudget memory) {
        Isolation isolation = settings.isolation();
        return aborted != null && aborted.database().equals(database) && aborted.isolation() == isolation
                ? aborted.retry()
                : database.begin(isolation, memory);
    }
}
