package dev.pitwall.kernel.window;

import dev.pitwall.core.error.Invariants;
import dev.pitwall.core.memory.Reservation;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.FlatVector;
import dev.pitwall.core.vector.Rows;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.core.vector.VectorBuilder;
import dev.pitwall.kernel.spill.Footprint;
import dev.pitwall.kernel.spill.Page;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A column of any length, in memory or not, which is first written from start to end and then read by position. */
final class PagedVector {
    /** The values of one page, which are those from row {@code first} on. */
    record Part(FlatVector values, int first) {
        int end() {
            return first + values.size();
        }

        boolean has(int row) {
            return row >= first && row < end();
        }
    }

    private final Type type;
    private final Pager pager;
    private final List<Page> pages = new ArrayList<>();
    private final List<Integer> firstRows = new ArrayList<>();
    private final Reservation tailMemory;

    /** The rows after the last page. A short column has no others. */
    private VectorBuilder tail;

    private long tailBytes;
    private int size;
    private long bytesPerRow = 1;
    private @Nullable Part lastRead;

    PagedVector(Type type, Pager pager) {
        this.type = type;
        this.pager = pager;
        this.tailMemory = pager.newReservation();
        this.tail = VectorBuilder.of(type);
    }

    Type type() {
        return type;
    }

    int size() {
        return size;
    }

    /** About what a row takes, where the rows are largest. */
    long bytesPerRow() {
        return bytesPerRow;
    }

    /** Pages end at multiples of a power of two, so that those of different columns mostly end together. */
    void append(Vector values) {
        int count = values.size();
        if (count == 0) {
            return;
        }
        Batch batch = new Batch(List.of(values), count);
        long rowBytes = Math.max(1, Footprint.ofCopy(batch) / count);
        bytesPerRow = Math.max(bytesPerRow, rowBytes);
        int pageRows = Integer.highestOneBit(Math.clamp(pager.pageBytes() / rowBytes, 1, Batch.MAX_ROWS));
        for (int from = 0; from < count; ) {
            int taken = Math.min(count - from, pageRows - size % pageRows);
            if (tail.size() == 0 && !pages.isEmpty()) {
                tail.reserve(pages.getLast().rowCount());
            }
            tail.append(batch.slice(from, from + taken).column(0));
            tailBytes += rowBytes * taken;
            size += taken;
            from += taken;
            if (size % pageRows == 0 && 2 * tailBytes > pager.pageBytes()) {
                endPage();
            }
        }
        tailMemory.resize(tail.retainedBytes());
    }

    private void endPage() {
        tailMemory.close();
        firstRows.add(size - tail.size());
        pages.add(pager.add(tail.build()));
        tail = VectorBuilder.of(type);
        tailBytes = 0;
    }

    Part partAt(int row) {
        if (lastRead == null || !lastRead.has(row)) {
            lastRead = read(row);
        }
        return lastRead;
    }

    private Part read(int row) {
        if (row >= size - tail.size()) {
            return new Part(tail.build(), size - tail.size());
        }
        int found = Collections.binarySearch(firstRows, row);
        int page = found >= 0 ? found : -found - 2;
        return new Part(pager.read(pages.get(page)), firstRows.get(page));
    }

    /** The first row after {@code row} that starts a page in one of the columns, or {@code limit} if that is less. */
    static int endOfParts(List<PagedVector> columns, int row, int limit) {
        int end = limit;
        for (PagedVector column : columns) {
            end = Math.min(end, column.partAt(row).end());
        }
        return end;
    }

    @Nullable
    Object get(int row) {
        Part part = partAt(row);
        return part.values().get(row - part.first());
    }

    /** One or more rows, from {@code start} up to, but without, {@code end}, which lie in one page. */
    Vector slice(int start, int end) {
        Part part = partAt(start);
        return part.values().select(Rows.range(start - part.first(), end - part.first()), end - start);
    }

    /** The given rows, which are copied only if they lie in several pages. The result may borrow {@code rows}. */
    Vector select(int[] rows, int count) {
        if (pages.isEmpty()) {
            return partAt(0).values().select(rows, count);
        }
        VectorBuilder copy = VectorBuilder.of(type);
        int[] offsets = new int[count];
        for (int from = 0; from < count; ) {
            Part part = partAt(rows[from]);
            int taken = 0;
            for (; from + taken < count && part.has(rows[from + taken]); taken++) {
                offsets[taken] = rows[from + taken] - part.first();
            }
            if (taken == count) {
                return part.values().select(offsets, count);
            }
            Invariants.check(taken > 0, "a selected row exists");
            copy.reserve(count - from);
            copy.append(part.values(), offsets, taken);
            from += taken;
        }
        return copy.build();
    }
}
