package dev.pitwall.parquet.footer;

import static dev.pitwall.parquet.encoding.Problems.malformed;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.memory.MemoryBudget;
import dev.pitwall.io.InputFile;
import dev.pitwall.io.OpenFile;
import dev.pitwall.parquet.encoding.Bits;
import dev.pitwall.parquet.encoding.Buffers;
import dev.pitwall.parquet.encoding.Problems;
import dev.pitwall.parquet.page.Chunk;
import dev.pitwall.parquet.page.FileWindow;
import dev.pitwall.parquet.page.PageReader;
import dev.pitwall.parquet.page.Thrift;
import dev.pitwall.parquet.schema.Schema;
import dev.pitwall.parquet.schema.Shape.Leaf;
import dev.pitwall.source.ColumnStatistics;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.PageType;

/** Finds, parses and checks a footer. */
final class FooterReader {
    private static final int MAGIC_BYTES = 4;
    private static final int TAIL_BYTES = Integer.BYTES + MAGIC_BYTES;
    private static final byte[] MAGIC = "PAR1".getBytes(UTF_8);
    private static final byte[] ENCRYPTED_MAGIC = "PARE".getBytes(UTF_8);

    private final FileWindow window;
    private final long dataEnd;
    private final FileMetaData metadata;
    private final Schema schema;
    private final StatisticsReader statistics;

    private FooterReader(FileWindow window, long dataEnd, FileMetaData metadata, Buffers buffers) {
        this.window = window;
        this.dataEnd = dataEnd;
        this.metadata = metadata;
        schema = Schema.of(requireNonNull(metadata.getSchema()));
        statistics = new StatisticsReader(metadata, schema, buffers);
    }

    static Footer read(InputFile file, MemoryBudget memory) {
        try (OpenFile handle = file.open();
                Buffers buffers = new Buffers(memory)) {
            long start = findStart(file, handle);
            FileWindow window = new FileWindow(buffers);
            window.use(handle);
            window.moveTo(start, file.size() - TAIL_BYTES);
            FileMetaData metadata = Thrift.read(new FileMetaData(), window, "the footer");
            return new FooterReader(window, start, metadata, buffers).footer();
        } catch (SqlException e) {
            throw Problems.locate(e, file.name());
        }
    }

    private static long findStart(InputFile file, OpenFile handle) {
        if (file.size() >= MAGIC_BYTES + TAIL_BYTES) {
            byte[] tail = handle.read(file.size() - TAIL_BYTES, TAIL_BYTES);
            byte[] magic = Arrays.copyOfRange(tail, Integer.BYTES, TAIL_BYTES);
            if (Arrays.equals(magic, ENCRYPTED_MAGIC)) {
                throw encrypted();
            }
            if (Arrays.equals(magic, MAGIC)) {
                long start = file.size() - TAIL_BYTES - Integer.toUnsignedLong(Bits.intAt(tail, 0));
                if (start < MAGIC_BYTES) {
                    throw malformed("the footer is said to be longer than the file");
                }
                return start;
            }
        }
        if (file.size() >= MAGIC_BYTES && Arrays.equals(handle.read(0, MAGIC_BYTES), MAGIC)) {
            throw malformed("the file is cut short")
                    .because("It starts as a Parquet file does, but has no footer.")
                    .hint("Check that the program that wrote or copied it has finished.");
        }
        throw SqlException.invalid(file.name() + " is not a Parquet file")
                .because(file.size() == 0 ? "It is empty." : "It neither starts nor ends with PAR1.");
    }

    private static SqlException encrypted() {
        return SqlException.unsupported("Parquet encryption").hint("Write the file again without encryption.");
    }

    private Footer footer() {
        if (metadata.isSetEncryption_algorithm()) {
            throw encrypted();
        }
        List<RowGroup> rowGroups = new ArrayList<>();
        for (var stored : requireNonNull(metadata.getRow_groups())) {
            List<ColumnChunk> columns = requireNonNull(stored.getColumns());
            boolean isEmpty = stored.getNum_rows() == 0 && columns.stream().noneMatch(FooterReader::hasValues);
            if (!isEmpty) {
                rowGroups.add(rowGroup(stored.getNum_rows(), columns, rowGroups.isEmpty()));
            }
        }
        // Some writers leave the total at zero.
        if (metadata.getNum_rows() != 0
                && metadata.getNum_rows()
                        != rowGroups.stream().mapToLong(RowGroup::rowCount).sum()) {
            throw malformed("the row groups hold another number of rows than the footer says");
        }
        return new Footer(schema, List.copyOf(rowGroups));
    }

