package dev.pitwall.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitwall.core.error.ErrorCode;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** A new connection for each test. */
abstract class DriverFixture {
    static final String URL = "jdbc:pitwall:mem:";

    Connection connection;
    Statement statement;

    @BeforeEach
    void connect() throws SQLException {
        connection = DriverManager.getConnection(URL);
        statement = connection.createStatement();
    }

    @AfterEach
    void disconnect() throws SQLException {
        connection.close();
    }

    /** The result set of a query, on its first row. */
    ResultSet firstRow(String sql) throws SQLException {
        return onFirstRow(connection.createStatement().executeQuery(sql));
    }

    static ResultSet onFirstRow(ResultSet rows) throws SQLException {
        assertThat(rows.next()).isTrue();
        return rows;
    }

    /** The remaining rows, each as the text of the given columns with a bar between them. */
    static List<String> read(ResultSet rows, String... labels) throws SQLException {
        List<String> lines = new ArrayList<>();
        while (rows.next()) {
            StringJoiner line = new StringJoiner("|");
            for (String label : labels) {
                line.add(rows.getString(label));
            }
            lines.add(line.toString());
        }
        return lines;
    }

    /** A table of the numbers {@code n} from 0 up to ten to the given power, in no order. */
    static String numbers(int digitCount) {
        StringJoiner value = new StringJoiner(" + ");
        StringJoiner digits = new StringJoiner(", ");
        for (int i = 0; i < digitCount; i++) {
            value.add("d" + i + " * 1" + "0".repeat(i));
            digits.add("UNNEST([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]) AS d" + i);
        }
        return "(SELECT " + value + " AS n FROM " + digits + ")";
    }

    static void assertFails(ThrowingCallable call, ErrorCode code, String messagePart) {
        assertThatThrownBy(call)
                .hasMessageContaining(messagePart)
                .isInstanceOfSatisfying(
                        SQLException.class, e -> assertThat(e.getErrorCode()).isEqualTo(code.number()));
    }

    static void assertLossy(ThrowingCallable call) {
        assertThatThrownBy(call).isInstanceOf(SQLDataException.class).hasMessageContaining("Cannot convert");
    }

    static void assertRefused(ThrowingCallable call, String feature) {
        assertThatThrownBy(call).isInstanceOf(SQLFeatureNotSupportedException.class);
        assertFails(call, ErrorCode.UNIMPLEMENTED, feature);
    }
}
