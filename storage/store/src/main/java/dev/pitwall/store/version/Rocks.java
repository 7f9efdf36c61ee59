package dev.pitwall.store.version;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rocksdb.AbstractNativeReference;
import org.rocksdb.BlockBasedTableConfig;
import org.rocksdb.BloomFilter;
import org.rocksdb.Cache;
import org.rocksdb.ColumnFamilyDescriptor;
import org.rocksdb.ColumnFamilyHandle;
import org.rocksdb.ColumnFamilyOptions;
import org.rocksdb.CompressionType;
import org.rocksdb.DBOptions;
import org.rocksdb.DataBlockIndexType;
import org.rocksdb.Env;
import org.rocksdb.FlushOptions;
import org.rocksdb.InfoLogLevel;
import org.rocksdb.LRUCache;
import org.rocksdb.RocksDB;
import org.rocksdb.RocksDBException;
import org.rocksdb.RocksMemEnv;
import org.rocksdb.Status;
import org.rocksdb.WriteBatch;
import org.rocksdb.WriteOptions;

/**
 * An open RocksDB. It has no write-ahead log of its own and flushes its families together, so after a crash it is as it
 * was after some batch. Every use passes through {@link #call}, since a use after closing would crash the JVM.
 */
final class Rocks implements AutoCloseable {
    private static final long MEMTABLE_BYTES = 32 << 20;
    private static final int BLOOM_BITS_PER_KEY = 10;
    private static final long HISTORY_BLOCK_BYTES = 16 << 10;

    // These change when it is reopened, so they may be read only within a call.
    RocksDB db;
    WriteOptions unlogged;
    private int[] familyIds;

    private final @Nullable Path folder;
    private final long cacheBytes;
    private final AtomicBoolean holdsCompaction = new AtomicBoolean();
    private final List<ColumnFamilyHandle> families = new ArrayList<>();

    /** The last to be made comes first. */
    private final Deque<AbstractNativeReference> owned = new ArrayDeque<>();

    private final ReentrantReadWriteLock gate = new ReentrantReadWriteLock();

    interface Call<T extends @Nullable Object> {
        T run() throws RocksDBException;
    }

    interface Action {
        void run() throws RocksDBException;
    }

    /** With no folder, all is kept in memory. */
    Rocks(@Nullable Path folder, long cacheBytes, boolean holdsCompaction) {
        this.folder = folder;
        this.cacheBytes = cacheBytes;
        RocksDB.loadLibrary();
        open(holdsCompaction);
    }

    private void open(boolean withoutCompaction) {
        holdsCompaction.set(withoutCompaction);
        Env env = folder == null ? own(new RocksMemEnv(Env.getDefault())) : Env.getDefault();
        DBOptions options = own(new DBOptions())
                .setEnv(env)
                .setCreateIfMissing(true)
                .setCreateMissingColumnFamilies(true)
                .setAtomicFlush(true)
                .setAvoidFlushDuringShutdown(true)
                .setAllowFAllocate(false)
                .setAllowConcurrentMemtableWrite(false)
                .setInfoLogLevel(InfoLogLevel.WARN_LEVEL)
                .setKeepLogFileNum(2);
        Cache cache = own(new LRUCache(cacheBytes));
        List<ColumnFamilyDescriptor> descriptors = Stream.of(Family.values())
                .map(family -> new ColumnFamilyDescriptor(
                        family.storedName.getBytes(UTF_8),
                        optionsOf(family, cache).setDisableAutoCompactions(withoutCompaction)))
                .toList();
        try {
            db = own(RocksDB.open(options, folder == null ? "/memory" : folder.toString(), descriptors, families));
        } catch (RocksDBException e) {
            close();
            throw failure(e);
        }
        families.forEach(this::own);
        familyIds = families.stream().mapToInt(ColumnFamilyHandle::getID).toArray();
        unlogged = own(new WriteOptions()).setDisableWAL(true);
    }

