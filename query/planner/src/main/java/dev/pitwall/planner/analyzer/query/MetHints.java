package dev.pitwall.planner.analyzer.query;

import dev.pitwall.plan.node.Lists;
import dev.pitwall.planner.analyzer.expression.Hints;
import dev.pitwall.sql.tree.Hint;
import java.util.List;

/**
 * Spanner's hints that every plan keeps to already, so that its queries run here as they are. Each is listed with the
 * values that only permit something, or that ask for what is always done. Its other values are refused.
 */
enum MetHints {
    STATEMENT(
            "a statement",
            new Met("USE_ADDITIONAL_PARALLELISM", "TRUE", "FALSE"),
            new Met("ALLOW_DISTRIBUTED_MERGE", "TRUE"),
            new Met("ALLOW_TIMESTAMP_PREDICATE_PUSHDOWN", "TRUE", "FALSE"),
            new Met("USE_UNENFORCED_FOREIGN_KEY", "TRUE", "FALSE"),
            new Met("OPTIMIZER_VERSION", "LATEST_VERSION", "DEFAULT_VERSION"),
            new Met("OPTIMIZER_STATISTICS_PACKAGE", "LATEST"),
            new Met("SCAN_METHOD", "BATCH"),
            new Met("EXECUTION_METHOD", "BATCH")),
    TABLE("a table", new Met("SCAN_METHOD", "BATCH"), new Met("GROUPBY_SCAN_OPTIMIZATION", "FALSE")),
    JOIN("a join", new Met("HASH_JOIN_EXECUTION", "ONE_PASS")),
    GROUP_BY("GROUP BY", new Met("GROUP_METHOD", "HASH_GROUP"));

    private record Met(String name, List<String> values) {
        Met(String name, String... values) {
            this(name, List.of(values));
        }
    }

    private final String place;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<Met> met;

    MetHints(String place, Met... met) {
        this.place = place;
        this.met = List.of(met);
    }

    /** The hints at this place, of which the caller is to obey those named. */
    Hints beside(List<String> obeyed, List<Hint> syntax) {
        Hints hints = new Hints(syntax, place, Lists.concat(obeyed, Lists.map(met, Met::name)));
        for (Met each : met) {
            hints.choice(each.name(), each.values().toArray(String[]::new));
        }
        return hints;
    }
}
