package dev.pitwall.tables.read;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.plan.expression.Interpreter;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.schema.model.ColumnSchema;
import dev.pitwall.tables.layout.IndexLayout;
import dev.pitwall.tables.layout.IndexLayout.Part;
import dev.pitwall.tables.read.PartValues.Span;
import dev.pitwall.tables.rules.RowRules;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The parts of an index's key that are generated from its other parts, such as a shard number. Safe for many threads. */
final class GeneratedParts {
    private final IndexLayout index;
    private final RowRules rules;
    private final List<List<Integer>> inputs;

    GeneratedParts(IndexLayout index, RowRules rules) {
        this.index = index;
        this.rules = rules;
        this.inputs = Lists.map(index.parts(), part -> {
            List<Integer> places =
                    rules.column(part.place()).isGenerated() ? List.copyOf(rules.inputsOf(part.place())) : List.of();
            return places.stream().allMatch(this::isPlainPart) ? places : List.<Integer>of();
        });
    }

    IndexLayout index() {
        return index;
    }

    /** The places of the columns whose values settle this part's. Empty if there are none. */
    List<Integer> inputsOf(int part) {
        return inputs.get(part);
    }

    /** The part's one value, given one for each input. It has none if that fails, since no such row was ever written. */
    PartValues valueOf(int part, List<Span> points) {
        Part generated = index.parts().get(part);
        @Nullable Object[] row = new Object[rules.width()];
        for (int i = 0; i < points.size(); i++) {
            row[inputsOf(part).get(i)] = points.get(i).value();
        }
        try {
            rules.evaluator().fill(row, generated.place());
        } catch (SqlException error) {
            if (Interpreter.isCatchable(error)) {
                return new PartValues(List.of());
            }
            throw error;
        }
        return PartValues.of(generated, row[generated.place()]);
    }

    /** Two floats can be equal and yet generate different values, as 0.0 and -0.0 do. */
    private boolean isPlainPart(int place) {
        ColumnSchema column = rules.column(place);
        return index.partOf(place) >= 0 && !column.isGenerated() && !ScalarType.isFloat(column.type());
    }
}
