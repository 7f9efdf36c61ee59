package dev.pitwall.planner.analyzer.query;

import dev.pitwall.core.type.ScalarType;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.Literal;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.Assignment;
import dev.pitwall.plan.node.JoinKind;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.planner.analyzer.AnalyzedChange.Repeats;
import dev.pitwall.planner.analyzer.expression.ExpressionAnalyzer;
import dev.pitwall.planner.analyzer.query.ChangeTarget.Writes;
import dev.pitwall.planner.analyzer.scope.Namespace;
import dev.pitwall.planner.analyzer.scope.Scope;
import dev.pitwall.planner.analyzer.typing.Operand;
import dev.pitwall.sql.tree.Dml;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Analyzes MERGE into a join of the table with the source, each of whose rows takes the first clause that fits it. */
final class Merges {
    private final QueryAnalyzer queries;
    private final ChangeTarget target;
    private final Dml.Merge syntax;
    private final Source source;

    /** Each is NULL in the rows of the join that lack its side. */
    private final Column inTarget;

    private final Column inSource;

    private Merges(ChangeTarget target, Dml.Merge syntax) {
        this.queries = target.queries();
        this.target = target;
        this.syntax = syntax;
        this.source = FromClause.analyze(queries, syntax.source(), Scope.empty());
        this.inTarget = queries.columns().create("in_target", ScalarType.BOOL);
        this.inSource = queries.columns().create("in_source", ScalarType.BOOL);
    }

    static ChangedRows rows(ChangeTarget target, Dml.Merge syntax, List<Integer> returned) {
        return new Merges(target, syntax).rows(returned);
    }

    private ChangedRows rows(List<Integer> returned) {
        Expression on = new ExpressionAnalyzer(queries, scopeOf(Dml.Match.BOTH), "the ON clause")
                .condition(syntax.on(), "The ON clause");
        List<Expression.When> tests = new ArrayList<>();
        List<Writes> alternatives = new ArrayList<>();
        for (Dml.When clause : syntax.clauses()) {
            tests.add(new Expression.When(testOf(clause), Literal.of(tests.size())));
            alternatives.add(writesOf(clause));
        }
        Plan pairs = new Plan.Join(
                joinKind(),
                marked(target.scan(Lists.map(alternatives, Writes::effect)), inTarget),
                marked(source.plan(), inSource),
                on);
        Column choice = queries.columns().create("clause", ScalarType.INT64);
        Plan chosen = new Plan.Filter(
                Plan.Project.adding(
                        pairs,
                        List.of(new Assignment(choice, new Expression.Case(tests, Literal.nullOf(choice.type()))))),
                has(choice));
        return ChangedRows.of(target, chosen, alternatives, choice, returned, repeats());
    }

    private Expression testOf(Dml.When clause) {
        Expression fits = switch (clause.match()) {
            case BOTH -> Expressions.and(has(inTarget), has(inSource));
            case SOURCE_ONLY -> new Expression.IsNull(inTarget);
            case TARGET_ONLY -> new Expression.IsNull(inSource);
        };
        if (clause.condition() == null) {
            return fits;
        }
        Expression condition = new ExpressionAnalyzer(queries, scopeOf(clause.match()), "WHEN")
                .condition(clause.condition(), "The condition of WHEN");
        return Expression.Case.of(fits, condition, Literal.FALSE);
    }

    private Writes writesOf(Dml.When clause) {
        Scope scope = scopeOf(clause.match());
        return switch (clause.then()) {
            case Dml.ThenDelete _ -> Writes.DELETE;
            case Dml.ThenUpdate update -> target.updating(update.items(), scope);
            case Dml.ThenInsert insert -> {
                List<Integer> places = target.placesOf(insert.columns(), "INSERT");
                if (insert.values() != null) {
                    yield target.inserting(places, insert.values(), new ExpressionAnalyzer(queries, scope, "VALUES"));
                }
                List<Operand> row = Lists.map(
                        source.names().starred(), member -> new Operand.Computed(member.value(), insert.span()));
                yield target.inserting(places, row, insert.span());
            }
        };
    }

    /** A clause sees only the sides that its rows have. */
    private Scope scopeOf(Dml.Match match) {
        return switch (match) {
            case BOTH -> Scope.empty().with(target.names().plus(source.names()));
            case SOURCE_ONLY -> oneSide(source.names(), target.names(), "WHEN NOT MATCHED", "source");
            case TARGET_ONLY -> oneSide(target.names(), source.names(), "WHEN NOT MATCHED BY SOURCE", "target");
        };
    }

    private static Scope oneSide(Namespace seen, Namespace unseen, String clause, String side) {
        return Scope.empty()
                .without(new Scope.OutOfReach(
                        name -> unseen.all().stream().anyMatch(name::is),
                        clause + " has a row of the " + side + " alone.",
                        "Read the columns of the " + side + "."))
                .with(seen);
    }

    private JoinKind joinKind() {
        boolean inserts = anyClause(clause -> clause.match() == Dml.Match.SOURCE_ONLY);
        if (anyClause(clause -> clause.match() == Dml.Match.TARGET_ONLY)) {
            return inserts ? JoinKind.FULL : JoinKind.LEFT;
        }
        return inserts ? JoinKind.RIGHT : JoinKind.INNER;
    }

    private Repeats repeats() {
        if (anyClause(clause -> clause.match() == Dml.Match.BOTH && clause.then() instanceof Dml.ThenUpdate)) {
            return Repeats.REFUSED;
        }
        return anyClause(clause -> clause.match() == Dml.Match.BOTH) ? Repeats.IGNORED : Repeats.IMPOSSIBLE;
    }

    private boolean anyClause(Predicate<Dml.When> test) {
        return syntax.clauses().stream().anyMatch(test);
    }

    private static Plan marked(Plan side, Column mark) {
        return Plan.Project.adding(side, List.of(new Assignment(mark, Literal.TRUE)));
    }

    private static Expression has(Column column) {
        return new Expression.Not(new Expression.IsNull(column));
    }
}