    private static boolean hasValues(ColumnChunk column) {
        return column.getMeta_data() != null && column.getMeta_data().getNum_values() != 0;
    }

    private RowGroup rowGroup(long rowCount, List<ColumnChunk> columns, boolean isFirst) {
        if (rowCount <= 0 || columns.size() != schema.leaves().size()) {
            throw malformed("a row group has an impossible number of rows or columns");
        }
        List<Chunk> chunks = new ArrayList<>();
        List<ColumnStatistics> known = new ArrayList<>();
        for (Leaf leaf : schema.leaves()) {
            ColumnChunk column = columns.get(leaf.index());
            chunks.add(chunk(column, leaf, rowCount));
            ColumnMetaData details = requireNonNull(column.getMeta_data());
            ColumnStatistics stored = statistics.read(leaf, details);
            known.add(isFirst ? withDictionarySize(stored, details, chunks.getLast()) : stored);
        }
        return new RowGroup(rowCount, List.copyOf(chunks), List.copyOf(known));
    }

    private Chunk chunk(ColumnChunk column, Leaf leaf, long rowCount) {
        if (column.isSetFile_path() && !requireNonNull(column.getFile_path()).isEmpty()) {
            throw SqlException.unsupported("a column that is kept in another file")
                    .hint("Read the data files themselves, not their summary.");
        }
        ColumnMetaData stored = column.getMeta_data();
        if (stored == null
                || !requireNonNull(stored.getType())
                        .name()
                        .equals(leaf.storage().name())) {
            throw malformed("a column chunk does not match the schema");
        }
        String name = String.join(".", stored.getPath_in_schema());
        if (leaf.levels().repetition() == 0 ? stored.getNum_values() != rowCount : stored.getNum_values() < rowCount) {
            throw malformed("the column " + name + " has another number of rows than its row group");
        }
        // Writers variously leave the dictionary's offset out, set it to zero, or count it as the first data page.
        long start = stored.getDictionary_page_offset() > 0
                ? Math.min(stored.getDictionary_page_offset(), stored.getData_page_offset())
                : stored.getData_page_offset();
        long size = stored.getTotal_compressed_size();
        if (start < MAGIC_BYTES || size <= 0 || size > dataEnd - start) {
            throw malformed("the column " + name + " is said to lie outside the file");
        }
        return new Chunk(
                start,
                start + size,
                requireNonNull(stored.getCodec()),
                stored.getNum_values(),
                stored.getTotal_uncompressed_size());
    }

    /** Few writers count distinct values, but a dictionary that served a whole chunk has each of them once. */
    private ColumnStatistics withDictionarySize(ColumnStatistics known, ColumnMetaData stored, Chunk chunk) {
        if (known.distinctCount().isPresent() || !usesOnlyDictionary(stored)) {
            return known;
        }
        try {
            return new ColumnStatistics(
                    known.min(), known.max(), known.nullCount(), PageReader.dictionarySize(chunk, window));
        } catch (SqlException _) {
            return known; // A damaged column is the concern of the queries that read it.
        }
    }

    private static boolean usesOnlyDictionary(ColumnMetaData stored) {
        if (stored.getEncoding_stats() == null) {
            List<Encoding> used = requireNonNull(stored.getEncodings());
            return used.contains(Encoding.PLAIN_DICTIONARY) && !used.contains(Encoding.PLAIN);
        }
        return stored.getEncoding_stats().stream()
                .allMatch(pages -> pages.getPage_type() == PageType.DICTIONARY_PAGE
                        || pages.getEncoding() == Encoding.PLAIN_DICTIONARY
                        || pages.getEncoding() == Encoding.RLE_DICTIONARY);
    }
}
