package dev.pitwall.files;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.io.InputFile;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/** Lines up the columns of one table's files by name, since by position they might be misread. */
public final class ColumnMatching {
    private ColumnMatching() {}

    /**
     * For each column of the first file, its place in the other. Order and case may differ; a column that only one of
     * them has is an error.
     */
    public static int[] byName(InputFile first, List<String> firstNames, InputFile other, List<String> otherNames) {
        if (firstNames.equals(otherNames)) {
            return IntStream.range(0, firstNames.size()).toArray();
        }
        Map<String, Integer> firstPlaces = places(first, firstNames, other);
        Map<String, Integer> otherPlaces = places(other, otherNames, first);
        int[] places = new int[firstNames.size()];
        Arrays.setAll(places, i -> placeOf(firstNames.get(i), first, otherPlaces, other));
        otherNames.forEach(name -> placeOf(name, other, firstPlaces, first));
        return places;
    }

    /** The error for two files that cannot be one table. */
    public static SqlException mismatch(InputFile first, InputFile other, String cause) {
        return SqlException.invalid("The columns of " + first.name() + " and " + other.name() + " differ")
                .because(cause)
                .hint("Read them as separate tables, and combine those with UNION ALL.");
    }

    private static int placeOf(String name, InputFile owner, Map<String, Integer> places, InputFile searched) {
        Integer place = places.get(name.toLowerCase(Locale.ROOT));
        if (place == null) {
            throw mismatch(owner, searched, "Only " + owner.name() + " has the column " + name + ".");
        }
        return place;
    }

    private static Map<String, Integer> places(InputFile file, List<String> names, InputFile partner) {
        Map<String, Integer> places = new HashMap<>();
        for (String name : names) {
            if (places.put(name.toLowerCase(Locale.ROOT), places.size()) != null) {
                throw mismatch(
                        file, partner, file.name() + " has two columns named " + name + ", so names cannot decide.");
            }
        }
        return places;
    }
}
