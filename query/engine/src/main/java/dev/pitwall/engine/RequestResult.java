package dev.pitwall.engine;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.Field;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.engine.statement.Output;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A request's output, which ends the request when its last row has been read. */
final class RequestResult implements Result {
    private final Request request;
    private final Result.Kind kind;
    private final List<Field> columns;
    private final OptionalLong updateCount;
    /** Dropped at the end, since it leads to all that the query built. */
    private volatile @Nullable Supplier<@Nullable Batch> batches;

    private boolean ended;

    RequestResult(Request request, Output output) {
        this.request = request;
        this.kind = kindOf(output);
        this.columns = output.columns();
        this.updateCount = output.updateCount();
        this.batches = output.batches();
        if (kind == Kind.NOTHING) {
            end();
        }
    }

    static Kind kindOf(Output output) {
        return output.isText() ? Kind.TEXT : output.columns().isEmpty() ? Kind.NOTHING : Kind.ROWS;
    }

    @Override
    public Kind kind() {
        return kind;
    }

    @Override
    public List<Field> columns() {
        return columns;
    }

    @Override
    public @Nullable Batch next() {
        if (ended) {
            return null;
        }
        Supplier<@Nullable Batch> source = batches;
        Batch batch;
        try {
            batch = request.<@Nullable Batch>run(
                    () -> Objects.requireNonNull(source).get());
        } catch (SqlException failure) {
            close();
            throw failure;
        }
        if (batch == null) {
            end();
        }
        return batch;
    }

    @Override
    public OptionalLong updateCount() {
        return updateCount;
    }

    @Override
    public List<String> warnings() {
        return request.warnings();
    }

    @Override
    public void close() {
        request.close();
        batches = null;
    }

    private void end() {
        ended = true;
        close();
    }
}
