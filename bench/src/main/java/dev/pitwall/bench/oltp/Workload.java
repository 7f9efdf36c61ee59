package dev.pitwall.bench.oltp;

import java.sql.SQLException;
import java.util.random.RandomGenerator;

/**
 * A mix of transactions.
 *
 * @param autoCommit whether each is a single statement, which needs no COMMIT
 */
public record Workload(String name, boolean autoCommit, Mix mix) {
    public interface Mix {
        /** Draws the inputs of the next transaction of a client, which is numbered from 0. */
        Transaction next(int client, RandomGenerator random);
    }

    /** It commits or rolls back by itself. If the database aborts it, it runs again with the same inputs. */
    public interface Transaction {
        void run(Client client) throws SQLException;
    }
}
