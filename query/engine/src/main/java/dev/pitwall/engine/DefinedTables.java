package dev.pitwall.engine;

import dev.pitwall.planner.analyzer.query.Catalog;
import dev.pitwall.source.Table;
import dev.pitwall.source.TableOptions;
import dev.pitwall.source.WritableTable;
import dev.pitwall.sql.tree.Definition;
import dev.pitwall.sql.tree.Name;
import java.util.Collection;
import java.util.Optional;

/** The tables, views and functions that one statement can name. */
record DefinedTables(Definitions definitions, Request request) implements Catalog {
    @Override
    public Optional<Table> find(Name name) {
        return switch (definitions.tables().get(name.text())) {
            case Defined.Files files -> Optional.of(open(files.options()));
            case TemporaryTable table -> Optional.of(table.open(false));
            case Defined.View _ -> Optional.empty();
            case null -> Optional.empty();
        };
    }

    @Override
    public Table open(TableOptions options) {
        return request.open(options);
    }

    @Override
    public Collection<String> tableNames() {
        return definitions.tables().keySet();
    }

    @Override
    public Optional<WritableTable> writable(Name name) {
        return definitions.tables().get(name.text()) instanceof TemporaryTable table
                ? Optional.of(table.open(true))
                : Optional.empty();
    }

    @Override
    public Optional<Definition.View> view(Name name) {
        return definitions.tables().get(name.text()) instanceof Defined.View view
                ? Optional.of(view.syntax())
                : Optional.empty();
    }

    @Override
    public Optional<Definition.Routine> function(Name name) {
        return Optional.ofNullable(definitions.functions().get(name.text()));
    }
}
