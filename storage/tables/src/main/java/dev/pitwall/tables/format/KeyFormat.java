package dev.pitwall.tables.format;

import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.ByteSpan;
import dev.pitwall.core.value.DateTime;
import dev.pitwall.core.value.Decimals;
import dev.pitwall.core.value.Timestamp;
import dev.pitwall.core.value.Values;
import dev.pitwall.core.vector.LongVector;
import dev.pitwall.store.data.ByteReader;
import dev.pitwall.store.data.ByteWriter;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The parts of a key, as bytes that sort as ORDER BY does. A part's first byte tells its length, so a key can be taken
 * apart with no schema. A descending part has every bit flipped.
 *
 * <table>
 *   <caption>By first byte</caption>
 *   <tr><td>01<td>NULL
 *   <tr><td>10 to 50<td>an integer of up to 32 bytes: 30, less or plus their count for a negative or positive one
 *   <tr><td>60<td>bytes, with each 00 written 00 FF, and then 00 01
 *   <tr><td>61<td>a float, in 8 bytes
 *   <tr><td>62<td>microseconds in 8 bytes, and nanoseconds in 2
 *   <tr><td>63<td>a UUID
 *   <tr><td>71 to 74<td>no value, but the id of an index, in that many bytes less 70
 * </table>
 */
public final class KeyFormat {
    private static final int NULL = 0x01;
    private static final int ZERO = 0x30;
    private static final int BYTES = 0x60;
    private static final int FLOAT = 0x61;
    private static final int MOMENT = 0x62;
    private static final int UUID_TAG = 0x63;
    private static final int ID = 0x70;

    /** Where the commit timestamp stands within a TIMESTAMP part. */
    public static final int STAMP_OFFSET = 1;

    private KeyFormat() {}

    public static boolean canHold(Type type) {
        return type instanceof ScalarType && type != ScalarType.JSON && type != ScalarType.INTERVAL;
    }

    public static void writeId(ByteWriter out, int id) {
        int length = Math.max(1, significantBytes(id));
        writeLowBytes(out.writeByte(ID + length), id, length);
    }

    public static void write(ByteWriter out, Type type, @Nullable Object value, boolean descending) {
        int start = out.length();
        switch (value) {
            case null -> out.writeByte(NULL);
            case ByteSpan span -> writeEscaped(out.writeByte(BYTES), span);
            case BigDecimal decimal ->
                writeInteger(out, decimal.setScale(Decimals.maxScale(type)).unscaledValue());
            case Double _, Float _ ->
                out.writeByte(FLOAT).writeLong(Values.rank(((Number) value).doubleValue()) ^ Long.MIN_VALUE);
            case Timestamp _, DateTime _ -> {
                out.writeByte(MOMENT).writeLong(CommitTimestamps.microsOf(value) ^ Long.MIN_VALUE);
                writeLowBytes(out, CommitTimestamps.nanosOf(value), Short.BYTES);
            }
            case UUID uuid ->
                out.writeByte(UUID_TAG)
                        .writeLong(uuid.getMostSignificantBits())
                        .writeLong(uuid.getLeastSignificantBits());
            default -> writeInteger(out, LongVector.encode(value));
        }
        if (descending) {
            flip(out.array(), start, out.length());
        }
    }

    /** Where the part or id that starts here ends. */
    public static int endOf(byte[] key, int start) {
        int mask = key[start] >> 7;
        int tag = key[start] ^ mask;
        return start
                + 1
                + switch (tag) {
                    case NULL -> 0;
                    case BYTES -> escapedLength(key, start + 1, mask);
                    case FLOAT -> Long.BYTES;
                    case MOMENT -> Long.BYTES + Short.BYTES;
                    case UUID_TAG -> 2 * Long.BYTES;
                    default -> tag > ID ? tag - ID : Math.abs(tag - ZERO);
                };
    }

    public static boolean isId(byte[] key, int start) {
        return key[start] > ID;
    }

    /** The last id at or after a part's start, which is that of the index that the key belongs to. */
    public static int ownerOf(byte[] key, int start) {
        int owner = 0;
        for (int at = start; at < key.length; at = endOf(key, at)) {
            if (isId(key, at)) {
                owner = (int) readLowBytes(key, at + 1, key[at] - ID, 0, 0);
            }
        }
        return owner;
    }

    public static boolean isNull(byte[] key, int start) {
        return (key[start] ^ (key[start] >> 7)) == NULL;
    }

