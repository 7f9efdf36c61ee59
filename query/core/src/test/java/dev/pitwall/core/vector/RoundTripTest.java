package dev.pitwall.core.vector;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.core.type.ArrayType;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.StructType;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.ArrayValue;
import dev.pitwall.core.value.Bytes;
import dev.pitwall.core.value.Date;
import dev.pitwall.core.value.DateTime;
import dev.pitwall.core.value.Decimals;
import dev.pitwall.core.value.Interval;
import dev.pitwall.core.value.Json;
import dev.pitwall.core.value.StructValue;
import dev.pitwall.core.value.Time;
import dev.pitwall.core.value.Timestamp;
import dev.pitwall.core.value.Utf8;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Whatever goes into a builder comes out of its vector, and out of every selection and copy of that. */
class RoundTripTest {
    private final Random random = new Random(1);

    @Test
    void buildersKeepWhatTheyAreGiven() {
        for (int round = 0; round < 1500; round++) {
            Type type = type(2);
            VectorBuilder builder = VectorBuilder.of(type);
            for (int use = 0; use < 2; use++) {
                builder.clear();
                List<Object> expected = new ArrayList<>();
                List<FlatVector> snapshots = new ArrayList<>();
                for (int step = 0; step < 5; step++) {
                    expected.addAll(appendSome(builder, type));
                    snapshots.add(builder.build());
                }
                // A later append may have rescaled, widened or moved the builder's arrays.
                snapshots.forEach(snapshot -> assertHolds(snapshot, expected.subList(0, snapshot.size())));
                FlatVector all = builder.build();
                assertHolds(all, expected);
                assertThat(IntStream.range(0, all.size())
                                .mapToLong(row -> VariableBytes.ofRow(all, row))
                                .sum())
                        .isEqualTo(builder.variableBytes());
            }
        }
    }

    @Test
    void selectionsAndCopiesKeepTheirRows() {
        for (int round = 0; round < 1500; round++) {
            Type type = type(2);
            List<Object> values = values(type, 1 + random.nextInt(12));
            Vector vector = Vector.of(type, values);
            for (int depth = 0; depth < 3; depth++) {
                int[] rows =
                        random.ints(1 + random.nextInt(12), 0, vector.size()).toArray();
                values = pick(values, rows);
                Batch selected = new Batch(List.of(vector, vector), vector.size()).select(rows, rows.length);
                assertHolds(selected.column(1), values);
                vector = vector.select(rows, rows.length);
                List<Vector> forms = List.of(vector, vector.flatten(), vector.copy());
                for (Vector form : forms) {
                    assertHolds(form, values);
                }
                vector = forms.get(random.nextInt(forms.size()));
            }
        }
    }

    private List<Object> appendSome(VectorBuilder builder, Type type) {
        List<Object> values = values(type, 1 + random.nextInt(6));
        if (random.nextBoolean()) {
            values.forEach(builder::appendValue);
            return values;
        }
        int[] rows = random.ints(random.nextInt(8), 0, values.size()).toArray();
        builder.append(Vector.of(type, values), rows, rows.length);
        return pick(values, rows);
    }

    private static List<Object> pick(List<Object> values, int[] rows) {
        return Arrays.stream(rows).mapToObj(values::get).toList();
    }

    private static void assertHolds(Vector vector, List<Object> expected) {
        assertThat(IntStream.range(0, vector.size())
                        .mapToObj(row -> plain(vector.get(row)))
                        .toList())
                .as("%s", vector.type())
                .isEqualTo(expected.stream().map(RoundTripTest::plain).toList());
    }

    /** A form with an exact {@code equals}, in which only the scale of a decimal is left out. */
    private static Object plain(Object value) {
        return switch (value) {
            case BigDecimal decimal -> decimal.stripTrailingZeros();
            case ArrayValue array -> plain(array.toList());
            case StructValue struct -> plain(struct.fields());
            case List<?> parts -> parts.stream().map(RoundTripTest::plain).toList();
            case null, default -> value;
        };
    }

    private Type type(int depth) {
        return switch (random.nextInt(depth == 0 ? 3 : 5)) {
            case 0 -> random.nextBoolean() ? ScalarType.NUMERIC : ScalarType.BIGNUMERIC;
            case 3 -> new ArrayType(type(depth - 1));
            case 4 ->
                StructType.of(Stream.generate(() -> type(depth - 1))
                        .limit(random.nextInt(4))
                        .toList());
            default -> ScalarType.values()[random.nextInt(ScalarType.values().length)];
        };
    }

    private List<Object> values(Type type, int count) {
        return Stream.generate(() -> value(type)).limit(count).toList();
    }

    private Object value(Type type) {
        if (random.nextInt(5) == 0) {
            return null;
        }
        return switch (type) {
            case ArrayType array -> {
                List<Object> elements = values(array.element(), random.nextInt(5));
                Vector vector = Vector.of(array.element(), elements);
                assertHolds(vector, elements);
                yield new ArrayValue(vector, Math.min(random.nextInt(2), vector.size()), vector.size());
            }
            case StructType struct ->
                new StructValue(struct.fields().stream()
                        .map(field -> value(field.type()))
                        .toList());
            case ScalarType scalar -> scalar(scalar);
        };
    }

    private Object scalar(ScalarType type) {
        byte[] text = "xé😀".repeat(random.nextInt(4)).getBytes(UTF_8);
        int start = Math.min(text.length, 1);
        return switch (type) {
            case BOOL -> random.nextBoolean();
            case INT64 -> random.nextLong();
            case FLOAT32 -> (float) floating();
            case FLOAT64 -> floating();
            case NUMERIC, BIGNUMERIC -> decimal(type);
            case STRING -> new Utf8(text, start, text.length);
            case BYTES -> new Bytes(text, start, text.length);
            case JSON -> new Json(text, start, text.length);
            case DATE -> Date.of(random.nextLong(Date.MIN_DAYS, Date.MAX_DAYS));
            case TIME -> new Time(random.nextLong(Duration.ofDays(1).toNanos()));
            case DATETIME -> DateTime.of(random.nextInt(), random.nextInt(1_000_000_000));
            case TIMESTAMP -> Timestamp.of(random.nextInt(), random.nextInt(1_000_000_000));
            case INTERVAL ->
                Interval.of(random.nextInt(-99, 99), random.nextInt(-99, 99), Duration.ofNanos(random.nextInt()));
            case UUID -> new UUID(random.nextLong(), random.nextLong());
        };
    }

    private double floating() {
        return new double[] {Double.NaN, -0.0, Double.NEGATIVE_INFINITY, random.nextGaussian()}[random.nextInt(4)];
    }

    /** Mostly short, so that a builder goes through several scales before a value forces it wide. */
    private BigDecimal decimal(Type type) {
        int bits = random.nextInt(5) == 0 ? random.nextInt(55, 80) : random.nextInt(20);
        int scale = random.nextInt(-2, random.nextInt(4) == 0 ? Decimals.maxScale(type) + 1 : 5);
        BigDecimal value = new BigDecimal(new BigInteger(bits, random), scale);
        return random.nextBoolean() ? value : value.negate();
    }
}
