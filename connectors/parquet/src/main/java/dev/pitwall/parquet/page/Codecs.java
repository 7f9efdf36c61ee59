package dev.pitwall.parquet.page;

import static dev.pitwall.parquet.encoding.Problems.malformed;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.parquet.encoding.Bits;
import dev.pitwall.parquet.encoding.ByteCursor;
import io.airlift.compress.v3.Decompressor;
import io.airlift.compress.v3.lz4.Lz4Decompressor;
import io.airlift.compress.v3.snappy.SnappyDecompressor;
import io.airlift.compress.v3.zstd.ZstdDecompressor;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.EnumMap;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import org.apache.parquet.format.CompressionCodec;
import org.brotli.dec.BrotliInputStream;

/** One thread's decompressors. The library runs native code where it may, and Java elsewhere. */
public final class Codecs {
    private final Map<CompressionCodec, Decompressor> decompressors = new EnumMap<>(CompressionCodec.class);

    /** Fills all of {@code target}. */
    void decompress(CompressionCodec codec, ByteCursor source, ByteCursor target) {
        if (codec == CompressionCodec.LZO) {
            throw SqlException.unsupported("LZO compression").hint("Write the file again with Snappy or zstd.");
        }
        boolean filled;
        try {
            filled = switch (codec) {
                case GZIP -> fill(new GZIPInputStream(streamOf(source), 1 << 14), target);
                case BROTLI -> fill(new BrotliInputStream(streamOf(source)), target);
                case LZ4 ->
                    hasHadoopFraming(source, target)
                            ? fillFromHadoopBlock(source, target)
                            : fill(codec, source, target);
                default -> fill(codec, source, target);
            };
        } catch (IOException | RuntimeException e) {
            throw malformed("a page is not valid " + codec + " data", e);
        }
        if (!filled) {
            throw malformed("a page does not decompress to the size in its header");
        }
    }

    private boolean fill(CompressionCodec codec, ByteCursor source, ByteCursor target) {
        return expand(codec, source, target) == target.remaining();
    }

    private int expand(CompressionCodec codec, ByteCursor source, ByteCursor target) {
        return decompressors
                .computeIfAbsent(codec, Codecs::create)
                .decompress(
                        source.data(),
                        source.position(),
                        source.remaining(),
                        target.data(),
                        target.position(),
                        target.remaining());
    }

    private static Decompressor create(CompressionCodec codec) {
        return switch (codec) {
            case SNAPPY -> SnappyDecompressor.create();
            case ZSTD -> ZstdDecompressor.create();
            case LZ4, LZ4_RAW -> Lz4Decompressor.create();
            case UNCOMPRESSED, GZIP, BROTLI, LZO -> throw new IllegalArgumentException(codec.name());
        };
    }

    private static InputStream streamOf(ByteCursor source) {
        return new ByteArrayInputStream(source.data(), source.position(), source.remaining());
    }

    private static boolean fill(InputStream stream, ByteCursor target) throws IOException {
        try (stream) {
            return stream.readNBytes(target.data(), target.position(), target.remaining()) == target.remaining()
                    && stream.read() < 0;
        }
    }

    /**
     * Under the name LZ4, Hadoop writes blocks after their sizes and older C++ writers wrote one bare block. A bare
     * block starts with a count of literals that is never zero, which read as a size would be 256 MB or more.
     */
    private static boolean hasHadoopFraming(ByteCursor source, ByteCursor target) {
        return source.remaining() >= 2 * Integer.BYTES
                && Integer.compareUnsigned(
                                Integer.reverseBytes(Bits.intAt(source.data(), source.position())), target.remaining())
                        <= 0;
    }

    /** Each block is its size, and then pieces, each after its compressed size. */
    private boolean fillFromHadoopBlock(ByteCursor source, ByteCursor target) {
        while (source.remaining() > 0) {
            ByteCursor block = target.slice(readSize(source));
            while (block.remaining() > 0) {
                block.take(expand(CompressionCodec.LZ4, source.slice(readSize(source)), block));
            }
        }
        return target.remaining() == 0;
    }

    private static int readSize(ByteCursor source) {
        return Integer.reverseBytes(Bits.intAt(source.data(), source.take(Integer.BYTES)));
    }
}
