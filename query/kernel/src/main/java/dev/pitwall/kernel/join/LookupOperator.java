package dev.pitwall.kernel.join;

import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.value.Values;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.LongVector;
import dev.pitwall.core.vector.Rows;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.core.vector.VectorBuilder;
import dev.pitwall.kernel.expression.LazyBatch;
import dev.pitwall.kernel.expression.RowFilter;
import dev.pitwall.kernel.pipeline.Operator;
import dev.pitwall.kernel.runtime.Place;
import dev.pitwall.kernel.runtime.Schema;
import dev.pitwall.kernel.runtime.Scratch;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.node.JoinKey;
import dev.pitwall.plan.node.JoinKind;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.source.Lookup;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Joins each batch of left rows with the right rows that a {@link Lookup} finds for it, in the order of the left rows. */
final class LookupOperator implements Operator {
    private static final Batch NOTHING = new Batch(List.of(), 0);

    private final Shape shape;
    private final Lookup lookup;
    private final @Nullable RowFilter residual;
    private @Nullable Batch left;

    /** The left rows whose keys were looked up. The others can match nothing. */
    private int[] soughtRows = {};

    private long[] matched = {};

    /** The left rows before this one have been given, with a match or without. */
    private int settledRows;

    private Batch padded = NOTHING;
    private int paddedGiven;

    /** What the operators of one join have in common. */
    static final class Shape {
        private final JoinKind kind;
        private final List<JoinKey> keys;
        private final Expression residual;
        private final int leftWidth;
        private final int[] leftKeys;

        /** The left columns, and then the right ones. */
        private final Schema pairs;

        /** Places in the pairs. A mark has that just after the left columns. */
        private final int[] outputs;

        Shape(
                JoinKind kind,
                List<Column> left,
                List<Column> right,
                List<JoinKey> keys,
                Expression residual,
                @Nullable Column mark,
                List<Column> outputs) {
            this.kind = kind;
            this.keys = keys;
            this.residual = residual;
            this.leftWidth = left.size();
            this.pairs = new Schema(Lists.concat(left, right));
            this.leftKeys = pairs.positionsOf(Lists.map(keys, JoinKey::left));
            this.outputs = (mark == null ? pairs : new Schema(Lists.concat(left, List.of(mark)))).positionsOf(outputs);
        }

        /** Whether any one right row with the key settles a left row. */
        boolean needsFirstOnly() {
            return !kind.outputsRight() && Expression.Literal.TRUE.equals(residual);
        }
    }

    LookupOperator(Shape shape, Lookup lookup, Place place) {
        this.shape = shape;
        this.lookup = lookup;
        this.residual = Expression.Literal.TRUE.equals(shape.residual)
                ? null
                : new RowFilter(shape.residual, shape.pairs, place);
    }

    @Override
    public void accept(Batch input) {
        left = input;
        settledRows = 0;
        matched = Scratch.longs(matched, input.rowCount());
        Arrays.fill(matched, 0, input.rowCount(), 0);
        soughtRows = Scratch.ints(soughtRows, input.rowCount());
        Batch keys = input.project(shape.leftKeys);
        int count = 0;
        for (int row = 0; row < input.rowCount(); row++) {
            if (canMatch(keys, row)) {
                soughtRows[count++] = row;
            }
        }
        lookup.open(count == input.rowCount() ? keys : keys.select(soughtRows, count));
    }

