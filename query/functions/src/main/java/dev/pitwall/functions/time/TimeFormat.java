package dev.pitwall.functions.time;

import static dev.pitwall.core.type.ScalarType.DATE;
import static dev.pitwall.core.type.ScalarType.TIME;
import static dev.pitwall.core.type.ScalarType.TIMESTAMP;

import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.Utf8;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A format string of the FORMAT_ and PARSE_ functions, cut into elements. */
public final class TimeFormat {
    /** The symbol of an element that is only text. */
    static final char TEXT = 0;

    /** The width of {@code %E*S}. */
    static final int ANY_WIDTH = -2;

    /** The width of {@code %Ez}, and of any other element with an E but no number. */
    static final int EXTENDED = -3;

    /** The width of {@code %-d}, and of any other element with a minus sign. */
    static final int UNPADDED = -4;

    static final int PLAIN = -1;

    private static final int MAX_WIDTH = 1024;
    private static final String DATE_SYMBOLS = "AaBbCdeGghJjmQUuVWwYy";
    private static final String TIME_SYMBOLS = "HIklMPpS";
    private static final String ZONE_SYMBOLS = "Zz";
    private static final Map<Character, String> SHORTHANDS = Map.of(
            'c', "%a %b %e %H:%M:%S %Y",
            'D', "%m/%d/%y",
            'x', "%m/%d/%y",
            'F', "%Y-%m-%d",
            'R', "%H:%M",
            'r', "%I:%M:%S %p",
            'T', "%H:%M:%S",
            'X', "%H:%M:%S",
            'n', "\n",
            't', "\t");

    /**
     * @param width the number in {@code %E3S} or {@code %E4Y}, or one of the constants above
     * @param text as it was written
     */
    record Element(char symbol, int width, String text) {
        /** Whether values of the type have what it stands for. */
        boolean appliesTo(Type type) {
            return (DATE_SYMBOLS.indexOf(symbol) >= 0 && type != TIME)
                    || (TIME_SYMBOLS.indexOf(symbol) >= 0 && type != DATE)
                    || (symbol == 's' && type != DATE && type != TIME)
                    || (ZONE_SYMBOLS.indexOf(symbol) >= 0 && type == TIMESTAMP);
        }
    }

    private final String format;
    private final Map<Type, List<Element>> elementsByType = new HashMap<>();

    private TimeFormat(String format) {
        this.format = format;
    }

    public static TimeFormat prepare(Utf8 format) {
        return new TimeFormat(format.toString());
    }

    /** The elements, with each shorthand written out if all of it applies to the type. */
    List<Element> elements(Type type) {
        return elementsByType.computeIfAbsent(type, _ -> split(format, type));
    }

    private static List<Element> split(String format, Type type) {
        List<Element> elements = new ArrayList<>();
        int position = 0;
        while (position < format.length()) {
            int percent = format.indexOf('%', position);
            int end = percent < 0 ? format.length() : percent;
            if (end > position) {
                elements.add(new Element(TEXT, PLAIN, format.substring(position, end)));
            }
            position = percent < 0 ? end : addElement(elements, format, percent, type);
        }
        return elements;
    }

    /** Adds the element that starts at a percent sign, and returns where it ends. */
    private static int addElement(List<Element> elements, String format, int start, Type type) {
        int position = start + 1;
        int width = PLAIN;
        if (format.startsWith("E*", position)) {
            width = ANY_WIDTH;
            position += 2;
        } else if (format.startsWith("E", position)) {
            width = EXTENDED;
            for (position++;
                    position < format.length() && "0123456789".indexOf(format.charAt(position)) >= 0;
                    position++) {
                width = Math.min(Math.max(width, 0) * 10 + format.charAt(position) - '0', MAX_WIDTH);
            }
        } else if (format.startsWith("-", position)) {
            width = UNPADDED;
            position++;
        } else if (format.startsWith("O", position)) {
            position++; // It asks for the locale's own digits, which in English are the usual ones.
        }
        char symbol = position < format.length() ? format.charAt(position) : '?';
        int end = Math.min(position + 1, format.length());
        List<Element> parts = split(SHORTHANDS.getOrDefault(symbol, ""), type);
        if (symbol == '%') {
            elements.add(new Element(TEXT, PLAIN, "%"));
        } else if (!parts.isEmpty() && parts.stream().allMatch(part -> part.symbol() == TEXT || part.appliesTo(type))) {
            elements.addAll(parts);
        } else {
            elements.add(new Element(symbol, width, format.substring(start, end)));
        }
        return end;
    }
}
