package dev.pitwall.planner.analyzer.expression;

import static dev.pitwall.core.type.ScalarType.BOOL;
import static dev.pitwall.core.type.ScalarType.BYTES;
import static dev.pitwall.core.type.ScalarType.FLOAT64;
import static dev.pitwall.core.type.ScalarType.INT64;
import static dev.pitwall.core.type.ScalarType.STRING;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.FunctionLibrary;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.And;
import dev.pitwall.plan.expression.Expression.Literal;
import dev.pitwall.plan.expression.Expression.Not;
import dev.pitwall.plan.expression.Expression.Or;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.planner.analyzer.scope.Member;
import dev.pitwall.planner.analyzer.scope.Names;
import dev.pitwall.planner.analyzer.scope.Namespace;
import dev.pitwall.planner.analyzer.scope.Scope;
import dev.pitwall.planner.analyzer.scope.Target;
import dev.pitwall.planner.analyzer.typing.Coercion;
import dev.pitwall.planner.analyzer.typing.Operand;
import dev.pitwall.sql.tree.Definition;
import dev.pitwall.sql.tree.Expr;
import dev.pitwall.sql.tree.Identifier;
import dev.pitwall.sql.tree.Name;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Analyzes the expressions of one clause. */
public final class ExpressionAnalyzer {
    /**
     * Where calls of aggregate functions go.
     *
     * @param scope the names that their arguments see
     * @param restriction a condition that each call takes as a WHERE of its own, and that is fit to be used many times
     */
    public record Aggregating(
            Aggregation aggregation, Scope scope, @Nullable Expression restriction) {
        public Aggregating(Aggregation aggregation, Scope scope) {
            this(aggregation, scope, null);
        }
    }

    /**
     * Where calls of window functions go.
     *
     * @param arguments what analyzes their arguments and windows
     */
    public record Windows(Windowing windowing, NamedWindows named, ExpressionAnalyzer arguments) {}

    private final Queries queries;
    private final Scope scope;
    private final String clause;
    private final @Nullable Aggregating aggregating;
    private final @Nullable Windows windows;

    /** @param clause what errors call the place, such as "the WHERE clause" */
    public ExpressionAnalyzer(Queries queries, Scope scope, String clause, @Nullable Aggregating aggregating) {
        this(queries, scope, clause, aggregating, null);
    }

    private ExpressionAnalyzer(
            Queries queries, Scope scope, String clause, @Nullable Aggregating aggregating, @Nullable Windows windows) {
        this.windows = windows;
        this.queries = queries;
        this.scope = scope;
        this.clause = clause;
        this.aggregating = aggregating;
    }

    /** For a clause in which aggregate functions are not allowed. */
    public ExpressionAnalyzer(Queries queries, Scope scope, String clause) {
        this(queries, scope, clause, null);
    }

    /** The same for a clause that allows window functions. */
    public ExpressionAnalyzer with(Windows site) {
        return new ExpressionAnalyzer(queries, scope, clause, aggregating, site);
    }

    /** The same with more names, which the arguments of aggregate and window functions do not see. */
    ExpressionAnalyzer seeing(Names names) {
        return new ExpressionAnalyzer(queries, scope.with(names), clause, aggregating, windows);
    }

    public Operand analyze(Expr syntax) {
        Span span = syntax.span();
        try {
            return switch (syntax) {
                case Expr.NullLiteral _ -> new Operand.Null(span);
                case Expr.BoolLiteral literal -> constant(BOOL, literal.value(), span);
                case Expr.IntLiteral literal -> constant(INT64, literal.value(), span);
                case Expr.StringLiteral literal -> constant(STRING, Utf8.of(literal.value()), span);
                case Expr.BytesLiteral literal -> constant(BYTES, literal.value(), span);
                case Expr.FloatLiteral literal ->
                    new Operand.Constant(new Literal(FLOAT64, literal.value()), literal.text(), span);
                case Expr.NamedParameter parameter ->
                    analysis().parameters().named(parameter.name().text(), span);
                case Expr.PositionalParameter parameter ->
                    analysis().parameters().positional(parameter.index(), span);
                case Expr.ArrayConstructor array -> Constructors.array(this, array);
                case Expr.StructConstructor struct -> Constructors.struct(this, struct);
                case Expr.Tuple tuple -> Constructors.tuple(this, tuple);
                case Expr.Call call -> call(call);
                case Expr.Over over -> computed(WindowCalls.call(this, over), span);
                case Expr.With with -> computed(Variables.with(this, with), span);
                case Expr.Sequence _ -> throw SqlException.invalid("Only the functions of sequences take a SEQUENCE");
                case Expr.Lambda _ ->
                    throw SqlException.invalid("This function takes no lambda here")
                            .hint("To read a field of JSON, write value.field or JSON_VALUE(value, '$.field').");
                case Expr.QuantifiedLike like -> computed(Elements.like(this, like), span);
                case Expr.TypedLiteral literal -> computed(Constructors.typedLiteral(this, literal), span);
                case Expr.Path path -> computed(Paths.resolve(this, path.name()).value(), span);
                case Expr.FieldAccess access ->
                    computed(Paths.field(analyze(access.operand()).expression(), access.field()), span);
                case Expr.Subscript subscript -> computed(Paths.subscript(this, subscript), span);
                case Expr.Unary unary -> computed(Operators.unary(this, unary), span);
                case Expr.Binary binary ->
                    computed(Operators.binary(this, binary, analyze(binary.left()), analyze(binary.right())), span);
                case Expr.And and -> computed(new And(conditions(and.operands(), "An operand of AND")), span);
                case Expr.Or or -> computed(new Or(conditions(or.operands(), "An operand of OR")), span);
                case Expr.Like like -> negatedIf(like.negated(), Operators.like(this, like), span);
                case Expr.Between between -> negatedIf(between.negated(), Predicates.between(this, between), span);
                case Expr.Is is -> negatedIf(is.negated(), Predicates.is(this, is), span);
                case Expr.IsDistinctFrom is -> negatedIf(!is.negated(), Predicates.notDistinct(this, is), span);
                case Expr.InList in -> negatedIf(in.negated(), Predicates.inList(this, in), span);
                case Expr.InUnnest in -> negatedIf(in.negated(), Predicates.inUnnest(this, in), span);
                case Expr.InSubquery in -> negatedIf(in.negated(), Subqueries.in(this, in), span);
                case Expr.ScalarSubquery subquery -> computed(Subqueries.scalar(this, subquery), span);
                case Expr.ArraySubquery subquery -> computed(Subqueries.array(this, subquery), span);
                case Expr.Exists exists -> computed(Subqueries.exists(this, exists), span);
                case Expr.Case choice -> computed(Conditionals.caseOf(this, choice), span);
                case Expr.Cast cast -> computed(Calls.cast(this, cast), span);
                case Expr.Extract extract -> computed(DateParts.extract(this, extract), span);
                case Expr.Interval interval -> computed(DateParts.interval(this, interval), span);
            };
        } catch (SqlException e) {
            throw e.at(span);
        }
    }

