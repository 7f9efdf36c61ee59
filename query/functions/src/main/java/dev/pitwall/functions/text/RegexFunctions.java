package dev.pitwall.functions.text;

import static dev.pitwall.core.type.ScalarType.BYTES;
import static dev.pitwall.core.type.ScalarType.STRING;

import com.google.re2j.Matcher;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.value.ArrayValue;
import dev.pitwall.core.value.ByteSpan;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.Default;
import dev.pitwall.functions.SqlFunction;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The REGEXP_ functions. Their matches never overlap. */
public final class RegexFunctions {
    private RegexFunctions() {}

    @SqlFunction(value = "REGEXP_CONTAINS", fallible = false, doc = "Whether some part of the value matches.")
    public static boolean contains(ByteSpan value, Regex regexp) {
        return regexp.on(Spans.decode(value)).find();
    }

    @SqlFunction(
            value = {"REGEXP_EXTRACT", "REGEXP_SUBSTR"},
            doc = "A match, or its one capturing group. NULL if there is none.")
    public static @Nullable ByteSpan extract(
            ByteSpan value, Regex regexp, @Default(1) long position, @Default(1) long occurrence) {
        int group = regexp.extractedGroup();
        Matcher match = find(from(value, position, occurrence), regexp, occurrence);
        return match == null || match.start(group) < 0 ? null : Spans.encode(value, match.group(group));
    }

    @SqlFunction(value = "REGEXP_EXTRACT_ALL", doc = "All matches, or the one capturing group of each.")
    public static ArrayValue extractAll(ByteSpan value, Regex regexp) {
        int group = regexp.extractedGroup();
        String text = Spans.decode(value);
        Matcher match = regexp.on(text);
        List<ByteSpan> found = new ArrayList<>();
        for (boolean more = match.find(); more; more = findNext(match, text)) {
            found.add(Spans.encode(value, match.start(group) < 0 ? "" : match.group(group)));
        }
        return ArrayValue.of(value instanceof Utf8 ? STRING : BYTES, found);
    }

    @SqlFunction(
            value = "REGEXP_INSTR",
            doc =
                    "The position of a match or its group, or the one after it if `occurrence_position` is 1. 0 if there is none.")
    public static long instr(
            ByteSpan value,
            Regex regexp,
            @Default(1) long position,
            @Default(1) long occurrence,
            @Default(0) long occurrencePosition) {
        if (occurrencePosition != 0 && occurrencePosition != 1) {
            throw SqlException.outOfRange(
                    "The occurrence position of REGEXP_INSTR is 0 or 1, not " + occurrencePosition);
        }
        int group = regexp.extractedGroup();
        String text = from(value, position, occurrence);
        Matcher match = find(text, regexp, occurrence);
        if (text == null
                || match == null
                || match.start(group) < 0
                || match.pattern().pattern().isEmpty()) {
            return 0;
        }
        return position + text.codePointCount(0, occurrencePosition == 0 ? match.start(group) : match.end(group));
    }

    @SqlFunction(
            value = "REGEXP_REPLACE",
            doc = "Replaces each match. In the replacement, `\\0` is the match and `\\1` to `\\9` are its groups.")
    public static ByteSpan replace(ByteSpan value, Regex regexp, ByteSpan replacement) {
        String text = Spans.decode(value);
        String template = Spans.decode(replacement);
        Matcher match = regexp.on(text);
        checkTemplate(template, match.groupCount());
        StringBuilder result = new StringBuilder();
        int previousEnd = -1;
        for (int from = 0; from <= text.length() && match.find(from); from = resumeAt(match, text)) {
            if (match.end() != previousEnd) { // An empty match that touches the last one does not count.
                result.append(text, Math.max(previousEnd, 0), match.start());
                appendReplacement(result, template, match);
                previousEnd = match.end();
            }
        }
        return previousEnd < 0
                ? value
                : Spans.encode(
                        value, result.append(text, previousEnd, text.length()).toString());
    }

    /** The value from a position on, or nothing if that is past its end. */
    private static @Nullable String from(ByteSpan value, long position, long occurrence) {
        if (position <= 0 || occurrence <= 0) {
            throw SqlException.outOfRange(
                    "The position and occurrence of a match must be positive, not " + position + " and " + occurrence);
        }
        ByteSpan rest = Substrings.substr(value, position);
        return rest.length() == 0 && position > 1 ? null : Spans.decode(rest);
    }

    private static @Nullable Matcher find(@Nullable String text, Regex regexp, long occurrence) {
        if (text == null) {
            return null;
        }
        Matcher match = regexp.on(text);
        boolean found = match.find();
        for (long seen = 1; found && seen < occurrence; seen++) {
            found = findNext(match, text);
        }
        return found ? match : null;
    }

    private static boolean findNext(Matcher match, String text) {
        int from = resumeAt(match, text);
        return from < text.length() && match.find(from);
    }

    /** Where to search after a match: at its end, or a whole character later if it is empty. */
    private static int resumeAt(Matcher match, String text) {
        int end = match.end();
        if (end > match.start()) {
            return end;
        }
        return end < text.length() ? text.offsetByCodePoints(end, 1) : end + 1;
    }

    private static void checkTemplate(String template, int groupCount) {
        for (int i = template.indexOf('\\'); i >= 0; i = template.indexOf('\\', i + 2)) {
            char escaped = i + 1 < template.length() ? template.charAt(i + 1) : ' ';
            if (escaped != '\\' && (escaped < '0' || escaped > '0' + Math.min(groupCount, 9))) {
                throw SqlException.outOfRange(
                                "Invalid replacement in REGEXP_REPLACE: " + Spans.quote(Utf8.of(template)))
                        .because("A backslash must be followed by another, or by a group number up to " + groupCount
                                + ".");
            }
        }
    }

    private static void appendReplacement(StringBuilder result, String template, Matcher match) {
        for (int i = 0; i < template.length(); i++) {
            char symbol = template.charAt(i);
            if (symbol != '\\' || template.charAt(++i) == '\\') {
                result.append(symbol);
            } else if (match.start(template.charAt(i) - '0') >= 0) {
                result.append(match.group(template.charAt(i) - '0'));
            }
            Spans.checkedLength(result.length());
        }
    }
}
