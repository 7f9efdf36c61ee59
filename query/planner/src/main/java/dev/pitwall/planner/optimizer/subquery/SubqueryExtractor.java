package dev.pitwall.planner.optimizer.subquery;

import static dev.pitwall.core.type.ScalarType.BOOL;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.value.Relation;
import dev.pitwall.functions.FunctionLibrary;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.And;
import dev.pitwall.plan.expression.Expression.Case;
import dev.pitwall.plan.expression.Expression.Coalesce;
import dev.pitwall.plan.expression.Expression.Compare;
import dev.pitwall.plan.expression.Expression.Exists;
import dev.pitwall.plan.expression.Expression.IfError;
import dev.pitwall.plan.expression.Expression.InSubquery;
import dev.pitwall.plan.expression.Expression.IsNull;
import dev.pitwall.plan.expression.Expression.Let;
import dev.pitwall.plan.expression.Expression.Literal;
import dev.pitwall.plan.expression.Expression.Not;
import dev.pitwall.plan.expression.Expression.NotDistinct;
import dev.pitwall.plan.expression.Expression.Or;
import dev.pitwall.plan.expression.Expression.ScalarSubquery;
import dev.pitwall.plan.expression.Expression.When;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.AggregateCall;
import dev.pitwall.plan.node.Assignment;
import dev.pitwall.plan.node.JoinKind;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plan.Aggregate;
import dev.pitwall.plan.node.Plan.DependentJoin;
import dev.pitwall.plan.node.Plan.Filter;
import dev.pitwall.plan.node.Plan.Project;
import dev.pitwall.plan.node.Plan.SharedScan;
import dev.pitwall.plan.node.Plans;
import dev.pitwall.plan.node.Renaming;
import dev.pitwall.planner.optimizer.query.Conditions;
import dev.pitwall.planner.optimizer.query.Query;
import dev.pitwall.planner.optimizer.query.RowBounds;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Grows a plan by a dependent join for each subquery in expressions over it.
 *
 * <p>A subquery in a branch of CASE must not fail for rows that take another branch. So each part is extracted under a
 * <i>guard</i>, a condition that cannot fail and is TRUE for just the rows that evaluate that part.
 */
final class SubqueryExtractor {
    /** IN reads its subquery more than once, so nested ones multiply. */
    private static final int MAX_COPIED_NODES = 2000;

    private final Query query;
    private final UnaryOperator<Plan> lowering;
    private Plan plan;

    SubqueryExtractor(Plan input, Query query, UnaryOperator<Plan> lowering) {
        this.plan = input;
        this.query = query;
        this.lowering = lowering;
    }

    Plan plan() {
        return plan;
    }

    /** An equal expression with no subquery, over the grown plan. */
    Expression extract(Expression expression) {
        return extract(expression, Literal.TRUE);
    }

    void keepRows(JoinKind kind, Exists exists) {
        plan = new DependentJoin(kind, plan, lowering.apply(exists.plan()), Literal.TRUE);
    }

    /** Where only TRUE counts, IN need not tell FALSE from NULL. */
    void keepRowsIn(InSubquery in) {
        Expression value = extract(in.value());
        Plan candidates = lowering.apply(in.plan());
        Expression sought = Expressions.isVolatile(value) ? computed(value, Literal.TRUE) : value;
        plan = new DependentJoin(JoinKind.SEMI, plan, candidates, equal(sought, onlyColumn(candidates)));
    }

    /** NOT IN is an anti join, which can be reordered and turned round, and a test for NULLs. */
    void keepRowsNotIn(InSubquery in) {
        Column value = computed(extract(in.value()), Literal.TRUE);
        List<Plan> copies = copies(lowering.apply(in.plan()), 2);
        plan = new DependentJoin(JoinKind.ANTI, plan, copies.get(0), equal(value, onlyColumn(copies.get(0))));
        Expression unknown = meetsNull(value, copies.get(1), Literal.TRUE);
        plan = new Filter(plan, new Not(unknown));
    }

    void keepRowsWhere(Expression condition) {
        Expression plain = extract(condition);
        plan = new Filter(plan, plain);
    }

