package dev.pitwall.parquet.encoding;

/** DELTA_LENGTH_BYTE_ARRAY: all the lengths, then all the bytes. */
final class DeltaLengthDecoder implements ValueDecoder {
    private final DeltaDecoder lengths;
    private final ByteCursor input;

    DeltaLengthDecoder(ByteCursor input) {
        this.lengths = DeltaDecoder.ofLengths(input);
        this.input = input;
    }

    @Override
    public void skip(int count) {
        for (int i = 0; i < count; i++) {
            input.take(lengths.next());
        }
    }

    @Override
    public void read(Picks picks, RawValues target) {
        int span = picks.span();
        int offset = target.reserve(span);
        int[] starts = target.starts();
        int[] ends = target.ends();
        for (int i = offset; i < offset + span; i++) {
            starts[i] = input.take(lengths.next());
            ends[i] = input.position();
        }
        target.keepRanges(picks, input.data());
    }
}
