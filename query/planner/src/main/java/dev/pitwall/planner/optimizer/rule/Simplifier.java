package dev.pitwall.planner.optimizer.rule;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.StructType;
import dev.pitwall.core.value.Relation;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Constants;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.And;
import dev.pitwall.plan.expression.Expression.Case;
import dev.pitwall.plan.expression.Expression.Coalesce;
import dev.pitwall.plan.expression.Expression.Compare;
import dev.pitwall.plan.expression.Expression.Constant;
import dev.pitwall.plan.expression.Expression.GetField;
import dev.pitwall.plan.expression.Expression.IfError;
import dev.pitwall.plan.expression.Expression.InList;
import dev.pitwall.plan.expression.Expression.Let;
import dev.pitwall.plan.expression.Expression.Literal;
import dev.pitwall.plan.expression.Expression.MakeStruct;
import dev.pitwall.plan.expression.Expression.Not;
import dev.pitwall.plan.expression.Expression.Or;
import dev.pitwall.plan.expression.Expression.When;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.planner.optimizer.query.Conditions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Folds constants, and brings conditions into the few forms that the other passes look for. */
final class Simplifier {
    private final Constants constants;

    Simplifier(Constants constants) {
        this.constants = constants;
    }

    Expression simplify(Expression original) {
        if (original instanceof Column || original instanceof Constant) {
            return original;
        }
        // Taken whole, its parts that fail are never due, as in SAFE_CAST(@text AS INT64), and so spoil no kept plan.
        if ((original instanceof IfError || original instanceof Case)
                && !Expressions.contains(
                        original, part -> part instanceof Column || part instanceof Expression.Subquery)
                && !Expressions.isVolatile(original)
                && folded(original) instanceof Constant whole) {
            return whole;
        }
        Expression expression = Expressions.mapChildren(original, this::simplify);
        if (Expressions.children(expression).stream().allMatch(Constant.class::isInstance)
                && !Expressions.isVolatile(expression)) {
            return folded(expression);
        }
        return switch (expression) {
            case And _, Or _ -> Connectives.simplify(Expressions.mapChildren(expression, this::settled));
            case Not not -> negated(not.operand());
            case Compare compare -> compare(compare);
            case InList(var value, var candidates)
            when candidates.size() == 1 -> compare(new Compare(Relation.EQUAL, value, candidates.getFirst()));
            case Case choice -> choose(choice);
            case Coalesce coalesce -> coalesce(coalesce);
            case IfError guarded when !Expressions.isFallible(guarded.attempt()) -> guarded.attempt();
            case Let let
            when let.value() instanceof Constant || let.value() instanceof Column ->
                simplify(Expressions.substitute(let.body(), Map.of(let.variable(), let.value())));
            case GetField(MakeStruct struct, int index)
            when !Expressions.isFallible(struct) -> struct.fields().get(index);
            default -> expression;
        };
    }

    /** A constant that fails stays as it is: it is an error only if some row gets to evaluate it. */
    private Expression folded(Expression constant) {
        try {
            return constants.fold(constant);
        } catch (SqlException error) {
            if (error.code() == ErrorCode.INTERNAL) {
                throw error;
            }
            return constant;
        }
    }

    /**
     * A switch such as {@code @id IS NULL OR id = @id} decides between a scan and a look-up, so each of its settings
     * gets a plan of its own.
     */
    private Expression settled(Expression operand) {
        return operand instanceof Constant truth ? constants.settle(truth) : operand;
    }

    private static Expression negated(Expression operand) {
        return switch (operand) {
            case Not(Expression twice) -> twice;
            case Compare(var relation, var left, var right)
            when Conditions.equalMeansSame(left.type()) -> new Compare(relation.negated(), left, right);
            case Or(var operands) -> Connectives.simplify(new And(Lists.map(operands, Simplifier::negated)));
            case And(var operands) -> Connectives.simplify(new Or(Lists.map(operands, Simplifier::negated)));
            default -> new Not(operand);
        };
    }

    private Expression compare(Compare compare) {
        // The same switch in other words: id = COALESCE(@id, id).
        if (compare.right() instanceof Coalesce(var operands)
                && operands.getFirst() instanceof Expression.Late optional
                && !constants.settleIsNull(optional)) {
            return compare(new Compare(compare.relation(), compare.left(), optional));
        }
        if (compare.left() instanceof Constant && !(compare.right() instanceof Constant)) {
            return new Compare(compare.relation().mirrored(), /* left= */ compare.right(), /* right= */ compare.left());
        }
        // Tuples are equal as the AND of their fields, each of which can then be a join's key or go to its table.
        if (compare.relation() == Relation.EQUAL
                && (compare.left() instanceof MakeStruct || compare.right() instanceof MakeStruct)
                && hasFieldsAtHand(compare.left())
                && hasFieldsAtHand(compare.right())) {
            return simplify(new And(IntStream.range(
                            0, ((StructType) compare.left().type()).fields().size())
                    .<Expression>mapToObj(
                            i -> new Compare(Relation.EQUAL, field(compare.left(), i), field(compare.right(), i)))
                    .toList()));
        }
        return compare;
    }

    private static boolean hasFieldsAtHand(Expression struct) {
        return struct instanceof MakeStruct || struct instanceof Column || struct instanceof Constant;
    }

    private static Expression field(Expression struct, int index) {
        return struct instanceof MakeStruct made ? made.fields().get(index) : new GetField(struct, index);
    }

    private static Expression choose(Case choice) {
        List<When> branches = new ArrayList<>();
        Expression otherwise = choice.otherwise();
        for (When branch : choice.branches()) {
            if (Literal.TRUE.equals(branch.condition())) {
                otherwise = branch.result();
                break;
            }
            if (!(branch.condition() instanceof Literal)) {
                branches.add(branch);
            }
        }
        return branches.isEmpty() ? otherwise : new Case(branches, otherwise);
    }

    private static Expression coalesce(Coalesce coalesce) {
        List<Expression> operands = new ArrayList<>();
        for (Expression operand : coalesce.operands()) {
            if (!(operand instanceof Literal literal)) {
                operands.add(operand);
            } else if (literal.value() != null) {
                operands.add(operand);
                break;
            }
        }
        return operands.size() == 1 ? operands.getFirst() : new Coalesce(operands);
    }
}
