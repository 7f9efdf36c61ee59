package dev.pitwall.planner.optimizer.physical;

import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.ColumnFactory;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.node.Assignment;
import dev.pitwall.plan.node.JoinKey;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plan.Project;
import dev.pitwall.planner.optimizer.query.Equality;
import java.util.ArrayList;
import java.util.List;

/** The keys of a join as columns. One that is more than a column is computed on its side. */
public final class JoinKeys {
    private final ColumnFactory columns;
    private final List<JoinKey> keys = new ArrayList<>();
    private final List<Assignment> onLeft = new ArrayList<>();
    private final List<Assignment> onRight = new ArrayList<>();

    public JoinKeys(List<Equality> equalities, ColumnFactory columns) {
        this.columns = columns;
        for (Equality equality : equalities) {
            Column left = column(equality.left(), onLeft);
            keys.add(new JoinKey(left, column(equality.right(), onRight), equality.nullsMatch(), JoinKey.NO_FILTER));
        }
    }

    public List<JoinKey> keys() {
        return keys;
    }

    /** The left side with its keys. */
    public Plan left(Plan side) {
        return onLeft.isEmpty() ? side : Project.adding(side, onLeft);
    }

    public Plan right(Plan side) {
        return onRight.isEmpty() ? side : Project.adding(side, onRight);
    }

    private Column column(Expression operand, List<Assignment> computed) {
        if (operand instanceof Column column) {
            return column;
        }
        computed.add(new Assignment(columns.create("key", operand.type()), operand));
        return computed.getLast().column();
    }
}
