package dev.pitwall.engine.information;

import dev.pitwall.plan.node.Lists;
import dev.pitwall.schema.QualifiedName;
import dev.pitwall.schema.RowExpressions;
import dev.pitwall.schema.model.ColumnSchema;
import dev.pitwall.schema.model.IndexSchema;
import dev.pitwall.schema.model.KeyPart;
import dev.pitwall.schema.model.TableSchema;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A rule on a table's rows, as the SQL standard counts them: keys and NOT NULL are constraints too. */
sealed interface Constraint {
    QualifiedName name();

    TableSchema table();

    /** What TABLE_CONSTRAINTS calls it. */
    String type();

    /** The table and the ids of the columns that it looks at. For a foreign key, they are the referenced ones. */
    default TableSchema usedTable() {
        return table();
    }

    List<Integer> usedColumns();

    /** A primary key, or a unique index that a foreign key refers to. */
    record Key(QualifiedName name, TableSchema table, String type, List<Integer> usedColumns) implements Constraint {
        static Key primary(TableSchema table) {
            return new Key(
                    beside(table, "PK_" + Rows.nameOf(table).simple()),
                    table,
                    "PRIMARY KEY",
                    Lists.map(table.key(), KeyPart::column));
        }

        static Key unique(TableSchema table, IndexSchema index) {
            return new Key(Rows.nameOf(index), table, "UNIQUE", Lists.map(index.key(), KeyPart::column));
        }
    }

    record Check(QualifiedName name, TableSchema table, String clause, List<Integer> usedColumns, String state)
            implements Constraint {
        @Override
        public String type() {
            return "CHECK";
        }
    }

    /** @param target empty if the foreign key is not enforced, and nothing makes the referenced columns unique */
    record Reference(
            QualifiedName name,
            TableSchema table,
            TableSchema.ForeignKey key,
            TableSchema usedTable,
            Optional<Key> target,
            String state)
            implements Constraint {
        @Override
        public String type() {
            return "FOREIGN KEY";
        }

        @Override
        public List<Integer> usedColumns() {
            return key.referencedColumns();
        }
    }

    static List<Constraint> allOf(Contents contents) {
        List<Constraint> all = new ArrayList<>();
        Map<QualifiedName, Key> referenced = new LinkedHashMap<>();
        for (TableSchema table : contents.tables()) {
            all.add(Key.primary(table));
            all.addAll(checksOf(contents, table));
            for (TableSchema.ForeignKey key : table.foreignKeys()) {
                Reference reference = referenceOf(contents, table, key);
                all.add(reference);
                reference
                        .target()
                        .filter(target -> target.type().equals("UNIQUE"))
                        .ifPresent(target -> referenced.put(target.name(), target));
            }
        }
        return Lists.concat(all, referenced.values());
    }

    /** A constraint lies in its table's schema. */
    private static QualifiedName beside(TableSchema table, String name) {
        return new QualifiedName(
                Rows.nameOf(table).namespace(), QualifiedName.of(name).simple());
    }

    private static List<Check> checksOf(Contents contents, TableSchema table) {
        List<Check> checks = new ArrayList<>();
        for (ColumnSchema column : Lists.filter(table.columns(), ColumnSchema::notNull)) {
            checks.add(new Check(
                    beside(table, "CK_IS_NOT_NULL_" + Rows.nameOf(table).simple() + "_" + column.name()),
                    table,
                    column.name() + " IS NOT NULL",
                    List.of(column.id()),
                    contents.stateOf(table, visible -> visible.columns().contains(column), "VALIDATING")));
        }
        for (TableSchema.Check check : table.checks()) {
            checks.add(new Check(
                    beside(table, check.name()),
                    table,
                    check.expression(),
                    Lists.map(
                            RowExpressions.check(contents.schema(), table, check)
                                    .inputs(),
                            place -> table.columns().get(place).id()),
                    contents.stateOf(table, visible -> visible.checks().contains(check), "VALIDATING")));
        }
        return checks;
    }

    private static Reference referenceOf(Contents contents, TableSchema table, TableSchema.ForeignKey key) {
        TableSchema referenced = contents.schema().table(key.referencedTable());
        Stream<Key> unique = contents.schema().indexesOf(referenced.id()).stream()
                .filter(IndexSchema::unique)
                .map(index -> Key.unique(referenced, index));
        return new Reference(
                beside(table, key.name()),
                table,
                key,
                referenced,
                Stream.concat(Stream.of(Key.primary(referenced)), unique)
                        .filter(target -> target.usedColumns().equals(key.referencedColumns()))
                        .findFirst(),
                contents.stateOf(table, visible -> visible.foreignKeys().contains(key), "VALIDATING_DATA"));
    }
}
