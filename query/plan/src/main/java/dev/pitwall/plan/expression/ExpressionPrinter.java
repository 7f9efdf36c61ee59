package dev.pitwall.plan.expression;

import dev.pitwall.core.type.StructType;
import dev.pitwall.core.value.ArrayValue;
import dev.pitwall.core.value.Decimals;
import dev.pitwall.core.value.StructValue;
import dev.pitwall.plan.expression.Expression.And;
import dev.pitwall.plan.expression.Expression.Call;
import dev.pitwall.plan.expression.Expression.Case;
import dev.pitwall.plan.expression.Expression.Coalesce;
import dev.pitwall.plan.expression.Expression.Compare;
import dev.pitwall.plan.expression.Expression.Condition;
import dev.pitwall.plan.expression.Expression.GetField;
import dev.pitwall.plan.expression.Expression.IfError;
import dev.pitwall.plan.expression.Expression.InList;
import dev.pitwall.plan.expression.Expression.IsNull;
import dev.pitwall.plan.expression.Expression.Let;
import dev.pitwall.plan.expression.Expression.Literal;
import dev.pitwall.plan.expression.Expression.MakeArray;
import dev.pitwall.plan.expression.Expression.MakeStruct;
import dev.pitwall.plan.expression.Expression.Not;
import dev.pitwall.plan.expression.Expression.NotDistinct;
import dev.pitwall.plan.expression.Expression.Or;
import dev.pitwall.plan.expression.Expression.Subquery;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.source.Predicate;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Writes an expression much as SQL would, for a person who reads a plan. */
public final class ExpressionPrinter {
    private static final int MAX_ITEMS = 12;
    private static final int MAX_LITERAL_CHARS = 60;
    private static final Map<String, String> INFIX =
            Map.of("$ADD", "+", "$SUBTRACT", "-", "$MULTIPLY", "*", "$DIVIDE", "/", "$LIKE", "LIKE", "$CONCAT", "||");

    private final Function<Column, String> names;

    public ExpressionPrinter(Function<Column, String> names) {
        this.names = names;
    }

    public String print(Expression expression) {
        return switch (expression) {
            case Column column -> names.apply(column);
            case Literal literal -> literal(literal.value());
            case Expression.Late late -> "$" + late.slot();
            case Call call -> call(call);
            case Compare(var relation, var left, var right) -> infix(relation.symbol(), List.of(left, right));
            case NotDistinct(var left, var right) -> infix("IS NOT DISTINCT FROM", List.of(left, right));
            case InList(var value, var candidates) -> operand(value) + " IN (" + list(candidates) + ")";
            case IsNull(var operand) -> operand(operand) + " IS NULL";
            case Not(IsNull(var operand)) -> operand(operand) + " IS NOT NULL";
            case Not(var operand) -> "NOT " + operand(operand);
            case And(var operands) -> connective(" AND ", operands);
            case Or(var operands) -> connective(" OR ", operands);
            case Case(var branches, var otherwise) ->
                "CASE "
                        + join(
                                branches,
                                " ",
                                when -> "WHEN " + print(when.condition()) + " THEN " + print(when.result()))
                        + " ELSE " + print(otherwise) + " END";
            case Coalesce(var operands) -> "COALESCE(" + list(operands) + ")";
            case IfError(var attempt, var fallback) -> "IFERROR(" + list(List.of(attempt, fallback)) + ")";
            case Let(var variable, var value, var body) ->
                "WITH(" + print(variable) + " AS " + print(value) + ", " + print(body) + ")";
            case MakeArray array -> "[" + list(array.elements()) + "]";
            case MakeStruct struct -> "STRUCT(" + list(struct.fields()) + ")";
            case GetField(var struct, int index) -> {
                String name = ((StructType) struct.type()).fields().get(index).name();
                yield operand(struct) + (name.isEmpty() ? "[" + index + "]" : "." + name);
            }
            case Subquery _ -> "(subquery)";
        };
    }

    public String list(List<? extends Expression> expressions) {
        return join(expressions, ", ", this::print);
    }

    /** Joins the first few items, and counts the rest. */
    public static <T> String join(List<T> items, String separator, Function<T, String> print) {
        String shown = String.join(separator, Lists.map(items.subList(0, Math.min(items.size(), MAX_ITEMS)), print));
        return items.size() > MAX_ITEMS ? shown + separator + "... " + (items.size() - MAX_ITEMS) + " more" : shown;
    }

    public static String literal(@Nullable Object value) {
        return switch (value) {
            case null -> "NULL";
            case Boolean truth -> truth ? "TRUE" : "FALSE";
            case BigDecimal decimal -> Decimals.toText(decimal);
            case Predicate.Late late -> "$" + late.slot();
            case Number number -> number.toString();
            case ArrayValue array -> shorten(members("[", array::get, array.length(), "]"));
            case StructValue struct ->
                shorten(members("(", struct.fields()::get, struct.fields().size(), ")"));
            default -> "'" + shorten(value.toString()) + "'";
        };
    }

    private static String members(String open, IntFunction<@Nullable Object> member, int count, String close) {
        StringJoiner text = new StringJoiner(", ", open, close);
        for (int i = 0; i < count && text.length() <= MAX_LITERAL_CHARS; i++) {
            text.add(literal(member.apply(i)));
        }
        return text.toString();
    }

    private static String shorten(String text) {
        String line = text.replace("\n", "\\n");
        return line.length() > MAX_LITERAL_CHARS ? line.substring(0, MAX_LITERAL_CHARS) + "..." : line;
    }

    private String call(Call call) {
        String name = call.function().name();
        String symbol = INFIX.get(name);
        if (symbol != null) {
            return infix(symbol, call.arguments());
        }
        String arguments = list(call.arguments());
        return name.replace("$", "") + "(" + arguments + (name.equals("$CAST") ? " AS " + call.type() : "") + ")";
    }

    private String infix(String symbol, List<Expression> operands) {
        return join(operands, " " + symbol + " ", this::operand);
    }

    private String connective(String word, List<Expression> operands) {
        return join(operands, word, part -> part instanceof And || part instanceof Or ? operand(part) : print(part));
    }

    private String operand(Expression expression) {
        boolean compound = expression instanceof Condition
                || (expression instanceof Call call
                        && INFIX.containsKey(call.function().name()));
        return compound ? "(" + print(expression) + ")" : print(expression);
    }
}
