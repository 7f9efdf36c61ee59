package dev.pitwall.engine.strict;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.sql.tree.Expr;
import dev.pitwall.sql.tree.FromItem;
import dev.pitwall.sql.tree.Joining;
import dev.pitwall.sql.tree.Node;
import dev.pitwall.sql.tree.Pipe;
import dev.pitwall.sql.tree.Select;
import dev.pitwall.sql.tree.SetOperation;
import dev.pitwall.sql.tree.TypeName;
import java.util.EnumMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Cloud Spanner's limits on one statement, counted in its text. */
final class SpannerLimits {
    private enum Limit {
        CALLS(1000, "calls of functions and operators"),
        JOINS(20, "joins"),
        UNIONS(200, "unions"),
        PARAMETERS(950, "parameters"),
        GROUPING_KEYS(1000, "columns in one GROUP BY"),
        IN_VALUES(10_000, "values in one IN list"),
        STRUCT_FIELDS(1000, "fields in one STRUCT"),
        NESTED_CALLS(75, "nested calls of functions and operators"),
        NESTED_GROUPINGS(35, "nested GROUP BY clauses"),
        NESTED_SUBQUERY_EXPRESSIONS(25, "nested subquery expressions"),
        NESTED_SUBSELECTS(60, "nested subqueries in FROM");

        private final int most;
        private final String counted;

        Limit(int most, String counted) {
            this.most = most;
            this.counted = counted;
        }

        void check(int count, Node node) {
            if (count > most) {
                throw SqlException.notInSpanner("A statement with more than " + most + " " + counted)
                        .at(node.span());
            }
        }
    }

    private final Map<Limit, Integer> counts = new EnumMap<>(Limit.class);
    private final Set<String> parameters = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

    /** Counts a node, and then has its parts visited. */
    void within(Node node, Runnable visitParts) {
        count(node);
        switch (node) {
            case Expr.ScalarSubquery _, Expr.ArraySubquery _, Expr.Exists _, Expr.InSubquery _ ->
                nest(Limit.NESTED_SUBQUERY_EXPRESSIONS, node, visitParts);
            case FromItem.Subquery _ -> nest(Limit.NESTED_SUBSELECTS, node, visitParts);
            case Select select when select.groupBy() != null -> nest(Limit.NESTED_GROUPINGS, node, visitParts);
            case Expr expression
            when isCall(expression) -> {
                add(Limit.CALLS, 1, node);
                nest(Limit.NESTED_CALLS, node, visitParts);
            }
            default -> visitParts.run();
        }
    }

    private void count(Node node) {
        switch (node) {
            case Joining join when !(join.right() instanceof FromItem.Unnest) -> add(Limit.JOINS, 1, node);
            case SetOperation union
            when union.operator() == SetOperation.Operator.UNION ->
                add(Limit.UNIONS, Math.max(1, union.inputs().size() - 1), node);
            case Expr.NamedParameter named when parameters.add(named.name().text()) -> add(Limit.PARAMETERS, 1, node);
            case Expr.PositionalParameter _ -> add(Limit.PARAMETERS, 1, node);
            case Select.GroupBy groupBy ->
                Limit.GROUPING_KEYS.check(groupBy.keys().size(), node);
            case Pipe.Aggregate aggregate ->
                Limit.GROUPING_KEYS.check(aggregate.keys().size(), node);
            case Expr.InList list -> Limit.IN_VALUES.check(list.values().size(), node);
            case Expr.StructConstructor struct ->
                Limit.STRUCT_FIELDS.check(struct.fields().size(), node);
            case Expr.Tuple tuple -> Limit.STRUCT_FIELDS.check(tuple.elements().size(), node);
            case TypeName.StructOf struct ->
                Limit.STRUCT_FIELDS.check(struct.members().size(), node);
            default -> {}
        }
    }

    private void nest(Limit limit, Node node, Runnable visitParts) {
        add(limit, 1, node);
        visitParts.run();
        add(limit, -1, node);
    }

    private void add(Limit limit, int more, Node node) {
        limit.check(counts.merge(limit, more, Integer::sum), node);
    }

    /** Spanner runs an operator as a function. */
    private static boolean isCall(Expr expression) {
        return switch (expression) {
            case Expr.Call _,
                    Expr.Unary _,
                    Expr.Binary _,
                    Expr.And _,
                    Expr.Or _,
                    Expr.Like _,
                    Expr.Between _,
                    Expr.Is _,
                    Expr.InList _,
                    Expr.InUnnest _,
                    Expr.Case _,
                    Expr.Extract _,
                    Expr.Subscript _ -> true;
            default -> false;
        };
    }
}
