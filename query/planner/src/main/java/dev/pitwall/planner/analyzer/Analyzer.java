package dev.pitwall.planner.analyzer;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.type.Field;
import dev.pitwall.core.type.Type;
import dev.pitwall.functions.Environment;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Constants;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.Literal;
import dev.pitwall.plan.node.Assignment;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.LogicalQuery;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.planner.analyzer.expression.Analysis;
import dev.pitwall.planner.analyzer.expression.ExpressionAnalyzer;
import dev.pitwall.planner.analyzer.expression.StoredCalls;
import dev.pitwall.planner.analyzer.query.Catalog;
import dev.pitwall.planner.analyzer.query.Changes;
import dev.pitwall.planner.analyzer.query.Inliner;
import dev.pitwall.planner.analyzer.query.QueryAnalyzer;
import dev.pitwall.planner.analyzer.query.Shapes;
import dev.pitwall.planner.analyzer.query.StatementHints;
import dev.pitwall.planner.analyzer.query.Tables;
import dev.pitwall.planner.analyzer.scope.Member;
import dev.pitwall.planner.analyzer.scope.Namespace;
import dev.pitwall.planner.analyzer.scope.Rowset;
import dev.pitwall.planner.analyzer.scope.Scope;
import dev.pitwall.planner.analyzer.typing.Operand;
import dev.pitwall.planner.analyzer.typing.ParameterValues;
import dev.pitwall.planner.analyzer.typing.Parameters;
import dev.pitwall.source.Table;
import dev.pitwall.source.TableOptions;
import dev.pitwall.sql.tree.Definition;
import dev.pitwall.sql.tree.Dml;
import dev.pitwall.sql.tree.Expr;
import dev.pitwall.sql.tree.FromItem;
import dev.pitwall.sql.tree.Identifier;
import dev.pitwall.sql.tree.Option;
import dev.pitwall.sql.tree.Statement;
import java.util.List;
import java.util.Map;

/** Analyzes the statements of one request. Every error has a position. For one thread. */
public final class Analyzer {
    private final Catalog catalog;
    private final Parameters parameters;
    private final Constants constants;

    public Analyzer(Catalog catalog, ParameterValues parameters, Environment environment) {
        this(catalog, parameters, Constants.early(environment));
    }

    public Analyzer(Catalog catalog, ParameterValues parameters, Constants constants) {
        this.catalog = catalog;
        this.parameters = new Parameters(parameters, constants);
        this.constants = constants;
    }

    public AnalyzedQuery analyze(Statement.QueryStatement statement) {
        Inliner inliner = newInliner(StatementHints.of(statement.hints()));
        return finish(inliner, inliner.root().analyze(statement.query(), Scope.empty()));
    }

    /** A query with the new table's columns and first rows. */
    public AnalyzedQuery analyze(Definition.Table table) {
        Inliner inliner = newInliner(StatementHints.NONE);
        return finish(inliner, Shapes.ofTable(inliner.root(), table));
    }

    public AnalyzedChange analyze(Dml statement) {
        return Changes.analyze(
                newInliner(StatementHints.ofChange(statement.hints())).root(), statement);
    }

    /** A query of one row, whose one column is the condition. */
    public LogicalQuery analyze(Statement.Assert statement) {
        Inliner inliner = newInliner(StatementHints.NONE);
        QueryAnalyzer queries = inliner.root();
        Expression condition = new ExpressionAnalyzer(queries, Scope.empty(), "ASSERT")
                .condition(statement.condition(), "The condition of ASSERT");
        Column holds = queries.analysis().columns().create("holds", condition.type());
        return inliner.finish(new Plan.Project(Plan.Rows.ONE, List.of(new Assignment(holds, condition))));
    }

    /** Fails if the body of a view or function is wrong. The catalog must already have it, for cycles to be found. */
    public void check(Definition.Inlined definition) {
        // An argument stands as a parameter does that has no value yet.
        Parameters unknown = new Parameters(new ParameterValues(Map.of(), List.of(), true), constants);
        new Inliner(new Analysis(unknown, constants), catalog, StatementHints.NONE).check(definition);
    }

    /** Like {@link #check}, and by Spanner's further rules for a view: no star, and no bare column of a table. */
    public void checkStrictly(Definition.View view) {
        newInliner(StatementHints.NONE).checkStrictly(view);
    }

    /** The part of a valid view's text at {@code body}, with each star as the columns that it now stands for. */
    public String withoutStars(Definition.View view, Span body) {
        return newInliner(StatementHints.NONE).withoutStars(view, body);
    }

    /** The table that DESCRIBE is asked about. That of a subquery has its columns, and no rows. */
    public Table table(FromItem item) {
        return Tables.describe(newInliner(StatementHints.NONE).root(), item);
    }

    /** Evaluates the options of DEFINE TABLE. */
    public TableOptions options(List<Option> options) {
        return Tables.options(newInliner(StatementHints.NONE).root(), options);
    }

    /** Evaluates an expression that reads no table, such as the value in SET. */
    public Literal constant(Expr expression) {
        return newInliner(StatementHints.NONE).root().constant(expression, "The value");
    }

    /** Analyzes an expression of a table's row, and coerces it to a type. {@code subject} is what an error calls it. */
    public RowExpression rowExpression(Expr syntax, String table, List<Field> row, Type type, String subject) {
        QueryAnalyzer queries = newInliner(StatementHints.NONE).root();
        Analysis analysis = queries.analysis();
        List<Column> columns = Lists.map(row, field -> analysis.columns().create(field.name(), field.type()));
        Namespace names = Namespace.ofTable(
                new Identifier(table, syntax.span()), Lists.map(columns, column -> new Member(column.name(), column)));
        Operand value = StoredCalls.commitTimestamp(syntax)
                .orElseGet(() -> new ExpressionAnalyzer(queries, Scope.empty().with(names), "a table's definition")
                        .analyze(syntax));
        return new RowExpression(analysis.coercion().require(value, type, subject), columns);
    }

    /** The parameters met so far, in order of first use, with their given or inferred types. A {@code ?} has no name. */
    public List<Field> parameters() {
        return parameters.used();
    }

    private Inliner newInliner(StatementHints hints) {
        return new Inliner(new Analysis(parameters, constants), catalog, hints);
    }

    private static AnalyzedQuery finish(Inliner inliner, Rowset rows) {
        return new AnalyzedQuery(
                inliner.finish(rows.exactPlan()),
                Lists.map(
                        rows.outputs(),
                        output -> new Field(output.name(), output.column().type())));
    }
}
