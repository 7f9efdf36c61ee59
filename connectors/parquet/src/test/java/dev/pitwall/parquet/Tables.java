package dev.pitwall.parquet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.pitwall.core.memory.MemoryBudget;
import dev.pitwall.core.value.ArrayValue;
import dev.pitwall.core.value.Bytes;
import dev.pitwall.core.value.Decimals;
import dev.pitwall.core.value.StructValue;
import dev.pitwall.core.vector.Rows;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.files.FileConnector;
import dev.pitwall.source.Predicate;
import dev.pitwall.source.Scan;
import dev.pitwall.source.ScanReader;
import dev.pitwall.source.ScanRequest;
import dev.pitwall.source.SourceContext;
import dev.pitwall.source.Table;
import dev.pitwall.source.TableOptions;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Opens and reads tables as the engine does, into plain values that can be compared. */
final class Tables {
    static final Path SHARED = Path.of(System.getProperty("pitwall.root")).resolveSibling("shared/parquet");

    private Tables() {}

    record Context(Path directory, MemoryBudget memory) implements SourceContext {
        @Override
        public int threads() {
            return 2;
        }

        @Override
        public void runInParallel(int count, IntConsumer task) {
            IntStream.range(0, count).forEach(task);
        }

        @Override
        public void warn(String message) {
            throw new AssertionError(message);
        }
    }

    static List<Path> sharedFiles() throws IOException {
        assumeTrue(Files.isDirectory(SHARED), "Needs the files in " + SHARED);
        try (Stream<Path> files = Files.list(SHARED)) {
            return files.filter(file -> file.toString().endsWith(".parquet"))
                    .sorted()
                    .toList();
        }
    }

    static Table open(Path path) {
        Context context = new Context(path.getParent(), MemoryBudget.of(1L << 30));
        return new FileConnector().open(TableOptions.ofPath(path.getFileName().toString()), context);
    }

    static List<String> schema(Table table) {
        return table.columns().stream()
                .filter(column -> !column.pseudo())
                .map(column -> column.name() + " " + column.type())
                .toList();
    }

    static List<List<Object>> rows(Table table, Predicate... filters) {
        return rows(table, MemoryBudget.of(1L << 30), filters);
    }

    static List<List<Object>> rows(Table table, MemoryBudget memory, Predicate... filters) {
        return rows(table, new ScanRequest(storedColumns(table), List.of(filters), memory));
    }

    static List<List<Object>> rows(Table table, ScanRequest request) {
        List<List<Object>> rows = new ArrayList<>();
        forEachBatch(table, request, (reader, start, count) -> {
            // All are read before any is looked at, so that a column that spoils another's loan is found out.
            List<Vector> vectors = IntStream.range(0, request.columns().size())
                    .mapToObj(column -> reader.read(column, Rows.identity(count), count))
                    .toList();
            vectors.forEach(vector -> assertThat(vector.size()).isEqualTo(count));
            for (int row : Rows.range(0, count)) {
                rows.add(vectors.stream().map(vector -> plain(vector.get(row))).toList());
            }
        });
        return rows;
    }

    /** The values of the first column. */
    static List<Object> values(Table table) {
        return rows(table).stream().map(List::getFirst).toList();
    }

    /** Reads only some rows of the first column of a table of one batch. */
    static List<Object> pick(Table table, int... rows) {
        List<Object> values = new ArrayList<>();
        forEachBatch(table, new ScanRequest(List.of(0), List.of(), MemoryBudget.of(1 << 20)), (reader, _, _) -> {
            Vector vector = reader.read(0, rows, rows.length);
            IntStream.range(0, rows.length).forEach(row -> values.add(plain(vector.get(row))));
        });
        return values;
    }

    /** Reads random rows of random columns, with long gaps, and expects them to be those of {@code expected}. */
    static void checkPartialReads(Table table, List<List<Object>> expected, long seed) {
        Random random = new Random(seed);
        ScanRequest request = new ScanRequest(storedColumns(table), List.of(), MemoryBudget.of(1L << 30));
        forEachBatch(table, request, (reader, start, count) -> {
            for (int column : request.columns().reversed()) {
                double share = new double[] {0, 0, 0.001, 0.05, 0.5, 0.98, 1}[random.nextInt(7)];
                int[] rows = IntStream.range(0, count)
                        .filter(_ -> random.nextDouble() < share)
                        .toArray();
                if (rows.length > 0) {
                    Vector vector = reader.read(column, rows, rows.length);
                    assertThat(IntStream.range(0, vector.size())
                                    .mapToObj(i -> plain(vector.get(i)))
                                    .toList())
                            .as("column %d from row %d, seed %d", column, start, seed)
                            .isEqualTo(Arrays.stream(rows)
                                    .mapToObj(row -> expected.get(start + row).get(column))
                                    .toList());
                }
            }
        });
    }

    interface BatchVisitor {
        void visit(ScanReader reader, int firstRow, int rowCount);
    }

    static void forEachBatch(Table table, ScanRequest request, BatchVisitor visitor) {
        int start = 0;
        try (Scan scan = table.scan(request);
                ScanReader reader = scan.newReader()) {
            for (int partition = 0; partition < scan.partitionCount(); partition++) {
                reader.open(partition);
                for (int count = reader.nextBatch(); count > 0; count = reader.nextBatch()) {
                    visitor.visit(reader, start, count);
                    start += count;
                }
            }
        }
        assertThat(request.memory().usedBytes()).isZero();
    }

    static List<Integer> storedColumns(Table table) {
        return IntStream.range(0, schema(table).size()).boxed().toList();
    }

    /** Arrays and structs become lists; bytes, decimals and times become text. */
    static Object plain(Object value) {
        return switch (value) {
            case null -> null;
            case ArrayValue array -> array.toList().stream().map(Tables::plain).toList();
            case StructValue struct ->
                struct.fields().stream().map(Tables::plain).toList();
            case Bytes bytes -> HexFormat.of().formatHex(bytes.toArray());
            case BigDecimal decimal -> Decimals.toText(decimal);
            case Number _, Boolean _ -> value;
            default -> value.toString();
        };
    }
}
