package dev.pitwall.schema;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.schema.edit.SchemaEditor;
import dev.pitwall.schema.model.Schema;
import dev.pitwall.sql.Parser;
import dev.pitwall.sql.tree.Ddl;
import dev.pitwall.sql.tree.Statement;
import java.util.List;

/** Schemas for tests, made from DDL. */
final class Schemas {
    private Schemas() {}

    static Schema apply(Schema start, String script, boolean strict) {
        Schema schema = start;
        for (Statement statement : Parser.parseScript(script)) {
            Ddl ddl = statement instanceof Statement.Drop drop ? Ddl.Drop.of(drop) : (Ddl) statement;
            try {
                schema = SchemaEditor.apply(schema, ddl, strict);
            } catch (SqlException failure) {
                throw failure.in(script);
            }
        }
        return schema;
    }

    static Schema of(String script) {
        return apply(Schema.EMPTY, script, false);
    }

    static SqlException failure(Schema start, String script, boolean strict) {
        SqlException failure = catchThrowableOfType(SqlException.class, () -> apply(start, script, strict));
        assertThat(failure).as("the refusal of %s", script).isNotNull();
        return failure;
    }

    /** Its DDL, once that has been shown to make a schema with the same DDL. */
    static List<String> printChecked(Schema schema, boolean strict) {
        List<String> printed = DdlPrinter.statements(schema, "db");
        Schema again = apply(Schema.EMPTY, String.join(";\n", printed), strict);
        assertThat(DdlPrinter.statements(again, "db")).isEqualTo(printed);
        return printed;
    }
}
