package dev.pitwall.engine.strict;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ArrayType;
import dev.pitwall.core.type.Field;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.StructType;
import dev.pitwall.core.type.Type;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.LogicalQuery;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plans;
import dev.pitwall.sql.tree.Definition;
import java.util.List;

/** Refuses the uses of types that Cloud Spanner lacks, which show only once a statement is analyzed. */
public final class SpannerTypes {
    private SpannerTypes() {}

    public static void check(LogicalQuery query) {
        check(query.root());
        query.shared().values().forEach(SpannerTypes::check);
    }

    public static void checkResult(List<Field> columns) {
        for (Field column : columns) {
            if (column.type() instanceof StructType) {
                throw SqlException.notInSpanner("A STRUCT as a column of the result")
                        .hint("Select its fields, or put it in an ARRAY.");
            }
        }
    }

    /** The parser has already made types of these, so they are no nodes of the tree. */
    static void checkSignature(Definition.Function function) {
        for (Definition.Parameter parameter : function.parameters()) {
            if (parameter instanceof Definition.ValueParameter value && value.type() != null) {
                check(value.type());
            }
        }
        if (function.result() != null) {
            check(function.result());
        }
    }

    private static void check(Plan plan) {
        switch (plan) {
            case Plan.Aggregate aggregate -> aggregate.keys().forEach(key -> checkScalar(key.type(), "Grouping"));
            case Plan.Sort sort ->
                sort.keys().forEach(key -> checkScalar(key.column().type(), "Ordering"));
            default -> {}
        }
        plan.outputs().forEach(column -> check(column.type()));
        Plans.expressions(plan).forEach(SpannerTypes::check);
        Plans.inputs(plan).forEach(SpannerTypes::check);
    }

    private static void check(Expression expression) {
        check(expression.type());
        if (expression instanceof Expression.Subquery subquery) {
            check(subquery.plan());
        }
        Expressions.children(expression).forEach(SpannerTypes::check);
    }

    private static void check(Type type) {
        switch (type) {
            case ScalarType.TIME, ScalarType.DATETIME, ScalarType.BIGNUMERIC ->
                throw SqlException.notInSpanner("The type " + type);
            case ScalarType _ -> {}
            case ArrayType array -> check(array.element());
            case StructType struct -> struct.fields().forEach(field -> check(field.type()));
        }
    }

    private static void checkScalar(Type key, String use) {
        if (!(key instanceof ScalarType)) {
            throw SqlException.notInSpanner(use + " by " + key);
        }
    }
}
