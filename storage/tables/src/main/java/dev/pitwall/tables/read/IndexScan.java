package dev.pitwall.tables.read;

import dev.pitwall.core.vector.Vector;
import dev.pitwall.source.Demand;
import dev.pitwall.source.Scan;
import dev.pitwall.source.ScanReader;
import dev.pitwall.source.ScanRequest;
import dev.pitwall.store.View;
import dev.pitwall.store.version.Sizes;
import dev.pitwall.tables.transaction.Reading;
import java.util.ArrayList;
import java.util.List;

/** One reading of the stretches that a request's filters leave. */
final class IndexScan implements Scan {
    private static final long LEAST_PARTITION_BYTES = 256 << 10;
    private static final int MOST_CUTS = 256;

    /** With more stretches than this, they make the partitions as they are, and none is cut. */
    private static final int FEW_STRETCHES = 16;

    private final ReadPlan plan;
    private final List<View> views;
    private final ScanRequest request;
    private final List<List<Stretch>> partitions;

    IndexScan(ReadPlan plan, List<View> views, ScanRequest request) {
        this.plan = plan;
        this.views = views;
        this.request = request;
        Demand demand = request.demand();
        List<Stretch> stretches = KeySearch.stretches(plan.key(), request.filters());
        List<List<Stretch>> parts = demand.parallel()
                ? divide(
                        stretches,
                        ((Reading) request.scope()).database().store().sizes())
                : List.of(stretches);
        partitions = demand.order() == Demand.Order.BACKWARD ? parts.reversed() : parts;
    }

    @Override
    public int partitionCount() {
        return partitions.size();
    }

    @Override
    public ScanReader newReader() {
        BatchFiller filler = new BatchFiller(plan, views, request);
        return new ScanReader() {
            @Override
            public void open(int partition) {
                filler.moveTo(partitions.get(partition));
            }

            @Override
            public int nextBatch() {
                filler.startBatch();
                boolean more = true;
                while (more && filler.hasRoom()) {
                    more = filler.addNext(false);
                }
                return filler.endBatch();
            }

            @Override
            public Vector read(int column, int[] rows, int count) {
                return filler.read(column, rows, count);
            }

            @Override
            public void close() {
                filler.close();
            }
        };
    }

    private static List<List<Stretch>> divide(List<Stretch> stretches, Sizes sizes) {
        List<List<Stretch>> parts = new ArrayList<>();
        if (stretches.size() > FEW_STRETCHES) {
            int each = Math.max(FEW_STRETCHES, stretches.size() / MOST_CUTS);
            for (int start = 0; start < stretches.size(); start += each) {
                parts.add(stretches.subList(start, Math.min(start + each, stretches.size())));
            }
            return parts;
        }
        for (Stretch stretch : stretches) {
            if (stretch.isRow()) {
                parts.add(List.of(stretch));
            } else {
                long partBytes = Math.max(LEAST_PARTITION_BYTES, sizes.bytes(stretch.range()) / MOST_CUTS);
                sizes.cut(stretch.range(), partBytes).forEach(range -> parts.add(List.of(new Stretch(range, false))));
            }
        }
        return parts;
    }
}
