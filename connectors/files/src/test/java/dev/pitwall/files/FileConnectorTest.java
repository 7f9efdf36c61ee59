package dev.pitwall.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitwall.core.memory.MemoryBudget;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.value.Relation;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.Rows;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.io.InputFile;
import dev.pitwall.io.LocalFile;
import dev.pitwall.source.MemoryTable;
import dev.pitwall.source.Predicate;
import dev.pitwall.source.Pushdown;
import dev.pitwall.source.Scan;
import dev.pitwall.source.ScanReader;
import dev.pitwall.source.ScanRequest;
import dev.pitwall.source.SourceContext;
import dev.pitwall.source.Table;
import dev.pitwall.source.TableColumn;
import dev.pitwall.source.TableOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class FileConnectorTest {
    private static final Predicate IS_B = new Predicate.Compare(1, Relation.EQUAL, Utf8.of("b.size"));

    private final FileConnector connector = new FileConnector(List.of(new SizeFormat("size"), new SizeFormat("_file")));

    @TempDir
    Path folder;

    @BeforeEach
    void createFiles() throws IOException {
        Files.writeString(folder.resolve("a.size"), "1");
        Files.writeString(folder.resolve("b.size"), "22");
        Files.writeString(folder.resolve("c.SIZE"), "333");
    }

    @Test
    void rowsKnowTheirFile() {
        Table table = open(TableOptions.ofPath("*"));
        assertThat(table.columns().getLast()).isEqualTo(new TableColumn("_file", ScalarType.STRING, true, ""));
        assertThat(read(table)).containsExactly("a.size 1", "b.size 2", "c.SIZE 3");
    }

    @Test
    void filtersOnTheNameDropWholeFiles() {
        Table table = open(TableOptions.ofPath("*"));
        assertThat(table.pushdown(IS_B)).isEqualTo(Pushdown.EXACT);
        assertThat(read(table, IS_B)).containsExactly("b.size 2");
        assertThat(read(table, new Predicate.Compare(1, Relation.NOT_EQUAL, Utf8.of("b.size"))))
                .containsExactly("a.size 1", "c.SIZE 3");
        assertThat(read(table, new Predicate.IsNull(1))).isEmpty();

        Predicate mixed = new Predicate.Or(List.of(IS_B, new Predicate.Compare(0, Relation.EQUAL, 1L)));
        assertThat(table.pushdown(mixed)).isEqualTo(Pushdown.INEXACT);
        assertThat(read(table, mixed)).hasSize(3);
    }

    @Test
    void aStoredColumnKeepsTheName() {
        Table table = open(TableOptions.ofPath("a.size").with("format", Utf8.of("_FILE")));
        assertThat(table.columns()).containsExactly(new TableColumn("_file", ScalarType.INT64));
    }

    @Test
    void refusesWhatItCannotTell() throws IOException {
        Files.createFile(folder.resolve("d._file"));
        assertThatThrownBy(() -> open(TableOptions.ofPath("*")))
                .hasMessage("a.size and d._file have different formats");
        Files.createFile(folder.resolve("README"));
        assertThatThrownBy(() -> open(TableOptions.ofPath("*")))
                .hasMessage("Cannot tell the format of README from its name");
        assertThatThrownBy(() -> open(TableOptions.ofPath("a.size").with("format", Utf8.of("sise"))))
                .hasMessage("Unknown format: sise");
        assertThatThrownBy(() -> open(TableOptions.ofPath("a.size").with("header", true)))
                .hasMessage("Unknown option for size files: header");
    }

    @Test
    void columnsAreMatchedByName() {
        InputFile a = LocalFile.of(folder.resolve("a.size"), "a");
        InputFile b = LocalFile.of(folder.resolve("b.size"), "b");
        assertThat(ColumnMatching.byName(a, List.of("x", "y", "z"), b, List.of("Z", "x", "y")))
                .containsExactly(1, 2, 0);
        for (List<String> others : List.of(List.of("x"), List.of("x", "y", "z"), List.of("y", "x", "X"))) {
            assertThatThrownBy(() -> ColumnMatching.byName(a, List.of("x", "y"), b, others))
                    .hasMessageMatching("The columns of (a and b|b and a) differ");
        }
    }

    private Table open(TableOptions options) {
        return connector.open(options, new SourceContext() {
            @Override
            public Path directory() {
                return folder;
            }

            @Override
            public MemoryBudget memory() {
                return MemoryBudget.of(0);
            }

            @Override
            public int threads() {
                return 1;
            }

            @Override
            public void runInParallel(int count, IntConsumer task) {}

            @Override
            public void warn(String message) {}
        });
    }

    private static List<String> read(Table table, Predicate... filters) {
        List<String> rows = new ArrayList<>();
        try (Scan scan = table.scan(new ScanRequest(List.of(1, 0), List.of(filters), MemoryBudget.of(0)));
                ScanReader reader = scan.newReader()) {
            for (int partition = 0; partition < scan.partitionCount(); partition++) {
                reader.open(partition);
                assertThat(reader.nextBatch()).isOne();
                rows.add(reader.read(0, Rows.identity(1), 1).get(0) + " "
                        + reader.read(1, Rows.identity(1), 1).get(0));
            }
        }
        return rows;
    }

    /** A row for each file, with its size in a column that is named after the format. */
    private record SizeFormat(String name) implements FileFormat {
        @Override
        public List<String> names() {
            return List.of(name);
        }

        @Override
        public List<String> endings() {
            return List.of("." + name);
        }

        @Override
        public List<String> options() {
            return List.of();
        }

        @Override
        public FileContents open(List<InputFile> files, TableOptions options, SourceContext context) {
            return new Sizes(List.of(new TableColumn(name, ScalarType.INT64)), files);
        }
    }

    private record Sizes(List<TableColumn> columns, List<InputFile> files) implements FileContents {
        @Override
        public FileScan scan(ScanRequest request, List<Integer> wanted) {
            List<Batch> batches = wanted.stream()
                    .map(file -> new Batch(
                            List.of(Vector.constant(
                                    ScalarType.INT64, files.get(file).size(), 1)),
                            1))
                    .toList();
            Scan scan = new MemoryTable("sizes", columns, batches).scan(request);
            return new FileScan() {
                @Override
                public int fileOf(int partition) {
                    return wanted.get(partition);
                }

                @Override
                public int partitionCount() {
                    return wanted.size();
                }

                @Override
                public ScanReader newReader() {
                    return scan.newReader();
                }
            };
        }
    }
}
