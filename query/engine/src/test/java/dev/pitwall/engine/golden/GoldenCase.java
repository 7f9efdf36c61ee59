package dev.pitwall.engine.golden;

import dev.pitwall.sql.Script;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * One statement of a golden file and what it must print.
 *
 * @param text the comments and the SQL, as they stand in the file
 * @param expected empty when the file does not say yet
 */
record GoldenCase(int line, String text, List<String> expected) {
    private static final String DIVIDER = "----";

    /** A case runs to its divider, or else to a blank line after its semicolon. Its output runs to a blank line. */
    static List<GoldenCase> parse(List<String> lines) {
        List<GoldenCase> cases = new ArrayList<>();
        int next = 0;
        while (next < lines.size()) {
            if (lines.get(next).isBlank()) {
                next++;
                continue;
            }
            int start = next;
            while (next < lines.size() && !lines.get(next).equals(DIVIDER) && !endsCase(lines, start, next)) {
                next++;
            }
            String text = String.join("\n", lines.subList(start, next));
            List<String> expected = new ArrayList<>();
            if (next < lines.size() && lines.get(next).equals(DIVIDER)) {
                for (next++; next < lines.size() && !lines.get(next).isBlank(); next++) {
                    expected.add(lines.get(next));
                }
            }
            cases.add(new GoldenCase(start + 1, text, expected));
        }
        return cases;
    }

    private static boolean endsCase(List<String> lines, int start, int next) {
        return lines.get(next).isBlank()
                && Script.split(String.join("\n", lines.subList(start, next))).ending() == Script.Ending.COMPLETE;
    }

    /** Without the comments above it, so that editing them moves no error's position. Empty if they are all there is. */
    String sql() {
        return text.lines().dropWhile(line -> line.startsWith("#")).collect(Collectors.joining("\n"));
    }

    String format(List<String> output) {
        return sql().isEmpty() ? text + "\n" : text + "\n" + DIVIDER + "\n" + String.join("\n", output) + "\n";
    }
}
