package dev.pitwall.planner.analyzer.query;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ArrayType;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.value.Relation;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.Literal;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.Assignment;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plans;
import dev.pitwall.plan.node.SortKey;
import dev.pitwall.planner.analyzer.expression.Calls;
import dev.pitwall.planner.analyzer.expression.ExpressionAnalyzer;
import dev.pitwall.planner.analyzer.expression.Subqueries;
import dev.pitwall.planner.analyzer.scope.Member;
import dev.pitwall.planner.analyzer.scope.Namespace;
import dev.pitwall.planner.analyzer.scope.Rowset;
import dev.pitwall.planner.analyzer.scope.Scope;
import dev.pitwall.planner.analyzer.typing.Operand;
import dev.pitwall.sql.tree.Dml;
import dev.pitwall.sql.tree.Expr;
import dev.pitwall.sql.tree.Name;
import dev.pitwall.sql.tree.Query;
import java.util.ArrayList;
import java.util.List;

/** Turns the nested DML on one array into an expression of the new array. It deletes, then updates, then appends. */
final class ArrayChanges {
    private final QueryAnalyzer queries;
    private final Scope outer;
    private final ArrayType type;
    private final Column element;
    private final Column offset;
    private final List<Expression> deletions = new ArrayList<>();
    private final List<Assignment> tests = new ArrayList<>();
    private final List<Expression.When> updates = new ArrayList<>();
    private final List<Expression> additions = new ArrayList<>();

    private ArrayChanges(QueryAnalyzer queries, ArrayType type, Scope outer) {
        this.queries = queries;
        this.outer = outer;
        this.type = type;
        this.element = queries.columns().create("element", type.element());
        this.offset = queries.columns().create("offset", ScalarType.INT64);
    }

    static Expression apply(QueryAnalyzer queries, Expression array, List<Dml.Nested> statements, Scope outer) {
        Name name = statements.getFirst().array();
        if (!(array.type() instanceof ArrayType type)) {
            throw SqlException.invalid("Nested DML changes an array, not a value of type " + array.type())
                    .at(name.span());
        }
        ArrayChanges changes = new ArrayChanges(queries, type, outer);
        statements.forEach(changes::add);
        return Expression.Case.of(
                new Expression.IsNull(array),
                Calls.error(type, "Nested DML cannot change " + name.text() + ", which is NULL"),
                changes.appliedTo(array));
    }

    private void add(Dml.Nested syntax) {
        Namespace elements = Namespace.ofValues(syntax.alias(), element);
        Scope scope = outer.with(
                syntax.offset() == null
                        ? elements
                        : elements.plus(
                                Namespace.of(List.of(new Member(syntax.offset().text(), offset)))));
        switch (syntax.action()) {
            case Dml.Delete delete
            when updates.isEmpty() && additions.isEmpty() -> deletions.add(condition(delete.where(), scope));
            case Dml.Update update
            when additions.isEmpty() -> {
                refuse(update.from() != null, "FROM", syntax);
                SetClause set =
                        new SetClause(queries, update.items(), Scope.empty().with(elements), scope, false);
                Column test = queries.columns().create("updated", ScalarType.BOOL);
                tests.add(new Assignment(test, condition(update.where(), scope)));
                updates.add(new Expression.When(test, set.newValue(element)));
            }
            case Dml.Insert insert -> {
                refuse(!insert.columns().isEmpty(), "list of columns", syntax);
                refuse(insert.conflict() != null, "ON CONFLICT", syntax);
                additions.add(arrayOf(insert.input()));
            }
            default ->
                throw SqlException.invalid("Nested DML on one array must come in the order DELETE, UPDATE, INSERT")
                        .at(syntax.span());
        }
    }

    private Expression appliedTo(Expression array) {
        Expression result = deletions.isEmpty() && updates.isEmpty() ? array : remainder(array);
        return additions.isEmpty()
                ? result
                : Calls.exact(
                        "ARRAY_CONCAT",
                        type,
                        Lists.concat(List.of(result), additions).toArray(Expression[]::new));
    }

    /** The elements that are not deleted, as they are updated. */
    private Expression remainder(Expression array) {
        Assignment source = new Assignment(queries.columns().create("array", type), array);
        Plan rows = new Plan.Unnest(
                new Plan.Project(Plan.Rows.ONE, List.of(source)), source.column(), element, offset, false);
        rows = Plans.filtered(rows, Lists.map(deletions, test -> new Expression.Not(Expressions.isTrue(test))));
        Column result = element;
        if (!updates.isEmpty()) {
            result = queries.columns().copyOf(element);
            rows = Plan.Project.adding(Plan.Project.adding(rows, tests), List.of(new Assignment(result, updated())));
        }
        return Subqueries.collect(queries.columns(), rows, result, List.of(new SortKey(offset, false, true)));
    }

    /** An element passes two tests if the first that it passes is not also the last. */
    private Expression updated() {
        List<Expression.When> numbered = new ArrayList<>();
        tests.forEach(test -> numbered.add(new Expression.When(test.column(), Literal.of(numbered.size()))));
        Expression overlaps = new Expression.Compare(
                Relation.NOT_EQUAL,
                new Expression.Case(numbered, Literal.of(-1)),
                new Expression.Case(numbered.reversed(), Literal.of(-1)));
        Expression failure = Calls.error(element.type(), "Two nested UPDATE statements match one element");
        return new Expression.Case(Lists.concat(List.of(new Expression.When(overlaps, failure)), updates), element);
    }

    private Expression arrayOf(Dml.Input input) {
        return switch (input) {
            case Dml.Values(List<Dml.Row> rows) -> new Expression.MakeArray(Lists.map(rows, this::valueOf), type);
            case Dml.QueryRows(Query query) -> {
                Rowset rows = queries.analyze(query, outer);
                checkOneValue(rows.outputs().size(), query.span());
                Assignment value = new Assignment(
                        queries.columns().copyOf(element),
                        asElement(rows.outputs().getFirst().operand()));
                Plan unsorted = rows.plan() instanceof Plan.Sort sort ? sort.input() : rows.plan();
                yield Subqueries.collect(
                        queries.columns(), Plan.Project.adding(unsorted, List.of(value)), value.column(), rows.order());
            }
        };
    }

    private Expression valueOf(Dml.Row row) {
        checkOneValue(row.values().size(), row.span());
        Expr value = row.values().getFirst().expression();
        return value == null
                ? Literal.nullOf(element.type())
                : asElement(new ExpressionAnalyzer(queries, outer, "VALUES").analyze(value));
    }

    private Expression asElement(Operand value) {
        return queries.analysis().coercion().require(value, element.type(), "A new element");
    }

    private Expression condition(Expr where, Scope scope) {
        return new ExpressionAnalyzer(queries, scope, "the WHERE clause").condition(where, "The WHERE clause");
    }

    private static void checkOneValue(int count, Span span) {
        if (count != 1) {
            throw SqlException.invalid("A row of a nested INSERT is one element, not " + count + " values")
                    .at(span);
        }
    }

    private static void refuse(boolean found, String clause, Dml.Nested syntax) {
        if (found) {
            throw SqlException.invalid("Nested DML takes no " + clause).at(syntax.span());
        }
    }
}
