package dev.pitwall.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.core.value.Comparisons;
import dev.pitwall.core.value.Relation;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.core.value.Values;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PruningTest {
    private static final List<List<Object>> DOMAINS = List.of(
            List.of(Long.MIN_VALUE, -1L, 0L, 1L, Long.MAX_VALUE),
            List.of(Double.NaN, Double.NEGATIVE_INFINITY, -0.0, 0.0, 1.5, Double.POSITIVE_INFINITY),
            List.of(Float.NaN, -0.0f, 0.0f, 1.5f),
            List.of(new BigDecimal("-1"), new BigDecimal("1"), new BigDecimal("1.00"), new BigDecimal("1.01")),
            List.of(Utf8.of(""), Utf8.of("a"), Utf8.of("ab"), Utf8.of("é"), Utf8.of("😀")));

    private final Random random = new Random(1);

    @Test
    void neverDropsAPartThatHoldsAMatch() {
        int pruned = 0;
        for (int round = 0; round < 30_000; round++) {
            List<Object> domain = pick(DOMAINS);
            List<Object> rows = Stream.generate(() -> random.nextInt(4) == 0 ? null : pick(domain))
                    .limit(random.nextInt(1, 4))
                    .toList();
            ColumnStatistics known = statistics(rows);
            Predicate filter = predicate(ordered(domain), 2);
            if (!Pruning.mayMatch(filter, rows.size(), _ -> known)) {
                assertThat(rows).as("%s with %s", filter, known).noneMatch(value -> passes(filter, value));
                pruned++;
            }
        }
        assertThat(pruned).isGreaterThan(5_000);
    }

    /** True statistics, of which any may be missing. Some writers give NaN as a bound. */
    private ColumnStatistics statistics(List<Object> rows) {
        List<Object> sorted = ordered(rows).stream().sorted(Values::compare).toList();
        Object unknown = rows.stream().filter(Values::isNaN).findFirst().orElse(null);
        long nullCount = rows.stream().filter(Objects::isNull).count();
        return new ColumnStatistics(
                sorted.isEmpty() || random.nextInt(5) == 0 ? unknown : sorted.getFirst(),
                sorted.isEmpty() || random.nextInt(5) == 0 ? unknown : sorted.getLast(),
                random.nextInt(5) == 0 ? OptionalLong.empty() : OptionalLong.of(nullCount),
                OptionalLong.empty());
    }

    private Predicate predicate(List<Object> domain, int depth) {
        return switch (random.nextInt(depth == 0 ? 6 : 8)) {
            case 0 -> new Predicate.IsNull(0);
            case 1 -> new Predicate.IsNotNull(0);
            case 2 -> new Predicate.In(0, List.of(pick(domain), pick(domain)));
            case 6 -> new Predicate.And(List.of(predicate(domain, depth - 1), predicate(domain, depth - 1)));
            case 7 -> new Predicate.Or(List.of(predicate(domain, depth - 1), predicate(domain, depth - 1)));
            default -> new Predicate.Compare(0, pick(List.of(Relation.values())), pick(domain));
        };
    }

    private static boolean passes(Predicate filter, Object value) {
        return switch (filter) {
            case Predicate.StartsWith _, Predicate.InRows _ -> throw new IllegalArgumentException("It is never drawn");
            case Predicate.Compare compare -> holds(compare.relation(), value, compare.value());
            case Predicate.In in -> in.values().stream().anyMatch(each -> holds(Relation.EQUAL, value, each));
            case Predicate.IsNull _ -> value == null;
            case Predicate.IsNotNull _ -> value != null;
            case Predicate.And and -> and.operands().stream().allMatch(operand -> passes(operand, value));
            case Predicate.Or or -> or.operands().stream().anyMatch(operand -> passes(operand, value));
        };
    }

    private static boolean holds(Relation relation, Object a, Object b) {
        return Objects.equals(Comparisons.compare(relation, a, b), true);
    }

    private static List<Object> ordered(List<Object> values) {
        return values.stream()
                .filter(value -> value != null && !Values.isNaN(value))
                .toList();
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
