package dev.pitwall.engine.keys;

import dev.pitwall.core.type.ScalarType;
import dev.pitwall.engine.Parameters;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;

/** One query of {@link RandomTables}. Its hints stand between angle quotes, since temporary tables take none. */
final class RandomQuery {
    private static final List<String> COMPARISONS = List.of("=", "=", "=", "<", "<=", ">", ">=", "!=");

    private final Random random;
    private final RandomTables tables;
    private final List<String> parameterColumns = new ArrayList<>();
    private final String body;
    private int orderWidth;
    private int offset;
    private int limit = Integer.MAX_VALUE;

    RandomQuery(Random random, RandomTables tables) {
        this.random = random;
        this.tables = tables;
        this.body = switch (random.nextInt(8)) {
            case 0, 1, 2 -> selecting(from("t") + where("t"), List.of("t"));
            case 3 ->
                "SELECT MIN(t." + column() + ")" + (random.nextBoolean() ? "" : ", MAX(t." + column() + ")") + " FROM "
                        + from("t") + where("t");
            case 4 -> withSubquery();
            case 5 -> family();
            default -> joined();
        };
    }

    String forStoredTables() {
        return body.replaceAll("[«»]", "")
                + (limit == Integer.MAX_VALUE ? "" : " LIMIT " + limit + " OFFSET " + offset);
    }

    /** It has no hints and no limit. */
    String forTemporaryTables() {
        return body.replaceAll("«.*?»", "");
    }

    /** How many of its first columns it is ordered by. */
    int orderWidth() {
        return orderWidth;
    }

    <T> List<T> limited(List<T> rows) {
        return rows.stream().skip(offset).limit(limit).toList();
    }

    Parameters newParameters() {
        Map<String, Parameters.Value> values = new HashMap<>();
        for (String column : parameterColumns) {
            values.put("p" + values.size(), new Parameters.Untyped(tables.text(column)));
        }
        return new Parameters(values, List.of());
    }

    /** For UPDATE and DELETE. */
    static String conditionOn(Random random, RandomTables tables) {
        return new RandomQuery(random, tables).literalTest("t", tables.pick(RandomTables.COLUMNS));
    }

    private String literalTest(String alias, String column) {
        return alias + "." + column + " " + tables.pick(COMPARISONS) + " "
                + tables.domain(column).literal(tables.text(column));
    }

    private String joined() {
        String kind = tables.pick(List.of("", "", "LEFT", "LEFT", "RIGHT"));
        String method = tables.pick(List.of("", "", "APPLY_JOIN", "MERGE_JOIN", "HASH_JOIN"));
        String hint = method.isEmpty() ? "" : "«@{JOIN_METHOD = " + method + "}»";
        String right = random.nextInt(4) == 0
                ? "(SELECT * EXCEPT (n, v), n + 1 AS n, 7 AS v FROM " + from("inside") + ") AS u"
                : from("u");
        String join = from("t") + " " + kind + " JOIN " + hint + " " + right + " ON " + link("t", "u");
        return selecting(join + where(tables.pick(List.of("t", "t", "u"))), List.of("t", "u"));
    }

    private String family() {
        String join = switch (random.nextInt(4)) {
            case 0 -> "p AS t JOIN c AS u ON t.a = u.a";
            case 1 -> "g AS t JOIN p AS u ON t.a IS NOT DISTINCT FROM u.a";
            case 2 -> "c AS t JOIN g AS u ON t.a = u.a AND u.b = t.b";
            default -> "p AS t JOIN c AS w ON t.a = w.a JOIN g AS u ON u.a = w.a AND u.b = w.b";
        };
        return selecting(join + where(tables.pick(List.of("t", "u"))), List.of("t", "u"));
    }

    private String withSubquery() {
        String inner = " FROM " + from("u") + " WHERE " + link("t", "u");
        String outer = " FROM " + from("t");
        return switch (random.nextInt(8)) {
            case 0 -> "SELECT t.n" + outer + " WHERE EXISTS (SELECT 1" + inner + ") AND " + test("t", 0);
            case 1 -> "SELECT t.n" + outer + " WHERE NOT EXISTS (SELECT 1" + inner + ") AND " + test("t", 0);
            case 2 -> "SELECT t.n, EXISTS (SELECT 1" + inner + ")" + outer + where("t");
            case 3 -> "SELECT t.n, (SELECT COUNT(*)" + inner + ")" + outer + where("t");
            case 4 -> "SELECT t.n, (SELECT u.n FROM p AS u WHERE u.a = t.x)" + outer + where("t");
            case 5 ->
                "SELECT t.n" + outer + " WHERE (t.a, t.b) IN (SELECT (u.x, u.y) FROM " + from("u") + where("u") + ")";
            case 6 -> {
                orderWidth = 1;
                limit = 3;
                yield "SELECT t.a, (SELECT MAX(u.n)" + inner + ")" + outer + " ORDER BY t.a";
            }
            default -> "SELECT t.n" + outer + " WHERE t.a IN (SELECT u.x FROM " + from("u") + where("u") + ")";
        };
    }

