package dev.pitwall.schema;

import dev.pitwall.core.type.Field;
import dev.pitwall.schema.model.Schema;
import dev.pitwall.schema.model.SchemaObject;
import dev.pitwall.sql.Parser;
import dev.pitwall.sql.tree.Ddl;
import dev.pitwall.sql.tree.Definition;
import dev.pitwall.sql.tree.Statement;
import java.util.List;
import java.util.stream.IntStream;

/** Stored views and functions as syntax. Each call parses the text again. */
public final class StoredDefinitions {
    private StoredDefinitions() {}

    public static Ddl.Define statement(SchemaObject.Inlined object) {
        return (Ddl.Define) Parser.parseStatement(object.sql());
    }

    public static Definition.View view(SchemaObject.View view) {
        return (Definition.View) statement(view).definition();
    }

    public static Definition.Routine function(SchemaObject.Function function) {
        return (Definition.Routine) statement(function).definition();
    }

    public static List<Field> columns(Schema schema, SchemaObject.View stored) {
        Definition.View view = view(stored);
        List<Field> fields = new SchemaCatalog(schema)
                .analyzer()
                .analyze(new Statement.QueryStatement(List.of(), view.query(), view.span()))
                .fields();
        return view.columns().isEmpty()
                ? fields
                : IntStream.range(0, fields.size())
                        .mapToObj(i -> new Field(
                                view.columns().get(i).text(), fields.get(i).type()))
                        .toList();
    }
}
