package dev.pitwall.planner.analyzer.expression;

import static dev.pitwall.core.type.ScalarType.INT64;
import static dev.pitwall.core.type.ScalarType.STRING;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.Spelling;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.DatePart;
import dev.pitwall.functions.Signature;
import dev.pitwall.functions.TypePattern;
import dev.pitwall.functions.time.IntervalFunctions;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expression.Literal;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.planner.analyzer.typing.Operand;
import dev.pitwall.sql.tree.Expr;
import dev.pitwall.sql.tree.Identifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The places where a bare word is a date part: EXTRACT, INTERVAL and the arguments of some functions. */
final class DateParts {
    /** What EXTRACT takes beside date parts. Each is a function of its own, since it decides the result's type. */
    private static final Set<String> COMPONENTS = Set.of("DATE", "TIME", "DATETIME");

    private DateParts() {}

    static boolean takesPart(List<Signature> signatures, int index) {
        return signatures.stream().anyMatch(signature -> patternAt(signature, index) instanceof TypePattern.Part);
    }

    /** Whether the argument is written {@code INTERVAL n part}, which the library takes as two. */
    static boolean takesInterval(List<Signature> signatures, int index) {
        return signatures.stream()
                .anyMatch(signature -> new TypePattern.Exact(INT64).equals(patternAt(signature, index))
                        && patternAt(signature, index + 1) instanceof TypePattern.Part);
    }

    static List<Operand> countAndPart(ExpressionAnalyzer analyzer, Expr argument) {
        if (!(argument instanceof Expr.Interval interval) || interval.lastUnit() != null) {
            throw SqlException.invalid("Expected INTERVAL, a number and one date part")
                    .at(argument.span())
                    .hint("For example, write INTERVAL 3 DAY.");
        }
        Operand count = analyzer.analyze(interval.value());
        Expression value = count.isConstant() && count.type() == STRING && !count.isUntyped()
                ? analyzer.coercion().convert((Expression.Constant) count.expression(), INT64, count.span())
                : analyzer.coercion().require(count, INT64, "The length of the INTERVAL");
        return List.of(new Operand.Computed(value, count.span()), part(interval.unit()));
    }

    static Expression interval(ExpressionAnalyzer analyzer, Expr.Interval syntax) {
        Operand value = analyzer.analyze(syntax.value());
        List<Operand> operands = new ArrayList<>(List.of(value, part(syntax.unit())));
        if (syntax.lastUnit() != null) {
            operands.add(part(syntax.lastUnit()));
        } else if (value.isUntyped()) {
            operands.set(0, new Operand.Computed(analyzer.coercion().coerce(value, INT64), value.span()));
        }
        Expression call = Calls.library(analyzer, "$INTERVAL", "INTERVAL", operands, syntax.span());
        return value instanceof Operand.Constant constant
                        && constant.expression().value() instanceof Utf8 text
                ? intervalLiteral(text, operands.subList(1, operands.size()))
                : call;
    }

    /** Like any other literal, one that cannot be read is refused before the query runs. */
    private static Literal intervalLiteral(Utf8 text, List<Operand> fields) {
        DatePart first = ((Operand.Part) fields.getFirst()).part();
        DatePart last = ((Operand.Part) fields.getLast()).part();
        try {
            return new Literal(
                    ScalarType.INTERVAL,
                    fields.size() == 1
                            ? IntervalFunctions.interval(text, first)
                            : IntervalFunctions.interval(text, first, last));
        } catch (SqlException e) {
            throw new SqlException(ErrorCode.INVALID_ARGUMENT, String.valueOf(e.getMessage()), e);
        }
    }

    static Expression extract(ExpressionAnalyzer analyzer, Expr.Extract syntax) {
        String word =
                syntax.part() instanceof Expr.Path path ? path.name().text().toUpperCase(Locale.ROOT) : "";
        boolean component = COMPONENTS.contains(word);
        List<Operand> operands = new ArrayList<>(List.of(analyzer.analyze(syntax.operand())));
        if (!component) {
            operands.add(part(syntax.part()));
        }
        if (syntax.timeZone() != null) {
            operands.add(analyzer.analyze(syntax.timeZone()));
        }
        return component
                ? Calls.library(analyzer, "$EXTRACT_" + word, "EXTRACT of " + word, operands, syntax.span())
                : Calls.library(analyzer, "$EXTRACT", "EXTRACT", operands, syntax.span());
    }

    static Operand part(Expr syntax) {
        return switch (syntax) {
            case Expr.Path path -> part(path.name().text(), syntax.span());
            case Expr.Call call
            when call.arguments().size() == 1 && call.arguments().getFirst() instanceof Expr.Path day ->
                part(call.name().text() + "(" + day.name().text() + ")", syntax.span());
            default ->
                throw SqlException.invalid("Expected a date part")
                        .at(syntax.span())
                        .hint("Write a bare word such as DAY or MONTH, without quotes.");
        };
    }

    private static Operand part(Identifier word) {
        return part(word.text(), word.span());
    }

    private static Operand part(String text, Span span) {
        DatePart part = DatePart.find(text)
                .orElseThrow(() -> SqlException.invalid("Not a date part: " + text)
                        .at(span)
                        .hint(Spelling.didYouMean(text, Lists.map(List.of(DatePart.values()), DatePart::toString))));
        return new Operand.Part(part, span);
    }

    private static @Nullable TypePattern patternAt(Signature signature, int index) {
        return index < signature.arguments().size()
                ? signature.arguments().get(index).type()
                : null;
    }
}
