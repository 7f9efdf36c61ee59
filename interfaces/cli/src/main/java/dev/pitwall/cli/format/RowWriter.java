package dev.pitwall.cli.format;

import dev.pitwall.core.vector.Batch;
import java.io.IOException;
import java.util.List;

/** Writes one result in one format. */
interface RowWriter {
    void write(Batch batch) throws IOException;

    /** Writes whatever was held back, and returns notes on anything that was left out. */
    default List<String> finish() throws IOException {
        return List.of();
    }
}
