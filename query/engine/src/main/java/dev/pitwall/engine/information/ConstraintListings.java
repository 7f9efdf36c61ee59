package dev.pitwall.engine.information;

import dev.pitwall.schema.model.TableSchema;
import java.util.List;
import java.util.function.BiConsumer;

/** The listings of constraints. */
final class ConstraintListings {
    private static final String CONSTRAINT = "CONSTRAINT_CATALOG, CONSTRAINT_SCHEMA, CONSTRAINT_NAME";
    private static final String TABLE = "TABLE_CATALOG, TABLE_SCHEMA, TABLE_NAME";

    static final List<Listing> ALL = List.of(
            listing(
                    "TABLE_CONSTRAINTS",
                    CONSTRAINT + ", " + TABLE + ", CONSTRAINT_TYPE, IS_DEFERRABLE, INITIALLY_DEFERRED, ENFORCED",
                    ConstraintListings::constraint),
            listing("CHECK_CONSTRAINTS", CONSTRAINT + ", CHECK_CLAUSE, SPANNER_STATE", ConstraintListings::check),
            listing(
                    "REFERENTIAL_CONSTRAINTS",
                    CONSTRAINT + ", UNIQUE_CONSTRAINT_CATALOG, UNIQUE_CONSTRAINT_SCHEMA, UNIQUE_CONSTRAINT_NAME,"
                            + " MATCH_OPTION, UPDATE_RULE, DELETE_RULE, SPANNER_STATE",
                    ConstraintListings::reference),
            listing(
                    "KEY_COLUMN_USAGE",
                    CONSTRAINT + ", " + TABLE
                            + ", COLUMN_NAME, ORDINAL_POSITION INT64, POSITION_IN_UNIQUE_CONSTRAINT INT64",
                    ConstraintListings::keyColumns),
            listing("CONSTRAINT_TABLE_USAGE", TABLE + ", " + CONSTRAINT, ConstraintListings::usedTable),
            listing(
                    "CONSTRAINT_COLUMN_USAGE",
                    TABLE + ", COLUMN_NAME, " + CONSTRAINT,
                    ConstraintListings::usedColumns));

    private ConstraintListings() {}

    private static Listing listing(String name, String columns, BiConsumer<Constraint, Rows> lister) {
        return Listing.of(
                name,
                columns,
                (contents, rows) -> Constraint.allOf(contents).forEach(each -> lister.accept(each, rows)));
    }

    private static void constraint(Constraint constraint, Rows rows) {
        boolean enforced = !(constraint instanceof Constraint.Reference reference)
                || reference.key().enforced();
        rows.add(
                constraint.name(),
                Rows.nameOf(constraint.table()),
                constraint.type(),
                "NO",
                "NO",
                Rows.yesOrNo(enforced));
    }

    private static void check(Constraint constraint, Rows rows) {
        if (constraint instanceof Constraint.Check check) {
            rows.add(check.name(), check.clause(), check.state());
        }
    }

    private static void reference(Constraint constraint, Rows rows) {
        if (constraint instanceof Constraint.Reference reference) {
            rows.add(
                    reference.name(),
                    "",
                    Rows.nameOf(reference.usedTable()).namespace(),
                    reference.target().map(target -> target.name().simple()).orElse(null),
                    "SIMPLE",
                    "NO ACTION",
                    reference.key().cascades() ? "CASCADE" : "NO ACTION",
                    reference.state());
        }
    }

    private static void keyColumns(Constraint constraint, Rows rows) {
        List<Integer> columns = switch (constraint) {
            case Constraint.Key key -> key.usedColumns();
            case Constraint.Reference reference -> reference.key().columns();
            case Constraint.Check _ -> List.of();
        };
        for (int i = 0; i < columns.size(); i++) {
            TableSchema table = constraint.table();
            rows.add(
                    constraint.name(),
                    Rows.nameOf(table),
                    table.column(columns.get(i)).name(),
                    i + 1,
                    constraint instanceof Constraint.Reference ? i + 1 : null);
        }
    }

    private static void usedTable(Constraint constraint, Rows rows) {
        rows.add(Rows.nameOf(constraint.usedTable()), constraint.name());
    }

    private static void usedColumns(Constraint constraint, Rows rows) {
        TableSchema table = constraint.usedTable();
        constraint
                .usedColumns()
                .forEach(id -> rows.add(Rows.nameOf(table), table.column(id).name(), constraint.name()));
    }
}
