package dev.pitwall.parquet;

import dev.pitwall.parquet.TestFile.Page;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.ColumnWriteStore;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.ParquetProperties;
import org.apache.parquet.column.ParquetProperties.WriterVersion;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.column.page.PageWriter;
import org.apache.parquet.column.statistics.SizeStatistics;
import org.apache.parquet.column.statistics.Statistics;
import org.apache.parquet.column.statistics.geospatial.GeospatialStatistics;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.DataPageHeaderV2;
import org.apache.parquet.format.FieldRepetitionType;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.PageType;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.io.ColumnIOFactory;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.io.api.RecordConsumer;
import org.apache.parquet.schema.GroupType;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Type;
import org.apache.parquet.schema.Type.Repetition;
import org.apache.parquet.schema.Types;

/**
 * A random schema and random rows, encoded by parquet-java with random settings: either page version, pages from a few
 * values up, dictionaries that overflow in mid-chunk, and every encoding that it writes.
 */
final class RandomFile {
    final List<List<Object>> rows = new ArrayList<>();
    final TestFile file;

    private final Random random;
    private final double nullShare;
    private final int distinctValues;

    RandomFile(long seed, int maxRowsPerGroup) {
        random = new Random(seed * 0x9E3779B97F4A7C15L);
        nullShare = oneOf(0.0, 0.0005, 0.3, 0.95);
        distinctValues = oneOf(1, 5, 300, 6000, Integer.MAX_VALUE);
        MessageType schema = new MessageType("root", fields(5, 3));
        List<SchemaElement> elements = new ArrayList<>();
        schema.getFields().forEach(field -> flatten(field, elements));
        file = new TestFile(schema.getFieldCount(), elements);
        ParquetProperties settings = ParquetProperties.builder()
                .withWriterVersion(oneOf(WriterVersion.values()))
                .withDictionaryEncoding(random.nextInt(3) > 0)
                .withDictionaryPageSize(oneOf(600, 10_000, 1 << 20))
                .withExtendedByteStreamSplitEncoding(random.nextInt(4) == 0)
                .withPageRowCountLimit(oneOf(7, 1000, 4096, 100_000))
                .withMinRowCountForPageSizeCheck(1)
                .build();
        writeRowGroup(schema, settings, 1 + random.nextInt(maxRowsPerGroup));
        writeRowGroup(schema, settings, 1 + random.nextInt(maxRowsPerGroup));
    }

