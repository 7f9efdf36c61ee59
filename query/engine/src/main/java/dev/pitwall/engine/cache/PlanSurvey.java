package dev.pitwall.engine.cache;

import dev.pitwall.core.vector.VariableBytes;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.ExecutionMode;
import dev.pitwall.plan.node.Fragment;
import dev.pitwall.plan.node.PhysicalPlan;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plans;
import dev.pitwall.tables.read.StoredTable;
import java.util.List;

/** What decides whether a statement's physical plans are kept, and at what cost. */
final class PlanSurvey {
    private static final int NODE_BYTES = 128;

    /** Any thread's stack has room to run a plan of this many levels of operators and expressions. */
    private static final int SHALLOW_DEPTH = 24;

    private long bytes;
    private int depth;
    private boolean large;
    private boolean onlyStoredTables = true;

    PlanSurvey(List<PhysicalPlan> plans) {
        for (PhysicalPlan plan : plans) {
            large |= plan.mode() == ExecutionMode.DISTRIBUTED;
            for (Fragment fragment : plan.fragments()) {
                depth += visit(fragment.root());
            }
        }
    }

    long bytes() {
        return bytes;
    }

    boolean isShallow() {
        return depth <= SHALLOW_DEPTH;
    }

    boolean isLarge() {
        return large;
    }

    boolean readsOnlyStoredTables() {
        return onlyStoredTables;
    }

    /** Both visits give the depth of what they visit. */
    private int visit(Plan node) {
        bytes += NODE_BYTES * (1L + node.outputs().size());
        if (node instanceof Plan.Scan scan) {
            onlyStoredTables &= StoredTable.isStored(scan.table());
        } else if (node instanceof Plan.Rows rows) {
            rows.rows().forEach(row -> row.forEach(this::visit));
        }
        int deepest = 0;
        for (Plan input : Plans.inputs(node)) {
            deepest = Math.max(deepest, visit(input));
        }
        for (Expression expression : Plans.expressions(node)) {
            deepest = Math.max(deepest, visit(expression));
        }
        return deepest + 1;
    }

    private int visit(Expression expression) {
        bytes += NODE_BYTES;
        // A few characters can fold to a value of any size.
        if (expression instanceof Expression.Literal literal && VariableBytes.occurIn(literal.type())) {
            bytes += Vector.constant(literal.type(), literal.value(), 1).base().retainedBytes();
        }
        int deepest = 0;
        for (Expression child : Expressions.children(expression)) {
            deepest = Math.max(deepest, visit(child));
        }
        return deepest + 1;
    }
}
