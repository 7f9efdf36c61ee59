package dev.pitwall.bench.tpcc;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads every value of a row, as a terminal that shows it would. */
final class Terminal {
    private Terminal() {}

    static List<@Nullable Object> show(ResultSet row) throws SQLException {
        List<@Nullable Object> values = new ArrayList<>();
        int count = row.getMetaData().getColumnCount();
        for (int i = 1; i <= count; i++) {
            values.add(row.getObject(i));
        }
        return values;
    }
}
