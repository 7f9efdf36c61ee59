package dev.pitwall.csv.value;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.value.Timestamp;
import dev.pitwall.core.vector.PairVector;
import dev.pitwall.csv.text.Fields;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.UUID;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells what kind of value a field holds, or reads it as a given type. It ignores spaces around the value. */
public final class ValueParser {
    private static final List<String> TRUTHS = List.of("true", "t", "yes", "y", "1");
    private static final List<String> FALSEHOODS = List.of("false", "f", "no", "n", "0");
    private static final Pattern UUID_TEXT = Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

    private final NumberParser numbers;
    private final TemporalParser temporals;
    private final @Nullable ZoneId zone;
    private long high;
    private long low;
    private byte[] bytes = {};

    public ValueParser(Conventions conventions) {
        numbers = new NumberParser(conventions.decimalSeparator());
        temporals = new TemporalParser(conventions);
        zone = conventions.zone();
    }

    public NumberParser numbers() {
        return numbers;
    }

    public TemporalParser temporals() {
        return temporals;
    }

    /** The traits of a field that is not blank. */
    public int classify(byte[] data, long field) {
        long trimmed = Fields.trim(data, field);
        return classify(data, Fields.start(trimmed), Fields.end(trimmed));
    }

    public int classify(String text) {
        byte[] encoded = text.strip().getBytes(UTF_8);
        return classify(Arrays.copyOf(encoded, encoded.length + 2 * Long.BYTES), 0, encoded.length);
    }

    /**
     * Reads a field as a type other than STRING, and tells whether it is exactly a value of that type. A decimal is
     * then in {@link #numbers}, BYTES are in {@link #bytes}, and any other value is in {@link #high} and {@link #low}.
     */
    public boolean parse(ScalarType type, byte[] data, long field) {
        if (parse(type, data, Fields.start(field), Fields.end(field))) {
            return true;
        }
        long trimmed = Fields.trim(data, field);
        return trimmed != field && parse(type, data, Fields.start(trimmed), Fields.end(trimmed));
    }

    /** The value as a vector stores it, or the first word of two. */
    public long high() {
        return high;
    }

    public long low() {
        return low;
    }

    public byte[] bytes() {
        return bytes;
    }

    private int classify(byte[] data, int start, int end) {
        int traits = numbers.parse(data, start, end);
        if (traits == Traits.TEXT) {
            traits = temporals.parse(data, start, end);
        }
        // Only these two: NO may be Norway, and F a grade.
        boolean truth = Ascii.is(data, start, end, "true") || Ascii.is(data, start, end, "false");
        return truth ? Traits.BOOL : traits;
    }

    private boolean parse(ScalarType type, byte[] data, int start, int end) {
        return switch (type) {
            case INT64 -> parseInteger(data, start, end);
            case NUMERIC -> parseDecimal(data, start, end, Traits.BEYOND_NUMERIC);
            case BIGNUMERIC -> parseDecimal(data, start, end, Traits.BEYOND_BIGNUMERIC);
            case FLOAT32, FLOAT64 -> parseFloat(type, data, start, end);
            case BOOL -> parseBool(data, start, end);
            case DATE -> parseDate(data, start, end);
            case TIME -> parseTime(data, start, end);
            case DATETIME, TIMESTAMP -> parseMoment(type, data, start, end);
            case UUID -> parseUuid(new String(data, start, end - start, UTF_8));
            case BYTES -> parseBase64(Arrays.copyOfRange(data, start, end));
            case STRING, JSON, INTERVAL -> throw new IllegalArgumentException("No parser for " + type);
        };
    }

    private boolean parseInteger(byte[] data, int start, int end) {
        int traits = numbers.parse(data, start, end);
        if (!Traits.has(traits, Traits.NUMBER) || Traits.has(traits, Traits.BEYOND_INT64)) {
            return false;
        }
        high = numbers.toLong();
        // Whether 1.234 is whole is for the column as a whole to settle.
        return numbers.isWhole() || Traits.has(traits, Traits.UNSURE_POINT | Traits.UNSURE_COMMA);
    }

    private boolean parseDecimal(byte[] data, int start, int end, int tooLarge) {
        return (numbers.parse(data, start, end) & (Traits.NUMBER | tooLarge)) == Traits.NUMBER;
    }

    private boolean parseFloat(ScalarType type, byte[] data, int start, int end) {
        int traits = numbers.parse(data, start, end);
        if (traits == Traits.TEXT) {
            return false;
        }
        double value = numbers.toDouble(traits);
        double stored = type == ScalarType.FLOAT32 ? (float) value : value;
        high = Double.doubleToRawLongBits(stored);
        return Double.isFinite(stored) || traits == Traits.NOT_FINITE;
    }

    private boolean parseBool(byte[] data, int start, int end) {
        for (int i = 0; i < TRUTHS.size(); i++) {
            boolean truth = Ascii.is(data, start, end, TRUTHS.get(i));
            if (truth || Ascii.is(data, start, end, FALSEHOODS.get(i))) {
                high = truth ? 1 : 0;
                return true;
            }
        }
        return false;
    }

    private boolean parseDate(byte[] data, int start, int end) {
        int traits = temporals.parse(data, start, end);
        if (Traits.has(traits, Traits.DATE | Traits.DATETIME)) {
            high = temporals.days();
            return temporals.nanoOfDay() == 0;
        }
        if (end - start != "20240131".length() || numbers.parse(data, start, end) != Traits.NUMBER) {
            return false;
        }
        int digits = (int) numbers.unscaled();
        high = Calendar.days(digits / 10_000, digits / 100 % 100, digits % 100);
        return high != Calendar.INVALID;
    }

    private boolean parseTime(byte[] data, int start, int end) {
        int traits = temporals.parse(data, start, end);
        high = temporals.nanoOfDay();
        return Traits.has(traits, Traits.TIMES);
    }

    private boolean parseMoment(ScalarType type, byte[] data, int start, int end) {
        int traits = temporals.parse(data, start, end);
        high = temporals.seconds();
        low = temporals.nanos();
        boolean local = Traits.has(traits, Traits.DATE | Traits.DATETIME);
        if (type == ScalarType.DATETIME) {
            return local;
        }
        if (!local || zone == null) {
            return Traits.has(traits, Traits.TIMESTAMP);
        }
        high = LocalDateTime.ofEpochSecond(high, 0, ZoneOffset.UTC).atZone(zone).toEpochSecond();
        return high >= Timestamp.MIN_SECONDS && high <= Timestamp.MAX_SECONDS;
    }

    private boolean parseUuid(String text) {
        if (!UUID_TEXT.matcher(text).matches()) {
            return false;
        }
        UUID value = UUID.fromString(text);
        high = PairVector.highOf(value);
        low = PairVector.lowOf(value);
        return true;
    }

    private boolean parseBase64(byte[] text) {
        try {
            bytes = Base64.getDecoder().decode(text);
            return true;
        } catch (IllegalArgumentException notBase64) {
            return false;
        }
    }
}
