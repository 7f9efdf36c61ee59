package dev.pitwall.planner.optimizer.cost;

import dev.pitwall.functions.Environment;
import dev.pitwall.plan.expression.Constants;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.Compare;
import java.util.List;

/**
 * The values of a column that some inequalities leave.
 *
 * @param column its least and greatest values are known, and differ
 * @param bounds each compares the column with a constant
 */
record ColumnRange(ColumnEstimate column, List<Compare> bounds) {
    /** One plan serves all ranges of fewer rows than this. */
    private static final double FEW_ROWS = 1000;

    /** Above that, one plan serves ranges whose sizes differ by up to this factor. */
    private static final double SIZE_STEP = 16;

    /** The share of the rows. Where parameters decide it, the plan serves only those that leave about as many. */
    double share(Constants constants) {
        if (bounds.stream().anyMatch(bound -> bound.right() instanceof Expression.Late)) {
            constants.assume(this, this::sizeClass);
        }
        return share(constants.environment());
    }

    private long sizeClass(Environment environment) {
        double rows = share(environment) * column.tableRows();
        return rows < FEW_ROWS ? 0 : 1 + (long) (Math.log(rows / FEW_ROWS) / Math.log(SIZE_STEP));
    }

    private double share(Environment environment) {
        double low = column.min();
        double high = column.max();
        for (Compare bound : bounds) {
            double value = ColumnEstimate.toNumber(((Expression.Constant) bound.right()).valueIn(environment));
            if (bound.relation().holds(-1)) {
                high = Math.min(high, value);
            } else {
                low = Math.max(low, value);
            }
        }
        double share = (high - low) / (column.max() - column.min()) + 1 / column.distinct();
        // A bound that is NULL or NaN leaves no row.
        return Math.clamp(Double.isNaN(share) ? 0 : share, 0.1 / column.tableRows(), 1);
    }
}
