package dev.pitwall.planner.analyzer.query;

import dev.pitwall.core.error.Spelling;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.planner.analyzer.expression.Hints;
import dev.pitwall.source.Index;
import dev.pitwall.source.KeyedTable;
import dev.pitwall.source.Table;
import dev.pitwall.sql.tree.Hint;
import java.util.List;

/** The hints after a table's name. */
final class TableHints {
    static final String FORCE_INDEX = "FORCE_INDEX";
    static final String BASE_TABLE = "_BASE_TABLE";

    private TableHints() {}

    /** The table as the hints have it read. One that can be written stays so. */
    static Table apply(Table table, List<Hint> syntax, StatementHints defaults) {
        if (!(table instanceof KeyedTable keyed)) {
            Hints.refuse(syntax, "a table");
            return table;
        }
        return MetHints.TABLE
                .beside(List.of(FORCE_INDEX), syntax)
                .find(FORCE_INDEX)
                .map(hint -> keyed.through(indexNamed(keyed, hint)))
                .orElseGet(() ->
                        defaults.baseTables() ? keyed.through(keyed.indexes().getFirst()) : keyed);
    }

    private static Index indexNamed(KeyedTable table, Hint hint) {
        String name = Hints.textOf(hint);
        List<Index> indexes = table.indexes();
        List<String> names = Lists.map(indexes, index -> index.name().isEmpty() ? BASE_TABLE : index.name());
        for (int i = 0; i < names.size(); i++) {
            // An index is in its table's schema, which so need not be named.
            String known = names.get(i);
            if (name.equalsIgnoreCase(known) || name.equalsIgnoreCase(known.substring(known.lastIndexOf('.') + 1))) {
                return indexes.get(i);
            }
        }
        throw SqlException.invalid(
                        name.isEmpty()
                                ? "FORCE_INDEX takes the name of an index"
                                : "The table " + table.name() + " has no index named " + name)
                .at(hint.value().span())
                .hint(Spelling.didYouMean(name, names).orElse("It can be " + String.join(" or ", names) + "."));
    }
}
