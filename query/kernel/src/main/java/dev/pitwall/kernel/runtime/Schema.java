package dev.pitwall.kernel.runtime;

import dev.pitwall.core.type.Type;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.node.Lists;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The columns of the batches at one point in a plan, and where each lies. */
public final class Schema {
    private static final int MISSING = -1;

    /** Up to this many columns, a search takes less than making a map, which a query of one row would notice. */
    private static final int FEW = 16;

    private final List<Column> columns;
    private final Map<Column, Integer> positions;

    public Schema(List<Column> columns) {
        this.columns = columns;
        this.positions = columns.size() <= FEW
                ? Map.of()
                : Lists.zip(columns, IntStream.range(0, columns.size()).boxed().toList());
    }

    public List<Column> columns() {
        return columns;
    }

    public List<Type> types() {
        return Lists.map(columns, Column::type);
    }

    public boolean contains(Column column) {
        return find(column) != MISSING;
    }

    public int positionOf(Column column) {
        int position = find(column);
        if (position == MISSING) {
            throw new IllegalStateException(column + " is not among " + columns);
        }
        return position;
    }

    public int[] positionsOf(Collection<Column> wanted) {
        int[] found = new int[wanted.size()];
        int next = 0;
        for (Column column : wanted) {
            found[next++] = positionOf(column);
        }
        return found;
    }

    private int find(Column column) {
        return positions.isEmpty() ? columns.lastIndexOf(column) : positions.getOrDefault(column, MISSING);
    }
}
