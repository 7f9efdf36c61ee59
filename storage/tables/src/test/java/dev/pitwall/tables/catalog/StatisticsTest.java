package dev.pitwall.tables.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.schema.model.ColumnSchema;
import dev.pitwall.schema.model.KeyPart;
import dev.pitwall.schema.model.TableSchema;
import dev.pitwall.source.ColumnStatistics;
import dev.pitwall.source.TableStatistics;
import dev.pitwall.store.data.Write;
import dev.pitwall.tables.layout.IndexLayout;
import dev.pitwall.tables.layout.TableLayout;
import dev.pitwall.tables.transaction.ReadWriteTransaction;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.BiFunction;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class StatisticsTest extends FolderFixture {
    private static final TableSchema LAPS = TableSchema.plain(
            1,
            "laps",
            List.of(
                    ColumnSchema.plain(0, "id", ScalarType.INT64),
                    ColumnSchema.plain(2, "car", ScalarType.INT64),
                    ColumnSchema.plain(5, "note", ScalarType.STRING)),
            List.of(new KeyPart(0, false)));

    @Test
    void aLoadGathersThemAndTheySurviveARestart() {
        load(10_000);
        reopen();
        TableStatistics known = estimates();
        assertThat(known.rowCount()).hasValue(10_000);
        assertThat(known.column(0).distinctCount().getAsLong()).isCloseTo(10_000L, withinPercentage(5));
        assertThat(known.column(1)).isEqualTo(new ColumnStatistics(0L, 19L, OptionalLong.of(0), OptionalLong.of(20)));
        assertThat(known.column(2))
                .isEqualTo(new ColumnStatistics(null, null, OptionalLong.of(7_500), OptionalLong.of(1)));
    }

    @Test
    void aNewTableIsNotTakenForEmptyUntilItIsAnalyzed() {
        database.change(schema -> schema.with(LAPS));
        write(0, 3, IndexLayout::put);
        assertThat(estimates().rowCount()).hasValue(1000);
        long generation = database.version().statistics().generation();
        database.analyze();
        assertThat(estimates().rowCount()).hasValue(3);
        assertThat(database.version().statistics().generation()).isGreaterThan(generation);
    }

    @Test
    void theSizeFollowsCommitsInSteps() {
        load(400);
        long generation = database.version().statistics().generation();
        write(400, 799, IndexLayout::put);
        assertThat(database.version().statistics().generation()).isEqualTo(generation);
        write(799, 800, IndexLayout::put);
        assertThat(database.version().statistics().generation()).isGreaterThan(generation);
        assertThat(estimates().rowCount()).hasValue(800);
        assertThat(estimates().column(0).distinctCount().getAsLong()).isCloseTo(800L, withinPercentage(5));
        assertThat(estimates().column(1).distinctCount()).hasValue(20);
        write(0, 400, IndexLayout::delete);
        assertThat(estimates().rowCount()).hasValue(400);
    }

    @Test
    void theChangesOfSeveralRunsAddUpToAScan() {
        load(100);
        write(100, 700, IndexLayout::put);
        database.statistics().refresh();
        reopen();
        assertThat(estimates().rowCount()).hasValue(700);
        assertThat(estimates().column(0).max()).isEqualTo(99L);
        write(700, 1300, IndexLayout::put);
        database.statistics().refresh();
        assertThat(estimates().column(0).max()).isEqualTo(1299L);
    }

    private void load(long rows) {
        database.load(
                schema -> schema.with(LAPS), loader -> LongStream.range(0, rows).forEach(id -> loader.add(row(id))));
    }

    private void write(long start, long end, BiFunction<IndexLayout, Object[], Write> kind) {
        ReadWriteTransaction.run(database, transaction -> {
            TableLayout table = transaction.version().enforced().table(LAPS.id());
            for (long id = start; id < end; id++) {
                transaction.viewOf(table).write(table.primary().id(), kind.apply(table.primary(), row(id)));
            }
        });
    }

    private static Object[] row(long id) {
        return new Object[] {id, id % 20, id % 4 == 0 ? Utf8.of("pit") : null};
    }

    private TableStatistics estimates() {
        return database.version().statistics().of(database.version().visible().table(LAPS.id()));
    }
}
