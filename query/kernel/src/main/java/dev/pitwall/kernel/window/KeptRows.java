package dev.pitwall.kernel.window;

import static dev.pitwall.core.type.ScalarType.INT64;

import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.LongVector;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.plan.node.Lists;
import java.util.List;

/** The rows of a chunk that a call's filter keeps, numbered anew, so that no function need know of filters. */
final class KeptRows {
    private final List<PagedVector> arguments;

    /** For each row, and for the end, how many rows before it are kept. */
    private final PagedVector keptBefore;

    private int keptCount;

    KeptRows(PagedVector filter, List<PagedVector> allArguments, Pager pager) {
        arguments = Lists.map(allArguments, all -> new PagedVector(all.type(), pager));
        keptBefore = new PagedVector(INT64, pager);
        List<PagedVector> read = Lists.concat(allArguments, List.of(filter));
        for (int first = 0; first < filter.size(); ) {
            int end = PagedVector.endOfParts(read, first, first + Math.min(Batch.MAX_ROWS, filter.size() - first));
            add(filter.partAt(first), allArguments, first, end);
            first = end;
        }
        keptBefore.append(Vector.constant(INT64, (long) keptCount, 1));
    }

    private void add(PagedVector.Part filter, List<PagedVector> allArguments, int first, int end) {
        LongVector flags = (LongVector) filter.values();
        long[] before = new long[end - first];
        int[] rows = new int[end - first];
        int count = 0;
        for (int i = 0; i < rows.length; i++) {
            int flag = first + i - filter.first();
            before[i] = (long) keptCount + count;
            rows[count] = first + i;
            count += !flags.isNull(flag) && flags.values()[flag] != 0 ? 1 : 0;
        }
        keptCount += count;
        keptBefore.append(new LongVector(INT64, before, null, before.length));
        for (int i = 0; i < arguments.size(); i++) {
            arguments.get(i).append(allArguments.get(i).select(rows, count));
        }
    }

    List<PagedVector> arguments() {
        return arguments;
    }

    int count() {
        return keptCount;
    }

    Ranges narrow(Ranges frames) {
        int count = frames.count();
        return new Ranges(renumber(frames.starts, count), renumber(frames.ends, count), count);
    }

    private int[] renumber(int[] rows, int count) {
        int[] kept = new int[count];
        for (int i = 0; i < count; i++) {
            PagedVector.Part part = keptBefore.partAt(rows[i]);
            kept[i] = (int) ((LongVector) part.values()).values()[rows[i] - part.first()];
        }
        return kept;
    }
}
