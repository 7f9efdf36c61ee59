package dev.pitwall.csv;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.core.vector.Vector;
import dev.pitwall.files.FileConnector;
import dev.pitwall.source.Scan;
import dev.pitwall.source.ScanReader;
import dev.pitwall.source.ScanRequest;
import dev.pitwall.source.Table;
import dev.pitwall.source.TableOptions;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FilesTest extends FolderTest {
    private static final String LARGE = "n,s\n" + "1,abcdefghijklmnopqrstuvwxyz\n".repeat(200_000);

    @Test
    void isFoundAsAService() {
        folder.write("t.TSV", "a\tb\n1\tx\n");
        assertThat(folder.show(new FileConnector().open(TableOptions.ofPath("t.TSV"), folder)))
                .isEqualTo("a INT64, b STRING / 1|x");
    }

    @Test
    void infersOneSchemaForSeveralFiles() {
        folder.write("1.csv", "n,day\n1,1/2/2024\n");
        folder.write("2.csv", "");
        folder.write("3.csv", "Title\n\nDAY;N\n1/31/2024;2,5\n");
        Table table = folder.open("*.csv");
        assertThat(Folder.schema(table)).isEqualTo("n NUMERIC, day DATE");
        assertThat(folder.rows(table, List.of(0, 1, 2)))
                .containsExactly(List.of("1", "2024-01-02", "1.csv"), List.of("2.5", "2024-01-31", "3.csv"));
        assertThat(table.notes()).contains("Delimiter: ';' (3.csv)", "Empty files skipped: 1");

        folder.write("4.csv", "n,other\n1,2\n");
        assertThat(Folder.errorOf(() -> folder.open("*.csv"))).contains("1.csv and 4.csv differ");
    }

    @ParameterizedTest
    @CsvSource({"UTF-16LE,true", "UTF-16BE,true", "UTF-32LE,true", "UTF-16BE,false", "GB18030,false"})
    void decodesAcrossBlocks(String encoding, boolean marked) {
        String content = "n,s\r\n" + "1,é日😀\r\n".repeat(30_000);
        folder.write("t.csv", ((marked ? "\ufeff" : "") + content).getBytes(Charset.forName(encoding)));
        Folder chunked = new Folder(directory, 50_001, 64 << 20);
        Table table = marked ? chunked.open("t.csv") : chunked.open("t.csv", "encoding", encoding);
        assertThat(Folder.schema(table)).isEqualTo("n INT64, s STRING");
        assertThat(chunked.rows(table)).hasSize(30_000).containsOnly(List.of("1", "é日😀"));
    }

    @Test
    void namesTheLineThatItsEncodingCannotDecode() {
        folder.write("t.csv", "a\r\n\u0080\r\n".getBytes(ISO_8859_1));
        assertThat(folder.show(folder.open("t.csv", "encoding", "windows-1252")))
                .isEqualTo("a STRING / €");
        assertThat(Folder.errorOf(() -> folder.open("t.csv", "encoding", "US-ASCII")))
                .contains("line 2", "0x80");
    }

    @Test
    void surveysAgainOnlyWhenTheFileOrTheOptionsChange() throws IOException {
        folder.table(LARGE);
        int tasks = folder.tasksRun.get();
        folder.open("t.csv");
        assertThat(folder.tasksRun).hasValue(tasks);
        assertThat(Folder.schema(folder.open("t.csv", "all_text", true))).startsWith("n STRING");
        folder.write("t.csv", LARGE.replace("1,", "x,"));
        Files.setLastModifiedTime(directory.resolve("t.csv"), FileTime.fromMillis(0));
        assertThat(Folder.schema(folder.open("t.csv"))).startsWith("n STRING");
    }

    @ParameterizedTest
    @ValueSource(strings = {"n\n1\n2\n3\n", "n\n1\nx\n", "n\n123\n", "n\n1,2\n"})
    void refusesAFileThatChangedAfterItsSurvey(String changed) throws IOException {
        Table table = folder.table("n\n1\n2\n");
        FileTime modified = Files.getLastModifiedTime(directory.resolve("t.csv"));
        folder.write("t.csv", changed);
        Files.setLastModifiedTime(directory.resolve("t.csv"), modified);
        assertThat(Folder.errorOf(() -> folder.rows(table))).contains("t.csv changed");
    }

    @Test
    void needsLessMemoryThanTheFileAndReturnsIt() {
        Folder small = new Folder(directory, 1 << 20, 2 << 20);
        assertThat(small.rows(small.table(LARGE), List.of(0))).hasSize(200_000);
        assertThat(small.memory().usedBytes()).isZero();
    }

    @Test
    void stopsWhenCancelled() {
        Folder cancelled = new Folder(directory, 64 << 10, 64 << 20);
        cancelled.cancelAfterTasks = 5;
        assertThat(cancelled.error(LARGE, "rejects_path", "r.csv", "max_rejected_rows", 1))
                .contains("CANCELLED");
        assertThat(cancelled.memory().usedBytes()).isZero();
        assertThat(directory.toFile().list()).containsExactly("t.csv");
    }

    @Test
    void readsOnlyTheRowsAskedFor() {
        Table table = folder.table("n,s\n1,a\n2,\"b\"\"\"\n\n3,c\n4,\n");
        try (Scan scan = table.scan(new ScanRequest(List.of(1, 0), List.of(), folder.memory()));
                ScanReader reader = scan.newReader()) {
            reader.open(0);
            assertThat(reader.nextBatch()).isEqualTo(4);
            Vector numbers = reader.read(1, new int[] {0, 2}, 2);
            Vector texts = reader.read(0, new int[] {1, 3}, 2);
            assertThat(Stream.of(numbers.get(0), numbers.get(1), texts.get(0), texts.get(1))
                            .map(Folder::text))
                    .containsExactly("1", "3", "b\"", "<null>");
        }
    }
}
