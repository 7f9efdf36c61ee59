package dev.pitwall.store.disk;

/** The log of a store that does not outlive its process. It only counts. */
public final class NoLog implements Log {
    private long lastIndex;

    @Override
    public void recover(long applied, Replayer replayer) {
        lastIndex = applied;
    }

    @Override
    public void reread(long after, long through, Replayer replayer) {
        throw new UnsupportedOperationException("A store in memory keeps no log");
    }

    @Override
    public long append(byte[] entry) {
        return ++lastIndex;
    }

    @Override
    public void retract() {
        lastIndex--;
    }

    @Override
    public void discardThrough(long index) {}

    @Override
    public void close() {}
}
