package dev.pitwall.kernel.codegen;

import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.Relation;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.Compare;
import dev.pitwall.plan.expression.Expression.InList;
import dev.pitwall.plan.expression.Expression.Let;
import dev.pitwall.plan.expression.Expression.Literal;
import dev.pitwall.plan.expression.Expression.Or;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.Lists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** An expression with its columns and literals taken out as numbered inputs, so that like expressions are equal. */
final class Template {
    /** Up to here, comparing with each candidate beats a hash set. */
    private static final int MAX_COMPARED_CANDIDATES = 4;

    private static final int FIRST_VARIABLE_ID = 1 << 20;

    private final List<Expression> inputs = new ArrayList<>();
    private final Map<Column, Column> renamed = new HashMap<>();
    private int nextVariableId = FIRST_VARIABLE_ID;
    private final Expression expression;

    Template(Expression original) {
        expression = abstracted(original);
    }

    Expression expression() {
        return expression;
    }

    /** Each is a column or a literal. */
    List<Expression> inputs() {
        return inputs;
    }

    /** Whether the list becomes one look-up in a set, however long it is. */
    static boolean isSetLookup(InList in) {
        return in.candidates().size() > MAX_COMPARED_CANDIDATES
                && in.value().type() instanceof ScalarType
                && in.candidates().stream().allMatch(Literal.class::isInstance);
    }

    private Expression abstracted(Expression part) {
        return switch (part) {
            case Column column -> renamed.computeIfAbsent(column, this::input);
            case Literal literal when literal.value() == null || literal.value() instanceof Boolean -> literal;
            case Literal literal -> input(literal);
            case InList in when isSetLookup(in) -> abstracted(ValueSet.lookup(in));
            case InList in -> {
                Column value = variable(in.value().type());
                List<Expression> tests =
                        Lists.map(in.candidates(), each -> new Compare(Relation.EQUAL, value, abstracted(each)));
                yield new Let(value, abstracted(in.value()), new Or(tests));
            }
            case Let let -> {
                Expression value = abstracted(let.value());
                Column variable = variable(value.type());
                renamed.put(let.variable(), variable);
                yield new Let(variable, value, abstracted(let.body()));
            }
            default -> Composites.asCall(Expressions.mapChildren(part, this::abstracted));
        };
    }

    private Column input(Expression source) {
        inputs.add(source);
        return new Column(inputs.size() - 1, "", source.type());
    }

    private Column variable(Type type) {
        return new Column(nextVariableId++, "", type);
    }
}
