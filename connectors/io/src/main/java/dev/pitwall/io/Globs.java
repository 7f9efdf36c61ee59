package dev.pitwall.io;

import dev.pitwall.core.error.SqlException;
import java.util.ArrayList;
import java.util.List;

/** The parts of glob syntax that reach across folders. The JDK matches what is left, one name at a time. */
final class Globs {
    private Globs() {}

    static boolean hasWildcard(String text) {
        return text.chars().anyMatch(c -> c == '*' || c == '?' || c == '[' || c == '{');
    }

    /** Where the first name of a path ends: at the first slash outside braces. */
    static int endOfFirstName(String path) {
        for (int i = 0; i < path.length(); i++) {
            if (path.charAt(i) == '/') {
                return i;
            }
            if (path.charAt(i) == '{') {
                i = Math.max(i, closingBrace(path, i));
            }
        }
        return path.length();
    }

    /** The pattern once for each alternative of its first pair of braces. */
    static List<String> expandFirstBraces(String pattern) {
        int open = pattern.indexOf('{');
        int close = closingBrace(pattern, open);
        if (close < 0) {
            throw SqlException.invalid("A { has no } in the path " + pattern);
        }
        List<String> patterns = new ArrayList<>();
        int start = open + 1;
        for (int i = start; i <= close; i++) {
            if (pattern.charAt(i) == '{') {
                i = closingBrace(pattern, i);
            } else if (pattern.charAt(i) == ',' || i == close) {
                patterns.add(pattern.substring(0, open) + pattern.substring(start, i) + pattern.substring(close + 1));
                start = i + 1;
            }
        }
        return patterns;
    }

    private static int closingBrace(String text, int open) {
        int depth = 0;
        for (int i = open; i < text.length(); i++) {
            if (text.charAt(i) == '{') {
                depth++;
            } else if (text.charAt(i) == '}' && --depth == 0) {
                return i;
            }
        }
        return -1;
    }
}
