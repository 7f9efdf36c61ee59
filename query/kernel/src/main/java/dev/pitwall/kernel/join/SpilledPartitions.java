package dev.pitwall.kernel.join;

import dev.pitwall.core.vector.Batch;
import dev.pitwall.kernel.pipeline.Operator;
import dev.pitwall.kernel.pipeline.Slicer;
import dev.pitwall.kernel.pipeline.Source;
import dev.pitwall.kernel.runtime.Place;
import dev.pitwall.kernel.runtime.Schema;
import dev.pitwall.kernel.spill.PartitionedRows;
import dev.pitwall.plan.node.JoinKey;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan.HashJoin;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The partitions of a join that are on disk: their right rows, and the left rows that must wait for them. */
final class SpilledPartitions implements AutoCloseable {
    static final int FIRST_LEVEL = 1;

    private static final int MORSELS_PER_THREAD = 4;

    private final HashJoin join;
    private final RightKeys keys;
    private final PartitionedRows right;
    private final PartitionedRows left;
    private final int first;
    private final Place place;

    /** @param first the first partition that is not in the join's table */
    SpilledPartitions(HashJoin join, RightKeys keys, PartitionedRows right, int first, Place place) {
        this.join = join;
        this.keys = keys;
        this.right = right;
        this.first = first;
        this.place = place;
        Schema schema = new Schema(join.left().outputs());
        left = new PartitionedRows(
                schema.types(), schema.positionsOf(Lists.map(join.keys(), JoinKey::left)), FIRST_LEVEL, place);
        left.evictFrom(0);
    }

    /** An operator that sets aside the left rows of these partitions, and passes the others to {@code probing}. */
    Operator before(Operator probing) {
        PartitionedRows.Writer writer = left.newWriter();
        return new Operator() {
            private final Slicer slicer = new Slicer(place);
            private boolean passed;

            @Override
            public void accept(Batch input) {
                slicer.accept(input);
            }

            @Override
            public @Nullable Batch next() {
                Batch output = passed ? probing.next() : null;
                while (output == null) {
                    passed = false;
                    Batch slice = slicer.next();
                    if (slice == null) {
                        return null;
                    }
                    Batch rest = writer.writeFrom(first, slice);
                    if (rest.rowCount() > 0) {
                        passed = true;
                        probing.accept(rest);
                        output = probing.next();
                    }
                }
                return output;
            }

            @Override
            public void finish() {
                writer.flush();
            }
        };
    }

    /** Says that every left row has come, and returns the number of morsels. */
    int finish() {
        left.finish();
        return morselCount();
    }

    private int morselCount() {
        return Math.min(right.partitionCount() - first, MORSELS_PER_THREAD * place.threads());
    }

    Source.Reader newReader() {
        return new PartitionJoiner(join, keys, this::partitionsOf, place);
    }

    private List<PartitionJoiner.Partition> partitionsOf(int morsel) {
        return IntStream.iterate(first + morsel, each -> each < right.partitionCount(), each -> each + morselCount())
                .mapToObj(each -> new PartitionJoiner.Partition(left.pages(each), right.pages(each), FIRST_LEVEL + 1))
                .toList();
    }

    @Override
    public void close() {
        left.close();
    }
}
