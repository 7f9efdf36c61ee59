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
        List<Signature.Argument> formals = signature.arguments();
        if (positional.size() > formals.size()
                && (formals.isEmpty() || formals.getLast().cardinality() != Signature.Cardinality.REPEATED)) {
            return Optional.empty();
        }
        List<Operand> arranged = new ArrayList<>(positional);
        int namesUsed = 0;
        while (arranged.size() < formals.size()) {
            Signature.Argument formal = formals.get(arranged.size());
            Operand given = named.get(formal.name());
            if (given != null) {
                namesUsed++;
                arranged.add(given);
            } else if (formal.cardinality() == Signature.Cardinality.OPTIONAL) {
                arranged.add(new Operand.Computed(new Literal(formal.type().bind(null), formal.defaultValue()), span));
            } else {
                return Optional.empty();
            }
        }
        return namesUsed == named.size() ? Optional.of(arranged) : Optional.empty();
    }

    /** Their types, as an error shows them. */
    @Override
    public String toString() {
        List<String> types = Lists.map(positional, Operand::typeName);
        named.forEach((name, operand) -> types.add(name + " => " + operand.typeName()));
        return "(" + String.join(", ", types) + ")";
    }
}
