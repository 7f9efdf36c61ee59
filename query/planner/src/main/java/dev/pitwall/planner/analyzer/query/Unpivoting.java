package dev.pitwall.planner.analyzer.query;

import static dev.pitwall.core.type.ScalarType.STRING;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.IsNull;
import dev.pitwall.plan.expression.Expression.Literal;
import dev.pitwall.plan.expression.Expression.Not;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.planner.analyzer.expression.Projection;
import dev.pitwall.planner.analyzer.scope.Member;
import dev.pitwall.planner.analyzer.scope.Names;
import dev.pitwall.planner.analyzer.scope.Namespace;
import dev.pitwall.planner.analyzer.scope.Scope;
import dev.pitwall.planner.analyzer.scope.Target;
import dev.pitwall.planner.analyzer.typing.Coercibility;
import dev.pitwall.planner.analyzer.typing.Operand;
import dev.pitwall.sql.tree.Expr;
import dev.pitwall.sql.tree.Identifier;
import dev.pitwall.sql.tree.Name;
import dev.pitwall.sql.tree.TableOperator;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** UNPIVOT: repeats each row once for each set of columns, in one pass over the input. */
final class Unpivoting {
    private final QueryAnalyzer queries;
    private final TableOperator.Unpivot syntax;
    private final Scope scope;
    private final Projection conversions;

    private Unpivoting(QueryAnalyzer queries, TableOperator.Unpivot syntax, Source input) {
        this.queries = queries;
        this.syntax = syntax;
        this.scope = Scope.empty().with(input.names());
        this.conversions = new Projection(queries.columns(), input.plan());
    }

    static Source analyze(QueryAnalyzer queries, TableOperator.Unpivot syntax, Source input) {
        return new Unpivoting(queries, syntax, input).over(input);
    }

    private Source over(Source input) {
        List<Member> columns = TableOperators.columnsOf(input, "UNPIVOT", syntax.span());
        checkNewNames();
        List<List<Expression>> sets = Lists.map(syntax.sets(), this::columnsOf);
        List<Column> values = new ArrayList<>();
        for (Identifier name : syntax.values()) {
            values.add(queries.columns()
                    .create(name.text(), sets.getFirst().get(values.size()).type()));
        }
        Column label = queries.columns()
                .create(syntax.label().text(), labelOf(syntax.sets().getFirst()).type());
        Set<Expression> rotated = new HashSet<>();
        sets.forEach(rotated::addAll);
        List<Member> carried = Lists.filter(columns, column -> !rotated.contains(column.value()));
        List<Column> outputs = new ArrayList<>();
        carried.forEach(column -> outputs.add(
                queries.columns().create(column.name(), column.value().type())));
        outputs.addAll(values);
        outputs.add(label);
        TableOperators.checkSize(sets.size(), outputs.size(), "UNPIVOT", syntax.span());

        List<List<Expression>> variants = new ArrayList<>();
        for (TableOperator.ColumnSet set : syntax.sets()) {
            variants.add(Lists.concat(
                    Lists.map(carried, Member::value), variant(set, sets.get(variants.size()), values, label)));
        }
        Plan plan = new Plan.Expand(conversions.over(input.plan()), outputs, variants);
        if (!syntax.includeNulls()) {
            plan = new Plan.Filter(plan, Expressions.or(Lists.map(values, value -> new Not(new IsNull(value)))));
        }
        List<Member> members = Lists.map(outputs, column -> new Member(column.name(), column));
        return new Source(plan, Namespace.ofTable(syntax.alias(), members), List.of());
    }

    private void checkNewNames() {
        Set<String> taken = new HashSet<>();
        for (Identifier name : Lists.concat(syntax.values(), List.of(syntax.label()))) {
            if (!taken.add(Names.key(name.text()))) {
                throw SqlException.invalid("UNPIVOT names two new columns " + name.text())
                        .at(name.span());
            }
        }
    }

    private List<Expression> columnsOf(TableOperator.ColumnSet set) {
        if (set.columns().size() != syntax.values().size()) {
            throw SqlException.invalid("UNPIVOT needs " + syntax.values().size() + " columns in each set, not "
                            + set.columns().size())
                    .at(set.span());
        }
        Set<Expression> columns = new LinkedHashSet<>();
        for (Name name : set.columns()) {
            Scope.Start start = scope.find(name).orElseThrow(() -> scope.unrecognized(name.first()));
            if (start.length() < name.parts().size() || start.target() instanceof Target.Row) {
                throw SqlException.invalid("UNPIVOT takes columns, and " + name.text() + " is not one")
                        .at(name.span());
            }
            if (!columns.add(start.target().value())) {
                throw SqlException.invalid("Column " + name.text() + " appears twice in one set of UNPIVOT")
                        .at(name.span());
            }
        }
        return List.copyOf(columns);
    }

    private List<Expression> variant(
            TableOperator.ColumnSet set, List<Expression> columns, List<Column> values, Column label) {
        List<Expression> variant = new ArrayList<>();
        for (Expression column : columns) {
            Name name = set.columns().get(variant.size());
            Type type = values.get(variant.size()).type();
            if (!Coercibility.equivalent(column.type(), type)) {
                throw SqlException.invalid(
                                "Column " + name.text() + " in UNPIVOT has type " + column.type() + ", not " + type)
                        .at(name.span())
                        .hint("Give the columns one type with CAST in a subquery.");
            }
            Operand operand = new Operand.Computed(column, name.span());
            variant.add(conversions.add("value", queries.analysis().coercion().coerce(operand, type)));
        }
        variant.add(labelOf(set));
        if (!variant.getLast().type().equals(label.type())) {
            throw SqlException.invalid("The labels in UNPIVOT must be all strings or all integers")
                    .at(set.span());
        }
        return variant;
    }

    private static Literal labelOf(TableOperator.ColumnSet set) {
        Expr label = set.label();
        return switch (label) {
            case null ->
                new Literal(
                        STRING,
                        Utf8.of(String.join(
                                "_",
                                Lists.map(set.columns(), name -> name.last().text()))));
            case Expr.StringLiteral text -> new Literal(STRING, Utf8.of(text.value()));
            case Expr.IntLiteral number -> Literal.of(number.value());
            default ->
                throw SqlException.invalid("A label in UNPIVOT must be a string or integer literal")
                        .at(label.span());
        };
    }
}
