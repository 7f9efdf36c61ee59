package dev.pitwall.kernel.spill;

import dev.pitwall.core.memory.MemoryBudget;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.kernel.runtime.Place;
import dev.pitwall.kernel.runtime.SpillAccount;
import dev.pitwall.kernel.runtime.SpillFile;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Pages with the same columns, and the one file that takes those which leave memory. Safe for many threads. */
public final class PageStore implements AutoCloseable {
    private final List<Type> types;
    private final Place place;
    private final SpillAccount spill;
    private final MemoryBudget memory;
    private final @Nullable PageStore owner;
    private @Nullable SpillFile file;

    public PageStore(List<Type> types, Place place) {
        this.types = types;
        this.place = place;
        this.spill = place.context().spill();
        this.memory = place.memory().child();
        this.owner = null;
    }

    private PageStore(List<Type> types, PageStore owner) {
        this.types = types;
        this.place = owner.place;
        this.spill = owner.spill;
        this.memory = owner.memory;
        this.owner = owner;
    }

    /** A store for pages with other columns, which shares this one's file and memory, and ends when this one does. */
    public PageStore withTypes(List<Type> otherTypes) {
        return new PageStore(otherTypes, this);
    }

    /** A page in memory, of a batch with storage of its own. It goes to the file if the memory is all taken. */
    public Page keep(Batch owned) {
        long bytes = Footprint.ofOwned(owned);
        if (!spill.isEnabled()) {
            memory.reserve(bytes);
        } else if (!memory.tryReserve(bytes)) {
            return write(owned);
        }
        return new Page(this, owned.rowCount(), bytes, owned);
    }

    /**
     * A page of a batch that is lent for this call. It is for rows that outlast the operators that read them, so it stays
     * in memory only while the store holds less than half a share.
     */
    public Page keepIfRoom(Batch batch) {
        return memory.usedBytes() < place.share() / 2 ? keep(batch.copy()) : write(batch);
    }

    /** A page in the file, of a batch that is lent for this call. */
    public Page write(Batch batch) {
        Page page = new Page(this, batch.rowCount(), Footprint.ofCopy(batch), null);
        page.write(batch);
        return page;
    }

    List<Type> types() {
        return types;
    }

    MemoryBudget memory() {
        return memory;
    }

    synchronized SpillFile file() {
        if (owner != null) {
            return owner.file();
        }
        if (file == null) {
            file = spill.newFile();
        }
        return file;
    }

    @Override
    public synchronized void close() {
        memory.close();
        if (file != null) {
            file.close();
        }
    }
}
