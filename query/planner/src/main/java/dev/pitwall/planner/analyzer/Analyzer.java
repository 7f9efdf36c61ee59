package dev.pitwall.planner.analyzer;

import dev.pitwall.core.type.Field;
import dev.pitwall.functions.Environment;
import dev.pitwall.plan.expression.Expression.Literal;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.LogicalQuery;
import dev.pitwall.planner.analyzer.expression.Analysis;
import dev.pitwall.planner.analyzer.query.Catalog;
import dev.pitwall.planner.analyzer.query.QueryAnalyzer;
import dev.pitwall.planner.analyzer.query.StatementHints;
import dev.pitwall.planner.analyzer.query.Tables;
import dev.pitwall.planner.analyzer.scope.Rowset;
import dev.pitwall.planner.analyzer.scope.Scope;
import dev.pitwall.planner.analyzer.typing.ParameterValues;
import dev.pitwall.planner.analyzer.typing.Parameters;
import dev.pitwall.source.MemoryTable;
import dev.pitwall.source.Table;
import dev.pitwall.source.TableColumn;
import dev.pitwall.source.TableOptions;
import dev.pitwall.sql.tree.Expr;
import dev.pitwall.sql.tree.FromItem;
import dev.pitwall.sql.tree.Option;
import dev.pitwall.sql.tree.Statement;
import java.util.List;

/** Analyzes the statements of one request. Every error has a position. For one thread. */
public final class Analyzer {
    private final Catalog catalog;
    private final Parameters parameters;
    private final Environment environment;

    public Analyzer(Catalog catalog, ParameterValues parameters, Environment environment) {
        this.catalog = catalog;
        this.parameters = new Parameters(parameters);
        this.environment = environment;
    }

    public AnalyzedQuery analyze(Statement.QueryStatement statement) {
        StatementHints hints = StatementHints.of(statement.hints());
        QueryAnalyzer queries = newQueryAnalyzer(hints);
        Rowset rows = queries.analyze(statement.query(), Scope.empty());
        return new AnalyzedQuery(
                new LogicalQuery(
                        rows.exactPlan(),
                        queries.sharedPlans(),
                        queries.analysis().columns(),
                        hints.mode()),
                Lists.map(
                        rows.outputs(),
                        output -> new Field(output.name(), output.column().type())));
    }

    /** The table that DESCRIBE is asked about. That of a subquery has its columns, and no rows. */
    public Table table(FromItem item) {
        QueryAnalyzer queries = newQueryAnalyzer(StatementHints.NONE);
        if (item instanceof FromItem.Subquery subquery) {
            List<Rowset.Output> outputs =
                    queries.analyze(subquery.query(), Scope.empty()).outputs();
            return new MemoryTable(
                    "query",
                    Lists.map(
                            outputs,
                            output -> new TableColumn(
                                    output.name(), output.column().type())),
                    List.of());
        }
        return Tables.open(queries, item);
    }

    /** Evaluates the options of DEFINE TABLE. */
    public TableOptions options(List<Option> options) {
        return Tables.options(newQueryAnalyzer(StatementHints.NONE), options);
    }

    /** Evaluates an expression that reads no table, such as the value in SET. */
    public Literal constant(Expr expression) {
        return newQueryAnalyzer(StatementHints.NONE).constant(expression, "The value");
    }

    /** The parameters met so far, in order of first use, with their given or inferred types. A {@code ?} has no name. */
    public List<Field> parameters() {
        return parameters.used();
    }

    private QueryAnalyzer newQueryAnalyzer(StatementHints hints) {
        return new QueryAnalyzer(new Analysis(parameters, environment), catalog, hints);
    }
}
