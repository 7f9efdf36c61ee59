package dev.pitwall.bench.oltp;

import java.sql.SQLException;
import java.util.List;

/** Some tables, the workloads that run on them, and what must hold afterwards. One object serves one database. */
public interface Benchmark {
    void load(Loader loader) throws SQLException;

    List<Workload> workloads();

    /** The consistency conditions that the data breaks, given all that has been committed. */
    List<String> violations(Client client) throws SQLException;
}
