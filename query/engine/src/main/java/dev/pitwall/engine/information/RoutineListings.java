package dev.pitwall.engine.information;

import dev.pitwall.plan.node.Lists;
import dev.pitwall.schema.QualifiedName;
import dev.pitwall.schema.StoredDefinitions;
import dev.pitwall.schema.model.SchemaObject;
import dev.pitwall.sql.tree.Ddl;
import dev.pitwall.sql.tree.Definition;
import java.util.List;
import java.util.Objects;

/** The listings of stored functions. */
final class RoutineListings {
    static final List<Listing> ALL = List.of(
            Listing.of("ROUTINES", """
                    SPECIFIC_CATALOG, SPECIFIC_SCHEMA, SPECIFIC_NAME, ROUTINE_CATALOG, ROUTINE_SCHEMA, ROUTINE_NAME,
                    ROUTINE_TYPE, DATA_TYPE, ROUTINE_BODY, ROUTINE_DEFINITION, SECURITY_TYPE, SPANNER_TYPE""", RoutineListings::routines),
            Listing.of("PARAMETERS", """
                    SPECIFIC_CATALOG, SPECIFIC_SCHEMA, SPECIFIC_NAME, ORDINAL_POSITION INT64, PARAMETER_NAME,
                    DATA_TYPE, PARAMETER_DEFAULT, SPANNER_TYPE""", RoutineListings::parameters));

    private RoutineListings() {}

    static String securityOf(Ddl.Define statement) {
        return Objects.requireNonNullElse(statement.security(), Ddl.Security.INVOKER)
                .name();
    }

    private static void routines(Contents contents, Rows rows) {
        for (SchemaObject.Function function : contents.schema().all(SchemaObject.Function.class)) {
            Ddl.Define written = StoredDefinitions.statement(function);
            String result = switch ((Definition.Routine) written.definition()) {
                case Definition.Function scalar ->
                    scalar.result() == null ? null : scalar.result().toString();
                case Definition.TableFunction table -> tableType(table.result(), "TABLE");
            };
            QualifiedName name = Rows.nameOf(function);
            rows.add(name, name, "FUNCTION", result, "SQL", written.body(), securityOf(written), result);
        }
    }

    private static void parameters(Contents contents, Rows rows) {
        for (SchemaObject.Function function : contents.schema().all(SchemaObject.Function.class)) {
            int position = 0;
            for (Definition.Parameter parameter :
                    StoredDefinitions.function(function).parameters()) {
                String type = switch (parameter) {
                    case Definition.ValueParameter value -> Objects.toString(value.type(), "ANY TYPE");
                    case Definition.TableParameter table -> tableType(table.columns(), "ANY TABLE");
                };
                String fallback = parameter instanceof Definition.ValueParameter value && value.fallback() != null
                        ? function.sql()
                                .substring(
                                        value.fallback().span().start(),
                                        value.fallback().span().end())
                        : null;
                rows.add(Rows.nameOf(function), ++position, parameter.name().text(), type, fallback, type);
            }
        }
    }

    private static String tableType(List<Definition.TypedColumn> columns, String undeclared) {
        List<String> declared = Lists.map(columns, column -> (column.name().text() + " " + column.type()).strip());
        return columns.isEmpty() ? undeclared : "TABLE<" + String.join(", ", declared) + ">";
    }
}