    /** A part that is not NULL, of a type that is stored as an integer of one {@code long}. */
    public static long readLong(byte[] key, int start) {
        int mask = key[start] >> 7;
        int length = (key[start] ^ mask) - ZERO;
        return readLowBytes(key, start + 1, Math.abs(length), length < 0 ? -1 : 0, mask);
    }

    public static @Nullable Object read(byte[] key, int start, Type type) {
        if (isNull(key, start)) {
            return null;
        }
        if (ScalarType.isIntegral(type)) {
            return LongVector.decode(type, readLong(key, start));
        }
        byte[] part = Arrays.copyOfRange(key, start, endOf(key, start));
        if (part[0] < 0) {
            flip(part, 0, part.length);
        }
        return switch (part[0]) {
            case BYTES -> CellFormat.span(type, part, 1, unescape(part));
            case FLOAT -> LongVector.decode(type, floatBits(ByteReader.longAt(part, 1) ^ Long.MIN_VALUE));
            case MOMENT ->
                CommitTimestamps.decode(type, ByteReader.longAt(part, 1) ^ Long.MIN_VALUE, (int)
                        readLowBytes(part, 1 + Long.BYTES, Short.BYTES, 0, 0));
            case UUID_TAG -> new UUID(ByteReader.longAt(part, 1), ByteReader.longAt(part, 1 + Long.BYTES));
            default -> {
                part[0] = (byte) (part[0] < ZERO ? -1 : 0);
                BigDecimal decimal = new BigDecimal(new BigInteger(part), Decimals.maxScale(type));
                yield Decimals.fit(decimal.stripTrailingZeros(), type);
            }
        };
    }

    /** How many bytes of a number are left once those that only repeat its sign are dropped. */
    static int significantBytes(long value) {
        return (Long.SIZE + 7 - Long.numberOfLeadingZeros(value < 0 ? ~value : value)) / Byte.SIZE;
    }

    static void writeLowBytes(ByteWriter out, long value, int count) {
        for (int shift = Byte.SIZE * (count - 1); shift >= 0; shift -= Byte.SIZE) {
            out.writeByte((int) (value >> shift));
        }
    }

    /** Shifts bytes in beneath {@code high}, each flipped where the mask says. */
    static long readLowBytes(byte[] bytes, int start, int count, long high, int mask) {
        long value = high;
        for (int i = start; i < start + count; i++) {
            value = value << Byte.SIZE | ((bytes[i] ^ mask) & 0xFF);
        }
        return value;
    }

    private static void writeInteger(ByteWriter out, long value) {
        int length = Math.max(significantBytes(value), value < 0 ? 1 : 0);
        writeLowBytes(out.writeByte(value < 0 ? ZERO - length : ZERO + length), value, length);
    }

    private static void writeInteger(ByteWriter out, BigInteger value) {
        if (value.bitLength() < Long.SIZE) {
            writeInteger(out, value.longValue());
            return;
        }
        byte[] bytes = value.toByteArray();
        int length = Math.ceilDiv(value.bitLength(), Byte.SIZE);
        out.writeByte(ZERO + value.signum() * length).write(bytes, bytes.length - length, bytes.length);
    }

    private static void writeEscaped(ByteWriter out, ByteSpan span) {
        int written = span.start();
        for (int i = written; i < span.end(); i++) {
            if (span.data()[i] == 0) {
                out.write(span.data(), written, i + 1).writeByte(0xFF);
                written = i + 1;
            }
        }
        out.write(span.data(), written, span.end()).writeByte(0x00).writeByte(0x01);
    }

    private static int escapedLength(byte[] key, int start, int mask) {
        int at = start;
        while (key[at] != mask || (key[at + 1] ^ mask) != 0x01) {
            at++;
        }
        return at + 2 - start;
    }

    /** Moves the bytes of an ascending part together, and returns where they then end. */
    private static int unescape(byte[] part) {
        int end = 1;
        for (int at = 1; at < part.length - 2; at += part[end++] == 0 ? 2 : 1) {
            part[end] = part[at];
        }
        return end;
    }

    private static long floatBits(long rank) {
        return rank == Long.MIN_VALUE ? Double.doubleToLongBits(Double.NaN) : rank ^ ((rank >> 63) >>> 1);
    }

    private static void flip(byte[] bytes, int start, int end) {
        for (int i = start; i < end; i++) {
            bytes[i] = (byte) ~bytes[i];
        }
    }
}
