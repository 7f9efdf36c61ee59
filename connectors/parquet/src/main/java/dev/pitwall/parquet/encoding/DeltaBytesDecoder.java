package dev.pitwall.parquet.encoding;

import static dev.pitwall.parquet.encoding.Problems.malformed;

import org.jspecify.annotations.Nullable;

/** DELTA_BYTE_ARRAY: each value is the start of the one before it, and then a suffix of its own. */
final class DeltaBytesDecoder implements ValueDecoder {
    private final ByteCursor input;
    private final DeltaDecoder prefixLengths;
    private final DeltaDecoder suffixLengths;
    private final int fixedLength;
    private final Buffers buffers;
    private byte[] value;
    private int length;

    /**
     * @param fixedLength 0 if lengths may differ
     * @param last the decoder of the page before, whose buffer this one takes over
     */
    DeltaBytesDecoder(ByteCursor input, int fixedLength, Buffers buffers, @Nullable DeltaBytesDecoder last) {
        this.input = input;
        this.prefixLengths = DeltaDecoder.ofLengths(input);
        this.suffixLengths = DeltaDecoder.ofLengths(input);
        this.fixedLength = fixedLength;
        this.buffers = buffers;
        this.value = last == null ? new byte[0] : last.value;
    }

    @Override
    public void skip(int count) {
        for (int i = 0; i < count; i++) {
            long prefix = prefixLengths.next();
            long suffix = suffixLengths.next();
            int start = input.take(suffix);
            if (prefix < 0 || prefix > length || (fixedLength > 0 && prefix + suffix != fixedLength)) {
                throw malformed("a value has an impossible prefix or length");
            }
            value = buffers.fit(value, prefix + suffix);
            System.arraycopy(input.data(), start, value, (int) prefix, (int) suffix);
            length = (int) (prefix + suffix);
        }
    }

    @Override
    public void read(Picks picks, RawValues target) {
        int passed = 0;
        for (int i = 0; i < picks.count(); i++) {
            skip(picks.place(i) + 1 - passed);
            passed = picks.place(i) + 1;
            target.appendCopy(value, 0, length);
        }
    }
}
