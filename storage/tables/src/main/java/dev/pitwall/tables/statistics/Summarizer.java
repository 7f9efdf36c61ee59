package dev.pitwall.tables.statistics;

import com.dynatrace.hash4j.distinctcount.UltraLogLog;
import dev.pitwall.core.type.Layout;
import dev.pitwall.core.value.Values;
import dev.pitwall.schema.model.ColumnSchema;
import dev.pitwall.schema.model.TableSchema;
import dev.pitwall.store.Snapshot;
import dev.pitwall.tables.format.KeyFormat;
import dev.pitwall.tables.layout.TableLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Makes a table's {@link Summary} from its rows, in 4 KiB for each column. */
public final class Summarizer {
    /** Counts of distinct values are then within about 2%. */
    private static final int SKETCH_PRECISION = 12;

    private final List<ColumnSummarizer> columns = new ArrayList<>();
    private long rows;

    public Summarizer(TableSchema table) {
        for (int place = 0; place < table.columns().size(); place++) {
            ColumnSchema column = table.columns().get(place);
            if (column.filling() != ColumnSchema.Filling.VIRTUAL && KeyFormat.canHold(column.type())) {
                columns.add(new ColumnSummarizer(column, place));
            }
        }
    }

    static Summary scan(Snapshot snapshot, TableLayout table) {
        Summarizer summarizer = new Summarizer(table.definition());
        table.primary().forEachRow(snapshot, summarizer::add);
        return summarizer.finish();
    }

    /** It keeps nothing that the row has borrowed. */
    public void add(@Nullable Object[] row) {
        rows++;
        for (ColumnSummarizer column : columns) {
            column.add(row[column.place]);
        }
    }

    public Summary finish() {
        Map<Integer, Summary.Column> byId = new TreeMap<>();
        columns.forEach(column -> byId.put(column.id, column.finish(rows)));
        return new Summary(rows, byId);
    }

    private static final class ColumnSummarizer {
        private final int id;
        private final int place;

        /** The optimizer has no use for the bounds of text, which may be long. */
        private final boolean bounded;

        private final UltraLogLog distinct = UltraLogLog.create(SKETCH_PRECISION);
        private long nulls;
        private @Nullable Object least;
        private @Nullable Object greatest;

        ColumnSummarizer(ColumnSchema column, int place) {
            this.id = column.id();
            this.place = place;
            this.bounded = column.type().layout() != Layout.BYTES;
        }

        void add(@Nullable Object value) {
            if (value == null) {
                nulls++;
                return;
            }
            distinct.add(Values.hash(value));
            if (bounded && !Values.isNaN(value)) {
                least = least == null || Values.compare(value, least) < 0 ? value : least;
                greatest = Values.compare(value, greatest) > 0 ? value : greatest;
            }
        }

        Summary.Column finish(long rows) {
            long estimate = Math.round(distinct.getDistinctCountEstimate());
            return Summary.Column.of(nulls, Math.min(estimate, rows - nulls), least, greatest);
        }
    }
}
