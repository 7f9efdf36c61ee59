package dev.pitwall.tables.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitwall.core.memory.MemoryBudget;
import dev.pitwall.core.type.ArrayType;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.value.ArrayValue;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.schema.model.ColumnSchema;
import dev.pitwall.schema.model.IndexSchema;
import dev.pitwall.schema.model.KeyPart;
import dev.pitwall.schema.model.Schema;
import dev.pitwall.schema.model.SchemaObject;
import dev.pitwall.schema.model.SequenceSchema;
import dev.pitwall.schema.model.TableSchema;
import dev.pitwall.store.Cursor;
import dev.pitwall.store.Isolation;
import dev.pitwall.store.Snapshot;
import dev.pitwall.store.data.Direction;
import dev.pitwall.store.data.KeyRange;
import dev.pitwall.tables.layout.TableLayout;
import dev.pitwall.tables.transaction.ReadWriteTransaction;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

class CatalogTest extends FolderFixture {
    private static final TableSchema LAPS = TableSchema.plain(
            1,
            "laps",
            List.of(
                    ColumnSchema.plain(0, "id", ScalarType.INT64),
                    ColumnSchema.plain(1, "car", ScalarType.INT64),
                    ColumnSchema.plain(2, "tags", new ArrayType(ScalarType.STRING))),
            List.of(new KeyPart(0, true)));

    @Test
    void everyKindOfObjectSurvivesARestart() {
        List<SchemaObject> objects = List.of(
                LAPS,
                index(2, false),
                new SequenceSchema(3, "ids", 7, 1, Optional.of(new SequenceSchema.Range(1, 9)), false),
                new SchemaObject.View(4, "v", "CREATE VIEW v AS SELECT 1 AS a", List.of(1)),
                new SchemaObject.Namespace(5, "sales"),
                new SchemaObject.DatabaseOptions(6, Map.of("version_retention_period", "2d")));
        database.change(_ -> new Schema(objects, 9));
        reopen();
        assertThat(database.version().visible().schema().objects()).containsExactlyElementsOf(objects);
        assertThat(database.version().visible().schema().nextId()).isEqualTo(9);
    }

    @Test
    void aReadOfThePastHasTheSchemaOfItsTime() {
        database.change(schema -> schema.with(LAPS));
        Snapshot before = database.store().strongSnapshot();
        database.change(schema -> schema.without(LAPS.id()));
        assertThat(database.read(before).version().visible().schema().objects()).containsExactly(LAPS);
        assertThat(database.read(database.store().strongSnapshot())
                        .version()
                        .visible()
                        .schema()
                        .objects())
                .isEmpty();
    }

    @Test
    void aTransactionIsAbortedOnlyByAChangeToATableThatItUsed() {
        load(1L);
        ReadWriteTransaction unharmed = put(2, 2);
        database.change(schema -> schema.with(new SchemaObject.Namespace(schema.nextId(), "sales")));
        unharmed.commit();
        ReadWriteTransaction stale = put(3, 3);
        database.change(schema -> schema.with(index(schema.nextId(), false)));
        assertThatThrownBy(stale::commit).hasMessageContaining("aborted");
        assertThat(storedKeys()).isEqualTo(4);
    }

    @Test
    void anIndexThatCannotBeUniqueLeavesNothing() {
        load(3L, 2L, 1L);
        put(4, 1).commit();
        assertThatThrownBy(() -> database.change(schema -> schema.with(index(schema.nextId(), true))))
                .hasMessageContaining("cannot be unique");
        assertThat(database.version().isChanging()).isFalse();
        assertThat(database.version().visible().schema().nextId()).isEqualTo(3);
        databases.tidy();
        assertThat(storedKeys()).isEqualTo(4);
    }

    @Test
    void aLoadThatFailsLeavesNothing() {
        assertThatThrownBy(() -> database.load(schema -> schema.with(LAPS), loader -> {
                    for (long id = 100_000; id >= 0; id--) {
                        loader.add(new Object[] {
                            Math.max(id, 1), id, ArrayValue.of(ScalarType.STRING, List.of(Utf8.of("soft")))
                        });
                    }
                }))
                .hasMessageContaining("Two rows have one key");
        reopen();
        databases.tidy();
        assertThat(database.version().visible().schema().objects()).isEmpty();
        assertThat(storedKeys()).isZero();
    }

    @Test
    void aDroppedTableIsErasedOnceNoReadCanReachIt() {
        load(2L, 1L);
        database.change(schema -> schema.without(LAPS.id()));
        databases.tidy();
        assertThat(storedKeys()).isEqualTo(2);
        database.store().retention().keepFor(Duration.ZERO);
        database.store().tidy();
        databases.tidy();
        assertThat(storedKeys()).isZero();
    }

    @Test
    void aLateDropOfADatabaseSparesTheOneThatHasItsNameNow() {
        Database first = database;
        databases.drop(first);
        databases.create(DatabaseName.MAIN, Schema.EMPTY);
        assertThatThrownBy(() -> databases.drop(first)).hasMessageContaining("has been dropped");
        reopen();
    }

    private static IndexSchema index(int id, boolean unique) {
        return new IndexSchema(
                id,
                "by_car",
                LAPS.id(),
                List.of(new KeyPart(1, false)),
                unique,
                List.of(),
                List.of(),
                OptionalInt.empty(),
                false);
    }

    private void load(Long... ids) {
        database.load(
                schema -> schema.with(LAPS),
                loader -> List.of(ids).forEach(id -> loader.add(new Object[] {id, id, null})));
    }

    private ReadWriteTransaction put(long id, long car) {
        ReadWriteTransaction transaction = database.begin(Isolation.SERIALIZABLE, MemoryBudget.of(Long.MAX_VALUE));
        TableLayout table = transaction.version().enforced().table(LAPS.id());
        transaction.viewOf(table).write(table.primary().id(), table.primary().put(new Object[] {id, car, null}));
        return transaction;
    }

    private int storedKeys() {
        Cursor rows = database.store().strongSnapshot().scan(KeyRange.withPrefix(database.prefix()), Direction.FORWARD);
        int count = 0;
        while (rows.next() != null) {
            count++;
        }
        return count;
    }
}
