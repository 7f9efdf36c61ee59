package dev.pitwall.plan.expression;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.value.ArrayValue;
import dev.pitwall.core.value.Comparisons;
import dev.pitwall.core.value.Relation;
import dev.pitwall.core.value.StructValue;
import dev.pitwall.core.value.Values;
import dev.pitwall.functions.Environment;
import dev.pitwall.plan.expression.Expression.And;
import dev.pitwall.plan.expression.Expression.Call;
import dev.pitwall.plan.expression.Expression.Case;
import dev.pitwall.plan.expression.Expression.Coalesce;
import dev.pitwall.plan.expression.Expression.Compare;
import dev.pitwall.plan.expression.Expression.GetField;
import dev.pitwall.plan.expression.Expression.IfError;
import dev.pitwall.plan.expression.Expression.InList;
import dev.pitwall.plan.expression.Expression.IsNull;
import dev.pitwall.plan.expression.Expression.Late;
import dev.pitwall.plan.expression.Expression.Let;
import dev.pitwall.plan.expression.Expression.Literal;
import dev.pitwall.plan.expression.Expression.MakeArray;
import dev.pitwall.plan.expression.Expression.MakeStruct;
import dev.pitwall.plan.expression.Expression.Not;
import dev.pitwall.plan.expression.Expression.NotDistinct;
import dev.pitwall.plan.expression.Expression.Or;
import dev.pitwall.plan.expression.Expression.Subquery;
import dev.pitwall.plan.expression.Expression.When;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Evaluates expressions one row at a time, on objects. This is their defining meaning: it folds constants, runs inputs
 * too small to be worth a generated loop, and decides any batch in which such a loop meets an error. For one thread.
 */
public final class Interpreter {
    /** The values of one row. */
    public interface Row {
        @Nullable
        Object get(Column column);
    }

    private static final Row NO_ROW = column -> {
        throw new IllegalStateException("A constant reads " + column);
    };

    private final Environment environment;
    private final IdentityHashMap<Call, CallSite> callSites = new IdentityHashMap<>(2);

    public Interpreter(Environment environment) {
        this.environment = environment;
    }

    /** Evaluates an expression that has no columns and no subqueries. */
    public static @Nullable Object evaluateConstant(Expression expression, Environment environment) {
        return new Interpreter(environment).evaluate(expression, NO_ROW);
    }

    /** Whether {@link IfError} handles this error. Running out of memory, say, is no property of a value. */
    public static boolean isCatchable(SqlException error) {
        return error.code() == ErrorCode.OUT_OF_RANGE;
    }

    public @Nullable Object evaluate(Expression expression, Row row) {
        return switch (expression) {
            case Column column -> row.get(column);
            case Literal literal -> literal.value();
            case Late late -> late.valueIn(environment);
            case Call call -> siteOf(call).call(evaluateAll(call.arguments(), row));
            case Compare compare ->
                Comparisons.compare(compare.relation(), evaluate(compare.left(), row), evaluate(compare.right(), row));
            case NotDistinct same -> Values.compare(evaluate(same.left(), row), evaluate(same.right(), row)) == 0;
            case InList in -> inList(in, row);
            case IsNull test -> evaluate(test.operand(), row) == null;
            case Not not -> evaluate(not.operand(), row) instanceof Boolean truth ? !truth : null;
            case And and -> connect(and.operands(), false, row);
            case Or or -> connect(or.operands(), true, row);
            case Case choice -> evaluate(chosen(choice, row), row);
            case Coalesce coalesce -> firstValue(coalesce.operands(), row);
            case IfError guarded -> attempt(guarded, row);
            case Let let -> evaluate(let.body(), bind(let.variable(), evaluate(let.value(), row), row));
            case MakeArray array ->
                ArrayValue.of(
                        array.type().element(), Arrays.<@Nullable Object>asList(evaluateAll(array.elements(), row)));
            case MakeStruct struct -> StructValue.of(evaluateAll(struct.fields(), row));
            case GetField field ->
                evaluate(field.struct(), row) instanceof StructValue struct ? struct.get(field.index()) : null;
            case Subquery _ -> throw new IllegalStateException("A subquery was left in an expression");
        };
    }

    public boolean isTrue(Expression condition, Row row) {
        return evaluate(condition, row) instanceof Boolean truth && truth;
    }

    private CallSite siteOf(Call call) {
        return callSites.computeIfAbsent(call, _ -> new CallSite(call, environment));
    }

    private @Nullable Object[] evaluateAll(List<Expression> expressions, Row row) {
        @Nullable Object[] values = new Object[expressions.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = evaluate(expressions.get(i), row);
        }
        return values;
    }

    private @Nullable Boolean inList(InList in, Row row) {
        Object value = evaluate(in.value(), row);
        boolean unknown = false;
        for (Expression candidate : in.candidates()) {
            Boolean equal = Comparisons.compare(Relation.EQUAL, value, evaluate(candidate, row));
            if (equal != null && equal) {
                return true;
            }
            unknown |= equal == null;
        }
        return unknown ? null : Boolean.FALSE;
    }

    /** AND if {@code decisive} is FALSE, and OR if it is TRUE. */
    private @Nullable Boolean connect(List<Expression> operands, boolean decisive, Row row) {
        SqlException firstError = null;
        boolean unknown = false;
        for (Expression operand : operands) {
            try {
                if (!(evaluate(operand, row) instanceof Boolean truth)) {
                    unknown = true;
                } else if (truth == decisive) {
                    return decisive;
                }
            } catch (SqlException error) {
                if (!isCatchable(error)) {
                    throw error;
                }
                firstError = firstError == null ? error : firstError;
            }
        }
        if (firstError != null) {
            throw firstError;
        }
        return unknown ? null : Boolean.valueOf(!decisive);
    }

    private Expression chosen(Case choice, Row row) {
        for (When branch : choice.branches()) {
            if (isTrue(branch.condition(), row)) {
                return branch.result();
            }
        }
        return choice.otherwise();
    }

    private @Nullable Object firstValue(List<Expression> operands, Row row) {
        for (Expression operand : operands) {
            Object value = evaluate(operand, row);
            if (value != null) {
                return value;
            }
        }
        return null;
    }

    private @Nullable Object attempt(IfError guarded, Row row) {
        try {
            return evaluate(guarded.attempt(), row);
        } catch (SqlException error) {
            if (!isCatchable(error)) {
                throw error;
            }
            return evaluate(guarded.fallback(), row);
        }
    }

    private static Row bind(Column variable, @Nullable Object value, Row outer) {
        return column -> column.equals(variable) ? value : outer.get(column);
    }
}
