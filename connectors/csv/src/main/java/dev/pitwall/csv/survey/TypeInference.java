package dev.pitwall.csv.survey;

import dev.pitwall.core.type.Layout;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.csv.value.Traits;

/** Chooses for a column the narrowest type that holds every one of its values exactly. */
final class TypeInference {
    /** @param reason why a column is text that nearly has another type; otherwise empty */
    record Choice(ScalarType type, String reason) {}

    private TypeInference() {}

    static boolean mayBeAmbiguous(ScalarType type) {
        return isNumber(type) || hasDate(type);
    }

    static boolean isNumber(ScalarType type) {
        return type == ScalarType.INT64 || ScalarType.isFloat(type) || type.layout() == Layout.DECIMAL;
    }

    static boolean hasDate(ScalarType type) {
        return type == ScalarType.DATE || type == ScalarType.DATETIME || type == ScalarType.TIMESTAMP;
    }

    /** Whether the choice depends on trying each long number as a double, which is too dear to do on the off chance. */
    static boolean needsTrial(Evidence evidence) {
        return evidence.has(Traits.MAY_ROUND) && choose(evidence, false).type() == ScalarType.FLOAT64;
    }

    /** A number whose only mark may or may not be a decimal separator counts as whole here. */
    static Choice choose(Evidence evidence, boolean expectsDecimalPoint) {
        int kinds = evidence.traits() & Traits.KINDS;
        if (kinds == 0) {
            return text("has no values");
        }
        if (evidence.has(Traits.TEXT)) {
            String example = evidence.first(Traits.TEXT).text();
            boolean surprising = kinds != Traits.TEXT || example.chars().anyMatch(Character::isDigit);
            return text(
                    surprising
                            ? "has text, such as " + evidence.first(Traits.TEXT).where()
                            : "");
        }
        if (kinds == Traits.BOOL) {
            return new Choice(ScalarType.BOOL, "");
        }
        if ((kinds & ~Traits.NUMBERS) == 0 && evidence.has(Traits.NUMBER)) {
            return chooseNumber(evidence, expectsDecimalPoint);
        }
        if ((kinds & ~Traits.TIMES) == 0 && evidence.has(Traits.TIME)) {
            return new Choice(ScalarType.TIME, "");
        }
        if ((kinds & ~(Traits.DATE | Traits.DATETIME)) == 0) {
            return new Choice(kinds == Traits.DATE ? ScalarType.DATE : ScalarType.DATETIME, "");
        }
        if (kinds == Traits.TIMESTAMP) {
            return new Choice(ScalarType.TIMESTAMP, "");
        }
        if (Integer.bitCount(kinds) == 1) {
            return text("");
        }
        return text("mixes " + evidence.first(kinds).where() + " with "
                + evidence.first(Integer.highestOneBit(kinds)).where());
    }

    private static Choice chooseNumber(Evidence evidence, boolean expectsDecimalPoint) {
        if (evidence.has(Traits.CODE)) {
            return keeps(evidence, Traits.CODE, "spelling");
        }
        if (evidence.has(Traits.PLUS) && !evidence.has(Traits.NEGATIVE)) {
            return keeps(evidence, Traits.PLUS, "plus sign");
        }
        if (evidence.has(Traits.SPACED) && !evidence.has(Traits.FRACTION)) {
            return keeps(evidence, Traits.SPACED, "spaces");
        }
        if (expectsDecimalPoint && evidence.has(Traits.DECIMAL_COMMA) && !evidence.has(Traits.FRACTION)) {
            // Such as 192.168.100.200.
            return keeps(evidence, Traits.DECIMAL_COMMA, "dots");
        }
        if (evidence.has(Traits.EXPONENT | Traits.NOT_FINITE) && !evidence.has(Traits.ROUNDS)) {
            return new Choice(ScalarType.FLOAT64, "");
        }
        if (evidence.has(Traits.NOT_FINITE | Traits.BEYOND_BIGNUMERIC)) {
            return keeps(evidence, Traits.BEYOND_BIGNUMERIC | Traits.ROUNDS, "digits");
        }
        if (evidence.has(Traits.BEYOND_NUMERIC)) {
            return new Choice(ScalarType.BIGNUMERIC, "");
        }
        boolean whole = !evidence.has(Traits.FRACTION | Traits.EXPONENT | Traits.BEYOND_INT64);
        return new Choice(whole ? ScalarType.INT64 : ScalarType.NUMERIC, "");
    }

    private static Choice keeps(Evidence evidence, int trait, String what) {
        return text("keeps the " + what + " of " + evidence.first(trait).where());
    }

    private static Choice text(String reason) {
        return new Choice(ScalarType.STRING, reason);
    }
}
