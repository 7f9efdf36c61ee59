package dev.pitwall.kernel.expression;

import dev.pitwall.core.type.Type;
import dev.pitwall.core.vector.DictionaryVector;
import dev.pitwall.core.vector.FlatVector;
import dev.pitwall.core.vector.StructVector;
import dev.pitwall.core.vector.VariableBytes;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.core.vector.VectorBuilder;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Interpreter;
import dev.pitwall.plan.node.Lists;
import java.util.List;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Computes one vector from those computed before it. */
interface Step {
    /** The results for the first {@code count} rows, or for fewer, but never none, if they fill their share. */
    Vector evaluate(List<Vector> vectors, int count, ResultBudget budget);

    /** Writes the rows for which the result is TRUE, and returns how many they are. */
    default int select(List<Vector> vectors, int count, ResultBudget budget, int[] selected) {
        return Truth.select(evaluate(vectors, count, budget), selected);
    }

    /** It takes no room here, but its full size for each row in an operator that keeps the rows. */
    record Constant(FlatVector value, long bytes) implements Step {
        static Constant of(Type type, @Nullable Object constant) {
            FlatVector value = Vector.constant(type, constant, 1).base();
            return new Constant(value, VariableBytes.ofRow(value, 0));
        }

        @Override
        public Vector evaluate(List<Vector> vectors, int count, ResultBudget budget) {
            return DictionaryVector.repeat(value, Math.clamp(budget.shareBytes() / Math.max(bytes, 1), 1, count));
        }
    }

    /** A field of a struct is a vector already. */
    record FieldOf(int struct, int index) implements Step {
        @Override
        public Vector evaluate(List<Vector> vectors, int count, ResultBudget budget) {
            Vector structs = vectors.get(struct);
            FlatVector field = ((StructVector) structs.base()).fields().get(index);
            return structs instanceof FlatVector ? field : field.select(structs.ids(), count);
        }
    }

    record StructOf(Type type, List<Integer> fields) implements Step {
        @Override
        public Vector evaluate(List<Vector> vectors, int count, ResultBudget budget) {
            return new StructVector(
                    type, Lists.map(fields, field -> vectors.get(field).flatten()), null, count);
        }
    }

    record Interpreted(Expression expression, ToIntFunction<Column> positions, Interpreter interpreter)
            implements Step {
        @Override
        public Vector evaluate(List<Vector> vectors, int count, ResultBudget budget) {
            VectorBuilder results = VectorBuilder.of(expression.type());
            for (int i = 0; i < count && results.variableBytes() <= budget.shareBytes(); i++) {
                int row = i;
                results.appendValue(interpreter.evaluate(
                        expression,
                        column -> vectors.get(positions.applyAsInt(column)).get(row)));
            }
            return budget.admit(results.build());
        }
    }
}
