package dev.pitwall.schema;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;

/** Statements over so few names that they keep meeting each other's objects. */
final class RandomDdl {
    private static final List<String> STATEMENTS = List.of(
            "CREATE TABLE $table (k INT64 NOT NULL, a $column, b $column) PRIMARY KEY (k)",
            "CREATE TABLE $table (k INT64 NOT NULL, a INT64, b INT64) PRIMARY KEY (k, a), $interleave",
            "CREATE OR REPLACE TABLE $table (a INT64, c $column)",
            "DROP TABLE $table",
            "RENAME TABLE $table TO $table",
            "RENAME TABLE t TO x, u TO t, x TO u",
            "ALTER TABLE $table ADD SYNONYM $table",
            "ALTER TABLE $table DROP SYNONYM $table",
            "ALTER TABLE $table ADD COLUMN $name $column",
            "ALTER TABLE $table ALTER COLUMN $name $column",
            "ALTER TABLE $table ALTER COLUMN $name SET OPTIONS (allow_commit_timestamp = true)",
            "ALTER TABLE $table DROP COLUMN $name",
            "ALTER TABLE $table ADD CONSTRAINT $object CHECK ($value > 0)",
            "ALTER TABLE $table ADD FOREIGN KEY ($name) REFERENCES $table ($name) $action",
            "ALTER TABLE $table ADD CONSTRAINT $object FOREIGN KEY ($name) REFERENCES $table (k) $action",
            "ALTER TABLE $table DROP CONSTRAINT $object",
            "ALTER TABLE $table SET $interleave",
            "ALTER TABLE $table ADD ROW DELETION POLICY (OLDER_THAN($name, INTERVAL 1 DAY))",
            "CREATE INDEX $object ON $table ($name DESC) STORING ($name)",
            "CREATE UNIQUE NULL_FILTERED INDEX $object ON $table (k, $name), INTERLEAVE IN $table",
            "ALTER INDEX $object ADD STORED COLUMN $name",
            "ALTER INDEX $object DROP STORED COLUMN $name",
            "DROP INDEX $object",
            "CREATE SEQUENCE s BIT_REVERSED_POSITIVE",
            "DROP SEQUENCE s",
            "CREATE OR REPLACE FUNCTION $function(a INT64) AS ($value)",
            "DROP FUNCTION $function",
            "CREATE OR REPLACE VIEW $object SQL SECURITY INVOKER AS SELECT $function(r.$name) AS a FROM $table AS r",
            "CREATE OR REPLACE VIEW $object SQL SECURITY INVOKER AS SELECT r.a FROM $object AS r",
            "CREATE VIEW $object AS SELECT * FROM $table",
            "DROP VIEW $object");

    private static final Map<String, List<String>> CHOICES = Map.of(
            "table", List.of("t", "u", "w"),
            "object", List.of("o", "p", "q", "r"),
            "function", List.of("f", "g"),
            "name", List.of("k", "a", "b", "c"),
            "action", List.of("", "ON DELETE CASCADE", "NOT ENFORCED"),
            "interleave", List.of("INTERLEAVE IN $table", "INTERLEAVE IN PARENT $table ON DELETE CASCADE"),
            "value", List.of("1", "$name", "$function($name)", "$function(1)", "GET_NEXT_SEQUENCE_VALUE(SEQUENCE s)"),
            "column",
                    List.of(
                            "INT64",
                            "INT64",
                            "INT64 NOT NULL",
                            "STRING(9)",
                            "BYTES(MAX)",
                            "TIMESTAMP",
                            "INT64 DEFAULT ($value)",
                            "INT64 AS ($value)",
                            "INT64 AS ($value) STORED",
                            "INT64 AUTO_INCREMENT"));

    private static final Pattern PLACEHOLDER = Pattern.compile("\\$(\\w+)");

    private final Random random;

    RandomDdl(long seed) {
        this.random = new Random(seed);
    }

    String statement() {
        return expand(STATEMENTS);
    }

    private String expand(List<String> choices) {
        return PLACEHOLDER
                .matcher(choices.get(random.nextInt(choices.size())))
                .replaceAll(match -> expand(CHOICES.get(match.group(1))));
    }
}
