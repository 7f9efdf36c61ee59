package dev.pitwall.csv;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.source.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;

class RejectsTest extends FolderTest {
    private static final String DIRTY = "id,note\n1,a\nx,b\n2,\"c\nd\",e\n3,\"f\"g\n4,5\n";

    private Table open(String path, int max) {
        return folder.table(DIRTY, "columns", "id:INT64", "rejects_path", path, "max_rejected_rows", max);
    }

    @Test
    void setsBadRowsAsideWhicheverColumnsAreRead() {
        Table table = open("rejects.csv", 3);
        assertThat(folder.rows(table, List.of(1))).containsExactly(List.of("a"), List.of("5"));
        assertThat(folder.rows(table, List.of())).hasSize(2);
        assertThat(folder.warnings).contains("Rejected 3 rows; see rejects.csv.");
        assertThat(folder.rows(folder.open("rejects.csv")))
                .containsExactly(
                        List.of("t.csv", "3", "'x' in column id is not a valid INT64", "x,b"),
                        List.of("t.csv", "4", "the row has 3 fields, but the table has 2 columns", "2,\"c\nd\",e"),
                        List.of("t.csv", "6", "text follows the closing quote of '\"f\"g' in column note", "3,\"f\"g"));
    }

    @Test
    void inferenceIgnoresRejectedRows() {
        assertThat(folder.read("a,b\n1,2\nx,y,z\n3,4\n", "rejects_path", "r.csv", "max_rejected_rows", 1))
                .isEqualTo("a INT64, b INT64 / 1|2 / 3|4");
    }

    @Test
    void failsPastTheMaximumAndLeavesNoFile() {
        assertThat(Folder.errorOf(() -> open("rejects.csv", 2))).contains("line 6", "max_rejected_rows => 2");
        assertThat(directory.toFile().list()).containsExactly("t.csv");
    }

    @Test
    void replacesOnlyAnEarlierListOfRejects() throws IOException {
        folder.write("other.csv", "a\n1\n");
        Files.createSymbolicLink(directory.resolve("link.csv"), directory.resolve("t.csv"));
        assertThat(Folder.errorOf(() -> open("link.csv", 9))).contains("one of the table's own files");
        assertThat(Folder.errorOf(() -> open("other.csv", 9))).contains("is not a file of rejected rows");
        assertThat(Folder.errorOf(() -> open("absent/r.csv", 9))).contains("Cannot write");
        assertThat(directory.resolve("t.csv")).hasContent(DIRTY);

        open("r.csv", 9);
        folder.table("a\n1\n", "rejects_path", "r.csv", "max_rejected_rows", 9);
        assertThat(directory.resolve("r.csv")).hasContent("source_file,line,reason,raw_text");
    }
}
