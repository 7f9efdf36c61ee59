package dev.pitwall.planner.analyzer.query;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.ColumnFactory;
import dev.pitwall.plan.node.Assignment;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.planner.analyzer.scope.Names;
import dev.pitwall.planner.analyzer.scope.Rowset;
import dev.pitwall.planner.analyzer.typing.Operand;
import dev.pitwall.planner.analyzer.typing.Widths;
import dev.pitwall.sql.tree.Identifier;
import dev.pitwall.sql.tree.SetOperation;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;

/** Lines up the columns of a set operation's inputs by name. */
final class NameMatching {
    private final SetOperation.ByName syntax;
    private final String operator;
    private final List<SetOperations.Input> inputs;

    /** For each input, its columns by their {@link Names#key}s. */
    private final List<Map<String, Rowset.Output>> offered;

    /** @param operator what errors call the operation */
    NameMatching(SetOperation.ByName syntax, String operator, List<SetOperations.Input> inputs) {
        this.syntax = syntax;
        this.operator = operator + " BY NAME";
        this.inputs = inputs;
        this.offered = new ArrayList<>();
    }

    /** The inputs with the same columns in the same order. Where one lacks a column, it has NULL. */
    List<Rowset> aligned(ColumnFactory columns) {
        SequencedMap<String, String> listed = listed();
        inputs.forEach(input -> offered.add(columnsOf(input, listed)));
        SequencedMap<String, String> names = listed.isEmpty() ? inferred() : listed;
        Widths.checkColumns(names.size(), inputs.getFirst().span());
        List<Rowset> aligned = new ArrayList<>();
        for (SetOperations.Input input : inputs) {
            check(aligned.size(), names);
            aligned.add(align(input, offered.get(aligned.size()), names, columns));
        }
        return aligned;
    }

    private SequencedMap<String, String> listed() {
        SequencedMap<String, String> names = new LinkedHashMap<>();
        for (Identifier name : syntax.columns()) {
            if (names.put(Names.key(name.text()), name.text()) != null) {
                throw SqlException.invalid("Column " + name.text() + " is listed twice in " + operator)
                        .at(name.span());
            }
        }
        return names;
    }

    private Map<String, Rowset.Output> columnsOf(SetOperations.Input input, Map<String, String> listed) {
        if (input.rows().valueTable()) {
            throw SqlException.invalid(operator + " cannot take a value table")
                    .at(input.span())
                    .hint("Select its fields as columns.");
        }
        Map<String, Rowset.Output> columns = new LinkedHashMap<>();
        for (Rowset.Output output : input.rows().outputs()) {
            String key = Names.key(output.name());
            if (!listed.isEmpty() && !listed.containsKey(key) && syntax.mode() != SetOperation.Mode.STRICT) {
                continue;
            }
            if (key.isEmpty()) {
                throw SqlException.invalid("Each column in " + operator + " needs a name")
                        .at(output.operand().span())
                        .hint("Give it one with AS.");
            }
            if (columns.put(key, output) != null) {
                throw SqlException.invalid("A query in " + operator + " has two columns named " + output.name())
                        .at(output.operand().span());
            }
        }
        return columns;
    }

    private SequencedMap<String, String> inferred() {
        SequencedMap<String, String> names = new LinkedHashMap<>();
        for (Map<String, Rowset.Output> columns :
                syntax.mode() == SetOperation.Mode.FULL ? offered : offered.subList(0, 1)) {
            columns.forEach((key, output) -> names.putIfAbsent(key, output.name()));
        }
        if (syntax.mode() == SetOperation.Mode.INNER) {
            offered.forEach(columns -> names.keySet().retainAll(columns.keySet()));
        }
        if (names.isEmpty()) {
            throw noCommonColumn(inputs.getLast());
        }
        return names;
    }

    private void check(int index, Map<String, String> names) {
        SetOperations.Input input = inputs.get(index);
        Map<String, Rowset.Output> columns = offered.get(index);
        names.forEach((key, name) -> {
            if (!columns.containsKey(key) && !mayLack(index, key)) {
                throw missing(name, input);
            }
        });
        if (syntax.mode() == SetOperation.Mode.STRICT) {
            columns.forEach((key, output) -> {
                if (!names.containsKey(key)) {
                    throw SqlException.invalid("Column " + output.name() + " has no match in " + operator)
                            .at(output.operand().span())
                            .hint("INNER before the operator drops such columns, and FULL keeps them.");
                }
            });
        }
        if (syntax.mode() == SetOperation.Mode.LEFT && names.keySet().stream().noneMatch(columns::containsKey)) {
            throw noCommonColumn(input);
        }
    }

    private boolean mayLack(int index, String key) {
        return switch (syntax.mode()) {
            case STRICT, INNER -> false;
            case LEFT -> index > 0;
            case FULL -> index > 0 || offered.stream().anyMatch(columns -> columns.containsKey(key));
        };
    }

    private SqlException missing(String name, SetOperations.Input input) {
        if (syntax.mode() == SetOperation.Mode.FULL) {
            return SqlException.invalid("No query in " + operator + " has a column named " + name)
                    .at(input.span());
        }
        return SqlException.invalid("A query in " + operator + " has no column named " + name)
                .at(input.span())
                .hint("With FULL before the operator, a column that only some queries lack is NULL there.");
    }

    private SqlException noCommonColumn(SetOperations.Input input) {
        return SqlException.invalid("The queries in " + operator + " have no column in common")
                .at(input.span());
    }

    private static Rowset align(
            SetOperations.Input input,
            Map<String, Rowset.Output> offered,
            SequencedMap<String, String> names,
            ColumnFactory columns) {
        List<Rowset.Output> outputs = new ArrayList<>();
        List<Assignment> assignments = new ArrayList<>();
        names.forEach((key, name) -> {
            Rowset.Output found = offered.get(key);
            Operand operand = found == null ? new Operand.Null(input.span()) : found.operand();
            Column column = found == null ? columns.create(name, operand.type()) : found.column();
            outputs.add(new Rowset.Output(name, column, operand));
            assignments.add(new Assignment(column, found == null ? operand.expression() : column));
        });
        return new Rowset(new Plan.Project(input.rows().plan(), assignments), outputs, false, List.of());
    }
}
