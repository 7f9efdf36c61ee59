package dev.pitwall.engine.information;

import dev.pitwall.engine.statement.Output;
import dev.pitwall.schema.DdlPrinter;
import dev.pitwall.schema.model.ColumnSchema;
import dev.pitwall.schema.model.TableSchema;
import dev.pitwall.source.Table;
import dev.pitwall.source.TableColumn;
import dev.pitwall.tables.read.StoredTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The output of DESCRIBE: a row for each column, then one with no column or type for each note on the whole table. */
public final class TableDescription {
    private static final String PSEUDO_COLUMN = "left out of SELECT *";

    private TableDescription() {}

    public static Output of(Table table) {
        return Output.ofStrings(
                List.of("column", "type", "note"),
                table instanceof StoredTable stored ? declarations(stored) : rows(table));
    }

    /** A stored table's notes are pieces of its DDL. */
    private static List<List<@Nullable String>> declarations(StoredTable table) {
        TableSchema definition = table.layout().definition();
        List<List<@Nullable String>> rows = new ArrayList<>();
        for (ColumnSchema column : definition.columns()) {
            rows.add(row(column.name(), column.typeText(), DdlPrinter.qualities(table.schema(), column)));
        }
        DdlPrinter.rules(table.schema(), definition).forEach(rule -> rows.add(row(null, null, rule)));
        return rows;
    }

    private static List<List<@Nullable String>> rows(Table table) {
        List<List<@Nullable String>> rows = new ArrayList<>();
        for (TableColumn column : table.columns()) {
            rows.add(row(column.name(), column.type().toString(), note(column)));
        }
        for (String note : table.notes()) {
            rows.add(row(null, null, note));
        }
        return rows;
    }

    private static List<@Nullable String> row(@Nullable String column, @Nullable String type, String note) {
        return Arrays.<@Nullable String>asList(column, type, note);
    }

    private static String note(TableColumn column) {
        if (!column.pseudo()) {
            return column.note();
        }
        return column.note().isEmpty() ? PSEUDO_COLUMN : column.note() + " (" + PSEUDO_COLUMN + ")";
    }
}
