package dev.pitwall.functions.text;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.value.ByteSpan;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.SqlFunction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A compiled LIKE pattern: the pieces between its percent signs. The first piece must match at the start and the last
 * at the end. Each of the others takes its earliest match, which leaves most room for the rest, so nothing backtracks.
 */
public final class LikePattern {
    // The steps that failed attempts may take, in all and for each place, before a WildcardSearch is worth its tables.
    private static final int SPARE_STEPS = 1024;
    private static final int STEPS_PER_PLACE = 2;

    private final boolean unicode;
    private final Piece first;
    private final Piece[] middle;

    /** Absent if the pattern has no percent sign. */
    private final @Nullable Piece last;

    /**
     * @param bytes padded, so that a short piece can be read as one word
     * @param wildcards which of the bytes stand for an underscore, if any does
     */
    private record Piece(byte[] bytes, int length, boolean @Nullable [] wildcards) {}

    private LikePattern(boolean unicode, List<Piece> pieces) {
        this.unicode = unicode;
        this.first = pieces.getFirst();
        this.last = pieces.size() == 1 ? null : pieces.getLast();
        this.middle = pieces.subList(1, Math.max(1, pieces.size() - 1)).toArray(new Piece[0]);
    }

    @SqlFunction(
            value = "$LIKE",
            fallible = false,
            doc = "`value LIKE pattern`. `%` is any characters, `_` is one, and a backslash escapes the next.")
    public static boolean like(ByteSpan value, LikePattern pattern) {
        return pattern.matches(value.data(), value.start(), value.end());
    }

    public static LikePattern prepare(ByteSpan pattern) {
        List<Piece> pieces = new ArrayList<>();
        byte[] bytes = new byte[pattern.length()];
        boolean[] wildcards = new boolean[pattern.length()];
        boolean anyWildcard = false;
        int length = 0;
        for (int i = pattern.start(); i <= pattern.end(); i++) {
            byte unit = i < pattern.end() ? pattern.data()[i] : (byte) '%';
            if (unit == '%') {
                byte[] padded = Arrays.copyOf(bytes, length + Long.BYTES);
                pieces.add(new Piece(padded, length, anyWildcard ? Arrays.copyOf(wildcards, length) : null));
                anyWildcard = false;
                length = 0;
                continue;
            }
            if (unit == '\\' && ++i == pattern.end()) {
                throw SqlException.outOfRange("LIKE pattern ends with a backslash: " + Spans.quote(pattern));
            }
            anyWildcard |= unit == '_';
            wildcards[length] = unit == '_';
            bytes[length++] = pattern.data()[i];
        }
        return new LikePattern(pattern instanceof Utf8, pieces);
    }

    private boolean matches(byte[] data, int start, int end) {
        int from = first.length == 0 ? start : matchAt(first, data, start, end);
        if (last == null || from < 0) {
            return from == end;
        }
        int to = last.length == 0 ? end : matchSuffix(last, data, from, end);
        if (to < 0) {
            return false;
        }
        for (Piece piece : middle) {
            from = find(piece, data, from, to);
            if (from < 0) {
                return false;
            }
        }
        return true;
    }

    /** Where the piece's earliest match ends, or -1. */
    private int find(Piece piece, byte[] data, int from, int end) {
        if (piece.wildcards == null) {
            int index = ByteSearch.indexOf(data, from, end, piece.bytes, 0, piece.length);
            return index < 0 ? -1 : index + piece.length;
        }
        // Trying each place in turn is quickest while attempts fail early, and needs no tables.
        long spareSteps = SPARE_STEPS;
        for (int index = from; index <= end - piece.length; index = next(data, index, end)) {
            int matchEnd = matchAt(piece, data, index, end);
            if (matchEnd >= 0) {
                return matchEnd;
            }
            spareSteps += STEPS_PER_PLACE - ~matchEnd;
            if (spareSteps < 0) {
                return new WildcardSearch(piece.bytes, piece.wildcards, unicode).find(data, index, end);
            }
        }
        return -1;
    }

    /** Where a match that starts at {@code index} ends, or else the complement of how many bytes matched. */
    private int matchAt(Piece piece, byte[] data, int index, int end) {
        if (piece.wildcards == null) {
            boolean found =
                    piece.length <= end - index && ByteSearch.matchesAt(data, index, piece.bytes, 0, piece.length);
            return found ? index + piece.length : -1;
        }
        int position = index;
        for (int i = 0; i < piece.length; i++) {
            if (position == end || (!piece.wildcards[i] && data[position] != piece.bytes[i])) {
                return ~i;
            }
            position = piece.wildcards[i] ? next(data, position, end) : position + 1;
        }
        return position;
    }

    /** Where a match that ends at {@code end} starts, or -1. */
    private int matchSuffix(Piece piece, byte[] data, int start, int end) {
        int index = end - piece.length;
        if (unicode && piece.wildcards != null) {
            index = end;
            for (int i = piece.length - 1; i >= 0; i--) {
                do {
                    index--;
                } while (piece.wildcards[i] && index > start && Spans.isContinuation(data[index]));
            }
        }
        return index >= start && matchAt(piece, data, index, end) == end ? index : -1;
    }

    private int next(byte[] data, int index, int end) {
        int position = index + 1;
        while (unicode && position < end && Spans.isContinuation(data[position])) {
            position++;
        }
        return position;
    }
}
