package dev.pitwall.engine.information;

import dev.pitwall.plan.node.Lists;
import dev.pitwall.source.Table;
import dev.pitwall.tables.layout.SchemaVersion;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The tables of INFORMATION_SCHEMA. Each is made from one version of a schema when a statement first names it. */
public final class InformationSchema {
    static final String NAME = "INFORMATION_SCHEMA";

    private static final String PREFIX = NAME + ".";

    /** Kept with a version of the schema, since a tool may ask about each of thousands of tables in turn. */
    private record Opened(Map<String, Table> byName) {}

    private InformationSchema() {}

    /** Apart from the rest, so that only a statement that reads a listing pays for making them. */
    private static final class All {
        static final List<Listing> LISTINGS = Stream.of(
                        DatabaseListings.ALL,
                        TableListings.ALL,
                        ColumnListings.ALL,
                        IndexListings.ALL,
                        ConstraintListings.ALL,
                        RoutineListings.ALL,
                        VacantListings.ALL)
                .flatMap(List::stream)
                .toList();
    }

    /** Whether the name lies in this schema, whether or not it has such a table. */
    public static boolean holds(String name) {
        return name.regionMatches(true, 0, PREFIX, 0, PREFIX.length());
    }

    /** @param version empty if nothing has ever been stored */
    public static Optional<Table> find(String name, Optional<SchemaVersion> version) {
        return listings().stream()
                .filter(listing -> name.equalsIgnoreCase(PREFIX + listing.name()))
                .findFirst()
                .map(listing -> version.isEmpty() ? listing.open(Contents.EMPTY) : open(listing, version.get()));
    }

    private static Table open(Listing listing, SchemaVersion version) {
        Contents contents =
                new Contents(version.enforced().schema(), version.visible().schema(), OptionalLong.of(version.since()));
        return version.visible()
                .derived(Opened.class, _ -> new Opened(new ConcurrentHashMap<>()))
                .byName()
                .computeIfAbsent(listing.name(), _ -> listing.open(contents));
    }

    public static List<String> tableNames() {
        return Lists.map(listings(), listing -> PREFIX + listing.name());
    }

    static List<Listing> listings() {
        return All.LISTINGS;
    }
}
