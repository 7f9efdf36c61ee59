package dev.pitwall.tables.read;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.value.Timestamp;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.schema.model.IndexSchema;
import dev.pitwall.schema.model.Schema;
import dev.pitwall.source.Index;
import dev.pitwall.source.KeyedTable;
import dev.pitwall.source.Lookup;
import dev.pitwall.source.Predicate;
import dev.pitwall.source.Pushdown;
import dev.pitwall.source.Scan;
import dev.pitwall.source.ScanRequest;
import dev.pitwall.source.Table;
import dev.pitwall.source.TableColumn;
import dev.pitwall.source.TableStatistics;
import dev.pitwall.source.WritableTable;
import dev.pitwall.store.Snapshot;
import dev.pitwall.store.View;
import dev.pitwall.tables.format.CommitTimestamps;
import dev.pitwall.tables.layout.IndexLayout;
import dev.pitwall.tables.layout.IndexLayout.Part;
import dev.pitwall.tables.layout.SchemaVersion;
import dev.pitwall.tables.layout.TableLayout;
import dev.pitwall.tables.rules.RowRules;
import dev.pitwall.tables.transaction.Reading;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;

/** A stored table under one schema. It holds no transaction, so a plan that reads it can run again and again. */
public final class StoredTable implements WritableTable, KeyedTable {
    private final SchemaVersion version;
    private final TableLayout layout;
    private final List<TableColumn> columns;

    /** Those that a query may choose from. Scans read the first. */
    private final List<IndexLayout> indexes;

    private final Locking locking;
    private final OptionalLong pastMicros;
    private final Family alone = new Family(List.of(this));

    private StoredTable(
            SchemaVersion version,
            TableLayout layout,
            List<IndexLayout> indexes,
            Locking locking,
            OptionalLong pastMicros) {
        this.version = version;
        this.layout = layout;
        this.columns = Lists.map(
                layout.definition().columns(),
                column -> new TableColumn(column.name(), column.type(), column.hidden(), ""));
        this.indexes = indexes;
        this.locking = locking;
        this.pastMicros = pastMicros;
    }

    public static StoredTable of(SchemaVersion version, int tableId) {
        TableLayout layout = version.visible().table(tableId);
        List<IndexLayout> indexes = Lists.concat(List.of(layout.primary()), layout.secondaries());
        return new StoredTable(version, layout, indexes, Locking.SHARED, OptionalLong.empty());
    }

    /** Whether it is a stored table, or a join of several that is read in one scan. */
    public static boolean isStored(Table table) {
        return table instanceof StoredTable || table instanceof Family;
    }

    /** As the visible schema has it. */
    public TableLayout layout() {
        return layout;
    }

    public Schema schema() {
        return version.visible().schema();
    }

    /** Whether it came from {@link #asOf}. */
    public boolean isPast() {
        return pastMicros.isPresent();
    }

    @Override
    public String name() {
        return layout.definition().name();
    }

    @Override
    public List<TableColumn> columns() {
        return columns;
    }

    @Override
    public List<Integer> key() {
        return layout.primary().keyPlaces();
    }

    @Override
    public boolean isGenerated(int place) {
        return layout.definition().columns().get(place).isGenerated();
    }

    @Override
    public TableStatistics statistics() {
        return version.statistics().of(layout);
    }

    @Override
    public List<Index> indexes() {
        return Lists.map(indexes, this::describe);
    }

    @Override
    public StoredTable through(Index index) {
        List<IndexLayout> chosen = Lists.filter(indexes, each -> nameOf(each).equals(index.name()));
        return new StoredTable(version, layout, chosen, locking, pastMicros);
    }

    @Override
    public StoredTable forUpdate(List<Integer> places) {
        return new StoredTable(version, layout, indexes, new Locking(List.copyOf(places), false), pastMicros);
    }

    @Override
    public StoredTable forUpdate() {
        return new StoredTable(version, layout, indexes, new Locking(List.of(), true), pastMicros);
    }

    /** The table must have been made from the schema of that time. */
    @Override
    public Optional<Table> asOf(Timestamp time) {
        return Optional.of(
                new StoredTable(version, layout, indexes, locking, OptionalLong.of(CommitTimestamps.toMicros(time))));
    }

    @Override
    public Optional<KeyedTable> withAncestor(KeyedTable ancestor) {
        return alone.withAncestor(ancestor);
    }

    @Override
    public Pushdown pushdown(Predicate filter) {
        return pushdown(List.of(filter)).getFirst();
    }

    @Override
    public List<Pushdown> pushdown(List<Predicate> filters) {
        return Promises.of(searchKey(), filters);
    }

    @Override
    public Scan scan(ScanRequest request) {
        return alone.scan(request);
    }

    @Override
    public Lookup lookup(ScanRequest request, List<Integer> keyColumns, boolean firstOnly) {
        return alone.lookup(request, keyColumns, firstOnly);
    }

    /** Whether a scan of this table passes the rows of the other, as that one is to be read. */
    boolean liesWithin(StoredTable other) {
        return indexes.getFirst().liesWithin(other.indexes.getFirst()) && pastMicros.equals(other.pastMicros);
    }

    GeneratedParts searchKey() {
        return keyOf(indexes.getFirst());
    }

    TableColumns columnsAt(List<Integer> places) {
        return new TableColumns(version.visible(), layout, indexes.getFirst(), locking, places);
    }

    View viewIn(Reading now) {
        View view = (pastMicros.isPresent() ? now.asOf(pastMicros.getAsLong()) : now).viewOf(layout);
        if (locking.allRead() && view instanceof Snapshot) {
            throw new SqlException(ErrorCode.FAILED_PRECONDITION, "FOR UPDATE needs a read-write transaction");
        }
        return view;
    }

    private GeneratedParts keyOf(IndexLayout index) {
        return new GeneratedParts(index, RowRules.of(version.visible(), layout.id()));
    }

    private Index describe(IndexLayout index) {
        GeneratedParts generated = keyOf(index);
        List<Index.Part> key = new ArrayList<>();
        for (Part part : index.parts()) {
            key.add(new Index.Part(part.place(), part.descending(), generated.inputsOf(key.size())));
        }
        Optional<IndexSchema> definition = index.definition();
        return new Index(
                nameOf(index),
                key,
                index.uniqueParts(),
                Set.copyOf(Lists.concat(index.keyPlaces(), index.cellPlaces())),
                Set.copyOf(Lists.map(
                        definition.map(IndexSchema::nullFiltered).orElse(List.of()), layout.definition()::placeOf)));
    }

    private static String nameOf(IndexLayout index) {
        return index.definition().map(IndexSchema::name).orElse("");
    }
}
