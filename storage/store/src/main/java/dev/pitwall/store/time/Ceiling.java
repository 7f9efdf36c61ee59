package dev.pitwall.store.time;

/** A durable time above every timestamp that has been used, so that time cannot go back across a restart. */
public interface Ceiling {
    /** For a store that does not outlive its process. */
    Ceiling NONE = new Ceiling() {
        @Override
        public long read() {
            return 0;
        }

        @Override
        public void write(long micros) {}
    };

    /** The last that was written, or 0. */
    long read();

    void write(long micros);
}
