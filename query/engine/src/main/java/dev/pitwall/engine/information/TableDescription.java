package dev.pitwall.engine.information;

import dev.pitwall.engine.statement.Output;
import dev.pitwall.source.Table;
import dev.pitwall.source.TableColumn;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The output of DESCRIBE: a row for each column, then one with no column or type for each note on the whole table. */
public final class TableDescription {
    private static final String PSEUDO_COLUMN = "left out of SELECT *";

    private TableDescription() {}

    public static Output of(Table table) {
        List<List<@Nullable String>> rows = new ArrayList<>();
        for (TableColumn column : table.columns()) {
            rows.add(
                    Arrays.<@Nullable String>asList(column.name(), column.type().toString(), note(column)));
        }
        for (String note : table.notes()) {
            rows.add(Arrays.<@Nullable String>asList(null, null, note));
        }
        return Output.ofStrings(List.of("column", "type", "note"), rows);
    }

    private static String note(TableColumn column) {
        if (!column.pseudo()) {
            return column.note();
        }
        return column.note().isEmpty() ? PSEUDO_COLUMN : column.note() + " (" + PSEUDO_COLUMN + ")";
    }
}
