package dev.pitwall.functions.text;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.value.ByteSpan;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.SqlFunction;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntPredicate;

/** Functions that rewrite text a character or a word at a time. */
public final class Words {
    private static final String PUNCTUATION = "[](){}/|\\<>!?@\"^#$&~_,.:;*%+-";
    private static final int DROPPED = -1;

    /** The Soundex digit of each letter. A vowel, 0, parts two equal digits; H and W, a dash, do not. */
    private static final String SOUNDS = "0123012-02245501262301-202";

    private static final int SOUNDEX_LENGTH = 4;

    private Words() {}

    @SqlFunction(
            value = "INITCAP",
            fallible = false,
            doc = "Each word with a capital and then small letters. White space and punctuation part words,"
                    + " unless `delimiters` are given.")
    public static Utf8 initcap(Utf8 value) {
        return capitalize(value, character -> isWhiteSpace(character) || PUNCTUATION.indexOf(character) >= 0);
    }

    @SqlFunction(value = "INITCAP", fallible = false)
    public static Utf8 initcap(Utf8 value, Utf8 delimiters) {
        int[] sorted = CodePoints.of(delimiters);
        Arrays.sort(sorted);
        return capitalize(value, character -> Arrays.binarySearch(sorted, character) >= 0);
    }

    @SqlFunction(
            value = "TRANSLATE",
            doc =
                    "Replaces each character of `source` by the one at its place in `target`, or drops it if there is none.")
    public static ByteSpan translate(ByteSpan value, ByteSpan source, ByteSpan target) {
        int[] from = CodePoints.of(source);
        int[] to = CodePoints.of(target);
        Map<Integer, Integer> replacements = new HashMap<>();
        for (int i = 0; i < from.length; i++) {
            if (replacements.put(from[i], i < to.length ? to[i] : DROPPED) != null) {
                throw SqlException.outOfRange("The source of TRANSLATE has a character twice: " + Spans.quote(source));
            }
        }
        StringBuilder result = new StringBuilder(value.length());
        for (int character : CodePoints.of(value)) {
            int replacement = replacements.getOrDefault(character, character);
            if (replacement != DROPPED) {
                result.appendCodePoint(replacement);
            }
        }
        ByteSpan translated = Spans.encode(value, result.toString());
        Spans.checkedLength(translated.length());
        return translated;
    }

    @SqlFunction(
            value = "SOUNDEX",
            fallible = false,
            doc = "The first letter and three digits for the sound of the rest. Only A to Z count.")
    public static Utf8 soundex(Utf8 value) {
        byte[] code = {'0', '0', '0', '0'};
        int length = 0;
        char previous = '0';
        for (int i = value.start(); i < value.end() && length < SOUNDEX_LENGTH; i++) {
            int letter = (value.data()[i] | ('a' - 'A')) - 'a';
            if (letter < 0 || letter >= SOUNDS.length()) {
                continue;
            }
            char sound = SOUNDS.charAt(letter);
            if (length == 0) {
                code[length++] = value.data()[i];
            } else if (sound > '0' && sound != previous) {
                code[length++] = (byte) sound;
            }
            previous = sound == '-' ? previous : sound;
        }
        return new Utf8(code, 0, length == 0 ? 0 : SOUNDEX_LENGTH);
    }

    private static boolean isWhiteSpace(int character) {
        return TextCursor.isSpace(character) || character == 0x85 || Character.isSpaceChar(character);
    }

    private static Utf8 capitalize(Utf8 value, IntPredicate isDelimiter) {
        StringBuilder result = new StringBuilder(value.length());
        boolean startsWord = true;
        for (int character : CodePoints.of(value)) {
            boolean delimiter = isDelimiter.test(character);
            if (delimiter) {
                result.appendCodePoint(character);
            } else {
                result.appendCodePoint(
                        startsWord ? Character.toUpperCase(character) : Character.toLowerCase(character));
            }
            startsWord = delimiter;
        }
        return Utf8.of(result.toString());
    }
}
