package dev.pitwall.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.store.data.ByteReader;
import dev.pitwall.store.data.CellReader;
import dev.pitwall.store.data.CellWriter;
import dev.pitwall.store.data.Cells;
import dev.pitwall.store.data.Columns;
import dev.pitwall.store.data.Key;
import dev.pitwall.store.data.KeyRange;
import dev.pitwall.store.data.Row;
import dev.pitwall.store.data.Write;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** Rows of numbers under numbered keys. */
final class Fixtures {
    static final int TABLE = 1;
    static final Access READ = Access.reading(TABLE, Columns.ALL);

    private Fixtures() {}

    static Key key(int number) {
        return Key.of(1, number >> 8, number);
    }

    static KeyRange range(int start, int end) {
        return new KeyRange(key(start), key(end));
    }

    static Cells cell(int column, long value) {
        CellWriter cells = new CellWriter(16);
        cells.begin(column, Long.BYTES).writeLong(value);
        return cells.build();
    }

    static Write put(int key, long value) {
        return Write.put(key(key), cell(0, value));
    }

    /** The number in a column, or null if the row or the cell is missing. */
    static Long value(Cells cells, int column) {
        for (CellReader cell = (cells == null ? Cells.NONE : cells).reader(); cell.next(); ) {
            if (cell.column() == column) {
                return ByteReader.longAt(cell.data(), cell.start());
            }
        }
        return null;
    }

    static List<Row> rows(Cursor cursor) {
        List<Row> rows = new ArrayList<>();
        for (Row row = cursor.next(); row != null; row = cursor.next()) {
            rows.add(row);
        }
        return rows;
    }

    static long commit(Store store, Write... writes) {
        return store.run(transaction -> List.of(writes).forEach(write -> transaction.write(TABLE, write)));
    }

    static Long read(View view, int key) {
        return value(view.read(key(key), READ), 0);
    }

    /** Gives each group, in turn, a split of this many keys. */
    static void spread(Store store, int groups, int keysEach) {
        for (int group = 1; group < groups; group++) {
            store.splits().divide(key(group * keysEach));
            store.splits().move(key(group * keysEach), group);
        }
    }

    static void assertFails(ErrorCode code, ThrowingCallable work) {
        assertThatThrownBy(work)
                .isInstanceOfSatisfying(
                        SqlException.class,
                        failure ->
                                assertThat(failure.code()).as(failure.report()).isEqualTo(code));
    }

    /** Runs each numbered client on a thread of its own, and waits for them all. */
    static void inParallel(int clients, IntConsumer client) {
        IntStream.range(0, clients)
                .mapToObj(number -> Step.start(() -> client.accept(number)))
                .toList()
                .forEach(Step::finish);
    }

    static void letOthersRun() {
        LockSupport.parkNanos(1);
    }

    /** A row of this many bytes, which do not compress. */
    static Row bulkyRow(int key, int bytes) {
        byte[] noise = new byte[bytes];
        new Random(key).nextBytes(noise);
        CellWriter cells = new CellWriter(bytes);
        cells.begin(1, bytes).write(noise);
        return new Row(key(key), cells.build());
    }

    static Write putBulky(int key, int bytes) {
        return Write.put(key(key), bulkyRow(key, bytes).cells());
    }

    static long bytesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(Files::isRegularFile)
                    .mapToLong(file -> file.toFile().length())
                    .sum();
        }
    }
}
