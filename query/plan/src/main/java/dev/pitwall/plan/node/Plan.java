package dev.pitwall.plan.node;

import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.source.Demand;
import dev.pitwall.source.Predicate;
import dev.pitwall.source.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A relational operator. Subqueries may stand in the expressions of {@link Filter}, {@link Project}, {@link Join} and
 * {@link DependentJoin} only. The order that a {@link Sort} gives survives filters, projections and limits above it.
 */
public sealed interface Plan {
    List<Column> outputs();

    /** A node with one input. */
    sealed interface Unary extends Plan {
        Plan input();

        @Override
        default List<Column> outputs() {
            return input().outputs();
        }
    }

    /**
     * Reads a table.
     *
     * @param ordinals for each output, its place among the table's columns
     * @param pushed the filters that the table is given
     * @param joinFilters the filters that joins above will have ready before the scan starts
     * @param search null unless the table has keys and one of its indexes has been chosen
     */
    record Scan(
            Table table,
            List<Column> outputs,
            List<Integer> ordinals,
            List<Predicate> pushed,
            List<JoinFilterTarget> joinFilters,
            @Nullable Search search)
            implements Plan {
        public Scan(Table table, List<Column> outputs, List<Integer> ordinals) {
            this(table, outputs, ordinals, List.of(), List.of(), null);
        }

        public Scan withColumns(List<Column> newOutputs, List<Integer> newOrdinals) {
            return new Scan(table, newOutputs, newOrdinals, pushed, joinFilters, search);
        }

        public Scan withPushed(List<Predicate> filters) {
            return new Scan(table, outputs, ordinals, filters, joinFilters, search);
        }

        public Scan withJoinFilters(List<JoinFilterTarget> targets) {
            return new Scan(table, outputs, ordinals, pushed, targets, search);
        }

        public Demand demand() {
            return search == null ? Demand.EVERYTHING : search.demand();
        }
    }

    /**
     * How a scan takes the rows of a table with keys. Beneath a {@link LookupJoin} the estimates are for each left row.
     *
     * @param rowsRead how many it is expected to read
     * @param rowsKept how many of those are expected to pass the filter that stands on it
     */
    record Search(Demand demand, double rowsRead, double rowsKept) {}

    /** Rows of constants. */
    record Rows(List<Column> outputs, List<List<Expression.Constant>> rows) implements Plan {
        /** What a query with no FROM reads. */
        public static final Rows ONE = new Rows(List.of(), List.of(List.of()));
    }

    /**
     * Reads a subplan that runs once however many read it, such as a WITH table.
     *
     * @param id the subplan's key in {@link LogicalQuery#shared}
     * @param sources for each output, the subplan's column
     */
    record SharedScan(int id, List<Column> outputs, List<Column> sources) implements Plan {}

    /** Keeps the rows for which the condition is TRUE. A row that one conjunct rejects raises no error in another. */
    record Filter(Plan input, Expression condition) implements Unary {}

    /** Its outputs are exactly its assignments, so a column that passes through is assigned to itself. */
    record Project(Plan input, List<Assignment> assignments) implements Unary {
        /** Passes {@code columns} through and drops the rest. */
        public static Project keeping(Plan input, List<Column> columns) {
            return new Project(input, columns.stream().map(Assignment::identity).toList());
        }

        /** Passes every column through and adds {@code more}. */
        public static Project adding(Plan input, List<Assignment> more) {
            return new Project(
                    input, Lists.concat(keeping(input, input.outputs()).assignments(), more));
        }

        /** The order of the input that gives this one of the outputs, unless a key is computed here. */
        public Optional<List<SortKey>> orderBeneath(List<SortKey> order) {
            Map<Column, Expression> values = values();
            List<SortKey> keys = new ArrayList<>();
            for (SortKey key : order) {
                if (!(values.get(key.column()) instanceof Column source)) {
                    return Optional.empty();
                }
                keys.add(new SortKey(source, key.descending(), key.nullsFirst()));
            }
            return Optional.of(keys);
        }

