package dev.pitwall.engine.keys;

import dev.pitwall.core.type.ScalarType;
import dev.pitwall.plan.node.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;

/**
 * Four tables with the same columns, whose types, directions and indexes a seed picks. {@code p}, {@code c} and {@code g} are
 * interleaved, with keys of one, two and three columns, and {@code f} stands alone. Values are few, so that rows often match.
 */
final class RandomTables {
    static final List<String> TABLES = List.of("p", "c", "g", "f");

    /** The columns {@code a} and {@code x} have one type, and so have {@code b} and {@code y}. */
    static final List<String> COLUMNS = List.of("a", "b", "d", "x", "y");

    private static final List<Domain> DOMAINS = List.of(
            new Domain(
                    ScalarType.INT64,
                    "-9223372036854775808",
                    "-257",
                    "-1",
                    "0",
                    "1",
                    "255",
                    "256",
                    "9223372036854775807"),
            new Domain(ScalarType.INT64, "1", "2", "3", "4", "5", "6"),
            new Domain(ScalarType.STRING, "", "a", "a\0", "a\0b", "ab", "b", "é"),
            new Domain(ScalarType.BYTES, "", "a", "a\0", "ab", "b"),
            new Domain(ScalarType.FLOAT64, "nan", "-inf", "-1.5", "0", "1e-300", "2", "inf"),
            new Domain(ScalarType.NUMERIC, "-1e20", "-0.5", "0", "0.000000001", "7", "1e25"),
            new Domain(ScalarType.DATE, "0001-01-01", "1969-12-31", "1970-01-01", "2026-03-08", "9999-12-31"),
            new Domain(
                    ScalarType.TIMESTAMP,
                    "1900-01-01 00:00:00+00",
                    "2026-01-01 00:00:00+00",
                    "2026-01-01 00:00:00.000000001+00",
                    "2026-01-01 00:00:01+00"),
            new Domain(ScalarType.BOOL, "false", "true"));

    /** @param texts each of which casts to the type */
    record Domain(ScalarType type, List<String> texts) {
        Domain(ScalarType type, String... texts) {
            this(type, List.of(texts));
        }

        String literal(String text) {
            return "CAST(" + (text == null ? "NULL" : "'" + text.replace("\0", "\\x00") + "'") + " AS " + type + ")";
        }
    }

    private final Random random;
    private final Map<String, Domain> domains = new HashMap<>();
    private final Map<String, List<String>> indexes = new HashMap<>();
    private final Set<String> usedKeys = new HashSet<>();
    private final boolean isOfKey;
    private final String generated;
    private int rowNumber;

    RandomTables(Random random) {
        this.random = random;
        List.of("a", "b", "d").forEach(column -> domains.put(column, pick(DOMAINS)));
        domains.put("x", domains.get("a"));
        domains.put("y", domains.get("b"));
        String inputs = pick(List.of("n", "a", "b", "(a, b)"));
        isOfKey = !inputs.equals("n");
        generated = "ABS(MOD(FARM_FINGERPRINT(FORMAT('%t', " + inputs + ")), 5))";
    }

    /** The expression of the column {@code v}, which may lead the key of {@code f}. */
    String generated() {
        return generated;
    }

    static List<String> keyOf(String table) {
        return COLUMNS.subList(0, table.equals("f") ? 2 : TABLES.indexOf(table) + 1);
    }

    <T> T pick(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }

    Domain domain(String column) {
        return domains.get(column);
    }

    /** The text of a value of the column, or null. */
    String text(String column) {
        return random.nextInt(10) == 0 ? null : pick(domain(column).texts());
    }

    /** Those that hold every row. */
    List<String> indexesOf(String table) {
        return indexes.get(table);
    }

    List<String> storedDefinitions() {
        Map<String, String> parts = new HashMap<>();
        COLUMNS.forEach(column -> parts.put(column, inSomeDirection(column)));
        List<String> statements = new ArrayList<>();
        for (String table : TABLES) {
            boolean sharded = table.equals("f") && isOfKey && random.nextBoolean();
            String parent = table.equals("c") ? "p" : table.equals("g") ? "c" : null;
            statements.add("CREATE TABLE %s (%s, v INT64 AS (%s)%s) PRIMARY KEY (%s%s)%s"
                    .formatted(
                            table,
                            columns(),
                            generated,
                            sharded ? " STORED" : "",
                            sharded ? "v, " : "",
                            String.join(", ", Lists.map(keyOf(table), parts::get)),
                            parent == null ? "" : ", INTERLEAVE IN " + parent));
            indexes.put(table, new ArrayList<>(List.of("_BASE_TABLE")));
            for (int i = 0; i < 3; i++) {
                statements.add(index(table, table + "_" + i, parent != null && i == 0 ? parts.get("a") : null));
            }
        }
        return statements;
    }

    List<String> temporaryDefinitions() {
        return Lists.map(TABLES, table -> "CREATE TEMP TABLE " + table + " (" + columns() + ", v INT64)");
    }

    /** Rows with new keys, in the columns up to {@code n}. */
    List<String> newRows(String table, int attempts) {
        List<String> rows = new ArrayList<>();
        for (int i = 0; i < attempts; i++) {
            List<String> values = Lists.map(COLUMNS, column -> domain(column).literal(text(column)));
            if (usedKeys.add(table + values.subList(0, keyOf(table).size()))) {
                rows.add("(" + String.join(", ", values) + ", " + rowNumber++ + ")");
            }
        }
        return rows;
    }

    /** @param rootPart if it is to be interleaved in {@code p}, the key of that */
    private String index(String table, String name, String rootPart) {
        List<String> others = new ArrayList<>(Lists.concat(COLUMNS.subList(rootPart == null ? 0 : 1, 5), List.of("v")));
        Collections.shuffle(others, random);
        List<String> key = Lists.map(others.subList(0, 1 + random.nextInt(2)), this::inSomeDirection);
        boolean unique = random.nextInt(4) == 0;
        boolean filtered = random.nextInt(4) == 0;
        if (rootPart != null) {
            key.addFirst(rootPart);
        }
        if (unique) {
            key.add("n");
        }
        if (!filtered) {
            indexes.get(table).add(name);
        }
        return "CREATE %s%sINDEX %s ON %s (%s)%s%s"
                .formatted(
                        unique ? "UNIQUE " : "",
                        filtered ? "NULL_FILTERED " : "",
                        name,
                        table,
                        String.join(", ", key),
                        !unique && random.nextBoolean() ? " STORING (n)" : "",
                        rootPart == null ? "" : ", INTERLEAVE IN p");
    }

    private String inSomeDirection(String column) {
        return column + (random.nextInt(3) == 0 ? " DESC" : "");
    }

    private String columns() {
        return String.join(
                        ", ",
                        Lists.map(
                                COLUMNS, column -> column + " " + domain(column).type())) + ", n INT64";
    }
}
