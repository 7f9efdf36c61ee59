package dev.pitwall.planner.analyzer.expression;

import static dev.pitwall.core.type.ScalarType.BOOL;
import static dev.pitwall.core.type.ScalarType.INT64;
import static dev.pitwall.core.type.ScalarType.STRING;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ArrayType;
import dev.pitwall.core.type.Type;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.ColumnFactory;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.Case;
import dev.pitwall.plan.expression.Expression.Exists;
import dev.pitwall.plan.expression.Expression.InSubquery;
import dev.pitwall.plan.expression.Expression.IsNull;
import dev.pitwall.plan.expression.Expression.Literal;
import dev.pitwall.plan.expression.Expression.Not;
import dev.pitwall.plan.expression.Expression.Or;
import dev.pitwall.plan.node.Assignment;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.SortKey;
import dev.pitwall.planner.analyzer.typing.Operand;
import dev.pitwall.sql.tree.Expr;
import java.util.List;
import java.util.function.Function;

/**
 * The forms that evaluate an expression for each element of an array: functions with a lambda, and LIKE ANY and ALL.
 * Each becomes a subquery over the elements, so its expression runs in generated loops like any other.
 */
public final class Elements {
    /** The functions that exist only with a lambda. */
    public static final List<String> NAMES = List.of("ARRAY_FILTER", "ARRAY_TRANSFORM");

    private final ColumnFactory columns;
    private final Column element;
    private final Column offset;
    private final Plan rows;

    private Elements(ExpressionAnalyzer analyzer, Expression array) {
        this.columns = analyzer.analysis().columns();
        this.element = columns.create("element", ((ArrayType) array.type()).element());
        this.offset = columns.create("offset", INT64);
        Projection source = new Projection(columns, Plan.Rows.ONE);
        Column column = source.add("array", array);
        this.rows = new Plan.Unnest(source.over(Plan.Rows.ONE), column, element, offset, false);
    }

    static boolean handles(String name, Expr.Call syntax) {
        return NAMES.contains(name)
                || (name.equals("ARRAY_INCLUDES")
                        && syntax.arguments().stream().anyMatch(Expr.Lambda.class::isInstance));
    }

    static Expression call(ExpressionAnalyzer analyzer, String name, Expr.Call syntax) {

        List<Expr> arguments = syntax.arguments();
        int mostParameters = NAMES.contains(name) ? 2 : 1;
        if (arguments.size() != 2
                || !(arguments.getLast() instanceof Expr.Lambda lambda)
                || lambda.parameters().size() > mostParameters
                || !syntax.namedArguments().isEmpty()
                || !syntax.modifiers().isEmpty()) {
            throw SqlException.invalid(name + " takes an array and a lambda")
                    .hint("Write element -> expression"
                            + (mostParameters > 1 ? ", or (element, offset) -> expression." : "."));
        }
        Expression source = array(analyzer, arguments.getFirst(), INT64, "The first argument of " + name);
        return analyzer.analysis().reusing(source, array -> {
            Expression result = new Elements(analyzer, array).apply(analyzer, name, lambda);
            Literal none = Literal.nullOf(result.type());
            return Case.of(new IsNull(array), none, syntax.safe() ? new Expression.IfError(result, none) : result);
        });
    }

    /** ALL is TRUE where no pattern fails, so it is worked out as NOT ANY of the opposite test. */
    static Expression like(ExpressionAnalyzer analyzer, Expr.QuantifiedLike syntax) {
        Operand text = analyzer.analyze(syntax.operand());
        Expression any = analyzer.analysis().reusing(text.expression(), value -> {
            Operand subject = text.readFrom(value);
            Function<Operand, Expression> test = pattern -> {
                Expression like = Calls.library(analyzer, "$LIKE", "LIKE", List.of(subject, pattern), syntax.span());
                return syntax.negated() != syntax.all() ? new Not(like) : like;
            };
            if (syntax.patterns() instanceof Expr.ArrayConstructor list
                    && !list.elements().isEmpty()) {
                List<Expression> tests = Lists.map(analyzer.analyzeAll(list.elements()), test);
                return tests.size() == 1 ? tests.getFirst() : new Or(tests);
            }
            Type usual = text.isUntyped() ? STRING : text.type();
            Elements patterns =
                    new Elements(analyzer, array(analyzer, syntax.patterns(), usual, "The operand of UNNEST"));
            return patterns.any(test.apply(new Operand.Computed(patterns.element, syntax.span())));
        });
        return syntax.all() ? new Not(any) : any;
    }

    /** @param usualElement what the elements of an untyped NULL or of {@code []} are */
    private static Expression array(ExpressionAnalyzer analyzer, Expr syntax, Type usualElement, String subject) {
        Operand operand = analyzer.analyze(syntax);
        if (operand instanceof Operand.Null
                || (operand instanceof Operand.Array array && array.elements().isEmpty())) {
            return analyzer.coercion().coerce(operand, new ArrayType(usualElement));
        }
        if (!(operand.type() instanceof ArrayType)) {
            throw SqlException.invalid(subject + " must be an array, not " + operand.typeName())
                    .at(syntax.span());
        }
        return operand.expression();
    }

    private Expression apply(ExpressionAnalyzer outer, String name, Expr.Lambda lambda) {
        Variables parameters = new Variables();
        for (int i = 0; i < lambda.parameters().size(); i++) {
            parameters.define(lambda.parameters().get(i), i == 0 ? element : offset);
        }
        ExpressionAnalyzer analyzer =
                new ExpressionAnalyzer(outer.queries(), outer.scope().with(parameters), "a lambda");
        if (name.equals("ARRAY_TRANSFORM")) {
            Projection results = new Projection(columns, rows);
            Column result =
                    results.add("result", analyzer.analyze(lambda.body()).expression());
            return inOrder(results.over(rows), result);
        }
        Plan kept = new Plan.Filter(rows, analyzer.condition(lambda.body(), "The lambda of " + name));
        return name.equals("ARRAY_FILTER") ? inOrder(kept, element) : new Exists(kept);
    }

    private Expression inOrder(Plan input, Column values) {
        return Subqueries.collect(columns, input, values, List.of(new SortKey(offset, false, true)));
    }

    /** The OR of the test over all elements is TRUE IN their results, with NULL and no elements as OR has them. */
    private Expression any(Expression test) {
        Column result = columns.create("test", BOOL);
        return new InSubquery(Literal.TRUE, new Plan.Project(rows, List.of(new Assignment(result, test))));
    }
}
