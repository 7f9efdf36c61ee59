package dev.pitwall.bench.pgbench;

import dev.pitwall.bench.oltp.Audit;
import dev.pitwall.bench.oltp.Benchmark;
import dev.pitwall.bench.oltp.Client;
import dev.pitwall.bench.oltp.Loader;
import dev.pitwall.bench.oltp.TableSpec;
import dev.pitwall.bench.oltp.Workload;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAdder;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** The tables and built-in scripts of pgbench. */
public final class Pgbench implements Benchmark {
    public static final List<String> WORKLOADS = List.of("select-only", "simple-update", "tpcb-like");

    private static final int ACCOUNTS_PER_BRANCH = 100_000;
    private static final int TELLERS_PER_BRANCH = 10;
    private static final int MAX_DELTA = 5000;

    private static final TableSpec BRANCHES =
            new TableSpec("pgbench_branches", "bid integer NOT NULL, bbalance integer, filler varchar(88)", "bid");
    private static final TableSpec TELLERS = new TableSpec(
            "pgbench_tellers", "tid integer NOT NULL, bid integer, tbalance integer, filler varchar(84)", "tid");
    private static final TableSpec ACCOUNTS = new TableSpec(
            "pgbench_accounts", "aid integer NOT NULL, bid integer, abalance integer, filler varchar(84)", "aid");
    private static final TableSpec HISTORY = new TableSpec(
            "pgbench_history",
            "hid bigint NOT NULL, tid integer, bid integer, aid integer, delta integer, mtime timestamptz, filler varchar(22)",
            "hid",
            true);

    private static final String BALANCE = "SELECT abalance FROM pgbench_accounts WHERE aid = ?";

    private final int branches;
    private final int accounts;
    private final List<String> chosen;
    private final AtomicLong lastHistoryId = new AtomicLong();
    private final LongAdder transfers = new LongAdder();
    private final LongAdder accountTotal = new LongAdder();
    private final LongAdder branchTotal = new LongAdder();

    public Pgbench(double scale, List<String> chosen) {
        this.branches = (int) Math.ceil(scale);
        this.accounts = (int) (scale * ACCOUNTS_PER_BRANCH);
        this.chosen = chosen;
    }

    @Override
    public void load(Loader loader) throws SQLException {
        loader.create(List.of(BRANCHES, TELLERS, ACCOUNTS, HISTORY), List.of());
        for (int i = 0; i < branches; i++) {
            loader.add(BRANCHES, i + 1, 0, null);
        }
        for (int i = 0; i < branches * TELLERS_PER_BRANCH; i++) {
            loader.add(TELLERS, i + 1, i / TELLERS_PER_BRANCH + 1, 0, null);
        }
        String filler = " ".repeat(84);
        for (int i = 0; i < accounts; i++) {
            loader.add(ACCOUNTS, i + 1, i / ACCOUNTS_PER_BRANCH + 1, 0, filler);
        }
    }

    @Override
    public List<Workload> workloads() {
        return Stream.of(
                        new Workload(WORKLOADS.get(0), true, (_, random) -> read(random)),
                        new Workload(WORKLOADS.get(1), false, (_, random) -> transfer(random, false)),
                        new Workload(WORKLOADS.get(2), false, (_, random) -> transfer(random, true)))
                .filter(workload -> chosen.contains(workload.name()))
                .toList();
    }

    private Workload.Transaction read(RandomGenerator random) {
        int account = 1 + random.nextInt(accounts);
        return client -> client.number(BALANCE, account);
    }

    private Workload.Transaction transfer(RandomGenerator random, boolean withBranch) {
        int account = 1 + random.nextInt(accounts);
        int branch = 1 + random.nextInt(branches);
        int teller = 1 + random.nextInt(branches * TELLERS_PER_BRANCH);
        int delta = random.nextInt(-MAX_DELTA, MAX_DELTA + 1);
        long id = lastHistoryId.incrementAndGet();
        return client -> {
            client.updateRow("UPDATE pgbench_accounts SET abalance = abalance + ? WHERE aid = ?", delta, account);
            client.number(BALANCE, account);
            if (withBranch) {
                client.updateRow("UPDATE pgbench_tellers SET tbalance = tbalance + ? WHERE tid = ?", delta, teller);
                client.updateRow("UPDATE pgbench_branches SET bbalance = bbalance + ? WHERE bid = ?", delta, branch);
            }
            client.updateRow(
                    "INSERT INTO pgbench_history (hid, tid, bid, aid, delta, mtime) VALUES (?, ?, ?, ?, ?, CURRENT_TIMESTAMP)",
                    id,
                    teller,
                    branch,
                    account,
                    delta);
            client.connection().commit();
            transfers.increment();
            accountTotal.add(delta);
            branchTotal.add(withBranch ? delta : 0);
        };
    }

    @Override
    public List<String> violations(Client client) throws SQLException {
        Audit audit = new Audit(client);
        audit.expect(accounts, "SELECT COUNT(*) FROM pgbench_accounts");
        audit.expect(transfers.sum(), "SELECT COUNT(*) FROM pgbench_history");
        audit.expect(accountTotal.sum(), "SELECT COALESCE(SUM(delta), 0) FROM pgbench_history");
        audit.expect(accountTotal.sum(), "SELECT SUM(abalance) FROM pgbench_accounts");
        audit.expect(branchTotal.sum(), "SELECT SUM(tbalance) FROM pgbench_tellers");
        audit.expect(branchTotal.sum(), "SELECT SUM(bbalance) FROM pgbench_branches");
        audit.expect(0, """
                SELECT COUNT(*) FROM pgbench_accounts
                LEFT JOIN (SELECT aid, SUM(delta) AS total FROM pgbench_history GROUP BY aid) AS h USING (aid)
                WHERE abalance <> COALESCE(total, 0)""");
        return audit.violations();
    }
}
