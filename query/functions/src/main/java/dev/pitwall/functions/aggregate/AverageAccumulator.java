package dev.pitwall.functions.aggregate;

import static dev.pitwall.core.type.ScalarType.INT64;

import dev.pitwall.core.type.StructType;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.vector.FlatVector;
import dev.pitwall.core.vector.StructVector;
import dev.pitwall.core.vector.Vector;
import java.util.List;

/** AVG of numbers. Its state is the sum and the count. */
final class AverageAccumulator extends NullSkippingAccumulator {
    private final Sums sums;
    private final Counts counts = new Counts();

    AverageAccumulator(Sums sums) {
        this.sums = sums;
    }

    @Override
    void resize(int newCapacity) {
        sums.resize(newCapacity);
        counts.resize(newCapacity);
    }

    @Override
    void addValues(FlatVector values, GroupedRows rows) {
        sums.add(values, rows);
        counts.countRows(rows);
    }

    @Override
    void mergeStates(FlatVector states, GroupedRows rows) {
        List<FlatVector> fields = ((StructVector) states).fields();
        sums.merge(fields.getFirst(), rows);
        counts.add(fields.getLast(), rows);
    }

    @Override
    public Vector states(int start, int end) {
        FlatVector partialSums = sums.states(start, end, null);
        Type type = StructType.of(List.of(partialSums.type(), INT64));
        return new StructVector(type, List.of(partialSums, counts.vector(start, end)), null, end - start);
    }

    @Override
    public Vector results(int start, int end) {
        return sums.means(start, counts.vector(start, end).values());
    }

    @Override
    public long retainedBytes() {
        return sums.retainedBytes() + counts.retainedBytes();
    }
}
