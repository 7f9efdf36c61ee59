package dev.pitwall.functions.text;

import dev.pitwall.core.value.ByteSpan;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.SqlFunction;
import java.util.BitSet;

/** TRIM, LTRIM and RTRIM. Each returns a view of its argument. */
public final class Trimming {
    /** The characters to remove. */
    public static final class Characters {
        /** Those with Unicode's White_Space property. */
        private static final Characters WHITE_SPACE = prepare(
                Utf8.of("\t\n\013\f\r \205\240\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a"
                        + "\u2028\u2029\u202f\u205f\u3000"));

        private final BitSet members = new BitSet();

        private Characters() {}

        public static Characters prepare(ByteSpan characters) {
            Characters set = new Characters();
            Spans.decode(characters).codePoints().forEach(set.members::set);
            return set;
        }
    }

    private Trimming() {}

    @SqlFunction(
            value = "TRIM",
            fallible = false,
            doc = "Removes white space, or the given characters, from both ends.")
    public static Utf8 trim(Utf8 value) {
        return (Utf8) trim(value, Characters.WHITE_SPACE);
    }

    @SqlFunction(value = "TRIM", fallible = false)
    public static ByteSpan trim(ByteSpan value, Characters characters) {
        return rtrim(ltrim(value, characters), characters);
    }

    @SqlFunction(
            value = "LTRIM",
            fallible = false,
            doc = "Removes white space, or the given characters, from the start.")
    public static Utf8 ltrim(Utf8 value) {
        return (Utf8) ltrim(value, Characters.WHITE_SPACE);
    }

    @SqlFunction(value = "LTRIM", fallible = false)
    public static ByteSpan ltrim(ByteSpan value, Characters characters) {
        int start = value.start();
        while (start < value.end() && characters.members.get(Spans.characterAt(value, start))) {
            start = Spans.forward(value, start, 1);
        }
        return Spans.slice(value, start, value.end());
    }

    @SqlFunction(value = "RTRIM", fallible = false, doc = "Removes white space, or the given characters, from the end.")
    public static Utf8 rtrim(Utf8 value) {
        return (Utf8) rtrim(value, Characters.WHITE_SPACE);
    }

    @SqlFunction(value = "RTRIM", fallible = false)
    public static ByteSpan rtrim(ByteSpan value, Characters characters) {
        int end = value.end();
        while (end > value.start()) {
            int last = Spans.backward(value, end, 1);
            if (!characters.members.get(Spans.characterAt(value, last))) {
                break;
            }
            end = last;
        }
        return Spans.slice(value, value.start(), end);
    }
}
