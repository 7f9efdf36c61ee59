package dev.pitwall.kernel.spill;

import dev.pitwall.core.error.Invariants;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.vector.Batch;
import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A batch that a {@link PageStore} holds, in memory or in its file. Any thread may read it while none changes it. */
public final class Page {
    private final PageStore store;
    private final int rowCount;
    private final long bytes;
    private @Nullable Batch resident;
    private long offset;
    private int length;

    Page(PageStore store, int rowCount, long bytes, @Nullable Batch resident) {
        this.store = store;
        this.rowCount = rowCount;
        this.bytes = bytes;
        this.resident = resident;
    }

    public static long rowCount(List<Page> pages) {
        return pages.stream().mapToLong(Page::rowCount).sum();
    }

    public int rowCount() {
        return rowCount;
    }

    public static long bytes(List<Page> pages) {
        return pages.stream().mapToLong(Page::bytes).sum();
    }

    /** About what its rows take in memory. */
    public long bytes() {
        return bytes;
    }

    public boolean isResident() {
        return resident != null;
    }

    /** Its rows, which stay valid. */
    public Batch read() {
        if (resident != null) {
            return resident;
        }
        Invariants.check(length > 0 || store.types().isEmpty(), "a page is not read once it is released");
        byte[] encoded = new byte[length + PageDecoder.PADDING_BYTES];
        store.file().read(offset, ByteBuffer.wrap(encoded, 0, length));
        return PageDecoder.decode(encoded, store.types(), rowCount);
    }

    /** Moves it to the file, if it is in memory. */
    public void evict() {
        if (resident != null) {
            write(resident);
            release();
        }
    }

    /** Frees its memory, when it will not be read again. */
    public void release() {
        if (resident != null) {
            resident = null;
            store.memory().release(bytes);
        }
    }

    List<Type> types() {
        return store.types();
    }

    void write(Batch batch) {
        ByteBuffer encoded = PageEncoder.encode(batch, bytes);
        length = encoded.limit();
        offset = store.file().append(encoded);
    }
}
