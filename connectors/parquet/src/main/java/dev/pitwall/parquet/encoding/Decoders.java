package dev.pitwall.parquet.encoding;

import static dev.pitwall.parquet.encoding.Problems.malformed;

import org.apache.parquet.format.Encoding;
import org.jspecify.annotations.Nullable;

/** Chooses the decoder for each page of one column, and lends them their working space. */
public final class Decoders {
    private final Storage storage;
    private final int width;
    private final Buffers buffers;
    private byte[] joinedStreams = {};
    private @Nullable DeltaBytesDecoder deltaBytes;

    /** @param width the bytes of each value, where they all have the same */
    public Decoders(Storage storage, int width, Buffers buffers) {
        this.storage = storage;
        this.width = width;
        this.buffers = buffers;
    }

    /** For any encoding but the dictionary's. It ends the use of the last decoder. */
    public ValueDecoder open(Encoding encoding, ByteCursor input) {
        boolean isInteger = storage == Storage.INT32 || storage == Storage.INT64;
        boolean isArray = storage == Storage.BYTE_ARRAY || storage == Storage.FIXED_LEN_BYTE_ARRAY;
        ValueDecoder decoder = switch (encoding) {
            case PLAIN -> plain(input);
            case RLE ->
                storage == Storage.BOOLEAN ? new BooleanDecoder(new HybridDecoder(input.sliceWithLength(), 1)) : null;
            case DELTA_BINARY_PACKED -> isInteger ? new DeltaDecoder(input, storage == Storage.INT32) : null;
            case DELTA_LENGTH_BYTE_ARRAY -> storage == Storage.BYTE_ARRAY ? new DeltaLengthDecoder(input) : null;
            case DELTA_BYTE_ARRAY -> isArray ? deltaBytes(input) : null;
            case BYTE_STREAM_SPLIT -> width > 0 ? plain(joinStreams(input)) : null;
            case BIT_PACKED, PLAIN_DICTIONARY, RLE_DICTIONARY -> null;
        };
        if (decoder == null) {
            throw malformed(storage + " values cannot have the encoding " + encoding);
        }
        return decoder;
    }

    public ValueDecoder plain(ByteCursor input) {
        return switch (storage) {
            case BOOLEAN -> new BooleanDecoder(HybridDecoder.ofPackedBits(input, 1));
            case INT32, INT64, FLOAT, DOUBLE -> new PlainNumberDecoder(input, width);
            case INT96, FIXED_LEN_BYTE_ARRAY -> new PlainFixedDecoder(input, width);
            case BYTE_ARRAY -> new PlainBytesDecoder(input);
        };
    }

    private ValueDecoder deltaBytes(ByteCursor input) {
        deltaBytes = new DeltaBytesDecoder(input, width, buffers, deltaBytes);
        return deltaBytes;
    }

    /** BYTE_STREAM_SPLIT is PLAIN transposed: all the first bytes, then all the second bytes, and so on. */
    private ByteCursor joinStreams(ByteCursor input) {
        int size = input.remaining();
        if (size % width != 0) {
            throw Problems.pageTooShort();
        }
        joinedStreams = buffers.fit(joinedStreams, size);
        byte[] joined = joinedStreams;
        byte[] data = input.data();
        int count = size / width;
        for (int stream = 0; stream < Math.min(width, size); stream++) {
            int start = input.take(count);
            for (int i = 0; i < count; i++) {
                joined[i * width + stream] = data[start + i];
            }
        }
        return new ByteCursor(joined, 0, size);
    }
}
