package dev.pitwall.plan.expression;

import dev.pitwall.core.type.Type;
import java.util.List;

/** Hands out the columns of one query. */
public final class ColumnFactory {
    private int nextId;

    public Column create(String name, Type type) {
        return new Column(nextId++, name, type);
    }

    public Column copyOf(Column column) {
        return create(column.name(), column.type());
    }

    public List<Column> copiesOf(List<Column> columns) {
        return columns.stream().map(this::copyOf).toList();
    }
}
