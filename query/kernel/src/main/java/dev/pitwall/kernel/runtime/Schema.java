package dev.pitwall.kernel.runtime;

import dev.pitwall.core.type.Type;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.node.Lists;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The columns of the batches at one point in a plan, and where each lies. */
public final class Schema {
    private final List<Column> columns;
    private final Map<Column, Integer> positions = new HashMap<>();

    public Schema(List<Column> columns) {
        this.columns = columns;
        for (int i = 0; i < columns.size(); i++) {
            positions.put(columns.get(i), i);
        }
    }

    public List<Column> columns() {
        return columns;
    }

    public List<Type> types() {
        return Lists.map(columns, Column::type);
    }

    public boolean contains(Column column) {
        return positions.containsKey(column);
    }

    public int positionOf(Column column) {
        Integer position = positions.get(column);
        if (position == null) {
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
}
