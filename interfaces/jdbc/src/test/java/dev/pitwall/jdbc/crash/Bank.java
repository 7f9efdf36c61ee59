package dev.pitwall.jdbc.crash;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** What the tables must hold, worked out from nothing but the transfers that were acknowledged. */
final class Bank {
    private final long[] acknowledged = new long[Transfer.CLIENTS];
    private final long[] made = new long[Transfer.CLIENTS];
    private final long[] balances = new long[Transfer.ACCOUNTS];
    private final long[] moves = new long[Transfer.ACCOUNTS];
    private long acknowledgements;

    /** Takes a line that {@link Load} printed. */
    void acknowledge(String line) {
        assertThat(line).matches("\\d \\d+");
        int client = line.charAt(0) - '0';
        assertThat(Long.parseLong(line.substring(2))).isEqualTo(++acknowledged[client]);
        acknowledgements++;
    }

    void check(Connection connection) throws SQLException {
        Set<List<Long>> transfers = new HashSet<>();
        Set<List<Long>> entries = new HashSet<>();
        for (int client = 0; client < Transfer.CLIENTS; client++) {
            long stored = Queries.number(connection, "SELECT transfers FROM clients WHERE client = " + client);
            // One more may have been committed too late to be printed.
            assertThat(stored)
                    .as("the transfers of client %d", client)
                    .isBetween(acknowledged[client], acknowledged[client] + 1);
            acknowledged[client] = stored;
            while (made[client] < stored) {
                apply(Transfer.of(client, made[client]++));
            }
            for (long number = Math.max(0, stored - Transfer.KEPT); number < stored; number++) {
                Transfer transfer = Transfer.of(client, number);
                transfers.add(row(client, number, transfer.target(), transfer.memoLength()));
                entries.add(row(transfer.source(), client, number, -transfer.amount()));
                entries.add(row(transfer.target(), client, number, transfer.amount()));
            }
        }
        assertThat(Queries.numbers(connection, "SELECT account, balance, moves FROM accounts ORDER BY account"))
                .isEqualTo(IntStream.range(0, Transfer.ACCOUNTS)
                        .mapToObj(account -> row(account, balances[account], moves[account]))
                        .toList());
        assertThat(Queries.numbers(connection, "SELECT client, number, target, LENGTH(memo) FROM transfers"))
                .containsExactlyInAnyOrderElementsOf(transfers);
        assertThat(Queries.numbers(connection, "SELECT account, client, number, amount FROM entries"))
                .containsExactlyInAnyOrderElementsOf(entries);
        assertThat(Queries.numbers(connection, "SELECT COUNT(*), SUM(balance) FROM ledger"))
                .containsExactly(row(Transfer.ACCOUNTS, 0));
        assertThat(Queries.number(connection, """
                        SELECT COUNT(*) FROM transfers a JOIN transfers b ON a.client = b.client AND a.number + 1 = b.number
                        WHERE a.made >= b.made
                        """))
                .as("commit timestamps that went back")
                .isZero();
    }

    long acknowledgements() {
        return acknowledgements;
    }

    long commits() {
        return LongStream.of(made).sum();
    }

    private void apply(Transfer transfer) {
        balances[transfer.source()] -= transfer.amount();
        balances[transfer.target()] += transfer.amount();
        moves[transfer.source()]++;
        moves[transfer.target()]++;
    }

    private static List<Long> row(long... values) {
        return LongStream.of(values).boxed().toList();
    }
}
