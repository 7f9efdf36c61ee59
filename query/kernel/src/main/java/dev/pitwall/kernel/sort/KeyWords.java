package dev.pitwall.kernel.sort;

import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.value.Hashes;
import dev.pitwall.core.value.Values;
import dev.pitwall.core.vector.BytesVector;
import dev.pitwall.core.vector.FlatVector;
import dev.pitwall.core.vector.LongVector;
import dev.pitwall.core.vector.PairVector;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One column as a sequence of signed words for each row, whose order is that of the values. */
final class KeyWords {
    /** A string's word holds seven of its bytes and then how many of those there are, or 8 if more follow. */
    private static final int BYTES_PER_WORD = 7;

    private final FlatVector column;
    private final boolean nullsFirst;
    /** All ones to reverse the order. */
    private final long flip;
    /** 0 if the first word tells NULL from the rest, and otherwise 1: there is no such word. */
    private final int firstWord;

    KeyWords(FlatVector values, Ordering ordering) {
        column = values instanceof LongVector || values instanceof PairVector || values instanceof BytesVector
                ? values
                : ranks(values);
        nullsFirst = ordering.nullsFirst();
        flip = ordering.descending() ? -1 : 0;
        firstWord = values.nulls() == null ? 1 : 0;
    }

    /** Values with no natural words are compared as objects once, and replaced by their ranks. */
    private static FlatVector ranks(FlatVector values) {
        @Nullable Object[] objects = new Object[values.size()];
        Integer[] rows = new Integer[values.size()];
        for (int row = 0; row < rows.length; row++) {
            objects[row] = values.get(row);
            rows[row] = row;
        }
        Arrays.sort(rows, (a, b) -> Values.compare(objects[a], objects[b]));
        long[] ranks = new long[rows.length];
        for (int i = 1; i < rows.length; i++) {
            ranks[rows[i]] = Values.compare(objects[rows[i - 1]], objects[rows[i]]) == 0 ? ranks[rows[i - 1]] : i;
        }
        return new LongVector(ScalarType.INT64, ranks, values.nulls(), rows.length);
    }

    int firstWord() {
        return firstWord;
    }

    /** Whether rows that tie on this word, of which {@code row} is one, may differ in a later one. */
    boolean hasWordAfter(int word, int row) {
        if (word == 0) {
            return !column.isNull(row);
        }
        return switch (column) {
            case BytesVector bytes -> bytes.ends()[row] - bytes.starts()[row] > word * BYTES_PER_WORD;
            case PairVector _ -> word == 1;
            default -> false;
        };
    }

    /** Sets {@code words[i]} to the given word of row {@code rows[i]}, for {@code i} in the range. */
    void load(int word, int[] rows, long[] words, int from, int to) {
        if (word == 0) {
            for (int i = from; i < to; i++) {
                words[i] = column.isNull(rows[i]) == nullsFirst ? 0 : 1;
            }
        } else if (column instanceof BytesVector bytes) {
            loadBytes(bytes, (word - 1) * BYTES_PER_WORD, rows, words, from, to);
        } else if (column instanceof PairVector pairs) {
            long comparedBits = PairVector.comparedBits(pairs.type());
            for (int i = from; i < to; i++) {
                int row = rows[i];
                words[i] =
                        flip ^ (word == 1 ? pairs.highs()[row] : (pairs.lows()[row] & comparedBits) ^ Long.MIN_VALUE);
            }
        } else {
            long[] values = ((LongVector) column).values();
            boolean floats = ScalarType.isFloat(column.type());
            for (int i = from; i < to; i++) {
                long value = values[rows[i]];
                words[i] = flip ^ (floats ? Values.rank(Double.longBitsToDouble(value)) : value);
            }
        }
    }

    private void loadBytes(BytesVector bytes, int offset, int[] rows, long[] words, int from, int to) {
        for (int i = from; i < to; i++) {
            int start = bytes.starts()[rows[i]] + offset;
            int end = bytes.ends()[rows[i]];
            long leading = Long.reverseBytes(Hashes.firstWord(bytes.data(), start, end)) & ~0xFFL;
            words[i] = flip ^ (leading | Math.min(end - start, BYTES_PER_WORD + 1)) ^ Long.MIN_VALUE;
        }
    }
}
