package dev.pitwall.kernel.expression;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.vector.DictionaryVector;
import dev.pitwall.core.vector.FlatVector;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.functions.Environment;
import dev.pitwall.kernel.codegen.CompiledExpression;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.Lists;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A step that runs a generated loop. If its one input is dictionary-coded, it runs the loop over the dictionary instead
 * of the rows, as soon as it has seen as many rows as the dictionary has entries.
 */
final class LoopStep implements Step {
    private final CompiledExpression compiled;
    private final List<Integer> positions;
    private final boolean repeatable;

    private @Nullable FlatVector dictionary;
    private long rowsUntilWorthwhile;
    private @Nullable FlatVector dictionaryResults;

    LoopStep(Expression expression, Function<Column, Integer> positionOf, Environment environment) {
        compiled = new CompiledExpression(expression, environment);
        positions = Lists.map(compiled.columns(), positionOf);
        repeatable = !Expressions.isVolatile(expression);
    }

    @Override
    public Vector evaluate(List<Vector> vectors, int count) {
        List<Vector> inputs = Lists.map(positions, vectors::get);
        Vector results = throughDictionary(inputs, count);
        return results != null ? results : compiled.evaluate(inputs, count);
    }

    @Override
    public int select(List<Vector> vectors, int count, int[] selected) {
        List<Vector> inputs = Lists.map(positions, vectors::get);
        Vector results = throughDictionary(inputs, count);
        return results != null ? Truth.select(results, selected) : compiled.select(inputs, count, selected);
    }

    private @Nullable Vector throughDictionary(List<Vector> inputs, int count) {
        if (!repeatable || inputs.size() != 1 || !(inputs.getFirst() instanceof DictionaryVector input)) {
            return null;
        }
        if (input.base() != dictionary) {
            dictionary = input.base();
            rowsUntilWorthwhile = dictionary.size();
            dictionaryResults = null;
        }
        rowsUntilWorthwhile -= count;
        if (dictionaryResults == null && rowsUntilWorthwhile < 0) {
            try {
                dictionaryResults = compiled.evaluate(
                                List.of(input.base()), input.base().size())
                        .copy();
            } catch (SqlException perhapsOfAnUnusedEntry) {
                rowsUntilWorthwhile = Long.MAX_VALUE;
            }
        }
        return dictionaryResults == null ? null : dictionaryResults.select(input.ids(), count);
    }
}
