package dev.pitwall.parquet.footer;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.memory.MemoryBudget;
import dev.pitwall.io.InputFile;
import java.util.LinkedHashMap;
import org.jspecify.annotations.Nullable;

/** The most recently used footers, by the version of their file. Safe for many threads. */
public final class FooterCache {
    private static final long MAX_BYTES = 64L << 20;

    private final LinkedHashMap<InputFile.Version, Footer> footers = new LinkedHashMap<>(16, 0.75f, true);
    private long heldBytes;

    public Footer get(InputFile file, MemoryBudget memory) {
        Footer footer = find(file.version());
        if (footer == null) {
            footer = FooterReader.read(file, memory);
            keep(file.version(), footer);
        }
        return footer;
    }

    private synchronized @Nullable Footer find(InputFile.Version version) {
        return footers.get(version);
    }

    private synchronized void keep(InputFile.Version version, Footer footer) {
        if (footers.putIfAbsent(version, footer) == null) {
            heldBytes += footer.estimatedBytes();
        }
        while (heldBytes > MAX_BYTES) {
            heldBytes -= requireNonNull(footers.pollFirstEntry()).getValue().estimatedBytes();
        }
    }
}
