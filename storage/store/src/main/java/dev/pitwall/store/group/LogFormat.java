package dev.pitwall.store.group;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.store.data.ByteReader;
import dev.pitwall.store.data.ByteWriter;
import dev.pitwall.store.data.Cells;
import dev.pitwall.store.data.Key;
import dev.pitwall.store.data.KeyRange;
import dev.pitwall.store.data.Row;
import dev.pitwall.store.data.Write;
import dev.pitwall.store.group.LogRecord.Collect;
import dev.pitwall.store.group.LogRecord.Commit;
import dev.pitwall.store.group.LogRecord.Decide;
import dev.pitwall.store.group.LogRecord.Erase;
import dev.pitwall.store.group.LogRecord.Fill;
import dev.pitwall.store.group.LogRecord.Forget;
import dev.pitwall.store.group.LogRecord.Prepare;
import dev.pitwall.store.group.LogRecord.Resolve;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** Records as bytes: a tag and then the fields in order, with numbers as varints and lists after their length. */
final class LogFormat {
    private static final int COMMIT = 1;
    private static final int PREPARE = 2;
    private static final int DECIDE = 3;
    private static final int RESOLVE = 4;
    private static final int FORGET = 5;
    private static final int FILL = 6;
    private static final int ERASE = 7;
    private static final int COLLECT = 8;

    /** Each is stored as its place here. */
    private static final List<Write.Kind> KINDS = List.of(Write.Kind.PUT, Write.Kind.PATCH, Write.Kind.DELETE);

    private LogFormat() {}

    static byte[] encode(LogRecord record) {
        ByteWriter out = new ByteWriter(256);
        switch (record) {
            case Commit(long timestamp, List<Write> writes) ->
                writeList(out.writeByte(COMMIT).writeVarint(timestamp), writes, LogFormat::writeWrite);
            case Prepare(long transaction, int coordinator, List<Write> writes) ->
                writeList(
                        out.writeByte(PREPARE).writeVarint(transaction).writeVarint(coordinator),
                        writes,
                        LogFormat::writeWrite);
            case Decide(long transaction, long timestamp, List<Write> writes) ->
                writeList(
                        out.writeByte(DECIDE).writeVarint(transaction).writeVarint(timestamp),
                        writes,
                        LogFormat::writeWrite);
            case Resolve(long transaction, long timestamp) ->
                out.writeByte(RESOLVE).writeVarint(transaction).writeVarint(timestamp);
            case Forget(long transaction) -> out.writeByte(FORGET).writeVarint(transaction);
            case Fill(long timestamp, List<Row> rows) ->
                writeList(
                        out.writeByte(FILL).writeVarint(timestamp),
                        rows,
                        (_, row) -> writeRow(out, row.key(), row.cells()));
            case Erase(long timestamp, List<KeyRange> ranges) ->
                writeList(
                        out.writeByte(ERASE).writeVarint(timestamp),
                        ranges,
                        (_, range) -> out.writeCounted(range.start().bytes())
                                .writeCounted(range.end().bytes()));
            case Collect(long horizon) -> out.writeByte(COLLECT).writeVarint(horizon);
        }
        return out.toArray();
    }

    /** The records of an entry, which stand one after another. */
    static List<LogRecord> decode(byte[] entry) {
        List<LogRecord> records = new ArrayList<>();
        for (ByteReader in = new ByteReader(entry, 0); in.hasMore(); ) {
            int tag = in.readByte();
            records.add(
                    switch (tag) {
                        case COMMIT -> new Commit(in.readVarint(), readList(in, LogFormat::readWrite));
                        case PREPARE ->
                            new Prepare(in.readVarint(), in.readCount(), readList(in, LogFormat::readWrite));
                        case DECIDE -> new Decide(in.readVarint(), in.readVarint(), readList(in, LogFormat::readWrite));
                        case RESOLVE -> new Resolve(in.readVarint(), in.readVarint());
                        case FORGET -> new Forget(in.readVarint());
                        case FILL -> new Fill(in.readVarint(), readList(in, _ -> new Row(readKey(in), readCells(in))));
                        case ERASE ->
                            new Erase(in.readVarint(), readList(in, _ -> new KeyRange(readKey(in), readKey(in))));
                        case COLLECT -> new Collect(in.readVarint());
                        default ->
                            throw new SqlException(ErrorCode.DATA_LOSS, "The log has a record of unknown kind " + tag);
                    });
        }
        return records;
    }

    private static void writeWrite(ByteWriter out, Write write) {
        writeRow(out.writeByte(KINDS.indexOf(write.kind())), write.key(), write.cells());
        writeList(out, write.keyStamps(), (_, place) -> out.writeVarint(place));
    }

    private static Write readWrite(ByteReader in) {
        return new Write(KINDS.get(in.readByte()), readKey(in), readCells(in), readList(in, ByteReader::readCount));
    }

    private static void writeRow(ByteWriter out, Key key, Cells cells) {
        cells.writeTo(out.writeCounted(key.bytes()).writeVarint(cells.length()));
    }

    private static Key readKey(ByteReader in) {
        return new Key(in.readCounted());
    }

    private static Cells readCells(ByteReader in) {
        return new Cells(in.readCounted(), 0);
    }

    private static <T> void writeList(ByteWriter out, List<T> items, BiConsumer<ByteWriter, T> writer) {
        out.writeVarint(items.size());
        for (T item : items) {
            writer.accept(out, item);
        }
    }

    private static <T> List<T> readList(ByteReader in, Function<ByteReader, T> reader) {
        int count = in.readCount();
        List<T> items = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            items.add(reader.apply(in));
        }
        return items;
    }
}
