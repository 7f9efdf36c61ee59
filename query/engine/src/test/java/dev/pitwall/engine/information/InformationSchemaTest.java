package dev.pitwall.engine.information;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.core.vector.Vector;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.schema.edit.SchemaEditor;
import dev.pitwall.schema.model.Schema;
import dev.pitwall.source.MemoryTable;
import dev.pitwall.source.TableColumn;
import dev.pitwall.sql.Parser;
import dev.pitwall.sql.tree.Ddl;
import dev.pitwall.store.data.Key;
import dev.pitwall.tables.layout.DatabaseLayout;
import dev.pitwall.tables.layout.SchemaVersion;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InformationSchemaTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            CREATE INDEX by_car ON laps (car)                               | indexes                 | INDEX_STATE   | WRITE_ONLY      | READ_WRITE
            ALTER TABLE laps ADD COLUMN twice INT64 AS (2 * car) STORED     | columns                 | SPANNER_STATE | WRITE_ONLY      | COMMITTED
            ALTER TABLE laps ADD CHECK (car > 0)                            | check_constraints       | SPANNER_STATE | VALIDATING      | COMMITTED
            ALTER TABLE laps ALTER COLUMN car INT64 NOT NULL                | check_constraints       | SPANNER_STATE | VALIDATING      | COMMITTED
            ALTER TABLE laps ADD FOREIGN KEY (car) REFERENCES laps (id)     | referential_constraints | SPANNER_STATE | VALIDATING_DATA | COMMITTED
            """)
    void whatIsNotYetVisibleIsListedInAnotherState(
            String change, String listing, String column, String meanwhile, String afterwards) {
        Schema before = apply(Schema.EMPTY, "CREATE TABLE laps (id INT64, car INT64) PRIMARY KEY (id)");
        Schema after = apply(before, change);
        assertThat(values(listing, column, before, after)).containsOnlyOnce(meanwhile);
        assertThat(values(listing, column, after, after)).contains(afterwards).doesNotContain(meanwhile);
    }

    private static Schema apply(Schema schema, String ddl) {
        return SchemaEditor.apply(schema, (Ddl) Parser.parseStatement(ddl), true);
    }

    private static List<String> values(String listing, String column, Schema visible, Schema enforced) {
        SchemaVersion version =
                new SchemaVersion(new DatabaseLayout(Key.MIN, visible), new DatabaseLayout(Key.MIN, enforced), 1, null);
        MemoryTable table = (MemoryTable) InformationSchema.find("information_schema." + listing, Optional.of(version))
                .orElseThrow();
        Vector values = table.batches()
                .getFirst()
                .column(Lists.map(table.columns(), TableColumn::name).indexOf(column));
        return IntStream.range(0, values.size())
                .mapToObj(row -> String.valueOf(values.get(row)))
                .toList();
    }
}
