package dev.pitwall.kernel.expression;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.functions.Environment;
import dev.pitwall.kernel.runtime.Place;
import dev.pitwall.kernel.runtime.Schema;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Interpreter;
import dev.pitwall.plan.node.Lists;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Computes expressions for each row of a batch. For one thread. */
public final class Projector {
    /** About where generating a loop and warming it up starts to pay. */
    private static final int MAX_INTERPRETED_ROWS = 1000;

    private final List<Expression> expressions;
    private final Schema input;
    private final Environment environment;
    private final Interpreter interpreter;
    private long rowsLeftToInterpret;
    private @Nullable Program program;

    public Projector(List<Expression> expressions, Schema input, Place place) {
        this.expressions = expressions;
        this.input = input;
        this.environment = place.environment();
        this.interpreter = new Interpreter(environment);
        this.rowsLeftToInterpret = place.large() ? 0 : MAX_INTERPRETED_ROWS;
    }

    /** A column for each expression, lent until the next call. */
    public Batch project(Batch batch) {
        Program compiled = programFor(batch);
        if (compiled != null) {
            try {
                return compiled.project(batch);
            } catch (SqlException error) {
                rethrowUnlessCatchable(error);
            }
        }
        return new Batch(Lists.map(expressions, expression -> interpret(expression, batch)), batch.rowCount());
    }

    /** Writes the rows for which the one expression is TRUE, and returns how many they are. */
    int select(Batch batch, int[] selected) {
        Program compiled = programFor(batch);
        if (compiled != null) {
            try {
                return compiled.select(batch, selected);
            } catch (SqlException error) {
                rethrowUnlessCatchable(error);
            }
        }
        return Truth.select(interpret(expressions.getFirst(), batch), selected);
    }

    private @Nullable Program programFor(Batch batch) {
        rowsLeftToInterpret -= batch.rowCount();
        if (program == null && rowsLeftToInterpret < 0) {
            program = new Program(expressions, input, environment);
        }
        return program;
    }

    private Vector interpret(Expression expression, Batch batch) {
        return new Step.Interpreted(expression, input::positionOf, interpreter)
                .evaluate(batch.columns(), batch.rowCount());
    }

    private static void rethrowUnlessCatchable(SqlException error) {
        if (!Interpreter.isCatchable(error)) {
            throw error;
        }
    }
}
