package dev.pitwall.planner.analyzer.query;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.Spelling;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.planner.analyzer.scope.Names;
import dev.pitwall.sql.tree.Definition;
import dev.pitwall.sql.tree.Definition.Parameter;
import dev.pitwall.sql.tree.Definition.TableParameter;
import dev.pitwall.sql.tree.Definition.ValueParameter;
import dev.pitwall.sql.tree.Expr;
import dev.pitwall.sql.tree.Option;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.stream.IntStream;

/** Pairs the parameters of a function that is written in SQL with the arguments of its call at {@code use}. */
record ParameterList(Definition.Routine routine, Span use) {
    /** Each parameter with its argument, or with none if it takes its default. */
    SequencedMap<Parameter, Optional<Expr>> match(List<Expr> positional, List<Option> named) {
        List<Parameter> parameters = routine.parameters();
        if (positional.size() > parameters.size()) {
            throw SqlException.invalid("Too many arguments for the " + Inliner.describe(routine) + ", which takes "
                            + parameters.size())
                    .at(positional.get(parameters.size()).span());
        }
        List<String> names =
                Lists.map(parameters, parameter -> Names.key(parameter.name().text()));
        Map<String, Expr> given = Lists.zip(names.subList(0, positional.size()), positional);
        for (Option argument : named) {
            String name = argument.name().text();
            if (!names.contains(Names.key(name))) {
                throw SqlException.invalid("The " + Inliner.describe(routine) + " has no argument named " + name)
                        .at(argument.name().span())
                        .hint(Spelling.didYouMean(name, names));
            }
            if (given.put(Names.key(name), argument.value()) != null) {
                throw SqlException.invalid("The argument " + name + " is given twice")
                        .at(argument.span());
            }
        }
        SequencedMap<Parameter, Optional<Expr>> matched = new LinkedHashMap<>();
        for (Parameter parameter : parameters) {
            Expr argument = given.get(names.get(matched.size()));
            if (argument == null && !(parameter instanceof ValueParameter value && value.fallback() != null)) {
                throw SqlException.invalid(subject(parameter) + " is missing").at(use);
            }
            matched.put(parameter, Optional.ofNullable(argument));
        }
        return matched;
    }

    /** The place among the positional arguments that the input of the pipe operator CALL takes. */
    int pipedPlace(int positionalCount) {
        return IntStream.range(0, Math.min(routine.parameters().size(), positionalCount + 1))
                .filter(place -> routine.parameters().get(place) instanceof TableParameter)
                .findFirst()
                .orElseThrow(
                        () -> SqlException.invalid(
                                        "The " + Inliner.describe(routine) + " has no place for the input of CALL")
                                .at(use)
                                .because(
                                        "The input is the first table argument, and those before it must be given by position."));
    }

    String subject(Parameter parameter) {
        return "The argument " + parameter.name().text() + " of "
                + routine.name().text();
    }
}
