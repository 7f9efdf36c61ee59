package dev.pitwall.csv.value;

/** What a value's spelling shows, as bits. A column's type follows from the union of its values' traits. */
public final class Traits {
    // What the value is. Each value has exactly one of these.
    public static final int TEXT = 1;
    public static final int BOOL = 1 << 1;
    public static final int NUMBER = 1 << 2;
    public static final int NOT_FINITE = 1 << 3;
    public static final int DATE = 1 << 4;
    public static final int DATETIME = 1 << 5;
    public static final int TIMESTAMP = 1 << 6;
    public static final int TIME = 1 << 7;

    /** Such as 1:10, which alone could as well be a ratio or a score. */
    public static final int SHORT_TIME = 1 << 8;

    public static final int NEGATIVE = 1 << 9;

    /** A whole number with a plus sign, as a telephone number has. */
    public static final int PLUS = 1 << 10;

    /** Such as 007 or 12E3, whose spelling would be lost in a number. */
    public static final int CODE = 1 << 11;

    public static final int FRACTION = 1 << 12;
    public static final int EXPONENT = 1 << 13;

    /** Digits in groups set apart by plain spaces. */
    public static final int SPACED = 1 << 14;

    /** A number only if the decimal separator is a point, as 1.5 and 1,234,567 are. */
    public static final int DECIMAL_POINT = 1 << 15;

    public static final int DECIMAL_COMMA = 1 << 16;

    /** Such as 1.234, which is a number with either decimal separator. */
    public static final int UNSURE_POINT = 1 << 17;

    public static final int UNSURE_COMMA = 1 << 18;
    public static final int BEYOND_INT64 = 1 << 19;
    public static final int BEYOND_NUMERIC = 1 << 20;
    public static final int BEYOND_BIGNUMERIC = 1 << 21;

    /** So many digits, or so large an exponent, that only a trial shows whether a FLOAT64 holds it. */
    public static final int MAY_ROUND = 1 << 22;

    /** That trial failed. */
    public static final int ROUNDS = 1 << 23;

    public static final int DAY_FIRST = 1 << 24;
    public static final int MONTH_FIRST = 1 << 25;

    /** Such as 01/02/2024. */
    public static final int UNSURE_ORDER = 1 << 26;

    /** Such as 01.02.2024, which is day first wherever dates are written with dots. */
    public static final int DOTTED_ORDER = 1 << 27;

    public static final int SHORT_YEAR = 1 << 28;

    /** Such as 01/02/03, in which even the year's place is unknown. */
    public static final int UNSURE_YEAR = 1 << 29;

    public static final int NUMBERS = NUMBER | NOT_FINITE;
    public static final int DATES = DATE | DATETIME | TIMESTAMP;
    public static final int TIMES = TIME | SHORT_TIME;
    public static final int KINDS = TEXT | BOOL | NUMBERS | DATES | TIMES;

    private Traits() {}

    public static boolean has(int traits, int anyOf) {
        return (traits & anyOf) != 0;
    }
}
