package dev.pitwall.parquet.encoding;

import static dev.pitwall.parquet.encoding.Problems.malformed;

/** DELTA_BINARY_PACKED: a first value, then blocks of differences, each in miniblocks of one bit width. */
final class DeltaDecoder implements ValueDecoder {
    private final ByteCursor input;
    private final boolean is32Bit;
    private final int miniblocksPerBlock;
    private final int miniblockSize;

    private long valuesLeft;
    private long value;
    private long minDelta;
    private int widthsStart;
    private int nextMiniblock;

    // The first value is read as a miniblock of its own: one difference of zero.
    private int leftInMiniblock;
    private int width;
    private long bit;

    DeltaDecoder(ByteCursor input, boolean is32Bit) {
        this.input = input;
        this.is32Bit = is32Bit;
        long blockSize = input.readVarint();
        long miniblocks = input.readVarint();
        valuesLeft = input.readVarint();
        value = input.readZigZag();
        if (blockSize <= 0
                || blockSize > Integer.MAX_VALUE
                || miniblocks <= 0
                || miniblocks > blockSize
                || blockSize % (8 * miniblocks) != 0
                || valuesLeft < 0
                || valuesLeft > Integer.MAX_VALUE) {
            throw malformed("a page of differences has an impossible header");
        }
        miniblocksPerBlock = (int) miniblocks;
        miniblockSize = (int) (blockSize / miniblocks);
        nextMiniblock = miniblocksPerBlock;
        leftInMiniblock = (int) Math.min(valuesLeft, 1);
        valuesLeft -= leftInMiniblock;
    }

    /** A decoder for the lengths at the cursor, which moves on to what follows them. */
    static DeltaDecoder ofLengths(ByteCursor input) {
        DeltaDecoder lengths = new DeltaDecoder(input.copy(), true);
        DeltaDecoder scout = new DeltaDecoder(input, true);
        while (scout.valuesLeft > 0) {
            scout.startMiniblock();
        }
        return lengths;
    }

    long next() {
        if (leftInMiniblock == 0) {
            startMiniblock();
        }
        leftInMiniblock--;
        byte[] data = input.data();
        long packed = Bits.wordAt(data, bit);
        if (width > 56) {
            packed = (packed & 0xFFFF_FFFFL) | (Bits.wordAt(data, bit + Integer.SIZE) << Integer.SIZE);
        }
        bit += width;
        value += minDelta + (width == Long.SIZE ? packed : packed & ((1L << width) - 1));
        return is32Bit ? (int) value : value;
    }

    @Override
    public void skip(int count) {
        for (int i = 0; i < count; i++) {
            next();
        }
    }

    @Override
    public void read(Picks picks, RawValues target) {
        int span = picks.span();
        int offset = target.reserve(span);
        long[] values = target.longs();
        for (int i = offset; i < offset + span; i++) {
            values[i] = next();
        }
        if (!picks.isDense()) {
            for (int i = 0; i < picks.count(); i++) {
                values[offset + i] = values[offset + picks.place(i)];
            }
        }
        target.commitLongs(picks.count());
    }

    private void startMiniblock() {
        if (valuesLeft == 0) {
            throw Problems.pageTooShort();
        }
        if (nextMiniblock == miniblocksPerBlock) {
            minDelta = input.readZigZag();
            widthsStart = input.take(miniblocksPerBlock);
            nextMiniblock = 0;
        }
        width = Byte.toUnsignedInt(input.data()[widthsStart + nextMiniblock++]);
        if (width > Long.SIZE) {
            throw malformed("differences cannot have " + width + " bits");
        }
        leftInMiniblock = (int) Math.min(valuesLeft, miniblockSize);
        valuesLeft -= leftInMiniblock;
        // The last miniblock should be padded to its full size, but at the end of a page nothing depends on that.
        long needed = Math.ceilDiv((long) leftInMiniblock * width, 8);
        long padded = (long) miniblockSize * width / 8;
        bit = 8L * input.take(Math.max(needed, Math.min(padded, input.remaining())));
    }
}
