package dev.pitwall.tables.read;

import dev.pitwall.tables.layout.IndexLayout;
import java.util.ArrayList;
import java.util.List;

/**
 * What every scan of the same columns has in common, worked out once.
 *
 * @param places the columns that are wanted
 * @param tables that whose index is read, and then any ancestors that it is joined to
 * @param origins for each of the places
 * @param key of the index that is read
 */
record ReadPlan(List<Integer> places, List<TableColumns> tables, List<Origin> origins, GeneratedParts key) {
    /** @param column among those that are read from that table */
    record Origin(int table, int column) {}

    /** @param places among the columns of all the members, one after another */
    static ReadPlan of(List<StoredTable> members, List<Integer> places) {
        List<TableColumns> tables = new ArrayList<>();
        Origin[] origins = new Origin[places.size()];
        int first = 0;
        for (StoredTable member : members) {
            List<Integer> own = new ArrayList<>();
            for (int i = 0; i < origins.length; i++) {
                int place = places.get(i) - first;
                if (place >= 0 && place < member.columns().size()) {
                    origins[i] = new Origin(tables.size(), own.size());
                    own.add(place);
                }
            }
            tables.add(member.columnsAt(own));
            first += member.columns().size();
        }
        return new ReadPlan(
                List.copyOf(places),
                tables,
                List.of(origins),
                members.getFirst().searchKey());
    }

    IndexLayout index() {
        return key.index();
    }
}
