package dev.pitwall.kernel.expression;

import static dev.pitwall.core.type.ScalarType.BIGNUMERIC;
import static dev.pitwall.core.type.ScalarType.BOOL;
import static dev.pitwall.core.type.ScalarType.FLOAT32;
import static dev.pitwall.core.type.ScalarType.FLOAT64;
import static dev.pitwall.core.type.ScalarType.INT64;
import static dev.pitwall.core.type.ScalarType.NUMERIC;
import static dev.pitwall.core.type.ScalarType.STRING;
import static dev.pitwall.core.type.ScalarType.TIMESTAMP;

import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.StructType;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.Decimals;
import dev.pitwall.core.value.Relation;
import dev.pitwall.core.value.Timestamp;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.functions.FunctionLibrary;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.And;
import dev.pitwall.plan.expression.Expression.Call;
import dev.pitwall.plan.expression.Expression.Case;
import dev.pitwall.plan.expression.Expression.Coalesce;
import dev.pitwall.plan.expression.Expression.Compare;
import dev.pitwall.plan.expression.Expression.GetField;
import dev.pitwall.plan.expression.Expression.IfError;
import dev.pitwall.plan.expression.Expression.InList;
import dev.pitwall.plan.expression.Expression.IsNull;
import dev.pitwall.plan.expression.Expression.Let;
import dev.pitwall.plan.expression.Expression.Literal;
import dev.pitwall.plan.expression.Expression.MakeStruct;
import dev.pitwall.plan.expression.Expression.Not;
import dev.pitwall.plan.expression.Expression.NotDistinct;
import dev.pitwall.plan.expression.Expression.Or;
import dev.pitwall.plan.node.Lists;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Seeded expressions and batches, with values at the edges of their types. */
final class RandomExpressions {
    private static final List<Type> NUMBERS = List.of(INT64, FLOAT64, NUMERIC, BIGNUMERIC);
    private static final List<Type> TYPES =
            List.of(BOOL, INT64, FLOAT32, FLOAT64, NUMERIC, BIGNUMERIC, STRING, TIMESTAMP);

    /** Two of each type. */
    static final List<Column> COLUMNS = IntStream.range(0, 2 * TYPES.size())
            .mapToObj(id -> new Column(id, "c" + id, TYPES.get(id / 2)))
            .toList();

    private final Random random;
    private int nextVariableId = COLUMNS.size();

    RandomExpressions(long seed) {
        random = new Random(seed);
    }

    Expression expression(int depth) {
        return expression(random.nextInt(3) == 0 ? BOOL : pick(TYPES), depth);
    }

    /** Each column is flat, a dictionary with unused entries, or a constant. */
    Batch batch() {
        int count = random.nextInt(1, 8);
        List<Vector> columns = new ArrayList<>();
        for (Column column : COLUMNS) {
            int size = pick(List.of(count, count, 1, 3));
            Vector flat = Vector.of(
                    column.type(),
                    Stream.generate(() -> value(column.type())).limit(size).toList());
            columns.add(
                    size == count
                            ? flat
                            : flat.select(random.ints(count, 0, size).toArray(), count));
        }
        return new Batch(columns, count);
    }

    private Expression expression(Type type, int depth) {
        if (depth == 0 || random.nextInt(10) == 0) {
            return random.nextInt(4) == 0
                    ? new Literal(type, value(type))
                    : COLUMNS.get(2 * TYPES.indexOf(type) + random.nextInt(2));
        }
        int below = depth - 1;
        return switch (random.nextInt(14)) {
            case 0 -> Case.of(expression(BOOL, below), expression(type, below), expression(type, below));
            case 1 -> new Coalesce(several(type, below, 2));
            case 2 -> new IfError(expression(type, below), expression(type, below));
            case 3 -> {
                Column variable = new Column(nextVariableId++, "v", type);
                Expression same = new NotDistinct(variable, expression(type, below));
                yield new Let(variable, expression(type, below), Case.of(same, Literal.nullOf(type), variable));
            }
            case 4 -> new GetField(struct(several(type, below, 2)), random.nextInt(2));
            default -> operation(type, below);
        };
    }

