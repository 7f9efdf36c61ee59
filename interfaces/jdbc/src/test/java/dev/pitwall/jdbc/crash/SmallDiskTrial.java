package dev.pitwall.jdbc.crash;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Collections;
import java.util.Objects;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Fills a real disk through SQL. It needs a folder on a file system of 100 to 500 MB that nothing else uses, so it runs only
 * when it is named: see docs/storage.md.
 */
class SmallDiskTrial {
    private static final int RESOURCE_EXHAUSTED = 8;
    private static final int ROW_BYTES = 20_000;
    private static final int ROWS_AT_A_TIME = 10;
    private static final long LARGEST_DISK_BYTES = 512 << 20;

    private final Random random = new Random(1);
    private Path root;
    private Path data;
    private Connection connection;
    private long rows;

    @BeforeEach
    void createTables() throws IOException, SQLException {
        Path disk = Path.of(Objects.requireNonNull(System.getProperty("pitwall.smallDisk"), "-Dpitwall.smallDisk"));
        assertThat(Files.getFileStore(disk).getTotalSpace()).isLessThanOrEqualTo(LARGEST_DISK_BYTES);
        root = Files.createTempDirectory(disk, "trial");
        data = root.resolve("data");
        connection = DriverManager.getConnection("jdbc:pitwall:" + data);
        execute("""
                CREATE TABLE kept (id INT64, name STRING(MAX)) PRIMARY KEY (id);
                CREATE INDEX kept_by_name ON kept (name);
                INSERT INTO kept (id, name) SELECT n, CAST(n AS STRING) FROM UNNEST(GENERATE_ARRAY(1, 1000)) AS n;
                CREATE TABLE bulk (id INT64, noise BYTES(MAX)) PRIMARY KEY (id)
                """);
    }

    @AfterEach
    void clear() throws IOException, SQLException {
        if (connection != null) {
            connection.close();
            Folders.delete(root);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void dropMakesRoomAgain(boolean restartsFirst) throws SQLException {
        insertUntilRefused();
        assertIntact();
        if (restartsFirst) {
            restart();
            assertIntact();
        }
        long firstRows = rows;
        replaceBulk();
        insertUntilRefused();
        System.out.printf(
                "%d MB of rows fitted, and %d MB after DROP%n",
                (firstRows * ROW_BYTES) >> 20, (rows * ROW_BYTES) >> 20);
        assertThat(rows).isGreaterThan(firstRows * 3 / 4);
        restart();
        assertIntact();
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 40})
    void anotherProgramTakesEveryFreeByte(int megabytesBefore) throws IOException, SQLException {
        long limit =
                Math.min((long) megabytesBefore << 20, Files.getFileStore(root).getTotalSpace() / 5);
        while (rows * ROW_BYTES < limit) {
            insert();
        }
        Path hog = hog("first");
        insertUntilRefused();
        hog("second");
        assertIntact();
        restart();
        hog("third");
        assertIntact();
        replaceBulk();
        Files.delete(hog);
        insert();
        restart();
        assertIntact();
    }

    @Test
    void aLoadThatDoesNotFitLeavesNothing() throws IOException, SQLException {
        long free = Files.getFileStore(root).getUsableSpace();
        assertRefused(catchThrowable(() -> execute("""
                CREATE TABLE huge PRIMARY KEY (a, b) AS
                SELECT a, b, SHA512(FORMAT('%d %d', a, b)) AS noise
                FROM UNNEST(GENERATE_ARRAY(1, 1000)) AS a, UNNEST(GENERATE_ARRAY(1, ROWS_EACH)) AS b
                """.replace("ROWS_EACH", Long.toString(free / 64_000)))));
        assertThat(Files.getFileStore(root).getUsableSpace()).isGreaterThan(free / 2);
        insert();
        assertIntact();
    }

    private void insert() throws SQLException {
        String values = String.join(", ", Collections.nCopies(ROWS_AT_A_TIME, "(?, ?)"));
        try (PreparedStatement insert = connection.prepareStatement("INSERT INTO bulk (id, noise) VALUES " + values)) {
            for (int i = 0; i < ROWS_AT_A_TIME; i++) {
                byte[] noise = new byte[ROW_BYTES];
                random.nextBytes(noise);
                insert.setLong(2 * i + 1, random.nextLong());
                insert.setBytes(2 * i + 2, noise);
            }
            rows += insert.executeUpdate();
        }
    }

    private void insertUntilRefused() {
        assertRefused(catchThrowable(() -> {
            while (rows * ROW_BYTES < LARGEST_DISK_BYTES) {
                insert();
            }
        }));
    }

    private void replaceBulk() throws SQLException {
        execute("DROP TABLE bulk");
        execute("CREATE TABLE bulk (id INT64, noise BYTES(MAX)) PRIMARY KEY (id)");
        rows = 0;
    }

    private Path hog(String name) {
        Path file = root.resolve(name);
        assertThatThrownBy(() -> {
                    try (OutputStream out = Files.newOutputStream(file)) {
                        for (long bytes = 0; bytes < LARGEST_DISK_BYTES; bytes += 4096) {
                            out.write(new byte[4096]);
                        }
                    }
                })
                .isInstanceOf(IOException.class);
        return file;
    }

    private void restart() throws SQLException {
        connection.close();
        assertThat(Queries.faults(data)).isEmpty();
        connection = DriverManager.getConnection("jdbc:pitwall:" + data);
    }

    private void assertIntact() throws SQLException {
        assertThat(Queries.number(connection, "SELECT SUM(id) FROM kept")).isEqualTo(500_500);
        assertThat(Queries.number(connection, "SELECT SUM(LENGTH(noise)) FROM bulk"))
                .isEqualTo(rows * ROW_BYTES);
    }

    private static void assertRefused(Throwable failure) {
        assertThat(failure)
                .hasMessageContaining("The disk is full")
                .isInstanceOfSatisfying(
                        SQLException.class,
                        refusal -> assertThat(refusal.getErrorCode()).isEqualTo(RESOURCE_EXHAUSTED));
    }

    private void execute(String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }
}
