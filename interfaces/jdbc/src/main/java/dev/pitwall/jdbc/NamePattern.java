package dev.pitwall.jdbc;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** JDBC's patterns for names: {@code %} and {@code _}, which a backslash makes plain. Null matches all. */
final class NamePattern {
    private NamePattern() {}

    /** The pattern that matches only this name. */
    static @Nullable String exactly(@Nullable String name) {
        return name == null ? null : name.replaceAll("[\\\\%_]", "\\\\$0");
    }

    /** The same pattern for LIKE on a name in upper case. There, a backslash cannot come last. */
    static String forLike(@Nullable String pattern) {
        return pattern == null
                ? "%"
                : pattern.replaceAll("(?s)\\\\(.)|(\\\\)$", "\\\\$1$2").toUpperCase(Locale.ROOT);
    }

    /** Case does not count, as it does not in GoogleSQL's names. */
    static boolean matches(@Nullable String pattern, String name) {
        if (pattern == null) {
            return true;
        }
        // matched[n] says whether the pattern so far matches the first n characters.
        boolean[] matched = new boolean[name.length() + 1];
        matched[0] = true;
        int position = 0;
        while (position < pattern.length()) {
            boolean escaped = pattern.charAt(position) == '\\' && position + 1 < pattern.length();
            position += escaped ? 1 : 0;
            char symbol = pattern.charAt(position);
            if (symbol == '%' && !escaped) {
                for (int n = 1; n < matched.length; n++) {
                    matched[n] |= matched[n - 1];
                }
            } else {
                for (int n = name.length(); n > 0; n--) {
                    matched[n] = matched[n - 1]
                            && ((symbol == '_' && !escaped) || name.regionMatches(true, n - 1, pattern, position, 1));
                }
                matched[0] = false;
            }
            position++;
        }
        return matched[name.length()];
    }
}
