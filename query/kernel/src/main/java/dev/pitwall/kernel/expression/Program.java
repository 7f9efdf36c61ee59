package dev.pitwall.kernel.expression;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.functions.Environment;
import dev.pitwall.kernel.codegen.CompiledExpression;
import dev.pitwall.kernel.runtime.Schema;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.And;
import dev.pitwall.plan.expression.Expression.Case;
import dev.pitwall.plan.expression.Expression.Coalesce;
import dev.pitwall.plan.expression.Expression.GetField;
import dev.pitwall.plan.expression.Expression.InList;
import dev.pitwall.plan.expression.Expression.Let;
import dev.pitwall.plan.expression.Expression.Literal;
import dev.pitwall.plan.expression.Expression.MakeStruct;
import dev.pitwall.plan.expression.Expression.Or;
import dev.pitwall.plan.expression.Expression.When;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.expression.Interpreter;
import dev.pitwall.plan.node.Lists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Expressions cut into steps: each as one loop if it can be, and otherwise in pieces small enough for the JVM to
 * compile. An expression that is part of a later one is computed once.
 */
final class Program {
    /** An expression that is still to be computed, and how many nodes its loop would have. */
    private record Piece(Expression expression, int size) {}

    /** How many operands of a long AND, OR or COALESCE go into one loop. */
    private static final int GROUP = CompiledExpression.MAX_SIZE / 4;

    private final Environment environment;
    private final int inputCount;
    private final Map<Column, Integer> positions = new HashMap<>();
    private final List<Step> steps = new ArrayList<>();
    private final Map<Expression, Column> computed = new HashMap<>();
    private final int[] outputs;

    Program(List<Expression> expressions, Schema input, Environment environment) {
        this.environment = environment;
        this.inputCount = input.columns().size();
        input.columns().forEach(column -> positions.put(column, positions.size()));
        outputs = new int[expressions.size()];
        for (int i = 0; i < outputs.length; i++) {
            outputs[i] = positionOf(compute(cut(expressions.get(i)).expression()));
        }
    }

    Batch project(Batch batch) {
        return new Batch(run(batch, steps.size()), batch.rowCount()).project(outputs);
    }

    int select(Batch batch, int[] selected) {
        int lastStep = outputs[0] - inputCount;
        return lastStep < 0
                ? Truth.select(batch.column(outputs[0]), selected)
                : steps.get(lastStep).select(run(batch, lastStep), batch.rowCount(), selected);
    }

    private List<Vector> run(Batch batch, int stepCount) {
        List<Vector> vectors = new ArrayList<>(batch.columns());
        for (Step step : steps.subList(0, stepCount)) {
            vectors.add(step.evaluate(vectors, batch.rowCount()));
        }
        return vectors;
    }

    /** Makes steps of parts of the expression until the rest fits one loop, and returns that rest. */
    private Piece cut(Expression original) {
        if (original instanceof Let let && sizeOf(let) > CompiledExpression.MAX_SIZE) {
            Column value = compute(cut(let.value()).expression());
            return cut(Expressions.substitute(let.body(), Map.of(let.variable(), value)));
        }
        if (original instanceof Let) {
            return new Piece(original, sizeOf(original)); // Its parts read its variable, so they stay with it.
        }
        if (CompiledExpression.isSetLookup(original)) {
            InList in = (InList) original;
            return new Piece(new InList(compute(cut(in.value()).expression()), in.candidates()), 4);
        }
        Expression narrow = narrowed(original);
        List<Piece> parts = Lists.map(Expressions.children(narrow), this::cut);
        int size = 1 + parts.stream().mapToInt(Piece::size).sum();
        for (int i = 0; i < parts.size() && size > CompiledExpression.MAX_SIZE; i++) {
            if (parts.get(i).size() > 1) {
                size -= parts.get(i).size() - 1;
                parts.set(i, new Piece(compute(parts.get(i).expression()), 1));
            }
        }
        Expression rest = Expressions.withChildren(narrow, Lists.map(parts, Piece::expression));
        boolean standsAlone = (rest instanceof GetField field && field.struct() instanceof Column)
                || size > CompiledExpression.MAX_SIZE
                || (size > 1 && computed.containsKey(rest));
        return standsAlone ? new Piece(compute(rest), 1) : new Piece(rest, size);
    }

    /** An equal expression in which an operator with very many operands is nested instead. */
    private Expression narrowed(Expression expression) {
        List<Expression> operands = Expressions.children(expression);
        if (operands.size() <= GROUP + 1) {
            return expression;
        }
        return switch (expression) {
            case And _, Or _, Coalesce _ -> {
                List<Expression> groups = new ArrayList<>();
                for (int start = 0; start < operands.size(); start += GROUP) {
                    List<Expression> group = operands.subList(start, Math.min(start + GROUP, operands.size()));
                    groups.add(Expressions.withChildren(expression, group));
                }
                yield narrowed(Expressions.withChildren(expression, groups));
            }
            case Case choice -> {
                List<When> branches = choice.branches();
                Expression rest = choice.otherwise();
                int end = branches.size();
                for (; end > GROUP / 2; end -= GROUP / 2) {
                    rest = compute(cut(new Case(branches.subList(end - GROUP / 2, end), rest))
                            .expression());
                }
                yield new Case(branches.subList(0, end), rest);
            }
            default -> expression;
        };
    }

    /** The column that holds the expression's value, from a new step if need be. */
    private Column compute(Expression expression) {
        if (expression instanceof Column column) {
            return column;
        }
        Column known = computed.get(expression);
        if (known != null) {
            return known;
        }
        steps.add(stepFor(expression));
        Column column = new Column(-steps.size(), "", expression.type());
        positions.put(column, inputCount + steps.size() - 1);
        if (!Expressions.isVolatile(expression)) {
            computed.put(expression, column);
        }
        return column;
    }

    private Step stepFor(Expression expression) {
        return switch (expression) {
            case Literal literal ->
                new Step.Constant(
                        Vector.constant(literal.type(), literal.value(), 1).base());
            case GetField(Column struct, int index) -> new Step.FieldOf(positionOf(struct), index);
            case MakeStruct struct ->
                new Step.StructOf(struct.type(), Lists.map(struct.fields(), field -> positionOf(compute(field))));
            default ->
                sizeOf(expression) > CompiledExpression.MAX_SIZE
                        ? new Step.Interpreted(expression, this::positionOf, new Interpreter(environment))
                        : new LoopStep(expression, this::positionOf, environment);
        };
    }

    private int positionOf(Column column) {
        return requireNonNull(positions.get(column), column::toString);
    }

    private static int sizeOf(Expression expression) {
        if (CompiledExpression.isSetLookup(expression)) {
            return 3 + sizeOf(((InList) expression).value());
        }
        int size = 1;
        for (Expression child : Expressions.children(expression)) {
            size += sizeOf(child);
        }
        return size;
    }
}