    private Expression extract(Expression expression, Expression guard) {
        if (!SubqueryLowering.hasSubquery(expression)) {
            return expression;
        }
        return switch (expression) {
            case ScalarSubquery scalar -> {
                Plan rows = lowering.apply(scalar.plan());
                JoinKind kind = RowBounds.atMostOne(rows) ? JoinKind.LEFT : JoinKind.SINGLE;
                plan = new DependentJoin(kind, plan, rows, Literal.TRUE, null, guard);
                yield onlyColumn(rows);
            }
            case Exists exists -> mark(lowering.apply(exists.plan()), Literal.TRUE, guard);
            case InSubquery in -> in(computed(extract(in.value(), guard), guard), lowering.apply(in.plan()), guard);
            case Let let -> {
                Column value = computed(extract(let.value(), guard), guard);
                yield extract(
                        Expressions.rename(let.body(), each -> each.equals(let.variable()) ? value : each), guard);
            }
            case Case choice -> choose(choice, guard);
            case Coalesce coalesce -> coalesce(coalesce, guard);
            case IfError guarded -> attempt(guarded, guard);
            case And _, Or _ -> connect(expression, guard);
            default -> Expressions.mapChildren(expression, child -> extract(child, guard));
        };
    }

    private Expression choose(Case choice, Expression guard) {
        List<When> branches = new ArrayList<>();
        Expression reached = guard;
        int lastGuarded = lastWithFallibleSubquery(Expressions.children(choice));
        for (When branch : choice.branches()) {
            Expression condition = extract(branch.condition(), reached);
            if (2 * branches.size() >= lastGuarded) {
                branches.add(new When(condition, extract(branch.result(), reached)));
                continue;
            }
            Column taken = computed(Case.of(reached, Expressions.isTrue(condition), Literal.FALSE), Literal.TRUE);
            branches.add(new When(taken, extract(branch.result(), taken)));
            reached = Expressions.and(reached, new Not(taken));
        }
        return new Case(branches, extract(choice.otherwise(), reached));
    }

    private Expression coalesce(Coalesce coalesce, Expression guard) {
        List<Expression> operands = new ArrayList<>();
        Expression reached = guard;
        int lastGuarded = lastWithFallibleSubquery(coalesce.operands());
        for (Expression operand : coalesce.operands()) {
            Expression value = extract(operand, reached);
            if (operands.size() < lastGuarded) {
                value = computed(value, reached);
                reached = Expressions.and(reached, new IsNull(value));
            }
            operands.add(value);
        }
        return new Coalesce(operands);
    }

    private Expression attempt(IfError guarded, Expression guard) {
        SubqueryErrors errors = new SubqueryErrors(query);
        Expression whole = errors.unshared(guarded.attempt());
        if (hasFallibleSubquery(whole)) {
            return extract(errors.caught(whole, guarded.fallback()), guard);
        }
        Expression attempt = extract(guarded.attempt(), guard);
        Column ignored = query.columns().create("attempt", attempt.type());
        Expression fails = new IfError(new Let(ignored, attempt, Literal.FALSE), Literal.TRUE);
        return new IfError(attempt, extract(guarded.fallback(), Expressions.and(guard, fails)));
    }

    /** An operand of AND or OR is needed only if those before it, and the plain ones, leave the answer open. */
    private Expression connect(Expression connective, Expression guard) {
        List<Expression> operands = Expressions.children(connective);
        List<Expression> done = Lists.filter(operands, operand -> !SubqueryLowering.hasSubquery(operand));
        Literal decisive = connective instanceof Or ? Literal.TRUE : Literal.FALSE;
        for (Expression operand : Lists.filter(operands, SubqueryLowering::hasSubquery)) {
            List<Expression> known = Lists.filter(done, each -> !Expressions.isVolatile(each));
            Expression open = known.isEmpty() || !hasFallibleSubquery(operand)
                    ? Literal.TRUE
                    : Conditions.lenient(
                            new Not(new NotDistinct(Expressions.withChildren(connective, known), decisive)));
            done.add(extract(operand, Expressions.and(guard, open)));
        }
        return Expressions.withChildren(connective, done);
    }

    /**
     * IN is TRUE if some candidate equals the value, and otherwise NULL if some comparison is NULL. These are found
     * apart, so that no join has to try every pair.
     */
    private Expression in(Column value, Plan candidates, Expression guard) {
        List<Plan> copies = copies(candidates, value.type() instanceof ScalarType ? 2 : 3);
        Column found = mark(copies.get(0), equal(value, onlyColumn(copies.get(0))), guard);
        Expression unknown = value.type() instanceof ScalarType
                ? meetsNull(value, copies.get(1), guard)
                : meetsNestedNull(value, copies.get(1), copies.get(2), guard);
        return new Case(List.of(new When(found, Literal.TRUE), new When(unknown, Literal.nullOf(BOOL))), Literal.FALSE);
    }

