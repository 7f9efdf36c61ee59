package dev.pitwall.core.memory;

import dev.pitwall.core.error.SqlException;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Sizes as people write them, in powers of 1024. */
public final class ByteSizes {
    private static final String UNITS = "KMGT";

    private ByteSizes() {}

    /** Reads sizes such as {@code 256M}, {@code 1.5GiB} and {@code 4096}. */
    public static long parse(String text) {
        Matcher size = Pattern.compile("(\\d{1,15}(?:\\.\\d+)?) ?(?:([KMGT])I?)?B?")
                .matcher(text.strip().toUpperCase(Locale.ROOT));
        if (!size.matches()) {
            throw SqlException.invalid("Not a size: " + text).hint("Write a number and a unit, such as 256M or 4G.");
        }
        int power = size.group(2) == null ? 0 : UNITS.indexOf(size.group(2)) + 1;
        return (long) Math.scalb(Double.parseDouble(size.group(1)), 10 * power);
    }

    public static String format(long bytes) {
        if (bytes < 1024) {
            return bytes + " B";
        }
        int power = Math.min(UNITS.length(), (63 - Long.numberOfLeadingZeros(bytes)) / 10);
        return String.format(
                Locale.ROOT, "%.1f %ciB", Math.scalb((double) bytes, -10 * power), UNITS.charAt(power - 1));
    }
}
