package dev.pitwall.planner.analyzer.query;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ArrayType;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.StructType;
import dev.pitwall.core.type.Type;
import dev.pitwall.plan.expression.ColumnFactory;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.node.Assignment;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.planner.analyzer.scope.Member;
import dev.pitwall.planner.analyzer.scope.Names;
import dev.pitwall.planner.analyzer.scope.Rowset;
import dev.pitwall.planner.analyzer.scope.Scope;
import dev.pitwall.planner.analyzer.typing.Operand;
import dev.pitwall.sql.tree.Definition;
import dev.pitwall.sql.tree.Definition.TypedColumn;
import dev.pitwall.sql.tree.Identifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Fits the rows of a query to the columns of a table, a view or a table function. */
public final class Shapes {
    /** Any statement may read a table, on a stack of any size. */
    private static final int MAX_TYPE_DEPTH = 50;

    private Shapes() {}

    /** The columns of a new table, and its first rows if it has a query. */
    public static Rowset ofTable(QueryAnalyzer queries, Definition.Table table) {
        List<TypedColumn> declared = table.columns();
        checkDistinct(Lists.map(declared, TypedColumn::name), "the table");
        Rowset rows;
        if (table.query() == null) {
            rows = empty(queries.columns(), declared);
        } else {
            rows = withColumns(queries.columns(), queries.analyze(table.query(), Scope.empty()));
            rows = named(
                    rows, Lists.map(declared, TypedColumn::name), table.query().span());
            rows = conformed(queries, rows, declared, table.query().span());
        }
        rows.outputs()
                .forEach(output ->
                        checkDepth(output.column().type(), output.operand().span()));
        return rows;
    }

    static Rowset empty(ColumnFactory columns, List<TypedColumn> declared) {
        List<Rowset.Output> outputs = Lists.map(
                declared,
                each -> new Rowset.Output(
                        each.name().text(),
                        columns.create(each.name().text(), each.type()),
                        each.name().span()));
        return new Rowset(
                new Plan.Rows(Lists.map(outputs, Rowset.Output::column), List.of()),
                outputs,
                isValueTable(declared),
                List.of());
    }

    private static boolean isValueTable(List<TypedColumn> declared) {
        return declared.size() == 1 && declared.getFirst().name().text().isEmpty();
    }

    /** The fields of a value table's struct become columns. */
    static Rowset withColumns(ColumnFactory columns, Rowset rows) {
        Rowset.Output first = rows.outputs().getFirst();
        if (!rows.valueTable()
                || !(first.column().type() instanceof StructType type)
                || type.fields().isEmpty()) {
            return rows;
        }
        return computed(
                columns, rows, Member.fieldsOf(first.column()), first.operand().span());
    }

    /** Likewise, unless one column is wanted, which then takes the whole value. */
    static Rowset withColumns(ColumnFactory columns, Rowset rows, int wanted) {
        return wanted == 1 ? rows : withColumns(columns, rows);
    }

    /** The result of a view or table function. A value table stays one, unless its columns are given names. */
    static Rowset exposed(ColumnFactory columns, Rowset rows, List<Identifier> names, Span span) {
        return rows.valueTable() && names.isEmpty()
                ? new Rowset(rows.plan(), rows.outputs(), true, List.of())
                : named(withColumns(columns, rows), names, span);
    }

    /** Gives the columns these names or, if there are none, checks that each has one of its own. */
    static Rowset named(Rowset rows, List<Identifier> names, Span span) {
        List<Identifier> chosen = names.isEmpty()
                ? Lists.map(
                        rows.outputs(),
                        output -> new Identifier(output.name(), output.operand().span()))
                : names;
        if (chosen.size() != rows.outputs().size()) {
            throw SqlException.invalid("The query has the wrong number of columns: "
                            + rows.outputs().size() + ", not " + chosen.size())
                    .at(span);
        }
        List<Rowset.Output> outputs = new ArrayList<>();
        for (Rowset.Output output : rows.outputs()) {
            Identifier name = chosen.get(outputs.size());
            if (name.text().isEmpty()) {
                throw SqlException.invalid("Column " + (outputs.size() + 1) + " has no name")
                        .at(name.span())
                        .hint("Give it one with AS.");
            }
            outputs.add(new Rowset.Output(name.text(), output.column(), output.operand()));
        }
        checkDistinct(chosen, "the definition");
        return new Rowset(rows.plan(), outputs, false, List.of());
    }

    /** The declared columns, found by name and coerced, or all of them if none is declared. */
    static Rowset conformed(QueryAnalyzer queries, Rowset rows, List<TypedColumn> declared, Span span) {
        if (declared.isEmpty()) {
            return rows;
        }
        if (isValueTable(declared)) {
            return asValues(queries, rows, declared.getFirst().type(), span);
        }
        Rowset offered = withColumns(queries.columns(), rows);
        Map<String, List<Operand>> byName = new HashMap<>();
        offered.outputs()
                .forEach(output -> byName.computeIfAbsent(Names.key(output.name()), _ -> new ArrayList<>())
                        .add(output.operand()));
        List<Member> members = new ArrayList<>();
        for (TypedColumn column : declared) {
            String name = column.name().text();
            List<Operand> found = byName.getOrDefault(Names.key(name), List.of());
            if (found.size() != 1) {
                throw SqlException.invalid("The table must have one column named " + name + ", and has " + found.size())
                        .at(span);
            }
            members.add(new Member(
                    name,
                    queries.analysis().coercion().require(found.getFirst(), column.type(), "The column " + name)));
        }
        return computed(queries.columns(), offered, members, span);
    }

    private static Rowset asValues(QueryAnalyzer queries, Rowset rows, Type type, Span span) {
        if (rows.outputs().size() != 1) {
            throw SqlException.invalid("A table of " + type + " has one column, not "
                            + rows.outputs().size())
                    .at(span);
        }
        Expression value =
                queries.analysis().coercion().require(rows.outputs().getFirst().operand(), type, "The table's value");
        Rowset values = computed(queries.columns(), rows, List.of(new Member("", value)), span);
        return new Rowset(values.plan(), values.outputs(), true, List.of());
    }

    static void checkDistinct(List<Identifier> names, String place) {
        Set<String> seen = new HashSet<>();
        for (Identifier name : names) {
            if (!seen.add(Names.key(name.text()))) {
                throw SqlException.invalid("Duplicate column name " + name.text() + " in " + place)
                        .at(name.span());
            }
        }
    }

    /** Each definition could otherwise wrap the last one's type, without end. */
    public static void checkDepth(Type type, Span span) {
        if (depth(type) > MAX_TYPE_DEPTH) {
            throw SqlException.invalid("The type is nested deeper than the limit of " + MAX_TYPE_DEPTH + " levels")
                    .at(span);
        }
    }

    private static int depth(Type type) {
        return switch (type) {
            case ScalarType _ -> 0;
            case ArrayType array -> 1 + depth(array.element());
            case StructType struct ->
                1
                        + struct.fields().stream()
                                .mapToInt(field -> depth(field.type()))
                                .max()
                                .orElse(0);
        };
    }

    private static Rowset computed(ColumnFactory columns, Rowset rows, List<Member> members, Span span) {
        List<Assignment> assignments = Lists.map(
                members,
                member -> new Assignment(
                        columns.create(member.name(), member.value().type()), member.value()));
        List<Rowset.Output> outputs =
                Lists.map(assignments, each -> new Rowset.Output(each.column().name(), each.column(), span));
        return new Rowset(new Plan.Project(rows.plan(), assignments), outputs, false, List.of());
    }
}
