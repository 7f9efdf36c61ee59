package dev.pitwall.schema;

import dev.pitwall.plan.node.Lists;
import dev.pitwall.schema.model.ColumnSchema;
import dev.pitwall.schema.model.IndexSchema;
import dev.pitwall.schema.model.KeyPart;
import dev.pitwall.schema.model.Schema;
import dev.pitwall.schema.model.SchemaObject;
import dev.pitwall.schema.model.SequenceSchema;
import dev.pitwall.schema.model.TableSchema;
import dev.pitwall.schema.model.TableSchema.ForeignKey;
import dev.pitwall.schema.model.TableSchema.Interleaving;
import dev.pitwall.sql.Keywords;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A schema as the statements that make it, laid out as Spanner's GetDatabaseDdl lays them out. */
public final class DdlPrinter {
    private final Schema schema;
    private final Set<Integer> printed = new HashSet<>();
    private final List<String> statements = new ArrayList<>();
    /** Foreign keys that had to wait for the table that they refer to. */
    private final List<String> deferred = new ArrayList<>();

    private DdlPrinter(Schema schema) {
        this.schema = schema;
    }

    /** Objects come in the order in which they were made, but each after those that it needs. */
    public static List<String> statements(Schema schema, String databaseId) {
        DdlPrinter printer = new DdlPrinter(schema);
        schema.all(SchemaObject.DatabaseOptions.class).forEach(options -> printer.print(options, databaseId));
        schema.all(SchemaObject.Namespace.class).forEach(namespace -> printer.add("CREATE SCHEMA " + name(namespace)));
        schema.all(SequenceSchema.class).forEach(printer::print);
        printer.printTables();
        printer.statements.addAll(printer.deferred);
        printer.printInlined(Lists.map(schema.objects(), SchemaObject::id));
        return List.copyOf(printer.statements);
    }

    /** Those that make one table, with its foreign keys and indexes. */
    public static List<String> statements(Schema schema, TableSchema table) {
        DdlPrinter printer = new DdlPrinter(schema);
        printer.add(printer.table(table));
        printer.statements.addAll(printer.declaredIndexes(table));
        printer.statements.addAll(printer.deferred);
        return List.copyOf(printer.statements);
    }

    /** What follows a column's type in its declaration, on one line. */
    public static String qualities(Schema schema, ColumnSchema column) {
        return new DdlPrinter(schema).qualities(column, "", "").strip();
    }

    /** All that belongs to a table but its columns: its key and other clauses, and the statements of its indexes. */
    public static List<String> rules(Schema schema, TableSchema table) {
        DdlPrinter printer = new DdlPrinter(schema);
        List<String> rules = printer.clauses(table);
        table.foreignKeys().forEach(key -> rules.add(printer.foreignKey(table, key)));
        rules.addAll(checksAndSynonym(table));
        rules.addAll(printer.declaredIndexes(table));
        return rules;
    }

    /** What stands in the parentheses of ROW DELETION POLICY. */
    public static String condition(TableSchema table, TableSchema.DeletionPolicy policy) {
        return "OLDER_THAN(" + name(table, policy.column()) + ", INTERVAL " + policy.days() + " DAY)";
    }

    private void print(SchemaObject.DatabaseOptions options, String databaseId) {
        if (!options.values().isEmpty()) {
            add("ALTER DATABASE " + Keywords.quoteIfNeeded(databaseId) + " SET "
                    + options(Lists.map(
                            new TreeMap<>(options.values()).entrySet(),
                            option -> option.getKey() + " = '" + option.getValue() + "'")));
        }
    }

    private void print(SequenceSchema sequence) {
        if (sequence.ofIdentityColumn()) {
            return;
        }
        List<String> options = new ArrayList<>(List.of("sequence_kind = '" + SequenceSchema.KIND + "'"));
        sequence.skipped()
                .ifPresent(range ->
                        options.addAll(List.of("skip_range_min = " + range.min(), "skip_range_max = " + range.max())));
        if (sequence.startCounter() != 1) {
            options.add("start_with_counter = " + sequence.startCounter());
        }
        add("CREATE SEQUENCE " + name(sequence) + " " + options(options));
    }

    private void printTables() {
        // An index that is interleaved in a later table than its own has to follow that one.
        Map<Integer, List<IndexSchema>> indexesAfter = schema.all(IndexSchema.class).stream()
                .filter(index -> !index.managed())
                .sorted(Comparator.comparing(IndexSchema::name))
                .collect(Collectors.groupingBy(
                        index -> Math.max(index.table(), index.parent().orElse(0))));
        boolean hasFunctions = !schema.all(SchemaObject.Function.class).isEmpty();
        for (TableSchema table : schema.all(TableSchema.class)) {
            printInlined(hasFunctions ? RowExpressions.uses(schema, table) : List.of());
            add(table(table));
            indexesAfter.getOrDefault(table.id(), List.of()).forEach(index -> add(index(index)));
        }
    }

    private void printInlined(List<Integer> ids) {
        for (int id : ids) {
            if (schema.find(id).orElseThrow() instanceof SchemaObject.Inlined inlined && printed.add(id)) {
                printInlined(inlined.uses());
                add(inlined.sql());
            }
        }
    }

    private String table(TableSchema table) {
        List<String> lines = new ArrayList<>(Lists.map(table.columns(), this::column));
        for (ForeignKey key : table.foreignKeys()) {
            if (key.referencedTable() <= table.id()) {
                lines.add(foreignKey(table, key));
            } else {
                deferred.add("ALTER TABLE " + name(table) + " ADD " + foreignKey(table, key));
            }
        }
        lines.addAll(checksAndSynonym(table));
        StringBuilder text = new StringBuilder("CREATE TABLE " + name(table) + " (\n");
        lines.forEach(line -> text.append("  ").append(line).append(",\n"));
        return text + ") " + String.join(",\n  ", clauses(table));
    }

