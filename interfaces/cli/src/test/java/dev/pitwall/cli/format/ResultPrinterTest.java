package dev.pitwall.cli.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.Field;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.core.vector.Vector;
import dev.pitwall.engine.Result;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ResultPrinterTest {
    private static final int BATCHES = 100;

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private int writtenBeforeLastBatch;

    @ParameterizedTest
    @EnumSource
    void writesRowsAsTheyCome(Format format) throws IOException {
        print(format, () -> {
            writtenBeforeLastBatch = out.size();
            return new Batch(List.of(Vector.constant(ScalarType.INT64, 1234L, Batch.MAX_ROWS)), Batch.MAX_ROWS);
        });
        assertThat(writtenBeforeLastBatch).isGreaterThan(out.size() / 2);
    }

    @ParameterizedTest
    @EnumSource
    void printsNothingForAQueryThatFailsAtOnce(Format format) {
        assertThatThrownBy(() -> print(format, () -> {
                    throw SqlException.outOfRange("division by zero");
                }))
                .hasMessage("division by zero");
        assertThat(out.size()).isZero();
    }

    private void print(Format format, Supplier<Batch> batches) throws IOException {
        List<Field> columns = List.of(new Field("n", ScalarType.INT64));
        Result result = new Printing.Batches(
                Result.Kind.ROWS,
                columns,
                Stream.generate(batches).limit(BATCHES).iterator());
        ResultPrinter.print(result, format, out, OptionalInt.empty());
    }
}
