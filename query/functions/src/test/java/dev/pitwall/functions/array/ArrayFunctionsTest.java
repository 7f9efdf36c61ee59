package dev.pitwall.functions.array;

import static dev.pitwall.core.type.ScalarType.DATE;
import static dev.pitwall.core.type.ScalarType.FLOAT64;
import static dev.pitwall.core.type.ScalarType.INT64;
import static dev.pitwall.core.type.ScalarType.STRING;
import static dev.pitwall.functions.Calls.assertFails;
import static dev.pitwall.functions.Calls.call;
import static dev.pitwall.functions.Calls.cast;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.core.type.ArrayType;
import dev.pitwall.core.type.StructType;
import dev.pitwall.core.value.ArrayValue;
import dev.pitwall.core.value.StructValue;
import dev.pitwall.core.vector.Vector;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArrayFunctionsTest {
    /** A stretch of a longer vector, as an array in a column is. */
    private static final ArrayValue NUMBERS =
            new ArrayValue(Vector.of(INT64, Arrays.asList(0L, 1L, null, 3L, 4L)), 1, 4);

    @Test
    void subscripts() {
        assertThat(call("$OFFSET", NUMBERS, 2) + call("$ORDINAL", NUMBERS, 1) + call("$SAFE_OFFSET", NUMBERS, 3))
                .isEqualTo("31NULL");
        assertFails("ORDINAL(0) is out of bounds for an array of length 3", "$ORDINAL", NUMBERS, 0);
        assertThat(call("ARRAY_SLICE", NUMBERS, -2, 9) + call("ARRAY_SLICE", NUMBERS, 2, 1))
                .isEqualTo("[null, 3][]");
    }

    @Test
    void membershipHasThreeValues() {
        assertThat(ArrayAccess.in(3L, NUMBERS)).isTrue();
        assertThat(ArrayAccess.in(4L, NUMBERS)).isNull();
        assertThat(ArrayAccess.in(null, null)).isFalse();
        assertThat(ArrayAccess.includes(NUMBERS, 4L)).isFalse();
        assertThat(ArrayAccess.in(Double.NaN, ArrayValue.of(FLOAT64, List.of(Double.NaN))))
                .isFalse();
        ArrayValue structs = ArrayValue.of(StructType.of(List.of(INT64, INT64)), List.of(StructValue.of(1L, null)));
        assertThat(ArrayAccess.in(StructValue.of(1L, 2L), structs)).isNull();
        assertThat(ArrayAccess.in(StructValue.of(2L, 2L), structs)).isFalse();
        assertThat(call("ARRAY_INCLUDES_ALL", NUMBERS, NUMBERS) + call("ARRAY_INCLUDES_ANY", NUMBERS, NUMBERS))
                .isEqualTo("falsetrue");
    }

    @Test
    void rewrites() {
        assertThat(call("ARRAY_REVERSE", NUMBERS)).isEqualTo("[3, null, 1]");
        assertThat(call("$CONCAT", NUMBERS, NUMBERS)).isEqualTo("[1, null, 3, 1, null, 3]");
        Object texts = cast(NUMBERS, new ArrayType(STRING));
        assertThat(call("ARRAY_TO_STRING", texts, "-") + " " + call("ARRAY_TO_STRING", texts, "-", "?"))
                .isEqualTo("1-3 1-?-3");
    }

    @Test
    void generates() {
        assertThat(call("GENERATE_ARRAY", 10, 0, -3) + call("GENERATE_ARRAY", 1, 0, 5))
                .isEqualTo("[10, 7, 4, 1][]");
        assertThat(call("GENERATE_ARRAY", Long.MIN_VALUE, Long.MAX_VALUE, Long.MAX_VALUE))
                .isEqualTo("[-9223372036854775808, -1, 9223372036854775806]");
        assertThat(call("GENERATE_ARRAY", 0.0, 1.0, 0.5)).isEqualTo("[0.0, 0.5, 1.0]");
        assertThat(call("GENERATE_DATE_ARRAY", cast("9999-10-05", DATE), cast("9999-12-31", DATE), 2, "MONTH"))
                .isEqualTo("[9999-10-05, 9999-12-05]");
        assertFails("cannot be 0", "GENERATE_ARRAY", 1, 2, 0);
        assertFails("limit of 16777216", "GENERATE_ARRAY", 0, 1 << 24, 1);
        assertFails("limit of 16777216", "GENERATE_ARRAY", 0.0, Double.POSITIVE_INFINITY);
    }
}
