package dev.pitwall.engine;

import dev.pitwall.core.type.Field;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.engine.statement.Output;
import dev.pitwall.kernel.pipeline.Slicer;
import dev.pitwall.kernel.runtime.Place;
import dev.pitwall.kernel.spill.Page;
import dev.pitwall.kernel.spill.PageStore;
import dev.pitwall.plan.node.Lists;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * All the rows of a query in a read-write transaction, in memory or past their share on disk. Such a query runs to its end
 * at once: it must take its locks now, must not see the transaction's later writes, and may be read after the commit.
 */
final class Spool {
    private final Deque<Page> pages = new ArrayDeque<>();

    private Spool() {}

    /** The rows last as long as the place's accounts. */
    static Output of(Output query, Place place) {
        Spool spool = new Spool();
        PageStore store = new PageStore(Lists.map(query.columns(), Field::type), place);
        Slicer slicer = new Slicer(place);
        for (Batch batch = query.batches().get();
                batch != null;
                batch = query.batches().get()) {
            slicer.accept(batch);
            for (Batch slice = slicer.next(); slice != null; slice = slicer.next()) {
                spool.pages.add(store.keepIfRoom(slice));
            }
        }
        return Output.rows(query.columns(), spool::next);
    }

    private @Nullable Batch next() {
        Page page = pages.poll();
        if (page == null) {
            return null;
        }
        Batch batch = page.read();
        page.release();
        return batch;
    }
}
