package dev.pitwall.kernel.codegen;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.type.ArrayType;
import dev.pitwall.core.type.Layout;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.ArrayValue;
import dev.pitwall.core.value.ByteSpan;
import dev.pitwall.core.value.Hashes;
import dev.pitwall.core.value.Values;
import dev.pitwall.functions.ScalarFunction.Parameter;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.InList;
import dev.pitwall.plan.expression.Expression.Literal;
import dev.pitwall.plan.expression.Expression.Or;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The candidates of a long IN list, in a hash table with open addressing. */
public final class ValueSet {
    private final long[] hashes;
    private final @Nullable Object[] values;
    private final int mask;

    private ValueSet(int count) {
        mask = Integer.highestOneBit(Math.max(count, 4)) * 8 - 1;
        hashes = new long[mask + 1];
        values = new Object[mask + 1];
    }

    /** The IN list, of literals, as a call of one of the methods below. */
    static Expression lookup(InList in) {
        Type type = in.value().type();
        List<Object> candidates = new ArrayList<>();
        boolean hasNull = false;
        for (Expression candidate : in.candidates()) {
            Object value = ((Literal) candidate).value();
            if (value == null) {
                hasNull = true;
            } else if (!Values.isNaN(value)) {
                candidates.add(value);
            }
        }
        String method = type == ScalarType.INT64 ? "hasLong" : type.layout() == Layout.BYTES ? "hasBytes" : "hasValue";
        Expression found = Intrinsics.call(
                Intrinsics.method(ValueSet.class, method),
                List.of(new Parameter.Argument(false), new Parameter.Prepared(Intrinsics.method(ValueSet.class, "of"))),
                ScalarType.BOOL,
                List.of(in.value(), new Literal(new ArrayType(type), ArrayValue.of(type, candidates))));
        return hasNull ? new Or(List.of(found, Literal.nullOf(ScalarType.BOOL))) : found;
    }

    public static ValueSet of(ArrayValue candidates) {
        ValueSet set = new ValueSet(candidates.length());
        for (int i = 0; i < candidates.length(); i++) {
            Object value = requireNonNull(candidates.get(i));
            long hash = Values.hash(value);
            int slot = set.slotOf(hash, value);
            set.hashes[slot] = hash;
            set.values[slot] = value;
        }
        return set;
    }

    public static boolean hasLong(long value, ValueSet set) {
        long hash = Hashes.ofLong(value);
        return set.values[set.nextSlotWith(hash, (int) hash)] != null;
    }

    public static boolean hasBytes(ByteSpan value, ValueSet set) {
        return set.hasRange(value.data(), value.start(), value.end());
    }

    public static boolean hasValue(Object value, ValueSet set) {
        return set.values[set.slotOf(Values.hash(value), value)] != null;
    }

    private boolean hasRange(byte[] data, int start, int end) {
        long hash = Hashes.ofBytes(data, start, end);
        int slot = nextSlotWith(hash, (int) hash);
        while (values[slot] instanceof ByteSpan held) {
            if (Arrays.equals(data, start, end, held.data(), held.start(), held.end())) {
                return true;
            }
            slot = nextSlotWith(hash, slot + 1);
        }
        return false;
    }

    /** The slot that holds the value, or the empty one where it belongs. */
    private int slotOf(long hash, Object value) {
        int slot = nextSlotWith(hash, (int) hash);
        while (values[slot] != null && Values.compare(values[slot], value) != 0) {
            slot = nextSlotWith(hash, slot + 1);
        }
        return slot;
    }

    /** The first slot from {@code start} on that has this hash or is empty. */
    private int nextSlotWith(long hash, int start) {
        int slot = start & mask;
        while (hashes[slot] != hash && values[slot] != null) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }
}
