package dev.pitwall.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.engine.Engine;
import dev.pitwall.engine.EngineOptions;
import dev.pitwall.engine.Parameters;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DataFolderTest {
    private static final String CREATE = "CREATE TABLE t (k INT64) PRIMARY KEY (k);";
    private static final String FILE_QUERY = "WITH s AS (FROM '" + Run.ROOT + "/examples/sales.csv')"
            + " SELECT COUNT(UPPER(city)) AS n FROM s, (SELECT [1] AS list) AS a, a.list";

    private Path folder;

    @BeforeEach
    void name(@TempDir Path parent) {
        folder = parent.resolve("data");
    }

    @Test
    void itIsMadeAtTheFirstWriteAndAnnounced() {
        assertThat(run(FILE_QUERY + "; CREATE TEMP TABLE u (k INT64); DROP TABLE IF EXISTS t; BEGIN; COMMIT"))
                .isEqualTo(new Run(0, "n\n30\n", ""));
        assertThat(run("SELECT * FROM t").err()).contains("Table not found", "there is no data folder at " + folder);
        assertThat(run("CREATE TABLE t (k INT64) PRIMARY KEY (other)").status()).isEqualTo(Main.FAILURE);
        assertThat(folder).doesNotExist();

        assertThat(run(CREATE + "INSERT INTO t VALUES (7)").err())
                .isEqualTo("Created the data folder " + folder + "\n");
        assertThat(run("SELECT * FROM t")).isEqualTo(new Run(0, "k\n7\n", ""));
    }

    @Test
    void itsSchemaCanBeCopiedThroughAPipe() {
        run(CREATE + "CREATE VIEW v AS SELECT\tr'''a\tb''' AS tabbed, *\r\nFROM t");
        String ddl = Run.runWithStdin("SHOW DDL", "--data", folder.toString()).out();
        assertThat(ddl).contains("a\tb");
        assertThat(Run.runWithStdin(ddl + "SHOW DDL", "--in-memory")).isEqualTo(new Run(0, ddl, ""));
    }

    @Test
    void whileItIsHeldFilesCanBeQueriedAndTablesCannot() {
        try (Engine holder = new Engine(EngineOptions.defaults().withDataFolder(folder))) {
            holder.openSession().execute(CREATE, Parameters.NONE).close();
            assertThat(run(FILE_QUERY)).isEqualTo(new Run(0, "n\n30\n", ""));
            assertThat(run("SELECT * FROM t").err())
                    .contains("is in use", "Process " + ProcessHandle.current().pid(), "jdbc:pitwall:" + folder);
        }
    }

    @Test
    void aScriptThatEndsInsideATransactionIsRolledBackAndFails() {
        Run unfinished = run(CREATE + "BEGIN; INSERT INTO t VALUES (1)");
        assertThat(unfinished.err()).contains("ended inside a transaction, which was rolled back");
        assertThat(unfinished.status()).isEqualTo(Main.FAILURE);
        assertThat(run("BEGIN; INSERT INTO t VALUES (2); SELECT oops; COMMIT").err())
                .contains("Unrecognized name", "The open transaction was rolled back");
        assertThat(run("SELECT * FROM t").out()).isEqualTo("k\n");
    }

    @Test
    void theTimeZoneOfMainHoldsEvenForAStatementThatNamesNoTable() {
        run("ALTER DATABASE main SET OPTIONS (default_time_zone = 'Asia/Tokyo')");
        assertThat(run("SELECT EXTRACT(HOUR FROM TIMESTAMP_SECONDS(0)) AS h").out())
                .isEqualTo("h\n9\n");
    }

    @Test
    void aSessionCanCreateItsOwnDatabase() {
        assertThat(run(CREATE, "--database", "shop").err()).contains("Database not found: shop");
        assertThat(run("CREATE DATABASE shop;" + CREATE, "--database", "shop").status())
                .isZero();
        assertThat(run("SELECT * FROM t").err()).contains("Table not found");
    }

    @Test
    void strictRefusesWhatSpannerWould() {
        assertThat(run("SELECT RAND()", "--strict").err()).contains("not allowed in strict mode");
    }

    @Test
    void theTourRunsTwiceAlike() throws IOException {
        String tour = Run.script("examples/tour.sql");
        assertThat(Stream.of(run(tour), run(tour))).allSatisfy(run -> {
            assertThat(run.out()).isEqualTo("""
                    order_id,amount
                    2,73.5
                    city,stock_before_the_sale
                    Lisbon,40
                    city,stock_now
                    Lisbon,37
                    city,orders,in_shop,at_track
                    Lisbon,2,122.5,608.2
                    Melbourne,0,,790
                    Tokyo,2,147,1156.3
                    """);
            assertThat(run.status()).isZero();
        });
    }

    @Test
    void theTrainingScriptRunsTwice() throws IOException {
        String script = Run.script(Training.TABLES_SCRIPT);
        assertThat(run(script).status()).isZero();
        assertThat(run(script).err()).isEmpty();
    }

    private Run run(String script, String... options) {
        return Run.runWithStdin(
                script,
                Stream.concat(Stream.of("--format=csv", "--data", folder.toString()), Stream.of(options))
                        .toArray(String[]::new));
    }
}
