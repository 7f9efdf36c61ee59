package dev.pitwall.parquet.encoding;

/** Booleans, be they PLAIN or RLE. */
final class BooleanDecoder implements ValueDecoder {
    private final HybridDecoder bits;
    private int[] picked = {};

    BooleanDecoder(HybridDecoder bits) {
        this.bits = bits;
    }

    @Override
    public void skip(int count) {
        bits.skip(count);
    }

    @Override
    public void read(Picks picks, RawValues target) {
        if (picked.length < picks.span()) {
            picked = new int[picks.span()];
        }
        bits.read(picks, picked, 0);
        int offset = target.reserve(picks.count());
        long[] values = target.longs();
        for (int i = 0; i < picks.count(); i++) {
            values[offset + i] = picked[i];
        }
        target.commitLongs(picks.count());
    }
}
