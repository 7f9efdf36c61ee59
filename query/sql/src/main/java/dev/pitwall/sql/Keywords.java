package dev.pitwall.sql;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The words that mean something to the parser, in upper case. */
public final class Keywords {
    private static final List<String> RESERVED = words("""
            ALL AND ANY ARRAY AS ASC ASSERT_ROWS_MODIFIED AT BETWEEN BY CASE CAST COLLATE CONTAINS CREATE CROSS CUBE
            CURRENT DEFAULT DEFINE DESC DISTINCT ELSE END ENUM ESCAPE EXCEPT EXCLUDE EXISTS EXTRACT FALSE FETCH
            FOLLOWING FOR FROM FULL GROUP GROUPING GROUPS HASH HAVING IF IGNORE IN INNER INTERSECT INTERVAL INTO IS
            JOIN LATERAL LEFT LIKE LIMIT LOOKUP MERGE NATURAL NEW NO NOT NULL NULLS OF ON OR ORDER OUTER OVER
            PARTITION PRECEDING PROTO QUALIFY RANGE RECURSIVE RESPECT RIGHT ROLLUP ROWS SELECT SET SOME STRUCT
            TABLESAMPLE THEN TO TREAT TRUE UNBOUNDED UNION UNNEST USING WHEN WHERE WINDOW WITH WITHIN""");
    private static final List<String> UNRESERVED = words("""
            ANALYZE DESCRIBE EXPLAIN FIRST LAST OFFSET ORDINAL REPLACE SAFE SAFE_CAST SAFE_OFFSET SAFE_ORDINAL TABLE
            TIME UNKNOWN VALUE ZONE""");
    private static final Set<String> RESERVED_SET = Set.copyOf(RESERVED);

    private Keywords() {}

    /** The words that are names only in backticks or after a dot. */
    public static List<String> reserved() {
        return RESERVED;
    }

    /** Every keyword and type name, sorted. */
    public static List<String> all() {
        return Stream.of(RESERVED, UNRESERVED, TypeNames.scalarNames())
                .flatMap(List::stream)
                .distinct()
                .sorted()
                .toList();
    }

    /** A name as SQL must spell it. */
    public static String quoteIfNeeded(String name) {
        Token token = new Lexer(name).next();
        if (token.kind() == TokenKind.WORD
                && token.isIdentifier()
                && token.key().length() == name.length()) {
            return name;
        }
        return "`"
                + name.replace("\\", "\\\\")
                        .replace("`", "\\`")
                        .replace("\n", "\\n")
                        .replace("\r", "\\r")
                + "`";
    }

    static boolean isReserved(String upperCaseWord) {
        return RESERVED_SET.contains(upperCaseWord);
    }

    private static List<String> words(String text) {
        return List.of(text.replace('\n', ' ').split(" ", -1));
    }
}
