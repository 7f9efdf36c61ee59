package dev.pitwall.bench.oltp;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A PostgreSQL server of the benchmark's own, on a free loopback port. */
public final class Postgres implements Server {
    private static final Path DEBIAN_VERSIONS = Path.of("/usr/lib/postgresql");
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    /** PostgreSQL refuses to run as root. */
    private static final String UNPRIVILEGED = "nobody";

    private final Path programs;
    private final Path folder;
    private final String password = UUID.randomUUID().toString();
    private final int port;
    private final Process process;
    private final Thread stopOnExit;

    /** @param folder one that does not exist yet, in a place that any user can reach */
    public Postgres(Path programs, Path folder, String sharedBuffers, int clients)
            throws IOException, InterruptedException {
        this.programs = programs;
        this.folder = Files.createDirectory(folder.toAbsolutePath());
        initialize();
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        process = start(
                "postgres",
                "-D",
                "data",
                "--listen_addresses=127.0.0.1",
                "--port=" + port,
                "--unix_socket_directories=",
                "--max_connections=" + (clients + 10),
                "--shared_buffers=" + sharedBuffers,
                "--max_wal_size=4GB",
                "--random_page_cost=1.1",
                "--jit=off");
        stopOnExit = new Thread(process::destroy);
        Runtime.getRuntime().addShutdownHook(stopOnExit);
        awaitReady();
    }

    /** The programs of the newest version that Debian's packages have installed. */
    public static Optional<Path> installed() throws IOException {
        if (!Files.isDirectory(DEBIAN_VERSIONS)) {
            return Optional.empty();
        }
        try (Stream<Path> versions = Files.list(DEBIAN_VERSIONS)) {
            return versions.map(version -> version.resolve("bin"))
                    .filter(bin -> Files.isExecutable(bin.resolve("postgres")))
                    .max(Comparator.naturalOrder());
        }
    }

    private void initialize() throws IOException, InterruptedException {
        Path secret = Files.createTempFile(folder, "password", "");
        Files.writeString(secret, password);
        if (isRoot()) {
            var owner = folder.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName(UNPRIVILEGED);
            Files.setOwner(folder, owner);
            Files.setOwner(secret, owner);
        }
        Process initdb = start(
                "initdb",
                "--pgdata=data",
                "--username=bench",
                "--pwfile=" + secret,
                "--auth=scram-sha-256",
                "--encoding=UTF8",
                "--locale=C",
                "--no-sync");
        if (initdb.waitFor() != 0) {
            throw failure("initdb failed");
        }
    }

    /** setpriv replaces itself with the program, so the process is the server itself. */
    private Process start(String program, String... arguments) throws IOException {
        List<String> command = new ArrayList<>();
        if (isRoot()) {
            command.addAll(List.of("setpriv", "--reuid=" + UNPRIVILEGED, "--regid=nogroup", "--clear-groups"));
        }
        command.add(programs.resolve(program).toAbsolutePath().toString());
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile())
                .start();
    }

    private static boolean isRoot() {
        return "root".equals(System.getProperty("user.name"));
    }

    private void awaitReady() throws IOException, InterruptedException {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (true) {
            try (Connection _ = connect()) {
                return;
            } catch (SQLException notYet) {
                if (process.waitFor(50, TimeUnit.MILLISECONDS) || System.nanoTime() > deadline) {
                    close();
                    throw failure("PostgreSQL did not start: " + notYet.getMessage());
                }
            }
        }
    }

    private IOException failure(String what) throws IOException {
        return new IOException(what + "\n" + Files.readString(folder.resolve("log")));
    }

    @Override
    public String name() {
        return "PostgreSQL";
    }

    @Override
    public Connection connect() throws SQLException {
        return DriverManager.getConnection(
                "jdbc:postgresql://127.0.0.1:" + port + "/postgres?sslmode=disable&reWriteBatchedInserts=true",
                "bench",
                password);
    }

    @Override
    public List<Level> levels() {
        return List.of(Level.values());
    }

    @Override
    public String createTable(TableSpec table) {
        return "CREATE TABLE %s (%s%s)"
                .formatted(
                        table.name(), table.columns(), table.appendOnly() ? "" : ", PRIMARY KEY (" + table.key() + ")");
    }

    @Override
    public void settle() throws SQLException {
        try (Client client = new Client(connect())) {
            client.execute("VACUUM (FREEZE, ANALYZE)");
            client.execute("CHECKPOINT");
        }
    }

    @Override
    public Duration ownCpu() {
        return process.descendants()
                .flatMap(backend -> backend.info().totalCpuDuration().stream())
                .reduce(Duration.ZERO, Duration::plus);
    }

    /** Asks the server to stop, which it does once its clients have left. */
    @Override
    public void close() {
        Runtime.getRuntime().removeShutdownHook(stopOnExit);
        process.destroy();
        if (process.onExit()
                .completeOnTimeout(process, PATIENCE.toSeconds(), TimeUnit.SECONDS)
                .join()
                .isAlive()) {
            process.destroyForcibly();
        }
    }
}
