package dev.pitwall.tables.write;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.Spelling;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ArrayType;
import dev.pitwall.core.type.Layout;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.ArrayValue;
import dev.pitwall.core.value.Decimals;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.schema.model.TableSchema;
import dev.pitwall.tables.layout.DatabaseLayout;
import dev.pitwall.tables.layout.TableLayout;
import dev.pitwall.tables.rules.RowText;
import java.math.BigDecimal;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A table as mutations name it. It turns their columns and values into places and rows, or says what is wrong. */
final class MutationTarget {
    private final TableLayout table;
    private final List<Integer> key;
    private final Map<String, Integer> places = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    private record Targets(Map<String, MutationTarget> byName) {}

    private MutationTarget(TableLayout table) {
        this.table = table;
        key = table.primary().keyPlaces();
        table.definition().columns().forEach(column -> places.put(column.name(), places.size()));
    }

    static MutationTarget of(DatabaseLayout database, String name) {
        return database.derived(Targets.class, _ -> new Targets(new ConcurrentHashMap<>()))
                .byName()
                .computeIfAbsent(
                        name.toLowerCase(Locale.ROOT),
                        _ -> new MutationTarget(database.table(database.schema()
                                .find(TableSchema.class, name)
                                .orElseThrow(() -> new SqlException(ErrorCode.NOT_FOUND, "Table not found: " + name))
                                .id())));
    }

    int id() {
        return table.id();
    }

    List<Integer> placesOf(List<String> columns) {
        BitSet seen = new BitSet();
        return Lists.map(columns, name -> {
            Integer place = places.get(name);
            if (place == null) {
                throw new SqlException(
                                ErrorCode.NOT_FOUND,
                                "Column not found in " + table.definition().name() + ": " + name)
                        .hint(Spelling.didYouMean(name, places.keySet()));
            }
            if (seen.get(place)) {
                throw SqlException.invalid(
                        "A mutation names the column " + RowText.column(table.definition(), place) + " twice");
            }
            seen.set(place);
            return place;
        });
    }

    /** A row of that width with the values at the places. */
    @Nullable
    Object[] row(int width, List<Integer> given, List<@Nullable Object> values) {
        if (values.size() != given.size()) {
            throw SqlException.invalid("A mutation of " + table.definition().name() + " has " + values.size()
                    + " values for the columns " + RowText.names(table.definition(), given));
        }
        @Nullable Object[] row = new Object[width];
        for (int i = 0; i < values.size(); i++) {
            row[given.get(i)] = checked(values.get(i), given.get(i));
        }
        return row;
    }

    @Nullable
    Object[] rowWithKey(List<@Nullable Object> values) {
        return row(places.size(), key, values);
    }

    /** Fails unless the values are those of the first columns of the key. */
    void checkBound(List<@Nullable Object> values) {
        row(places.size(), key.subList(0, Math.min(values.size(), key.size())), values);
    }

    private @Nullable Object checked(@Nullable Object value, int place) {
        Type type = table.definition().columns().get(place).type();
        boolean fits = switch (value) {
            case null -> true;
            case ArrayValue array -> type.equals(new ArrayType(array.elements().type()));
            case BigDecimal decimal ->
                type.layout() == Layout.DECIMAL && Decimals.fit(decimal, type).compareTo(decimal) == 0;
            default -> type.valueClass().isInstance(value);
        };
        if (!fits) {
            throw new SqlException(
                            ErrorCode.FAILED_PRECONDITION,
                            "Invalid value for the column " + RowText.column(table.definition(), place))
                    .because("It is not exactly of the type " + type + ".");
        }
        return value instanceof BigDecimal decimal ? Decimals.fit(decimal, type) : value;
    }
}
