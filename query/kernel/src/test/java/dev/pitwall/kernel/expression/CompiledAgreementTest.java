package dev.pitwall.kernel.expression;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.memory.MemoryBudget;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.value.Timestamp;
import dev.pitwall.core.value.Values;
import dev.pitwall.core.vector.Batch;
import dev.pitwall.functions.Environment;
import dev.pitwall.kernel.runtime.Cancellation;
import dev.pitwall.kernel.runtime.ExecutionContext;
import dev.pitwall.kernel.runtime.Place;
import dev.pitwall.kernel.runtime.Schema;
import dev.pitwall.kernel.runtime.SpillFolder;
import dev.pitwall.kernel.runtime.Workers;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Interpreter;
import dev.pitwall.source.ReadScope;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Generated loops give what the {@link Interpreter} gives: the same values, or the same error. */
class CompiledAgreementTest {
    private static final int EXPRESSIONS = Integer.getInteger("pitwall.expressions", 1500);
    private static final Environment ENVIRONMENT = new Environment(ZoneOffset.UTC, new Timestamp(0, 0));
    private static final Schema SCHEMA = new Schema(RandomExpressions.COLUMNS);

    @Test
    void onRandomExpressions() {
        int errors = 0;
        try (Workers workers = new Workers(1)) {
            Place place = new Place(
                    new ExecutionContext(
                            ENVIRONMENT,
                            ReadScope.NONE,
                            MemoryBudget.of(1 << 30),
                            new SpillFolder(Path.of(""), 0).newAccount(),
                            workers,
                            new Cancellation(),
                            false),
                    false,
                    true);
            for (int seed = 0; seed < EXPRESSIONS; seed++) {
                errors += check(seed, place);
            }
        }
        assertThat(errors).isBetween(EXPRESSIONS / 10, 4 * EXPRESSIONS);
    }

    /** Returns how many of the batches were due an error. */
    private static int check(int seed, Place place) {
        RandomExpressions random = new RandomExpressions(seed);
        // In the shallow ones no other part hides a wrong value. The deepest are too large for one loop.
        Expression expression = random.expression(seed % 2 == 0 ? 1 : 2 + seed % 5);
        Projector projector = new Projector(List.of(expression), SCHEMA, place);
        List<Batch> batches =
                Stream.generate(random::batch).limit(seed % 2 == 0 ? 12 : 2).toList();
        int errors = 0;
        // A batch that comes again has its dictionaries evaluated whole.
        for (Batch batch :
                batches.stream().flatMap(each -> Stream.of(each, each)).toList()) {
            Object expected = outcome(() -> interpret(expression, batch));
            assertThat(outcome(() -> project(projector, batch)))
                    .as("seed %d", seed)
                    .isEqualTo(expected);
            if (!(expected instanceof List<?> values)) {
                errors++;
            } else if (expression.type() == ScalarType.BOOL) {
                int[] selected = new int[batch.rowCount()];
                int count = projector.select(batch, selected);
                assertThat(Arrays.copyOf(selected, count))
                        .as("seed %d", seed)
                        .isEqualTo(IntStream.range(0, values.size())
                                .filter(row -> values.get(row) instanceof Boolean truth && truth)
                                .toArray());
            }
        }
        return errors;
    }

    private static List<Object> interpret(Expression expression, Batch batch) {
        Interpreter interpreter = new Interpreter(ENVIRONMENT);
        return IntStream.range(0, batch.rowCount())
                .mapToObj(row -> interpreter.evaluate(
                        expression, column -> batch.column(column.id()).get(row)))
                .toList();
    }

    private static List<Object> project(Projector projector, Batch batch) {
        List<Object> values = new ArrayList<>();
        projector.accept(batch);
        for (Batch output = projector.next(); output != null; output = projector.next()) {
            for (int row = 0; row < output.rowCount(); row++) {
                values.add(Values.copy(output.column(0).get(row)));
            }
        }
        return values;
    }

    /** The values, with decimals at their least scale, or the error's message. */
    private static Object outcome(Supplier<List<Object>> work) {
        try {
            return work.get().stream()
                    .map(value -> value instanceof BigDecimal decimal ? decimal.stripTrailingZeros() : value)
                    .toList();
        } catch (SqlException error) {
            assertThat(error.code()).isEqualTo(ErrorCode.OUT_OF_RANGE);
            return error.getMessage();
        }
    }
}
