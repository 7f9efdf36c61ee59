package dev.pitwall.planner.analyzer.expression;

import static dev.pitwall.core.type.ScalarType.BOOL;
import static dev.pitwall.core.type.ScalarType.BYTES;
import static dev.pitwall.core.type.ScalarType.STRING;

import dev.pitwall.core.type.ArrayType;
import dev.pitwall.core.value.Relation;
import dev.pitwall.functions.FunctionLibrary;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.Not;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.planner.analyzer.typing.Coercion;
import dev.pitwall.planner.analyzer.typing.Operand;
import dev.pitwall.sql.tree.Expr;
import java.util.List;
import java.util.function.Function;

/** The symbols. A comparison is a node of its own; the others are functions of the library. */
final class Operators {
    private Operators() {}

    static Expression unary(ExpressionAnalyzer analyzer, Expr.Unary syntax) {
        Operand operand = analyzer.analyze(syntax.operand());
        String symbol = syntax.operator().symbol();
        return switch (syntax.operator()) {
            case NOT -> new Not(analyzer.coercion().require(operand, BOOL, "The operand of NOT"));
            case BITWISE_NOT -> Calls.library(analyzer, "$BIT_NOT", symbol, List.of(operand), syntax.span());
            case MINUS -> Calls.library(analyzer, "$NEGATE", symbol, List.of(operand), syntax.span());
            // A plus sign takes whatever a minus sign does, and leaves it as it is.
            case PLUS ->
                Calls.library(analyzer, "$NEGATE", symbol, List.of(operand), syntax.span())
                        .arguments()
                        .getFirst();
        };
    }

    static Expression binary(ExpressionAnalyzer analyzer, Expr.Binary syntax, Operand left, Operand right) {
        Function<String, Expression> call =
                name -> Calls.library(analyzer, name, syntax.operator().symbol(), List.of(left, right), syntax.span());
        Function<Relation, Expression> compare =
                relation -> Predicates.compare(analyzer.coercion(), relation, left, right, syntax.span());
        return switch (syntax.operator()) {
            case ADD -> call.apply("$ADD");
            case SUBTRACT -> call.apply("$SUBTRACT");
            case MULTIPLY -> call.apply("$MULTIPLY");
            case DIVIDE -> call.apply("$DIVIDE");
            case CONCAT ->
                Calls.library(
                        analyzer,
                        "$CONCAT",
                        syntax.operator().symbol(),
                        concatenated(List.of(left, right)),
                        syntax.span());
            case SHIFT_LEFT -> call.apply("$SHIFT_LEFT");
            case SHIFT_RIGHT -> call.apply("$SHIFT_RIGHT");
            case BITWISE_AND -> call.apply("$BIT_AND");
            case BITWISE_XOR -> call.apply("$BIT_XOR");
            case BITWISE_OR -> call.apply("$BIT_OR");
            case EQUAL -> compare.apply(Relation.EQUAL);
            case NOT_EQUAL -> compare.apply(Relation.NOT_EQUAL);
            case LESS -> compare.apply(Relation.LESS);
            case LESS_OR_EQUAL -> compare.apply(Relation.LESS_OR_EQUAL);
            case GREATER -> compare.apply(Relation.GREATER);
            case GREATER_OR_EQUAL -> compare.apply(Relation.GREATER_OR_EQUAL);
        };
    }

    /** The operands of || or CONCAT. Unless BYTES or arrays are joined, a number, BOOL, date or time stands for its text. */
    static List<Operand> concatenated(List<Operand> operands) {
        if (operands.stream().anyMatch(each -> each.type() == BYTES || each.type() instanceof ArrayType)) {
            return operands;
        }
        return Lists.map(
                operands,
                each -> each.isUntyped()
                                || FunctionLibrary.cast(each.type(), STRING).isEmpty()
                        ? each
                        : new Operand.Computed(Coercion.cast(each.expression(), STRING), each.span()));
    }

    static Expression like(ExpressionAnalyzer analyzer, Expr.Like syntax) {
        List<Operand> operands = analyzer.analyzeAll(List.of(syntax.operand(), syntax.pattern()));
        return Calls.library(analyzer, "$LIKE", "LIKE", operands, syntax.span());
    }
}
