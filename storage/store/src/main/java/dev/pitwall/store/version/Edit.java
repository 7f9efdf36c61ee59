package dev.pitwall.store.version;

import dev.pitwall.store.data.Key;
import org.jspecify.annotations.Nullable;

/**
 * A change to one key of a column family.
 *
 * @param value null to delete the key
 */
record Edit(Family family, Key key, byte @Nullable [] value) {
    int length() {
        return key.length() + (value == null ? 0 : value.length);
    }
}
