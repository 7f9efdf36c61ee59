package dev.pitwall.parquet.encoding;

/** PLAIN byte arrays of one length. */
record PlainFixedDecoder(ByteCursor input, int width) implements ValueDecoder {
    @Override
    public void skip(int count) {
        input.take((long) count * width);
    }

    @Override
    public void read(Picks picks, RawValues target) {
        int offset = target.reserve(picks.count());
        int[] starts = target.starts();
        int[] ends = target.ends();
        int start = input.take((long) picks.span() * width);
        for (int i = 0; i < picks.count(); i++) {
            starts[offset + i] = start + picks.place(i) * width;
            ends[offset + i] = starts[offset + i] + width;
        }
        target.commitRanges(input.data(), picks.count());
    }
}
