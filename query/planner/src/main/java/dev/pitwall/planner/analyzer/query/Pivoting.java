package dev.pitwall.planner.analyzer.query;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.Type;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.Literal;
import dev.pitwall.plan.expression.Expression.NotDistinct;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.Assignment;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.planner.analyzer.expression.Aggregation;
import dev.pitwall.planner.analyzer.expression.ExpressionAnalyzer;
import dev.pitwall.planner.analyzer.expression.Projection;
import dev.pitwall.planner.analyzer.scope.Member;
import dev.pitwall.planner.analyzer.scope.Namespace;
import dev.pitwall.planner.analyzer.scope.Scope;
import dev.pitwall.planner.analyzer.typing.Capability;
import dev.pitwall.planner.analyzer.typing.Operand;
import dev.pitwall.planner.analyzer.typing.Widths;
import dev.pitwall.sql.tree.Expr;
import dev.pitwall.sql.tree.Select;
import dev.pitwall.sql.tree.TableOperator;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** PIVOT: one aggregation, in which each call is repeated with a WHERE for each value of the key. */
final class Pivoting {

    private final QueryAnalyzer queries;
    private final TableOperator.Pivot syntax;
    private final Scope scope;

    private Pivoting(QueryAnalyzer queries, TableOperator.Pivot syntax, Scope scope) {
        this.queries = queries;
        this.syntax = syntax;
        this.scope = scope;
    }

    static Source analyze(QueryAnalyzer queries, TableOperator.Pivot syntax, Source input, Scope outer) {
        return new Pivoting(queries, syntax, outer.with(input.names())).over(input);
    }

    private Source over(Source input) {
        List<Member> columns = TableOperators.columnsOf(input, "PIVOT", syntax.span());
        TableOperators.checkSize(syntax.values().size(), syntax.aggregates().size(), "PIVOT", syntax.span());
        Widths.checkColumns(syntax.values().size() * syntax.aggregates().size(), syntax.span());
        Projection keyed = new Projection(queries.columns(), input.plan());
        Column key = keyed.add(
                "pivot",
                new ExpressionAnalyzer(queries, scope, "the FOR of PIVOT")
                        .analyze(syntax.key())
                        .expression());
        Capability.GROUPING.require(key.type(), "PIVOT", syntax.key().span());
        Plan rows = keyed.over(input.plan());

        Aggregation aggregation = new Aggregation(queries.columns(), rows);
        List<Member> cells = new ArrayList<>();
        List<Member> groups = List.of();
        for (Select.Aliased value : syntax.values()) {
            boolean first = cells.isEmpty();
            cells.addAll(cellsFor(value, key, aggregation));
            if (first) {
                groups = Lists.filter(columns, this::isUnread);
            }
        }
        Set<Column> keys = new LinkedHashSet<>();
        for (Member group : groups) {
            Capability.GROUPING.require(
                    group.value().type(), "Grouping by " + group.name() + " in PIVOT", syntax.span());
            Expressions.addColumns(group.value(), keys);
        }
        Plan grouped = aggregation.over(rows, List.copyOf(keys));
        List<Assignment> outputs = new ArrayList<>();
        List<Member> members = new ArrayList<>();
        for (Member member : Lists.concat(groups, cells)) {
            Column column =
                    queries.columns().create(member.name(), member.value().type());
            outputs.add(new Assignment(column, member.value()));
            members.add(new Member(member.name(), column));
        }
        return new Source(new Plan.Project(grouped, outputs), Namespace.ofTable(syntax.alias(), members), List.of());
    }

    /** The rows are grouped by the columns that the operator does not mention. */
    private boolean isUnread(Member column) {
        return Expressions.columnsOf(column.value()).stream()
                .allMatch(read -> scope.referenceTo(read, syntax.span()).isEmpty());
    }

    private List<Member> cellsFor(Select.Aliased value, Column key, Aggregation aggregation) {
        Operand operand =
                new ExpressionAnalyzer(queries, Scope.empty(), "the IN list of PIVOT").analyze(value.expression());
        Literal constant = constant(operand, key.type());
        String name = value.alias() == null
                ? nameOf(operand, constant)
                : value.alias().text();
        var analyzer = new ExpressionAnalyzer(
                queries,
                scope,
                "PIVOT",
                new ExpressionAnalyzer.Aggregating(aggregation, scope, new NotDistinct(key, constant)));
        return Lists.map(syntax.aggregates(), aggregate -> {
            queries.copier().charge(aggregate.span(), "PIVOT repeats its aggregates for each value.");
            Expression cell = analyzer.analyze(checked(aggregate.expression())).expression();

            return new Member(prefixed(aggregate, name), cell);
        });
    }

    private Literal constant(Operand operand, Type type) {
        String subject = "A value in PIVOT";
        Expression value = queries.analysis().coercion().require(operand, type, subject);
        if (Expressions.isVolatile(value)) {
            throw SqlException.invalid(subject + " must be a constant").at(operand.span());
        }
        return queries.analysis().evaluate(value, subject, operand.span());
    }

    /** A parameter gives no name, since a statement's columns are known before its parameters' values. */
    private static String nameOf(Operand operand, Literal value) {
        boolean parameter = operand instanceof Operand.Parameter || operand instanceof Operand.Text;
        return PivotNames.of(value.type(), value.value())
                .filter(_ -> !parameter)
                .orElseThrow(() -> SqlException.invalid("PIVOT cannot name a column after "
                                + (parameter ? "a parameter" : "a value of type " + value.type()))
                        .at(operand.span())
                        .hint("Give it a name with AS."));
    }

    private String prefixed(Select.Aliased aggregate, String name) {
        if (aggregate.alias() != null) {
            return PivotNames.joined(aggregate.alias().text(), name);
        }
        if (syntax.aggregates().size() > 1) {
            throw SqlException.invalid("Each of several aggregates in PIVOT needs a name")
                    .at(aggregate.span())
                    .hint("Give it one with AS.");
        }
        return name;
    }

    private Expr checked(Expr aggregate) {
        if (!(aggregate instanceof Expr.Call call) || !ExpressionAnalyzer.isAggregate(queries, call)) {
            throw notAnAggregate(aggregate.span());
        }
        return call;
    }

    private static SqlException notAnAggregate(Span span) {
        return SqlException.invalid("PIVOT takes a call of an aggregate function here")
                .at(span);
    }
}
