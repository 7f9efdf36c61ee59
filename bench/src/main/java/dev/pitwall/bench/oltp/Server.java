package dev.pitwall.bench.oltp;

import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;

/** A durable database in a scratch folder, which {@link #close} stops. */
public interface Server extends AutoCloseable {
    String name();

    Connection connect() throws SQLException;

    /** The isolation levels to try, of which the fastest counts. */
    List<Level> levels();

    String createTable(TableSpec table);

    /** Does what an administrator would after a bulk load. */
    void settle() throws SQLException;

    /** The processor time that it has used outside this JVM. */
    Duration ownCpu();

    @Override
    void close() throws IOException, SQLException;

    enum Level {
        READ_COMMITTED,
        SERIALIZABLE;

        void applyTo(Connection connection) throws SQLException {
            connection.setTransactionIsolation(
                    this == SERIALIZABLE ? Connection.TRANSACTION_SERIALIZABLE : Connection.TRANSACTION_READ_COMMITTED);
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }
}
