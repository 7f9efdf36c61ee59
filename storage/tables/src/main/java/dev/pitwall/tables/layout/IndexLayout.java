package dev.pitwall.tables.layout;

import dev.pitwall.core.type.Type;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.schema.model.ColumnSchema;
import dev.pitwall.schema.model.IndexSchema;
import dev.pitwall.schema.model.KeyPart;
import dev.pitwall.schema.model.Schema;
import dev.pitwall.schema.model.TableSchema;
import dev.pitwall.store.Cursor;
import dev.pitwall.store.Snapshot;
import dev.pitwall.store.data.ByteWriter;
import dev.pitwall.store.data.CellReader;
import dev.pitwall.store.data.CellWriter;
import dev.pitwall.store.data.Cells;
import dev.pitwall.store.data.Direction;
import dev.pitwall.store.data.Key;
import dev.pitwall.store.data.KeyRange;
import dev.pitwall.store.data.Row;
import dev.pitwall.store.data.Write;
import dev.pitwall.tables.format.CellFormat;
import dev.pitwall.tables.format.CommitTimestamps;
import dev.pitwall.tables.format.KeyFormat;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The keys and cells of one index, primary or secondary. Its id is also its space in the store's locks. */
public final class IndexLayout {
    private final TableSchema table;
    private final @Nullable IndexSchema definition;
    private final Key database;
    private final List<Level> levels;
    private final List<Part> parts;
    private final List<Integer> keyPlaces;
    private final List<Integer> cellPlaces;
    private final List<Integer> filteredPlaces;

    /** @param place among the table's columns */
    public record Part(int place, Type type, boolean descending) {}

    /** An id in the key, and how many parts come before it. */
    record Level(int id, int firstPart) {}

    /** @param definition null for the primary index */
    IndexLayout(Key database, Schema schema, TableSchema table, @Nullable IndexSchema definition) {
        this.database = database;
        this.table = table;
        this.definition = definition;
        List<KeyPart> key = new ArrayList<>(definition == null ? List.of() : definition.key());
        Set<Integer> inKey = new HashSet<>(Lists.map(key, KeyPart::column));
        table.key().stream().filter(part -> inKey.add(part.column())).forEach(key::add);
        parts = List.copyOf(Lists.map(key, part -> {
            int place = table.placeOf(part.column());
            return new Part(place, table.columns().get(place).type(), part.descending());
        }));
        keyPlaces = List.copyOf(Lists.map(parts, Part::place));
        levels = definition == null
                ? levels(schema, table.primaryIndex(), parentOf(table))
                : levels(schema, definition.id(), definition.parent());
        cellPlaces = IntStream.range(0, table.columns().size())
                .filter(place -> !inKey.contains(table.columns().get(place).id())
                        && stores(table.columns().get(place)))
                .boxed()
                .toList();
        filteredPlaces = definition == null ? List.of() : Lists.map(definition.nullFiltered(), table::placeOf);
    }

    public int id() {
        return levels.getLast().id();
    }

    /** Empty for the primary index. */
    public Optional<IndexSchema> definition() {
        return Optional.ofNullable(definition);
    }

    public String name() {
        return definition == null ? table.name() : definition.name();
    }

    /** The whole key. That of a secondary index ends with what it lacked of the table's. */
    public List<Part> parts() {
        return parts;
    }

    /** The places of the columns of the {@link #parts}. */
    public List<Integer> keyPlaces() {
        return keyPlaces;
    }

    /** The part that holds the column at a place, or -1. */
    public int partOf(int place) {
        for (int part = 0; part < parts.size(); part++) {
            if (parts.get(part).place() == place) {
                return part;
            }
        }
        return -1;
    }

    /** The places of the columns that it holds as cells, ascending. */
    public List<Integer> cellPlaces() {
        return cellPlaces;
    }

    /** The places of all the columns that an entry depends on. */
    public List<Integer> inputs() {
        return Lists.concat(Lists.concat(keyPlaces, cellPlaces), filteredPlaces);
    }

