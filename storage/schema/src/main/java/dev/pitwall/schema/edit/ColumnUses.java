package dev.pitwall.schema.edit;

import dev.pitwall.plan.node.Lists;
import dev.pitwall.planner.analyzer.RowExpression;
import dev.pitwall.schema.RowExpressions;
import dev.pitwall.schema.model.ColumnSchema;
import dev.pitwall.schema.model.ColumnSchema.Filling;
import dev.pitwall.schema.model.IndexSchema;
import dev.pitwall.schema.model.Schema;
import dev.pitwall.schema.model.TableSchema;
import dev.pitwall.schema.model.TableSchema.ForeignKey;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What relies on a column of a valid table. Each answer names the first such thing, for a message. */
final class ColumnUses {
    private final Schema schema;
    private final TableSchema table;
    /** The ids of the columns that each expression reads, by its text. */
    private final Map<String, Set<Integer>> inputs = new HashMap<>();

    ColumnUses(Schema schema, TableSchema table) {
        this.schema = schema;
        this.table = table;
    }

    /** What would be left without it. */
    Optional<String> any(ColumnSchema column) {
        return inPrimaryKey(column)
                .or(() -> inForeignKey(column))
                .or(() -> inIndex(column))
                .or(() -> inCheck(column))
                .or(() -> readers(column).findFirst().map(reader -> "the generated column " + reader.name()))
                .or(() -> table.deletionPolicy()
                        .filter(policy -> policy.column() == column.id())
                        .map(_ -> "the row deletion policy"));
    }

    /** What has it in a key in which NULL has a meaning. */
    Optional<String> asKey(ColumnSchema column) {
        return inPrimaryKey(column)
                .or(() -> inForeignKey(column))
                .or(() -> firstIndex(index ->
                        hasInKey(index, column) && !index.nullFiltered().contains(column.id())));
    }

    /** What has stored or checked values that were computed with it, and would be wrong if it meant something else. */
    Optional<String> ofValues(ColumnSchema column) {
        Set<ColumnSchema> seen = new HashSet<>();
        Deque<ColumnSchema> pending = new ArrayDeque<>(List.of(column));
        for (ColumnSchema next = pending.poll(); next != null; next = pending.poll()) {
            Optional<String> use = holderOf(next);
            if (use.isPresent()) {
                return use;
            }
            readers(next).filter(seen::add).forEach(pending::add);
        }
        return Optional.empty();
    }

    private Optional<String> holderOf(ColumnSchema column) {
        if (column.filling() == Filling.STORED) {
            return Optional.of("the stored generated column " + column.name());
        }
        return inCheck(column).or(() -> column.isGenerated() ? inIndex(column) : Optional.empty());
    }

    private Optional<String> inPrimaryKey(ColumnSchema column) {
        return table.isKey(column.id()) ? Optional.of("the primary key") : Optional.empty();
    }

    private Optional<String> inForeignKey(ColumnSchema column) {
        Stream<ForeignKey> outgoing =
                table.foreignKeys().stream().filter(key -> key.columns().contains(column.id()));
        Stream<ForeignKey> incoming = schema.all(TableSchema.class).stream()
                .flatMap(other -> other.foreignKeys().stream())
                .filter(key -> key.referencedTable() == table.id()
                        && key.referencedColumns().contains(column.id()));
        return Stream.concat(outgoing, incoming).findFirst().map(key -> "the foreign key " + key.name());
    }

    private Optional<String> inIndex(ColumnSchema column) {
        return firstIndex(index -> index.holds(column.id()));
    }

    private Optional<String> firstIndex(Predicate<IndexSchema> test) {
        return schema.indexesOf(table.id()).stream().filter(test).findFirst().map(index -> "the index " + index.name());
    }

    private Optional<String> inCheck(ColumnSchema column) {
        return table.checks().stream()
                .filter(check -> reads(check.expression(), () -> RowExpressions.check(schema, table, check), column))
                .findFirst()
                .map(check -> "the check constraint " + check.name());
    }

    private Stream<ColumnSchema> readers(ColumnSchema column) {
        return table.columns().stream()
                .filter(other -> other.isGenerated()
                        && reads(other.expression(), () -> RowExpressions.value(schema, table, other), column));
    }

    private boolean reads(String text, Supplier<RowExpression> analyzed, ColumnSchema column) {
        return inputs.computeIfAbsent(
                        text,
                        _ -> Set.copyOf(Lists.map(
                                analyzed.get().inputs(),
                                place -> table.columns().get(place).id())))
                .contains(column.id());
    }

    private static boolean hasInKey(IndexSchema index, ColumnSchema column) {
        return index.key().stream().anyMatch(part -> part.column() == column.id());
    }
}
