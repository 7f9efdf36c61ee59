package dev.pitwall.bench.oltp;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/**
 * A table of a workload.
 *
 * @param columns their definitions, with PostgreSQL's names of types
 * @param key the columns of its primary key
 * @param appendOnly whether it is never searched, so that a database which can do without the key may
 */
public record TableSpec(String name, String columns, String key, boolean appendOnly) {
    public TableSpec(String name, String columns, String key) {
        this(name, columns, key, false);
    }

    List<String> columnNames() {
        return Stream.of(columns.split(",\\s+"))
                .map(column -> column.substring(0, column.indexOf(' ')))
                .toList();
    }

    /** An INSERT with a parameter for each column. */
    public String insert() {
        List<String> names = columnNames();
        return "INSERT INTO %s (%s) VALUES (%s)"
                .formatted(name, String.join(", ", names), String.join(", ", Collections.nCopies(names.size(), "?")));
    }
}