    private String link(String left, String right) {
        String equal = random.nextInt(8) == 0 ? " IS NOT DISTINCT FROM " : " = ";
        String first =
                left + tables.pick(List.of(".a", ".a", ".x")) + " = " + right + tables.pick(List.of(".a", ".a", ".x"));
        String second = " AND " + right + ".b" + equal + left + tables.pick(List.of(".b", ".y"));
        return first
                + (random.nextBoolean() ? second : "")
                + (random.nextInt(3) == 0 ? " AND " + test(right, 0) : "")
                + (random.nextInt(6) == 0 ? " AND " + left + ".n < " + right + ".n" : "");
    }

    private String selecting(String from, List<String> aliases) {
        List<String> items = new ArrayList<>();
        List<String> order = new ArrayList<>();
        boolean alongKey = random.nextBoolean();
        String alias = tables.pick(aliases);
        orderWidth = random.nextInt(4);
        for (int i = 0; i < orderWidth; i++) {
            items.add(alias + "." + (alongKey ? RandomTables.COLUMNS.get(i) : column()));
            order.add((i + 1) + tables.pick(List.of("", "", "", " DESC", " DESC", " NULLS LAST")));
        }
        aliases.forEach(each -> items.add(each + "." + tables.pick(List.of("n", "n", "v", column()))));
        if (random.nextBoolean()) {
            limit = 1 + random.nextInt(6);
            offset = random.nextInt(3);
        }
        return "SELECT " + String.join(", ", items) + " FROM " + from
                + (order.isEmpty() ? "" : " ORDER BY " + String.join(", ", order));
    }

    private String from(String alias) {
        String table = tables.pick(RandomTables.TABLES);
        String hint = random.nextInt(4) == 0 ? "«@{FORCE_INDEX = " + tables.pick(tables.indexesOf(table)) + "}»" : "";
        return table + hint + " AS " + alias;
    }

    private String where(String alias) {
        return random.nextInt(4) == 0 ? "" : " WHERE " + test(alias, 2);
    }

    private String test(String alias, int depth) {
        if (depth > 0 && random.nextInt(3) > 0) {
            return "(" + test(alias, depth - 1) + (random.nextInt(3) == 0 ? " OR " : " AND ") + test(alias, depth - 1)
                    + ")";
        }
        String column = column();
        String subject = alias + "." + column;
        ScalarType type = tables.domain(column).type();
        boolean hasPrefixes = type == ScalarType.STRING || type == ScalarType.BYTES;
        return switch (random.nextInt(hasPrefixes ? 13 : 10)) {
            case 0 -> subject + tables.pick(List.of(" IS NULL", " IS NOT NULL"));
            case 1 -> subject + " IN (" + value(column) + ", " + value(column) + ", " + value(column) + ")";
            case 2 -> subject + " IN UNNEST([" + value(column) + ", " + value(column) + "])";
            case 3 -> subject + " BETWEEN " + value(column) + " AND " + value(column);
            case 4 -> alias + ".v = " + random.nextInt(5);
            case 5 -> tuples(alias, column);
            case 6 -> subject + tables.pick(List.of(" = ", " IS NOT DISTINCT FROM ")) + value(column);
            case 10 -> "STARTS_WITH(" + subject + ", " + value(column) + ")";
            case 11, 12 ->
                subject + " LIKE " + value(column) + " || "
                        + tables.domain(column).literal(tables.pick(List.of("%", "_", "%b", "")));
            default -> subject + " " + tables.pick(COMPARISONS) + " " + value(column);
        };
    }

    private String tuples(String alias, String column) {
        String other = column();
        Supplier<String> tuple = () -> "(" + value(column) + ", " + value(other) + ")";
        return "(" + alias + "." + column + ", " + alias + "." + other + ")"
                + switch (random.nextInt(3)) {
                    case 0 -> " = " + tuple.get();
                    case 1 -> " IN (" + tuple.get() + ", " + tuple.get() + ")";
                    default -> " IN UNNEST([" + tuple.get() + ", " + tuple.get() + ", " + tuple.get() + "])";
                };
    }

    private String value(String column) {
        if (random.nextBoolean()) {
            return tables.domain(column).literal(tables.text(column));
        }
        parameterColumns.add(column);
        return "CAST(@p" + (parameterColumns.size() - 1) + " AS "
                + tables.domain(column).type() + ")";
    }

    private String column() {
        return tables.pick(List.of("a", "a", "a", "b", "b", "d", "x", "y"));
    }
}
