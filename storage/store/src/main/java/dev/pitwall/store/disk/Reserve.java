package dev.pitwall.store.disk;

/** Disk space that is held back, to be given up when the disk is full. One thread at a time changes it. */
public interface Reserve {
    /** For a store that has no disk. */
    Reserve BOUNDLESS = new Reserve() {
        @Override
        public long bytes() {
            return Long.MAX_VALUE;
        }

        @Override
        public long freeBytes() {
            return Long.MAX_VALUE;
        }

        @Override
        public void resize(long bytes) {}
    };

    long bytes();

    /** What the disk has free beside it. */
    long freeBytes();

    /** If the disk has too little, it takes what there is and fails with RESOURCE_EXHAUSTED. */
    void resize(long bytes);
}
