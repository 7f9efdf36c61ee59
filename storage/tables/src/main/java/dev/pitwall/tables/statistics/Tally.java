package dev.pitwall.tables.statistics;

import dev.pitwall.schema.model.TableSchema;
import dev.pitwall.source.TableStatistics;
import dev.pitwall.store.data.Write;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/** A table's last summary, and how its rows have changed since. Safe for many threads. */
final class Tally {
    /**
     * A table that was never scanned is taken to have this many rows at least. It may be about to fill, and a plan that
     * counts on its being empty would then be very slow. Fewer changes than this are not worth a scan either.
     */
    private static final long FEW_ROWS = 1000;

    /** Growth by fewer rows than this changes no plan for the better. */
    private static final long NEGLIGIBLE_ROWS = 100;

    /** Counts of writes. One that replaces a row counts as an insertion, until the next scan puts that right. */
    record Drift(long inserted, long updated, long deleted) {
        static final Drift NONE = new Drift(0, 0, 0);

        long total() {
            return inserted + updated + deleted;
        }
    }

    /** What the catalog stores. */
    record State(Optional<Summary> summary, Drift drift) {
        static final State NEW = new State(Optional.empty(), Drift.NONE);
    }

    /** Where the counts stood when a scan started. */
    record Mark(int scans, Drift drift) {}

    private Optional<Summary> summary;
    private int scans;
    private long inserted;
    private long updated;
    private long deleted;

    /** The size that plans are made for. It follows the true one in steps. */
    private long plannedRows;

    private long savedChanges;

    Tally(State state) {
        summary = state.summary();
        inserted = state.drift().inserted();
        updated = state.drift().updated();
        deleted = state.drift().deleted();
        plannedRows = likelyRows();
        savedChanges = state.drift().total();
    }

    synchronized TableStatistics estimates(TableSchema table) {
        return summary.map(known -> known.scaledTo(plannedRows, table))
                .orElseGet(() -> new TableStatistics(OptionalLong.of(plannedRows), Map.of()));
    }

    /** Returns whether the estimates have changed, which they do when the table has doubled or halved. */
    synchronized boolean count(Write.Kind kind) {
        switch (kind) {
            case PUT -> inserted++;
            case PATCH -> updated++;
            case DELETE -> deleted++;
        }
        long rows = likelyRows();
        if (Math.abs(rows - plannedRows) < Math.max(NEGLIGIBLE_ROWS, Math.min(rows, plannedRows))) {
            return false;
        }
        plannedRows = rows;
        return true;
    }

    /** Scans are so far apart that they read only a few rows for each that is written. */
    synchronized boolean isStale() {
        return inserted + deleted + updated / 4 >= FEW_ROWS + scannedRows() / 2;
    }

    /** Whether a crash would lose much. */
    synchronized boolean isWorthSaving() {
        return unsavedChanges() >= FEW_ROWS + likelyRows() / 10;
    }

    synchronized long unsavedChanges() {
        return drift().total() - savedChanges;
    }

    synchronized Mark mark() {
        return new Mark(scans, drift());
    }

    /** Takes the result of a scan, unless another has ended since it started. */
    synchronized void replace(Summary next, Mark start) {
        if (start.scans() != scans) {
            return;
        }
        scans++;
        summary = Optional.of(next);
        Drift seen = start.drift();
        inserted -= seen.inserted();
        updated -= seen.updated();
        deleted -= seen.deleted();
        plannedRows = likelyRows();
    }

    synchronized State toSave() {
        savedChanges = drift().total();
        return new State(summary, drift());
    }

    private Drift drift() {
        return new Drift(inserted, updated, deleted);
    }

    private long likelyRows() {
        return Math.max(summary.isEmpty() ? FEW_ROWS : 0, scannedRows() + inserted - deleted);
    }

    private long scannedRows() {
        return summary.isEmpty() ? 0 : summary.get().rows();
    }
}
