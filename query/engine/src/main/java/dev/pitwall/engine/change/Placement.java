package dev.pitwall.engine.change;

import dev.pitwall.core.value.Values;
import dev.pitwall.core.vector.Batch;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Where the columns of a query go in a row of a table. */
final class Placement {
    private final int[] places;
    private final int width;

    Placement(List<Integer> places, int width) {
        this.places = places.stream().mapToInt(Integer::intValue).toArray();
        this.width = width;
    }

    static Placement inOrder(int width) {
        return new Placement(IntStream.range(0, width).boxed().toList(), width);
    }

    int columnCount() {
        return places.length;
    }

    @Nullable
    Object[] row(IntFunction<@Nullable Object> valueOfColumn) {
        @Nullable Object[] row = new Object[width];
        for (int column = 0; column < places.length; column++) {
            row[places[column]] = valueOfColumn.apply(column);
        }
        return row;
    }

    /** The row holds nothing of the batch, which may be lent. */
    @Nullable
    Object[] row(Batch batch, int index) {
        return row(column -> Values.copy(batch.column(column).get(index)));
    }
}
