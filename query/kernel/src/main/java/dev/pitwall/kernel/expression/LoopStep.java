package dev.pitwall.kernel.expression;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.vector.DictionaryVector;
import dev.pitwall.core.vector.FlatVector;
import dev.pitwall.core.vector.VariableBytes;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.functions.Environment;
import dev.pitwall.kernel.codegen.CompiledExpression;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.expression.Interpreter;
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
    private long widestResultBytes;

    LoopStep(Expression expression, Function<Column, Integer> positionOf, Environment environment) {
        compiled = new CompiledExpression(expression, environment);
        positions = Lists.map(compiled.columns(), positionOf);
        repeatable = !Expressions.isVolatile(expression);
    }

    @Override
    public Vector evaluate(List<Vector> vectors, int count, ResultBudget budget) {
        List<Vector> inputs = Lists.map(positions, vectors::get);
        Vector results = throughDictionary(inputs, count, budget.shareBytes());
        return results != null ? results : budget.admit(compiled.evaluate(inputs, count, budget.shareBytes()));
    }

    @Override
    public int select(List<Vector> vectors, int count, ResultBudget budget, int[] selected) {
        List<Vector> inputs = Lists.map(positions, vectors::get);
        Vector results = throughDictionary(inputs, count, budget.shareBytes());
        return results != null ? Truth.select(results, selected) : compiled.select(inputs, count, selected);
    }

    private @Nullable Vector throughDictionary(List<Vector> inputs, int count, long maxBytes) {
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
            rowsUntilWorthwhile = Long.MAX_VALUE; // One attempt is enough.
            evaluateDictionary(input.base(), maxBytes);
        }
        if (dictionaryResults == null) {
            return null;
        }
        Vector results = dictionaryResults.select(input.ids(), count);
        // Whoever keeps these rows copies an entry for each use of it.
        return widestResultBytes * count <= maxBytes
                ? results
                : dictionaryResults.select(input.ids(), VariableBytes.rowsToFill(results, maxBytes));
    }

    /** Keeps the results for all entries, unless they are too large or one fails, which perhaps no row uses. */
    private void evaluateDictionary(FlatVector entries, long maxBytes) {
        FlatVector results;
        try {
            results = compiled.evaluate(List.of(entries), entries.size(), maxBytes);
        } catch (SqlException error) {
            if (!Interpreter.isCatchable(error)) {
                throw error;
            }
            return;
        }
        widestResultBytes = 0;
        if (VariableBytes.occurIn(results.type())) {
            for (int entry = 0; entry < results.size(); entry++) {
                widestResultBytes = Math.max(widestResultBytes, VariableBytes.ofRow(results, entry));
            }
        }
        if (results.size() == entries.size() && widestResultBytes <= maxBytes) {
            dictionaryResults = results.copy();
        }
    }
}
