package dev.pitwall.tables.layout;

import dev.pitwall.store.Access;
import dev.pitwall.store.data.ByteWriter;
import dev.pitwall.store.data.Columns;
import dev.pitwall.store.data.Key;
import dev.pitwall.tables.format.KeyFormat;

/** Where the catalog's own rows lie: under the byte 01. The rows of tables lie under 02. */
public final class CatalogKeys {
    /** The catalog's space in the store's locks. No index has this id. */
    public static final int SPACE = 0;

    public static final Access READ = Access.reading(SPACE, Columns.ALL);
    public static final Access CHANGE = READ.toWrite(Columns.ALL);

    public static final Key LAST_DATABASE_NUMBER = Key.of(0x01, 'n');

    /** Each is followed by a database's full name, and holds its number. */
    public static final Key DATABASES = Key.of(0x01, 'd');

    /** Each is followed by the prefix of a database, and unless all of that is garbage, the id of an index. */
    public static final Key GARBAGE = Key.of(0x01, 'g');

    private CatalogKeys() {}

    /** What the keys of a database's tables begin with. */
    public static Key prefixOf(int databaseNumber) {
        return withId(Key.of(0x02), databaseNumber);
    }

    /** The row that each schema change writes. The row of each object of the schema extends it with the object's id. */
    public static Key schema(Key database) {
        return Key.of(0x01, 's').plus(database.bytes());
    }

    /** What the rows of a database's sequence counters begin with. The id of the sequence follows. */
    public static Key counters(Key database) {
        return Key.of(0x01, 'q').plus(database.bytes());
    }

    /** What the rows of a database's statistics begin with. The id of the table follows. */
    public static Key statistics(Key database) {
        return Key.of(0x01, 't').plus(database.bytes());
    }

    public static Key withId(Key prefix, int id) {
        ByteWriter out = new ByteWriter(prefix.length() + Long.BYTES).write(prefix.bytes());
        KeyFormat.writeId(out, id);
        return new Key(out.toArray());
    }
}