        /** The value of each output. */
        public Map<Column, Expression> values() {
            return Lists.zip(outputs(), Lists.map(assignments, Assignment::value));
        }

        @Override
        public List<Column> outputs() {
            return assignments.stream().map(Assignment::column).toList();
        }
    }

    /**
     * Pairs the rows for which the condition is TRUE.
     *
     * @param mark the added column of a {@link JoinKind#MARK} join
     * @param outputs what follows from the rest, kept because a long chain of joins would work it out again and again
     */
    record Join(
            JoinKind kind,
            Plan left,
            Plan right,
            Expression condition,
            @Nullable Column mark,
            JoinHints hints,
            List<Column> outputs)
            implements Plan {
        public Join(
                JoinKind kind, Plan left, Plan right, Expression condition, @Nullable Column mark, JoinHints hints) {
            this(kind, left, right, condition, mark, hints, kind.outputs(left, right, mark));
        }

        public Join(JoinKind kind, Plan left, Plan right, Expression condition) {
            this(kind, left, right, condition, null, JoinHints.NONE);
        }

        public Join with(Plan newLeft, Plan newRight, Expression newCondition) {
            return new Join(kind, newLeft, newRight, newCondition, mark, hints);
        }
    }

    /**
     * A join whose right side reads the left's columns, as if it ran again for each left row. Its kind is not one that
     * keeps unmatched right rows.
     *
     * @param guard a condition on the left row; unless it is TRUE the right side does not run, and matches nothing
     */
    record DependentJoin(
            JoinKind kind,
            Plan left,
            Plan right,
            Expression condition,
            @Nullable Column mark,
            Expression guard,
            List<Column> outputs)
            implements Plan {
        public DependentJoin(
                JoinKind kind, Plan left, Plan right, Expression condition, @Nullable Column mark, Expression guard) {
            this(kind, left, right, condition, mark, guard, kind.outputs(left, right, mark));
        }

        public DependentJoin(JoinKind kind, Plan left, Plan right, Expression condition) {
            this(kind, left, right, condition, null, Expression.Literal.TRUE);
        }
    }

    /**
     * The array join: repeats each row for each element of its array, in order.
     *
     * @param offset the element's place, from 0
     * @param outer whether a row with a NULL or empty array is kept, with NULL for the element and its offset
     */
    record Unnest(
            Plan input,
            Column array,
            Column element,
            @Nullable Column offset,
            boolean outer) implements Unary {
        @Override
        public List<Column> outputs() {
            return Lists.concat(input.outputs(), offset == null ? List.of(element) : List.of(element, offset));
        }
    }

    /** One row for each group: its keys, which pass through, and then the calls. With no keys, exactly one row. */
    record Aggregate(Plan input, List<Column> keys, List<AggregateCall> calls, Step step) implements Unary {
        public Aggregate(Plan input, List<Column> keys, List<AggregateCall> calls) {
            this(input, keys, calls, Step.WHOLE);
        }

        public enum Step {
            /** From rows to results. */
            WHOLE,
            /** From rows to states. A group may come out several times. */
            PARTIAL,
            /** From states, each call's one argument, to results. */
            FINAL
        }

        @Override
        public List<Column> outputs() {
            return Lists.concat(keys, calls.stream().map(AggregateCall::output).toList());
        }
    }

    /**
     * Adds a column for each call, computed over the rows that agree on {@code partition}. In a physical plan its input
     * is in the order of {@link #sortKeys}.
     */
    record Window(Plan input, List<Column> partition, List<SortKey> order, List<WindowCall> calls) implements Unary {
        /** An order that keeps each partition together. */
        public List<SortKey> sortKeys() {
            return Lists.concat(Lists.map(partition, column -> new SortKey(column, false, true)), order);
        }

        @Override
        public List<Column> outputs() {
            return Lists.concat(input.outputs(), Lists.map(calls, WindowCall::output));
        }
    }