    /** Whether comparing a scalar with some candidate gives NULL. It is never NULL itself. */
    private Expression meetsNull(Column value, Plan candidates, Expression guard) {
        Column isNull = query.columns().create("is_null", BOOL);
        Column anyNull = query.columns().create("any_null", BOOL); // NULL if there is no candidate.
        Plan flags = new Project(candidates, List.of(new Assignment(isNull, hasNull(onlyColumn(candidates)))));
        AggregateCall call =
                new AggregateCall(anyNull, FunctionLibrary.aggregate("LOGICAL_OR", List.of(BOOL)), List.of(isNull));
        plan = new DependentJoin(
                JoinKind.LEFT, plan, new Aggregate(flags, List.of(), List.of(call)), Literal.TRUE, null, guard);
        return Expressions.and(new Not(new IsNull(anyNull)), Expressions.or(List.of(anyNull, hasNull(value))));
    }

    /** The same for a struct or an array, where it depends on the rest of both whether a NULL within one counts. */
    private Expression meetsNestedNull(Column value, Plan candidates, Plan candidatesAgain, Expression guard) {
        Column candidate = onlyColumn(candidates);
        Column byCandidate =
                mark(new Filter(candidates, hasNull(candidate)), new IsNull(equal(value, candidate)), guard);
        Column always = query.columns().create("always", BOOL);
        Expression undecided = new IsNull(equal(value, onlyColumn(candidatesAgain)));
        Plan keyed = Project.adding(candidatesAgain, List.of(new Assignment(always, Literal.TRUE)));
        Column byValue = mark(keyed, Expressions.and(equal(hasNull(value), always), undecided), guard);
        return Expressions.or(List.of(byCandidate, byValue));
    }

    private List<Plan> copies(Plan candidates, int count) {
        if (Plans.freeColumns(candidates).isEmpty()) {
            SharedScan scan = query.share(candidates);
            return Stream.<Plan>generate(() -> query.scanAgain(scan))
                    .limit(count)
                    .toList();
        }
        List<Plan> nodes = new ArrayList<>();
        Plans.forEach(candidates, nodes::add);
        if (nodes.size() > MAX_COPIED_NODES) {
            throw SqlException.invalid("The query is too complex")
                    .because("It nests too many correlated NOT IN subqueries, or IN subqueries used as values.")
                    .hint("Use EXISTS or NOT EXISTS instead.");
        }
        return Stream.generate(() -> Renaming.copy(candidates, query.columns()))
                .limit(count)
                .toList();
    }

    private Column mark(Plan rows, Expression condition, Expression guard) {
        Column mark = query.columns().create("exists", BOOL);
        plan = new DependentJoin(JoinKind.MARK, plan, rows, condition, mark, guard);
        return mark;
    }

    /** A column with the value for the rows that the guard admits. */
    private Column computed(Expression value, Expression guard) {
        if (value instanceof Column column) {
            return column;
        }
        Column column = query.columns().create("", value.type());
        Expression guarded = Literal.TRUE.equals(guard) ? value : Case.of(guard, value, Literal.nullOf(value.type()));
        plan = Project.adding(plan, List.of(new Assignment(column, guarded)));
        return column;
    }

    private static int lastWithFallibleSubquery(List<Expression> parts) {
        int last = parts.size() - 1;
        while (last >= 0 && !hasFallibleSubquery(parts.get(last))) {
            last--;
        }
        return last;
    }

    /** A Let counts too, as its value is computed ahead of the subquery in its body. */
    private static boolean hasFallibleSubquery(Expression expression) {
        return Expressions.contains(expression, part -> switch (part) {
            case ScalarSubquery scalar -> !RowBounds.atMostOne(scalar.plan()) || Plans.isFallible(scalar.plan());
            case InSubquery in -> Expressions.isFallible(in.value()) || Plans.isFallible(in.plan());
            case Exists exists -> Plans.isFallible(exists.plan());
            case Let _, Case _, Coalesce _ -> SubqueryLowering.hasSubquery(part) && Expressions.isFallible(part);
            default -> false;
        });
    }

    /** Whether the value is NULL or holds a NULL that keeps it from equalling itself. */
    private static Expression hasNull(Column value) {
        return new IsNull(value.type() instanceof ScalarType ? value : equal(value, value));
    }

    private static Expression equal(Expression left, Expression right) {
        return new Compare(Relation.EQUAL, left, right);
    }

    private static Column onlyColumn(Plan plan) {
        return plan.outputs().getFirst();
    }
}
