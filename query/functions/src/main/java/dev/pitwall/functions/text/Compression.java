package dev.pitwall.functions.text;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.value.ByteSpan;
import dev.pitwall.core.value.Bytes;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.Default;
import dev.pitwall.functions.SqlFunction;
import dev.pitwall.functions.cast.TextCasts;
import io.airlift.compress.v3.zstd.ZstdCompressor;
import io.airlift.compress.v3.zstd.ZstdDecompressor;
import io.airlift.compress.v3.zstd.ZstdInputStream;
import io.airlift.compress.v3.zstd.ZstdJavaDecompressor;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;

/** Zstandard. */
public final class Compression {
    private static final int LEAST_LEVEL = -5;
    private static final int GREATEST_LEVEL = 22;

    private Compression() {}

    @SqlFunction(value = "ZSTD_COMPRESS", doc = "Compresses with Zstandard, at a level from -5 to 22.")
    public static Bytes compress(ByteSpan value, @Default(3) long level) {
        if (level < LEAST_LEVEL || level > GREATEST_LEVEL) {
            throw SqlException.outOfRange("The level of ZSTD_COMPRESS must be from -5 to 22, not " + level);
        }
        ZstdCompressor compressor = ZstdCompressor.create((int) level);
        byte[] output = new byte[compressor.maxCompressedLength(value.length())];
        return new Bytes(
                output, 0, compressor.compress(value.data(), value.start(), value.length(), output, 0, output.length));
    }

    @SqlFunction(value = "ZSTD_DECOMPRESS_TO_BYTES", doc = "Decompresses. More than `size_limit` bytes are an error.")
    public static Bytes toBytes(Bytes value, @Default(Spans.MAX_RESULT_BYTES) long sizeLimit) {
        try {
            long size = new ZstdJavaDecompressor().getDecompressedSize(value.data(), value.start(), value.length());
            return size < 0 ? ofUnstatedSize(value, sizeLimit) : ofSize(value, checked(size, sizeLimit));
        } catch (SqlException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            throw new SqlException(ErrorCode.OUT_OF_RANGE, "Invalid Zstandard data: " + e.getMessage(), e);
        }
    }

    @SqlFunction(value = "ZSTD_DECOMPRESS_TO_STRING", doc = "As `ZSTD_DECOMPRESS_TO_BYTES`, for UTF-8.")
    public static Utf8 toText(Bytes value, @Default(Spans.MAX_RESULT_BYTES) long sizeLimit) {
        return TextCasts.bytesToString(toBytes(value, sizeLimit));
    }

    private static Bytes ofSize(Bytes frame, int size) {
        byte[] output = new byte[size];
        return new Bytes(
                output,
                0,
                ZstdDecompressor.create().decompress(frame.data(), frame.start(), frame.length(), output, 0, size));
    }

    /** A frame that was written as a stream is counted as it comes. */
    private static Bytes ofUnstatedSize(Bytes frame, long sizeLimit) throws IOException {
        try (InputStream input =
                new ZstdInputStream(new ByteArrayInputStream(frame.data(), frame.start(), frame.length()))) {
            byte[] output = input.readNBytes(Math.clamp(sizeLimit, 0, Spans.MAX_RESULT_BYTES) + 1);
            return new Bytes(output, 0, checked(output.length, sizeLimit));
        }
    }

    private static int checked(long size, long sizeLimit) {
        int length = Spans.checkedLength(size);
        if (length > sizeLimit) {
            throw SqlException.outOfRange("The decompressed value is longer than the size_limit of " + sizeLimit);
        }
        return length;
    }
}