    record Sort(Plan input, List<SortKey> keys) implements Unary {}

    /**
     * Skips {@code offset} rows and keeps the next {@code count}.
     *
     * @param partition columns for each of whose groups the rows are counted apart
     */
    record Limit(Plan input, long offset, long count, List<Column> partition) implements Unary {
        public Limit(Plan input, long offset, long count) {
            this(input, offset, count, List.of());
        }
    }

    /**
     * UNION ALL.
     *
     * @param sources for each input, its column for each output
     */
    record Union(List<Plan> inputs, List<Column> outputs, List<List<Column>> sources) implements Plan {}

    /**
     * A recursive table: the rows of {@code base}, and then those of {@code step}, round after round until one gives
     * none. The step runs at least once.
     *
     * @param id what the {@link PreviousRound} within the step calls it
     * @param sources the base's column for each output, and then the step's
     * @param distinct whether a row that has been given already is dropped
     */
    record Recursion(int id, Plan base, Plan step, List<Column> outputs, List<List<Column>> sources, boolean distinct)
            implements Plan {}

    /** The rows that the last round of a {@link Recursion} added, with all its columns. */
    record PreviousRound(int id, List<Column> outputs) implements Plan {}

    /** Repeats each row once for each variant, which gives a value for each output. */
    record Expand(Plan input, List<Column> outputs, List<List<Expression>> variants) implements Unary {}

    /** Adds an INT64 that differs for every row. */
    record RowId(Plan input, Column id) implements Unary {
        @Override
        public List<Column> outputs() {
            return Lists.concat(input.outputs(), List.of(id));
        }
    }

    /** Physical: the first {@code count} rows in order. */
    record TopN(Plan input, List<SortKey> keys, int count) implements Unary {}

    /**
     * Physical: holds the right side in memory and streams the left past it. With no keys it is a nested-loop join.
     *
     * @param residual what a pair with equal keys must also satisfy
     */
    record HashJoin(
            JoinKind kind,
            Plan left,
            Plan right,
            List<JoinKey> keys,
            Expression residual,
            @Nullable Column mark,
            List<Column> outputs)
            implements Plan {}

    /**
     * Physical: looks the keys of each batch of left rows up in a table, and keeps the order of the left rows. Its kind is
     * not one that keeps unmatched right rows, or gives right rows alone.
     *
     * @param right of a {@link KeyedTable}. It need not have the keys among its outputs
     * @param keyOrdinals for each key, the place of its right column in the table
     */
    record LookupJoin(
            JoinKind kind,
            Plan input,
            Scan right,
            List<JoinKey> keys,
            List<Integer> keyOrdinals,
            Expression residual,
            @Nullable Column mark,
            List<Column> outputs)
            implements Unary {
        public LookupJoin with(Plan newInput, Scan newRight, List<Column> newOutputs) {
            return new LookupJoin(kind, newInput, newRight, keys, keyOrdinals, residual, mark, newOutputs);
        }
    }

    /**
     * Physical: steps through two sides that are both in the order of their keys, and holds only the right rows of one key.
     * It has the kinds of a {@link LookupJoin}, and likewise keeps the order of the left rows.
     *
     * @param descending for each key
     */
    record MergeJoin(
            JoinKind kind,
            Plan left,
            Plan right,
            List<JoinKey> keys,
            List<Boolean> descending,
            Expression residual,
            @Nullable Column mark,
            List<Column> outputs)
            implements Plan {
        public MergeJoin with(Plan newLeft, Plan newRight, List<Column> newOutputs) {
            return new MergeJoin(kind, newLeft, newRight, keys, descending, residual, mark, newOutputs);
        }
    }

    /** Physical: the rows of another fragment, which reach this one as {@code distribution} says. */
    record Exchange(int fragment, Distribution distribution, List<Column> outputs, List<Column> sources)
            implements Plan {}
}
