package dev.pitwall.tables.write;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.cancel.Checkpoint;
import dev.pitwall.core.error.Condition;
import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.schema.model.TableSchema;
import dev.pitwall.store.data.Columns;
import dev.pitwall.store.data.KeyRange;
import dev.pitwall.tables.rules.Probe;
import dev.pitwall.tables.rules.Reference;
import dev.pitwall.tables.rules.RowText;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What writes have left to be done or checked once they are all in place. Each check looks at the rows as they then
 * are, so it does not matter in what order the writes came, or whether a later one undid an earlier.
 */
final class Obligations {
    private final Writes writes;
    private final List<Cascade> cascades = new ArrayList<>();
    private final Set<Probe> uniqueKeys = new LinkedHashSet<>();
    private final SequencedMap<Pair, Reference> interleavings = new LinkedHashMap<>();
    private final SequencedMap<Pair, Reference> foreignKeys = new LinkedHashMap<>();

    private record Cascade(Probe children, boolean isInterleaved) {}

    /** If there are children, there must be a parent. It is in doubt since a child came, or else since a parent went. */
    private record Pair(Probe children, Probe parent, boolean childCame) {}

    Obligations(Writes writes) {
        this.writes = writes;
    }

    void uniqueKeyCame(Probe key) {
        uniqueKeys.add(key);
    }

    void childCame(Reference reference, @Nullable Object[] row) {
        doubt(reference, reference.child(), row, true);
    }

    /** @param cascades whether its children are to go too */
    void parentWent(Reference reference, @Nullable Object[] row, boolean cascades) {
        if (!cascades) {
            doubt(reference, reference.parent(), row, false);
        } else if (reference.binds(reference.parent(), row)) {
            this.cascades.add(
                    new Cascade(reference.child().probe(reference.parent(), row), reference.isInterleaving()));
        }
    }

    /** Meets those that are due after each mutation: the cascades, and that interleaved rows have their parents. */
    void meetImmediate() {
        while (!cascades.isEmpty()) { // A list and no recursion, since a chain of rows may be of any length.
            Checkpoint.check();
            Cascade cascade = cascades.removeLast();
            Probe children = cascade.children;
            int deleted = writes.to(children.table().id())
                    .deleteAll(
                            children.index(),
                            KeyRange.withPrefix(children.prefix()),
                            children.access(Columns.NONE, Columns.ALL));
            writes.quota().countMutations(cascade.isInterleaved ? 0 : deleted);
        }
        check(interleavings);
    }

    void meetAll() {
        meetImmediate();
        for (Probe key : uniqueKeys) {
            Checkpoint.check();
            checkUnique(key);
        }
        uniqueKeys.clear();
        check(foreignKeys);
    }

    private void doubt(Reference reference, Reference.End end, @Nullable Object[] row, boolean childCame) {
        if (reference.binds(end, row)) {
            Pair pair = new Pair(
                    reference.child().probe(end, row), reference.parent().probe(end, row), childCame);
            (reference.isInterleaving() ? interleavings : foreignKeys).putIfAbsent(pair, reference);
        }
    }

    private void check(SequencedMap<Pair, Reference> pairs) {
        while (!pairs.isEmpty()) {
            Checkpoint.check();
            Map.Entry<Pair, Reference> next = requireNonNull(pairs.pollFirstEntry());
            check(next.getKey(), next.getValue());
        }
    }

    /** It looks first where one read is likely to settle it. */
    private void check(Pair pair, Reference reference) {
        if (pair.childCame && pair.parent.first(writes.transaction()) != null) {
            return;
        }
        @Nullable Object[] child = pair.children.first(writes.transaction());
        if (child != null && pair.parent.first(writes.transaction()) == null) {
            throw pair.childCame ? reference.missingParent(child) : reference.lostParent(child);
        }
    }

    private void checkUnique(Probe key) {
        List<@Nullable Object[]> rows = key.read(writes.transaction(), Columns.NONE, Columns.EXISTENCE, 2);
        if (rows.size() > 1) {
            TableSchema table = key.table().definition();
            List<Integer> places = key.index().uniquePlaces();
            throw new SqlException(
                            ErrorCode.ALREADY_EXISTS,
                            "Unique index " + key.index().name() + " would have " + RowText.names(table, places) + " = "
                                    + RowText.values(table, rows.getFirst(), places) + " twice")
                    .as(Condition.DUPLICATE_KEY)
                    .because("Both " + RowText.row(table, rows.getFirst()) + " and "
                            + RowText.row(table, rows.getLast()) + " have it.");
        }
    }
}
