package dev.pitwall.planner.analyzer;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.Field;
import dev.pitwall.functions.Environment;
import dev.pitwall.plan.expression.Expression.Literal;
import dev.pitwall.planner.analyzer.query.Catalog;
import dev.pitwall.planner.analyzer.typing.ParameterValues;
import dev.pitwall.source.Table;
import dev.pitwall.source.TableOptions;
import dev.pitwall.sql.tree.Expr;
import dev.pitwall.sql.tree.FromItem;
import dev.pitwall.sql.tree.Option;
import dev.pitwall.sql.tree.Statement;
import java.util.List;

/** Analyzes the statements of one request. Every error has a position. For one thread. */
public final class Analyzer {
    public Analyzer(Catalog catalog, ParameterValues parameters, Environment environment) {}

    public AnalyzedQuery analyze(Statement.QueryStatement statement) {
        throw SqlException.unsupported("A query");
    }

    /** The table that DESCRIBE is asked about. That of a subquery has its columns, and no rows. */
    public Table table(FromItem item) {
        throw SqlException.unsupported("DESCRIBE");
    }

    /** Evaluates the options of DEFINE TABLE. */
    public TableOptions options(List<Option> options) {
        throw SqlException.unsupported("An option");
    }

    /** Evaluates an expression that reads no table, such as the value in SET. */
    public Literal constant(Expr expression) {
        throw SqlException.unsupported("A constant");
    }

    /** The parameters met so far, in order of first use, with their given or inferred types. A {@code ?} has no name. */
    public List<Field> parameters() {
        return List.of();
    }
}