    @Override
    public @Nullable Batch next() {
        if (paddedGiven < padded.rowCount()) {
            int start = paddedGiven;
            paddedGiven = Math.min(start + Batch.MAX_ROWS, padded.rowCount());
            return padded.slice(start, paddedGiven);
        }
        Batch rows = left;
        if (rows == null) {
            return null;
        }
        int count = lookup.nextBatch();
        if (count == 0) {
            left = null;
            return finish(rows);
        }
        int[] leftRows = Rows.gather(soughtRows, lookup.keyRows(), count);
        LazyBatch pairs = new LazyBatch(
                shape.pairs.columns().size(),
                count,
                (column, wanted, wantedCount) -> column < shape.leftWidth
                        ? rows.column(column).select(Rows.gather(leftRows, wanted, wantedCount), wantedCount)
                        : lookup.read(column - shape.leftWidth, wanted, wantedCount));
        if (residual != null) {
            residual.apply(pairs);
        }
        if (pairs.count() == 0) {
            return NOTHING;
        }
        if (shape.kind == JoinKind.INNER) {
            return pairs.read(shape.outputs);
        }
        int[] matchedRows = Rows.gather(leftRows, pairs.rows(), pairs.count());
        noteMatches(matchedRows);
        return shape.kind.outputsRight()
                ? pad(rows, pairs.read(shape.outputs), matchedRows, matchedRows[matchedRows.length - 1] + 1)
                : NOTHING;
    }

    private boolean canMatch(Batch keys, int row) {
        for (int i = 0; i < shape.leftKeys.length; i++) {
            Vector key = keys.column(i);
            if (!shape.keys.get(i).nullsMatch()
                    && (key.isNull(row) || (ScalarType.isFloat(key.type()) && Values.isNaN(key.get(row))))) {
                return false;
            }
        }
        return true;
    }

    private void noteMatches(int[] leftRows) {
        for (int row : leftRows) {
            if (shape.kind == JoinKind.SINGLE && matched[row] == 1) {
                throw PairingOperator.secondRow();
            }
            matched[row] = 1;
        }
    }

    /** What is left to give once the batch's keys have no more right rows. */
    private Batch finish(Batch rows) {
        return switch (shape.kind) {
            case LEFT, SINGLE -> pad(rows, NOTHING, new int[0], rows.rowCount());
            case MARK -> {
                Vector mark = new LongVector(ScalarType.BOOL, matched, null, rows.rowCount());
                yield new Batch(Lists.concat(rows.columns(), List.of(mark)), rows.rowCount()).project(shape.outputs);
            }
            case SEMI, ANTI -> {
                int count = 0;
                int[] kept = new int[rows.rowCount()];
                for (int row = 0; row < kept.length; row++) {
                    if ((matched[row] == 1) == (shape.kind == JoinKind.SEMI)) {
                        kept[count++] = row;
                    }
                }
                yield rows.project(shape.outputs).select(kept, count);
            }
            default -> NOTHING;
        };
    }

    /** Puts the unmatched left rows up to {@code endRow} in their places among the pairs, with NULLs on the right. */
    private Batch pad(Batch rows, Batch pairs, int[] pairedRows, int endRow) {
        int[] leftRows = new int[pairedRows.length + endRow - settledRows];
        int[] pairRows = new int[leftRows.length];
        int count = 0;
        for (int pair = 0; pair <= pairedRows.length; pair++) {
            int next = pair < pairedRows.length ? pairedRows[pair] : endRow;
            for (; settledRows < next; settledRows++) {
                leftRows[count] = settledRows;
                pairRows[count++] = pairedRows.length;
            }
            if (pair < pairedRows.length) {
                leftRows[count] = next;
                pairRows[count++] = pair;
                settledRows = next + 1;
            }
        }
        if (count == pairedRows.length) {
            return pairs;
        }
        List<Vector> columns = new ArrayList<>();
        for (int position : shape.outputs) {
            if (position < shape.leftWidth) {
                columns.add(rows.column(position).select(leftRows, count));
            } else {
                VectorBuilder values =
                        VectorBuilder.of(shape.pairs.columns().get(position).type());
                if (pairedRows.length > 0) {
                    values.append(pairs.column(columns.size()));
                }
                values.appendNull();
                columns.add(values.build().select(pairRows, count));
            }
        }
        padded = new Batch(columns, count);
        paddedGiven = 0;
        return NOTHING;
    }
}
