package dev.pitwall.planner.analyzer.query;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.Spelling;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.Field;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.Literal;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.Assignment;
import dev.pitwall.plan.node.JoinKind;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.LogicalQuery;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.planner.analyzer.AnalyzedChange;
import dev.pitwall.planner.analyzer.expression.Aggregation;
import dev.pitwall.planner.analyzer.expression.ExpressionAnalyzer;
import dev.pitwall.planner.analyzer.expression.RowCounts;
import dev.pitwall.planner.analyzer.expression.Windowing;
import dev.pitwall.planner.analyzer.scope.Member;
import dev.pitwall.planner.analyzer.scope.Names;
import dev.pitwall.planner.analyzer.scope.Namespace;
import dev.pitwall.planner.analyzer.scope.Rowset;
import dev.pitwall.planner.analyzer.scope.Scope;
import dev.pitwall.planner.analyzer.typing.Operand;
import dev.pitwall.source.TableColumn;
import dev.pitwall.source.WritableTable;
import dev.pitwall.sql.tree.Dml;
import dev.pitwall.sql.tree.Expr;
import dev.pitwall.sql.tree.Identifier;
import dev.pitwall.sql.tree.Name;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Analyzes one INSERT, UPDATE or DELETE into the query that {@link AnalyzedChange} describes. */
public final class Changes {
    private final QueryAnalyzer queries;
    private final Dml syntax;
    private final WritableTable table;

    /** For each of the table's columns, where the plan so far has its value. */
    private final List<Column> row;

    private Plan plan = Plan.Rows.ONE;
    private List<Integer> written = List.of();

    private Changes(QueryAnalyzer queries, Dml syntax, WritableTable table) {
        this.queries = queries;
        this.syntax = syntax;
        this.table = table;
        this.row = Lists.map(table.columns(), column -> queries.columns().create(column.name(), column.type()));
    }

    /** @param finish makes a whole query of a plan */
    public static AnalyzedChange analyze(QueryAnalyzer queries, Dml syntax, Function<Plan, LogicalQuery> finish) {
        Name name = syntax.table();
        String found = queries.catalog()
                .view(name)
                .map(view -> view.name().text())
                .orElseGet(() -> Tables.open(queries, name).name());
        WritableTable writable = queries.catalog()
                .writable(name)
                .orElseThrow(() -> SqlException.invalid("The table " + found + " cannot be changed")
                        .at(name.span())
                        .because("Views and files can only be read.")
                        .hint("Copy its rows with CREATE TEMP TABLE ... AS SELECT."));
        return new Changes(queries, syntax, writable).analyze(finish);
    }

    private AnalyzedChange analyze(Function<Plan, LogicalQuery> finish) {
        AnalyzedChange.Kind kind = switch (syntax.action()) {
            case Dml.InsertValues insert -> insertValues(insert);
            case Dml.InsertQuery insert -> insertQuery(insert);
            case Dml.Update update -> update(update);
            case Dml.Delete delete -> {
                choose(Source.NONE, delete.where());
                yield AnalyzedChange.Kind.DELETE;
            }
        };
        List<Integer> places = kind == AnalyzedChange.Kind.INSERT ? written : Lists.concat(table.key(), written);
        List<Expression> outputs = Lists.map(places, row::get);
        List<Field> returned = new ArrayList<>();
        if (syntax.returning() != null) {
            for (Member member : returning(syntax.returning(), kind)) {
                outputs.add(member.value());
                returned.add(new Field(member.name(), member.value().type()));
            }
        }
        OptionalLong asserted = syntax.assertedRows() == null
                ? OptionalLong.empty()
                : OptionalLong.of(RowCounts.evaluate(queries, syntax.assertedRows(), "ASSERT_ROWS_MODIFIED"));
        return new AnalyzedChange(kind, table, written, returned, asserted, finish.apply(project(plan, outputs)));
    }

    private AnalyzedChange.Kind insertQuery(Dml.InsertQuery insert) {
        List<Integer> targets = targets(insert.columns());
        Rowset rows =
                Shapes.withColumns(queries.columns(), queries.analyze(insert.query(), Scope.empty()), targets.size());
        checkWidth(rows.outputs().size(), targets, insert.query().span());
        List<Expression> values = new ArrayList<>();
        for (Rowset.Output output : rows.outputs()) {
            values.add(assignable(output.operand(), row.get(targets.get(values.size()))));
        }
        return insert(project(rows.plan(), values), targets);
    }

    /** Each run of constant rows is one node, so a long list costs the optimizer nothing. */
    private AnalyzedChange.Kind insertValues(Dml.InsertValues insert) {
        List<Integer> targets = targets(insert.columns());
        List<Column> columns = Lists.map(targets, row::get);
        ExpressionAnalyzer analyzer = new ExpressionAnalyzer(queries, Scope.empty(), "VALUES");
        List<Plan> parts = new ArrayList<>();
        List<List<Expression.Constant>> constants = new ArrayList<>();
        for (Dml.Row each : insert.rows()) {
            checkWidth(each.values().size(), targets, each.span());
            List<Expression> values = new ArrayList<>();
            for (Dml.Value value : each.values()) {
                Column column = columns.get(values.size());
                values.add(
                        value.expression() == null
                                ? Literal.nullOf(column.type())
                                : assignable(analyzer.analyze(value.expression()), column));
            }
            if (queries.analysis().parameters().describing()
                    || values.stream()
                            .anyMatch(value -> Expressions.contains(value, Expression.Subquery.class::isInstance))) {
                endRun(constants, columns, parts);
                parts.add(project(Plan.Rows.ONE, values));
            } else {
                constants.add(Lists.map(values, value -> queries.analysis().fold(value, "A value", each.span())));
            }
        }
        endRun(constants, columns, parts);
        return insert(
                parts.size() == 1
                        ? parts.getFirst()
                        : new Plan.Union(parts, queries.columns().copiesOf(columns), Lists.map(parts, Plan::outputs)),
                targets);
    }

