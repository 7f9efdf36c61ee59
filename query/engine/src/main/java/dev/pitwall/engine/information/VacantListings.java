package dev.pitwall.engine.information;

import java.util.List;

/** The listings of what no Pitwall database has. Tools that export or compare schemas read them all the same. */
final class VacantListings {
    private static final String TABLE = "TABLE_CATALOG, TABLE_SCHEMA, TABLE_NAME";
    private static final String STREAM = "CHANGE_STREAM_CATALOG, CHANGE_STREAM_SCHEMA, CHANGE_STREAM_NAME";
    private static final String MODEL = "MODEL_CATALOG, MODEL_SCHEMA, MODEL_NAME";
    private static final String ROUTINE = "SPECIFIC_CATALOG, SPECIFIC_SCHEMA, SPECIFIC_NAME";
    private static final String OPTION = "OPTION_NAME, OPTION_TYPE, OPTION_VALUE";
    private static final String PRIVILEGE = "PRIVILEGE_TYPE, GRANTEE";
    private static final String GRANTOR = "GRANTOR, GRANTEE";
    private static final String GRANT = "PRIVILEGE_TYPE, IS_GRANTABLE";

    static final List<Listing> ALL = List.of(
            vacant("CHANGE_STREAMS", STREAM, "ALL BOOL"),
            vacant("CHANGE_STREAM_COLUMNS", STREAM, TABLE, "COLUMN_NAME"),
            vacant("CHANGE_STREAM_OPTIONS", STREAM, OPTION),
            vacant("CHANGE_STREAM_PRIVILEGES", STREAM, PRIVILEGE),
            vacant("CHANGE_STREAM_TABLES", STREAM, TABLE, "ALL_COLUMNS BOOL"),
            vacant("COLUMN_PRIVILEGES", TABLE, "COLUMN_NAME", PRIVILEGE),
            vacant("LOCALITY_GROUP_OPTIONS", "LOCALITY_GROUP_NAME, OPTION_NAME, OPTION_VALUE"),
            vacant("MODELS", MODEL, "IS_REMOTE BOOL"),
            vacant(
                    "MODEL_COLUMNS",
                    MODEL,
                    "COLUMN_KIND, COLUMN_NAME, DATA_TYPE, ORDINAL_POSITION INT64, IS_EXPLICIT BOOL"),
            vacant("MODEL_COLUMN_OPTIONS", MODEL, "COLUMN_KIND, COLUMN_NAME", OPTION),
            vacant("MODEL_OPTIONS", MODEL, OPTION),
            vacant("MODEL_PRIVILEGES", MODEL, PRIVILEGE),
            vacant("PLACEMENTS", "PLACEMENT_NAME, IS_DEFAULT BOOL"),
            vacant("PLACEMENT_OPTIONS", "PLACEMENT_NAME", OPTION),
            vacant(
                    "PROPERTY_GRAPHS",
                    "PROPERTY_GRAPH_CATALOG, PROPERTY_GRAPH_SCHEMA, PROPERTY_GRAPH_NAME",
                    "PROPERTY_GRAPH_METADATA_JSON JSON"),
            vacant("ROLES", "ROLE_NAME, IS_SYSTEM BOOL"),
            vacant("ROLE_CHANGE_STREAM_GRANTS", STREAM, PRIVILEGE),
            vacant("ROLE_COLUMN_GRANTS", GRANTOR, TABLE, "COLUMN_NAME", GRANT),
            vacant("ROLE_GRANTEES", "ROLE_NAME, GRANTEE"),
            vacant("ROLE_MODEL_GRANTS", GRANTOR, MODEL, GRANT),
            vacant("ROLE_ROUTINE_GRANTS", GRANTOR, ROUTINE, GRANT),
            vacant("ROLE_TABLE_GRANTS", GRANTOR, TABLE, GRANT),
            vacant("ROUTINE_OPTIONS", ROUTINE, OPTION),
            vacant("ROUTINE_PRIVILEGES", ROUTINE, PRIVILEGE),
            vacant("SPANNER_STATISTICS", "CATALOG_NAME, SCHEMA_NAME, PACKAGE_NAME, ALLOW_GC BOOL"),
            vacant("TABLE_PRIVILEGES", TABLE, PRIVILEGE));

    private VacantListings() {}

    private static Listing vacant(String name, String... columns) {
        return Listing.of(name, String.join(", ", columns), (_, _) -> {});
    }
}
