package dev.pitwall.parquet;

import dev.pitwall.core.value.DateTime;
import dev.pitwall.core.value.Time;
import dev.pitwall.core.value.Timestamp;
import java.math.BigInteger;
import java.nio.file.Path;
import java.sql.Array;
import java.sql.Blob;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Struct;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Properties;

/** Another reader and writer of Parquet. Its values come in the plain forms of {@link Tables#plain}. */
final class DuckDb {
    private DuckDb() {}

    static void execute(String sql) throws SQLException {
        try (Connection connection = connect();
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    static List<List<Object>> rows(Path file, String selectList) throws SQLException {
        try (Connection connection = connect();
                Statement statement = connection.createStatement();
                ResultSet result =
                        statement.executeQuery("SELECT " + selectList + " FROM read_parquet('" + file + "')")) {
            List<List<Object>> rows = new ArrayList<>();
            int width = result.getMetaData().getColumnCount();
            while (result.next()) {
                List<Object> row = new ArrayList<>();
                for (int column = 1; column <= width; column++) {
                    row.add(plain(result.getObject(column)));
                }
                rows.add(row);
            }
            return rows;
        }
    }

    private static Connection connect() throws SQLException {
        Properties properties = new Properties();
        properties.setProperty("autoinstall_known_extensions", "false");
        properties.setProperty("threads", "1");
        return DriverManager.getConnection("jdbc:duckdb:", properties);
    }

    private static Object plain(Object value) throws SQLException {
        return switch (value) {
            case null -> null;
            case Array array -> plainList((Object[]) array.getArray());
            case Struct struct -> plainList(struct.getAttributes());
            case Map<?, ?> map -> {
                List<Object> entries = new ArrayList<>();
                for (Map.Entry<?, ?> entry : map.entrySet()) {
                    entries.add(plainList(entry.getKey(), entry.getValue()));
                }
                yield entries;
            }
            case Blob blob -> HexFormat.of().formatHex(blob.getBytes(1, (int) blob.length()));
            case BigInteger number -> number.toString();
            case Byte _, Short _, Integer _ -> ((Number) value).longValue();
            case java.sql.Timestamp time -> DateTime.of(time.toLocalDateTime()).toString();
            case OffsetDateTime time -> Timestamp.of(time.toInstant()).toString();
            case LocalTime time -> Time.of(time).toString();
            default -> Tables.plain(value);
        };
    }

    private static List<Object> plainList(Object... values) throws SQLException {
        List<Object> plain = new ArrayList<>();
        for (Object value : values) {
            plain.add(plain(value));
        }
        return plain;
    }
}
