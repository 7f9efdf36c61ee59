package dev.pitwall.io;

import org.jspecify.annotations.Nullable;

/** Holds one file open at a time, so that a thread can work through any number of files with one handle. */
public final class FileSlot implements AutoCloseable {
    private @Nullable InputFile file;
    private @Nullable OpenFile handle;

    /** The handle stays valid until another file is asked for. The slot closes it. */
    public OpenFile open(InputFile wanted) {
        if (handle == null || file != wanted) {
            close();
            handle = wanted.open();
            file = wanted;
        }
        return handle;
    }

    @Override
    public void close() {
        OpenFile closing = handle;
        handle = null;
        if (closing != null) {
            closing.close();
        }
    }
}
