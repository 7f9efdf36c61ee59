package dev.pitwall.jdbc.crash;

import java.io.IOException;
import java.io.OutputStream;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/**
 * The process that is killed. Clients make transfers, and print each once it is acknowledged, while another builds and
 * drops an index and reloads a table.
 */
final class Load {
    static final String OPENING = "opening";

    private static final int MOST_TRANSACTIONS = 100_000;

    private Load() {}

    static void createTables(Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute("""
                    CREATE TABLE clients (client INT64, transfers INT64 NOT NULL) PRIMARY KEY (client);
                    CREATE TABLE accounts (account INT64, balance INT64 NOT NULL, moves INT64 NOT NULL) PRIMARY KEY (account);
                    CREATE INDEX accounts_by_balance ON accounts (balance DESC) STORING (moves);
                    CREATE TABLE entries (account INT64, client INT64, number INT64, amount INT64 NOT NULL)
                      PRIMARY KEY (account, client, number), INTERLEAVE IN PARENT accounts;
                    CREATE INDEX entries_by_amount ON entries (account, amount), INTERLEAVE IN accounts;
                    CREATE TABLE transfers (
                      client INT64, number INT64, target INT64 NOT NULL, memo STRING(MAX),
                      made TIMESTAMP NOT NULL OPTIONS (allow_commit_timestamp = true),
                      FOREIGN KEY (target) REFERENCES accounts (account)
                    ) PRIMARY KEY (client, number);
                    CREATE UNIQUE INDEX transfers_by_number ON transfers (number, client) STORING (target);
                    INSERT INTO clients (client, transfers) SELECT n, 0 FROM UNNEST(GENERATE_ARRAY(0, %d)) AS n;
                    INSERT INTO accounts (account, balance, moves) SELECT n, 0, 0 FROM UNNEST(GENERATE_ARRAY(0, %d)) AS n;
                    CREATE TABLE ledger PRIMARY KEY (account) AS SELECT account, balance FROM accounts
                    """.formatted(Transfer.CLIENTS - 1, Transfer.ACCOUNTS - 1));
        }
    }

    public static void main(String[] arguments) throws IOException {
        Thread.setDefaultUncaughtExceptionHandler((_, failure) -> {
            failure.printStackTrace(System.err);
            Runtime.getRuntime().halt(1);
        });
        String url = "jdbc:pitwall:" + arguments[0];
        System.out.println(OPENING);
        for (int client = 0; client < Transfer.CLIENTS; client++) {
            int own = client;
            start(url, connection -> makeTransfers(connection, own));
        }
        start(url, Load::changeSchema);
        System.in.transferTo(OutputStream.nullOutputStream()); // So that it cannot outlive its parent.
        Runtime.getRuntime().halt(1);
    }

    private interface Work {
        void run(Connection connection) throws SQLException;
    }

    private static void start(String url, Work work) {
        Thread.ofPlatform().start(() -> {
            try (Connection connection = DriverManager.getConnection(url)) {
                work.run(connection);
            } catch (SQLException e) {
                throw new IllegalStateException(e);
            }
        });
    }

    private static void makeTransfers(Connection connection, int client) throws SQLException {
        long number = Queries.number(connection, "SELECT transfers FROM clients WHERE client = " + client);
        connection.setAutoCommit(false);
        for (int attempt = 0; attempt < MOST_TRANSACTIONS; attempt++) {
            try {
                make(connection, Transfer.of(client, number));
                connection.commit();
                System.out.println(client + " " + ++number);
            } catch (SQLException e) {
                if (!"40001".equals(e.getSQLState())) {
                    throw e;
                }
                connection.rollback();
            }
        }
    }

    private static void make(Connection connection, Transfer transfer) throws SQLException {
        int client = transfer.client();
        move(connection, transfer, transfer.source(), -transfer.amount());
        move(connection, transfer, transfer.target(), transfer.amount());
        change(connection, """
                INSERT INTO transfers (client, number, target, memo, made)
                VALUES (?, ?, ?, REPEAT('m', ?), PENDING_COMMIT_TIMESTAMP())
                """, client, transfer.number(), transfer.target(), transfer.memoLength());
        if (transfer.number() >= Transfer.KEPT) {
            Transfer old = Transfer.of(client, transfer.number() - Transfer.KEPT);
            String deleteEntry = "DELETE FROM entries WHERE account = ? AND client = ? AND number = ?";
            change(connection, deleteEntry, old.source(), client, old.number());
            change(connection, deleteEntry, old.target(), client, old.number());
            change(connection, "DELETE FROM transfers WHERE client = ? AND number = ?", client, old.number());
        }
        change(connection, "UPDATE clients SET transfers = transfers + 1 WHERE client = ?", client);
    }

    private static void move(Connection connection, Transfer transfer, int account, long amount) throws SQLException {
        change(
                connection,
                "UPDATE accounts SET balance = balance + ?, moves = moves + 1 WHERE account = ?",
                amount,
                account);
        change(
                connection,
                "INSERT INTO entries (account, client, number, amount) VALUES (?, ?, ?, ?)",
                account,
                transfer.client(),
                transfer.number(),
                amount);
    }

    private static void change(Connection connection, String sql, long... values) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            for (int i = 0; i < values.length; i++) {
                statement.setLong(i + 1, values[i]);
            }
            int rows = statement.executeUpdate();
            if (rows != 1) {
                throw new IllegalStateException(rows + " rows were changed by " + sql + Arrays.toString(values));
            }
        }
    }

    private static void changeSchema(Connection connection) throws SQLException {
        List<String> changes = List.of(
                "CREATE INDEX IF NOT EXISTS accounts_in_reverse ON accounts (account DESC) STORING (balance)",
                "DROP INDEX IF EXISTS entries_by_client",
                "CREATE OR REPLACE TABLE ledger PRIMARY KEY (account) AS SELECT account, balance FROM accounts",
                "CREATE UNIQUE INDEX entries_by_client ON entries (client, number, account) STORING (amount)",
                "DROP INDEX accounts_in_reverse");
        try (Statement statement = connection.createStatement()) {
            for (int step = 0; step < MOST_TRANSACTIONS; step++) {
                statement.execute(changes.get(step % changes.size()));
                LockSupport.parkNanos(Duration.ofMillis(20).toNanos()); // Each change aborts the transfers under way.
            }
        }
    }
}
