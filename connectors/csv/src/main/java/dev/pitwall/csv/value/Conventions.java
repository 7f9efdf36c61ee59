package dev.pitwall.csv.value;

import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/**
 * What settles the spellings that have two meanings.
 *
 * @param decimalSeparator or {@link #UNKNOWN}
 * @param firstShortYear the first of the hundred years that two digits stand for, or {@link #UNKNOWN}
 * @param zone where a TIMESTAMP with no offset was written
 */
public record Conventions(
        char decimalSeparator,
        DateOrder dateOrder,
        int firstShortYear,
        @Nullable ZoneId zone) {
    public static final char UNKNOWN = 0;
    public static final Conventions NONE = new Conventions(UNKNOWN, DateOrder.UNKNOWN, UNKNOWN, null);

    public Conventions withDecimalSeparator(char separator) {
        return new Conventions(separator, dateOrder, firstShortYear, zone);
    }

    public Conventions withDateOrder(DateOrder order) {
        return new Conventions(decimalSeparator, order, firstShortYear, zone);
    }
}
