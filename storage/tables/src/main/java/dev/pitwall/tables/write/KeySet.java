package dev.pitwall.tables.write;

import dev.pitwall.store.data.Key;
import dev.pitwall.store.data.KeyRange;
import dev.pitwall.tables.layout.IndexLayout;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Some keys of a table, each as the values of its key columns. They may overlap. */
public record KeySet(List<List<@Nullable Object>> keys, List<Range> ranges) {
    public static final KeySet ALL = of(new Range(List.of(), true, List.of(), true));

    /**
     * The keys from one bound to another in the table's own order, so the start of a descending column is the greater. A
     * bound may leave out the last columns. If it is closed, the keys that begin with it are in the range.
     */
    public record Range(
            List<@Nullable Object> start, boolean startIsClosed, List<@Nullable Object> end, boolean endIsClosed) {
        KeyRange in(IndexLayout index) {
            Key first = index.prefix(start);
            Key last = index.prefix(end);
            return new KeyRange(startIsClosed ? first : first.prefixEnd(), endIsClosed ? last.prefixEnd() : last);
        }
    }

    public static KeySet of(List<@Nullable Object> key) {
        return new KeySet(List.of(key), List.of());
    }

    public static KeySet of(Range range) {
        return new KeySet(List.of(), List.of(range));
    }
}
