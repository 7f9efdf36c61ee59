package dev.pitwall.planner.analyzer.expression;

import static dev.pitwall.core.type.ScalarType.BIGNUMERIC;
import static dev.pitwall.core.type.ScalarType.FLOAT32;
import static dev.pitwall.core.type.ScalarType.FLOAT64;
import static dev.pitwall.core.type.ScalarType.INT64;
import static dev.pitwall.core.type.ScalarType.NUMERIC;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.Type;
import dev.pitwall.plan.node.Frame;
import dev.pitwall.planner.analyzer.typing.Operand;
import dev.pitwall.sql.tree.Expr;
import dev.pitwall.sql.tree.Window;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The frame clause of a window. */
final class WindowFrames {
    private static final Set<Type> RANGE_KEYS = Set.of(INT64, FLOAT32, FLOAT64, NUMERIC, BIGNUMERIC);

    private WindowFrames() {}

    static Frame of(Queries queries, Window.@Nullable Frame syntax, List<Windowing.Key> order) {
        if (syntax == null) {
            return order.isEmpty() ? Frame.WHOLE : new Frame(true, Frame.Bound.UNBOUNDED, Frame.Bound.CURRENT_ROW);
        }
        Window.Kind start = syntax.start().kind();
        Window.Kind end = syntax.end().kind();
        if (start == Window.Kind.UNBOUNDED_FOLLOWING
                || end == Window.Kind.UNBOUNDED_PRECEDING
                || start.compareTo(end) > 0) {
            throw SqlException.invalid("A frame cannot run from " + (start + " to " + end).replace('_', ' '))
                    .at(syntax.span());
        }
        if (start == Window.Kind.UNBOUNDED_PRECEDING && end == Window.Kind.UNBOUNDED_FOLLOWING) {
            return Frame.WHOLE;
        }
        Type offsets = syntax.range() ? rangeOffsetType(syntax, order) : INT64;
        return new Frame(
                syntax.range(), bound(queries, syntax.start(), offsets), bound(queries, syntax.end(), offsets));
    }

    private static Type rangeOffsetType(Window.Frame syntax, List<Windowing.Key> order) {
        if (order.isEmpty()) {
            throw SqlException.invalid("This RANGE frame needs an ORDER BY").at(syntax.span());
        }
        Type key = order.getFirst().value().type();
        boolean hasOffset = syntax.start().offset() != null || syntax.end().offset() != null;
        if (hasOffset && (order.size() > 1 || !RANGE_KEYS.contains(key))) {
            throw SqlException.invalid("A RANGE frame with an offset needs an ORDER BY of one number")
                    .at(syntax.span())
                    .hint("For dates and times, order by UNIX_DATE or UNIX_SECONDS of the value.");
        }
        return key;
    }

    private static Frame.Bound bound(Queries queries, Window.Bound syntax, Type type) {
        Expr offset = syntax.offset();
        if (offset == null) {
            return syntax.kind() == Window.Kind.CURRENT_ROW ? Frame.Bound.CURRENT_ROW : Frame.Bound.UNBOUNDED;
        }
        String subject = "A frame's offset";
        Analysis analysis = queries.analysis();
        Operand operand = new ExpressionAnalyzer(queries, queries.arguments(), "a frame's offset").analyze(offset);
        Object value = analysis.evaluate(analysis.coercion().require(operand, type, subject), subject, offset.span())
                .value();
        if (value == null && analysis.parameters().describing()) {
            return Frame.Bound.CURRENT_ROW;
        }
        if (!(value instanceof Number amount && amount.doubleValue() >= 0)) {
            throw SqlException.invalid(subject + " must be zero or more, not " + (value == null ? "NULL" : value))
                    .at(offset.span());
        }
        return new Frame.Bound(
                syntax.kind() == Window.Kind.PRECEDING ? Frame.Kind.PRECEDING : Frame.Kind.FOLLOWING, amount);
    }
}
