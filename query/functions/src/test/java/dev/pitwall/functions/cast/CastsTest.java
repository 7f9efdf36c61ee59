package dev.pitwall.functions.cast;

import static dev.pitwall.core.type.ScalarType.BOOL;
import static dev.pitwall.core.type.ScalarType.DATE;
import static dev.pitwall.core.type.ScalarType.FLOAT32;
import static dev.pitwall.core.type.ScalarType.FLOAT64;
import static dev.pitwall.core.type.ScalarType.INT64;
import static dev.pitwall.core.type.ScalarType.NUMERIC;
import static dev.pitwall.core.type.ScalarType.STRING;
import static dev.pitwall.functions.Calls.cast;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ArrayType;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.StructType;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.ArrayValue;
import dev.pitwall.core.value.Date;
import dev.pitwall.core.value.StructValue;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.Calls;
import dev.pitwall.functions.FunctionLibrary;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CastsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            BOOL       | tRuE                                  | true
            INT64      | ' -0x1F '                             | -31
            INT64      | -9223372036854775808                  | -9223372036854775808
            FLOAT64    | 1.0                                   | 1
            FLOAT64    | -0                                    | 0
            FLOAT64    | .0001                                 | 0.0001
            FLOAT64    | 0.00001                               | 1e-05
            FLOAT64    | 123456789012345                       | 123456789012345
            FLOAT64    | 1E15                                  | 1e+15
            FLOAT64    | 0.30000000000000004                   | 0.30000000000000004
            FLOAT64    | 0.3333333333333333                    | 0.33333333333333331
            FLOAT64    | 5e-324                                | 4.94065645841247e-324
            FLOAT64    | -Infinity                             | -inf
            FLOAT64    | NaN                                   | nan
            FLOAT32    | 0.1                                   | 0.1
            FLOAT32    | 1000000                               | 1e+06
            FLOAT32    | 16777216                              | 16777216
            NUMERIC    | -1.2300e1                             | -12.3
            NUMERIC    | 0.0000000005                          | 0.000000001
            NUMERIC    | 1e-99999999999                        | 0
            BIGNUMERIC | 1e38                                  | 100000000000000000000000000000000000000
            DATE       | 0001-2-3                              | 0001-02-03
            TIME       | 1:2:3.4567                            | 01:02:03.456700
            TIME       | 23:59:60                              | 00:00:00
            DATETIME   | 2020-01-02t03:04:05                   | 2020-01-02 03:04:05
            DATETIME   | 2020-01-02                            | 2020-01-02 00:00:00
            TIMESTAMP  | 2024-05-06T07:08:09.123456789Z        | 2024-05-06 00:08:09.123456789-07
            TIMESTAMP  | 2020-01-01 00:00:00 Europe/Paris      | 2019-12-31 15:00:00-08
            TIMESTAMP  | 2020-01-01 00:00:00-7:30              | 2019-12-31 23:30:00-08
            TIMESTAMP  | 0001-01-01 00:00:00 UTC               | 0000-12-31 16:08:00-07:52
            INTERVAL   | -1-2 3 -4:5:6.78                      | -1-2 3 -4:5:6.780
            INTERVAL   | 1-2                                   | 1-2 0 0:0:0
            INTERVAL   | 3 4:5                                 | 0-0 3 4:5:0
            INTERVAL   | P1Y-2M3WT10H-1,5S                     | 0-10 21 9:59:58.500
            UUID       | {A0EEBC999C0B4EF8-BB6D6BB9BD380A11}   | a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11
            """)
    void readsAndWritesText(ScalarType type, String text, String canonical) {
        assertThat(Casts.apply(cast(text, type), type, STRING, Calls.LOS_ANGELES))
                .hasToString(canonical);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            BOOL      | 1
            INT64     | ''
            INT64     | 1.0
            INT64     | +-1
            INT64     | 9223372036854775808
            INT64     | ١
            FLOAT64   | 1d
            FLOAT64   | .
            FLOAT64   | 1e
            NUMERIC   | nan
            NUMERIC   | 1e29
            NUMERIC   | 1e99999999999
            DATE      | 2023-02-29
            DATE      | 0000-12-31
            DATE      | 23-01-01
            DATE      | 2023-01-01 00:00:00
            TIME      | 24:00:00
            TIME      | 1:2:3.1234567891
            DATETIME  | 2020-01-01 00:00:00Z
            TIMESTAMP | 9999-12-31 23:00:00
            TIMESTAMP | 2020-01-01 00:00:00 Nowhere
            INTERVAL  | 1
            INTERVAL  | 1:2
            INTERVAL  | P1.5D
            UUID      | a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a1
            """)
    void refusesOtherText(ScalarType type, String text) {
        assertThatThrownBy(() -> cast(text, type))
                .isInstanceOfSatisfying(
                        SqlException.class, e -> assertThat(e.code()).isEqualTo(ErrorCode.OUT_OF_RANGE));
    }

    @Test
    void floatsReadBackFromTheirText() {
        Random random = new Random(5);
        for (int i = 0; i < 5_000; i++) {
            Double wide = Double.longBitsToDouble(random.nextLong());
            Float narrow = Float.intBitsToFloat(random.nextInt());
            assertThat(cast(cast(wide, STRING), FLOAT64)).isEqualTo(wide);
            assertThat(cast(cast(narrow, STRING), FLOAT32)).isEqualTo(narrow);
        }
    }

    @Test
    void numbersRoundHalfAwayFromZeroWithinRange() {
        assertThat(List.of(cast(-2.5, INT64), cast(0.49999999999999994, INT64), cast(new BigDecimal("2.5"), INT64)))
                .containsExactly(-3L, 0L, 3L);
        assertThatThrownBy(() -> cast(0x1p63, INT64)).hasMessage("9.2233720368547758e+18 is out of the range of INT64");
        assertThatThrownBy(() -> cast(Double.NaN, NUMERIC)).hasMessage("nan is out of the range of NUMERIC");
        assertThatThrownBy(() -> cast(1e39, FLOAT32)).hasMessageContaining("FLOAT32");
    }

    @Test
    void bytesMustBeUtf8ToBeAString() {
        assertThat(cast(Calls.bytes(0xC3, 0xA9), STRING)).hasToString("é");
        assertThatThrownBy(() -> cast(Calls.bytes(0xED, 0xA0, 0x80), STRING))
                .hasMessageContaining("b\"\\xed\\xa0\\x80\"");
    }

    @Test
    void arraysAndStructsCastPartByPart() {
        Type from = StructType.of(List.of(INT64, STRING));
        Type to = new ArrayType(StructType.of(List.of(BOOL, DATE)));
        ArrayValue array = ArrayValue.of(from, Arrays.asList(StructValue.of(2L, Utf8.of("1970-01-02")), null));
        assertThat(((ArrayValue) cast(array, to)).toList()).containsExactly(StructValue.of(true, new Date(1)), null);
        assertThat(FunctionLibrary.cast(new ArrayType(from), to).orElseThrow().fallible())
                .isTrue();
        assertThat(FunctionLibrary.cast(new ArrayType(INT64), new ArrayType(FLOAT64))
                        .orElseThrow()
                        .fallible())
                .isFalse();
        assertThat(FunctionLibrary.cast(from, StructType.of(List.of(INT64)))).isEmpty();
        assertThat(FunctionLibrary.cast(FLOAT64, BOOL)).isEmpty();
    }
}
