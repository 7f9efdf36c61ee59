package dev.pitwall.planner.analyzer.expression;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.value.Timestamp;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.Literal;
import dev.pitwall.planner.analyzer.typing.Operand;
import dev.pitwall.sql.tree.Expr;
import java.util.Optional;
import java.util.Set;

/** The functions that belong to stored tables: those of sequences, and the commit timestamp. */
public final class StoredCalls {
    private static final String COMMIT_TIMESTAMP = "PENDING_COMMIT_TIMESTAMP";
    private static final String SEQUENCE_STATE = "GET_INTERNAL_SEQUENCE_STATE";
    private static final String IDENTITY_STATE = "GET_TABLE_COLUMN_IDENTITY_STATE";
    static final Set<String> NAMES =
            Set.of(COMMIT_TIMESTAMP, "GET_NEXT_SEQUENCE_VALUE", SEQUENCE_STATE, IDENTITY_STATE);

    private StoredCalls() {}

    /**
     * What stands for {@code PENDING_COMMIT_TIMESTAMP()}, if the expression is just that. Nothing can be computed from
     * it, so only the analysis of a value for a stored column asks.
     */
    public static Optional<Operand> commitTimestamp(Expr syntax) {
        return syntax instanceof Expr.Call call
                        && call.name().text().equalsIgnoreCase(COMMIT_TIMESTAMP)
                        && isPlain(call, 0)
                ? Optional.of(new Operand.Computed(
                        new Literal(ScalarType.TIMESTAMP, Timestamp.PENDING_COMMIT), syntax.span()))
                : Optional.empty();
    }

    static Expression call(ExpressionAnalyzer analyzer, String name, Expr.Call syntax) {
        if (name.equals(COMMIT_TIMESTAMP)) {
            throw SqlException.invalid(name + "() can only be the whole value of a stored column")
                    .because("A commit timestamp is chosen after the transaction's last statement.");
        }
        if (name.equals(IDENTITY_STATE)) {
            return ofSequence(SEQUENCE_STATE, identitySequence(analyzer, syntax));
        }
        if (!isPlain(syntax, 1) || !(syntax.arguments().getFirst() instanceof Expr.Sequence argument)) {
            throw SqlException.invalid(name + " takes one sequence").hint("Write " + name + "(SEQUENCE name).");
        }
        int id = analyzer.queries()
                .sequence(argument.name())
                .orElseThrow(() -> SqlException.invalid(
                                "Sequence not found: " + argument.name().text())
                        .at(argument.name().span()));
        return ofSequence(name, id);
    }

    private static int identitySequence(ExpressionAnalyzer analyzer, Expr.Call syntax) {
        if (!isPlain(syntax, 1)
                || !(syntax.arguments().getFirst() instanceof Expr.StringLiteral(String path, Span span))
                || !path.contains(".")) {
            throw SqlException.invalid(IDENTITY_STATE + " takes the name of a column, as a string literal")
                    .hint("Write " + IDENTITY_STATE + "('table.column').");
        }
        int dot = path.lastIndexOf('.');
        return analyzer.queries()
                .identitySequence(path.substring(0, dot), path.substring(dot + 1))
                .orElseThrow(() -> SqlException.invalid("Identity column not found: " + path)
                        .at(span));
    }

    private static Expression ofSequence(String function, int id) {
        return Calls.exact("$" + function, ScalarType.INT64, new Literal(ScalarType.INT64, (long) id));
    }

    private static boolean isPlain(Expr.Call call, int arguments) {
        return call.arguments().size() == arguments
                && call.namedArguments().isEmpty()
                && call.modifiers().isEmpty()
                && call.hints().isEmpty()
                && !call.star()
                && !call.safe();
    }
}
