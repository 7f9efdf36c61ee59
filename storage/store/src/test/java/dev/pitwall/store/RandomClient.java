package dev.pitwall.store;

import static dev.pitwall.store.Fixtures.TABLE;
import static dev.pitwall.store.Fixtures.cell;
import static dev.pitwall.store.Fixtures.key;
import static dev.pitwall.store.Fixtures.range;
import static dev.pitwall.store.Fixtures.rows;
import static dev.pitwall.store.Fixtures.value;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.store.data.Cells;
import dev.pitwall.store.data.Columns;
import dev.pitwall.store.data.Direction;
import dev.pitwall.store.data.Row;
import dev.pitwall.store.data.Write;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Supplier;

/** Runs random transactions and snapshots on a few rows, and records them. Every value that it writes is unique. */
final class RandomClient {
    static final int ROWS = 30;

    private static final int COLUMNS = 2;
    private static final Access WITHOUT_LOCKS = new Access(TABLE, Columns.NONE, Columns.NONE, false);

    private final Store store;
    private final History history;
    private final Random random;
    private final boolean locksRanges;
    private long lastCommit;

    /** @param locksRanges if not, a scan locks only the rows that it finds */
    RandomClient(Store store, History history, long seed, boolean locksRanges) {
        this.store = store;
        this.history = history;
        this.random = new Random(seed);
        this.locksRanges = locksRanges;
    }

    void step() {
        switch (random.nextInt(8)) {
            case 0, 1 -> observe(store::strongSnapshot, true);
            case 2 -> observe(() -> store.snapshotNoOlderThan(lastCommit), false);
            case 3 -> observe(() -> store.snapshotAt(Math.max(0, lastCommit - random.nextInt(20_000))), false);
            case 4 -> transact(Isolation.REPEATABLE_READ);
            default -> transact(Isolation.SERIALIZABLE);
        }
    }

    private void observe(Supplier<Snapshot> source, boolean isFresh) {
        long began = history.now();
        Snapshot snapshot = source.get();
        List<History.Operation> reads = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            reads.add(look(snapshot));
            Fixtures.letOthersRun();
        }
        history.add(began, snapshot.timestamp(), isFresh, reads);
    }

    private void transact(Isolation isolation) {
        long began = history.now();
        List<History.Operation> operations = new ArrayList<>();
        try (Transaction transaction = store.begin(isolation)) {
            for (int i = random.nextInt(5); i >= 0; i--) {
                operations.add(random.nextBoolean() ? look(transaction) : change(transaction));
                Fixtures.letOthersRun();
            }
            lastCommit = transaction.commit();
            history.add(began, lastCommit, true, operations);
        } catch (SqlException failure) {
            if (failure.code() != ErrorCode.ABORTED) {
                throw failure;
            }
        }
    }

    /** Every read is a checked one, which makes repeatable read serializable too. */
    private History.Read look(View view) {
        int column = random.nextInt(COLUMNS);
        Access shared = Access.reading(TABLE, Columns.of(column)).checked();
        Access access = random.nextInt(4) == 0 ? shared.toWrite(Columns.of(column)) : shared;
        int start = random.nextInt(ROWS);
        int end = start + (random.nextBoolean() ? 1 : 2 + random.nextInt(8));
        Map<Integer, Long> seen = new TreeMap<>();
        if (end == start + 1) {
            note(seen, start, view.read(key(start), access), column);
        } else {
            Direction direction = random.nextBoolean() ? Direction.FORWARD : Direction.BACKWARD;
            for (Row row : rows(view.scan(range(start, end), direction, locksRanges ? access : WITHOUT_LOCKS))) {
                note(seen, row.key().bytes()[2], locksRanges ? row.cells() : view.read(row.key(), access), column);
            }
        }
        return new History.Read(start, end, column, seen);
    }

    private static void note(Map<Integer, Long> seen, int row, Cells cells, int column) {
        if (cells != null) {
            seen.put(row, value(cells, column));
        }
    }

    private History.Operation change(Transaction transaction) {
        int row = random.nextInt(ROWS);
        int column = random.nextInt(COLUMNS);
        long value = history.now();
        return switch (random.nextInt(3)) {
            case 0 -> {
                transaction.write(TABLE, Write.put(key(row), cell(column, value)));
                yield new History.Put(row, column, value);
            }
            case 1 -> {
                transaction.write(TABLE, Write.patch(key(row), cell(column, value)));
                yield new History.Patch(row, column, value);
            }
            default -> {
                transaction.write(TABLE, Write.delete(key(row)));
                yield new History.Delete(row);
            }
        };
    }
}
