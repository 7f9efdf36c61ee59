package dev.pitwall.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class FileFinderTest {
    @TempDir
    Path folder;

    @BeforeEach
    void createFiles() throws IOException {
        for (String name : List.of(
                "b.csv",
                "a.csv",
                "a1.tsv",
                "_notes.csv",
                ".hidden.csv",
                "q[1].csv",
                "q1.csv",
                "{x}/y.csv",
                "out/part-1.parquet",
                "out/_SUCCESS",
                "out/.part-1.crc",
                "out/_temporary/part-2.parquet",
                "out/_day=1/part-0.parquet",
                "2026/01/c.csv",
                "2026/d.csv",
                "none/_SUCCESS",
                "lake/_delta_log/0.json",
                "lake/part-0.parquet")) {
            Files.createDirectories(folder.resolve(name).getParent());
            Files.writeString(folder.resolve(name), name);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.csv              | a.csv
            *.csv              | _notes.csv a.csv b.csv q1.csv q[1].csv
            ?.csv              | a.csv b.csv
            [b-z].csv          | b.csv
            [!b].csv           | a.csv
            a*.{csv,tsv}       | a.csv a1.tsv
            {a,a,2026/{d,e}}.csv | 2026/d.csv a.csv
            2026/**/*.csv      | 2026/01/c.csv 2026/d.csv
            **/**/c.csv        | 2026/01/c.csv
            2026/**            | 2026/01/c.csv 2026/d.csv
            q[1].csv           | q[1].csv
            {x}/*.csv          | {x}/y.csv
            out                | out/_day=1/part-0.parquet out/part-1.parquet
            out/*              | out/_day=1/part-0.parquet out/part-1.parquet
            ou?/               | out/_day=1/part-0.parquet out/part-1.parquet
            out/_SUCCESS       | out/_SUCCESS
            .h*                | .hidden.csv
            """)
    void findsFilesInOrder(String path, String expected) {
        assertThat(names(path)).containsExactly(expected.split(" ", -1));
    }

    @Test
    void anAbsolutePathGivesAbsoluteNames() {
        assertThat(names(folder + "/a*.csv")).containsExactly(folder + "/a.csv");
    }

    @Test
    void aTildeIsTheHomeFolder() {
        Path fromHome = Path.of(System.getProperty("user.home")).relativize(folder);
        assertThat(FileFinder.find("~/" + fromHome + "/a.csv", Path.of("/"))).hasSize(1);
    }

    @Test
    void aLinkToAnEnclosingFolderIsNotFollowed() throws IOException {
        Files.createSymbolicLink(folder.resolve("2026/01/up"), folder.resolve("2026"));
        assertThat(names("2026")).containsExactly("2026/01/c.csv", "2026/d.csv");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.cvs          | NOT_FOUND        | Did you mean a.csv?
            2062/d.csv     | NOT_FOUND        | Did you mean 2026?
            a.csv/b        | NOT_FOUND        | File not found: a.csv/b
            *.json         | NOT_FOUND        | No file matches *.json
            none           | NOT_FOUND        | holds no files
            [a.csv         | INVALID_ARGUMENT | not a valid glob
            {a.csv         | INVALID_ARGUMENT | has no }
            /dev/null      | INVALID_ARGUMENT | not a regular file
            lake           | UNIMPLEMENTED    | Delta Lake
            s3://b/a.csv   | UNIMPLEMENTED    | s3://
            """)
    void saysWhyThereIsNothing(String path, ErrorCode code, String text) {
        SqlException error = catchThrowableOfType(SqlException.class, () -> names(path));
        assertThat(error.report()).startsWith(code.name()).contains(text);
    }

    @Test
    void bracesCannotMultiplyWithoutBound() {
        assertThatThrownBy(() -> names("{a,b}".repeat(40))).hasMessageContaining("alternatives");
    }

    private List<String> names(String path) {
        return FileFinder.find(path, folder).stream().map(InputFile::name).toList();
    }
}
