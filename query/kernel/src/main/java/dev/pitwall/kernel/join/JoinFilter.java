package dev.pitwall.kernel.join;

import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.Relation;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.LongVector;
import dev.pitwall.kernel.expression.RowFilter;
import dev.pitwall.kernel.hash.RowHashes;
import dev.pitwall.kernel.runtime.Place;
import dev.pitwall.source.Predicate;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a join knows of one key of its right side, for scans beneath its left side. It passes every row that matches. */
public final class JoinFilter {
    /** A larger Bloom filter misses the cache as often as the join's own table does. */
    private static final int MAX_BLOOM_KEYS = 4 << 20;

    private final Type type;
    private final @Nullable KeyRange range;
    private final @Nullable KeyBitmap bitmap;
    private final @Nullable BloomFilter bloom;

    private JoinFilter(Type type, @Nullable KeyRange range, @Nullable KeyBitmap bitmap, @Nullable BloomFilter bloom) {
        this.type = type;
        this.range = range;
        this.bitmap = bitmap;
        this.bloom = bloom;
    }

    /**
     * @param keys batches of one column, with {@code keyCount} rows in all
     * @param range and {@code bitmap}, if known, which must not be if a NULL can match
     * @param maxBytes what a Bloom filter may take
     */
    static JoinFilter of(
            Type type,
            Iterable<Batch> keys,
            long keyCount,
            @Nullable KeyRange range,
            @Nullable KeyBitmap bitmap,
            long maxBytes,
            Place place) {
        boolean hasBloom =
                bitmap == null && keyCount <= MAX_BLOOM_KEYS && BloomFilter.bytesFor((int) keyCount) <= maxBytes;
        return new JoinFilter(type, range, bitmap, hasBloom ? new BloomFilter(keys, (int) keyCount, place) : null);
    }

    /** The key's range as filters on a table's column, by which its source may skip whole parts. */
    public List<Predicate> bounds(int column) {
        if (range == null) {
            return List.of();
        }
        return List.of(
                new Predicate.Compare(column, Relation.GREATER_OR_EQUAL, LongVector.decode(type, range.min())),
                new Predicate.Compare(column, Relation.LESS_OR_EQUAL, LongVector.decode(type, range.max())));
    }

    /** A test for one thread, if there is more to test than the bounds. */
    public Optional<RowFilter.Test> newTest() {
        KeyBitmap exact = bitmap;
        BloomFilter approximate = bloom;
        if (exact != null) {
            return Optional.of((key, selected) -> exact.select(key.column(0), selected));
        }
        if (approximate == null) {
            return Optional.empty();
        }
        RowHashes hasher = new RowHashes();
        return Optional.of((key, selected) -> approximate.select(hasher.hash(key), key.rowCount(), selected));
    }
}
