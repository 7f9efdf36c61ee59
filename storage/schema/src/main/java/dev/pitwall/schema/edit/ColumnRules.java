package dev.pitwall.schema.edit;

import static dev.pitwall.schema.edit.Refusals.refusal;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.Timestamp;
import dev.pitwall.functions.ScalarFunction.Stability;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.planner.analyzer.RowExpression;
import dev.pitwall.schema.RowExpressions;
import dev.pitwall.schema.SchemaCatalog;
import dev.pitwall.schema.StoredDefinitions;
import dev.pitwall.schema.model.ColumnSchema;
import dev.pitwall.schema.model.ColumnSchema.Filling;
import dev.pitwall.schema.model.SchemaObject;
import dev.pitwall.schema.model.TableSchema;
import dev.pitwall.schema.model.TableSchema.Check;
import dev.pitwall.sql.Limits;
import dev.pitwall.sql.Parser;
import dev.pitwall.sql.tree.Expr;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** The rules for one table's columns and check constraints, and for their expressions. */
final class ColumnRules {
    private static final String COMMIT_TIMESTAMP = "PENDING_COMMIT_TIMESTAMP";

    /**
     * What an expression depends on, directly or through generated columns.
     *
     * @param ordinary whether it depends on some column that is not generated
     * @param varying a function that may give another value for the same row
     */
    private record Dependence(boolean ordinary, Optional<String> varying) {}

    private final Draft draft;
    private final TableSchema table;
    private final Map<ColumnSchema, RowExpression> generated = new LinkedHashMap<>();
    private final Map<ColumnSchema, Dependence> dependences = new HashMap<>();

    private ColumnRules(Draft draft, TableSchema table) {
        this.draft = draft;
        this.table = table;
    }

    static void check(Draft draft, TableSchema table) {
        ColumnRules rules = new ColumnRules(draft, table);
        table.columns().forEach(rules::checkColumn);
        rules.followGenerated();
        rules.generated.forEach(rules::checkGenerated);
        table.checks().forEach(rules::checkConstraint);
    }

    private void checkColumn(ColumnSchema column) {
        if (column.commitTimestampOption().isPresent() && column.type() != ScalarType.TIMESTAMP) {
            throw wrong(column, "cannot have allow_commit_timestamp")
                    .because(
                            column.type() == ScalarType.INT64
                                    ? "Commit timestamps in INT64 columns are not supported."
                                    : "It is not a TIMESTAMP.");
        }
        switch (column.filling()) {
            case NULL -> {}
            case DEFAULT -> checkFresh(column, column.expression(), "The default of ");
            case IDENTITY -> {
                if (column.type() != ScalarType.INT64) {
                    throw wrong(column, "cannot be an identity").because("It is not an INT64.");
                }
            }
            case STORED, VIRTUAL -> generated.put(column, analyze(column.expression(), column.type(), subject(column)));
        }
        column.onUpdate().ifPresent(text -> checkOnUpdate(column, text));
    }

    /** For an expression that makes a value from nothing. */
    private void checkFresh(ColumnSchema column, String text, String kind) {
        String subject = kind + Refusals.describe(table, column);
        RowExpression value = analyze(text, column.type(), subject);
        if (!value.inputs().isEmpty()) {
            throw at(text, refusal(subject + " cannot read a column")).hint("A generated column can: AS (...) STORED.");
        }
        if (column.allowsCommitTimestamp() && !isCommitTimestamp(value.expression())) {
            throw at(text, refusal(subject + " can only be " + COMMIT_TIMESTAMP + "()"))
                    .because("The column allows commit timestamps.");
        }
        if (!column.allowsCommitTimestamp() && isCommitTimestamp(value.expression())) {
            throw at(text, refusal(subject + " cannot call " + COMMIT_TIMESTAMP))
                    .hint("It is for a TIMESTAMP column with OPTIONS (allow_commit_timestamp = true).");
        }
    }

    private void checkOnUpdate(ColumnSchema column, String text) {
        if (table.isKey(column.id())) {
            throw wrong(column, "cannot have ON UPDATE").because("It is in the primary key.");
        }
        if (column.filling() != Filling.DEFAULT || !draft.matches(column.expression(), text)) {
            throw wrong(column, "needs a DEFAULT that is the same as its ON UPDATE");
        }
        if (draft.strict() && !column.allowsCommitTimestamp()) {
            throw wrong(column, "cannot have ON UPDATE").because("In strict mode it is for commit timestamps alone.");
        }
        checkFresh(column, text, "The ON UPDATE of ");
    }

    /** Takes each generated column after those that it reads. Any that are left over read themselves. */
    private void followGenerated() {
        Map<ColumnSchema, List<ColumnSchema>> pending = new LinkedHashMap<>();
        generated.forEach(
                (column, value) -> pending.put(column, Lists.filter(inputs(value), ColumnSchema::isGenerated)));
        while (!pending.isEmpty()) {
            List<ColumnSchema> ready = Lists.filter(
                    pending.keySet(),
                    column -> dependences.keySet().containsAll(pending.getOrDefault(column, List.of())));
            if (ready.isEmpty()) {
                throw refusal("Generated columns of " + table.name() + " are defined in terms of themselves")
                        .because("There is a cycle among "
                                + String.join(", ", Lists.map(pending.keySet(), ColumnSchema::name)) + ".");
            }
            for (ColumnSchema column : ready) {
                dependences.put(column, dependence(Objects.requireNonNull(generated.get(column))));
                pending.remove(column);
            }
        }
    }

