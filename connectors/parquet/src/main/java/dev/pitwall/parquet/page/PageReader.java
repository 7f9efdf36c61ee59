package dev.pitwall.parquet.page;

import static dev.pitwall.parquet.encoding.Problems.malformed;
import static java.util.Objects.requireNonNull;

import dev.pitwall.parquet.encoding.Bits;
import dev.pitwall.parquet.encoding.Buffers;
import dev.pitwall.parquet.encoding.ByteCursor;
import dev.pitwall.parquet.encoding.HybridDecoder;
import java.util.OptionalLong;
import java.util.zip.CRC32;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.DataPageHeader;
import org.apache.parquet.format.DataPageHeaderV2;
import org.apache.parquet.format.DictionaryPageHeader;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.PageType;
import org.jspecify.annotations.Nullable;

/** Walks the pages of a chunk by their headers. A page's content is read only when it is asked for. */
public final class PageReader {
    /** Up to here a header is believed. Beyond, the footer must agree before anything is allocated. */
    private static final int TRUSTED_PAGE_BYTES = 1 << 20;

    private final FileWindow window;
    private final Codecs codecs;
    private final Buffers buffers;
    private final Chunk chunk;
    private final PageBuffers pageBuffers;

    private long position;
    private long entriesLeft;
    private @Nullable Located dictionary;
    private @Nullable Located current;

    private record Located(PageHeader header, long start) {}

    /** What one leaf keeps from chunk to chunk. */
    public static final class PageBuffers {
        private byte[] data = {};
        private byte[] dictionary = {};
    }

    public PageReader(Chunk chunk, FileWindow window, Codecs codecs, Buffers buffers, PageBuffers pageBuffers) {
        this.chunk = chunk;
        this.window = window;
        this.codecs = codecs;
        this.buffers = buffers;
        this.pageBuffers = pageBuffers;
        position = chunk.start();
        entriesLeft = chunk.entryCount();
    }

    /** The size of a chunk's dictionary, for the price of one header. */
    public static OptionalLong dictionarySize(Chunk chunk, FileWindow window) {
        window.moveTo(chunk.start(), chunk.end());
        DictionaryPageHeader header =
                Thrift.read(new PageHeader(), window, "a page header").getDictionary_page_header();
        return header == null ? OptionalLong.empty() : OptionalLong.of(header.getNum_values());
    }

    public boolean hasNext() {
        return entriesLeft > 0;
    }

    /** Moves to the next data page, and returns how many entries it has. */
    public int next() {
        while (true) {
            if (entriesLeft == 0 || position == chunk.end()) {
                throw malformed("the pages end before the last row");
            }
            Located page = readHeader();
            PageHeader header = page.header();
            if (header.getType() == PageType.DICTIONARY_PAGE) {
                if (dictionary != null || !header.isSetDictionary_page_header()) {
                    throw malformed("a dictionary page is repeated or incomplete");
                }
                dictionary = page;
            } else if (header.getType() != PageType.INDEX_PAGE) {
                int entries = entryCount(header);
                if (entries < 0 || entries > entriesLeft) {
                    throw malformed("the pages hold another number of values than the footer says");
                }
                entriesLeft -= entries;
                current = page;
                return entries;
            }
        }
    }

    /** The rows of the current page, if its header tells. Such a page starts with a row and ends with one. */
    public OptionalLong rowCount() {
        PageHeader header = requireNonNull(current).header();
        return header.getType() == PageType.DATA_PAGE_V2
                ? OptionalLong.of(
                        requireNonNull(header.getData_page_header_v2()).getNum_rows())
                : OptionalLong.empty();
    }

    /** Reads the current page, over the bytes of the one before. */
    public DataPage load(int maxRepetition, int maxDefinition) {
        Located page = requireNonNull(current);
        PageHeader header = page.header();
        pageBuffers.data = buffers.fit(pageBuffers.data, bufferSize(header));
        if (header.getType() == PageType.DATA_PAGE) {
            DataPageHeader details = requireNonNull(header.getData_page_header());
            ByteCursor bytes = content(page, 0, true, pageBuffers.data);
            int entries = details.getNum_values();
            HybridDecoder repetitions =
                    levels(bytes, requireNonNull(details.getRepetition_level_encoding()), maxRepetition, entries);
            HybridDecoder definitions =
                    levels(bytes, requireNonNull(details.getDefinition_level_encoding()), maxDefinition, entries);
            return new DataPage(repetitions, definitions, requireNonNull(details.getEncoding()), bytes);
        }
        DataPageHeaderV2 details = requireNonNull(header.getData_page_header_v2());
        long levelBytes =
                (long) details.getRepetition_levels_byte_length() + details.getDefinition_levels_byte_length();
        ByteCursor bytes = content(page, levelBytes, details.isIs_compressed(), pageBuffers.data);
        HybridDecoder repetitions = levels(bytes.slice(details.getRepetition_levels_byte_length()), maxRepetition);
        HybridDecoder definitions = levels(bytes.slice(details.getDefinition_levels_byte_length()), maxDefinition);
        return new DataPage(repetitions, definitions, requireNonNull(details.getEncoding()), bytes);
    }

