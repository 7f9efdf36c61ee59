package dev.pitwall.parquet.column;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.vector.DictionaryVector;
import dev.pitwall.core.vector.FlatVector;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.parquet.encoding.Buffers;
import dev.pitwall.parquet.encoding.Decoders;
import dev.pitwall.parquet.encoding.HybridDecoder;
import dev.pitwall.parquet.encoding.Picks;
import dev.pitwall.parquet.encoding.RawValues;
import dev.pitwall.parquet.encoding.ValueDecoder;
import dev.pitwall.parquet.footer.RowGroup;
import dev.pitwall.parquet.page.DataPage;
import dev.pitwall.parquet.page.PageReader;
import dev.pitwall.parquet.schema.Shape.Leaf;
import org.apache.parquet.format.Encoding;
import org.jspecify.annotations.Nullable;

/**
 * Collects one batch of a leaf's values from its pages, whatever their encodings. Values from the dictionary stay ids,
 * unless the writer gave up on the dictionary within the batch.
 */
final class LeafValues {
    /** Beyond this many numbers, a dictionary saves the engine less than its indirection costs. */
    private static final int MAX_NUMBER_DICTIONARY = Integer.getInteger("dict", 4096);

    private final Leaf leaf;
    private final Workspace workspace;
    private final Buffers buffers;
    private final Decoders decoders;
    private final PageReader.PageBuffers pageBuffers = new PageReader.PageBuffers();
    private final RawValues dictionaryValues;

    private @Nullable PageReader pages;
    private @Nullable Dictionary dictionary;
    private boolean expectsNulls;

    // A page of NULLs may have no bytes for its values, so a decoder is made only when one is needed.
    private @Nullable DataPage page;
    private @Nullable ValueDecoder valueDecoder;
    private @Nullable HybridDecoder idDecoder;

    // The batch so far is these values, and then these ids.
    private final RawValues values;
    private int[] ids = {};
    private int idCount;

    LeafValues(Leaf leaf, Workspace workspace, Buffers buffers) {
        this.leaf = leaf;
        this.workspace = workspace;
        this.buffers = buffers;
        decoders = new Decoders(leaf.storage(), leaf.width(), buffers);
        dictionaryValues = new RawValues(leaf.storage(), buffers);
        values = new RawValues(leaf.storage(), buffers);
    }

    void open(RowGroup rowGroup) {
        pages = new PageReader(rowGroup.chunk(leaf), workspace.window, workspace.codecs, buffers, pageBuffers);
        expectsNulls = rowGroup.statistics(leaf).nullCount().orElse(0) > 0;
        dictionary = null;
        page = null;
    }

    PageReader pages() {
        return requireNonNull(pages);
    }

    DataPage page() {
        return requireNonNull(page);
    }

    /** Reads the page at which {@link #pages} stands. */
    void loadPage() {
        values.detach();
        page = pages().load(leaf.levels().repetition(), leaf.levels().present());
        valueDecoder = null;
        idDecoder = null;
    }

    void startBatch() {
        values.clear();
        idCount = 0;
    }

    void skip(int count) {
        if (count == 0) {
            return;
        }
        if (pageHasIds()) {
            idDecoder().skip(count);
        } else {
            valueDecoder().skip(count);
        }
    }

    void take(Picks picks) {
        if (pageHasIds()) {
            ids = buffers.fit(ids, (long) idCount + picks.span());
            idDecoder().read(picks, ids, idCount);
            dictionary().checkIds(ids, idCount, idCount + picks.count());
            idCount += picks.count();
        } else {
            lookUpIds();
            valueDecoder().read(picks, values);
        }
    }

    /** Takes those of the next {@code total} values that stand at the first {@code count} of some places. */
    void takeAmong(int total, int[] places, int count) {
        if (count > 0) {
            take(new Picks(places, 0, count, 0));
        }
        skip(count == 0 ? total : total - places[count - 1] - 1);
    }

    /** @param nulls absent if there is a value for each row */
    Vector finishBatch(boolean @Nullable [] nulls, int rowCount) {
        if (values.size() == 0 && dictionary != null && keepsIds(dictionary)) {
            FlatVector base = dictionary.vector(nulls != null || expectsNulls);
            if (base != null) {
                if (nulls != null) {
                    ids = buffers.fit(ids, rowCount);
                    RawValues.spread(ids, idCount, nulls, rowCount, dictionary.size());
                }
                return new DictionaryVector(base, ids, rowCount);
            }
        }
        lookUpIds();
        if (nulls != null) {
            values.spread(nulls, rowCount);
        }
        return leaf.conversion().convert(values, nulls, rowCount);
    }

    private boolean keepsIds(Dictionary current) {
        return leaf.storage().isBytes() || current.size() <= MAX_NUMBER_DICTIONARY;
    }

    private void lookUpIds() {
        if (idCount > 0) {
            values.appendFrom(dictionary().raw(), ids, idCount);
            idCount = 0;
        }
    }

    private boolean pageHasIds() {
        return page().encoding() == Encoding.RLE_DICTIONARY || page().encoding() == Encoding.PLAIN_DICTIONARY;
    }

    private Dictionary dictionary() {
        if (dictionary == null) {
            dictionary = new Dictionary(pages().loadDictionary(), decoders, dictionaryValues, leaf.conversion());
        }
        return dictionary;
    }

    private HybridDecoder idDecoder() {
        if (idDecoder == null) {
            idDecoder = new HybridDecoder(page().values(), page().values().readByte());
        }
        return idDecoder;
    }

    private ValueDecoder valueDecoder() {
        if (valueDecoder == null) {
            valueDecoder = decoders.open(page().encoding(), page().values());
        }
        return valueDecoder;
    }
}