    private Expression operation(Type type, int depth) {
        if (type == BOOL) {
            return condition(depth);
        }
        if (type == STRING) {
            return random.nextBoolean() ? call("$CONCAT", type, several(type, depth, 2)) : cast(type, depth);
        }
        if (!NUMBERS.contains(type)) {
            return new Coalesce(several(type, depth, 2));
        }
        return switch (random.nextInt(7)) {
            case 0 -> cast(type, depth);
            case 1 -> call(pick(List.of("$NEGATE", "ABS")), type, several(type, depth, 1));
            case 2 -> call(type == INT64 ? "DIV" : "$DIVIDE", type, several(type, depth, 2));
            default -> call(pick(List.of("$ADD", "$SUBTRACT", "$MULTIPLY")), type, several(type, depth, 2));
        };
    }

    private Expression condition(int depth) {
        Type type = pick(TYPES);
        return switch (random.nextInt(10)) {
            case 0 -> new And(several(BOOL, depth, 2));
            case 1 -> new Or(several(BOOL, depth, 2));
            case 2 -> new Not(expression(BOOL, depth));
            case 3 -> new IsNull(expression(type, depth));
            case 4 -> new NotDistinct(expression(type, depth), expression(type, depth));
            case 5 -> new InList(expression(type, depth), several(type, depth, 2));
            case 6 ->
                new InList(
                        expression(type, depth),
                        Stream.<Expression>generate(() -> new Literal(type, value(type)))
                                .limit(6)
                                .toList());
            case 7 -> new Compare(Relation.EQUAL, struct(several(type, 0, 2)), struct(several(type, 0, 2)));
            default -> new Compare(pick(List.of(Relation.values())), expression(type, depth), expression(type, depth));
        };
    }

    private Expression cast(Type to, int depth) {
        Type from = pick(Lists.filter(NUMBERS, type -> type != to));
        return new Call(FunctionLibrary.cast(from, to).orElseThrow(), several(from, depth, 1), to);
    }

    private static Expression call(String name, Type type, List<Expression> arguments) {
        return new Call(FunctionLibrary.scalar(name, Lists.map(arguments, Expression::type)), arguments, type);
    }

    private static Expression struct(List<Expression> fields) {
        return new MakeStruct(fields, StructType.of(Lists.map(fields, Expression::type)));
    }

    private List<Expression> several(Type type, int depth, int count) {
        return Stream.generate(() -> expression(type, depth)).limit(count).toList();
    }

    private Object value(Type type) {
        if (random.nextInt(10) == 0) {
            return null;
        }
        boolean edge = random.nextInt(8) == 0;
        long whole = edge ? pick(List.of(Long.MIN_VALUE, Long.MAX_VALUE, 1L << 32)) : random.nextInt(-3, 8);
        double real = edge ? pick(List.of(Double.NaN, -0.0, Double.MAX_VALUE, Double.NEGATIVE_INFINITY)) : whole / 2.0;
        return switch ((ScalarType) type) {
            case BOOL -> random.nextBoolean();
            case INT64 -> whole;
            case FLOAT32 -> (float) real;
            case FLOAT64 -> real;
            case STRING -> Utf8.of(pick(List.of("", "a", "ab", "é", "1", "a longer string")));
            case TIMESTAMP -> Timestamp.of(random.nextInt(-1, 2), random.nextInt(2));
            default ->
                BigDecimal.valueOf(
                        edge && random.nextBoolean() ? whole / 10 : whole,
                        pick(List.of(0, 1, 1, 2, Decimals.NUMERIC_SCALE, random.nextInt(Decimals.maxScale(type) + 1))));
        };
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
