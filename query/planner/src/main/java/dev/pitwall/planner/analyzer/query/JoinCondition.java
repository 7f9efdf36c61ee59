package dev.pitwall.planner.analyzer.query;

import dev.pitwall.core.error.Spelling;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.Relation;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.Coalesce;
import dev.pitwall.plan.expression.Expression.Compare;
import dev.pitwall.plan.expression.Expression.Literal;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.Assignment;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.SortKey;
import dev.pitwall.planner.analyzer.expression.ExpressionAnalyzer;
import dev.pitwall.planner.analyzer.scope.Member;
import dev.pitwall.planner.analyzer.scope.Names;
import dev.pitwall.planner.analyzer.scope.Namespace;
import dev.pitwall.planner.analyzer.scope.Scope;
import dev.pitwall.planner.analyzer.scope.Target;
import dev.pitwall.planner.analyzer.typing.Capability;
import dev.pitwall.planner.analyzer.typing.Coercion;
import dev.pitwall.planner.analyzer.typing.Operand;
import dev.pitwall.sql.tree.FromItem;
import dev.pitwall.sql.tree.Identifier;
import dev.pitwall.sql.tree.Joining;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A join's ON or USING clause, and the names that the join offers as a result.
 *
 * @param merged the USING columns of a FULL JOIN, which come from whichever side has a row
 */
record JoinCondition(Expression test, Namespace names, List<Assignment> merged) {
    static JoinCondition of(QueryAnalyzer queries, Joining syntax, Namespace left, Namespace right, Scope outer) {
        if (!syntax.using().isEmpty()) {
            return using(queries, syntax, left, right);
        }
        Namespace both = left.plus(right);
        Expression test = syntax.on() == null
                ? Literal.TRUE
                : new ExpressionAnalyzer(queries, outer.with(both), "the ON clause")
                        .condition(syntax.on(), "The ON clause");
        return new JoinCondition(test, both, List.of());
    }

    /** @param joined a plan of the pairs that pass the test */
    Source finish(Plan joined, List<SortKey> order) {
        return new Source(merged.isEmpty() ? joined : Plan.Project.adding(joined, merged), names, order);
    }

    private static JoinCondition using(QueryAnalyzer queries, Joining syntax, Namespace left, Namespace right) {
        Coercion coercion = queries.analysis().coercion();
        Set<String> keys = new HashSet<>();
        List<Expression> tests = new ArrayList<>();
        List<Member> members = new ArrayList<>();
        List<Assignment> merged = new ArrayList<>();
        for (Identifier name : syntax.using()) {
            if (!keys.add(Names.key(name.text()))) {
                throw SqlException.invalid("Column " + name.text() + " appears twice in USING")
                        .at(name.span());
            }
            List<Operand> sides = List.of(side(left, name, "left"), side(right, name, "right"));
            List<Expression> unified = coercion.unify(sides, "The USING columns named " + name.text());
            Type type = unified.getFirst().type();
            Capability.EQUALITY.require(type, "USING", name.span());
            tests.add(new Compare(Relation.EQUAL, unified.get(0), unified.get(1)));
            if (syntax.type() == FromItem.JoinType.FULL) {
                merged.add(new Assignment(queries.columns().create(name.text(), type), new Coalesce(unified)));
                members.add(new Member(name.text(), merged.getLast().column()));
            } else {
                Operand kept = sides.get(syntax.type() == FromItem.JoinType.RIGHT ? 1 : 0);
                members.add(new Member(name.text(), kept.expression()));
            }
        }
        Namespace names = Namespace.of(members).plus(left.without(keys)).plus(right.without(keys));
        return new JoinCondition(Expressions.and(tests), names, merged);
    }

    private static Operand side(Namespace names, Identifier name, String side) {
        if (names.find(name).orElse(null) instanceof Target.Value(Expression value)) {
            return new Operand.Computed(value, name.span());
        }
        throw SqlException.invalid("Column " + name.text() + " in USING is not on the " + side + " side of the join")
                .at(name.span())
                .hint(Spelling.didYouMean(name.text(), Lists.filter(names.all(), known -> !name.is(known))));
    }
}
