package dev.pitwall.csv.survey;

import static java.util.Objects.requireNonNull;

import dev.pitwall.csv.text.Defect;
import dev.pitwall.csv.value.Traits;
import java.util.HashMap;
import java.util.Map;

/** What some rows show of one column. Evidence from consecutive stretches adds up. */
final class Evidence {
    /** A value, and where it stands. */
    record Example(String file, long line, String text) {
        String where() {
            return Defect.show(text) + " on line " + line + " of " + file;
        }
    }

    /** Once this many values are text, and they are the majority, no other value can change what is said. */
    private static final int ENOUGH_TEXT = 16;

    private final Map<Integer, Example> firstByTrait = new HashMap<>();
    private int traits;
    private long typedCount;
    private long textCount;
    private long nullCount;
    private long min = Long.MAX_VALUE;
    private long max = Long.MIN_VALUE;

    int traits() {
        return traits;
    }

    boolean has(int anyOf) {
        return Traits.has(traits, anyOf);
    }

    /** The first value that has the lowest of these traits that any value has. */
    Example first(int anyOf) {
        return requireNonNull(firstByTrait.get(Integer.lowestOneBit(traits & anyOf)));
    }

    boolean isSettledAsText() {
        return textCount >= ENOUGH_TEXT && textCount > typedCount;
    }

    boolean isMostlyTyped() {
        return typedCount >= textCount;
    }

    /** This and the bounds are complete only if no value is text. */
    long nullCount() {
        return nullCount;
    }

    /** Of the digits of numbers, or the days of dates. */
    long min() {
        return min;
    }

    long max() {
        return max;
    }

    void addNull() {
        nullCount++;
    }

    void addText() {
        textCount++;
    }

    void addTyped(long count, long lowest, long highest) {
        typedCount += count;
        min = Math.min(min, lowest);
        max = Math.max(max, highest);
    }

    void addTraits(int more, Example example) {
        for (int fresh = more & ~traits; fresh != 0; fresh &= fresh - 1) {
            firstByTrait.put(Integer.lowestOneBit(fresh), example);
        }
        traits |= more;
    }

    /** Adds the evidence of later rows, whose lines count from {@code firstLine}. */
    void add(Evidence later, long firstLine) {
        later.firstByTrait.forEach((trait, example) ->
                addTraits(trait, new Example(example.file(), firstLine + example.line(), example.text())));
        addTyped(later.typedCount, later.min, later.max);
        textCount += later.textCount;
        nullCount += later.nullCount;
    }
}
