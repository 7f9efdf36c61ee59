package dev.pitwall.planner.analyzer.query;

import dev.pitwall.core.error.Spelling;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.planner.analyzer.expression.Hints;
import dev.pitwall.planner.analyzer.scope.Names;
import dev.pitwall.planner.analyzer.scope.Rowset;
import dev.pitwall.planner.analyzer.scope.Scope;
import dev.pitwall.source.MemoryTable;
import dev.pitwall.source.Table;
import dev.pitwall.source.TableColumn;
import dev.pitwall.source.TableOptions;
import dev.pitwall.sql.tree.Definition;
import dev.pitwall.sql.tree.FromItem;
import dev.pitwall.sql.tree.Identifier;
import dev.pitwall.sql.tree.Name;
import dev.pitwall.sql.tree.Option;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import org.jspecify.annotations.Nullable;

/** Finds the table that a name, a path or a call of a table function stands for. */
public final class Tables {
    public static final String READ_FILE = "read_file";

    private Tables() {}

    /** The table that DESCRIBE is asked about. That of a query has its columns, and no rows. */
    public static Table describe(QueryAnalyzer queries, FromItem item) {
        Optional<Rowset> rows = item instanceof FromItem.Subquery subquery
                ? Optional.of(queries.analyze(subquery.query(), Scope.empty()))
                : inlined(queries, item, Scope.empty()).map(body -> Shapes.withColumns(queries.columns(), body));
        if (rows.isEmpty()) {
            return open(queries, item);
        }
        return new MemoryTable(
                "query",
                Lists.map(
                        rows.get().outputs(),
                        output -> new TableColumn(output.name(), output.column().type())),
                List.of());
    }

    /** The rows of the item if it is a view, a table argument, or a call of a table function that is written in SQL. */
    static Optional<Rowset> inlined(QueryAnalyzer queries, FromItem item, Scope scope) {
        return switch (item) {
            case FromItem.Named named
            when named.asOf() == null -> queries.inliner().rows(named.name());
            case FromItem.TableFunction call
            when queries.catalog().function(call.name()).isPresent() -> Optional.of(call(queries, call, scope, null));
            default -> Optional.empty();
        };
    }

    static Table open(QueryAnalyzer queries, FromItem item) {
        try {
            return switch (item) {
                case FromItem.Named named ->
                    named.asOf() == null
                            ? open(queries, named.name())
                            : PastTables.open(queries, named.name(), named.asOf());
                case FromItem.File file ->
                    queries.catalog().open(TableOptions.ofPath(file.path().value()));
                case FromItem.TableFunction call -> queries.catalog().open(readFileOptions(queries, call));
                case FromItem.Subquery _, FromItem.Unnest _, FromItem.Join _, FromItem.Operated _ ->
                    throw SqlException.invalid("Expected a table");
            };
        } catch (SqlException e) {
            throw e.at(item.span());
        }
    }

    static Table open(QueryAnalyzer queries, Name name) {
        return queries.inliner().table(name).orElseThrow(() -> notFound(queries, name));
    }

    /** @param piped the input of the pipe operator CALL */
    static Rowset call(QueryAnalyzer queries, FromItem.TableFunction call, Scope scope, @Nullable Rowset piped) {
        Hints.refuse(call.hints(), "a table");
        Definition.Routine routine = queries.catalog()
                .function(call.name())
                .orElseThrow(() -> SqlException.invalid(
                                "Table function not found: " + call.name().text())
                        .at(call.name().span()));
        if (routine.kind() != Definition.Kind.TABLE_FUNCTION) {
            throw SqlException.invalid("The " + Inliner.describe(routine) + " gives a value, not a table")
                    .at(call.span());
        }
        return new Routines(queries.inliner(), routine, call.span()).table(queries, call, scope, piped);
    }

    public static TableOptions options(QueryAnalyzer queries, List<Option> options) {
        SequencedMap<String, Object> values = new LinkedHashMap<>();
        for (Option option : options) {
            String name = Names.key(option.name().text());
            Object value =
                    queries.constant(option.value(), "The option " + name).value();
            if (value == null) {
                throw SqlException.invalid("The option " + name + " needs a value, and cannot be NULL")
                        .at(option.value().span());
            }
            if (values.put(name, value) != null) {
                throw SqlException.invalid("The option " + name + " is given twice")
                        .at(option.name().span());
            }
        }
        return new TableOptions(values);
    }

    private static TableOptions readFileOptions(QueryAnalyzer queries, FromItem.TableFunction call) {
        String name = call.name().text();
        if (!name.equalsIgnoreCase(READ_FILE)) {
            throw SqlException.invalid("Table function not found: " + name)
                    .at(call.name().span())
                    .hint("Files of every format are read with " + READ_FILE + ".");
        }
        if (call.arguments().size() > 1) {
            throw SqlException.invalid("After the path, the arguments of " + READ_FILE + " need names")
                    .at(call.arguments().get(1).span())
                    .hint("For example, write " + READ_FILE + "('laps.txt', format => 'csv').");
        }
        List<Option> path = Lists.map(
                call.arguments(), value -> new Option(new Identifier("path", value.span()), value, value.span()));
        return options(queries, Lists.concat(path, call.namedArguments()));
    }

    private static SqlException notFound(QueryAnalyzer queries, Name name) {
        SqlException error =
                SqlException.invalid("Table not found: " + name.text()).at(name.span());
        if (name.parts().size() > 1 && name.first().is("SPANNER_SYS")) {
            return SqlException.unsupported("The schema SPANNER_SYS").at(name.span());
        }
        if (queries.withTables().declares(name.text())) {
            return error.because("A WITH table can read only those that come before it.");
        }
        SqlException explained =
                queries.catalog().elsewhere(name).map(error::because).orElse(error);
        List<String> known =
                Lists.concat(queries.withTables().names(), queries.catalog().tableNames());
        // Only a name with a dot can be a path with a file's ending.
        String path = name.text().contains(".") ? ": '" + name.text() : ", as in '" + name.text() + ".csv";
        return explained.hint(
                Spelling.didYouMean(name.text(), known).orElse("To read a file, put its path in quotes" + path + "'."));
    }
}
