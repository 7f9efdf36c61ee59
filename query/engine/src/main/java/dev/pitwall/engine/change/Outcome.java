package dev.pitwall.engine.change;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.Field;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.BatchBuilder;
import dev.pitwall.engine.statement.Output;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.planner.analyzer.AnalyzedChange.Kind;
import dev.pitwall.tables.rules.Places;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** What one run of a statement has done so far: a count, and the rows of THEN RETURN. */
final class Outcome {
    private static final List<Utf8> ACTIONS = Lists.map(List.of(Kind.values()), kind -> Utf8.of(kind.name()));

    private final OptionalLong asserted;
    private final @Nullable Returning returning;
    private final Run run;
    private final List<@Nullable Object[]> changed = new ArrayList<>();
    private long count;

    Outcome(OptionalLong asserted, @Nullable Returning returning, Run run) {
        this.asserted = asserted;
        this.returning = returning;
        this.run = run;
    }

    boolean wantsRows() {
        return returning != null;
    }

    /** The places at which {@link #add} needs a row to be right. */
    BitSet wanted() {
        return returning == null ? Places.NONE : returning.wanted();
    }

    /** @param row as it was written, or before it was deleted */
    void add(Kind kind, @Nullable Object[] row) {
        count++;
        if (returning != null) {
            @Nullable Object[] withAction = Arrays.copyOf(row, returning.width() + 1);
            withAction[returning.width()] = ACTIONS.get(kind.ordinal());
            changed.add(withAction);
            run.hold(withAction);
        }
    }

    /** Counts rows where none are wanted. */
    void count(long rows) {
        count += rows;
    }

    /** Every row of THEN RETURN is computed now, so that an error in one fails the statement. */
    Output finish() {
        if (asserted.orElse(count) != count) {
            throw SqlException.outOfRange("ASSERT_ROWS_MODIFIED expected " + asserted.orElseThrow()
                    + ", but the statement would modify " + count);
        }
        if (returning == null) {
            return Output.changed(count, List.of(), () -> null);
        }
        List<@Nullable Object[]> rows = returning.program().apply(changed, run);
        Deque<Batch> batches = new ArrayDeque<>();
        for (int start = 0; start < rows.size(); start += Batch.MAX_ROWS) {
            BatchBuilder builder = new BatchBuilder(Lists.map(returning.fields(), Field::type));
            for (@Nullable Object[] row : rows.subList(start, Math.min(rows.size(), start + Batch.MAX_ROWS))) {
                builder.appendRow(Arrays.<@Nullable Object>asList(row));
            }
            batches.add(builder.build());
            run.context().memory().reserve(batches.getLast().retainedBytes());
        }
        return Output.changed(count, returning.fields(), batches::poll);
    }
}
