package dev.pitwall.planner.analyzer.expression;

import static dev.pitwall.core.type.ScalarType.INT64;
import static dev.pitwall.core.type.ScalarType.JSON;
import static dev.pitwall.core.type.ScalarType.STRING;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.Spelling;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ArrayType;
import dev.pitwall.core.type.Field;
import dev.pitwall.core.type.StructType;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.GetField;
import dev.pitwall.plan.expression.Expression.Literal;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.planner.analyzer.scope.Names;
import dev.pitwall.planner.analyzer.scope.Scope;
import dev.pitwall.planner.analyzer.scope.Target;
import dev.pitwall.planner.analyzer.typing.Operand;
import dev.pitwall.sql.tree.Expr;
import dev.pitwall.sql.tree.Identifier;
import dev.pitwall.sql.tree.Name;
import dev.pitwall.sql.tree.Select;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Names, fields and subscripts. */
public final class Paths {
    /** The functions that may be called without parentheses, unless a column has the name. */
    private static final Set<String> BARE_CALLS =
            Set.of("current_date", "current_time", "current_datetime", "current_timestamp");

    private Paths() {}

    /** The name that an expression gets when it is given none; often the empty one. */
    public static String nameOf(Select.Aliased item) {
        if (item.alias() != null) {
            return item.alias().text();
        }
        return switch (item.expression()) {
            case Expr.Path path -> path.name().last().text();
            case Expr.FieldAccess access -> access.field().text();
            default -> "";
        };
    }

    static Target resolve(ExpressionAnalyzer analyzer, Name path) {
        Optional<Scope.Start> found = analyzer.scope().find(path);
        if (found.isEmpty()) {
            if (!BARE_CALLS.contains(Names.key(path.text()))) {
                throw analyzer.scope().unrecognized(path.first());
            }
            return new Target.Value(Calls.library(analyzer, path.text(), path.text(), List.of(), path.span()));
        }
        Target target = found.get().target();
        for (Identifier name :
                path.parts().subList(found.get().length(), path.parts().size())) {
            target = new Target.Value(field(target.value(), name));
        }
        return target;
    }

    static Expression field(Expression operand, Identifier name) {
        if (operand.type() == JSON) {
            return Calls.exact("$JSON_SUBSCRIPT", JSON, operand, new Literal(STRING, Utf8.of(name.text())));
        }
        if (!(operand.type() instanceof StructType(List<Field> fields))) {
            SqlException error = SqlException.invalid(
                            "Cannot access field " + name.text() + " on a value of type " + operand.type())
                    .at(name.span());
            throw operand.type() instanceof ArrayType
                    ? error.hint("Take one element with [OFFSET(n)], or all of them with UNNEST.")
                    : error;
        }
        int[] matches = IntStream.range(0, fields.size())
                .filter(i -> name.is(fields.get(i).name()))
                .toArray();
        if (matches.length == 0) {
            throw SqlException.invalid("Field " + name.text() + " does not exist in " + operand.type())
                    .at(name.span())
                    .hint(Spelling.didYouMean(name.text(), Lists.map(fields, Field::name)));
        }
        if (matches.length > 1) {
            throw SqlException.invalid("Field " + name.text() + " is ambiguous in " + operand.type())
                    .at(name.span())
                    .hint("Take a field by its place with [OFFSET(n)].");
        }
        return new GetField(operand, matches[0]);
    }

    static Expression subscript(ExpressionAnalyzer analyzer, Expr.Subscript syntax) {
        Operand operand = analyzer.analyze(syntax.operand());
        if (operand.type() instanceof StructType type) {
            return new GetField(operand.expression(), fieldIndex(type, syntax));
        }
        if (operand.type() == JSON) {
            if (syntax.mode() != Expr.SubscriptMode.BARE) {
                throw SqlException.invalid(syntax.mode() + " cannot be used on JSON")
                        .hint("Write the key or the position alone, as in [0].");
            }
            List<Operand> operands = List.of(operand, analyzer.analyze(syntax.index()));
            return Calls.library(analyzer, "$JSON_SUBSCRIPT", "a subscript on JSON", operands, syntax.span());
        }
        if (!(operand.type() instanceof ArrayType || operand.isUntyped())) {
            throw SqlException.invalid("A value of type " + operand.type() + " cannot take a subscript")
                    .because("Only arrays, structs and JSON can.");
        }
        Operand index = analyzer.analyze(syntax.index());
        index = new Operand.Computed(analyzer.coercion().require(index, INT64, "An array subscript"), index.span());
        Expr.SubscriptMode mode = syntax.mode() == Expr.SubscriptMode.BARE ? Expr.SubscriptMode.OFFSET : syntax.mode();
        return Calls.library(analyzer, "$" + mode, "[" + mode + "]", List.of(operand, index), syntax.span());
    }

    private static int fieldIndex(StructType type, Expr.Subscript syntax) {
        int first = switch (syntax.mode()) {
            case BARE, OFFSET -> 0;
            case ORDINAL -> 1;
            case SAFE_OFFSET, SAFE_ORDINAL -> throw SqlException.invalid(syntax.mode() + " cannot be used on a struct");
        };
        if (!(syntax.index() instanceof Expr.IntLiteral(long position, Span span))) {
            throw SqlException.invalid("The subscript of a struct must be an integer literal")
                    .at(syntax.index().span())
                    .because("It decides the type of the result.");
        }
        if (position < first || position - first >= type.fields().size()) {
            throw SqlException.invalid("There is no field at position " + position + " in " + type)
                    .at(span);
        }
        return (int) position - first;
    }
}
