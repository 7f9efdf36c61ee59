package dev.pitwall.engine.change;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.expression.Interpreter;
import dev.pitwall.plan.node.Assignment;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A row query with no subquery. It takes no planning, and for a few rows far less time than a pipeline. */
final class InterpretedProgram implements RowProgram {
    private final List<Column> leaf;
    private final int[] inputs;
    private final List<Step> steps = new ArrayList<>();
    private final List<Column> results;
    private final Placement placement;

    /** Values are kept by their columns' ids, which are all below this. */
    private int idLimit;

    private sealed interface Step {}

    private record Test(List<Expression> conjuncts) implements Step {}

    private record Compute(int id, Expression value) implements Step {}

    InterpretedProgram(Plan root, Placement placement) {
        List<Plan> chain = RowQueries.chain(root);
        this.leaf = chain.getFirst().outputs();
        this.inputs = RowProgram.inputsOf(root).stream().toArray();
        this.results = root.outputs();
        this.placement = placement;
        for (Plan node : chain) {
            node.outputs().forEach(column -> idLimit = Math.max(idLimit, column.id() + 1));
            if (node instanceof Plan.Filter filter) {
                steps.add(new Test(Expressions.conjuncts(filter.condition())));
            } else if (node instanceof Plan.Project project) {
                for (Assignment each : Lists.filter(project.assignments(), each -> !each.isIdentity())) {
                    steps.add(new Compute(each.column().id(), each.value()));
                }
            }
        }
    }

    @Override
    public List<@Nullable Object[]> apply(List<@Nullable Object[]> rows, Run run) {
        Interpreter interpreter = new Interpreter(run.environment());
        @Nullable Object[] values = new Object[idLimit];
        List<@Nullable Object[]> passed = new ArrayList<>(rows.size());
        for (@Nullable Object[] row : rows) {
            run.pace();
            for (int place : inputs) {
                values[leaf.get(place).id()] = row[place];
            }
            if (evaluate(interpreter, values)) {
                passed.add(placement.row(column -> values[results.get(column).id()]));
            }
        }
        return passed;
    }

    private boolean evaluate(Interpreter interpreter, @Nullable Object[] values) {
        Interpreter.Row row = column -> values[column.id()];
        for (Step step : steps) {
            if (step instanceof Compute compute) {
                values[compute.id()] = interpreter.evaluate(compute.value(), row);
            } else if (!passes(((Test) step).conjuncts(), interpreter, row)) {
                return false;
            }
        }
        return true;
    }

    /** Unlike AND, a filter also drops the error of one conjunct if another is NULL. */
    private static boolean passes(List<Expression> conjuncts, Interpreter interpreter, Interpreter.Row row) {
        SqlException failure = null;
        for (Expression conjunct : conjuncts) {
            try {
                if (!interpreter.isTrue(conjunct, row)) {
                    return false;
                }
            } catch (SqlException error) {
                if (!Interpreter.isCatchable(error)) {
                    throw error;
                }
                failure = failure == null ? error : failure;
            }
        }
        if (failure != null) {
            throw failure;
        }
        return true;
    }
}
