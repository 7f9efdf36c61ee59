package dev.pitwall.parquet.column;

import dev.pitwall.core.memory.MemoryBudget;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.io.OpenFile;
import dev.pitwall.parquet.encoding.Buffers;
import dev.pitwall.parquet.page.Codecs;
import dev.pitwall.parquet.page.FileWindow;

/** What all the columns of one thread share, since they are read one at a time. */
public final class Workspace implements AutoCloseable {
    final FileWindow window;
    final Codecs codecs = new Codecs();
    final int[] levels = new int[Batch.MAX_ROWS];
    final int[] valuePlaces = new int[Batch.MAX_ROWS + 1];
    private final Buffers buffers;

    public Workspace(MemoryBudget memory) {
        buffers = new Buffers(memory);
        window = new FileWindow(buffers);
    }

    public void use(OpenFile file) {
        window.use(file);
    }

    @Override
    public void close() {
        buffers.close();
    }
}
