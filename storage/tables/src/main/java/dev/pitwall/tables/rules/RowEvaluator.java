package dev.pitwall.tables.rules;

import dev.pitwall.core.error.Condition;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.functions.Environment;
import dev.pitwall.plan.expression.Interpreter;
import dev.pitwall.schema.model.TableSchema;
import dev.pitwall.store.time.TrueTime;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Applies a table's {@link RowRules} to one row at a time. For one thread. */
public final class RowEvaluator {
    private final RowRules rules;
    private final Environment environment;
    private @Nullable Interpreter interpreter;

    RowEvaluator(RowRules rules, Environment environment) {
        this.rules = rules;
        this.environment = environment;
    }

    /** Gives a column the value that it takes when a write has none for it. A generated one needs its inputs in place. */
    public void fill(@Nullable Object[] row, int place) {
        Formula formula = rules.formula(place);
        OptionalInt identity = rules.column(place).sequence();
        if (identity.isPresent()) {
            row[place] = environment.sequences().get(identity.getAsInt()).nextValue();
        } else {
            row[place] = formula == null ? null : evaluate(formula, row, place);
        }
    }

    /** Computes generated columns in the order given. */
    public void generate(@Nullable Object[] row, List<Integer> places) {
        for (int i = 0; i < places.size(); i++) {
            fill(row, places.get(i));
        }
    }

    /** Computes a virtual column from its {@link RowRules#storedInputs}, and on the way any other that it reads. */
    public void generateVirtual(@Nullable Object[] row, int place) {
        generate(row, rules.stepsTo(place));
    }

    public void applyOnUpdate(@Nullable Object[] row, int place) {
        row[place] = evaluate(rules.onUpdate(place), row, place);
    }

    /** Fails if the row makes the check with this number false. */
    public void check(@Nullable Object[] row, int number) {
        if (rules.check(number).evaluate(interpreter(), asStored(row)) instanceof Boolean holds && !holds) {
            TableSchema.Check check = rules.table().checks().get(number);
            throw SqlException.outOfRange(
                            "Check constraint " + check.name() + " is violated by " + RowText.row(rules.table(), row))
                    .as(Condition.CHECK_FAILED)
                    .because(check.expression() + " is false.");
        }
    }

    /** Fails if the column's definition does not allow its value. */
    public void checkColumn(@Nullable Object[] row, int place, TrueTime clock) {
        ColumnLimits.check(rules.table(), row, place, clock);
    }

    /** Fails unless every column and every check allows the row. */
    public void checkRow(@Nullable Object[] row, TrueTime clock) {
        for (int place = 0; place < row.length; place++) {
            checkColumn(row, place, clock);
        }
        for (int number = 0; number < rules.table().checks().size(); number++) {
            check(row, number);
        }
    }

    private @Nullable Object evaluate(Formula formula, @Nullable Object[] row, int place) {
        try {
            return formula.evaluate(interpreter(), asStored(row));
        } catch (SqlException e) {
            throw Interpreter.isCatchable(e) && e.reason().isEmpty()
                    ? e.because("It arose in computing the column " + RowText.column(rules.table(), place) + ".")
                    : e;
        }
    }

    /** A key keeps no sign of a zero, and an expression must give the same again once the row is read back. */
    private @Nullable Object[] asStored(@Nullable Object[] row) {
        for (int place : rules.floatsOfKey()) {
            switch (row[place]) {
                case Double number -> row[place] = number + 0.0;
                case Float number -> row[place] = number + 0.0f;
                case null, default -> {}
            }
        }
        return row;
    }

    /** Most writes evaluate nothing. */
    private Interpreter interpreter() {
        if (interpreter == null) {
            interpreter = new Interpreter(environment);
        }
        return interpreter;
    }
}
