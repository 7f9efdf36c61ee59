package dev.pitwall.functions.aggregate;

import static dev.pitwall.core.type.ScalarType.INT64;
import static dev.pitwall.core.type.ScalarType.STRING;
import static java.util.Objects.requireNonNull;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.StructType;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.StructValue;
import dev.pitwall.core.value.Utf8;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The state of an approximate aggregate. An error waits for the result, so that SAFE. can catch it for one group. */
abstract class SketchState implements GroupState {
    /** The greatest {@code number} of quantiles or top values. */
    private static final int MAX_NUMBER = 100_000;

    private @Nullable Utf8 problem;
    private long number;

    /** The fields of a state that come before a subclass's own. */
    static List<Type> fields(Type... own) {
        return List.of(STRING, INT64, StructType.of(List.of(own)));
    }

    abstract void mergeSketch(StructValue sketch);

    abstract StructValue sketch();

    abstract @Nullable Object sketchResult();

    @Override
    public final void merge(StructValue state) {
        if (state.get(0) instanceof Utf8 message) {
            fail(message.toString());
        } else if (state.get(1) instanceof Long other && (other == 0 || takeNumber(other))) {
            mergeSketch((StructValue) requireNonNull(state.get(2)));
        }
    }

    @Override
    public final StructValue state() {
        return StructValue.of(problem, number, problem == null ? sketch() : null);
    }

    @Override
    public final @Nullable Object result() {
        if (problem != null) {
            throw SqlException.outOfRange(problem.toString());
        }
        return sketchResult();
    }

    final void fail(String message) {
        if (problem == null) {
            problem = Utf8.of(message);
        }
    }

    /** The aggregate's constant argument. */
    final int number() {
        return (int) number;
    }

    /** Takes the constant argument from a row, and says whether it is valid. */
    final boolean takeNumber(@Nullable Object argument) {
        if (!(argument instanceof Long given) || given < 1 || given > MAX_NUMBER) {
            fail("The last argument of an approximate aggregate must be from 1 to " + MAX_NUMBER + ", not "
                    + (argument == null ? "NULL" : argument));
        } else if (number != 0 && number != given) {
            fail("The last argument of an approximate aggregate must be the same for all rows");
        } else {
            number = given;
        }
        return problem == null;
    }
}
