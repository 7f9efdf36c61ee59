package dev.pitwall.kernel.window;

import dev.pitwall.core.memory.Reservation;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.FlatVector;
import dev.pitwall.kernel.runtime.Place;
import dev.pitwall.kernel.spill.Page;
import dev.pitwall.kernel.spill.PageStore;
import java.util.LinkedHashMap;
import java.util.List;

/**
 * The memory and the spill file of one chunk. Pages stay in memory as long as there is room and the later ones go to
 * disk, so the cost grows gradually with the partition. Those that are read back pass through a small cache.
 */
final class Pager implements AutoCloseable {
    private static final int MIN_PAGE_BYTES = 4 << 10;
    private static final int MAX_PAGE_BYTES = 256 << 10;
    private static final int CACHED_PAGES_PER_COLUMN = 2;
    /** Enough for both edges of the frames, in each level of a tree of states. */
    private static final int CACHED_PAGES_PER_CALL = 32;

    private static final long MIN_WORK_BYTES = 64 << 10;
    private static final long MAX_WORK_BYTES = 16 << 20;

    private final Place operator;
    private final Place place;
    private final PageStore store;
    private final int callCount;
    private final int pageBytes;
    private final long maxCacheBytes;
    private final long workBytes;

    /** The least recently used comes first. */
    private final LinkedHashMap<Page, FlatVector> cache = new LinkedHashMap<>();

    private long cacheBytes;

    Pager(int columnCount, int callCount, Place operator) {
        this.operator = operator;
        this.place = operator.withOwnMemory();
        this.store = new PageStore(List.of(), place);
        this.callCount = callCount;
        long quarter = Math.min(operator.share(), place.memory().limitBytes() / 2) / 4 / place.threads();
        long cachedPages = (long) CACHED_PAGES_PER_COLUMN * columnCount + (long) CACHED_PAGES_PER_CALL * callCount;
        this.pageBytes = Math.clamp(quarter / Math.max(1, cachedPages), MIN_PAGE_BYTES, MAX_PAGE_BYTES);
        this.maxCacheBytes = pageBytes * cachedPages;
        this.workBytes = Math.clamp(quarter / Math.max(1, callCount), MIN_WORK_BYTES, MAX_WORK_BYTES);
    }

    int pageBytes() {
        return pageBytes;
    }

    /** What each call should hold at most for the results that it is working on. */
    long workBytes() {
        return workBytes;
    }

    Reservation newReservation() {
        return place.newReservation();
    }

    /** @param values in storage of their own */
    Page add(FlatVector values) {
        PageStore typed = store.withTypes(List.of(values.type()));
        Batch batch = new Batch(List.of(values), values.size());
        long wanted = operator.memory().usedBytes()
                + values.retainedBytes()
                + (maxCacheBytes + workBytes * callCount) * place.threads();
        return wanted <= operator.share() ? typed.keep(batch) : typed.write(batch);
    }

    FlatVector read(Page page) {
        place.checkCancelled();
        if (page.isResident()) {
            return page.read().column(0).flatten();
        }
        FlatVector values = cache.get(page);
        if (values == null) {
            values = page.read().column(0).flatten();
            makeRoom(values.retainedBytes());
        }
        cache.putLast(page, values);
        return values;
    }

    private void makeRoom(long bytes) {
        while (!cache.isEmpty()
                && (cacheBytes + bytes > maxCacheBytes || bytes > place.memory().freeBytes())) {
            long freed = cache.pollFirstEntry().getValue().retainedBytes();
            cacheBytes -= freed;
            place.memory().release(freed);
        }
        place.memory().reserve(bytes);
        cacheBytes += bytes;
    }

    @Override
    public void close() {
        cache.clear();
        store.close();
        place.memory().close();
    }
}
