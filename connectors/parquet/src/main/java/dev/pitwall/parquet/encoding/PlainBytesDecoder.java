package dev.pitwall.parquet.encoding;

/** PLAIN byte arrays, each after its length. */
record PlainBytesDecoder(ByteCursor input) implements ValueDecoder {
    @Override
    public void skip(int count) {
        int position = input.position();
        int end = position + input.remaining();
        for (int i = 0; i < count; i++) {
            position = endOfValue(input.data(), position, end);
        }
        input.take(position - input.position());
    }

    @Override
    public void read(Picks picks, RawValues target) {
        // Every length must be followed anyway, and picking afterwards keeps this loop free of guesses.
        int span = picks.span();
        int offset = target.reserve(span);
        int[] starts = target.starts();
        int[] ends = target.ends();
        byte[] data = input.data();
        int position = input.position();
        int end = position + input.remaining();
        for (int i = offset; i < offset + span; i++) {
            starts[i] = position + Integer.BYTES;
            position = endOfValue(data, position, end);
            ends[i] = position;
        }
        input.take(position - input.position());
        target.keepRanges(picks, data);
    }

    private static int endOfValue(byte[] data, int position, int end) {
        int length = Bits.intAt(data, position);
        int start = position + Integer.BYTES;
        if (length < 0 || length > end - start) {
            throw Problems.pageTooShort();
        }
        return start + length;
    }
}
