package dev.pitwall.schema;

import dev.pitwall.plan.node.Lists;
import dev.pitwall.schema.model.IndexSchema;
import dev.pitwall.schema.model.Schema;
import dev.pitwall.schema.model.TableSchema;
import dev.pitwall.source.Index;
import dev.pitwall.source.KeyedTable;
import dev.pitwall.source.Lookup;
import dev.pitwall.source.Scan;
import dev.pitwall.source.ScanRequest;
import dev.pitwall.source.TableColumn;
import java.util.List;
import java.util.Set;

/** A stored table as the analyzer needs it: its columns, and its indexes for hints to name. It is never read. */
record TableShape(String name, List<TableColumn> columns, List<Index> indexes) implements KeyedTable {
    static TableShape of(Schema schema, TableSchema table) {
        List<String> names = Lists.concat(List.of(""), Lists.map(schema.indexesOf(table.id()), IndexSchema::name));
        return new TableShape(
                table.name(),
                Lists.map(
                        table.columns(), column -> new TableColumn(column.name(), column.type(), column.hidden(), "")),
                Lists.map(names, name -> new Index(name, List.of(), 1, Set.of(), Set.of())));
    }

    @Override
    public KeyedTable through(Index index) {
        return new TableShape(name, columns, List.of(index));
    }

    @Override
    public Scan scan(ScanRequest request) {
        throw unreadable();
    }

    @Override
    public Lookup lookup(ScanRequest request, List<Integer> keyColumns, boolean firstOnly) {
        throw unreadable();
    }

    private IllegalStateException unreadable() {
        return new IllegalStateException("Only the shape of " + name + " is known");
    }
}
