package dev.pitwall.csv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.memory.MemoryBudget;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.value.ArrayValue;
import dev.pitwall.core.value.Decimals;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.core.vector.Rows;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.files.FileConnector;
import dev.pitwall.source.Scan;
import dev.pitwall.source.ScanReader;
import dev.pitwall.source.ScanRequest;
import dev.pitwall.source.SourceContext;
import dev.pitwall.source.Table;
import dev.pitwall.source.TableOptions;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A scratch folder whose files are read as the engine would read them, on two threads. */
final class Folder implements SourceContext {
    final List<String> warnings = Collections.synchronizedList(new ArrayList<>());
    final AtomicInteger tasksRun = new AtomicInteger();
    int cancelAfterTasks = Integer.MAX_VALUE;

    private final Path directory;
    private final FileConnector connector;
    private final MemoryBudget memory;

    Folder(Path directory) {
        this(directory, 4 << 20, 256 << 20);
    }

    Folder(Path directory, int chunkBytes, long memoryBytes) {
        this.directory = directory;
        connector = new FileConnector(List.of(new CsvFormat(chunkBytes)));
        memory = MemoryBudget.of(memoryBytes);
    }

    void write(String name, String content) {
        write(name, content.getBytes(UTF_8));
    }

    void write(String name, byte[] content) {
        try {
            Files.write(directory.resolve(name), content);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Options are names and values in turn. */
    Table open(String path, Object... options) {
        TableOptions all = TableOptions.ofPath(path);
        for (int i = 0; i < options.length; i += 2) {
            Object value = switch (options[i + 1]) {
                case String text -> Utf8.of(text);
                case Integer number -> number.longValue();
                case List<?> texts ->
                    ArrayValue.of(
                            ScalarType.STRING,
                            texts.stream().map(text -> Utf8.of((String) text)).toList());
                default -> options[i + 1];
            };
            all = all.with((String) options[i], value);
        }
        return connector.open(all, this);
    }

    Table table(String content, Object... options) {
        write("t.csv", content);
        return open("t.csv", options);
    }

    /** The schema and then each row, set apart by " / ". */
    String read(String content, Object... options) {
        return show(table(content, options));
    }

    String show(Table table) {
        List<String> lines = new ArrayList<>(List.of(schema(table)));
        rows(table).forEach(row -> lines.add(String.join("|", row)));
        return String.join(" / ", lines);
    }

    String error(String content, Object... options) {
        return errorOf(() -> read(content, options));
    }

    static String errorOf(Runnable action) {
        SqlException error = catchThrowableOfType(SqlException.class, action::run);
        assertThat(error).as("the error").isNotNull();
        return error.report();
    }

    static String schema(Table table) {
        return table.columns().stream()
                .filter(column -> !column.pseudo())
                .map(column -> column.name() + " " + column.type())
                .collect(Collectors.joining(", "));
    }

    List<List<String>> rows(Table table) {
        return rows(
                table, IntStream.range(0, table.columns().size() - 1).boxed().toList());
    }

    List<List<String>> rows(Table table, List<Integer> columns) {
        List<List<String>> rows = new ArrayList<>();
        try (Scan scan = table.scan(new ScanRequest(columns, List.of(), memory));
                ScanReader reader = scan.newReader()) {
            for (int partition = 0; partition < scan.partitionCount(); partition++) {
                reader.open(partition);
                for (int count = reader.nextBatch(); count > 0; count = reader.nextBatch()) {
                    List<Vector> vectors = new ArrayList<>();
                    for (int column = 0; column < columns.size(); column++) {
                        vectors.add(reader.read(column, Rows.identity(count), count));
                    }
                    IntStream.range(0, count)
                            .forEach(row -> rows.add(vectors.stream()
                                    .map(vector -> text(vector.get(row)))
                                    .toList()));
                }
            }
        }
        return rows;
    }

    static String text(Object value) {
        return value == null
                ? "<null>"
                : value instanceof BigDecimal decimal ? Decimals.toText(decimal) : value.toString();
    }

    @Override
    public Path directory() {
        return directory;
    }

    @Override
    public MemoryBudget memory() {
        return memory;
    }

    @Override
    public int threads() {
        return 2;
    }

    @Override
    public void runInParallel(int count, IntConsumer task) {
        AtomicInteger next = new AtomicInteger();
        TreeMap<Integer, RuntimeException> failures = new TreeMap<>();
        Runnable work = () -> {
            for (int index = next.getAndIncrement(); index < count; index = next.getAndIncrement()) {
                try {
                    if (tasksRun.incrementAndGet() > cancelAfterTasks) {
                        throw new SqlException(ErrorCode.CANCELLED, "Cancelled");
                    }
                    task.accept(index);
                } catch (RuntimeException failure) {
                    next.set(count);
                    synchronized (failures) {
                        failures.put(index, failure);
                    }
                }
            }
        };
        CompletableFuture<Void> helper = CompletableFuture.runAsync(work);
        work.run();
        helper.join();
        if (!failures.isEmpty()) {
            throw failures.firstEntry().getValue();
        }
    }

    @Override
    public void warn(String message) {
        warnings.add(message);
    }
}
