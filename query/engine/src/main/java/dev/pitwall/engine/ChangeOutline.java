package dev.pitwall.engine;

import dev.pitwall.planner.analyzer.query.Catalog;
import dev.pitwall.source.TableColumn;
import dev.pitwall.source.WritableTable;
import dev.pitwall.sql.tree.Dml;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a driver must know of a DML statement to put it in a batch, or to ask it for generated keys.
 *
 * @param end where in the text THEN RETURN could be added
 * @param columns those of its table, or none if there is no such table
 * @param key those of them that are its primary key
 */
public record ChangeOutline(boolean isInsert, boolean returnsRows, int end, List<String> columns, List<String> key) {
    static ChangeOutline of(Dml statement, Catalog catalog) {
        Optional<WritableTable> table = catalog.writable(statement.table());
        return new ChangeOutline(
                statement.action() instanceof Dml.Insert,
                statement.returning() != null,
                statement.span().end(),
                names(table.stream().flatMap(found -> found.columns().stream())),
                names(table.stream().flatMap(found -> found.key().stream().map(found.columns()::get))));
    }

    private static List<String> names(Stream<TableColumn> columns) {
        return columns.map(TableColumn::name).filter(name -> !name.isEmpty()).toList();
    }
}
