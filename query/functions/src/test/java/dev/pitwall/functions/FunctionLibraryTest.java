package dev.pitwall.functions;

import static dev.pitwall.core.type.ScalarType.INT64;
import static dev.pitwall.core.type.ScalarType.JSON;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitwall.core.type.ArrayType;
import dev.pitwall.core.type.StructType;
import dev.pitwall.core.type.Type;
import dev.pitwall.functions.Signature.Argument;
import dev.pitwall.functions.Signature.Cardinality;
import dev.pitwall.functions.Signature.Constraint;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class FunctionLibraryTest {
    @Test
    void readsSignaturesFromJavaTypes() {
        assertThat(signatures("substr"))
                .containsExactly(
                        "(STRING, INT64) STRING",
                        "(STRING, INT64, INT64) STRING",
                        "(BYTES, INT64) BYTES",
                        "(BYTES, INT64, INT64) BYTES");
        assertThat(signatures("$OFFSET")).containsExactly("(ARRAY<T>, INT64) T");
        assertThat(signatures("CONCAT")).containsExactly("(STRING, ...) STRING", "(BYTES, ...) BYTES");
        assertThat(signatures("REGEXP_EXTRACT_ALL"))
                .containsExactly("(STRING, STRING) ARRAY<STRING>", "(BYTES, BYTES) ARRAY<BYTES>");
        assertThat(signatures("MOD"))
                .containsExactly(
                        "(INT64, INT64) INT64", "(NUMERIC, NUMERIC) NUMERIC", "(BIGNUMERIC, BIGNUMERIC) BIGNUMERIC");
        assertThat(signatures("TIME_ADD")).containsExactly("(TIME, INT64, date_part) TIME");
        assertThat(signatures("NO_SUCH_THING")).isEmpty();
    }

    @Test
    void readsNamesDefaultsAndNullness() {
        assertThat(FunctionLibrary.scalars("REGEXP_INSTR")
                        .getFirst()
                        .signature()
                        .arguments()
                        .getLast())
                .isEqualTo(new Argument("occurrence_position", new TypePattern.Exact(INT64), Cardinality.OPTIONAL, 0L));
        assertThat(FunctionLibrary.scalars("$IN_ARRAY").getFirst().function().parameters())
                .containsOnly(new ScalarFunction.Parameter.Argument(true));
    }

    @Test
    void constraintsLookInsideTypes() {
        Type struct = StructType.of(List.of(INT64));
        assertThat(Constraint.GROUPABLE.admits(new ArrayType(struct))).isTrue();
        assertThat(Constraint.ORDERABLE.admits(struct)).isFalse();
        assertThat(Constraint.GROUPABLE.admits(StructType.of(List.of(JSON)))).isFalse();
        assertThatThrownBy(() -> FunctionLibrary.aggregate("MIN", List.of(JSON)))
                .hasMessageContaining("MIN");
    }

    @Test
    void namesHoldFunctionsButNoOperators() {
        assertThat(FunctionLibrary.names()).contains("SUM", "SUBSTR").noneMatch(name -> name.startsWith("$"));
    }

    @Test
    void lookingUpNeedsNoOutsideLibrary() throws Exception {
        URL[] path = Stream.of(FunctionLibrary.class, Type.class, Nullable.class)
                .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
                .toArray(URL[]::new);
        try (URLClassLoader loader = new URLClassLoader(path, ClassLoader.getPlatformClassLoader())) {
            Method scalars = loader.loadClass(FunctionLibrary.class.getName()).getMethod("scalars", String.class);
            for (String name : List.of("$ADD", "$CAST", "$LIKE", "SUBSTR", "UPPER", "$EXTRACT")) {
                assertThat((List<?>) scalars.invoke(null, name)).isNotEmpty();
            }
        }
    }

    private static List<String> signatures(String name) {
        return FunctionLibrary.scalars(name).stream()
                .map(overload ->
                        overload.signature() + " " + overload.signature().result())
                .toList();
    }
}
