package dev.pitwall.planner.analyzer.typing;

import static dev.pitwall.core.type.ScalarType.BIGNUMERIC;
import static dev.pitwall.core.type.ScalarType.FLOAT32;
import static dev.pitwall.core.type.ScalarType.NUMERIC;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.DatePart;
import dev.pitwall.functions.Signature;
import dev.pitwall.functions.TypePattern;
import dev.pitwall.functions.format.FormatString;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.node.Lists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Chooses among a function's signatures. The best coerces the fewest expressions, then the fewest constants, and of
 * several as good the first wins. A date part only breaks ties: HOUR never turns a DATE into a DATETIME.
 */
public final class Overloads {
    /** A signature over one of these is only for arguments that bring it, so that SQRT(2) and 1 / 3 are FLOAT64. */
    private static final List<Type> ON_REQUEST = List.of(NUMERIC, BIGNUMERIC, FLOAT32);

    private static final long EXPRESSION_COST = 1L << 32;

    private Overloads() {}

    /**
     * A signature that fits.
     *
     * @param index its place among those offered
     * @param types what each operand must be coerced to
     */
    public record Match(int index, List<Operand> operands, List<Type> types, Type result) {
        public List<Expression> arguments(Coercion coercion) {
            return IntStream.range(0, operands.size())
                    .mapToObj(i -> coercion.coerce(operands.get(i), types.get(i)))
                    .toList();
        }

        private long cost() {
            long cost = 0;
            for (int i = 0; i < operands.size(); i++) {
                if (!operands.get(i).type().equals(types.get(i))) {
                    cost += operands.get(i).isConstant() ? 1 : EXPRESSION_COST;
                }
            }
            return cost;
        }
    }

    /** @param subject what an error calls the function, such as "function ABS" or "operator +" */
    public static Match choose(String subject, List<Signature> signatures, Arguments arguments, Span span) {
        Comparator<Match> preference = Comparator.comparingLong(Match::cost)
                .thenComparing(match -> refusedPart(subject, signatures.get(match.index()), match)
                        .isPresent());
        Match best = null;
        for (int i = 0; i < signatures.size(); i++) {
            Signature signature = signatures.get(i);
            Optional<List<Operand>> operands = arguments.arrangedFor(signature, span);
            Match match = operands.isPresent() ? match(i, signature, operands.get()) : null;
            if (match != null && (best == null || preference.compare(match, best) < 0)) {
                best = match;
            }
        }
        if (best == null) {
            throw noMatch(subject, signatures, arguments).at(span);
        }
        Optional<SqlException> refusal = refusedPart(subject, signatures.get(best.index()), best);
        if (refusal.isPresent()) {
            throw refusal.get();
        }
        if (!best.operands().isEmpty() && signatures.get(best.index()).patternAt(0) instanceof TypePattern.Format) {
            checkFormat(best);
        }
        return best;
    }

    /** A format string that is a literal is wrong for all rows or for none, so it is refused before any is read. */
    private static void checkFormat(Match match) {
        if (match.operands().getFirst() instanceof Operand.Constant constant
                && constant.expression().value() instanceof Utf8 format) {
            try {
                FormatString.prepare(format)
                        .check(
                                match.types().subList(1, match.types().size()),
                                i -> match.operands().get(i + 1).isUntyped());
            } catch (SqlException e) {
                throw SqlException.invalid(String.valueOf(e.getMessage()))
                        .hint(e.hint())
                        .at(constant.span());
            }
        }
    }

    /** The error for a date part that the signature does not take. */
    private static Optional<SqlException> refusedPart(String subject, Signature signature, Match match) {
        for (int i = 0; i < match.operands().size(); i++) {
            if (signature.patternAt(i) instanceof TypePattern.Part(DatePart.Kind kind)
                    && match.operands().get(i) instanceof Operand.Part given
                    && !kind.contains(given.part())) {
                return Optional.of(SqlException.invalid("Unsupported date part for " + subject + " with "
                                + match.types().getFirst() + ": " + given.part())
                        .at(given.span())
                        .hint("It takes " + String.join(", ", Lists.map(kind.parts(), DatePart::toString)) + "."));
            }
        }
        return Optional.empty();
    }

    private static @Nullable Match match(int index, Signature signature, List<Operand> operands) {
        Type variable = Supertypes.of(bindings(signature, operands)).orElse(null);
        if (variable == null || !signature.constraint().admits(variable)) {
            return null;
        }
        List<Type> types = new ArrayList<>();
        for (Operand operand : operands) {
            TypePattern pattern = signature.patternAt(types.size());
            Type type = pattern instanceof TypePattern.Any ? operand.type() : pattern.bind(variable);
            boolean fits = pattern instanceof TypePattern.Part
                    ? operand instanceof Operand.Part
                    : Coercibility.coerces(operand, type);
            if (!fits) {
                return null;
            }
            types.add(type);
        }
        for (Type type : ON_REQUEST) {
            if (types.contains(type) && type != variable && operands.stream().noneMatch(each -> each.type() == type)) {
                return null;
            }
        }
        return new Match(index, operands, types, signature.result().bind(variable));
    }

    /** The operands whose supertype the type variable is. */
    private static List<Operand> bindings(Signature signature, List<Operand> operands) {
        List<Operand> bindings = new ArrayList<>();
        for (int i = 0; i < operands.size(); i++) {
            switch (signature.patternAt(i)) {
                case TypePattern.Variable _ -> bindings.add(operands.get(i));
                case TypePattern.ArrayOfVariable _ -> bindings.addAll(Supertypes.elementsOf(List.of(operands.get(i))));
                default -> {}
            }
        }
        return bindings;
    }

    private static SqlException noMatch(String subject, List<Signature> signatures, Arguments arguments) {
        SqlException error = SqlException.invalid("No matching signature for " + subject + " with " + arguments);
        String all = signatures.stream().map(Signature::toString).distinct().collect(Collectors.joining(", "));
        List<String> rules = signatures.stream()
                .map(Overloads::hiddenRule)
                .filter(rule -> !rule.isEmpty())
                .distinct()
                .toList();
        if (!rules.isEmpty()) {
            error.because(String.join(" ", rules));
        }
        return error.hint("It takes " + all + ".");
    }

    /** What the signature demands that its printed form does not show. */
    private static String hiddenRule(Signature signature) {
        return switch (signature.constraint()) {
            case NONE -> "";
            case GROUPABLE -> "T must be a type whose values can be compared.";
            case ORDERABLE -> "T must be a type whose values can be ordered.";
        };
    }
}