    /** Analyzes what must be a BOOL. {@code subject} is what an error calls it. */
    public Expression condition(Expr syntax, String subject) {
        return coercion().require(analyze(syntax), BOOL, subject);
    }

    /** Like {@link #analyze}, except that a table's range variable stays a row, as {@code t.*} needs. */
    public Target target(Expr syntax) {
        return syntax instanceof Expr.Path path
                ? Paths.resolve(this, path.name())
                : new Target.Value(analyze(syntax).expression());
    }

    List<Operand> analyzeAll(List<Expr> syntax) {
        List<Operand> operands = new ArrayList<>(syntax.size());
        for (Expr each : syntax) {
            operands.add(analyze(each));
        }
        return operands;
    }

    Analysis analysis() {
        return queries.analysis();
    }

    Coercion coercion() {
        return analysis().coercion();
    }

    Queries queries() {
        return queries;
    }

    Scope scope() {
        return scope;
    }

    /** Where the call of this aggregate function goes. Fails if the clause allows none. */
    Aggregating aggregating(String function) {
        if (aggregating == null) {
            throw SqlException.invalid("Aggregate function " + function + " is not allowed in " + clause)
                    .hint("Aggregates belong in SELECT and HAVING, and in the ORDER BY of a query that aggregates.");
        }
        return aggregating;
    }

    /** Where the call of this window function goes. Fails if the clause allows none. */
    Windows windows(String function) {
        if (windows == null) {
            throw SqlException.invalid("Window function " + function + " is not allowed in " + clause)
                    .hint("Window functions belong in SELECT, QUALIFY and ORDER BY.");
        }
        return windows;
    }

    /** Whether it names an aggregate function, built in or written in SQL. */
    public static boolean isAggregate(Queries queries, Expr.Call call) {
        return queries.function(call.name(), call.span())
                .map(function -> function.definition().kind() == Definition.Kind.AGGREGATE_FUNCTION)
                .orElseGet(() -> !FunctionLibrary.aggregates(call.name().text().toUpperCase(Locale.ROOT))
                        .isEmpty());
    }

    private Operand call(Expr.Call call) {
        if (aggregating == null || aggregating.restriction() == null || !isAggregate(queries, call)) {
            return Calls.call(this, call);
        }
        // The WHERE reads the restriction by the empty name, which a query cannot spell.
        Scope arguments = aggregating.scope().with(Namespace.of(List.of(new Member("", aggregating.restriction()))));
        Expr restriction = new Expr.Path(new Name(List.of(new Identifier("", call.span()))));
        var site = new Aggregating(aggregating.aggregation(), arguments);
        return Calls.call(
                new ExpressionAnalyzer(queries, scope, clause, site, windows), call.restrictedTo(restriction));
    }

    private List<Expression> conditions(List<Expr> syntax, String subject) {
        return Lists.map(syntax, each -> condition(each, subject));
    }

    private static Operand constant(Type type, Object value, Span span) {
        return new Operand.Constant(new Literal(type, value), null, span);
    }

    private static Operand computed(Expression expression, Span span) {
        return new Operand.Computed(expression, span);
    }

    private static Operand negatedIf(boolean negated, Expression condition, Span span) {
        return computed(negated ? new Not(condition) : condition, span);
    }
}
