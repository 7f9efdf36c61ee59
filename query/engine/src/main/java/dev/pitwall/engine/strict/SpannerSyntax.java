package dev.pitwall.engine.strict;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.sql.tree.Definition;
import dev.pitwall.sql.tree.Dml;
import dev.pitwall.sql.tree.Expr;
import dev.pitwall.sql.tree.FromItem;
import dev.pitwall.sql.tree.Hint;
import dev.pitwall.sql.tree.Node;
import dev.pitwall.sql.tree.OrderItem;
import dev.pitwall.sql.tree.Pipe;
import dev.pitwall.sql.tree.Query;
import dev.pitwall.sql.tree.Select;
import dev.pitwall.sql.tree.SessionCommand;
import dev.pitwall.sql.tree.SetOperation;
import dev.pitwall.sql.tree.Statement;
import dev.pitwall.sql.tree.TableOperator;
import dev.pitwall.sql.tree.TypeName;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Refuses a statement whose text has something that Cloud Spanner lacks, or passes one of its limits. */
public final class SpannerSyntax {
    private static final String GROUPING_SETS = "ROLLUP, CUBE or GROUPING SETS";
    private static final Set<String> LACKED_TYPES =
            Set.of("TIME", "DATETIME", "BIGNUMERIC", "BIGDECIMAL", "DECIMAL", "DOUBLE", "FLOAT");

    private final SpannerLimits limits = new SpannerLimits();

    private SpannerSyntax() {}

    public static void check(Statement statement) {
        refuse(inStatement(statement), statement);
        new SpannerSyntax().visit(statement);
    }

    private void visit(Node node) {
        refuse(lackedIn(node), node);
        if (node instanceof Definition.Function function) {
            SpannerTypes.checkSignature(function);
        }
        limits.within(node, () -> Parts.of(node).forEach(this::visit));
    }

    private static void refuse(@Nullable String lacked, Node node) {
        if (lacked != null) {
            throw SqlException.notInSpanner(lacked).at(node.span());
        }
    }

    /** EXPLAIN, DESCRIBE and the commands of a session pass, since Spanner's tools and drivers supply their like. */
    private static @Nullable String inStatement(Statement statement) {
        return switch (statement) {
            case Statement.DefineTable _ -> "DEFINE TABLE";
            case Statement.Assert _ -> "ASSERT";
            case Definition definition -> "A temporary " + definition.kind().noun();
            case SessionCommand.SetOption set when set.option().name().is("time_zone") -> "A session's own time zone";
            default -> null;
        };
    }

    private static @Nullable String lackedIn(Node node) {
        return switch (node) {
            case Expr expression -> inExpression(expression);
            case FromItem item -> inFrom(item);
            case Pipe operator -> inOperator(operator);
            case Dml change -> inChange(change);
            case Select select when select.qualify() != null -> "QUALIFY";
            case Select select when !select.windows().isEmpty() -> "WINDOW";
            case Select.GroupBy groupBy when groupBy.all() -> "GROUP BY ALL";
            case Select.GroupBy groupBy when !groupBy.sets().isEmpty() -> GROUPING_SETS;
            case Query.WithTable table when table.recursive() -> "WITH RECURSIVE";
            case SetOperation operation when operation.byName() != null -> "A set operation by name";
            case OrderItem item when item.nulls() != OrderItem.Nulls.UNSPECIFIED -> "NULLS " + item.nulls();
            case TypeName.Simple type -> lackedType(type.name().text());
            case Hint hint
            when hint.name().is("execution_mode") && hint.qualifier() == null -> "The hint execution_mode";
            default -> null;
        };
    }

    private static @Nullable String inExpression(Expr expression) {
        return switch (expression) {
            case Expr.Over _ -> "A window function";
            case Expr.QuantifiedLike _ -> "LIKE with ANY, SOME or ALL";
            case Expr.IsDistinctFrom _ -> "IS DISTINCT FROM";
            case Expr.Cast cast when cast.format() != null -> "CAST with FORMAT";
            case Expr.TypedLiteral literal -> lackedType(literal.type().name());
            case Expr.Extract extract
            when extract.part() instanceof Expr.Path part ->
                lackedType(part.name().text());
            case Expr.Call call
            when SpannerFunctions.lack(call.name().text()) ->
                "The function " + call.name().text().toUpperCase(Locale.ROOT);
            case Expr.Call call when call.modifiers().where() != null -> "WHERE in an aggregate function";
            default -> null;
        };
    }

    private static @Nullable String inFrom(FromItem item) {
        return switch (item) {
            case FromItem.File _ -> "Reading a file";
            case FromItem.TableFunction _ -> "A table function";
            case FromItem.Subquery subquery when subquery.lateral() -> "LATERAL";
            default -> null;
        };
    }

    private static @Nullable String inOperator(Pipe operator) {
        return switch (operator) {
            case TableOperator.Pivot _ -> "PIVOT";
            case TableOperator.Unpivot _ -> "UNPIVOT";
            case TableOperator.Sample sample when sample.method().is("SYSTEM") -> "TABLESAMPLE SYSTEM";
            case TableOperator.Sample sample
            when sample.seed() != null
                    || sample.weight() != null
                    || !sample.partition().isEmpty() -> "TABLESAMPLE with REPEATABLE, WITH WEIGHT or PARTITION BY";
            case Pipe.Aggregate aggregate when !aggregate.sets().isEmpty() -> GROUPING_SETS;
            case Pipe.Distinct _ -> "The pipe operator DISTINCT";
            case Pipe.With _ -> "The pipe operator WITH";
            default -> null;
        };
    }

    private static @Nullable String inChange(Dml change) {
        return switch (change.action()) {
            case Dml.Merge _ -> "MERGE";
            case Dml.Update update when update.from() != null -> "UPDATE with FROM";
            case Dml.Insert insert when insert.columns().isEmpty() -> "INSERT without a list of columns";
            case Dml.Insert _, Dml.Update _, Dml.Delete _ -> null;
        };
    }

    private static @Nullable String lackedType(String written) {
        String name = written.toUpperCase(Locale.ROOT);
        return LACKED_TYPES.contains(name) ? "The type " + name : null;
    }
}
