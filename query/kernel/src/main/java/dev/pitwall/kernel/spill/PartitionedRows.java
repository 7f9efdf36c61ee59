package dev.pitwall.kernel.spill;

import dev.pitwall.core.memory.Reservation;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.Hashes;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.BatchBuilder;
import dev.pitwall.kernel.hash.Partitioner;
import dev.pitwall.kernel.hash.RowHashes;
import dev.pitwall.kernel.runtime.Place;
import dev.pitwall.plan.node.Lists;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/**
 * Rows dealt out by the hash of their keys. Whenever the operator is past its share of the memory, the last partition
 * that is still in memory moves to disk, and its later rows go straight there.
 */
public final class PartitionedRows implements AutoCloseable {
    /** Keys that so many independent hashes have not told apart are taken to be the same. */
    public static final int MAX_LEVEL = 8;

    private static final int FIRST_BITS = 6;
    private static final int DEEPER_BITS = 4;
    private static final int MIN_PAGE_BYTES = 1024;
    /** Pages that are still being filled take this fraction of the operator's share. */
    private static final int FILLING_DIVISOR = 4;

    private final int[] keys;
    private final int level;
    private final int bits;
    private final Place place;
    private final PageStore store;
    private final List<List<Page>> partitions = new ArrayList<>();
    private final List<Writer> writers = new CopyOnWriteArrayList<>();
    private volatile int residentCount;

    /**
     * @param keys the positions of the key columns; with none, all rows are in the first partition
     * @param level chooses the hash: a partition is split again at a higher level than the one that made it. Level 0 is
     *     the cheapest, but uses the same bits as a join's index
     */
    public PartitionedRows(List<Type> types, int[] keys, int level, Place place) {
        this.keys = keys;
        this.level = level;
        this.bits = level <= 1 ? FIRST_BITS : DEEPER_BITS;
        this.place = place;
        this.store = new PageStore(types, place);
        this.residentCount = 1 << bits;
        for (int partition = 0; partition < 1 << bits; partition++) {
            partitions.add(new ArrayList<>());
        }
    }

    /** Deals out the rows of some pages again, onto disk, and releases the pages. */
    public static PartitionedRows split(List<Page> pages, List<Type> types, int[] keys, int level, Place place) {
        PartitionedRows rows = new PartitionedRows(types, keys, level, place);
        rows.evictFrom(0);
        Writer writer = rows.newWriter();
        for (PageGroup group : PageGroup.of(pages)) {
            place.checkCancelled();
            writer.write(group.read());
            group.release();
        }
        rows.finish();
        return rows;
    }

    public Writer newWriter() {
        Writer writer = new Writer();
        writers.add(writer);
        return writer;
    }

    /** Turns what the writers still hold into pages. None of them may be in use. */
    public void finish() {
        writers.forEach(Writer::flush);
        writers.clear();
    }

    public int partitionCount() {
        return partitions.size();
    }

    /** A partition's pages, once writing has finished. */
    public List<Page> pages(int partition) {
        return partitions.get(partition);
    }

    /** The pages of each partition that has any. */
    public List<List<Page>> filledPartitions() {
        return Lists.filter(partitions, pages -> !pages.isEmpty());
    }

    /** Moves this partition and all after it to disk. */
    public synchronized void evictFrom(int partition) {
        while (residentCount > partition) {
            place.checkCancelled();
            int last = residentCount - 1;
            residentCount = last;
            partitions.get(last).forEach(Page::evict);
        }
    }

    private synchronized void add(int partition, Page page) {
        partitions.get(partition).add(page);
        if (partition >= residentCount) {
            page.evict();
        }
        while (residentCount > 0 && place.memory().usedBytes() > place.share()) {
            evictFrom(residentCount - 1);
        }
    }

    @Override
    public void close() {
        writers.clear();
        partitions.forEach(List::clear);
        store.close();
    }

    /** Fills a page for each partition. For one thread. */
    public final class Writer {
        private final RowHashes hasher = new RowHashes();
        private final Partitioner partitioner = new Partitioner(bits);
        private final @Nullable BatchBuilder[] filling = new BatchBuilder[1 << bits];
        private final long[] fillingBytes = new long[1 << bits];
        private final Reservation memory = new Reservation(store.memory());

        private Writer() {}

        public void write(Batch batch) {
            writeFrom(0, batch);
        }

        /** Takes the rows of partition {@code first} and those after it, and returns the other rows. */
        public Batch writeFrom(int first, Batch batch) {
            partitioner.split(hash(batch), batch.rowCount());
            long rowBytes = 1 + Footprint.ofCopy(batch) / Math.max(1, batch.rowCount());
            long pageBytes =
                    Math.max(MIN_PAGE_BYTES, place.share() / FILLING_DIVISOR / place.threads() / filling.length);
            int pageRows = Math.clamp(pageBytes / rowBytes, 1, Batch.MAX_ROWS);
            for (int partition = first; partition < filling.length; partition++) {
                int count = partitioner.count(partition);
                if (count > 0) {
                    builderFor(partition, count, pageRows, pageBytes)
                            .append(batch.select(partitioner.rows(partition), count));
                    fillingBytes[partition] += rowBytes * count;
                    if (fillingBytes[partition] > 2 * pageBytes) {
                        seal(partition);
                    }
                }
            }
            memory.resize(Arrays.stream(fillingBytes).sum());
            return rowsBefore(first, batch);
        }

        public void flush() {
            memory.close();
            for (int partition = 0; partition < filling.length; partition++) {
                seal(partition);
            }
        }

        private long[] hash(Batch batch) {
            if (keys.length == 0) {
                return new long[batch.rowCount()];
            }
            long[] hashes = hasher.hash(batch.project(keys));
            for (int row = 0; level > 0 && row < batch.rowCount(); row++) {
                hashes[row] = Hashes.ofLong(hashes[row] + level);
            }
            return hashes;
        }

        private BatchBuilder builderFor(int partition, int count, int pageRows, long pageBytes) {
            BatchBuilder builder = filling[partition];
            if (builder != null && builder.rowCount() + count <= pageRows && fillingBytes[partition] < pageBytes) {
                return builder;
            }
            seal(partition);
            BatchBuilder next = new BatchBuilder(store.types());
            if (builder != null) {
                next.reserve(pageRows); // One full page is a sign of more.
            }
            filling[partition] = next;
            return next;
        }

        private void seal(int partition) {
            BatchBuilder builder = filling[partition];
            if (builder != null) {
                filling[partition] = null;
                fillingBytes[partition] = 0;
                add(partition, partition < residentCount ? store.keep(builder.build()) : store.write(builder.build()));
            }
        }

        private Batch rowsBefore(int first, Batch batch) {
            int[] rows = new int[first == 0 ? 0 : batch.rowCount()];
            int count = 0;
            for (int partition = 0; partition < first; partition++) {
                System.arraycopy(partitioner.rows(partition), 0, rows, count, partitioner.count(partition));
                count += partitioner.count(partition);
            }
            return batch.select(rows, count);
        }
    }
}
