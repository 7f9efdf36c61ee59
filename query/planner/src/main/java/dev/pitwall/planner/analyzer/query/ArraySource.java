package dev.pitwall.planner.analyzer.query;

import static dev.pitwall.core.type.ScalarType.INT64;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ArrayType;
import dev.pitwall.core.type.Type;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.ColumnFactory;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.node.Assignment;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.SortKey;
import dev.pitwall.planner.analyzer.expression.ExpressionAnalyzer;
import dev.pitwall.planner.analyzer.expression.Hints;
import dev.pitwall.planner.analyzer.scope.Member;
import dev.pitwall.planner.analyzer.scope.Namespace;
import dev.pitwall.planner.analyzer.scope.Scope;
import dev.pitwall.planner.analyzer.typing.Operand;
import dev.pitwall.sql.tree.Expr;
import dev.pitwall.sql.tree.FromItem;
import dev.pitwall.sql.tree.Identifier;
import dev.pitwall.sql.tree.Name;
import java.util.List;
import java.util.Optional;

/**
 * An array in a FROM clause, whether written with UNNEST or as a path.
 *
 * @param offset made even if the query does not name it, since it is the rows' order
 */
record ArraySource(Assignment array, Column element, Column offset, Namespace names) {
    /** Analyzes the item, if it is an array. A path is one if its first name is in scope. */
    static Optional<ArraySource> of(QueryAnalyzer queries, FromItem item, Scope scope) {
        FromItem.Unnest unnest = switch (item) {
            case FromItem.Unnest explicit -> explicit;
            case FromItem.Named(Name path, var hints, var alias, var offset, var asOf, Span span)
            when path.parts().size() > 1 && scope.has(path.first()) -> {
                if (asOf != null) {
                    throw PastTables.hasNoPast(path, "an array");
                }
                yield new FromItem.Unnest(
                        new Expr.Path(path), hints, alias == null ? path.last() : alias, offset, span);
            }
            default -> null;
        };
        return unnest == null ? Optional.empty() : Optional.of(analyze(queries, unnest, scope));
    }

    private static ArraySource analyze(QueryAnalyzer queries, FromItem.Unnest syntax, Scope scope) {
        Hints.refuse(syntax.hints(), "an array");
        Operand operand = new ExpressionAnalyzer(queries, scope, "UNNEST").analyze(syntax.array());
        Expression array = operand.isUntyped()
                ? queries.analysis().coercion().coerce(operand, new ArrayType(operand.type()))
                : operand.expression();
        if (!(array.type() instanceof ArrayType(Type elementType))) {
            throw SqlException.invalid("Only an array can be unnested, not a value of type " + array.type())
                    .at(operand.span());
        }
        ColumnFactory columns = queries.columns();
        Column element = columns.create(
                syntax.alias() == null ? "element" : syntax.alias().text(), elementType);
        Namespace names = Namespace.ofValues(syntax.alias(), element);
        Identifier offsetAlias =
                syntax.offset() == null ? null : syntax.offset().alias();
        Column offset = columns.create(offsetAlias == null ? "offset" : offsetAlias.text(), INT64);
        if (syntax.offset() != null) {
            names = names.plus(Namespace.of(List.of(new Member(offset.name(), offset))));
        }
        return new ArraySource(new Assignment(columns.create("array", array.type()), array), element, offset, names);
    }

    /** The elements as a table of their own. */
    Source alone() {
        return new Source(over(Plan.Rows.ONE, false), names, order());
    }

    /** Each row of the input with each element of its array. */
    Plan over(Plan input, boolean outer) {
        return new Plan.Unnest(Plan.Project.adding(input, List.of(array)), array.column(), element, offset, outer);
    }

    List<SortKey> order() {
        return List.of(new SortKey(offset, false, true));
    }
}
