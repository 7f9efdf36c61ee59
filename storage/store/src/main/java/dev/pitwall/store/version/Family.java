package dev.pitwall.store.version;

/** RocksDB's column families. The package's description says what each holds. */
enum Family {
    NOTES("default"),
    ROWS("rows"),
    GRAVES("graves"),
    HISTORY("history");

    final String storedName;

    Family(String storedName) {
        this.storedName = storedName;
    }
}
