package dev.pitwall.planner.analyzer.query;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.StructType;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.GetField;
import dev.pitwall.plan.expression.Expression.Literal;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.planner.analyzer.expression.Calls;
import dev.pitwall.planner.analyzer.expression.ExpressionAnalyzer;
import dev.pitwall.planner.analyzer.scope.Member;
import dev.pitwall.planner.analyzer.scope.Scope;
import dev.pitwall.planner.analyzer.typing.Operand;
import dev.pitwall.sql.tree.Dml;
import dev.pitwall.sql.tree.Expr;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The SET of an UPDATE. To set a field is to set its column to a struct that differs in that field. */
final class SetClause {
    /** By target: a column, or a field of another target. */
    private final Map<Expression, Expression> values = new HashMap<>();

    /** The structs that hold a target, at any depth. */
    private final Set<Expression> holders = new HashSet<>();

    private final Set<Expression> defaulted = new HashSet<>();
    private final Map<Expression, Span> spansByColumn = new HashMap<>();

    /**
     * @param settable what can be set
     * @param readable what the new values can read
     * @param isOfTable false if it sets the elements of an array
     */
    SetClause(QueryAnalyzer queries, List<Dml.SetItem> items, Scope settable, Scope readable, boolean isOfTable) {
        ExpressionAnalyzer targets = new ExpressionAnalyzer(queries, settable, "SET");
        ExpressionAnalyzer sources = new ExpressionAnalyzer(queries, readable, "SET");
        Map<Expression, List<Dml.Nested>> arrays = new LinkedHashMap<>();
        for (Dml.SetItem item : items) {
            switch (item) {
                case Dml.Assign(Expr path, Dml.Value value) -> {
                    Expression target = targets.analyze(path).expression();
                    claim(target, path.span());
                    if (value.expression() == null) {
                        defaulted.add(target);
                    } else {
                        Operand operand = isOfTable && target instanceof Column && target.type() == ScalarType.TIMESTAMP
                                ? ChangeTarget.valueOf(value.expression(), sources)
                                : sources.analyze(value.expression());
                        values.put(
                                target, queries.analysis().coercion().require(operand, target.type(), "The new value"));
                    }
                }
                case Dml.Nested nested -> {
                    Expression target =
                            targets.analyze(new Expr.Path(nested.array())).expression();
                    if (!arrays.containsKey(target)) {
                        claim(target, nested.array().span());
                    }
                    arrays.computeIfAbsent(target, _ -> new ArrayList<>()).add(nested);
                }
            }
        }
        arrays.forEach((array, changes) -> values.put(array, ArrayChanges.apply(queries, array, changes, readable)));
    }

    boolean changes(Expression target) {
        return values.containsKey(target) || holders.contains(target);
    }

    boolean isDefault(Column column) {
        return defaulted.contains(column);
    }

    /** Where a column that it changes is named. */
    Span spanOf(Column column) {
        return requireNonNull(spansByColumn.get(column));
    }

    /** NULL stands for DEFAULT. */
    Expression newValue(Expression target) {
        if (!holders.contains(target)) {
            return values.getOrDefault(target, target);
        }
        StructType type = (StructType) target.type();
        List<Expression> fields = Lists.map(Member.fieldsOf(target), field -> newValue(field.value()));
        return Expression.Case.of(
                new Expression.IsNull(target),
                Calls.error(type, "Cannot set a field of a NULL " + type),
                new Expression.MakeStruct(fields, type));
    }

    private void claim(Expression target, Span span) {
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
        values.put(target, Literal.nullOf(target.type()));
        spansByColumn.putIfAbsent(root, span);
    }
}
