package dev.pitwall.functions.text;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.text.Normalizer2;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.SqlFunction;

/** The Unicode normal forms. */
public final class Normalization {
    private Normalization() {}

    /** A normal form, which the analyzer passes by its name. */
    public enum Form {
        NFC,
        NFKC,
        NFD,
        NFKD;

        public static Form prepare(Utf8 name) {
            for (Form form : values()) {
                if (form.name().equalsIgnoreCase(name.toString())) {
                    return form;
                }
            }
            throw SqlException.invalid("Not a normalization mode: " + Spans.quote(name))
                    .hint("The modes are NFC, NFKC, NFD and NFKD.");
        }

        private String apply(String text) {
            Normalizer2 normalizer = switch (this) {
                case NFC -> Normalizer2.getNFCInstance();
                case NFKC -> Normalizer2.getNFKCInstance();
                case NFD -> Normalizer2.getNFDInstance();
                case NFKD -> Normalizer2.getNFKDInstance();
            };
            return normalizer.normalize(text);
        }
    }

    @SqlFunction(value = "NORMALIZE", doc = "The text in a Unicode normal form: NFC, unless it is NFKC, NFD or NFKD.")
    public static Utf8 normalize(Utf8 value) {
        return normalize(value, Form.NFC);
    }

    @SqlFunction("NORMALIZE")
    public static Utf8 normalize(Utf8 value, Form mode) {
        return Spans.isAscii(value.data(), value.start(), value.end()) ? value : checked(mode.apply(value.toString()));
    }

    @SqlFunction(value = "NORMALIZE_AND_CASEFOLD", doc = "As `NORMALIZE`, with differences of case removed.")
    public static Utf8 casefold(Utf8 value) {
        return casefold(value, Form.NFC);
    }

    /** Folding can undo a normal form, so the text is normalized once more. */
    @SqlFunction("NORMALIZE_AND_CASEFOLD")
    public static Utf8 casefold(Utf8 value, Form mode) {
        return checked(mode.apply(UCharacter.foldCase(mode.apply(value.toString()), UCharacter.FOLD_CASE_DEFAULT)));
    }

    private static Utf8 checked(String text) {
        Utf8 result = Utf8.of(text);
        Spans.checkedLength(result.length());
        return result;
    }
}