    private static List<String> checksAndSynonym(TableSchema table) {
        List<String> lines = new ArrayList<>();
        table.checks()
                .forEach(check ->
                        lines.add(constraint(check.named(), check.name()) + "CHECK(" + check.expression() + ")"));
        table.synonym()
                .ifPresent(synonym ->
                        lines.add("SYNONYM(" + QualifiedName.of(synonym).quoted() + ")"));
        return lines;
    }

    /** What follows the parentheses of CREATE TABLE. */
    private List<String> clauses(TableSchema table) {
        List<String> clauses = new ArrayList<>(List.of("PRIMARY KEY" + key(table, table.key())));
        table.interleaving().ifPresent(interleaving -> clauses.add(interleaving(interleaving)));
        table.deletionPolicy()
                .ifPresent(policy -> clauses.add("ROW DELETION POLICY (" + condition(table, policy) + ")"));
        return clauses;
    }

    private String column(ColumnSchema column) {
        return Keywords.quoteIfNeeded(column.name()) + " " + column.typeText() + qualities(column, "\n    ", "\n  ");
    }

    private String qualities(ColumnSchema column, String beforeOptions, String afterOptions) {
        String filling = switch (column.filling()) {
            case NULL -> "";
            case DEFAULT -> " DEFAULT (" + column.expression() + ")";
            case IDENTITY -> identity(schema.sequence(column.sequence().orElseThrow()));
            case STORED -> " AS (" + column.expression() + ") STORED";
            case VIRTUAL -> " AS (" + column.expression() + ")";
        };
        return (column.notNull() ? " NOT NULL" : "")
                + filling
                + column.onUpdate().map(text -> " ON UPDATE (" + text + ")").orElse("")
                + (column.hidden() ? " HIDDEN" : "")
                + column.commitTimestampOption()
                        .map(allowed -> " OPTIONS (" + beforeOptions + "allow_commit_timestamp = " + allowed
                                + afterOptions + ")")
                        .orElse("");
    }

    private static String identity(SequenceSchema sequence) {
        return " GENERATED BY DEFAULT AS IDENTITY (BIT_REVERSED_POSITIVE"
                + sequence.skipped()
                        .map(range -> " SKIP RANGE " + range.min() + ", " + range.max())
                        .orElse("")
                + (sequence.startCounter() == 1 ? "" : " START COUNTER WITH " + sequence.startCounter())
                + ")";
    }

    private String foreignKey(TableSchema table, ForeignKey key) {
        TableSchema referenced = schema.table(key.referencedTable());
        String action = switch (key.onDelete()) {
            case UNSPECIFIED -> "";
            case NO_ACTION -> " ON DELETE NO ACTION";
            case CASCADE -> " ON DELETE CASCADE";
        };
        return constraint(key.named(), key.name()) + "FOREIGN KEY" + names(table, key.columns()) + " REFERENCES "
                + name(referenced) + names(referenced, key.referencedColumns()) + action
                + (key.enforced() ? "" : " NOT ENFORCED");
    }

    private String interleaving(Interleaving interleaving) {
        String parent = name(schema.table(interleaving.parent()));
        return switch (interleaving.bond()) {
            // PARENT is not reserved, but here it would be taken for the keyword.
            case NONE -> "INTERLEAVE IN " + parent.replaceFirst("(?i)^parent\\b", "`$0`");
            case NO_ACTION -> "INTERLEAVE IN PARENT " + parent + " ON DELETE NO ACTION";
            case CASCADE -> "INTERLEAVE IN PARENT " + parent + " ON DELETE CASCADE";
        };
    }

    private List<String> declaredIndexes(TableSchema table) {
        return Lists.map(Lists.filter(schema.indexesOf(table.id()), index -> !index.managed()), this::index);
    }

    private String index(IndexSchema index) {
        TableSchema table = schema.table(index.table());
        boolean nullFiltered = index.nullFiltered().equals(Lists.map(index.key(), KeyPart::column));
        List<String> conditions =
                nullFiltered ? List.of() : Lists.map(index.nullFiltered(), id -> name(table, id) + " IS NOT NULL");
        return "CREATE " + (index.unique() ? "UNIQUE " : "") + (nullFiltered ? "NULL_FILTERED " : "") + "INDEX "
                + name(index) + " ON " + name(table) + key(table, index.key())
                + (index.storing().isEmpty() ? "" : " STORING " + names(table, index.storing()))
                + (conditions.isEmpty() ? "" : " WHERE " + String.join(" AND ", conditions))
                + (index.parent().isEmpty()
                        ? ""
                        : ", INTERLEAVE IN " + name(schema.table(index.parent().getAsInt())));
    }

    private void add(String statement) {
        statements.add(statement);
    }

    private static String options(List<String> options) {
        return "OPTIONS (\n  " + String.join(",\n  ", options) + "\n)";
    }

    private static String constraint(boolean named, String name) {
        return named ? "CONSTRAINT " + Keywords.quoteIfNeeded(name) + " " : "";
    }

    private static String key(TableSchema table, List<KeyPart> key) {
        return list(Lists.map(key, part -> name(table, part.column()) + (part.descending() ? " DESC" : "")));
    }

    private static String names(TableSchema table, List<Integer> columns) {
        return list(Lists.map(columns, id -> name(table, id)));
    }

    private static String list(List<String> items) {
        return "(" + String.join(", ", items) + ")";
    }

    private static String name(TableSchema table, int column) {
        return Keywords.quoteIfNeeded(table.column(column).name());
    }

    private static String name(SchemaObject object) {
        return QualifiedName.of(object.name()).quoted();
    }
}
