package dev.pitwall.jdbc;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.engine.ChangeOutline;
import dev.pitwall.engine.Parameters;
import dev.pitwall.engine.Result;
import dev.pitwall.engine.Session;
import dev.pitwall.engine.StatementControl;
import dev.pitwall.engine.transaction.TransactionSettings;
import java.sql.BatchUpdateException;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One run of a batch, which stops at the first failure. Outside a transaction, a batch of DML alone is one transaction,
 * and is run again while that is aborted.
 */
final class UpdateBatch {
    record Command(String sql, Parameters parameters) {}

    private final List<Command> commands;
    private final KeyRequest keyRequest;
    private final StatementControl control;
    private final Map<String, Optional<ChangeOutline>> outlines = new HashMap<>();
    private final List<String> warnings = new ArrayList<>();
    private final long[] counts;
    private int done;
    private boolean isAtomic;
    private @Nullable Listing keys;

    UpdateBatch(List<Command> commands, KeyRequest keyRequest, StatementControl control) {
        this.commands = commands;
        this.keyRequest = keyRequest;
        this.control = control;
        counts = new long[commands.size()];
    }

    long[] run(PitwallConnection connection) throws SQLException {
        try {
            return connection.withSession(this::run);
        } catch (SQLException failure) {
            String place = done < counts.length ? "Command " + (done + 1) + " of the batch failed" : "The batch failed";
            Arrays.fill(counts, isAtomic ? 0 : done, counts.length, Statement.EXECUTE_FAILED);
            BatchUpdateException whole = new BatchUpdateException(
                    place
                            + (isAtomic && failure.getErrorCode() != ErrorCode.UNKNOWN.number()
                                    ? ", and none of it was committed: "
                                    : ": ")
                            + failure.getMessage(),
                    failure.getSQLState(),
                    failure.getErrorCode(),
                    isAtomic ? counts : Arrays.copyOf(counts, done),
                    failure);
            whole.setNextException(failure);
            throw whole;
        }
    }

    List<String> warnings() {
        return warnings;
    }

    @Nullable
    Listing keys() {
        return keys;
    }

    private long[] run(Session session) {
        TransactionSettings settings = session.transactionSettings();
        isAtomic = settings.autocommit()
                && !settings.partitionedDml()
                && !session.inTransaction()
                && commands.stream().allMatch(command -> mayBeChange(command, session));
        if (!isAtomic) {
            runCommands(session);
            return counts;
        }
        while (true) {
            session.begin();
            try {
                runCommands(session);
                session.execute("COMMIT", Parameters.NONE, control).close();
                return counts;
            } catch (SqlException failure) {
                if (session.inTransaction()) {
                    session.rollback();
                }
                if (failure.code() != ErrorCode.ABORTED) {
                    throw failure;
                }
            }
        }
    }

    /** A mistake in the text is left to be found in its turn. */
    private boolean mayBeChange(Command command, Session session) {
        try {
            return outline(command, session).isPresent();
        } catch (SqlException _) {
            return true;
        }
    }

    private Optional<ChangeOutline> outline(Command command, Session session) {
        return outlines.computeIfAbsent(command.sql(), session::outline);
    }

    private void runCommands(Session session) {
        keys = null;
        warnings.clear();
        for (done = 0; done < counts.length; done++) {
            Command command = commands.get(done);
            String sql = keyRequest.addTo(command.sql(), _ -> outline(command, session));
            try (Result result = session.execute(sql, command.parameters(), control)) {
                if (result.kind() != Result.Kind.NOTHING) {
                    takeRows(result);
                }
                warnings.addAll(result.warnings());
                counts[done] = result.updateCount().orElse(0);
            }
        }
    }

    private void takeRows(Result result) {
        if (result.updateCount().isEmpty()) {
            throw SqlException.invalid("A query cannot be part of a batch");
        }
        if (!keyRequest.isNone()) {
            keys = (keys == null ? new Listing(result.columns()) : keys).addAll(result);
        }
    }
}
