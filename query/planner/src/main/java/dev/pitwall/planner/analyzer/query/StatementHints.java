package dev.pitwall.planner.analyzer.query;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.plan.node.ExecutionMode;
import dev.pitwall.plan.node.JoinHints;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.planner.analyzer.expression.Hints;
import dev.pitwall.sql.tree.Hint;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/**
 * What the hints before a statement demand.
 *
 * @param fixedJoinOrder the default for each join's FORCE_JOIN_ORDER
 * @param exclusive whether every scan is to lock what it reads, as under FOR UPDATE
 * @param forPartitions whether there is a hint that only partitioned DML takes
 */
public record StatementHints(
        Optional<ExecutionMode> mode, boolean fixedJoinOrder, boolean exclusive, boolean forPartitions) {
    public static final StatementHints NONE = new StatementHints(Optional.empty(), false, false, false);

    private static final String EXECUTION_MODE = "EXECUTION_MODE";
    private static final String FORCE_JOIN_ORDER = "FORCE_JOIN_ORDER";
    private static final String JOIN_METHOD = "JOIN_METHOD";
    private static final String BUILD_SIDE = "HASH_JOIN_BUILD_SIDE";
    private static final String LOCK_SCANNED_RANGES = "LOCK_SCANNED_RANGES";
    private static final String PDML_MAX_PARALLELISM = "PDML_MAX_PARALLELISM";
    private static final int MOST_PARALLELISM = 1000;
    private static final List<String> OF_QUERY =
            List.of(EXECUTION_MODE, FORCE_JOIN_ORDER, JOIN_METHOD, LOCK_SCANNED_RANGES);

    public static StatementHints of(List<Hint> syntax) {
        return of(new Hints(syntax, "a statement", OF_QUERY));
    }

    /** Partitioned DML runs one transaction at a time, which keeps to any PDML_MAX_PARALLELISM. */
    public static StatementHints ofChange(List<Hint> syntax) {
        return of(new Hints(syntax, "a statement", Lists.concat(OF_QUERY, List.of(PDML_MAX_PARALLELISM))));
    }

    private static StatementHints of(Hints hints) {
        var _ = asksForHashJoin(hints);
        return new StatementHints(
                hints.choice(EXECUTION_MODE, "CENTRALIZED", "DISTRIBUTED").map(ExecutionMode::valueOf),
                fixedOrder(hints).orElse(false),
                hints.choice(LOCK_SCANNED_RANGES, "EXCLUSIVE", "SHARED").equals(Optional.of("EXCLUSIVE")),
                hints.number(PDML_MAX_PARALLELISM, MOST_PARALLELISM).isPresent());
    }

    /** What a join's own hints demand, with these as the defaults. */
    JoinHints forJoin(List<Hint> syntax, BooleanSupplier hasEquality) {
        Hints hints = new Hints(syntax, "a join", List.of(FORCE_JOIN_ORDER, JOIN_METHOD, BUILD_SIDE));
        if (asksForHashJoin(hints) && !hasEquality.getAsBoolean()) {
            throw SqlException.invalid("A hash join needs an equality between its two sides")
                    .at(syntax.getFirst().span())
                    .hint("Put one in its ON clause, or remove the hint.");
        }
        JoinHints.BuildSide side = hints.choice(BUILD_SIDE, "BUILD_LEFT", "BUILD_RIGHT")
                .map(word -> word.equals("BUILD_LEFT") ? JoinHints.BuildSide.LEFT : JoinHints.BuildSide.RIGHT)
                .orElse(JoinHints.BuildSide.CHEAPER);
        return new JoinHints(fixedOrder(hints).orElse(fixedJoinOrder), side);
    }

    /** A join whose right side reads its left has but one order, and no side to build. */
    static void checkCorrelatedJoin(List<Hint> syntax) {
        fixedOrder(new Hints(syntax, "a correlated join", List.of(FORCE_JOIN_ORDER)));
    }

    private static Optional<Boolean> fixedOrder(Hints hints) {
        return hints.choice(FORCE_JOIN_ORDER, "TRUE", "FALSE").map(Boolean::parseBoolean);
    }

    /** Every join with an equality is a hash join, so that is the one method that can be asked for. */
    private static boolean asksForHashJoin(Hints hints) {
        return hints.choice(JOIN_METHOD, "HASH_JOIN").isPresent();
    }
}