    private ColumnFamilyOptions optionsOf(Family family, Cache cache) {
        BlockBasedTableConfig tables = new BlockBasedTableConfig().setBlockCache(cache);
        ColumnFamilyOptions options = own(new ColumnFamilyOptions())
                .setWriteBufferSize(MEMTABLE_BYTES)
                .setMaxWriteBufferNumber(3)
                // Writes slow down while compaction lags. If they stopped for it, a full disk could not be cleared.
                .setLevel0StopWritesTrigger(1000)
                .setCompressionType(CompressionType.LZ4_COMPRESSION);
        if (family == Family.HISTORY) { // It is seldom read, its files do not overlap, and what is sought is there.
            tables.setBlockSize(HISTORY_BLOCK_BYTES);
        } else {
            tables.setDataBlockIndexType(DataBlockIndexType.kDataBlockBinaryAndHash)
                    .setFilterPolicy(own(new BloomFilter(BLOOM_BITS_PER_KEY)));
            options.setMemtablePrefixBloomSizeRatio(0.02).setMemtableWholeKeyFiltering(true);
        }
        return options.setTableFormatConfig(tables);
    }

    ColumnFamilyHandle handle(Family family) {
        return families.get(family.ordinal());
    }

    int id(Family family) {
        return familyIds[family.ordinal()];
    }

    <T extends @Nullable Object> T call(Call<T> call) {
        gate.readLock().lock();
        try {
            if (owned.isEmpty()) {
                throw new SqlException(ErrorCode.FAILED_PRECONDITION, "The store is closed");
            }
            return call.run();
        } catch (RocksDBException e) {
            throw failure(e);
        } finally {
            gate.readLock().unlock();
        }
    }

    void run(Action action) {
        call(() -> {
            action.run();
            return true;
        });
    }

    /** Makes all that has been written durable. */
    void flush() {
        run(() -> {
            try (FlushOptions options = new FlushOptions().setWaitForFlush(true).setAllowWriteStall(true)) {
                db.flush(options, families);
            }
        });
    }

    boolean isHalted() {
        return call(() -> {
            try (WriteBatch nothing = new WriteBatch()) {
                db.write(unlogged, nothing);
                return false;
            } catch (RocksDBException e) {
                return failure(e).code() == ErrorCode.RESOURCE_EXHAUSTED;
            }
        });
    }

    void reopen(Runnable beforeOthers, Consumer<Throwable> onFailure) {
        gate.writeLock().lock();
        try {
            run(() -> {}); // It must not come back once it has been closed.
            close();
            open(true);
            beforeOthers.run();
        } catch (RuntimeException | Error e) {
            onFailure.accept(e);
            close();
            throw e;
        } finally {
            gate.writeLock().unlock();
        }
    }

    void allowCompaction() {
        if (holdsCompaction.getAndSet(false)) {
            run(() -> db.enableAutoCompaction(families));
        }
    }

    @Override
    public void close() {
        gate.writeLock().lock();
        try {
            owned.forEach(AbstractNativeReference::close);
            owned.clear();
            families.clear();
        } finally {
            gate.writeLock().unlock();
        }
    }

    private <T extends AbstractNativeReference> T own(T resource) {
        owned.push(resource);
        return resource;
    }

    private static SqlException failure(RocksDBException cause) {
        Status status = cause.getStatus();
        ErrorCode code = status == null
                ? ErrorCode.UNAVAILABLE
                : switch (status.getCode()) {
                    case Corruption -> ErrorCode.DATA_LOSS;
                    case Undefined ->
                        ErrorCode.RESOURCE_EXHAUSTED; // How Java sees a compaction that is put off for want of space.
                    default ->
                        status.getSubCode() == Status.SubCode.NoSpace
                                ? ErrorCode.RESOURCE_EXHAUSTED
                                : ErrorCode.UNAVAILABLE;
                };
        return new SqlException(code, "The store's files failed: " + cause.getMessage(), cause);
    }
}
