package dev.pitwall.kernel.pipeline;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.memory.Reservation;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.BytesBuilder;
import dev.pitwall.core.vector.BytesVector;
import dev.pitwall.core.vector.LongVector;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.core.vector.VectorBuilder;
import dev.pitwall.kernel.runtime.Place;
import dev.pitwall.kernel.spill.Footprint;
import dev.pitwall.plan.node.Lists;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A sink that keeps every row, in order. */
public final class RowCollector implements Sink {
    private final Place place;
    private final TreeMap<Integer, ArrayDeque<Batch>> parts = new TreeMap<>();
    private long rowCount;
    private long bytes;

    public RowCollector(Place place) {
        this.place = place;
    }

    @Override
    public Writer newWriter() {
        return (part, batch) -> add(part, batch.copy());
    }

    /** Keeps a batch that has storage of its own. */
    public synchronized void add(int part, Batch owned) {
        long added = Footprint.ofOwned(owned);
        place.memory().reserve(added);
        parts.computeIfAbsent(part, _ -> new ArrayDeque<>()).add(owned);
        rowCount += owned.rowCount();
        bytes += added;
    }

    /** Gives up the first batch and its memory, or returns null if none is left. */
    public synchronized @Nullable Batch poll() {
        Map.Entry<Integer, ArrayDeque<Batch>> first = parts.firstEntry();
        if (first == null) {
            return null;
        }
        Batch batch = first.getValue().remove();
        if (first.getValue().isEmpty()) {
            parts.remove(first.getKey());
        }
        long removed = Footprint.ofOwned(batch);
        place.memory().release(removed);
        rowCount -= batch.rowCount();
        bytes -= removed;
        return batch;
    }

    public synchronized long rowCount() {
        return rowCount;
    }

    public synchronized long bytes() {
        return bytes;
    }

    /** The batches as they were written. */
    public synchronized List<Batch> batches() {
        return parts.values().stream().flatMap(ArrayDeque::stream).toList();
    }

    /** For each row, the part that it was written to. */
    public synchronized Vector partNumbers() {
        long[] numbers = new long[Math.toIntExact(rowCount)];
        int start = 0;
        for (Map.Entry<Integer, ArrayDeque<Batch>> part : parts.entrySet()) {
            int end = start + part.getValue().stream().mapToInt(Batch::rowCount).sum();
            Arrays.fill(numbers, start, end, part.getKey());
            start = end;
        }
        return new LongVector(ScalarType.INT64, numbers, null, numbers.length);
    }

    /**
     * Hands over all the rows as one batch of flat vectors, whose memory stays reserved.
     *
     * @param withNullRow whether each vector has a NULL just past the batch's last row, for an outer join to point at
     */
    public Batch concatenate(List<Type> types, boolean withNullRow) {
        if (rowCount() >= Integer.MAX_VALUE) {
            throw new SqlException(ErrorCode.RESOURCE_EXHAUSTED, "One operator can hold at most 2 billion rows");
        }
        int capacity = (int) rowCount() + 1;
        List<List<Vector>> pieces = takeColumns(types.size());
        // A column at a time, so that the rows are never all in memory twice.
        Vector[] columns = new Vector[types.size()];
        place.forRows(capacity).forEach(columns.length, column -> {
            try (Reservation secondCopy = place.newReservation()) {
                secondCopy.resize(pieces.get(column).stream()
                        .mapToLong(piece -> piece.base().retainedBytes())
                        .sum());
                columns[column] = concatenate(types.get(column), pieces.get(column), capacity, withNullRow);
                pieces.get(column).clear();
            }
        });
        return new Batch(List.of(columns), capacity - 1);
    }

    /** Batches of flat vectors as one, with no room to spare. */
    public static Batch concatenate(List<Type> types, List<Batch> batches) {
        int rowCount = batches.stream().mapToInt(Batch::rowCount).sum();
        List<Vector> columns = new ArrayList<>();
        for (Type type : types) {
            columns.add(concatenate(type, Lists.map(batches, batch -> batch.column(columns.size())), rowCount, false));
        }
        return new Batch(columns, rowCount);
    }

    private synchronized List<List<Vector>> takeColumns(int columnCount) {
        List<Batch> batches = batches();
        parts.clear();
        rowCount = 0;
        bytes = 0;
        return IntStream.range(0, columnCount)
                .mapToObj(column -> Lists.<Batch, Vector>map(batches, batch -> batch.column(column)))
                .toList();
    }

    private static Vector concatenate(Type type, List<Vector> pieces, int capacity, boolean withNullRow) {
        VectorBuilder builder = VectorBuilder.of(type);
        builder.reserve(capacity);
        if (builder instanceof BytesBuilder bytes) {
            bytes.reserveBytes(pieces.stream()
                    .mapToLong(piece -> ((BytesVector) piece).data().length)
                    .sum());
        }
        pieces.forEach(builder::append);
        if (withNullRow) {
            builder.appendNull();
        }
        return builder.build();
    }
}
