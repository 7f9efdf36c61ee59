package dev.pitwall.jdbc;

import static java.sql.DatabaseMetaData.typeNullable;
import static java.sql.DatabaseMetaData.typePredBasic;
import static java.sql.DatabaseMetaData.typePredNone;
import static java.sql.DatabaseMetaData.typeSearchable;

import dev.pitwall.core.type.ArrayType;
import dev.pitwall.core.type.Layout;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.StructType;
import dev.pitwall.core.type.Type;
import dev.pitwall.sql.Parser;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Lists the types of the SQL. */
final class TypeMetaData {
    private static final Pattern LENGTH = Pattern.compile("(?<=STRING|BYTES)\\((?:(\\d+)|MAX)\\)");

    private TypeMetaData() {}

    static Listing all() {
        Listing listing = Listing.of("""
                TYPE_NAME, DATA_TYPE INT64, PRECISION INT64, LITERAL_PREFIX, LITERAL_SUFFIX, CREATE_PARAMS,
                NULLABLE INT64, CASE_SENSITIVE BOOL, SEARCHABLE INT64, UNSIGNED_ATTRIBUTE BOOL, FIXED_PREC_SCALE BOOL,
                AUTO_INCREMENT BOOL, LOCAL_TYPE_NAME, MINIMUM_SCALE INT64, MAXIMUM_SCALE INT64, SQL_DATA_TYPE INT64,
                SQL_DATETIME_SUB INT64, NUM_PREC_RADIX INT64""");
        List<Type> types = new ArrayList<>(List.of(ScalarType.values()));
        types.addAll(List.of(new ArrayType(ScalarType.INT64), StructType.of(List.of())));
        // Of the types that share a code, JDBC wants the closest first.
        types.sort(Comparator.comparingInt((Type type) -> JdbcType.of(type).code())
                .thenComparing(type -> type == ScalarType.DATETIME));
        for (Type type : types) {
            Map<String, Object> row = describe(type);
            row.put(
                    "TYPE_NAME",
                    type instanceof ScalarType ? type.toString() : type.layout().name());
            row.putAll(Map.of("UNSIGNED_ATTRIBUTE", false, "FIXED_PREC_SCALE", false, "AUTO_INCREMENT", false));
            row.put("CASE_SENSITIVE", type.layout() == Layout.BYTES);
            row.put("SEARCHABLE", searchability(type));
            literalPrefix(type)
                    .ifPresent(prefix -> row.putAll(Map.of("LITERAL_PREFIX", prefix, "LITERAL_SUFFIX", "'")));
            listing.add(row);
        }
        return listing;
    }

    /** What the listings of columns and of types say about a type, under the names that either uses. */
    static Map<String, Object> describe(Type type) {
        JdbcType jdbc = JdbcType.of(type);
        Map<String, Object> row = new HashMap<>();
        row.putAll(Map.of("TYPE_NAME", type.toString(), "DATA_TYPE", jdbc.code(), "NULLABLE", typeNullable));
        row.putAll(Map.of("COLUMN_SIZE", jdbc.precision(), "PRECISION", jdbc.precision(), "NUM_PREC_RADIX", 10));
        row.putAll(Map.of("DECIMAL_DIGITS", jdbc.scale(), "MINIMUM_SCALE", 0, "MAXIMUM_SCALE", jdbc.scale()));
        return row;
    }

    /** Likewise for a type as a column declares it, perhaps with a length. */
    static Map<String, Object> describe(String declared) {
        Matcher length = LENGTH.matcher(declared);
        Type type = Parser.parseType(length.replaceAll(""));
        Map<String, Object> row = describe(type);
        if (type instanceof ScalarType && length.find(0) && length.group(1) != null) {
            row.put("COLUMN_SIZE", Long.valueOf(length.group(1)));
        }
        return row;
    }

    private static int searchability(Type type) {
        if (type == ScalarType.JSON) {
            return typePredNone;
        }
        return type.layout() == Layout.BYTES ? typeSearchable : typePredBasic;
    }

    private static Optional<String> literalPrefix(Type type) {
        if (!(type instanceof ScalarType scalar)) {
            return Optional.empty();
        }
        return switch (scalar) {
            case STRING -> Optional.of("'");
            case BYTES -> Optional.of("b'");
            case NUMERIC, BIGNUMERIC, JSON, DATE, TIME, DATETIME, TIMESTAMP -> Optional.of(type + " '");
            case BOOL, INT64, FLOAT32, FLOAT64, INTERVAL, UUID -> Optional.empty();
        };
    }
}
