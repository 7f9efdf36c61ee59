package dev.pitwall.kernel.operator;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.Rows;
import dev.pitwall.kernel.expression.LazyBatch;
import dev.pitwall.kernel.expression.RowFilter;
import dev.pitwall.kernel.join.JoinFilter;
import dev.pitwall.kernel.join.JoinFilters;
import dev.pitwall.kernel.pipeline.Meter;
import dev.pitwall.kernel.pipeline.Source;
import dev.pitwall.kernel.runtime.Place;
import dev.pitwall.kernel.runtime.Schema;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.node.JoinFilterTarget;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.source.Predicate;
import dev.pitwall.source.Pushdown;
import dev.pitwall.source.Scan;
import dev.pitwall.source.ScanReader;
import dev.pitwall.source.ScanRequest;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Reads a table and filters it on the way, so that a column is decoded only for the rows that have got that far. */
public final class ScanSource implements Source {
    private static final long ASSUMED_ROWS = 1_000_000;

    private final Plan.Scan node;
    private final Expression condition;
    private final JoinFilters joinFilters;
    private final Place place;
    private final Meter meter;
    private final Schema schema;
    private final AtomicInteger partitionsDone = new AtomicInteger();
    private volatile int partitionCount = -1;
    private @Nullable Scan scan;

    public ScanSource(Plan.Scan node, Expression condition, JoinFilters joinFilters, Place place, Meter meter) {
        this.node = node;
        this.condition = condition;
        this.joinFilters = joinFilters;
        this.place = place;
        this.meter = meter;
        this.schema = new Schema(node.outputs());
    }

    /** Its share in the query's progress. */
    public double weight() {
        Plan.Search search = node.search();
        return (1.0
                        + (search != null
                                ? search.rowsRead()
                                : (double) node.table().statistics().rowCount().orElse(ASSUMED_ROWS)))
                * (1 + node.outputs().size());
    }

    public double progress() {
        return partitionCount == 0 ? 1 : Math.max(0.0, (double) partitionsDone.get() / partitionCount);
    }

    @Override
    public int open() {
        List<Predicate> filters = Predicate.bindAll(
                        node.pushed(), place.environment().lateValues())
                .orElse(null);
        if (filters == null) {
            partitionCount = 0;
            return 0;
        }
        for (JoinFilterTarget target : node.joinFilters()) {
            int ordinal = node.ordinals().get(schema.positionOf(target.column()));
            joinFilters
                    .find(target.filterId())
                    .ifPresent(filter -> filters.addAll(Lists.filter(
                            filter.bounds(ordinal), bound -> node.table().pushdown(bound) != Pushdown.UNSUPPORTED)));
        }
        scan = meter.time(() -> node.table()
                .scan(new ScanRequest(
                        node.ordinals(),
                        filters,
                        place.memory(),
                        place.context().scope(),
                        node.demand().withParallel(place.threads() > 1))));
        partitionCount = scan.partitionCount();
        return partitionCount;
    }

    @Override
    public Reader newReader() {
        RowFilter filter = new RowFilter(condition, schema, place);
        for (JoinFilterTarget target : node.joinFilters()) {
            joinFilters
                    .find(target.filterId())
                    .flatMap(JoinFilter::newTest)
                    .ifPresent(test -> filter.addOptional(target.column(), test));
        }
        return new FilteringReader(requireNonNull(scan).newReader(), filter);
    }

    @Override
    public void close() {
        Scan open = scan;
        scan = null;
        partitionCount = 0;
        if (open != null) {
            open.close();
        }
        meter.close();
    }

    private final class FilteringReader implements Reader {
        private final ScanReader reader;
        private final RowFilter filter;
        private final int[] allColumns = Rows.range(0, node.outputs().size());

        FilteringReader(ScanReader reader, RowFilter filter) {
            this.reader = reader;
            this.filter = filter;
        }

        @Override
        public void start(int morsel) {
            reader.open(morsel);
        }

        @Override
        public @Nullable Batch next() {
            int rowCount = reader.nextBatch();
            if (rowCount == 0) {
                partitionsDone.incrementAndGet();
                return null;
            }
            meter.countRead(rowCount);
            LazyBatch batch = new LazyBatch(allColumns.length, rowCount, reader::read);
            filter.apply(batch);
            return batch.count() == 0 ? new Batch(List.of(), 0) : batch.read(allColumns);
        }

        @Override
        public void close() {
            reader.close();
        }
    }
}
