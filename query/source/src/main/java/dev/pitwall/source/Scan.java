package dev.pitwall.source;

/**
 * One reading of a table, cut into partitions that threads take as they come free. The partitions in order are the
 * table's rows in order. A good partition takes a few milliseconds or more to read.
 */
public interface Scan extends AutoCloseable {
    int partitionCount();

    /** A reader for one thread, which takes it through many partitions so that it can reuse its buffers. */
    ScanReader newReader();

    /** Called once, after every reader is closed, whether the scan ended, failed or was cut short by a LIMIT. */
    @Override
    default void close() {}
}
