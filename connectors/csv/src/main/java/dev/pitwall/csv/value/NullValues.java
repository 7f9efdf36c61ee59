package dev.pitwall.csv.value;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitwall.csv.text.Defect;
import dev.pitwall.csv.text.Fields;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The spellings of a missing value. */
public final class NullValues {
    /** Never NULL unless the user says so, but no sign of a header either, and worth a hint. */
    private static final Set<String> CUSTOMARY = Set.of(
            "na", "n/a", "n.a.", "#n/a", "null", "(null)", "none", "nil", "\\n", "-", "--", "?", ".", "unknown", "tbd");

    private final byte[][] spellings;

    public NullValues(List<String> spellings) {
        this.spellings = spellings.stream().map(text -> text.getBytes(UTF_8)).toArray(byte[][]::new);
    }

    public static boolean isCustomary(String text) {
        return CUSTOMARY.contains(text.strip().toLowerCase(Locale.ROOT));
    }

    public static String hint(String text) {
        return "If that stands for a missing value, set null_values => [" + Defect.literal(text.strip()) + "].";
    }

    /** For a STRING column, where quotes make any spelling a value. */
    public boolean isNullText(byte[] data, long field) {
        return !Fields.isQuoted(field) && (Fields.start(field) == Fields.end(field) || isListed(data, field));
    }

    /** For any other column, where quotes and spaces mean nothing. */
    public boolean isNull(byte[] data, long field) {
        return Fields.isBlank(data, field) || isListedNull(data, field);
    }

    /** The same for a field that is known not to be blank. */
    public boolean isListedNull(byte[] data, long field) {
        return spellings.length > 0 && isListed(data, Fields.trim(data, field));
    }

    private boolean isListed(byte[] data, long field) {
        for (byte[] spelling : spellings) {
            if (Fields.holds(data, field, spelling)) {
                return true;
            }
        }
        return false;
    }
}
