package dev.pitwall.tables.rules;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.value.Timestamp;
import dev.pitwall.functions.Environment;
import dev.pitwall.functions.Sequences;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.schema.RowExpressions;
import dev.pitwall.schema.model.ColumnSchema;
import dev.pitwall.schema.model.DatabaseSettings;
import dev.pitwall.schema.model.Schema;
import dev.pitwall.schema.model.TableSchema;
import dev.pitwall.tables.layout.DatabaseLayout;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** A table's defaults, generated columns and checks, compiled. Columns are given by place. Safe for many threads. */
public final class RowRules {
    private final TableSchema table;
    private final ZoneId timeZone;

    /** Each column's default or generated value. */
    private final @Nullable Formula[] formulas;

    private final @Nullable Formula[] onUpdate;
    private final List<Formula> checks;
    private final BitSet virtual = new BitSet();

    private final List<Integer> floatsOfKey;

    /** Each comes after those that it reads. */
    private final List<Integer> generated = new ArrayList<>();

    /** For each virtual column, those to compute for it, which end with itself. */
    private final Map<Integer, List<Integer>> steps = new HashMap<>();

    private record Compiled(Map<Integer, RowRules> byTable) {}

    private RowRules(Schema schema, TableSchema table) {
        this.table = table;
        timeZone = DatabaseSettings.timeZone(schema);
        formulas = new Formula[table.columns().size()];
        onUpdate = new Formula[formulas.length];
        for (int place = 0; place < formulas.length; place++) {
            ColumnSchema column = column(place);
            if (!column.expression().isEmpty()) {
                formulas[place] = new Formula(RowExpressions.value(schema, table, column));
            }
            virtual.set(place, column.filling() == ColumnSchema.Filling.VIRTUAL);
            onUpdate[place] = RowExpressions.onUpdate(schema, table, column)
                    .map(Formula::new)
                    .orElse(null);
        }
        floatsOfKey = Lists.filter(
                Lists.map(table.key(), part -> table.placeOf(part.column())),
                place -> ScalarType.isFloat(column(place).type()));
        checks = Lists.map(table.checks(), check -> new Formula(RowExpressions.check(schema, table, check)));
        for (int place = 0; place < formulas.length; place++) {
            listIfGenerated(place);
        }
        generated.forEach(place -> steps.put(place, virtualAmong(Places.of(List.of(place)))));
    }

    public static RowRules of(DatabaseLayout database, int table) {
        return database.derived(Compiled.class, _ -> new Compiled(new ConcurrentHashMap<>()))
                .byTable()
                .computeIfAbsent(
                        table,
                        _ -> new RowRules(database.schema(), database.schema().table(table)));
    }

    public TableSchema table() {
        return table;
    }

    public ColumnSchema column(int place) {
        return table.columns().get(place);
    }

    public int width() {
        return formulas.length;
    }

    /** For generated columns and checks, which depend on nothing but their row. */
    public RowEvaluator evaluator() {
        return evaluator(new Timestamp(0, 0), Sequences.NONE);
    }

    /** For defaults too. The time zone is the database's, whatever the statement's. */
    public RowEvaluator evaluator(Timestamp now, Sequences sequences) {
        return new RowEvaluator(this, new Environment(timeZone, now, sequences));
    }

    /** The places of the generated columns, each after those that it reads. */
    public List<Integer> generated() {
        return generated;
    }

    /** Whether it is computed when it is read. */
    public boolean isVirtual(int place) {
        return virtual.get(place);
    }

    /** The columns that a generated column names. */
    public Collection<Integer> inputsOf(int place) {
        return requireNonNull(formulas[place]).inputs();
    }

    /** The columns that the check with this number names. */
    public Collection<Integer> inputsOfCheck(int number) {
        return checks.get(number).inputs();
    }

    /** These columns, and all that it takes to compute the virtual ones among them. */
    public BitSet withVirtualInputs(BitSet places) {
        return withInputs(places, this::isVirtual);
    }

    /** These columns and all that they are generated from, each after its own inputs. */
    public List<Integer> allInputsOf(BitSet places) {
        BitSet all = withInputs(places, _ -> true);
        return Lists.concat(
                Lists.filter(Places.toList(all), place -> !column(place).isGenerated()),
                Lists.filter(generated, all::get));
    }

    /** The stored columns that a virtual one is computed from, ascending. */
    public List<Integer> storedInputs(int place) {
        return withVirtualInputs(Places.of(List.of(place))).stream()
                .filter(input -> !isVirtual(input))
                .boxed()
                .toList();
    }

    /** The virtual columns that these are or need, in the order in which to compute them. */
    public List<Integer> virtualAmong(BitSet places) {
        BitSet needed = withVirtualInputs(places);
        return Lists.filter(generated, place -> needed.get(place) && isVirtual(place));
    }

    @Nullable
    Formula formula(int place) {
        return formulas[place];
    }

    List<Integer> floatsOfKey() {
        return floatsOfKey;
    }

    List<Integer> stepsTo(int place) {
        return requireNonNull(steps.get(place));
    }

    Formula onUpdate(int place) {
        return requireNonNull(onUpdate[place]);
    }

    Formula check(int number) {
        return checks.get(number);
    }

    private BitSet withInputs(BitSet places, IntPredicate isComputed) {
        BitSet all = (BitSet) places.clone();
        for (int place : generated.reversed()) {
            if (all.get(place) && isComputed.test(place)) {
                inputsOf(place).forEach(all::set);
            }
        }
        return all;
    }

    private void listIfGenerated(int place) {
        if (column(place).isGenerated() && !generated.contains(place)) {
            inputsOf(place).forEach(this::listIfGenerated);
            generated.add(place);
        }
    }
}
