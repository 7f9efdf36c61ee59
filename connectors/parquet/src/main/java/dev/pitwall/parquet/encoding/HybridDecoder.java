package dev.pitwall.parquet.encoding;

import static dev.pitwall.parquet.encoding.Problems.malformed;

import java.util.Arrays;

/** Small integers in runs, each one value repeated or many bit-packed: levels, dictionary ids and booleans. */
public final class HybridDecoder {
    private final ByteCursor input;
    private final int width;

    private boolean packed;
    private int left;
    private int repeatedValue;
    private int packedStart;
    private int packedIndex;

    public HybridDecoder(ByteCursor input, int width) {
        if (width > Integer.SIZE) {
            throw malformed("dictionary ids cannot have " + width + " bits");
        }
        this.input = input;
        this.width = width;
    }

    /** The levels that a page leaves out because they can only be zero. */
    public static HybridDecoder ofZeros() {
        HybridDecoder decoder = new HybridDecoder(new ByteCursor(new byte[0], 0, 0), 0);
        decoder.left = Integer.MAX_VALUE;
        return decoder;
    }

    /** One bit-packed run with no header. */
    static HybridDecoder ofPackedBits(ByteCursor input, int width) {
        HybridDecoder decoder = new HybridDecoder(input, width);
        decoder.startPacked(Integer.MAX_VALUE);
        return decoder;
    }

    /** Levels in the obsolete BIT_PACKED encoding, which fills bytes from the highest bit down. */
    public static HybridDecoder ofLegacyBits(ByteCursor input, int width, int count) {
        long bitCount = (long) count * width;
        long length = Math.ceilDiv(bitCount, 8);
        int start = input.take(length);
        byte[] turned = new byte[(int) length + Buffers.PADDING];
        for (long bit = 0; bit < bitCount; bit++) {
            int value = (input.data()[start + (int) (bit >>> 3)] >>> (7 - (bit & 7))) & 1;
            long target = bit - bit % width + (width - 1 - bit % width);
            turned[(int) (target >>> 3)] |= (byte) (value << (target & 7));
        }
        return ofPackedBits(new ByteCursor(turned, 0, (int) length), width);
    }

    public void skip(int count) {
        for (int done = 0; done < count; ) {
            done += advance(available(count - done));
        }
    }

    /** Skips values of one bit, and returns how many of them are set. */
    public int skipCountingOnes(int count) {
        int ones = 0;
        for (int done = 0; done < count; ) {
            int step = available(count - done);
            if (packed) {
                step = Math.min(step, Integer.SIZE);
                ones += Long.bitCount(Bits.wordAt(input.data(), nextBit()) & ((1L << step) - 1));
            } else {
                ones += repeatedValue * step;
            }
            done += advance(step);
        }
        return ones;
    }

    /** Skips the next values only if one run shows that they are all {@code value}. */
    public boolean skipRunOf(int value, int count) {
        if (available(count) < count || packed || repeatedValue != value) {
            return false;
        }
        advance(count);
        return true;
    }

    public void read(int[] target, int offset, int count) {
        for (int done = 0; done < count; ) {
            int step = available(count - done);
            if (packed) {
                Bits.unpack(input.data(), packedStart, packedIndex, width, target, offset + done, step);
            } else {
                Arrays.fill(target, offset + done, offset + done + step, repeatedValue);
            }
            done += advance(step);
        }
    }

    /** @param target with room for the whole span */
    public void read(Picks picks, int[] target, int offset) {
        int span = picks.span();
        // Unpacking a value from where it lies costs about twice as much as unpacking it in a row with the others.
        if (2 * picks.count() > span) {
            read(target, offset, span);
            picks.keep(target, offset);
            return;
        }
        int pick = 0;
        for (int done = 0; done < span; ) {
            int step = available(span - done);
            pick = packed
                    ? pickPacked(picks, pick, done, step, target, offset)
                    : pickRepeated(picks, pick, done + step, target, offset);
            done += advance(step);
        }
    }

    private int pickPacked(Picks picks, int firstPick, int done, int step, int[] target, int offset) {
        byte[] data = input.data();
        int[] rows = picks.rows();
        int mask = (int) ((1L << width) - 1);
        int firstRow = picks.base() + done;
        int endRow = firstRow + step;
        long origin = nextBit() - (long) firstRow * width;
        int pick = firstPick;
        for (; pick < picks.count(); pick++) {
            int row = rows[picks.from() + pick];
            if (row >= endRow) {
                break;
            }
            target[offset + pick] = (int) Bits.wordAt(data, origin + (long) row * width) & mask;
        }
        return pick;
    }

    private int pickRepeated(Picks picks, int firstPick, int endPlace, int[] target, int offset) {
        int pick = firstPick;
        for (; pick < picks.count() && picks.place(pick) < endPlace; pick++) {
            target[offset + pick] = repeatedValue;
        }
        return pick;
    }

    private long nextBit() {
        return 8L * packedStart + (long) packedIndex * width;
    }

    /** How many of the wanted values the current run has; at least one. */
    private int available(int wanted) {
        while (left == 0) {
            nextRun();
        }
        return Math.min(wanted, left);
    }

    private int advance(int count) {
        left -= count;
        packedIndex += count;
        return count;
    }

    private void nextRun() {
        long header = input.readVarint();
        int length = (int) Math.min(header >>> 1, Integer.MAX_VALUE);
        if ((header & 1) == 1) {
            startPacked(8L * length);
            return;
        }
        long value = Bits.longAt(input.data(), input.take(Math.ceilDiv(width, 8)));
        value &= (1L << (8 * Math.ceilDiv(width, 8))) - 1;
        if (value >>> width != 0) {
            throw malformed("a run holds a value of more than " + width + " bits");
        }
        packed = false;
        left = length;
        repeatedValue = (int) value;
    }

    /** Some writers cut the padding off the last run, so it ends with the bytes. */
    private void startPacked(long count) {
        long length = Math.ceilDiv(count * width, 8);
        long present = length <= input.remaining() ? count : 8L * input.remaining() / width;
        packed = true;
        left = (int) Math.min(present, Integer.MAX_VALUE);
        packedStart = input.take(Math.min(length, input.remaining()));
        packedIndex = 0;
    }
}
