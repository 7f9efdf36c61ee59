package dev.pitwall.planner.analyzer.query;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.StructType;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.GetField;
import dev.pitwall.plan.expression.Expression.Literal;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.planner.analyzer.expression.Calls;
import dev.pitwall.planner.analyzer.expression.ExpressionAnalyzer;
import dev.pitwall.planner.analyzer.scope.Member;
import dev.pitwall.planner.analyzer.typing.Coercion;
import dev.pitwall.sql.tree.Dml;
import dev.pitwall.sql.tree.Expr;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The SET of an UPDATE. To set a field is to set its column to a struct that differs in that field. */
final class SetClause {
    private final Coercion coercion;

    /** By target: a column, or a field of another target. */
    private final Map<Expression, Expression> values = new HashMap<>();

    /** The structs that hold a target, at any depth. */
    private final Set<Expression> holders = new HashSet<>();

    SetClause(Coercion coercion) {
        this.coercion = coercion;
    }

    void add(Dml.SetItem item, ExpressionAnalyzer targets, ExpressionAnalyzer sources) {
        Span span = item.target().span();
        Expression target = targets.analyze(item.target()).expression();
        boolean overlaps = changes(target);
        Expression root = target;
        while (root instanceof GetField field) {
            root = field.struct();
            holders.add(root);
            overlaps |= values.containsKey(root);
        }
        if (!(root instanceof Column)) {
            throw root instanceof Expression.Call
                    ? SqlException.unsupported("Setting an array's element or a part of a JSON value")
                            .at(span)
                    : SqlException.invalid("SET takes a column, or a field of one")
                            .at(span);
        }
        if (overlaps) {
            throw SqlException.invalid("This item of SET overlaps an earlier one")
                    .at(span);
        }
        Expr value = item.value().expression();
        values.put(
                target,
                value == null
                        ? Literal.nullOf(target.type())
                        : coercion.require(sources.analyze(value), target.type(), "The new value"));
    }

    boolean changes(Expression target) {
        return values.containsKey(target) || holders.contains(target);
    }

    Expression newValue(Expression target) {
        if (!holders.contains(target)) {
            return values.getOrDefault(target, target);
        }
        StructType type = (StructType) target.type();
        Expression failure = Calls.exact(
                "ERROR", type, new Literal(ScalarType.STRING, Utf8.of("Cannot set a field of a NULL " + type)));
        List<Expression> fields = Lists.map(Member.fieldsOf(target), field -> newValue(field.value()));
        return Expression.Case.of(new Expression.IsNull(target), failure, new Expression.MakeStruct(fields, type));
    }
}
