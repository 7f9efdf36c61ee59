package dev.pitwall.kernel.recursion;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.memory.Reservation;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.kernel.hash.Grouper;
import dev.pitwall.kernel.pipeline.Cursor;
import dev.pitwall.kernel.pipeline.Flow;
import dev.pitwall.kernel.pipeline.Source;
import dev.pitwall.kernel.runtime.Place;
import dev.pitwall.kernel.runtime.Schema;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan.Recursion;
import java.io.Reader;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Gives the rows of each round as they come, so that a LIMIT can end a recursion that would not end by itself. */
public final class RecursionSource implements Source, Source.Reader {
    private static final int MAX_ROUNDS = 1_000_000;

    private final Function<Round, Flow> step;
    private final List<Source> kept;
    private final int[] baseColumns;
    private final int[] stepColumns;
    private final List<Type> types;
    private final Place place;
    private final @Nullable Grouper seen;
    private final Reservation seenMemory;
    private Cursor rows;
    private Round previous;
    private Round current;
    private int roundCount;

    /** @param kept readers of shared rows that every round needs, which stay unread so that those rows stay */
    public RecursionSource(Recursion node, Flow base, Function<Round, Flow> step, List<Source> kept, Place place) {
        this.step = step;
        this.kept = kept;
        this.baseColumns =
                new Schema(node.base().outputs()).positionsOf(node.sources().getFirst());
        this.stepColumns =
                new Schema(node.step().outputs()).positionsOf(node.sources().getLast());
        this.types = Lists.map(node.outputs(), Column::type);
        this.place = place;
        this.seen = node.distinct() ? new Grouper(types) : null;
        this.seenMemory = place.newReservation();
        this.rows = base.cursor();
        this.previous = new Round(types, place);
        this.current = new Round(types, place);
    }

    @Override
    public int open() {
        return 1;
    }

    @Override
    public Reader newReader() {
        return this;
    }

    @Override
    public void start(int morsel) {}

    @Override
    public @Nullable Batch next() {
        Batch batch = rows.next();
        while (batch == null) {
            if (roundCount > 0 && current.isEmpty()) {
                return null;
            }
            startRound();
            batch = rows.next();
        }
        Batch added = unseen(batch.project(roundCount == 0 ? baseColumns : stepColumns));
        if (added.rowCount() > 0) {
            current.add(added);
        }
        return added;
    }

    @Override
    public void close() {
        rows.close();
        kept.forEach(Source::close);
        previous.clear();
        current.clear();
        seenMemory.close();
    }

    private void startRound() {
        place.checkCancelled();
        if (++roundCount > MAX_ROUNDS) {
            throw new SqlException(ErrorCode.RESOURCE_EXHAUSTED, "A recursive table needs more than 1,000,000 rounds")
                    .hint("End it with a WHERE clause, or break a cycle with UNION DISTINCT.");
        }
        rows.close();
        previous.clear();
        previous = current;
        current = new Round(types, place);
        rows = step.apply(previous).cursor();
    }

    private Batch unseen(Batch batch) {
        if (seen == null) {
            return batch;
        }
        int known = seen.groupCount();
        seen.group(batch);
        seenMemory.resize(seen.retainedBytes());
        return seen.keys().slice(known, seen.groupCount());
    }
}