    /** How many leading parts tell its entries apart: fewer than all only in a unique secondary index. */
    public int uniqueParts() {
        return definition != null && definition.unique() ? definition.key().size() : parts.size();
    }

    public List<Integer> uniquePlaces() {
        return keyPlaces.subList(0, uniqueParts());
    }

    public boolean isInterleaved() {
        return levels.size() > 1;
    }

    /** Holds every entry, and whatever is interleaved with them. */
    public KeyRange range() {
        return KeyRange.withPrefix(prefix(List.of()));
    }

    /** What the keys with these values in their first parts begin with. Given all the parts, it is the key. */
    public Key prefix(List<? extends @Nullable Object> values) {
        return encode(values, _ -> {});
    }

    /** The row's values for the {@link #parts}. */
    public List<@Nullable Object> keyValues(@Nullable Object[] row) {
        List<@Nullable Object> values = new ArrayList<>(parts.size());
        for (Part part : parts) {
            values.add(row[part.place()]);
        }
        return values;
    }

    /** The row's values for the {@link #uniqueParts}. */
    public List<@Nullable Object> uniqueValues(@Nullable Object[] row) {
        return keyValues(row).subList(0, uniqueParts());
    }

    public Key keyOf(@Nullable Object[] row) {
        return prefix(keyValues(row));
    }

    /** Whether the row has an entry here, which in a NULL_FILTERED index it may not. */
    public boolean includes(@Nullable Object[] row) {
        for (int place : filteredPlaces) {
            if (row[place] == null) {
                return false;
            }
        }
        return true;
    }

    /** Writes the row's entry. A column with no cell is NULL. */
    public Write put(@Nullable Object[] row) {
        return write(Write.Kind.PUT, row, cells(row, place -> row[place] != null));
    }

    /** Changes the cells of the columns at some places. */
    public Write patch(@Nullable Object[] row, IntPredicate changed) {
        return write(Write.Kind.PATCH, row, cells(row, changed));
    }

    public Write delete(@Nullable Object[] row) {
        return write(Write.Kind.DELETE, row, Cells.NONE);
    }

    /** Finds where each part of a key starts. Returns false if the key is another index's. */
    public boolean locateParts(Key key, int[] starts) {
        byte[] bytes = key.bytes();
        int count = 0;
        int lastId = 0;
        for (int at = database.length(); at < bytes.length; at = KeyFormat.endOf(bytes, at)) {
            if (KeyFormat.isId(bytes, at)) {
                lastId = at;
            } else if (count < parts.size()) {
                starts[count++] = at;
            } else {
                return false;
            }
        }
        return KeyFormat.ownerOf(bytes, lastId) == id();
    }

    /** The row of an entry, with null in the columns that the index lacks. It is null if the key is another index's. */
    public @Nullable Object @Nullable [] decode(Key key, Cells cells) {
        int[] starts = new int[parts.size()];
        if (!locateParts(key, starts)) {
            return null;
        }
        List<ColumnSchema> columns = table.columns();
        @Nullable Object[] row = new Object[columns.size()];
        for (int i = 0; i < starts.length; i++) {
            row[parts.get(i).place()] =
                    KeyFormat.read(key.bytes(), starts[i], parts.get(i).type());
        }
        int place = 0;
        for (CellReader cell = cells.reader(); cell.next(); ) {
            while (place < columns.size() && columns.get(place).id() < cell.column()) {
                place++;
            }
            if (place < columns.size() && columns.get(place).id() == cell.column()) { // Or else it was dropped.
                row[place] = CellFormat.read(cell, columns.get(place).type());
            }
        }
        return row;
    }

    /** The row of the cursor's next entry of this index, or null at its end. */
    public @Nullable Object @Nullable [] nextRow(Cursor cursor) {
        for (Row entry = cursor.next(); entry != null; entry = cursor.next()) {
            @Nullable Object[] row = decode(entry.key(), entry.cells());
            if (row != null) {
                return row;
            }
        }
        return null;
    }

