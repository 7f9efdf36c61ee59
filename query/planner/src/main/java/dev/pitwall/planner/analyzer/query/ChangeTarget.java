package dev.pitwall.planner.analyzer.query;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.Spelling;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.value.Timestamp;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.Literal;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.planner.analyzer.AnalyzedChange;
import dev.pitwall.planner.analyzer.AnalyzedChange.Effect;
import dev.pitwall.planner.analyzer.AnalyzedChange.Kind;
import dev.pitwall.planner.analyzer.expression.ExpressionAnalyzer;
import dev.pitwall.planner.analyzer.expression.StoredCalls;
import dev.pitwall.planner.analyzer.scope.Member;
import dev.pitwall.planner.analyzer.scope.Names;
import dev.pitwall.planner.analyzer.scope.Namespace;
import dev.pitwall.planner.analyzer.scope.Scope;
import dev.pitwall.planner.analyzer.typing.Operand;
import dev.pitwall.source.TableColumn;
import dev.pitwall.source.WritableTable;
import dev.pitwall.sql.tree.Dml;
import dev.pitwall.sql.tree.Expr;
import dev.pitwall.sql.tree.Identifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * One row of the table that a DML statement changes, and what the statement's clauses write to it.
 *
 * @param row what stands for each of the table's columns
 */
record ChangeTarget(QueryAnalyzer queries, WritableTable table, Identifier alias, List<Column> row) {
    /** An effect, with a value for each place that it writes. */
    record Writes(Effect effect, Map<Integer, Expression> values) {
        static final Writes DELETE = new Writes(Effect.DELETE, Map.of());
    }

    static ChangeTarget of(QueryAnalyzer queries, WritableTable table, Identifier alias) {
        return new ChangeTarget(
                queries,
                table,
                alias,
                Lists.map(table.columns(), column -> queries.columns().create(column.name(), column.type())));
    }

    List<Integer> allPlaces() {
        return IntStream.range(0, row.size()).boxed().toList();
    }

    Namespace names() {
        List<Member> members = new ArrayList<>();
        for (TableColumn column : table.columns()) {
            members.add(new Member(column.name(), row.get(members.size()), column.pseudo()));
        }
        return Namespace.ofTable(alias, members);
    }

    /** Reads the table, and locks from the start whatever the effects will change in it. */
    Plan scan(List<Effect> effects) {
        boolean wholeRows = effects.contains(Effect.DELETE) || queries.hints().exclusive();
        List<Integer> locked = wholeRows ? allPlaces() : AnalyzedChange.updatedBy(effects);
        return new Plan.Scan(locked.isEmpty() ? table : table.forUpdate(locked), row, allPlaces());
    }

    /** The places of the named columns or, with no names, of all that {@code *} shows and that are not generated. */
    List<Integer> placesOf(List<Identifier> names, String clause) {
        if (names.isEmpty()) {
            return Lists.filter(
                    allPlaces(), place -> !table.columns().get(place).pseudo() && !table.isGenerated(place));
        }
        Shapes.checkDistinct(names, clause);
        Map<String, Integer> places = Lists.zip(Lists.map(row, column -> Names.key(column.name())), allPlaces());
        return Lists.map(
                names,
                name -> Optional.ofNullable(places.get(Names.key(name.text())))
                        .orElseThrow(() -> SqlException.invalid(
                                        "Column " + name.text() + " is not in the table " + table.name())
                                .at(name.span())
                                .hint(Spelling.didYouMean(name.text(), Lists.map(row, Column::name)))));
    }

    /** A whole value, which unlike any other expression may be PENDING_COMMIT_TIMESTAMP(). */
    static Operand valueOf(Expr syntax, ExpressionAnalyzer analyzer) {
        return StoredCalls.commitTimestamp(syntax).orElseGet(() -> analyzer.analyze(syntax));
    }

    Writes inserting(List<Integer> places, Dml.Row syntax, ExpressionAnalyzer analyzer) {
        checkWidth(syntax.values().size(), places, syntax.span());
        Map<Integer, Expression> values = new LinkedHashMap<>();
        for (int i = 0; i < places.size(); i++) {
            Expr value = syntax.values().get(i).expression();
            if (value != null) {
                values.put(places.get(i), assignable(valueOf(value, analyzer), places.get(i)));
            }
        }
        return new Writes(Effect.inserting(List.copyOf(values.keySet())), values);
    }

    Writes inserting(List<Integer> places, List<Operand> operands, Span span) {
        checkWidth(operands.size(), places, span);
        Map<Integer, Expression> values = new HashMap<>();
        places.forEach(place -> values.put(place, assignable(operands.get(values.size()), place)));
        return new Writes(Effect.inserting(places), values);
    }

    /** @param scope what the new values can read */
    Writes updating(List<Dml.SetItem> items, Scope scope) {
        SetClause set = new SetClause(queries, items, Scope.empty().with(names()), scope, true);
        List<Integer> given = new ArrayList<>();
        List<Integer> defaulted = new ArrayList<>();
        Map<Integer, Expression> values = new HashMap<>();
        for (int place = 0; place < row.size(); place++) {
            Column column = row.get(place);
            if (!set.changes(column)) {
                continue;
            }
            if (table.key().contains(place)) {
                throw SqlException.invalid("The column " + column.name() + " cannot be updated")
                        .at(set.spanOf(column))
                        .because("It is part of the primary key of " + table.name() + ".")
                        .hint("Delete the row, and insert another.");
            }
            if (!set.isDefault(column)) {
                checkWritable(place, set.newValue(column), set.spanOf(column));
            }
            if (!table.isGenerated(place)) {
                (set.isDefault(column) ? defaulted : given).add(place);
                values.put(place, set.newValue(column));
            }
        }
        return new Writes(new Effect(Kind.UPDATE, given, defaulted), values);
    }

    private Expression assignable(Operand value, int place) {
        checkWritable(place, value.expression(), value.span());
        Column column = row.get(place);
        return queries.analysis().coercion().require(value, column.type(), "A value for the column " + column.name());
    }

    private void checkWritable(int place, Expression value, Span span) {
        if (value instanceof Literal literal
                && Timestamp.PENDING_COMMIT.equals(literal.value())
                && table.isTemporary()) {
            throw new SqlException(
                            ErrorCode.FAILED_PRECONDITION,
                            "The column " + row.get(place).name() + " cannot take a commit timestamp")
                    .at(span)
                    .because("The table " + table.name() + " is temporary.");
        }
        if (table.isGenerated(place)) {
            throw SqlException.invalid("The generated column " + row.get(place).name() + " cannot be written")
                    .at(span)
                    .hint("Leave it out, or give it DEFAULT.");
        }
    }

    private static void checkWidth(int given, List<Integer> places, Span span) {
        if (given != places.size()) {
            throw SqlException.invalid(
                            "The inserted row has the wrong number of values: " + given + ", not " + places.size())
                    .at(span);
        }
    }
}