    private void checkGenerated(ColumnSchema column, RowExpression value) {
        if (column.allowsCommitTimestamp() || isCommitTimestamp(value.expression())) {
            throw wrong(column, "cannot take commit timestamps").because("It is generated.");
        }
        requireNoCommitTimestamps(value, column.expression(), subject(column));
        if (column.filling() == Filling.VIRTUAL
                && (column.notNull() || column.maxLength().isPresent())) {
            throw wrong(column, column.notNull() ? "cannot be NOT NULL" : "must have the length MAX")
                    .because("It is generated but not STORED, so no write would check it.");
        }
        if (column.filling() == Filling.STORED || isIndexed(column)) {
            requireDeterministic(dependence(value), column.expression(), subject(column));
        }
        if (table.isKey(column.id())) {
            checkGeneratedKey(column, inputs(value));
        }
    }

    private void checkGeneratedKey(ColumnSchema column, List<ColumnSchema> inputs) {
        List<ColumnSchema> outside = Lists.filter(inputs, input -> !table.isKey(input.id()));
        if (inputs.stream().anyMatch(ColumnSchema::isGenerated)
                || outside.size() > 1
                || outside.stream().anyMatch(input -> input.filling() != Filling.NULL)) {
            throw wrong(column, "cannot be in a primary key")
                    .because("A generated key can read no generated column, and outside the key only one column,"
                            + " which has no default.");
        }
    }

    private void checkConstraint(Check check) {
        String subject = "The check constraint " + check.name();
        RowExpression condition = analyze(check.expression(), ScalarType.BOOL, subject);
        Dependence dependence = dependence(condition);
        requireDeterministic(dependence, check.expression(), subject);
        requireNoCommitTimestamps(condition, check.expression(), subject);
        if (!dependence.ordinary()) {
            throw at(check.expression(), refusal(subject + " must depend on a column that is not generated"));
        }
    }

    private void requireDeterministic(Dependence dependence, String text, String subject) {
        dependence.varying().ifPresent(function -> {
            throw at(text, refusal(subject + " cannot depend on " + function))
                    .because("It must give the same value for a row whenever it is evaluated.");
        });
    }

    private void requireNoCommitTimestamps(RowExpression expression, String text, String subject) {
        for (ColumnSchema input : inputs(expression)) {
            if (input.allowsCommitTimestamp()) {
                throw at(text, refusal(subject + " cannot read " + input.name()))
                        .because("A commit timestamp is not known until after the row is written.");
            }
        }
    }

    private Dependence dependence(RowExpression expression) {
        boolean ordinary = false;
        Optional<String> varying = varyingCall(expression.expression());
        for (ColumnSchema input : inputs(expression)) {
            Dependence indirect = dependences.getOrDefault(input, new Dependence(true, Optional.empty()));
            ordinary |= indirect.ordinary();
            varying = varying.or(indirect::varying);
        }
        return new Dependence(ordinary, varying);
    }

    private static Optional<String> varyingCall(Expression expression) {
        if (expression instanceof Expression.Call call && call.function().stability() != Stability.IMMUTABLE) {
            return Optional.of(call.function().name());
        }
        for (Expression child : Expressions.children(expression)) {
            Optional<String> found = varyingCall(child);
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    private static boolean isCommitTimestamp(Expression expression) {
        return expression instanceof Expression.Literal literal && Timestamp.PENDING_COMMIT.equals(literal.value());
    }

    private boolean isIndexed(ColumnSchema column) {
        return draft.schema().indexesOf(table.id()).stream().anyMatch(index -> index.holds(column.id()));
    }

    private RowExpression analyze(String text, Type type, String subject) {
        Optional<Expr> written = draft.written(text);
        Expr syntax = written.orElseGet(() -> Parser.parseExpression(text));
        SchemaCatalog catalog = new SchemaCatalog(draft.schema());
        RowExpression expression;
        try {
            expression = RowExpressions.analyze(catalog, table, syntax, type, subject);
        } catch (SqlException failure) {
            throw written.isPresent() ? failure : Refusals.breaking("t" + subject.substring(1), failure);
        }
        if (Expressions.contains(expression.expression(), Expression.Subquery.class::isInstance)) {
            throw at(text, refusal(subject + " cannot hold a subquery"));
        }
        int depth = 0;
        for (int id : catalog.used()) {
            if (draft.schema().find(id).orElseThrow() instanceof SchemaObject.Function function) {
                depth += StoredDefinitions.function(function).origin().depth();
            }
        }
        Refusals.checkLimit(depth, Limits.MAX_ROW_EXPRESSION_DEPTH, subject, "levels in the functions that it calls");
        return expression;
    }

    private List<ColumnSchema> inputs(RowExpression expression) {
        return Lists.map(expression.inputs(), table.columns()::get);
    }

    private SqlException at(String text, SqlException error) {
        return draft.written(text).map(tree -> error.at(tree.span())).orElse(error);
    }

    private String subject(ColumnSchema generatedColumn) {
        return "The generated column " + Refusals.describe(table, generatedColumn);
    }

    private SqlException wrong(ColumnSchema column, String problem) {
        return draft.atDeclaration(column, refusal("The column " + Refusals.describe(table, column) + " " + problem));
    }
}
