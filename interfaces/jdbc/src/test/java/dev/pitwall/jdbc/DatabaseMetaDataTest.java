package dev.pitwall.jdbc;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.core.type.ScalarType;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DatabaseMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DatabaseMetaDataTest extends DriverFixture {
    private DatabaseMetaData metadata;

    @BeforeEach
    void defineTables(@TempDir Path folder) throws Exception {
        Path file = Files.writeString(folder.resolve("laps.csv"), "lap,driver\n1,a\n");
        for (String name : List.of("lap_times", "lapXtimes", "Cars")) {
            statement.execute("DEFINE TABLE " + name + "(path = " + statement.enquoteLiteral(file.toString()) + ")");
        }
        metadata = connection.getMetaData();
    }

    @Test
    void listsTablesByPattern() throws SQLException {
        assertThat(tables(null, "%")).containsExactly("Cars", "lapXtimes", "lap_times");
        assertThat(tables("", "lap_t%s")).containsExactly("lapXtimes", "lap_times");
        assertThat(tables("%", "lap\\_%")).containsExactly("lap_times");
        assertThat(tables(null, "cars")).containsExactly("Cars");
        assertThat(tables(null, "car")).isEmpty();
        assertThat(tables("public", null)).isEmpty();
        assertThat(metadata.getTables(null, null, null, new String[] {"VIEW"}).next())
                .isFalse();
    }

    @Test
    void listsColumns() throws SQLException {
        assertThat(read(
                        metadata.getColumns(null, null, "Cars", null),
                        "COLUMN_NAME",
                        "TYPE_NAME",
                        "DATA_TYPE",
                        "ORDINAL_POSITION"))
                .containsExactly("lap|INT64|" + Types.BIGINT + "|1", "driver|STRING|" + Types.VARCHAR + "|2");
        assertThat(onFirstRow(metadata.getColumns(null, null, "Cars", "d%")).getInt(17))
                .isEqualTo(2);
    }

    @Test
    void listsTypesInOrderOfTheirCodes() throws SQLException {
        assertThat(read(metadata.getTypeInfo(), "DATA_TYPE").stream()
                        .map(Integer::valueOf)
                        .toList())
                .isSorted();
        assertThat(read(metadata.getTypeInfo(), "TYPE_NAME", "LITERAL_PREFIX"))
                .hasSize(ScalarType.values().length + 2)
                .containsSubsequence(
                        "INT64|null", "STRING|'", "TIMESTAMP|TIMESTAMP '", "DATETIME|DATETIME '", "ARRAY|null");
    }

    @Test
    void listsFunctions() throws SQLException {
        assertThat(read(metadata.getFunctions(null, null, "s%"), "FUNCTION_NAME"))
                .contains("SUBSTR", "SUM")
                .doesNotContain("ABS");
    }

    @Test
    void whatItSaysOfSqlIsSo() throws SQLException {
        assertThat(metadata.nullsAreSortedLow()).isTrue();
        assertThat(read(statement.executeQuery("SELECT x FROM UNNEST([1, NULL]) AS x ORDER BY x DESC"), "x"))
                .containsExactly("1", "null");
        assertThat(firstRow("SELECT 1 AS " + "|a b|".replace("|", metadata.getIdentifierQuoteString()))
                        .getInt("a b"))
                .isEqualTo(1);
        assertThat(metadata.getDriverVersion())
                .startsWith(metadata.getDriverMajorVersion() + "." + metadata.getDriverMinorVersion() + ".");
    }

    /** A browser may call anything, and does not expect a failure. */
    @Test
    void everyMethodAnswers() throws Exception {
        for (Method method : DatabaseMetaData.class.getDeclaredMethods()) {
            Object[] arguments = Stream.of(method.getParameterTypes())
                    .map(type -> java.lang.reflect.Array.get(java.lang.reflect.Array.newInstance(type, 1), 0))
                    .toArray();
            if (!method.getName().equals("getFunctionColumns")) {
                assertThat(method.invoke(metadata, arguments))
                        .as(method.getName())
                        .isNotNull();
            }
        }
        assertThat(metadata.getExportedKeys(null, null, "Cars").findColumn("DEFERRABILITY"))
                .isEqualTo(14);
        assertRefused(() -> metadata.getFunctionColumns(null, null, null, null), "getFunctionColumns");
    }

    private List<String> tables(String schemaPattern, String pattern) throws SQLException {
        return read(metadata.getTables(null, schemaPattern, pattern, new String[] {"TABLE"}), "TABLE_NAME");
    }
}
