package dev.pitwall.store.disk;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.store.time.Ceiling;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A folder that holds a store, and this process's sole use of it. */
public final class DataFolder implements AutoCloseable {
    /** Covers every file in the folder, and the meaning of the rows in it. */
    public static final int FORMAT_VERSION = 1;

    private static final String FORMAT = "FORMAT";
    private static final String FORMAT_PREFIX = "Pitwall data format ";
    private static final String LOCK = "LOCK";
    private static final String HOLDER = "HOLDER";
    private static final String LOGS = "logs";

    /** Closing any channel of a file drops the process's lock on it, so a second one must not even be opened. */
    private static final Set<Path> IN_USE = ConcurrentHashMap.newKeySet();

    private final Path path;
    private final FileChannel lock;
    private @Nullable CeilingFile ceiling;
    private @Nullable ReserveFile reserve;
    private boolean isCramped;

    private DataFolder(Path path, FileChannel lock) {
        this.path = path;
        this.lock = lock;
    }

    /** Whether a store has been made here. */
    public static boolean exists(Path path) {
        return Files.exists(path.resolve(FORMAT));
    }

    /**
     * Takes the folder, and makes it first if it is missing or empty.
     *
     * @param advice what another process that wants the folder meanwhile is told to do
     */
    public static DataFolder take(Path path, String advice) {
        try {
            Path real = Files.createDirectories(path).toRealPath();
            checkIsOurs(real);
            DataFolder folder = lock(real);
            try {
                folder.prepare(advice);
            } catch (IOException | RuntimeException e) {
                folder.close();
                throw e;
            }
            return folder;
        } catch (IOException e) {
            throw unusable(path, e);
        }
    }

    /** Where RocksDB keeps its files. */
    public Path versions() {
        return path.resolve("versions");
    }

    public Ceiling ceiling() {
        return requireNonNull(ceiling);
    }

    /** Whether the disk was so full that the reserve has been emptied, for recovery to use. */
    public boolean isCramped() {
        return isCramped;
    }

    public Reserve reserve() {
        return requireNonNull(reserve);
    }

    /** How many groups have a log here. */
    public int groupCount() {
        int count = 0;
        while (Files.exists(logFolder(count))) {
            count++;
        }
        return count;
    }

    public Log openLog(int group) {
        try {
            Log log = new FileLog(logFolder(group));
            SyncedFile.syncFolder(path.resolve(LOGS));
            SyncedFile.syncFolder(path);
            return log;
        } catch (IOException e) {
            throw unusable(path, e);
        }
    }

    @Override
    public void close() throws IOException {
        try (lock;
                ReserveFile _ = reserve) {
            if (ceiling != null) {
                ceiling.close();
            }
        } finally {
            IN_USE.remove(path);
        }
    }

    private Path logFolder(int group) {
        return path.resolve(LOGS).resolve(Integer.toString(group));
    }

    private static void checkIsOurs(Path path) throws IOException {
        if (exists(path)) {
            checkFormat(path);
            return;
        }
        Set<Path> harmless =
                Set.of(path.resolve(LOCK), SyncedFile.draftOf(path.resolve(FORMAT)), path.resolve("lost+found"));
        try (Stream<Path> files = Files.list(path)) {
            if (!files.allMatch(harmless::contains) && !exists(path)) {
                throw new SqlException(ErrorCode.FAILED_PRECONDITION, path + " is not a Pitwall data folder")
                        .because("It holds other files, and none named " + FORMAT + ".")
                        .hint("Name a folder that is empty or does not exist.");
            }
        }
    }

    private static void checkFormat(Path path) throws IOException {
        String text = new String(Files.readAllBytes(path.resolve(FORMAT)), UTF_8).strip();
        if (!text.matches(FORMAT_PREFIX + "[1-9][0-9]{0,8}")) {
            throw new SqlException(ErrorCode.FAILED_PRECONDITION, path + " is not a Pitwall data folder")
                    .because("Its file " + FORMAT + " names no format of Pitwall's.");
        }
        int version = Integer.parseInt(text.substring(FORMAT_PREFIX.length()));
        if (version > FORMAT_VERSION) {
            throw new SqlException(ErrorCode.FAILED_PRECONDITION, "The data folder " + path + " has format " + version)
                    .because("This release of Pitwall reads formats up to " + FORMAT_VERSION + ".")
                    .hint("Open it with a newer release.");
        }
    }

    private static DataFolder lock(Path path) throws IOException {
        if (!IN_USE.add(path)) {
            throw inUse(path);
        }
        try {
            FileChannel lock =
                    FileChannel.open(path.resolve(LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (lock.tryLock() == null) {
                lock.close();
                throw inUse(path);
            }
            return new DataFolder(path, lock);
        } catch (IOException | RuntimeException e) {
            IN_USE.remove(path);
            throw e;
        }
    }

    private void prepare(String advice) throws IOException {
        if (!exists(path)) {
            SyncedFile.replace(path.resolve(FORMAT), (FORMAT_PREFIX + FORMAT_VERSION + "\n").getBytes(UTF_8));
            SyncedFile.syncFolder(path.resolve(".."));
        }
        reserve = new ReserveFile(path.resolve("RESERVE"));
        isCramped = reserve.freeBytes() < reserve.bytes();
        if (isCramped) {
            reserve.resize(0);
        }
        ProcessHandle self = ProcessHandle.current();
        String user = self.info().user().map(name -> " of " + name).orElse("");
        Files.writeString(path.resolve(HOLDER), "Process " + self.pid() + user + " holds it.\n" + advice + "\n");
        ceiling = new CeilingFile(path.resolve("CEILING"));
    }

    private static SqlException inUse(Path path) throws IOException {
        SqlException failure =
                new SqlException(ErrorCode.FAILED_PRECONDITION, "The data folder " + path + " is in use");
        List<String> holder = Files.exists(path.resolve(HOLDER)) ? Files.readAllLines(path.resolve(HOLDER)) : List.of();
        return holder.size() < 2 ? failure : failure.because(holder.get(0)).hint(holder.get(1));
    }

    static SqlException noRoom(Path path, IOException cause) {
        return new SqlException(
                ErrorCode.RESOURCE_EXHAUSTED, "Cannot write to " + path + ": " + cause.getMessage(), cause);
    }

    private static SqlException unusable(Path path, IOException cause) {
        return new SqlException(ErrorCode.FAILED_PRECONDITION, "Cannot use the data folder " + path, cause)
                .because(
                        cause instanceof FileAlreadyExistsException taken
                                ? taken.getFile() + " is a file, not a folder."
                                : cause.toString());
    }
}
