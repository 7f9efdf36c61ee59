package dev.pitwall.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

@ParameterizedClass
@ValueSource(strings = {"centralized", "distributed"})
class CsvQueriesTest {
    private final String mode;

    @TempDir
    Path folder;

    private Engine engine;
    private Session session;

    CsvQueriesTest(String mode) {
        this.mode = mode;
    }

    @BeforeEach
    void open() {
        engine = new Engine(EngineOptions.defaults().withThreads(2).withDirectory(folder));
        session = engine.openSession();
        Answer.of(session, "SET execution_mode = '" + mode + "'");
    }

    @AfterEach
    void close() {
        engine.close();
    }

    @Test
    void aLateFractionAndQuoteCount() throws IOException {
        write("t.csv", "label,amount\n" + "p,2\n".repeat(30_000) + "\"q,r\",2.5\n");
        assertThat(rows("SELECT COUNT(*), MAX(label), CAST(SUM(amount) AS STRING) FROM 't.csv'"))
                .containsExactly("30001 | q,r | 60002.5");
        assertThatThrownBy(() -> rows("SELECT SUM(amount) FROM read_file('t.csv', columns => 'amount:INT64')"))
                .hasMessageContaining("t.csv, line 30002: '2.5' in column amount is not a valid INT64");
    }

    @Test
    void timestampsKeepTheirNanoseconds() throws IOException {
        write("t.csv", "seen\n2024-05-06T07:08:09.123456789Z\n2024-05-06T07:08:09.123456781Z\n");
        assertThat(rows("SELECT MIN(seen), MAX(seen) FROM 't.csv'"))
                .containsExactly("2024-05-06T07:08:09.123456781Z | 2024-05-06T07:08:09.123456789Z");
    }

    @Test
    void joinsAGlobToAFileAndFiltersByFileName() throws IOException {
        write("laps1.csv", "car,laps\n1,10\n2,20\n");
        write("laps2.csv", "laps;car\n30;1\n40;3\n");
        write("cars.tsv", "car\tdriver\n1\tZoë\n2\tJosé\n");
        Answer.of(session, "DEFINE TABLE stints(path = 'laps*.csv')");
        assertThat(rows("SELECT s._file, driver, laps FROM stints s JOIN 'cars.tsv' USING (car) ORDER BY laps"))
                .containsExactly("laps1.csv | Zoë | 10", "laps1.csv | José | 20", "laps2.csv | Zoë | 30");
        assertThat(rows("SELECT SUM(laps) FROM stints WHERE _file = 'laps2.csv'"))
                .containsExactly("70");
    }

    @Test
    void anAmbiguousColumnFailsOnlyTheQueriesThatUseIt() throws IOException {
        write("t.csv", "day,laps\n01/02/2024,1\n03/04/2024,2\n");
        assertThat(rows("SELECT SUM(laps) FROM 't.csv'")).containsExactly("3");
        assertThatThrownBy(() -> rows("SELECT COUNT(*) FROM 't.csv' WHERE day > '2024-02-01'"))
                .hasMessageContaining("t.csv, line 2: '01/02/2024' in column day may have the day or the month first");
        assertThat(rows("SELECT MAX(day) FROM read_file('t.csv', date_order => 'DMY')"))
                .containsExactly("2024-04-03");
    }

    @Test
    void rejectedRowsAreCountedAndCanBeQueried() throws IOException {
        write("t.csv", "car,driver\n1,a\n2,b,c\n3,d\n");
        Answer kept = Answer.of(
                session, "SELECT car FROM read_file('t.csv', rejects_path => 'bad.csv', max_rejected_rows => 1)");
        assertThat(kept.rows()).containsExactlyInAnyOrder(List.of(1L), List.of(3L));
        assertThat(kept.warnings()).singleElement().asString().contains("Rejected 1 row", "bad.csv");
        assertThat(rows("SELECT source_file, line, raw_text FROM 'bad.csv'")).containsExactly("t.csv | 3 | 2,b,c");
    }

    private void write(String name, String content) throws IOException {
        Files.writeString(folder.resolve(name), content);
    }

    private List<String> rows(String sql) {
        return Answer.of(session, sql).rows().stream()
                .map(row -> row.stream().map(String::valueOf).collect(Collectors.joining(" | ")))
                .toList();
    }
}
