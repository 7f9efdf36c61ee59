package dev.pitwall.tables.format;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.core.type.ArrayType;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.StructType;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.ArrayValue;
import dev.pitwall.core.value.Date;
import dev.pitwall.core.value.DateTime;
import dev.pitwall.core.value.Interval;
import dev.pitwall.core.value.StructValue;
import dev.pitwall.core.value.Time;
import dev.pitwall.core.value.Timestamp;
import dev.pitwall.core.value.Values;
import dev.pitwall.store.data.ByteWriter;
import dev.pitwall.store.data.CellReader;
import dev.pitwall.store.data.CellWriter;
import dev.pitwall.store.data.Cells;
import dev.pitwall.store.data.Key;
import dev.pitwall.store.data.Write;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FormatTest {
    private final Random random = new Random(1);

    @Test
    void keysSortAsValuesDoAndReadBack() {
        for (ScalarType type : ScalarType.values()) {
            for (int i = 0; i < 2000 && KeyFormat.canHold(type); i++) {
                boolean descending = random.nextBoolean();
                Object a = value(type);
                Object b = value(type);
                byte[] key = key(type, a, descending);
                int order = Arrays.compareUnsigned(key, key(type, b, descending));
                assertThat(Integer.signum(descending ? -order : order))
                        .as("%s and %s", a, b)
                        .isEqualTo(Integer.signum(Values.compare(a, b)));
                assertThat(Values.compare(KeyFormat.read(key, 0, type), a))
                        .as("%s", a)
                        .isZero();
                assertThat(KeyFormat.isId(key, 0)).isFalse();
                assertThat(KeyFormat.ownerOf(key, 0)).isEqualTo(300);
            }
        }
    }

    @Test
    void cellsReadBack() {
        for (ScalarType scalar : ScalarType.values()) {
            Type nested = new ArrayType(StructType.of(List.of(scalar, new ArrayType(scalar))));
            for (int i = 0; i < 1000; i++) {
                Type type = i % 4 == 0 ? nested : scalar;
                Object value = value(type);
                CellWriter cells = new CellWriter(0);
                CellFormat.write(cells, 7, value);
                CellReader cell = cells.build().reader();
                assertThat(cell.next()).isTrue();
                assertThat(Values.compare(CellFormat.read(cell, type), value))
                        .as("%s", value)
                        .isZero();
                assertThat(cell.next()).isFalse();
            }
        }
    }

    @Test
    void theCommitTimestampTakesItsPlaceInKeysAndCells() {
        long micros = 1_800_000_000_123_456L;
        CellWriter cells = new CellWriter(0);
        CellFormat.write(cells, 0, CommitTimestamps.PENDING);
        CellReader cell = cells.build().stamped(micros).reader();
        cell.next();
        assertThat(CellFormat.read(cell, ScalarType.TIMESTAMP)).hasToString("2027-01-15T08:00:00.123456Z");
        for (boolean descending : List.of(false, true)) {
            Key pending = new Key(key(ScalarType.TIMESTAMP, CommitTimestamps.PENDING, descending));
            Write write = new Write(Write.Kind.PUT, pending, Cells.NONE, List.of(KeyFormat.STAMP_OFFSET));
            assertThat(write.keyAt(micros).bytes())
                    .isEqualTo(key(ScalarType.TIMESTAMP, CommitTimestamps.ofMicros(micros), descending));
            assertThat(write.reach(micros).contains(write.keyAt(micros))).isTrue();
            assertThat(write.reach(micros).contains(write.keyAt(micros - 1))).isFalse();
        }
    }

    /** The part, and then an id, as if a child's key followed. */
    private static byte[] key(Type type, Object value, boolean descending) {
        ByteWriter out = new ByteWriter(0);
        KeyFormat.write(out, type, value, descending);
        KeyFormat.writeId(out, 300);
        return out.toArray();
    }

    private Object value(Type type) {
        if (random.nextInt(10) == 0) {
            return null;
        }
        return switch (type) {
            case ArrayType array ->
                ArrayValue.of(
                        array.element(),
                        Stream.generate(() -> value(array.element()))
                                .limit(random.nextInt(4))
                                .toList());
            case StructType struct ->
                StructValue.of(struct.fields().stream()
                        .map(field -> value(field.type()))
                        .toArray());
            case ScalarType scalar -> scalar(scalar);
        };
    }

    private Object scalar(ScalarType type) {
        long number = random.nextLong() >> random.nextInt(64);
        double[] odd = {0.0, -0.0, Double.NaN, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, number / 7.0, number
        };
        byte[] bytes = new byte[random.nextInt(4)];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) (random.nextInt(3) - (type == ScalarType.BYTES ? 1 : 0));
        }
        long seconds = number % -Timestamp.MIN_SECONDS;
        long nanos = random.nextInt(3) * (long) random.nextInt(500_000_000);
        return switch (type) {
            case BOOL -> number < 0;
            case INT64 -> number;
            case FLOAT32 -> (float) odd[random.nextInt(odd.length)];
            case FLOAT64 -> odd[random.nextInt(odd.length)];
            case NUMERIC -> decimal(96, 9);
            case BIGNUMERIC -> random.nextBoolean() ? decimal(126, 38) : new BigDecimal(digits(255), 38);
            case STRING, BYTES, JSON -> CellFormat.span(type, bytes, 0, bytes.length);
            case DATE -> new Date(number % -Date.MIN_DAYS);
            case TIME -> new Time(Math.floorMod(number, 86_400_000_000_000L));
            case DATETIME -> new DateTime(seconds, nanos);
            case TIMESTAMP -> new Timestamp(seconds, nanos);
            case INTERVAL -> Interval.of(number % 1000, number % 77, Duration.ofNanos(number));
            case UUID -> new UUID(number, random.nextLong());
        };
    }

    private BigDecimal decimal(int bits, int scale) {
        return new BigDecimal(digits(bits), random.nextInt(scale + 1));
    }

    private BigInteger digits(int bits) {
        BigInteger magnitude = new BigInteger(random.nextInt(bits + 1), random);
        return random.nextBoolean() ? magnitude : magnitude.not();
    }
}
