package dev.pitwall.parquet;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitwall.source.Table;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.ColumnOrder;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.DataPageHeader;
import org.apache.parquet.format.DictionaryPageHeader;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.FieldRepetitionType;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.PageType;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.Statistics;
import org.apache.parquet.format.Type;
import org.apache.parquet.format.TypeDefinedOrder;
import org.apache.parquet.format.Util;

/** Lays pages and a footer out as a file, for cases that no well-behaved writer produces. */
final class TestFile {
    record Page(PageHeader header, byte[] bytes) {
        static Page of(int entries, Encoding encoding, byte[] bytes) {
            return new Page(
                    new PageHeader(PageType.DATA_PAGE, bytes.length, bytes.length)
                            .setData_page_header(new DataPageHeader(entries, encoding, Encoding.RLE, Encoding.RLE)),
                    bytes);
        }

        static Page dictionary(int size, byte[] bytes) {
            return new Page(
                    new PageHeader(PageType.DICTIONARY_PAGE, bytes.length, bytes.length)
                            .setDictionary_page_header(new DictionaryPageHeader(size, Encoding.PLAIN)),
                    bytes);
        }

        /** For an optional column. Values are as {@link #plain} takes them, or null. */
        static Page optional(Object... values) {
            Object[] present = Arrays.stream(values).filter(Objects::nonNull).toArray();
            byte[] levels = levels(Arrays.stream(values)
                    .mapToInt(value -> value == null ? 0 : 1)
                    .toArray());
            return of(values.length, Encoding.PLAIN, plain(levels, plain(present)));
        }

        int entries() {
            if (header.isSetData_page_header_v2()) {
                return header.getData_page_header_v2().getNum_values();
            }
            return header.isSetData_page_header() ? header.getData_page_header().getNum_values() : 0;
        }
    }

    final FileMetaData footer = new FileMetaData(1, new ArrayList<>(), 0, new ArrayList<>());
    private final ByteArrayOutputStream body = new ByteArrayOutputStream();
    private final List<SchemaElement> leaves;

    /** @param fields the tree below the root, flattened */
    TestFile(int columnCount, List<SchemaElement> fields) {
        footer.addToSchema(new SchemaElement("root").setNum_children(columnCount));
        fields.forEach(footer::addToSchema);
        leaves = fields.stream().filter(SchemaElement::isSetType).toList();
        leaves.forEach(_ -> footer.addToColumn_orders(ColumnOrder.TYPE_ORDER(new TypeDefinedOrder())));
        body.writeBytes("PAR1".getBytes(UTF_8));
    }

    /** One optional column in one page. */
    static TestFile of(SchemaElement column, Object... values) {
        return withPages(column, Page.optional(values));
    }

    static TestFile withPages(SchemaElement column, Page... pages) {
        return new TestFile(1, List.of(column))
                .rowGroup(Arrays.stream(pages).mapToInt(Page::entries).sum(), List.of(List.of(pages)));
    }

    static SchemaElement column(Type type) {
        return new SchemaElement("x").setType(type).setRepetition_type(FieldRepetitionType.OPTIONAL);
    }

    /** Numbers little-endian, a string as a BYTE_ARRAY, and bytes as they are. */
    static byte[] plain(Object... values) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (Object value : values) {
            ByteBuffer word = ByteBuffer.allocate(8).order(ByteOrder.LITTLE_ENDIAN);
            bytes.writeBytes(
                    switch (value) {
                        case Integer number -> Arrays.copyOf(word.putInt(number).array(), 4);
                        case Long number -> word.putLong(number).array();
                        case Double number -> word.putDouble(number).array();
                        case String text -> plain(text.getBytes(UTF_8).length, text.getBytes(UTF_8));
                        default -> (byte[]) value;
                    });
        }
        return bytes.toByteArray();
    }

    /** Levels for a version 1 page, each as a run of its own. */
    static byte[] levels(int... levels) {
        ByteBuffer runs = ByteBuffer.allocate(2 * levels.length);
        Arrays.stream(levels).forEach(level -> runs.put((byte) 2).put((byte) level));
        return plain(runs.capacity(), runs.array());
    }

    static Statistics bounds(Object min, Object max) {
        return new Statistics().setMin_value(plain(min)).setMax_value(plain(max));
    }

    static byte[] hex(String digits) {
        return HexFormat.of().parseHex(digits);
    }

    TestFile rowGroup(long rowCount, List<List<Page>> chunks) {
        List<ColumnChunk> columns = new ArrayList<>();
        for (List<Page> pages : chunks) {
            SchemaElement leaf = leaves.get(columns.size());
            long start = body.size();
            for (Page page : pages) {
                try {
                    Util.writePageHeader(page.header(), body);
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
                body.writeBytes(page.bytes());
            }
            long size = body.size() - start;
            columns.add(new ColumnChunk(0)
                    .setMeta_data(new ColumnMetaData(
                            leaf.getType(),
                            List.of(Encoding.PLAIN),
                            List.of(leaf.getName()),
                            CompressionCodec.UNCOMPRESSED,
                            pages.stream().mapToLong(Page::entries).sum(),
                            size,
                            size,
                            start)));
        }
        footer.addToRow_groups(new RowGroup(columns, 0, rowCount));
        footer.setNum_rows(footer.getNum_rows() + rowCount);
        return this;
    }

    /** Changes what the footer says of the latest row group's first chunk. */
    TestFile chunk(Consumer<ColumnMetaData> change) {
        change.accept(footer.getRow_groups().getLast().getColumns().getFirst().getMeta_data());
        return this;
    }

    TestFile footer(Consumer<FileMetaData> change) {
        change.accept(footer);
        return this;
    }

    /** Writes a file of a new name, so that no cached footer stands in for it. */
    Path write(Path folder) {
        try {
            ByteArrayOutputStream tail = new ByteArrayOutputStream();
            Util.writeFileMetaData(footer, tail);
            byte[] bytes = plain(body.toByteArray(), tail.toByteArray(), tail.size(), "PAR1".getBytes(UTF_8));
            return Files.write(Files.createTempFile(folder, "test", ".parquet"), bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Table open(Path folder) {
        return Tables.open(write(folder));
    }
}