    private void endRun(List<List<Expression.Constant>> constants, List<Column> columns, List<Plan> parts) {
        if (!constants.isEmpty()) {
            parts.add(new Plan.Rows(queries.columns().copiesOf(columns), List.copyOf(constants)));
            constants.clear();
        }
    }

    private AnalyzedChange.Kind insert(Plan source, List<Integer> targets) {
        Map<Integer, Column> given = Lists.zip(targets, source.outputs());
        List<Assignment> assignments = new ArrayList<>();
        for (Column column : row) {
            Column value = given.get(assignments.size());
            assignments.add(new Assignment(column, value == null ? Literal.nullOf(column.type()) : value));
        }
        plan = new Plan.Project(source, assignments);
        written = storedColumns();
        return AnalyzedChange.Kind.INSERT;
    }

    private List<Integer> targets(List<Identifier> names) {
        Map<String, Integer> places = new HashMap<>();
        storedColumns().forEach(place -> places.put(Names.key(row.get(place).name()), place));
        Shapes.checkDistinct(names, "INSERT");
        return names.isEmpty()
                ? storedColumns()
                : Lists.map(
                        names,
                        name -> Optional.ofNullable(places.get(Names.key(name.text())))
                                .orElseThrow(() -> SqlException.invalid(
                                                "Column " + name.text() + " is not in the table " + table.name())
                                        .at(name.span())
                                        .hint(Spelling.didYouMean(name.text(), Lists.map(row, Column::name)))));
    }

    private List<Integer> storedColumns() {
        return IntStream.range(0, row.size())
                .filter(place -> !table.columns().get(place).pseudo())
                .boxed()
                .toList();
    }

    private static void checkWidth(int given, List<Integer> targets, Span span) {
        if (given != targets.size()) {
            throw SqlException.invalid(
                            "The inserted row has the wrong number of values: " + given + ", not " + targets.size())
                    .at(span);
        }
    }

    private Expression assignable(Operand value, Column column) {
        return queries.analysis().coercion().require(value, column.type(), "A value for the column " + column.name());
    }

    private AnalyzedChange.Kind update(Dml.Update update) {
        Source from = update.from() == null ? Source.NONE : FromClause.analyze(queries, update.from(), Scope.empty());
        ExpressionAnalyzer values = new ExpressionAnalyzer(queries, choose(from, update.where()), "SET");
        ExpressionAnalyzer targets =
                new ExpressionAnalyzer(queries, Scope.empty().with(names()), "SET");
        SetClause set = new SetClause(queries.analysis().coercion());
        update.items().forEach(item -> set.add(item, targets, values));
        written = Lists.filter(IntStream.range(0, row.size()).boxed().toList(), place -> set.changes(row.get(place)));
        List<Assignment> assignments = new ArrayList<>();
        for (int place : written) {
            Column old = row.get(place);
            if (table.key().contains(place) || table.columns().get(place).pseudo()) {
                throw SqlException.invalid("The column " + old.name() + " cannot be updated")
                        .at(syntax.span());
            }
            row.set(place, queries.columns().copyOf(old));
            assignments.add(new Assignment(row.get(place), set.newValue(old)));
        }
        plan = Plan.Project.adding(plan, assignments);
        return AnalyzedChange.Kind.UPDATE;
    }

    /** Plans the rows that the statement changes, and gives their names. */
    private Scope choose(Source from, Expr where) {
        plan = new Plan.Scan(
                table, List.copyOf(row), IntStream.range(0, row.size()).boxed().toList());
        if (!from.equals(Source.NONE)) {
            plan = new Plan.Join(JoinKind.INNER, plan, from.plan(), Literal.TRUE);
        }
        Scope scope = Scope.empty().with(names().plus(from.names()));
        plan = new Plan.Filter(
                plan, new ExpressionAnalyzer(queries, scope, "the WHERE clause").condition(where, "The WHERE clause"));
        return scope;
    }

    private List<Member> returning(Dml.Returning returning, AnalyzedChange.Kind kind) {
        Namespace names = names();
        SelectList list = new SelectList(
                queries.columns(),
                new ExpressionAnalyzer(queries, Scope.empty().with(names), "THEN RETURN"),
                new Aggregation(queries.columns(), plan),
                new Windowing(queries.columns()));
        returning.items().forEach(item -> list.add(item, names));
        plan = Plan.Project.adding(plan, list.rowStructs());
        List<Member> members = Lists.map(list.items(), item -> new Member(item.name(), item.value()));
        if (returning.actionColumn() != null) {
            members.add(new Member(returning.actionColumn(), new Literal(ScalarType.STRING, Utf8.of(kind.name()))));
        }
        return members;
    }

    private Namespace names() {
        List<Member> members = new ArrayList<>();
        for (TableColumn column : table.columns()) {
            members.add(new Member(column.name(), row.get(members.size()), column.pseudo()));
        }
        return Namespace.ofTable(syntax.alias(), members);
    }

    private Plan project(Plan input, List<Expression> values) {
        return new Plan.Project(
                input,
                Lists.map(values, value -> new Assignment(queries.columns().create("value", value.type()), value)));
    }
}
