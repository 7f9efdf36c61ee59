package dev.pitwall.planner.analyzer.query;

import dev.pitwall.core.error.Spelling;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.planner.analyzer.scope.Names;
import dev.pitwall.source.Table;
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

/** Finds the table that a name, a path or a call of a table function stands for. */
public final class Tables {
    private static final String READ_FILE = "read_file";

    private Tables() {}

    public static Table open(QueryAnalyzer queries, FromItem item) {
        try {
            return switch (item) {
                case FromItem.Named named -> open(queries, named.name());
                case FromItem.File file ->
                    queries.catalog().open(TableOptions.ofPath(file.path().value()));
                case FromItem.TableFunction call -> call(queries, call);
                case FromItem.Subquery _, FromItem.Unnest _, FromItem.Join _, FromItem.Operated _ ->
                    throw SqlException.invalid("Expected a table");
            };
        } catch (SqlException e) {
            throw e.at(item.span());
        }
    }

    static Table open(QueryAnalyzer queries, Name name) {
        return queries.catalog().find(name).orElseThrow(() -> notFound(queries, name));
    }

    private static Table call(QueryAnalyzer queries, FromItem.TableFunction call) {
        Optional<Definition.Routine> routine = queries.catalog().function(call.name());
        if (routine.isEmpty()) {
            return queries.catalog().open(readFileOptions(queries, call));
        }
        if (routine.get().kind() != Definition.Kind.TABLE_FUNCTION) {
            throw SqlException.invalid("The " + Inliner.describe(routine.get()) + " gives a value, not a table");
        }
        return new Routines(Inliner.of(queries), routine.get(), call.span()).table(queries, call);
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
        if (queries.withTables().declares(name.text())) {
            return error.because("A WITH table can read only those that come before it.");
        }
        List<String> known =
                Lists.concat(queries.withTables().names(), queries.catalog().tableNames());
        // Only a name with a dot can be a path with a file's ending.
        String path = name.text().contains(".") ? ": '" + name.text() : ", as in '" + name.text() + ".csv";
        return error.hint(
                Spelling.didYouMean(name.text(), known).orElse("To read a file, put its path in quotes" + path + "'."));
    }
}
