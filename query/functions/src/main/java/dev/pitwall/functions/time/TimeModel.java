package dev.pitwall.functions.time;

import com.google.common.collect.ImmutableList;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.text.Spans;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** The FORMAT of a CAST between text and dates or times, such as {@code YYYY-MM-DD HH24:MI}, cut into elements. */
public final class TimeModel {
    /** What an element stands for. Text is read by at most one element of each. */
    enum Meaning {
        TEXT,
        YEAR,
        MONTH,
        DAY,
        WEEKDAY,
        HOUR,
        MINUTE,
        SECOND,
        FRACTION,
        MERIDIAN,
        ZONE_HOUR,
        ZONE_MINUTE;

        boolean appliesTo(Type type) {
            return switch (this) {
                case TEXT -> true;
                case YEAR, MONTH, DAY, WEEKDAY -> type != ScalarType.TIME;
                case HOUR, MINUTE, SECOND, FRACTION, MERIDIAN -> type != ScalarType.DATE;
                case ZONE_HOUR, ZONE_MINUTE -> type == ScalarType.TIMESTAMP;
            };
        }
    }

    /** A symbol comes before those that it starts with, so the first that matches is the longest. */
    enum Symbol {
        GROUPED_YEAR(Meaning.YEAR, 4, "Y,YYY"),
        YEAR(Meaning.YEAR, 4, "YYYY", "RRRR"),
        YEAR_ENDING(Meaning.YEAR, 0, "YYY", "YY", "Y"),
        NEAR_YEAR(Meaning.YEAR, 2, "RR"),
        MONTH_NAME(Meaning.MONTH, 0, "MONTH"),
        SHORT_MONTH_NAME(Meaning.MONTH, 0, "MON"),
        MONTH(Meaning.MONTH, 2, "MM"),
        DAY_OF_YEAR(Meaning.DAY, 3, "DDD"),
        DAY(Meaning.DAY, 2, "DD"),
        WEEKDAY_NAME(Meaning.WEEKDAY, 0, "DAY"),
        SHORT_WEEKDAY_NAME(Meaning.WEEKDAY, 0, "DY"),
        WEEKDAY(Meaning.WEEKDAY, 1, "D"),
        HOUR(Meaning.HOUR, 2, "HH24"),
        CLOCK_HOUR(Meaning.HOUR, 2, "HH12", "HH"),
        MINUTE(Meaning.MINUTE, 2, "MI"),
        SECOND_OF_DAY(Meaning.SECOND, 5, "SSSSS"),
        SECOND(Meaning.SECOND, 2, "SS"),
        FRACTION(Meaning.FRACTION, 0, "FF1", "FF2", "FF3", "FF4", "FF5", "FF6", "FF7", "FF8", "FF9"),
        MERIDIAN(Meaning.MERIDIAN, 0, "A.M.", "P.M.", "AM", "PM"),
        ZONE_HOUR(Meaning.ZONE_HOUR, 0, "TZH"),
        ZONE_MINUTE(Meaning.ZONE_MINUTE, 2, "TZM"),
        SPACES(Meaning.TEXT, 0),
        TEXT(Meaning.TEXT, 0, "-", ".", "/", ",", "'", ";", ":");

        private final Meaning meaning;
        private final int digits;
        private final ImmutableList<String> spellings;

        Symbol(Meaning meaning, int digits, String... spellings) {
            this.meaning = meaning;
            this.digits = digits;
            this.spellings = ImmutableList.copyOf(spellings);
        }
    }

    /** @param text as it was written, without any quotes */
    record Element(Symbol symbol, String text) {
        Meaning meaning() {
            return symbol.meaning;
        }

        /** How many digits it has, or 0 if it does not start with one. */
        int digits() {
            return switch (symbol) {
                case YEAR_ENDING -> text.length();
                case FRACTION -> text.charAt(2) - '0';
                default -> symbol.digits;
            };
        }
    }

    private final Utf8 source;
    private final List<Element> elements = new ArrayList<>();
    private final Set<Symbol> symbols = EnumSet.noneOf(Symbol.class);
    private final Set<Meaning> meanings = EnumSet.noneOf(Meaning.class);
    private boolean repeats;

    private TimeModel(Utf8 source) {
        this.source = source;
        String text = source.toString();
        for (int position = 0; position < text.length(); ) {
            position = switch (text.charAt(position)) {
                case '"' -> addQuoted(text, position + 1);
                case ' ' -> addSpaces(text, position);
                default -> addSymbol(text, position);
            };
        }
    }

    public static TimeModel prepare(Utf8 format) {
        return new TimeModel(format);
    }

    /** The elements, which must all stand for something that values of the type have. */
    List<Element> forWriting(Type type) {
        for (Element element : elements) {
            if (!element.meaning().appliesTo(type)) {
                throw invalid("A " + type + " has nothing that " + element.text() + " stands for.");
            }
        }
        return elements;
    }

    /** The same, and they must also spell a value in just one way. */
    List<Element> forReading(Type type) {
        refuseIf(repeats, "It gives one field twice.");
        refuseIf(meanings.contains(Meaning.WEEKDAY), "A day of the week cannot be read.");
        refuseIf(has(Symbol.DAY_OF_YEAR) && meanings.contains(Meaning.MONTH), "DDD cannot stand with a month.");
        refuseIf(has(Symbol.CLOCK_HOUR) != has(Symbol.MERIDIAN), "HH and HH12 need AM or PM, and HH24 takes neither.");
        refuseIf(
                has(Symbol.SECOND_OF_DAY) && (meanings.contains(Meaning.HOUR) || has(Symbol.MINUTE)),
                "SSSSS cannot stand with an hour or a minute.");
        return forWriting(type);
    }

    boolean has(Symbol symbol) {
        return symbols.contains(symbol);
    }

    private int addSymbol(String text, int start) {
        for (Symbol symbol : Symbol.values()) {
            for (String spelling : symbol.spellings) {
                if (text.regionMatches(true, start, spelling, 0, spelling.length())) {
                    add(symbol, text.substring(start, start + spelling.length()));
                    return start + spelling.length();
                }
            }
        }
        throw invalid("No element starts at " + Spans.quote(Utf8.of(text.substring(start))) + ".")
                .hint("Put other text in double quotes.");
    }

    private int addSpaces(String text, int start) {
        int end = start;
        while (text.startsWith(" ", end)) {
            end++;
        }
        add(Symbol.SPACES, text.substring(start, end));
        return end;
    }

    private int addQuoted(String text, int start) {
        StringBuilder content = new StringBuilder();
        int position = start;
        while (!text.startsWith("\"", position)) {
            refuseIf(position == text.length(), "A double quote is not closed.");
            if (text.charAt(position) == '\\') {
                position++;
                refuseIf(
                        !text.startsWith("\\", position) && !text.startsWith("\"", position),
                        "A backslash escapes only a double quote or a backslash.");
            }
            content.append(text.charAt(position++));
        }
        add(Symbol.TEXT, content.toString());
        return position + 1;
    }

    private void add(Symbol symbol, String text) {
        elements.add(new Element(symbol, text));
        symbols.add(symbol);
        repeats |= symbol.meaning != Meaning.TEXT && !meanings.add(symbol.meaning);
    }

    private void refuseIf(boolean wrong, String reason) {
        if (wrong) {
            throw invalid(reason);
        }
    }

    private SqlException invalid(String reason) {
        return SqlException.outOfRange("Invalid format for a date or time: " + Spans.quote(source))
                .because(reason);
    }
}
