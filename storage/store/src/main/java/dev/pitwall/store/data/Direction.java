package dev.pitwall.store.data;

/** The order in which a scan gives keys. */
public enum Direction {
    FORWARD,
    BACKWARD;

    public boolean meetsFirst(Key key, Key other) {
        return this == FORWARD ? key.isBefore(other) : other.isBefore(key);
    }

    /** What a scan of the range has read once it has given this key. */
    public KeyRange through(Key key, KeyRange range) {
        return this == FORWARD ? new KeyRange(range.start(), key.successor()) : new KeyRange(key, range.end());
    }

    /** What a scan of the range has yet to read once it has given this key. */
    public KeyRange beyond(Key key, KeyRange range) {
        return this == FORWARD ? new KeyRange(key.successor(), range.end()) : new KeyRange(range.start(), key);
    }
}
