package dev.pitwall.tables.read;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.value.Timestamp;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.schema.model.ColumnSchema;
import dev.pitwall.schema.model.Schema;
import dev.pitwall.source.Predicate;
import dev.pitwall.source.Pushdown;
import dev.pitwall.source.Scan;
import dev.pitwall.source.ScanReader;
import dev.pitwall.source.ScanRequest;
import dev.pitwall.source.Table;
import dev.pitwall.source.TableColumn;
import dev.pitwall.source.TableStatistics;
import dev.pitwall.source.WritableTable;
import dev.pitwall.store.Access;
import dev.pitwall.store.Snapshot;
import dev.pitwall.store.View;
import dev.pitwall.tables.format.CommitTimestamps;
import dev.pitwall.tables.layout.IndexLayout;
import dev.pitwall.tables.layout.IndexLayout.Part;
import dev.pitwall.tables.layout.SchemaVersion;
import dev.pitwall.tables.layout.TableLayout;
import dev.pitwall.tables.transaction.Reading;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;

/** A stored table under one schema. It holds no transaction, so a plan that reads it can run again and again. */
public final class StoredTable implements WritableTable {
    private final SchemaVersion version;
    private final TableLayout layout;
    private final List<TableColumn> columns;
    private final Supplier<TableStatistics> statistics;
    private final Locking locking;
    private final OptionalLong pastMicros;

    private StoredTable(
            SchemaVersion version,
            TableLayout layout,
            Supplier<TableStatistics> statistics,
            Locking locking,
            OptionalLong pastMicros) {
        this.version = version;
        this.layout = layout;
        this.columns = Lists.map(
                layout.definition().columns(),
                column -> new TableColumn(column.name(), column.type(), column.hidden(), ""));
        this.statistics = statistics;
        this.locking = locking;
        this.pastMicros = pastMicros;
    }

    public static StoredTable of(SchemaVersion version, int tableId) {
        return new StoredTable(
                version,
                version.visible().table(tableId),
                () -> TableStatistics.UNKNOWN,
                Locking.SHARED,
                OptionalLong.empty());
    }

    /** @param source asked often, and kept with plans */
    public StoredTable withStatistics(Supplier<TableStatistics> source) {
        return new StoredTable(version, layout, source, locking, pastMicros);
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
        return Lists.map(layout.primary().parts(), Part::place);
    }

    @Override
    public boolean isGenerated(int place) {
        return layout.definition().columns().get(place).isGenerated();
    }

    @Override
    public TableStatistics statistics() {
        return statistics.get();
    }

    @Override
    public StoredTable forUpdate(List<Integer> places) {
        return new StoredTable(version, layout, statistics, new Locking(List.copyOf(places), false), pastMicros);
    }

    @Override
    public StoredTable forUpdate() {
        return new StoredTable(version, layout, statistics, new Locking(List.of(), true), pastMicros);
    }

    /** The table must have been made from the schema of that time. */
    @Override
    public Optional<Table> asOf(Timestamp time) {
        return Optional.of(new StoredTable(
                version, layout, statistics, locking, OptionalLong.of(CommitTimestamps.toMicros(time))));
    }

    @Override
    public Pushdown pushdown(Predicate filter) {
        return Pushdown.INEXACT;
    }

    @Override
    public Scan scan(ScanRequest request) {
        Reading now = (Reading) request.scope();
        View view = (pastMicros.isPresent() ? now.asOf(pastMicros.getAsLong()) : now).viewOf(layout);
        if (locking.allRead() && view instanceof Snapshot) {
            throw new SqlException(ErrorCode.FAILED_PRECONDITION, "FOR UPDATE needs a read-write transaction");
        }
        for (int place : request.columns()) {
            if (layout.definition().columns().get(place).filling() == ColumnSchema.Filling.VIRTUAL) {
                throw new SqlException(ErrorCode.UNIMPLEMENTED, "Reading a generated column that is not STORED");
            }
        }
        IndexLayout index = layout.primary();
        List<List<Stretch>> partitions = List.of(KeySearch.stretches(index, request.filters()));
        Access access = locking.onRows(layout, request.columns());
        return new Scan() {
            @Override
            public int partitionCount() {
                return partitions.size();
            }

            @Override
            public ScanReader newReader() {
                return new EntryReader(
                        partitions,
                        new Entries(view, index, access),
                        new EntryDecoder(layout.definition(), index, request.columns()));
            }
        };
    }
}
