package dev.pitwall.kernel.pipeline;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.memory.Reservation;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.BytesBuilder;
import dev.pitwall.core.vector.BytesVector;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.core.vector.VectorBuilder;
import dev.pitwall.kernel.runtime.Place;
import dev.pitwall.plan.node.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** A sink that keeps every row, in order. */
public final class RowCollector implements Sink {
    /** The objects around a copied column, which outweigh its values when a batch has only a few rows. */
    private static final int COLUMN_OVERHEAD_BYTES = 96;

    private final Place place;
    private final Map<Integer, List<Batch>> parts = Collections.synchronizedMap(new TreeMap<>());

    public RowCollector(Place place) {
        this.place = place;
    }

    @Override
    public Writer newWriter() {
        return (part, batch) -> {
            Batch copy = batch.copy();
            place.memory().reserve(bytesOf(copy));
            parts.computeIfAbsent(part, _ -> new ArrayList<>()).add(copy);
        };
    }

    /** The batches as they were written. */
    public List<Batch> batches() {
        return parts.values().stream().flatMap(List::stream).toList();
    }

    /**
     * Hands over all the rows as one batch of flat vectors, whose memory stays reserved.
     *
     * @param withNullRow whether each vector has a NULL just past the batch's last row, for an outer join to point at
     */
    public Batch concatenate(List<Type> types, boolean withNullRow) {
        long rowCount = batches().stream().mapToLong(Batch::rowCount).sum();
        if (rowCount >= Integer.MAX_VALUE) {
            throw new SqlException(ErrorCode.RESOURCE_EXHAUSTED, "One operator can hold at most 2 billion rows");
        }
        int capacity = (int) rowCount + 1;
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

    private List<List<Vector>> takeColumns(int columnCount) {
        List<Batch> batches = batches();
        parts.clear();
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

    private static long bytesOf(Batch batch) {
        return batch.retainedBytes() + (batch.columns().size() + 1L) * COLUMN_OVERHEAD_BYTES;
    }
}
