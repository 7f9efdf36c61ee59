package dev.pitwall.planner.analyzer.expression;

import static dev.pitwall.core.type.ScalarType.BOOL;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.value.Relation;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.And;
import dev.pitwall.plan.expression.Expression.Call;
import dev.pitwall.plan.expression.Expression.Compare;
import dev.pitwall.plan.expression.Expression.InList;
import dev.pitwall.plan.expression.Expression.IsNull;
import dev.pitwall.plan.expression.Expression.MakeArray;
import dev.pitwall.plan.expression.Expression.Not;
import dev.pitwall.plan.expression.Expression.NotDistinct;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.planner.analyzer.typing.Capability;
import dev.pitwall.planner.analyzer.typing.Coercion;
import dev.pitwall.planner.analyzer.typing.Operand;
import dev.pitwall.sql.tree.Expr;
import java.util.List;
import java.util.function.UnaryOperator;

/** Comparisons, BETWEEN, IS and IN. Each is given without its NOT. */
public final class Predicates {
    private Predicates() {}

    public static Expression compare(Coercion coercion, Relation relation, Operand left, Operand right, Span span) {
        boolean ordered = relation != Relation.EQUAL && relation != Relation.NOT_EQUAL;
        List<Expression> sides = comparable(
                coercion,
                List.of(left, right),
                ordered ? Capability.ORDERING : Capability.EQUALITY,
                relation.symbol(),
                span);
        return new Compare(relation, sides.get(0), sides.get(1));
    }

    /** The operands in their supertype, which must be one that {@code operator} can compare. */
    static List<Expression> comparable(
            Coercion coercion, List<Operand> operands, Capability capability, String operator, Span span) {
        List<Expression> unified = coercion.unify(operands, "The operands of " + operator);
        capability.require(unified.getFirst().type(), operator, span);
        return unified;
    }

    static Expression between(ExpressionAnalyzer analyzer, Expr.Between syntax) {
        List<Operand> operands = analyzer.analyzeAll(List.of(syntax.operand(), syntax.low(), syntax.high()));
        List<Expression> all = comparable(analyzer.coercion(), operands, Capability.ORDERING, "BETWEEN", syntax.span());
        UnaryOperator<Expression> bounded = value -> new And(List.of(
                new Compare(Relation.GREATER_OR_EQUAL, value, all.get(1)),
                new Compare(Relation.LESS_OR_EQUAL, value, all.get(2))));
        // A column that is only widened stays in plain sight, so that the optimizer can push each bound down.
        return Analysis.isTrivial(operands.getFirst().expression())
                ? bounded.apply(all.getFirst())
                : analyzer.analysis().reusing(all.getFirst(), bounded);
    }

    static Expression is(ExpressionAnalyzer analyzer, Expr.Is syntax) {
        Operand operand = analyzer.analyze(syntax.operand());
        Expression value = syntax.test() == Expr.Truth.NULL
                ? operand.expression()
                : analyzer.coercion().require(operand, BOOL, "The operand of IS " + syntax.test());
        return switch (syntax.test()) {
            case NULL, UNKNOWN -> new IsNull(value);
            case TRUE -> Expressions.isTrue(value);
            case FALSE -> Expressions.isTrue(new Not(value));
        };
    }

    static Expression notDistinct(ExpressionAnalyzer analyzer, Expr.IsDistinctFrom syntax) {
        List<Operand> operands = analyzer.analyzeAll(List.of(syntax.left(), syntax.right()));
        List<Expression> sides =
                comparable(analyzer.coercion(), operands, Capability.GROUPING, "IS DISTINCT FROM", syntax.span());
        return new NotDistinct(sides.get(0), sides.get(1));
    }

    static Expression inList(ExpressionAnalyzer analyzer, Expr.InList syntax) {
        List<Operand> operands = analyzer.analyzeAll(Lists.concat(List.of(syntax.operand()), syntax.values()));
        List<Expression> all = comparable(analyzer.coercion(), operands, Capability.EQUALITY, "IN", syntax.span());
        return new InList(all.getFirst(), List.copyOf(all.subList(1, all.size())));
    }

    /** An array that is known now becomes a list, which can be hashed and pushed down to a table. */
    static Expression inUnnest(ExpressionAnalyzer analyzer, Expr.InUnnest syntax) {
        List<Operand> operands = analyzer.analyzeAll(List.of(syntax.operand(), syntax.array()));
        Call call = Calls.library(analyzer, "$IN_ARRAY", "IN UNNEST", operands, syntax.span());
        return call.arguments().getLast() instanceof MakeArray array
                        && operands.getLast().isConstant()
                        && !array.elements().isEmpty()
                ? new InList(call.arguments().getFirst(), array.elements())
                : Expressions.asInList(call);
    }
}
