package dev.pitwall.planner.analyzer.typing;

import dev.pitwall.core.error.Span;
import dev.pitwall.functions.Signature;
import dev.pitwall.plan.expression.Expression.Literal;
import dev.pitwall.plan.node.Lists;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;

/**
 * The arguments of one call.
 *
 * @param named by lower-case name
 */
public record Arguments(List<Operand> positional, SequencedMap<String, Operand> named) {
    public static Arguments of(List<Operand> positional) {
        return new Arguments(positional, new LinkedHashMap<>());
    }

    /** One operand for each of the signature's arguments, defaults included, if their number and names fit. */
    Optional<List<Operand>> arrangedFor(Signature signature, Span span) {
        List<Operand> arranged = new ArrayList<>();
        int next = 0;
        int namesUsed = 0;
        for (Signature.Argument formal : signature.arguments().subList(0, signature.fixedCount())) {
            Operand given = named.get(formal.name());
            if (next < positional.size() && formal.cardinality() != Signature.Cardinality.NAMED) {
                arranged.add(positional.get(next++));
            } else if (given != null) {
                namesUsed++;
                arranged.add(given);
            } else if (formal.cardinality() != Signature.Cardinality.REQUIRED) {
                arranged.add(new Operand.Computed(new Literal(formal.type().bind(null), formal.defaultValue()), span));
            } else {
                return Optional.empty();
            }
        }
        arranged.addAll(positional.subList(next, positional.size()));
        return namesUsed == named.size() && signature.takes(arranged.size()) ? Optional.of(arranged) : Optional.empty();
    }

    /** Their types, as an error shows them. */
    @Override
    public String toString() {
        List<String> types = Lists.map(positional, Operand::typeName);
        named.forEach((name, operand) -> types.add(name + " => " + operand.typeName()));
        return "(" + String.join(", ", types) + ")";
    }
}
