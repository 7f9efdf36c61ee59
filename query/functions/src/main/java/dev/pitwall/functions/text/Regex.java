package dev.pitwall.functions.text;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import dev.pitwall.core.cancel.Checkpoint;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.value.ByteSpan;
import java.util.ArrayDeque;
import java.util.Deque;

/** A compiled RE2 regular expression, which matches in linear time. On BYTES, each byte is one character. */
public final class Regex {
    public static final int MAX_DEPTH = 100;

    /** The most characters in a pattern once its counted repetitions are written out. */
    public static final int MAX_SIZE = 100_000;

    /** What each of {@code ( | ? * +} counts for. The matcher takes a stack frame to step over one. */
    public static final int OPERATOR_SIZE = 50;

    private static final int MAX_COUNT = 1000;
    private static final long MAX_UNCHECKED_STEPS = 1 << 22;

    private final Matcher matcher;

    private Regex(Pattern pattern) {
        matcher = pattern.matcher("");
    }

    public static Regex prepare(ByteSpan pattern) {
        String source = Spans.decode(pattern);
        if (!isWithinLimits(source)) {
            throw invalid(
                    pattern,
                    "It nests more than " + MAX_DEPTH + " deep, or is too large once its repetitions are written out.");
        }
        try {
            return new Regex(Pattern.compile(source));
        } catch (PatternSyntaxException e) {
            throw invalid(pattern, e.getDescription() + ": " + e.getPattern());
        }
    }

    /** The one matcher, set to the start of the text. */
    Matcher on(String text) {
        boolean slow = (long) text.length() * matcher.pattern().programSize() > MAX_UNCHECKED_STEPS;
        return matcher.reset(slow ? new CheckedText(text) : text);
    }

    /** RE2/J cannot be told to stop, but it reads its input as it goes. */
    private record CheckedText(String text) implements CharSequence {
        private static final int CHARS_BETWEEN_CHECKS = 256;

        @Override
        public char charAt(int index) {
            if (index % CHARS_BETWEEN_CHECKS == 0) {
                Checkpoint.check();
            }
            return text.charAt(index);
        }

        @Override
        public int length() {
            return text.length();
        }

        @Override
        public CharSequence subSequence(int start, int end) {
            return text.substring(start, end);
        }

        @Override
        public String toString() {
            return text;
        }
    }

    /** The group that the extracting functions return: the only one, or else the whole match. */
    int extractedGroup() {
        if (matcher.groupCount() > 1) {
            throw SqlException.outOfRange("A regular expression that extracts may have one capturing group, not "
                            + matcher.groupCount())
                    .hint("Write (?:...) for a group that does not capture.");
        }
        return matcher.groupCount();
    }

    /** RE2/J writes out repetitions and recurses with no bound of its own, so this estimates both first. */
    private static boolean isWithinLimits(String source) {
        Deque<Long> enclosing = new ArrayDeque<>();
        long size = 0;
        long lastItem = 0;
        boolean inClass = false;
        for (int i = 0; i < source.length() && size <= MAX_SIZE && enclosing.size() <= MAX_DEPTH; i++) {
            char symbol = source.charAt(i);
            if (symbol == '(' && !inClass) {
                enclosing.push(size);
                size += OPERATOR_SIZE;
            } else if (symbol == ')' && !inClass && !enclosing.isEmpty()) {
                lastItem = size - enclosing.pop();
            } else if (symbol == '{' && !inClass && largestCount(source, i + 1) > 0) {
                size += lastItem * (largestCount(source, i + 1) - 1);
            } else if (!inClass && "|?*+".indexOf(symbol) >= 0) {
                size += OPERATOR_SIZE;
            } else {
                inClass = inClass ? symbol != ']' : symbol == '[';
                i += symbol == '\\' ? 1 : 0;
                lastItem = 1;
                size++;
            }
        }
        return size <= MAX_SIZE && enclosing.size() <= MAX_DEPTH;
    }

    /** The larger number of {@code n,m} at an index, or 0 if there is none. */
    private static int largestCount(String source, int start) {
        int largest = 0;
        int count = 0;
        for (int i = start; i < source.length() && "0123456789,".indexOf(source.charAt(i)) >= 0; i++) {
            count = source.charAt(i) == ',' ? 0 : Math.min(count * 10 + source.charAt(i) - '0', MAX_COUNT);
            largest = Math.max(largest, count);
        }
        return largest;
    }

    private static SqlException invalid(ByteSpan pattern, String reason) {
        return SqlException.outOfRange("Invalid regular expression: " + Spans.quote(pattern))
                .because(reason);
    }
}
