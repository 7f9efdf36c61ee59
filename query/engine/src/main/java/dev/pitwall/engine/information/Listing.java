package dev.pitwall.engine.information;

import dev.pitwall.core.type.ScalarType;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.source.MemoryTable;
import dev.pitwall.source.Table;
import dev.pitwall.source.TableColumn;
import dev.pitwall.sql.Parser;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * One table of INFORMATION_SCHEMA.
 *
 * @param lister gives its rows for a schema
 */
record Listing(String name, List<TableColumn> columns, BiConsumer<Contents, Rows> lister) {
    /** @param columns names with commas between them, each followed by its type unless that is STRING */
    static Listing of(String name, String columns, BiConsumer<Contents, Rows> lister) {
        return new Listing(name, Lists.map(List.of(columns.strip().split(",\\s+")), Listing::column), lister);
    }

    private static TableColumn column(String declaration) {
        String[] words = declaration.split(" ", 2);
        return new TableColumn(words[0], words.length == 1 ? ScalarType.STRING : Parser.parseType(words[1]));
    }

    Table open(Contents contents) {
        Rows rows = new Rows(Lists.map(columns, TableColumn::type));
        lister.accept(contents, rows);
        return new MemoryTable(InformationSchema.NAME + "." + name, columns, List.of(rows.build()));
    }
}
