package dev.pitwall.planner.analyzer.query;

import static dev.pitwall.core.type.ScalarType.FLOAT64;
import static dev.pitwall.core.type.ScalarType.INT64;
import static dev.pitwall.core.type.ScalarType.STRING;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.value.Relation;
import dev.pitwall.functions.FunctionLibrary;
import dev.pitwall.functions.window.WindowFunction;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.Case;
import dev.pitwall.plan.expression.Expression.Compare;
import dev.pitwall.plan.expression.Expression.Literal;
import dev.pitwall.plan.node.Assignment;
import dev.pitwall.plan.node.Frame;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.SortKey;
import dev.pitwall.plan.node.WindowCall;
import dev.pitwall.planner.analyzer.expression.Analysis;
import dev.pitwall.planner.analyzer.expression.Calls;
import dev.pitwall.planner.analyzer.expression.ExpressionAnalyzer;
import dev.pitwall.planner.analyzer.expression.Projection;
import dev.pitwall.planner.analyzer.expression.RowCounts;
import dev.pitwall.planner.analyzer.scope.Member;
import dev.pitwall.planner.analyzer.scope.Names;
import dev.pitwall.planner.analyzer.scope.Namespace;
import dev.pitwall.planner.analyzer.scope.Scope;
import dev.pitwall.planner.analyzer.typing.Capability;
import dev.pitwall.planner.analyzer.typing.Coercion;
import dev.pitwall.planner.analyzer.typing.Operand;
import dev.pitwall.planner.analyzer.typing.Widths;
import dev.pitwall.sql.tree.Expr;
import dev.pitwall.sql.tree.Identifier;
import dev.pitwall.sql.tree.TableOperator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** TABLESAMPLE. Each row draws a number from 0 to 1, and a sample is the rows with the least. */
final class Sampling {
    private final QueryAnalyzer queries;
    private final TableOperator.Sample syntax;
    private final Source input;
    private Plan plan;

    private Sampling(QueryAnalyzer queries, TableOperator.Sample syntax, Source input) {
        this.queries = queries;
        this.syntax = syntax;
        this.input = input;
        this.plan = input.plan();
    }

    static Source analyze(QueryAnalyzer queries, TableOperator.Sample syntax, Source input, Scope outer) {
        return new Sampling(queries, syntax, input).sample(outer);
    }

    private Source sample(Scope outer) {
        checkMethod();
        Expression draw = draw();
        Expression weight = syntax.percent() ? keepShare(draw) : keepCount(draw, outer);
        Namespace names = input.names();
        if (syntax.weight() != null) {
            String name = syntax.weight().text();
            names = names.plus(Namespace.of(List.of(new Member(name, compute(name, weight)))));
        }
        return new Source(plan, names, List.of());
    }

    private void checkMethod() {
        Identifier method = syntax.method();
        if (!method.is("BERNOULLI") && !method.is("SYSTEM") && !method.is("RESERVOIR")) {
            throw SqlException.invalid("Unknown sampling method " + method.text())
                    .at(method.span())
                    .hint("Use BERNOULLI, SYSTEM or RESERVOIR.");
        }
        if (method.is(syntax.percent() ? "RESERVOIR" : "BERNOULLI")) {
            throw SqlException.invalid(
                            syntax.percent()
                                    ? "RESERVOIR takes ROWS, not PERCENT"
                                    : "BERNOULLI takes PERCENT, not ROWS")
                    .at(syntax.size().span());
        }
        if (!method.is("RESERVOIR") && !syntax.partition().isEmpty()) {
            throw SqlException.invalid("Only RESERVOIR sampling takes PARTITION BY")
                    .at(syntax.partition().getFirst().span());
        }
    }

    private Expression draw() {
        return syntax.seed() == null
                ? Calls.exact("RAND", FLOAT64)
                : repeatableDraw(RowCounts.evaluate(queries, syntax.seed(), "REPEATABLE"));
    }

