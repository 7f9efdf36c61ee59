package dev.pitwall.bench.random;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes random queries that mean the same in GoogleSQL and in DuckDB, and that cannot fail on the data. */
final class QueryGenerator {
    /** A KEY is an integer with many values. Every relation has one, first. */
    enum Kind {
        KEY,
        INT,
        DECIMAL,
        FLOAT,
        STRING
    }

    private record Column(String name, Kind kind) {}

    private record Relation(String sql, List<Column> columns) {}

    private static final List<Kind> TABLE_KINDS =
            List.of(Kind.KEY, Kind.INT, Kind.INT, Kind.DECIMAL, Kind.FLOAT, Kind.STRING);

    private final Random random;
    private final List<String> tables;
    /** Whether the tables are so large that every join and correlation must be on a key. */
    private final boolean keyed;

    private int nextAlias;

    QueryGenerator(long seed, List<String> tables, boolean keyed) {
        this.random = new Random(seed);
        this.tables = tables;
        this.keyed = keyed;
    }

    String query() {
        return query(kinds(), 2, List.of());
    }

    private List<Kind> kinds() {
        return Stream.concat(Stream.of(Kind.KEY), Stream.generate(this::kind).limit(1 + random.nextInt(3)))
                .toList();
    }

    private Kind kind() {
        return pick(TABLE_KINDS);
    }

    /** A query whose columns are c0, c1 and so on. */
    private String query(List<Kind> kinds, int depth, List<Column> outer) {
        int form = depth == 0 ? 9 : random.nextInt(10);
        if (form == 0) {
            String operator = pick(List.of(
                    "UNION ALL", "UNION ALL", "UNION DISTINCT", "INTERSECT DISTINCT", "EXCEPT DISTINCT", "EXCEPT ALL"));
            return "(%s) %s (%s)".formatted(select(kinds, depth - 1, outer), operator, select(kinds, depth - 1, outer));
        }
        if (form == 1) {
            // Ordered by every column, so that the rows kept are the same whichever ties win.
            String order = join(kinds.size(), i -> "c" + i + direction());
            return "%s ORDER BY %s LIMIT %d OFFSET %d"
                    .formatted(
                            select(kinds, depth, outer), order, pick(List.of(1, 3, 5000, 200_000)), random.nextInt(2));
        }
        return select(kinds, depth, outer);
    }

    private String select(List<Kind> kinds, int depth, List<Column> outer) {
        Relation from = from(depth, outer);
        List<Column> scope = concat(from.columns(), keyed ? List.of() : outer);
        List<String> conditions = new ArrayList<>();
        if (!outer.isEmpty() && (keyed || random.nextBoolean())) {
            conditions.add(column(Kind.KEY, from.columns()) + " = " + column(Kind.KEY, outer));
        }
        for (int i = random.nextInt(3); i > 0; i--) {
            conditions.add(condition(concat(from.columns(), outer), 2, depth));
        }
        String tail =
                " FROM " + from.sql() + (conditions.isEmpty() ? "" : " WHERE " + String.join(" AND ", conditions));
        if (random.nextInt(3) > 0) {
            return (random.nextInt(6) == 0 ? "SELECT DISTINCT " : "SELECT ")
                    + join(
                            kinds.size(),
                            i -> (random.nextInt(8) == 0
                                            ? window(kinds.get(i), from.columns())
                                            : value(kinds.get(i), scope, 2, depth))
                                    + " AS c" + i)
                    + tail;
        }
        List<Column> keys = Stream.generate(() -> pick(from.columns()))
                .limit(random.nextInt(3))
                .distinct()
                .toList();
        boolean hasSets = !keys.isEmpty() && random.nextInt(3) == 0;
        String items = join(kinds.size(), i -> {
            if (hasSets && kinds.get(i) == Kind.INT && random.nextInt(3) == 0) {
                return "GROUPING(" + pick(keys).name() + ") AS c" + i;
            }
            boolean isKey = i > 0 && random.nextBoolean() && keys.stream().anyMatch(key -> key.kind() == kinds.get(i));
            return (isKey ? column(kinds.get(i), keys) : aggregate(kinds.get(i), from.columns())) + " AS c" + i;
        });
        return "SELECT " + items + tail
                + (keys.isEmpty() ? "" : " GROUP BY " + (hasSets ? groupingSets(keys) : names(keys)))
                + (random.nextInt(4) == 0 ? " HAVING COUNT(*) > 1" : "");
    }

