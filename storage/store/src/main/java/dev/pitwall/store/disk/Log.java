package dev.pitwall.store.disk;

import java.io.IOException;

/**
 * A group's entries, numbered from 1. It is the only write-ahead log. One thread appends at a time, while another may
 * call {@link #discardThrough}.
 */
public interface Log extends AutoCloseable {
    interface Replayer {
        void replay(long index, byte[] entry);
    }

    /** Gives the entries after {@code applied}, in order. It is called once, before any append. */
    void recover(long applied, Replayer replayer);

    /** Gives the entries after one index and up to another again. Appends may go on meanwhile. */
    void reread(long after, long through, Replayer replayer);

    /**
     * Returns the entry's index once it is durable.
     *
     * @throws SqlException if the entry was refused, and so is certainly not in the log
     * @throws IOException if there is no telling whether it is
     */
    long append(byte[] entry) throws IOException;

    /** Durably takes back the entry that was just appended. Nobody has seen it, and its index is used again. */
    void retract() throws IOException;

    /** Says that the entries up to this one are no longer needed. */
    void discardThrough(long index) throws IOException;

    @Override
    void close() throws IOException;
}