    /** Gives the row of each entry, in the order of their keys. */
    public void forEachRow(Snapshot snapshot, Consumer<@Nullable Object[]> action) {
        Cursor cursor = snapshot.scan(range(), Direction.FORWARD);
        for (@Nullable Object[] row = nextRow(cursor); row != null; row = nextRow(cursor)) {
            action.accept(row);
        }
    }

    /** Whether each entry lies beneath an entry's key of the other index. */
    public boolean liesWithin(IndexLayout other) {
        return database.equals(other.database)
                && other.levels.size() < levels.size()
                && levels.subList(0, other.levels.size()).equals(other.levels);
    }

    /** The key of the entry that another index's key lies beneath. */
    public Key keyAbove(Key descendant) {
        int at = database.length();
        for (int pieces = levels.size() + parts.size(); pieces > 0; pieces--) {
            at = KeyFormat.endOf(descendant.bytes(), at);
        }
        return descendant.prefix(at);
    }

    /** Where a cursor that has met another index's key can skip to, and pass no entry of this one. */
    public Key skipTarget(Key foreign, Direction direction) {
        byte[] bytes = foreign.bytes();
        boolean forward = direction == Direction.FORWARD;
        int level = 0;
        for (int at = database.length(); at < bytes.length; at = KeyFormat.endOf(bytes, at)) {
            if (!KeyFormat.isId(bytes, at)) {
                continue;
            }
            Key above = foreign.prefix(at);
            if (level < levels.size()) {
                KeyRange own = KeyRange.withPrefix(
                        CatalogKeys.withId(above, levels.get(level++).id()));
                if (own.contains(foreign)) {
                    continue;
                }
                if (foreign.isBefore(own.start()) == forward) {
                    return forward ? own.start() : own.end();
                }
            }
            return forward ? above.prefixEnd() : above.successor();
        }
        return foreign; // It is an ancestor's.
    }

    /** What every key of the outermost table that it lies in begins with. */
    public Key rootPrefix() {
        return CatalogKeys.withId(database, levels.getFirst().id());
    }

    private boolean stores(ColumnSchema column) {
        return definition == null
                ? column.filling() != ColumnSchema.Filling.VIRTUAL
                : definition.storing().contains(column.id());
    }

    private Cells cells(@Nullable Object[] row, IntPredicate wanted) {
        CellWriter cells = new CellWriter(16 * cellPlaces.size());
        for (int place : cellPlaces) {
            if (wanted.test(place)) {
                CellFormat.write(cells, table.columns().get(place).id(), row[place]);
            }
        }
        return cells.build();
    }

    private Write write(Write.Kind kind, @Nullable Object[] row, Cells cells) {
        List<Integer> stamps = new ArrayList<>(0);
        return new Write(kind, encode(keyValues(row), stamps::add), cells, stamps);
    }

    private Key encode(List<? extends @Nullable Object> values, IntConsumer stamps) {
        ByteWriter out = new ByteWriter(48).write(database.bytes());
        int level = 0;
        for (int i = 0; ; i++) {
            for (; level < levels.size() && levels.get(level).firstPart() == i; level++) {
                KeyFormat.writeId(out, levels.get(level).id());
            }
            if (i == values.size()) {
                return new Key(out.toArray());
            }
            if (CommitTimestamps.PENDING.equals(values.get(i))) {
                stamps.accept(out.length() + KeyFormat.STAMP_OFFSET);
            }
            KeyFormat.write(
                    out, parts.get(i).type(), values.get(i), parts.get(i).descending());
        }
    }

    private static OptionalInt parentOf(TableSchema table) {
        return table.interleaving().stream()
                .mapToInt(TableSchema.Interleaving::parent)
                .findFirst();
    }

    private static List<Level> levels(Schema schema, int id, OptionalInt parentId) {
        if (parentId.isEmpty()) {
            return List.of(new Level(id, 0));
        }
        TableSchema parent = schema.table(parentId.getAsInt());
        return Lists.concat(
                levels(schema, parent.primaryIndex(), parentOf(parent)),
                List.of(new Level(id, parent.key().size())));
    }
}