    private String groupingSets(List<Column> keys) {
        return switch (random.nextInt(3)) {
            case 0 -> "ROLLUP(" + names(keys) + ")";
            case 1 -> "CUBE(" + names(keys) + ")";
            default ->
                "GROUPING SETS((%s), (%s))"
                        .formatted(
                                names(keys),
                                random.nextBoolean() ? "" : pick(keys).name());
        };
    }

    /** What depends on a row's place is ordered by every column, so that only equal rows tie. */
    private String window(Kind kind, List<Column> scope) {
        String partition =
                random.nextBoolean() ? "" : "PARTITION BY " + pick(scope).name();
        String byOne = partition + " ORDER BY " + pick(scope).name() + direction();
        String byAll =
                partition + " ORDER BY " + join(scope.size(), i -> scope.get(i).name() + direction());
        String frame = " ROWS BETWEEN %s AND %s"
                .formatted(
                        pick(List.of("UNBOUNDED PRECEDING", "3 PRECEDING", "1 PRECEDING")),
                        pick(List.of("1 PRECEDING", "CURRENT ROW", "2 FOLLOWING", "UNBOUNDED FOLLOWING")));
        String argument = "(" + column(kind, scope) + ")";
        String aggregate = pick(aggregatesOf(kind)) + argument;
        return switch (random.nextInt(kind == Kind.INT ? 7 : 5)) {
            case 0 -> aggregate + " OVER (" + partition + ")";
            case 1 -> aggregate + " OVER (" + byOne + ")";
            case 2 -> aggregate + " OVER (" + byAll + frame + ")";
            case 3 -> pick(List.of("LAG", "LEAD")) + argument + " OVER (" + byAll + ")";
            case 4 -> pick(List.of("FIRST_VALUE", "LAST_VALUE")) + argument + " OVER (" + byAll + frame + ")";
            case 5 -> pick(List.of("RANK()", "DENSE_RANK()", "COUNT(*)")) + " OVER (" + byOne + ")";
            default -> pick(List.of("ROW_NUMBER()", "NTILE(3)")) + " OVER (" + byAll + ")";
        };
    }

    private String direction() {
        return pick(List.of(" ASC", " DESC")) + pick(List.of(" NULLS FIRST", " NULLS LAST"));
    }

    private static List<String> aggregatesOf(Kind kind) {
        return kind == Kind.STRING || kind == Kind.KEY ? List.of("MIN", "MAX") : List.of("MIN", "MAX", "SUM", "SUM");
    }

    private static String names(List<Column> columns) {
        return join(columns.size(), i -> columns.get(i).name());
    }

    private Relation from(int depth, List<Column> outer) {
        Relation from = relation(depth, outer);
        for (int i = pick(List.of(0, 0, 1, 1, 2)); i > 0; i--) {
            Relation right = relation(depth, List.of());
            List<Column> both = concat(from.columns(), right.columns());
            List<String> conditions = new ArrayList<>();
            for (int keys = pick(keyed ? List.of(1, 1, 2) : List.of(0, 1, 1, 1, 2)); keys > 0; keys--) {
                Kind kind = keyed && conditions.isEmpty() ? Kind.KEY : kind();
                conditions.add(column(kind, from.columns())
                        + (!keyed && random.nextInt(6) == 0 ? " IS NOT DISTINCT FROM " : " = ")
                        + column(kind, right.columns()));
            }
            if (conditions.isEmpty() || random.nextInt(3) == 0) {
                conditions.add(condition(both, 1, 0));
            }
            String kind = pick(List.of("INNER", "INNER", "INNER", "LEFT", "LEFT", "RIGHT", "FULL"));
            from = new Relation(
                    "%s %s JOIN %s ON (%s)"
                            .formatted(from.sql(), kind, right.sql(), String.join(") AND (", conditions)),
                    both);
        }
        return from;
    }

    private Relation relation(int depth, List<Column> outer) {
        String alias = "r" + nextAlias++;
        boolean derived = depth > 0 && random.nextInt(4) == 0;
        List<Kind> kinds = derived ? kinds() : TABLE_KINDS;
        String sql = derived ? "(" + query(kinds, depth - 1, outer) + ")" : pick(tables);
        return new Relation(
                sql + " AS " + alias,
                IntStream.range(0, kinds.size())
                        .mapToObj(i -> new Column(alias + ".c" + i, kinds.get(i)))
                        .toList());
    }

    private String aggregate(Kind kind, List<Column> scope) {
        // An aggregate of no column of its own query belongs to the outer one in standard SQL, but not in GoogleSQL.
        if (scope.stream().noneMatch(column -> column.kind() == kind)) {
            return "IF(COUNT(*) > 1, " + literal(kind) + ", NULL)";
        }
        String distinct = random.nextInt(3) == 0 ? "DISTINCT " : "";
        if (kind == Kind.INT && random.nextBoolean()) {
            return random.nextBoolean()
                    ? "COUNT(*)"
                    : "COUNT(" + distinct + pick(scope).name() + ")";
        }
        return pick(aggregatesOf(kind)) + "(" + distinct + column(kind, scope) + ")";
    }

