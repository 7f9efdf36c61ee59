package dev.pitwall.kernel.expression;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.Layout;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.kernel.runtime.Place;
import dev.pitwall.kernel.runtime.Schema;
import dev.pitwall.kernel.runtime.Scratch;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.expression.Interpreter;
import dev.pitwall.plan.node.Lists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Applies the conjuncts of a condition one after another, each to the rows that the others left. It learns which reject
 * the most rows for the least work, and runs those first. For one thread.
 */
public final class RowFilter {
    /** One test of some columns. */
    public interface Test {
        /** Writes the rows that pass, and returns how many they are. */
        int select(Batch columns, int[] selected);
    }

    private static final int BATCHES_BETWEEN_REORDERINGS = 8;
    private static final double USELESS_PASS_RATE = 0.9;
    private static final int ROWS_TO_JUDGE = 16 * Batch.MAX_ROWS;
    /** How many numbers can be read and tested in the time of one string that is not from a dictionary. */
    private static final int STRING_COST = 8;

    private final List<Check> checks = new ArrayList<>();
    private final Schema input;
    private final Place place;
    private long batchCount;

    public RowFilter(Expression condition, Schema input, Place place) {
        this.input = input;
        this.place = place;
        // Conjuncts on the same columns, such as the two ends of a range, share a loop.
        Map<Set<Column>, List<Expression>> groups = new LinkedHashMap<>();
        for (Expression conjunct : Expressions.conjuncts(condition)) {
            if (Expressions.isFallible(conjunct)) {
                checks.add(checkOf(conjunct));
            } else {
                groups.computeIfAbsent(Expressions.columnsOf(conjunct), _ -> new ArrayList<>())
                        .add(conjunct);
            }
        }
        checks.addAll(0, Lists.map(groups.values(), group -> checkOf(Expressions.and(group))));
    }

    /** Adds a test that only saves later work, and so is dropped if it rejects too little. */
    public void addOptional(Column column, Test test) {
        checks.add(new Check(new int[] {input.positionOf(column)}, test, null));
    }

    public void apply(LazyBatch batch) {
        List<Check> undecided = null;
        for (int i = 0; i < checks.size() && batch.count() > 0; i++) {
            Check check = checks.get(i);
            try {
                check.apply(batch);
            } catch (SqlException error) {
                if (check.condition == null || !Interpreter.isCatchable(error)) {
                    throw error;
                }
                // The error counts only for a row that no other conjunct rejects, so such rows go on for now.
                check.lenient().apply(batch);
                undecided = undecided == null ? new ArrayList<>() : undecided;
                undecided.add(check);
            }
        }
        if (undecided != null) {
            undecided.forEach(check -> check.recheck(batch));
        }
        if (batchCount++ % BATCHES_BETWEEN_REORDERINGS == 0) {
            checks.removeIf(Check::isUseless);
            checks.sort(Comparator.comparingDouble(Check::costPerRejection));
        }
    }

    private Check checkOf(Expression condition) {
        Schema columns = new Schema(List.copyOf(Expressions.columnsOf(condition)));
        Projector projector = new Projector(List.of(condition), columns, place);
        return new Check(input.positionsOf(columns.columns()), projector::select, condition);
    }

    private final class Check {
        private final int[] columns;
        private final Test test;
        private final @Nullable Expression condition;
        private @Nullable Check lenient;
        private int[] selected = {};
        private long rowsIn;
        private long rowsOut;
        private int cost = 1;

        Check(int[] columns, Test test, @Nullable Expression condition) {
            this.columns = columns;
            this.test = test;
            this.condition = condition;
        }

        void apply(LazyBatch batch) {
            Batch read = batch.read(columns);
            selected = Scratch.ints(selected, read.rowCount());
            batch.narrow(selected, test.select(read, selected));
            rowsIn += read.rowCount();
            rowsOut += batch.count();
            cost = 1;
            for (Vector column : read.columns()) {
                cost += column.type().layout() == Layout.BYTES && column.base().size() >= column.size()
                        ? STRING_COST
                        : 1;
            }
        }

        void recheck(LazyBatch batch) {
            if (batch.count() > 0) {
                apply(batch);
            }
        }

        Check lenient() {
            if (lenient == null) {
                lenient = checkOf(new Expression.IfError(requireNonNull(condition), Expression.Literal.TRUE));
            }
            return lenient;
        }

        boolean isUseless() {
            return condition == null && rowsIn > ROWS_TO_JUDGE && rowsOut > USELESS_PASS_RATE * rowsIn;
        }

        double costPerRejection() {
            return cost * (rowsIn + 2.0) / (rowsIn - rowsOut + 1.0);
        }
    }
}
