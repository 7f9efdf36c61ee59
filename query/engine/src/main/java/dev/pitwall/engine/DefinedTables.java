package dev.pitwall.engine;

import dev.pitwall.planner.analyzer.query.Catalog;
import dev.pitwall.source.Table;
import dev.pitwall.source.TableOptions;
import dev.pitwall.sql.tree.Name;
import java.util.Collection;
import java.util.Optional;

/** The tables that one statement can name. */
record DefinedTables(Definitions definitions, Request request) implements Catalog {
    @Override
    public Optional<Table> find(Name name) {
        return Optional.ofNullable(definitions.tables().get(name.text())).map(this::open);
    }

    @Override
    public Table open(TableOptions options) {
        return request.open(options);
    }

    @Override
    public Collection<String> tableNames() {
        return definitions.tables().keySet();
    }
}
