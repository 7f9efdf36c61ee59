package dev.pitwall.planner.analyzer.typing;

import static dev.pitwall.core.type.ScalarType.STRING;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.Spelling;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.Field;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.plan.expression.Binder;
import dev.pitwall.plan.expression.Constants;
import dev.pitwall.plan.node.Lists;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Turns a statement's parameters into operands, and keeps the type that each was given or found to have. */
public final class Parameters {
    private final ParameterValues values;
    private final Constants constants;
    private final Map<String, ParameterValues.Value> named = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Map<String, Use> usesByName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Map<Integer, Use> usesByPosition = new HashMap<>();

    public Parameters(ParameterValues values, Constants constants) {
        this.constants = constants;
        this.values = values;
        named.putAll(values.named());
    }

    public Operand named(String name, Span span) {
        ParameterValues.Value value = named.get(name);
        if (value == null && !values.describing()) {
            throw SqlException.invalid("No value was given for the parameter @" + name)
                    .at(span)
                    .hint(Spelling.didYouMean("@" + name, Lists.map(named.keySet(), known -> "@" + known)));
        }
        return usesByName
                .computeIfAbsent(name, _ -> new Use(new Binder.Parameter(name, -1)))
                .operand(value, span);
    }

    public Operand positional(int index, Span span) {
        int given = values.positional().size();
        if (index >= given && !values.describing()) {
            throw SqlException.invalid("No value was given for parameter " + (index + 1))
                    .at(span)
                    .because("Each ? takes the next value, and " + given + " in all " + (given == 1 ? "was" : "were")
                            + " given.");
        }
        return usesByPosition
                .computeIfAbsent(index, _ -> new Use(new Binder.Parameter("", index)))
                .operand(index < given ? values.positional().get(index) : null, span);
    }

    /** Whether a NULL may stand for a value that is not yet known. */
    public boolean describing() {
        return values.describing();
    }

    /** Those met so far, in the order of the text. */
    public List<Field> used() {
        return Lists.concat(usesByName.values(), usesByPosition.values()).stream()
                .sorted(Comparator.comparingInt(use -> use.firstOffset))
                .map(use -> new Field(use.parameter.name(), use.type))
                .toList();
    }

    private final class Use {
        private final Binder.Parameter parameter;
        private int firstOffset = Integer.MAX_VALUE;
        private Type type = STRING;

        Use(Binder.Parameter parameter) {
            this.parameter = parameter;
        }

        Operand operand(ParameterValues.@Nullable Value value, Span span) {
            firstOffset = Math.min(firstOffset, span.start());
            if (value instanceof ParameterValues.Typed typed) {
                type = typed.type();
                return new Operand.Parameter(constants.parameter(parameter, type, typed.value()), span);
            }
            String text = value instanceof ParameterValues.Untyped untyped ? untyped.text() : null;
            return new Operand.Text(
                    constants.parameter(parameter, STRING, text == null ? null : Utf8.of(text)), this::infer, span);
        }

        private void infer(Type needed) {
            if (type == STRING) {
                type = needed;
            }
        }
    }
}
