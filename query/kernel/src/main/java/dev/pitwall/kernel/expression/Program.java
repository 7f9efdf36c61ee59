package dev.pitwall.kernel.expression;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.VariableBytes;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.functions.Environment;
import dev.pitwall.kernel.codegen.CompiledExpression;
import dev.pitwall.kernel.runtime.Place;
import dev.pitwall.kernel.runtime.Schema;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.And;
import dev.pitwall.plan.expression.Expression.Case;
import dev.pitwall.plan.expression.Expression.Coalesce;
import dev.pitwall.plan.expression.Expression.GetField;
import dev.pitwall.plan.expression.Expression.InList;
import dev.pitwall.plan.expression.Expression.Let;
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

    /** Of the first {@code tested} rows, {@code passed} have been selected. */
    record Selection(int tested, int passed) {}

    /** How many operands of a long AND, OR or COALESCE go into one loop. */
    private static final int GROUP = CompiledExpression.MAX_SIZE / 4;

    private final Environment environment;
    private final Interpreter interpreter;
    private final int inputCount;
    private final Map<Column, Integer> positions = new HashMap<>();
    private final List<Step> steps = new ArrayList<>();
    private final Map<Expression, Column> computed = new HashMap<>();
    private final int[] outputs;
    private final boolean compiled;
    private final ResultBudget budget;
    private int variableSizeSteps;

    /** A program that is not {@code compiled} has one step for each expression, which the interpreter runs. */
    Program(List<Expression> expressions, Schema input, Place place, boolean compiled) {
        this.environment = place.environment();
        this.interpreter = new Interpreter(environment);
        this.inputCount = input.columns().size();
        this.compiled = compiled;
        input.columns().forEach(column -> positions.put(column, positions.size()));
        outputs = new int[expressions.size()];
        for (int i = 0; i < outputs.length; i++) {
            Expression expression = expressions.get(i);
            outputs[i] = positionOf(compute(
                    compiled ? cut(Expressions.bind(expression, environment)).expression() : expression));
        }
        budget = new ResultBudget(place, variableSizeSteps);
    }

    /** The results for as many of the first rows as the budget allows, and at least one. */
    Batch project(Batch batch) {
        return run(batch, steps.size()).project(outputs);
    }

    /** Tests the rows that {@link #project} would take, and writes those for which the one expression is TRUE. */
    Selection select(Batch batch, int[] selected) {
        int lastStep = outputs[0] - inputCount;
        if (lastStep < 0) {
            return new Selection(batch.rowCount(), Truth.select(batch.column(outputs[0]), selected));
        }
        Batch ready = run(batch, lastStep);
        return new Selection(
                ready.rowCount(), steps.get(lastStep).select(ready.columns(), ready.rowCount(), budget, selected));
    }

    /** Says that the last results are no longer in use. */
    void release() {
        budget.release();
    }

    private Batch run(Batch batch, int stepCount) {
        List<Vector> vectors = new ArrayList<>(batch.columns());
        int count = batch.rowCount();
        for (Step step : steps.subList(0, stepCount)) {
            Vector results = step.evaluate(vectors, count, budget);
            if (results.size() < count) {
                vectors = new ArrayList<>(
                        new Batch(vectors, count).slice(0, results.size()).columns());
                count = results.size();
            }
            vectors.add(results);
        }
        return new Batch(vectors, count);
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
        Column known = compiled ? computed.get(expression) : null;
        if (known != null) {
            return known;
        }
        steps.add(stepFor(expression));
        variableSizeSteps += VariableBytes.occurIn(expression.type()) ? 1 : 0;
        Column column = new Column(-steps.size(), "", expression.type());
        positions.put(column, inputCount + steps.size() - 1);
        if (compiled && !Expressions.isVolatile(expression)) {
            computed.put(expression, column);
        }
        return column;
    }

    private Step stepFor(Expression expression) {
        return switch (expression) {
            case Expression.Constant constant -> Step.Constant.of(constant.type(), constant.valueIn(environment));
            case GetField(Column struct, int index) when compiled -> new Step.FieldOf(positionOf(struct), index);
            case MakeStruct struct
            when compiled ->
                new Step.StructOf(struct.type(), Lists.map(struct.fields(), field -> positionOf(compute(field))));
            default ->
                !compiled || sizeOf(expression) > CompiledExpression.MAX_SIZE
                        ? new Step.Interpreted(expression, this::positionOf, interpreter)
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