    private String value(Kind kind, List<Column> scope, int size, int depth) {
        Supplier<String> operand = () -> value(kind, scope, size - 1, depth);
        return switch (size == 0 ? 0 : random.nextInt(14)) {
            case 1 -> kind == Kind.KEY ? column(kind, scope) : literal(kind);
            case 2 ->
                "CASE WHEN %s THEN %s ELSE %s END".formatted(condition(scope, 1, depth), operand.get(), operand.get());
            case 3 -> "COALESCE(%s, %s)".formatted(operand.get(), operand.get());
            case 4 -> "NULLIF(%s, %s)".formatted(operand.get(), literal(kind));
            case 5 ->
                "(%s %s %s)"
                        .formatted(operand.get(), kind == Kind.STRING ? "||" : pick(List.of("+", "-")), operand.get());
            case 6 -> kind == Kind.DECIMAL ? "(%s * %s)".formatted(operand.get(), literal(kind)) : operand.get();
            case 7 -> depth == 0 ? operand.get() : scalarSubquery(kind, scope, depth - 1);
            default -> column(kind, scope);
        };
    }

    private String scalarSubquery(Kind kind, List<Column> scope, int depth) {
        String alias = "r" + nextAlias++;
        String rows = "(" + query(List.of(kind), depth, correlated(scope)) + ") AS " + alias;
        return random.nextBoolean()
                ? "(SELECT %s FROM %s)".formatted(aggregate(kind, List.of(new Column(alias + ".c0", kind))), rows)
                : "(SELECT %s.c0 FROM %s ORDER BY 1 NULLS LAST LIMIT 1)".formatted(alias, rows);
    }

    private String condition(List<Column> scope, int size, int depth) {
        Kind kind = kind();
        Supplier<String> operand = () -> value(kind, scope, size == 0 ? 0 : 1, depth);
        Supplier<String> smaller = () -> condition(scope, size - 1, depth);
        String not = random.nextInt(3) == 0 ? "NOT " : "";
        int form = random.nextInt(12);
        if (form < 3 && size > 0) {
            return "%s(%s %s %s)".formatted(not, smaller.get(), form == 0 ? "AND" : "OR", smaller.get());
        }
        if (form < 6 && depth > 0) {
            String subquery = query(List.of(kind), depth - 1, correlated(scope));
            return form == 3
                    ? "(%sEXISTS (%s))".formatted(not, subquery)
                    : "(%s %sIN (%s))".formatted(operand.get(), not, subquery);
        }
        return switch (form) {
            case 6 -> "(%s IS %sNULL)".formatted(operand.get(), not);
            case 7 ->
                "(%s %sIN (%s%s))"
                        .formatted(
                                operand.get(),
                                not,
                                join(1 + random.nextInt(7), _ -> literal(kind)),
                                random.nextInt(8) == 0 ? ", NULL" : "");
            case 8 -> "(%s %sBETWEEN %s AND %s)".formatted(operand.get(), not, literal(kind), operand.get());
            default ->
                "(%s %s %s)"
                        .formatted(
                                operand.get(),
                                pick(List.of("=", "!=", "!=", "<", "<=", ">", ">=", "IS DISTINCT FROM")),
                                random.nextBoolean() ? literal(kind) : operand.get());
        };
    }

    private List<Column> correlated(List<Column> scope) {
        return random.nextInt(4) == 0 ? List.of() : scope;
    }

    private String column(Kind kind, List<Column> scope) {
        List<Column> candidates =
                scope.stream().filter(column -> column.kind() == kind).toList();
        return candidates.isEmpty() ? literal(kind) : pick(candidates).name();
    }

    private String literal(Kind kind) {
        return switch (kind) {
            case KEY, INT -> "CAST(" + (random.nextInt(8) - 2) + " AS INT64)";
            case DECIMAL -> "NUMERIC '" + pick(List.of("0.5", "1.25", "2.0", "0.75", "3.125")) + "'";
            case FLOAT -> random.nextInt(6) + ".5e0";
            case STRING -> pick(List.of("'a'", "'b'", "''", "'a longer string 1'", "'é'"));
        };
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static String join(int count, java.util.function.IntFunction<String> item) {
        return IntStream.range(0, count).mapToObj(item).collect(Collectors.joining(", "));
    }

    private static List<Column> concat(List<Column> first, List<Column> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
