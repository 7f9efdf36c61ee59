package dev.pitwall.kernel.expression;

import dev.pitwall.core.type.Type;
import dev.pitwall.core.vector.DictionaryVector;
import dev.pitwall.core.vector.FlatVector;
import dev.pitwall.core.vector.StructVector;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.core.vector.VectorBuilder;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Interpreter;
import dev.pitwall.plan.node.Lists;
import java.util.List;
import java.util.function.ToIntFunction;

/** Computes one vector from those computed before it. */
interface Step {
    Vector evaluate(List<Vector> vectors, int count);

    /** Writes the rows for which the result is TRUE, and returns how many they are. */
    default int select(List<Vector> vectors, int count, int[] selected) {
        return Truth.select(evaluate(vectors, count), selected);
    }

    record Constant(FlatVector value) implements Step {
        @Override
        public Vector evaluate(List<Vector> vectors, int count) {
            return DictionaryVector.repeat(value, count);
        }
    }

    /** A field of a struct is a vector already. */
    record FieldOf(int struct, int index) implements Step {
        @Override
        public Vector evaluate(List<Vector> vectors, int count) {
            Vector structs = vectors.get(struct);
            FlatVector field = ((StructVector) structs.base()).fields().get(index);
            return structs instanceof FlatVector ? field : field.select(structs.ids(), count);
        }
    }

    record StructOf(Type type, List<Integer> fields) implements Step {
        @Override
        public Vector evaluate(List<Vector> vectors, int count) {
            return new StructVector(
                    type, Lists.map(fields, field -> vectors.get(field).flatten()), null, count);
        }
    }

    record Interpreted(Expression expression, ToIntFunction<Column> positions, Interpreter interpreter)
            implements Step {
        @Override
        public Vector evaluate(List<Vector> vectors, int count) {
            if (expression instanceof Column column) {
                return vectors.get(positions.applyAsInt(column));
            }
            VectorBuilder results = VectorBuilder.of(expression.type());
            for (int i = 0; i < count; i++) {
                int row = i;
                results.appendValue(interpreter.evaluate(
                        expression,
                        column -> vectors.get(positions.applyAsInt(column)).get(row)));
            }
            return results.build();
        }
    }
}
