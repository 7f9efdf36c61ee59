package dev.pitwall.planner.analyzer.query;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.plan.node.ExecutionMode;
import dev.pitwall.plan.node.JoinHints;
import dev.pitwall.plan.node.JoinKind;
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
 * @param joinMethod the default for each join's JOIN_METHOD, wherever it can serve
 * @param baseTables whether no index is used, unless a table's own hint names one
 * @param exclusive whether every scan is to lock what it reads, as under FOR UPDATE
 * @param forPartitions whether there is a hint that only partitioned DML takes
 */
public record StatementHints(
        Optional<ExecutionMode> mode,
        boolean fixedJoinOrder,
        Optional<String> joinMethod,
        boolean baseTables,
        boolean exclusive,
        boolean forPartitions) {
    public static final StatementHints NONE =
            new StatementHints(Optional.empty(), false, Optional.empty(), false, false, false);

    private static final String EXECUTION_MODE = "EXECUTION_MODE";
    private static final String FORCE_JOIN_ORDER = "FORCE_JOIN_ORDER";
    private static final String JOIN_METHOD = "JOIN_METHOD";
    private static final String BUILD_SIDE = "HASH_JOIN_BUILD_SIDE";
    private static final String BATCH_MODE = "BATCH_MODE";
    private static final String HASH_JOIN = "HASH_JOIN";
    private static final String APPLY_JOIN = "APPLY_JOIN";
    private static final String MERGE_JOIN = "MERGE_JOIN";
    private static final String BROADCAST_JOIN = "PUSH_BROADCAST_HASH_JOIN";
    private static final String LOCK_SCANNED_RANGES = "LOCK_SCANNED_RANGES";
    private static final String PDML_MAX_PARALLELISM = "PDML_MAX_PARALLELISM";
    private static final int MOST_PARALLELISM = 1000;
    private static final List<String> OF_QUERY =
            List.of(EXECUTION_MODE, FORCE_JOIN_ORDER, JOIN_METHOD, TableHints.FORCE_INDEX, LOCK_SCANNED_RANGES);

    public static StatementHints of(List<Hint> syntax) {
        return of(MetHints.STATEMENT.beside(OF_QUERY, syntax));
    }

    /** Partitioned DML runs one transaction at a time, which keeps to any PDML_MAX_PARALLELISM. */
    public static StatementHints ofChange(List<Hint> syntax) {
        return of(MetHints.STATEMENT.beside(Lists.concat(OF_QUERY, List.of(PDML_MAX_PARALLELISM)), syntax));
    }

    private static StatementHints of(Hints hints) {
        return new StatementHints(
                hints.choice(EXECUTION_MODE, "CENTRALIZED", "DISTRIBUTED").map(ExecutionMode::valueOf),
                fixedOrder(hints).orElse(false),
                method(hints),
                hints.choice(TableHints.FORCE_INDEX, TableHints.BASE_TABLE).isPresent(),
                hints.choice(LOCK_SCANNED_RANGES, "EXCLUSIVE", "SHARED").equals(Optional.of("EXCLUSIVE")),
                hints.number(PDML_MAX_PARALLELISM, MOST_PARALLELISM).isPresent());
    }

    /** What a join's own hints demand, with these as the defaults. */
    JoinHints forJoin(List<Hint> syntax, JoinKind kind, BooleanSupplier hasEquality) {
        Hints hints = MetHints.JOIN.beside(List.of(FORCE_JOIN_ORDER, JOIN_METHOD, BUILD_SIDE, BATCH_MODE), syntax);
        Optional<String> builds = hints.choice(BUILD_SIDE, "BUILD_LEFT", "BUILD_RIGHT");
        boolean batched = hints.choice(BATCH_MODE, "TRUE").isPresent();
        Optional<String> own = method(hints);
        String method =
                own.or(() -> builds.map(_ -> HASH_JOIN)).or(() -> joinMethod).orElse("");
        if ((builds.isPresent() && !method.equals(HASH_JOIN)) || (batched && !method.equals(APPLY_JOIN))) {
            throw SqlException.invalid(
                            batched && !method.equals(APPLY_JOIN)
                                    ? "BATCH_MODE needs JOIN_METHOD = APPLY_JOIN"
                                    : "HASH_JOIN_BUILD_SIDE needs JOIN_METHOD = HASH_JOIN")
                    .at(syntax.getFirst().span());
        }
        if (own.isPresent() && !method.equals(APPLY_JOIN) && !hasEquality.getAsBoolean()) {
            throw SqlException.invalid("A " + (method.equals(MERGE_JOIN) ? "merge" : "hash")
                            + " join needs an equality between its two sides")
                    .at(syntax.getFirst().span())
                    .hint("Put one in its ON clause, or remove the hint.");
        }
        if (own.isPresent() && method.equals(MERGE_JOIN) && kind == JoinKind.FULL) {
            throw new SqlException(ErrorCode.UNIMPLEMENTED, "A FULL JOIN cannot be a merge join")
                    .at(syntax.getFirst().span());
        }
        boolean fixed = fixedOrder(hints).orElse(fixedJoinOrder);
        JoinHints.BuildSide side = builds.map(
                        word -> word.equals("BUILD_LEFT") ? JoinHints.BuildSide.LEFT : JoinHints.BuildSide.RIGHT)
                .orElse(JoinHints.BuildSide.CHEAPER);
        return switch (method) {
            case HASH_JOIN -> new JoinHints(fixed, side, JoinHints.Method.HASH);
            case BROADCAST_JOIN -> new JoinHints(fixed, JoinHints.BuildSide.LEFT, JoinHints.Method.HASH);
            case APPLY_JOIN -> new JoinHints(true, side, JoinHints.Method.APPLY);
            case MERGE_JOIN -> new JoinHints(fixed, side, JoinHints.Method.MERGE);
            default -> new JoinHints(fixed, side, JoinHints.Method.CHEAPEST);
        };
    }

    /** A join whose right side reads its left has but one order, and no side to build. */
    static void checkCorrelatedJoin(List<Hint> syntax) {
        fixedOrder(new Hints(syntax, "a correlated join", List.of(FORCE_JOIN_ORDER)));
    }

    private static Optional<Boolean> fixedOrder(Hints hints) {
        return hints.choice(FORCE_JOIN_ORDER, "TRUE", "FALSE").map(Boolean::parseBoolean);
    }

    private static Optional<String> method(Hints hints) {
        return hints.choice(JOIN_METHOD, HASH_JOIN, APPLY_JOIN, MERGE_JOIN, BROADCAST_JOIN);
    }
}
