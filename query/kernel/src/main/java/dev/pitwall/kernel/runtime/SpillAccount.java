package dev.pitwall.kernel.runtime;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** The spill files of a query or of one of its operators, and how much was written to them. Safe for many threads. */
public final class SpillAccount implements AutoCloseable {
    private final SpillFolder folder;
    private final @Nullable SpillAccount parent;
    private final Set<SpillFile> files = ConcurrentHashMap.newKeySet();
    private final AtomicLong writtenBytes = new AtomicLong();

    SpillAccount(SpillFolder folder, @Nullable SpillAccount parent) {
        this.folder = folder;
        this.parent = parent;
    }

    public SpillAccount child() {
        return new SpillAccount(folder, this);
    }

    public SpillFile newFile() {
        SpillFile file = new SpillFile(folder, this);
        for (SpillAccount account = this; account != null; account = account.parent) {
            account.files.add(file);
        }
        return file;
    }

    public long writtenBytes() {
        return writtenBytes.get();
    }

    public boolean isEnabled() {
        return folder.isEnabled();
    }

    void countWritten(long bytes) {
        for (SpillAccount account = this; account != null; account = account.parent) {
            account.writtenBytes.addAndGet(bytes);
        }
    }

    void forget(SpillFile file) {
        for (SpillAccount account = this; account != null; account = account.parent) {
            account.files.remove(file);
        }
    }

    /** Removes every file that is still open. */
    @Override
    public void close() {
        files.forEach(SpillFile::close);
    }
}
