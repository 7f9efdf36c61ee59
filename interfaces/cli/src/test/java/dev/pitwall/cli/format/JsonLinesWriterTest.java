package dev.pitwall.cli.format;

import static dev.pitwall.cli.format.Format.JSONL;
import static dev.pitwall.cli.format.Printing.column;
import static dev.pitwall.cli.format.Printing.piped;
import static dev.pitwall.cli.format.Printing.strings;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.pitwall.core.type.ArrayType;
import dev.pitwall.core.type.Field;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.StructType;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.ArrayValue;
import dev.pitwall.core.value.Bytes;
import dev.pitwall.core.value.Date;
import dev.pitwall.core.value.DateTime;
import dev.pitwall.core.value.Interval;
import dev.pitwall.core.value.Json;
import dev.pitwall.core.value.StructValue;
import dev.pitwall.core.value.Time;
import dev.pitwall.core.value.Timestamp;
import dev.pitwall.core.value.Utf8;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class JsonLinesWriterTest {
    static List<Arguments> values() {
        byte[] json = "{\n\"a\": [1]}".getBytes(UTF_8);
        StructType lap = new StructType(List.of(new Field("n", ScalarType.INT64), new Field("", ScalarType.DATE)));
        return List.of(
                arguments(ScalarType.BOOL, true, "true"),
                arguments(ScalarType.INT64, Long.MIN_VALUE, "-9223372036854775808"),
                arguments(ScalarType.FLOAT64, 0.1, "0.1"),
                arguments(ScalarType.FLOAT32, 0.1f, "0.1"),
                arguments(ScalarType.FLOAT64, Double.NaN, "\"NaN\""),
                arguments(ScalarType.FLOAT32, Float.NEGATIVE_INFINITY, "\"-Infinity\""),
                arguments(ScalarType.NUMERIC, new BigDecimal("-0.50"), "\"-0.5\""),
                arguments(ScalarType.BIGNUMERIC, BigDecimal.TEN.pow(30), "\"1" + "0".repeat(30) + "\""),
                arguments(ScalarType.STRING, Utf8.of("é\"\\\n\001😀"), "\"é\\\"\\\\\\n\\u0001😀\""),
                arguments(ScalarType.BYTES, Bytes.of(new byte[] {-1, 0}), "\"/wA=\""),
                arguments(ScalarType.JSON, new Json(json, 0, json.length), "{ \"a\": [1]}"),
                arguments(ScalarType.DATE, new Date(Date.MIN_DAYS), "\"0001-01-01\""),
                arguments(ScalarType.TIME, new Time(3_600_500_000_000L), "\"01:00:00.5\""),
                arguments(ScalarType.DATETIME, new DateTime(-1, 0), "\"1969-12-31T23:59:59\""),
                arguments(ScalarType.TIMESTAMP, new Timestamp(0, 123_456_789), "\"1970-01-01T00:00:00.123456789Z\""),
                arguments(ScalarType.INTERVAL, Interval.of(14, 3, Duration.ofHours(4)), "\"P1Y2M3DT4H\""),
                arguments(ScalarType.UUID, new UUID(0, 1), "\"00000000-0000-0000-0000-000000000001\""),
                arguments(new ArrayType(lap), ArrayValue.of(lap, List.of()), "[]"),
                arguments(
                        new ArrayType(lap),
                        ArrayValue.of(lap, Arrays.asList(StructValue.of(null, new Date(0)), null)),
                        "[{\"n\":null,\"_2\":\"1970-01-01\"},null]"));
    }

    @ParameterizedTest
    @MethodSource("values")
    void spellsEachType(Type type, Object value, String json) {
        Printing.Column flat = column("v", type, value, null);
        Printing.Column reversed = new Printing.Column("w", flat.values().select(new int[] {1, 0}, 2));
        assertThat(piped(JSONL, flat, reversed))
                .isEqualTo("{\"v\":" + json + ",\"w\":null}\n{\"v\":null,\"w\":" + json + "}\n");
    }

    @Test
    void everyColumnGetsAKeyOfItsOwnAndGivenNamesWin() {
        String line = piped(
                JSONL,
                strings("", "1"),
                strings("a", "2"),
                strings("a", "3"),
                strings("a_2", "4"),
                strings("_1", "5"),
                strings("\"", "6"));
        assertThat(line).isEqualTo("""
                {"_1_2":"1","a":"2","a_3":"3","a_2":"4","_1":"5","\\"":"6"}
                """);
    }

    @Test
    void noRowsPrintNothing() {
        assertThat(piped(JSONL, strings("a"))).isEmpty();
    }
}
