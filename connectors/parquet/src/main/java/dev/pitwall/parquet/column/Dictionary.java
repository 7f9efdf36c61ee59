package dev.pitwall.parquet.column;

import static dev.pitwall.parquet.encoding.Problems.malformed;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.FlatVector;
import dev.pitwall.parquet.encoding.Decoders;
import dev.pitwall.parquet.encoding.Picks;
import dev.pitwall.parquet.encoding.RawValues;
import dev.pitwall.parquet.encoding.ValueDecoder;
import dev.pitwall.parquet.page.PageReader;
import dev.pitwall.parquet.schema.Conversion;
import org.jspecify.annotations.Nullable;

/**
 * A chunk's dictionary. The engine keeps what it learns of a dictionary by the vector's identity, so the same vector is
 * handed out for the whole chunk.
 */
final class Dictionary {
    private final RawValues raw;
    private final Conversion conversion;
    private final int size;
    private @Nullable FlatVector vector;
    private boolean holdsBadValue;

    Dictionary(PageReader.DictionaryPage page, Decoders decoders, RawValues raw, Conversion conversion) {
        this.raw = raw;
        this.conversion = conversion;
        this.size = page.size();
        raw.clear();
        ValueDecoder decoder = decoders.plain(page.values());
        while (raw.size() < size) {
            decoder.read(Picks.all(Math.min(Batch.MAX_ROWS, size - raw.size())), raw);
        }
        raw.appendBlank();
    }

    /** The number of values, and so the id of NULL. */
    int size() {
        return size;
    }

    RawValues raw() {
        return raw;
    }

    void checkIds(int[] ids, int from, int to) {
        int signs = 0;
        int last = size - 1;
        for (int i = from; i < to; i++) {
            signs |= ids[i] | (last - ids[i]);
        }
        if (signs < 0) {
            throw malformed("a page refers to a value past the end of its dictionary");
        }
    }

    /** The values, or null if one has no SQL value, which is an error only for the rows that use it. */
    @Nullable
    FlatVector vector(boolean withNull) {
        if (!holdsBadValue && (vector == null || (withNull && vector.nulls() == null))) {
            boolean[] nulls = null;
            if (withNull) {
                nulls = new boolean[size + 1];
                nulls[size] = true;
            }
            try {
                vector = conversion.convert(raw, nulls, withNull ? size + 1 : size);
            } catch (SqlException _) {
                holdsBadValue = true;
            }
        }
        return vector;
    }
}
