package dev.pitwall.kernel.expression;

import dev.pitwall.core.cancel.Checkpoint;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.kernel.pipeline.Operator;
import dev.pitwall.kernel.runtime.Place;
import dev.pitwall.kernel.runtime.Schema;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Interpreter;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Computes a column for each expression. Where the results are large, it takes a batch in several passes, so that each
 * output stays within a {@link ResultBudget}. For one thread.
 */
public final class Projector implements Operator {
    /** About where generating a loop and warming it up starts to pay. */
    private static final int MAX_INTERPRETED_ROWS = 1000;

    private final List<Expression> expressions;
    private final Schema schema;
    private final Place place;
    private long rowsLeftToInterpret;
    private @Nullable Program compiled;
    private @Nullable Program interpreted;

    /** Follows how many rows fit a pass, since what a step computes past a later step's last row is thrown away. */
    private int rowsPerPass = Integer.MAX_VALUE;

    private @Nullable Batch input;
    private int nextRow;

    public Projector(List<Expression> expressions, Schema schema, Place place) {
        this.expressions = expressions;
        this.schema = schema;
        this.place = place;
        this.rowsLeftToInterpret = place.large() ? 0 : MAX_INTERPRETED_ROWS;
    }

    @Override
    public void accept(Batch batch) {
        input = batch;
        nextRow = 0;
    }

    @Override
    public @Nullable Batch next() {
        release();
        if (input == null || nextRow == input.rowCount()) {
            input = null;
            return null;
        }
        Batch rows = pass(input, nextRow);
        Batch results = run(rows, program -> program.project(rows));
        adapt(rows.rowCount(), results.rowCount());
        nextRow += results.rowCount();
        return results;
    }

    /** Writes the rows for which the one expression is TRUE, and returns how many they are. */
    int select(Batch batch, int[] selected) {
        int count = 0;
        int start = 0;
        while (start < batch.rowCount()) {
            Batch rows = pass(batch, start);
            int[] passed = start == 0 ? selected : new int[rows.rowCount()];
            Program.Selection selection = run(rows, program -> program.select(rows, passed));
            release();
            adapt(rows.rowCount(), selection.tested());
            if (start > 0) {
                for (int i = 0; i < selection.passed(); i++) {
                    selected[count + i] = start + passed[i];
                }
            }
            count += selection.passed();
            start += selection.tested();
        }
        return count;
    }

    private Batch pass(Batch batch, int start) {
        return batch.slice(start, start + Math.min(rowsPerPass, batch.rowCount() - start));
    }

    private void adapt(int offered, int taken) {
        if (taken < offered) {
            rowsPerPass = taken;
        } else if (offered == rowsPerPass) {
            rowsPerPass *= 2;
        }
    }

    private <T> T run(Batch rows, Function<Program, T> work) {
        rowsLeftToInterpret -= rows.rowCount();
        return Checkpoint.during(place::checkCancelled, () -> {
            if (rowsLeftToInterpret < 0) {
                try {
                    return work.apply(compiled());
                } catch (SqlException error) {
                    if (!Interpreter.isCatchable(error)) {
                        throw error;
                    }
                    release(); // The interpreter decides whether the error is due.
                }
            }
            return work.apply(interpreted());
        });
    }

    private Program compiled() {
        if (compiled == null) {
            compiled = new Program(expressions, schema, place, true);
        }
        return compiled;
    }

    private Program interpreted() {
        if (interpreted == null) {
            interpreted = new Program(expressions, schema, place, false);
        }
        return interpreted;
    }

    private void release() {
        if (compiled != null) {
            compiled.release();
        }
        if (interpreted != null) {
            interpreted.release();
        }
    }
}
