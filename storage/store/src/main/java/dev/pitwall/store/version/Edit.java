package dev.pitwall.store.version;

import dev.pitwall.store.data.Key;
import dev.pitwall.store.data.KeyRange;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One change to a column family. */
sealed interface Edit {
    int length();

    static long lengthOf(List<Edit> edits) {
        long bytes = 0;
        for (Edit edit : edits) {
            bytes += edit.length();
        }
        return bytes;
    }

    /** @param value null to delete the key */
    record OfKey(Family family, Key key, byte @Nullable [] value) implements Edit {
        @Override
        public int length() {
            return key.length() + (value == null ? 0 : value.length);
        }
    }

    record Erasure(Family family, KeyRange range) implements Edit {
        @Override
        public int length() {
            return range.start().length() + range.end().length();
        }
    }
}