    @SafeVarargs
    private <T> T oneOf(T... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private List<Type> fields(int count, int depth) {
        return IntStream.range(0, count).mapToObj(i -> field("f" + i, depth)).toList();
    }

    private Type field(String name, int depth) {
        Repetition repetition =
                oneOf(Repetition.OPTIONAL, Repetition.OPTIONAL, Repetition.REQUIRED, Repetition.REPEATED);
        if (depth > 0 && random.nextInt(3) == 0) {
            return new GroupType(repetition, name, fields(1 + random.nextInt(2), depth - 1));
        }
        PrimitiveTypeName type = oneOf(
                PrimitiveTypeName.BOOLEAN,
                PrimitiveTypeName.INT32,
                PrimitiveTypeName.INT64,
                PrimitiveTypeName.FLOAT,
                PrimitiveTypeName.DOUBLE,
                PrimitiveTypeName.BINARY,
                PrimitiveTypeName.BINARY,
                PrimitiveTypeName.FIXED_LEN_BYTE_ARRAY);
        return Types.primitive(type, repetition)
                .length(Integer.BYTES)
                .as(type == PrimitiveTypeName.BINARY ? LogicalTypeAnnotation.stringType() : null)
                .named(name);
    }

    private static void flatten(Type field, List<SchemaElement> elements) {
        SchemaElement element = new SchemaElement(field.getName())
                .setRepetition_type(
                        FieldRepetitionType.valueOf(field.getRepetition().name()));
        elements.add(element);
        if (field instanceof GroupType group) {
            element.setNum_children(group.getFieldCount());
            group.getFields().forEach(child -> flatten(child, elements));
        } else if (field.getLogicalTypeAnnotation() != null) {
            element.setType(org.apache.parquet.format.Type.BYTE_ARRAY).setConverted_type(ConvertedType.UTF8);
        } else {
            String type = field.asPrimitiveType().getPrimitiveTypeName().name();
            element.setType(org.apache.parquet.format.Type.valueOf(type)).setType_length(Integer.BYTES);
        }
    }

    private void writeRowGroup(MessageType schema, ParquetProperties settings, int rowCount) {
        Map<ColumnDescriptor, Pages> chunks = new LinkedHashMap<>();
        schema.getColumns().forEach(column -> chunks.put(column, new Pages()));
        ColumnWriteStore store = settings.newColumnWriteStore(schema, chunks::get);
        RecordConsumer out = new ColumnIOFactory().getColumnIO(schema).getRecordWriter(store);
        for (int row = 0; row < rowCount; row++) {
            out.startMessage();
            rows.add(writeFields(schema, out));
            out.endMessage();
        }
        out.flush();
        store.flush();
        file.rowGroup(
                rowCount, chunks.values().stream().map(chunk -> chunk.pages).toList());
    }

    private List<Object> writeFields(GroupType group, RecordConsumer out) {
        List<Object> fields = new ArrayList<>();
        for (Type field : group.getFields()) {
            int count = switch (field.getRepetition()) {
                case REQUIRED -> 1;
                case OPTIONAL -> random.nextDouble() < nullShare ? 0 : 1;
                case REPEATED -> random.nextInt(3);
            };
            List<Object> values = new ArrayList<>();
            if (count > 0) {
                out.startField(field.getName(), fields.size());
                IntStream.range(0, count).forEach(_ -> values.add(writeValue(field, out)));
                out.endField(field.getName(), fields.size());
            }
            fields.add(field.isRepetition(Repetition.REPEATED) ? values : count == 0 ? null : values.getFirst());
        }
        return fields;
    }

    private Object writeValue(Type field, RecordConsumer out) {
        if (field instanceof PrimitiveType leaf) {
            int number = random.nextInt(distinctValues);
            return writeLeaf(leaf, number % 50 == 49 ? number * 0x9E3779B97F4A7C15L : number, out);
        }
        out.startGroup();
        List<Object> fields = writeFields(field.asGroupType(), out);
        out.endGroup();
        return fields;
    }

    private static Object writeLeaf(PrimitiveType leaf, long number, RecordConsumer out) {
        return switch (leaf.getPrimitiveTypeName()) {
            case BOOLEAN -> {
                out.addBoolean(number % 2 == 0);
                yield number % 2 == 0;
            }
            case INT32 -> {
                out.addInteger((int) number);
                yield (long) (int) number;
            }
            case INT64 -> {
                out.addLong(number);
                yield number;
            }
            case FLOAT -> {
                out.addFloat((float) number / 8);
                yield (float) number / 8;
            }
            case DOUBLE -> {
                out.addDouble((double) number / 8);
                yield (double) number / 8;
            }
            case BINARY -> {
                String text = number == 2 ? "" : (number % 97 == 3 ? "Monté " : "lap ") + number;
                out.addBinary(Binary.fromString(text));
                yield text;
            }
            default -> {
                byte[] bytes = TestFile.plain((int) number);
                out.addBinary(Binary.fromConstantByteArray(bytes));
                yield HexFormat.of().formatHex(bytes);
            }
        };
    }

    @SuppressWarnings("deprecation") // The interface still requires its old methods, which the library no longer calls.
    private static final class Pages implements PageWriter {
        final List<Page> pages = new ArrayList<>();

        @Override
        public void writePage(
                BytesInput bytes,
                int entries,
                int rowCount,
                Statistics<?> statistics,
                SizeStatistics sizes,
                GeospatialStatistics shapes,
                Encoding repetitions,
                Encoding definitions,
                Encoding values)
                throws IOException {
            pages.add(Page.of(entries, stored(values), bytes.toByteArray().clone()));
        }

        @Override
        public void writePageV2(
                int rowCount,
                int nullCount,
                int entries,
                BytesInput repetitions,
                BytesInput definitions,
                Encoding encoding,
                BytesInput values,
                Statistics<?> statistics,
                SizeStatistics sizes,
                GeospatialStatistics shapes)
                throws IOException {
            byte[] bytes = BytesInput.concat(repetitions, definitions, values).toByteArray();
            DataPageHeaderV2 details = new DataPageHeaderV2(
                    entries, nullCount, rowCount, stored(encoding), (int) definitions.size(), (int) repetitions.size());
            pages.add(new Page(
                    new PageHeader(PageType.DATA_PAGE_V2, bytes.length, bytes.length).setData_page_header_v2(details),
                    bytes));
        }

        @Override
        public void writeDictionaryPage(DictionaryPage page) throws IOException {
            pages.addFirst(Page.dictionary(
                    page.getDictionarySize(), page.getBytes().toByteArray().clone()));
        }

        private static org.apache.parquet.format.Encoding stored(Encoding encoding) {
            return org.apache.parquet.format.Encoding.valueOf(encoding.name());
        }

        @Override
        public void writePage(
                BytesInput bytes, int entries, Statistics<?> statistics, Encoding a, Encoding b, Encoding c) {
            throw new UnsupportedOperationException();
        }

        @Override
        public void writePage(
                BytesInput bytes,
                int entries,
                int rowCount,
                Statistics<?> statistics,
                Encoding a,
                Encoding b,
                Encoding c) {
            throw new UnsupportedOperationException();
        }

        @Override
        public void writePageV2(
                int rowCount,
                int nullCount,
                int entries,
                BytesInput repetitions,
                BytesInput definitions,
                Encoding encoding,
                BytesInput values,
                Statistics<?> statistics) {
            throw new UnsupportedOperationException();
        }

        @Override
        public long getMemSize() {
            return 0;
        }

        @Override
        public long allocatedSize() {
            return 0;
        }

        @Override
        public String memUsageString(String prefix) {
            return prefix;
        }
    }
}
