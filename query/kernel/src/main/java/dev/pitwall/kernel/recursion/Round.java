package dev.pitwall.kernel.recursion;

import dev.pitwall.core.type.Type;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.kernel.pipeline.Source;
import dev.pitwall.kernel.runtime.Place;
import dev.pitwall.kernel.spill.Page;
import dev.pitwall.kernel.spill.PageStore;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows that one round added, for the next to read. */
public final class Round {
    private final List<Page> pages = new ArrayList<>();
    private final PageStore store;

    Round(List<Type> types, Place place) {
        this.store = new PageStore(types, place);
    }

    void add(Batch rows) {
        pages.add(store.keepIfRoom(rows));
    }

    boolean isEmpty() {
        return pages.isEmpty();
    }

    void clear() {
        pages.clear();
        store.close();
    }

    public Source newSource() {
        return new Source() {
            @Override
            public int open() {
                return 1;
            }

            @Override
            public Reader newReader() {
                Iterator<Page> unread = pages.iterator();
                return new Reader() {
                    @Override
                    public void start(int morsel) {}

                    @Override
                    public @Nullable Batch next() {
                        return unread.hasNext() ? unread.next().read() : null;
                    }
                };
            }
        };
    }
}
