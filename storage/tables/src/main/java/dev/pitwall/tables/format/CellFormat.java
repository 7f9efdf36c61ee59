package dev.pitwall.tables.format;

import dev.pitwall.core.type.ArrayType;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.StructType;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.ArrayValue;
import dev.pitwall.core.value.ByteSpan;
import dev.pitwall.core.value.Bytes;
import dev.pitwall.core.value.Date;
import dev.pitwall.core.value.DateTime;
import dev.pitwall.core.value.Decimals;
import dev.pitwall.core.value.Interval;
import dev.pitwall.core.value.Json;
import dev.pitwall.core.value.StructValue;
import dev.pitwall.core.value.Timestamp;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.core.vector.LongVector;
import dev.pitwall.core.vector.PairVector;
import dev.pitwall.store.data.ByteReader;
import dev.pitwall.store.data.ByteWriter;
import dev.pitwall.store.data.CellReader;
import dev.pitwall.store.data.CellWriter;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Values as the bytes of cells, whose length the store knows.
 *
 * <p>An integer, BOOL, DATE or TIME is in as few bytes of two's complement as hold it. A float is 8 bytes. A decimal is
 * its scale in one byte, and then its digits as an integer. Text and bytes stand as they are. A TIMESTAMP or DATETIME is 8
 * bytes of microseconds, and 2 of nanoseconds if it has any. A UUID or INTERVAL is the two words of its vector. An array
 * or struct is its members, each after a varint that is 0 for NULL and otherwise 1 more than its length.
 */
public final class CellFormat {
    private CellFormat() {}

    public static void write(CellWriter cells, int column, @Nullable Object value) {
        switch (value) {
            case null -> cells.addNull(column);
            case Long number -> writeInteger(cells, column, number);
            case ByteSpan span -> cells.begin(column, span.length()).write(span.data(), span.start(), span.end());
            case Date date -> writeInteger(cells, column, date.days());
            case BigDecimal decimal
            when Decimals.isCompact(decimal) -> {
                long digits = Decimals.digitsOf(decimal);
                int length = Math.max(1, integerLength(digits));
                KeyFormat.writeLowBytes(cells.begin(column, 1 + length).writeByte(decimal.scale()), digits, length);
            }
            case Timestamp time when time.equals(CommitTimestamps.PENDING) -> cells.addCommitTimestamp(column);
            default -> {
                ByteWriter bytes = encode(value);
                cells.begin(column, bytes.length()).write(bytes.array(), 0, bytes.length());
            }
        }
    }

    /** The value borrows the cell's bytes, which nobody changes. */
    public static @Nullable Object read(CellReader cell, Type type) {
        if (cell.isCommitTimestamp()) {
            return CommitTimestamps.PENDING;
        }
        return cell.isNull() ? null : decode(type, cell.data(), cell.start(), cell.end());
    }

    /** A value of the LONG layout, as its vector holds it. */
    public static long readLong(byte[] data, int start, int end) {
        return start == end ? 0 : KeyFormat.readLowBytes(data, start, end - start, data[start] >> 7, 0);
    }

    static ByteSpan span(Type type, byte[] data, int start, int end) {
        return type == ScalarType.STRING
                ? new Utf8(data, start, end)
                : type == ScalarType.JSON ? new Json(data, start, end) : new Bytes(data, start, end);
    }

    private static void writeInteger(CellWriter cells, int column, long value) {
        int length = integerLength(value);
        KeyFormat.writeLowBytes(cells.begin(column, length), value, length);
    }

    private static int integerLength(long value) {
        return value == 0 ? 0 : (Long.SIZE - Long.numberOfLeadingZeros(value < 0 ? ~value : value)) / Byte.SIZE + 1;
    }

    private static ByteWriter encode(Object value) {
        ByteWriter out = new ByteWriter(2 * Long.BYTES);
        switch (value) {
            case ByteSpan span -> out.write(span.data(), span.start(), span.end());
            case Double _, Float _ -> out.writeLong(LongVector.encode(value));
            case BigDecimal decimal -> {
                BigDecimal plain = decimal.scale() < 0 ? decimal.setScale(0) : decimal;
                out.writeByte(plain.scale()).write(plain.unscaledValue().toByteArray());
            }
            case Timestamp _, DateTime _ -> {
                int nanos = CommitTimestamps.nanosOf(value);
                KeyFormat.writeLowBytes(
                        out.writeLong(CommitTimestamps.microsOf(value)), nanos, nanos == 0 ? 0 : Short.BYTES);
            }
            case UUID _, Interval _ -> out.writeLong(PairVector.highOf(value)).writeLong(PairVector.lowOf(value));
            case ArrayValue array -> writeMembers(out, array.toList());
            case StructValue struct -> writeMembers(out, struct.fields());
            default -> {
                long stored = LongVector.encode(value);
                KeyFormat.writeLowBytes(out, stored, integerLength(stored));
            }
        }
        return out;
    }

    private static void writeMembers(ByteWriter out, List<@Nullable Object> members) {
        for (Object member : members) {
            if (member == null) {
                out.writeVarint(0);
            } else {
                ByteWriter bytes = encode(member);
                out.writeVarint(bytes.length() + 1L).write(bytes.array(), 0, bytes.length());
            }
        }
    }

    private static Object decode(Type type, byte[] data, int start, int end) {
        return switch (type.layout()) {
            case LONG -> LongVector.decode(type, readLong(data, start, end));
            case BYTES -> span(type, data, start, end);
            case DECIMAL ->
                end - start - 1 <= Long.BYTES
                        ? BigDecimal.valueOf(readLong(data, start + 1, end), data[start])
                        : new BigDecimal(new BigInteger(data, start + 1, end - start - 1), data[start]);
            case PAIR ->
                end - start == 2 * Long.BYTES
                        ? PairVector.decode(
                                type, ByteReader.longAt(data, start), ByteReader.longAt(data, start + Long.BYTES))
                        : CommitTimestamps.decode(
                                type, ByteReader.longAt(data, start), (int) readLong(data, start + Long.BYTES, end));
            case ARRAY -> {
                Type element = ((ArrayType) type).element();
                yield ArrayValue.of(element, readMembers(_ -> element, data, start, end));
            }
            case STRUCT ->
                new StructValue(
                        readMembers(i -> ((StructType) type).fields().get(i).type(), data, start, end));
        };
    }

    private static List<@Nullable Object> readMembers(IntFunction<Type> types, byte[] data, int start, int end) {
        List<@Nullable Object> members = new ArrayList<>();
        for (ByteReader in = new ByteReader(data, start); in.position() < end; ) {
            int length = in.readCount() - 1;
            members.add(
                    length < 0
                            ? null
                            : decode(types.apply(members.size()), data, in.position(), in.position() + length));
            in.skip(Math.max(length, 0));
        }
        return members;
    }
}
