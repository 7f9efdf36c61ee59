package dev.pitwall.functions.aggregate;

import static dev.pitwall.core.type.ScalarType.BOOL;
import static dev.pitwall.core.type.ScalarType.BYTES;
import static dev.pitwall.core.type.ScalarType.INT64;
import static dev.pitwall.core.type.ScalarType.STRING;
import static java.util.Objects.requireNonNull;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.ByteSpan;
import dev.pitwall.core.value.Bytes;
import dev.pitwall.core.value.StructValue;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.functions.Accumulator;
import java.io.ByteArrayOutputStream;
import java.util.List;

/** STRING_AGG. Each value follows its own row's delimiter, and the result leaves out the first delimiter. */
final class JoinedText implements GroupState {
    private static final Utf8 COMMA = Utf8.of(",");

    private final Type type;
    private final ByteArrayOutputStream text = new ByteArrayOutputStream();
    private int firstDelimiterLength = -1;

    /** Reported only with the result, so that SAFE. can catch it for this group alone. */
    private boolean nullDelimiter;

    private JoinedText(Type type) {
        this.type = type;
    }

    static Accumulator accumulator(Type type) {
        return new GroupStateAccumulator(List.of(BYTES, INT64, BOOL), type, () -> new JoinedText(type));
    }

    @Override
    public void add(Object value, List<Vector> arguments, int row) {
        if (!((arguments.size() == 1 ? COMMA : arguments.get(1).get(row)) instanceof ByteSpan delimiter)) {
            nullDelimiter = true;
            return;
        }
        append(delimiter, delimiter.length());
        append((ByteSpan) value, 0);
    }

    @Override
    public void merge(StructValue state) {
        nullDelimiter |= (Boolean) requireNonNull(state.get(2));
        append((ByteSpan) requireNonNull(state.get(0)), ((Long) requireNonNull(state.get(1))).intValue());
    }

    @Override
    public StructValue state() {
        return StructValue.of(Bytes.of(text.toByteArray()), (long) firstDelimiterLength, nullDelimiter);
    }

    @Override
    public Object result() {
        if (nullDelimiter) {
            throw SqlException.outOfRange("The delimiter of STRING_AGG is NULL");
        }
        byte[] data = text.toByteArray();
        return type == STRING
                ? new Utf8(data, firstDelimiterLength, data.length)
                : new Bytes(data, firstDelimiterLength, data.length);
    }

    @Override
    public long retainedBytes() {
        return 96 + 2L * text.size();
    }

    private void append(ByteSpan part, int delimiterLength) {
        if (firstDelimiterLength < 0) {
            firstDelimiterLength = delimiterLength;
        }
        text.write(part.data(), part.start(), part.length());
    }
}