    /**
     * A draw that depends on the seed and the row's values, and not on where the row stands. Equal rows are numbered,
     * so that each has a draw of its own.
     */
    private Expression repeatableDraw(long seed) {
        Column row = compute("row", fingerprint(List.copyOf(input.names().reachableColumns())));
        Column occurrence = window(new WindowCall.Analytic(WindowFunction.ROW_NUMBER, null), List.of(row));
        Expression hash = Coercion.cast(fingerprint(List.of(Literal.of(seed), row, occurrence)), FLOAT64);
        Expression centred = Calls.exact("$DIVIDE", FLOAT64, hash, new Literal(FLOAT64, 0x1p64));
        return Calls.exact("$ADD", FLOAT64, centred, new Literal(FLOAT64, 0.5));
    }

    private static Expression fingerprint(List<Expression> values) {
        Expression struct = Widths.struct(Lists.map(values, _ -> ""), values);
        return Calls.exact("FARM_FINGERPRINT", INT64, Calls.exact("TO_JSON_STRING", STRING, struct, Literal.FALSE));
    }

    /** Keeps each row by chance, and gives the number of rows that one kept row stands for. */
    private Expression keepShare(Expression draw) {
        double percent = percent();
        plan = new Plan.Filter(plan, new Compare(Relation.LESS, draw, new Literal(FLOAT64, percent / 100)));
        return new Literal(FLOAT64, 100 / percent);
    }

    private double percent() {
        Analysis analysis = queries.analysis();
        Operand size = new ExpressionAnalyzer(queries, queries.arguments(), "PERCENT").analyze(syntax.size());
        Object value = analysis.evaluate(analysis.coercion().require(size, FLOAT64, "PERCENT"), "PERCENT", size.span())
                .value();
        if (value instanceof Double percent && percent >= 0 && percent <= 100) {
            return percent;
        }
        if (value == null && analysis.parameters().describing()) {
            return 100;
        }
        throw SqlException.invalid("PERCENT must be a number from 0 to 100")
                .at(syntax.size().span());
    }

    /** Keeps so many rows of each partition, and gives the number of rows that one kept row stands for. */
    private Expression keepCount(Expression draw, Scope outer) {
        long count = RowCounts.evaluate(queries, syntax.size(), "ROWS");
        List<Column> partition = partition(outer);
        Expression weight = new Literal(FLOAT64, 1.0);
        if (syntax.weight() != null && count > 0) {
            Expression rows =
                    window(new WindowCall.Aggregate(FunctionLibrary.aggregate("COUNT", List.of())), partition);
            weight = Case.of(
                    new Compare(Relation.LESS, Literal.of(count), rows),
                    Calls.exact("$DIVIDE", FLOAT64, Coercion.cast(rows, FLOAT64), new Literal(FLOAT64, (double) count)),
                    weight);
        }
        SortKey byDraw = new SortKey(compute("draw", draw), false, true);
        plan = new Plan.Limit(new Plan.Sort(plan, List.of(byDraw)), 0, count, partition);
        return weight;
    }

    private List<Column> partition(Scope outer) {
        var analyzer = new ExpressionAnalyzer(queries, outer.with(input.names()), "TABLESAMPLE");
        Projection projection = new Projection(queries.columns(), plan);
        Set<Column> keys = new LinkedHashSet<>();
        for (Expr key : syntax.partition()) {
            Expression value = analyzer.analyze(key).expression();
            Capability.GROUPING.require(value.type(), "PARTITION BY", key.span());
            keys.add(projection.add("stratum", value));
        }
        plan = projection.over(plan);
        return List.copyOf(keys);
    }

    private Column window(WindowCall.Callee counter, List<Column> partition) {
        Column output = queries.columns().create(Names.key(counter.name()), INT64);
        plan = new Plan.Window(
                plan, partition, List.of(), List.of(new WindowCall(output, counter, List.of(), null, Frame.WHOLE)));
        return output;
    }

    private Column compute(String name, Expression value) {
        Column column = queries.columns().create(name, value.type());
        plan = Plan.Project.adding(plan, List.of(new Assignment(column, value)));
        return column;
    }
}
