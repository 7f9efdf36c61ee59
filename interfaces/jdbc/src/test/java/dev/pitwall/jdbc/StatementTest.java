package dev.pitwall.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitwall.core.error.ErrorCode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.sql.SQLSyntaxErrorException;
import java.sql.SQLTimeoutException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class StatementTest extends DriverFixture {
    private static final String ENDLESS = "SELECT COUNT(*) FROM " + numbers(13) + " WHERE MOD(n, 7) = 8";

    @Test
    void errorsHaveAClassAStateAndAPosition() {
        assertThatThrownBy(() -> statement.executeQuery("SELECT nope"))
                .hasMessageContaining("nope [at 1:8]")
                .isInstanceOfSatisfying(SQLSyntaxErrorException.class, e -> {
                    assertThat(e.getErrorCode()).isEqualTo(3);
                    assertThat(e.getSQLState()).isEqualTo("42000");
                });
        assertThatThrownBy(() -> statement.executeQuery("SELECT 1 / 0")).isInstanceOf(SQLDataException.class);
    }

    @Test
    void aStatementGivesRowsOrACount() throws SQLException {
        assertThat(statement.execute("SET time_zone = 'UTC'")).isFalse();
        assertThat(statement.getUpdateCount()).isZero();
        assertThat(statement.getMoreResults()).isFalse();
        assertThat(statement.getUpdateCount()).isEqualTo(-1);

        assertThat(statement.execute("SELECT 1")).isTrue();
        ResultSet rows = statement.getResultSet();
        assertThat(statement.getUpdateCount()).isEqualTo(-1);
        assertThat(statement.getMoreResults()).isFalse();
        assertThat(rows.isClosed()).isTrue();

        assertFails(() -> statement.executeUpdate("SELECT 1"), ErrorCode.INVALID_ARGUMENT, "gives rows");
        assertFails(() -> statement.executeQuery("SET time_zone = 'UTC'"), ErrorCode.INVALID_ARGUMENT, "no rows");
    }

    @Test
    void aChangeCountsItsRows() throws SQLException {
        assertThat(statement.executeUpdate("CREATE TEMP TABLE counted AS SELECT 1 AS x"))
                .isZero();
        assertThat(statement.executeUpdate("INSERT counted VALUES (2), (3)")).isEqualTo(2);
        assertThat(statement.executeLargeUpdate("UPDATE counted SET x = x WHERE TRUE"))
                .isEqualTo(3);
        assertThat(statement.executeUpdate("DELETE counted WHERE x = 1 THEN RETURN x"))
                .isOne();
        assertThat(statement.executeUpdate("INSERT counted VALUES (4); DELETE counted WHERE x > 9"))
                .isZero();

        assertThat(statement.execute("DELETE counted WHERE x > 2")).isFalse();
        assertThat(statement.getUpdateCount()).isEqualTo(2);
        assertThat(statement.execute("DELETE counted WHERE TRUE THEN RETURN x")).isTrue();
        assertThat(statement.getUpdateCount()).isEqualTo(-1);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4096, 10_001})
    void maxRowsEndsAStreamThatHasNoEndInSight(int maxRows) throws SQLException {
        statement.setMaxRows(maxRows);
        assertThat(read(statement.executeQuery("SELECT n FROM " + numbers(13)), "n"))
                .hasSize(maxRows);
    }

    @Test
    void aTimeoutFailsOnlyItsQuery() throws SQLException {
        statement.setQueryTimeout(1);
        assertThatThrownBy(() -> statement.executeQuery(ENDLESS)).isInstanceOf(SQLTimeoutException.class);
        statement.setQueryTimeout(0);
        assertThat(read(statement.executeQuery("SELECT 1 AS x"), "x")).containsExactly("1");
    }

    @Test
    void cancellingSparesOtherStatements() throws Exception {
        ResultSet bystander = connection.createStatement().executeQuery("SELECT n FROM " + numbers(5));
        Future<Boolean> running = start(ENDLESS);
        while (!running.isDone()) {
            statement.cancel();
            Thread.sleep(10);
        }
        assertFails(
                () -> {
                    throw running.exceptionNow();
                },
                ErrorCode.CANCELLED,
                "CANCELLED");
        assertThat(read(bystander, "n")).hasSize(100_000);
        assertThat(statement.execute("SELECT 1")).isTrue();
    }

    @Test
    void closingTheConnectionStopsARunningQuery() throws Exception {
        Future<Boolean> running = start(ENDLESS);
        Thread.sleep(200); // The outcome is the same whether or not the query has begun.
        connection.close();
        assertThatThrownBy(running::get).hasCauseInstanceOf(SQLException.class);
    }

    @Test
    void aFailedResultNeverLooksComplete() throws SQLException {
        ResultSet rows = statement.executeQuery("SELECT n FROM " + numbers(13));
        statement.cancel();
        assertFails(() -> read(rows, "n"), ErrorCode.CANCELLED, "CANCELLED");
        assertFails(rows::next, ErrorCode.CANCELLED, "CANCELLED");
    }

    @Test
    void closeOnCompletionWaitsForTheProgramToCloseTheRows() throws SQLException {
        statement.closeOnCompletion();
        ResultSet replaced = statement.executeQuery("SELECT 1");
        ResultSet rows = statement.executeQuery("SELECT 2");
        replaced.close();
        assertThat(statement.isClosed()).isFalse();
        rows.close();
        assertThat(statement.isClosed()).isTrue();
    }

    @Test
    void rejectedRowsAreAWarning(@TempDir Path folder) throws Exception {
        Path file = Files.writeString(folder.resolve("laps.csv"), "lap,driver\n1,a\nx,b\n");
        String sql =
                "SELECT lap FROM read_file(%s, columns => 'lap:INT64, driver:STRING', rejects_path => %s, max_rejected_rows => 1)"
                        .formatted(
                                statement.enquoteLiteral(file.toString()),
                                statement.enquoteLiteral(
                                        folder.resolve("rejected.csv").toString()));
        assertThat(read(statement.executeQuery(sql), "lap")).containsExactly("1");
        assertThat(statement.getWarnings().getMessage()).contains("rejected.csv");
        statement.clearWarnings();
        assertThat((Throwable) statement.getWarnings()).isNull();
    }

    @ParameterizedTest
    @ValueSource(strings = {"it's", "\\' OR TRUE --", "`a`\r\nb\\", "select"})
    void quotedTextStaysText(String text) throws SQLException {
        ResultSet row = firstRow(
                "SELECT " + statement.enquoteLiteral(text) + " AS " + statement.enquoteIdentifier(text, false));
        assertThat(row.getString(text)).isEqualTo(text);
    }

    private Future<Boolean> start(String sql) {
        FutureTask<Boolean> task = new FutureTask<>(() -> statement.execute(sql));
        Thread.ofPlatform().daemon().start(task);
        return task;
    }
}
