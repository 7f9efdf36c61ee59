package dev.pitwall.jdbc.crash;

import dev.pitwall.store.Store;
import dev.pitwall.store.StoreOptions;
import dev.pitwall.store.disk.DataFolder;
import dev.pitwall.tables.catalog.Database;
import dev.pitwall.tables.catalog.Databases;
import dev.pitwall.tables.check.Consistency;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;

final class Queries {
    private Queries() {}

    /** The rows of a query whose columns are all INT64. */
    static List<List<Long>> numbers(Connection connection, String sql) throws SQLException {
        List<List<Long>> rows = new ArrayList<>();
        try (Statement statement = connection.createStatement();
                ResultSet result = statement.executeQuery(sql)) {
            while (result.next()) {
                List<Long> row = new ArrayList<>();
                for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
                    row.add(result.getLong(column));
                }
                rows.add(row);
            }
        }
        return rows;
    }

    static long number(Connection connection, String sql) throws SQLException {
        return numbers(connection, sql).getFirst().getFirst();
    }

    /** What is wrong with the indexes and constraints in a folder, once any schema change there has been completed. */
    static List<String> faults(Path folder) {
        try (Databases databases = new Databases(Store.open(DataFolder.take(folder, ""), StoreOptions.DEFAULT))) {
            Database database = databases.all().getFirst();
            database.change(schema -> schema);
            return Consistency.faults(database.read(databases.store().strongSnapshot()));
        }
    }
}
