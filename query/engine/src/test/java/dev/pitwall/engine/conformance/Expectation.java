package dev.pitwall.engine.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.core.type.ArrayType;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.StructType;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.ArrayValue;
import dev.pitwall.core.value.Interval;
import dev.pitwall.core.value.Json;
import dev.pitwall.core.value.StructValue;
import dev.pitwall.engine.Answer;
import dev.pitwall.sql.Parser;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Period;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Compares results with the suite's JSON, by the rules in its README. */
final class Expectation {
    static final JsonMapper JSON = JsonMapper.builder()
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .build();

    private static final int FLOAT_MARGIN = 16;
    private static final Pattern INTERVAL = Pattern.compile("P([^T]*)(T.*)?");

    private Expectation() {}

    /** How the answer differs from what the case records, if it does. */
    static Optional<String> difference(JsonNode expected, Answer answer) {
        List<Type> types = expected.get("columns")
                .valueStream()
                .map(name -> withoutNames(Parser.parseType(name.asString())))
                .toList();
        if (!types.equals(answer.columns().stream()
                .map(column -> withoutNames(column.type()))
                .toList())) {
            return Optional.of("expected columns " + types + " but got " + answer.columns());
        }
        List<StructValue> rows = answer.rows().stream().map(StructValue::new).toList();
        return listMatches(expected.get("rows"), rows, expected.get("ordered").asBoolean())
                ? Optional.empty()
                : Optional.of("expected " + expected.get("rows") + "\nbut got  " + answer.rows());
    }

    static boolean matches(JsonNode expected, Object actual) {
        if (expected.isNull() || actual == null) {
            return expected.isNull() && actual == null;
        }
        return switch (actual) {
            case ArrayValue array ->
                listMatches(
                        expected.isArray() ? expected : expected.get("unordered"), array.toList(), expected.isArray());
            case StructValue struct -> listMatches(expected, struct.fields(), true);
            case Boolean truth -> expected.asBoolean() == truth;
            case BigDecimal number -> new BigDecimal(expected.asString()).compareTo(number) == 0;
            case Double number -> near(Double.parseDouble(expected.asString()), number, Math.ulp(1.0));
            case Float number -> near(Float.parseFloat(expected.asString()), number, Math.ulp(1.0f));
            case Interval interval -> length(expected.asString()).equals(length(interval.toString()));
            case Json json ->
                JSON.readTree(expected.asString()).equals(Expectation::compareLeaves, JSON.readTree(json.toString()));
            default ->
                expected.asString().equals(actual.toString()); // The other values print as the suite spells them.
        };
    }

    private static boolean listMatches(JsonNode expected, List<?> actual, boolean ordered) {
        if (expected.size() != actual.size()) {
            return false;
        }
        List<?> unmatched = new ArrayList<>(actual);
        for (JsonNode element : expected) {
            int match = IntStream.range(0, ordered ? 1 : unmatched.size())
                    .filter(i -> matches(element, unmatched.get(i)))
                    .findFirst()
                    .orElse(-1);
            if (match < 0) {
                return false;
            }
            unmatched.remove(match);
        }
        return true;
    }

    private static boolean near(double a, double b, double epsilon) {
        if (!Double.isFinite(a) || !Double.isFinite(b)) {
            return Double.compare(a, b) == 0;
        }
        double larger = Math.max(Math.abs(a), Math.abs(b));
        return larger <= FLOAT_MARGIN * epsilon || Math.abs(a - b) <= FLOAT_MARGIN * epsilon * larger;
    }

    @SuppressWarnings("JavaPeriodGetDays") // The months are added apart.
    private static Duration length(String interval) {
        Matcher parts = INTERVAL.matcher(interval);
        assertThat(parts.matches()).as(interval).isTrue();
        Period date = parts.group(1).isEmpty() ? Period.ZERO : Period.parse("P" + parts.group(1));
        Duration time = parts.group(2) == null ? Duration.ZERO : Duration.parse("P" + parts.group(2));
        return time.plusDays(date.toTotalMonths() * 30 + date.getDays());
    }

    private static int compareLeaves(JsonNode a, JsonNode b) {
        return a.isNumber() && b.isNumber() ? a.decimalValue().compareTo(b.decimalValue()) : a.equals(b) ? 0 : 1;
    }

    private static Type withoutNames(Type type) {
        return switch (type) {
            case ScalarType scalar -> scalar;
            case ArrayType array -> new ArrayType(withoutNames(array.element()));
            case StructType struct ->
                StructType.of(struct.fields().stream()
                        .map(field -> withoutNames(field.type()))
                        .toList());
        };
    }
}