    /** The PLAIN values of the chunk's dictionary, and their number. */
    public record DictionaryPage(ByteCursor values, int size) {}

    public DictionaryPage loadDictionary() {
        if (dictionary == null) {
            throw malformed("a page refers to a dictionary that is missing");
        }
        DictionaryPageHeader details = requireNonNull(dictionary.header().getDictionary_page_header());
        if (details.getNum_values() < 0
                || (details.getEncoding() != Encoding.PLAIN && details.getEncoding() != Encoding.PLAIN_DICTIONARY)) {
            throw malformed("a dictionary has an impossible size or encoding");
        }
        pageBuffers.dictionary = buffers.fit(pageBuffers.dictionary, bufferSize(dictionary.header()));
        return new DictionaryPage(content(dictionary, 0, true, pageBuffers.dictionary), details.getNum_values());
    }

    private Located readHeader() {
        window.moveTo(position, chunk.end());
        PageHeader header = Thrift.read(new PageHeader(), window, "a page header");
        int size = header.getUncompressed_page_size();
        if (header.getCompressed_page_size() < 0
                || header.getCompressed_page_size() > window.remaining()
                || size < 0
                || size > Math.max(TRUSTED_PAGE_BYTES, chunk.uncompressedBytes())) {
            throw malformed("a page has an impossible size");
        }
        position = window.position() + header.getCompressed_page_size();
        return new Located(header, window.position());
    }

    private static int entryCount(PageHeader header) {
        if (header.getType() == PageType.DATA_PAGE && header.isSetData_page_header()) {
            return requireNonNull(header.getData_page_header()).getNum_values();
        }
        if (header.getType() == PageType.DATA_PAGE_V2 && header.isSetData_page_header_v2()) {
            return requireNonNull(header.getData_page_header_v2()).getNum_values();
        }
        throw malformed("a page header is incomplete");
    }

    private static int bufferSize(PageHeader header) {
        return Math.max(header.getCompressed_page_size(), header.getUncompressed_page_size());
    }

    /** @param plainBytes those at the start that are never compressed */
    private ByteCursor content(Located page, long plainBytes, boolean isCompressed, byte[] target) {
        PageHeader header = page.header();
        int storedSize = header.getCompressed_page_size();
        window.moveTo(page.start(), chunk.end());
        if (!isCompressed || chunk.codec() == CompressionCodec.UNCOMPRESSED) {
            window.read(target, 0, storedSize);
            verify(header, target, 0);
            return new ByteCursor(target, 0, storedSize);
        }
        int start = window.take(storedSize);
        verify(header, window.buffer(), start);
        ByteCursor stored = new ByteCursor(window.buffer(), start, start + storedSize);
        ByteCursor unfilled = new ByteCursor(target, 0, header.getUncompressed_page_size());
        System.arraycopy(stored.data(), stored.take(plainBytes), target, unfilled.take(plainBytes), (int) plainBytes);
        if (unfilled.remaining() > 0) {
            codecs.decompress(chunk.codec(), stored, unfilled);
        }
        return new ByteCursor(target, 0, header.getUncompressed_page_size());
    }

    private static void verify(PageHeader header, byte[] stored, int start) {
        if (header.isSetCrc()) {
            CRC32 checksum = new CRC32();
            checksum.update(stored, start, header.getCompressed_page_size());
            if ((int) checksum.getValue() != header.getCrc()) {
                throw malformed("a page does not match its checksum");
            }
        }
    }

    private static HybridDecoder levels(ByteCursor page, Encoding encoding, int max, int entries) {
        if (max == 0) {
            return HybridDecoder.ofZeros();
        }
        return switch (encoding) {
            case RLE -> levels(page.sliceWithLength(), max);
            case BIT_PACKED -> HybridDecoder.ofLegacyBits(page, Bits.widthOf(max), entries);
            default -> throw malformed("levels cannot have the encoding " + encoding);
        };
    }

    private static HybridDecoder levels(ByteCursor runs, int max) {
        return max == 0 ? HybridDecoder.ofZeros() : new HybridDecoder(runs, Bits.widthOf(max));
    }
}
