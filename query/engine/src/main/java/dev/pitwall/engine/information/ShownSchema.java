package dev.pitwall.engine.information;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.Spelling;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.engine.definition.Defined;
import dev.pitwall.engine.definition.TemporaryTable;
import dev.pitwall.engine.statement.Output;
import dev.pitwall.engine.statement.StatementContext;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.schema.DdlPrinter;
import dev.pitwall.schema.model.Schema;
import dev.pitwall.schema.model.SchemaObject;
import dev.pitwall.schema.model.TableSchema;
import dev.pitwall.sql.tree.Name;
import dev.pitwall.sql.tree.SessionCommand;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The output of SHOW TABLES, SHOW DDL and SHOW CREATE. */
public final class ShownSchema {
    private ShownSchema() {}

    /** What each name means to the session, whose own objects hide the stored ones. */
    public static Output tables(StatementContext context) {
        Schema schema = schemaOf(context);
        Map<String, String> kinds = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (TableSchema table : schema.all(TableSchema.class)) {
            kinds.put(table.name(), "table");
            table.synonym().ifPresent(synonym -> kinds.put(synonym, "synonym of " + table.name()));
        }
        schema.all(SchemaObject.View.class).forEach(view -> kinds.put(view.name(), "view"));
        context.definitions().tables().forEach((name, defined) -> kinds.put(name, kindOf(defined)));
        return Output.ofStrings(
                List.of("name", "kind"),
                Lists.map(kinds.entrySet(), each -> Arrays.<@Nullable String>asList(each.getKey(), each.getValue())));
    }

    public static Output ddl(StatementContext context, String databaseId) {
        return script(DdlPrinter.statements(schemaOf(context), databaseId));
    }

    public static Output creation(StatementContext context, SessionCommand.ShowCreate show) {
        Schema schema = schemaOf(context);
        return script(
                show.isView()
                        ? List.of(find(schema, SchemaObject.View.class, "view", show.name())
                                .sql())
                        : DdlPrinter.statements(schema, find(schema, TableSchema.class, "table", show.name())));
    }

    private static <T extends SchemaObject> T find(Schema schema, Class<T> kind, String noun, Name name) {
        return schema.find(kind, name.text())
                .orElseThrow(() -> new SqlException(
                                ErrorCode.NOT_FOUND, "No stored " + noun + " is named " + name.text())
                        .at(name.span())
                        .hint(Spelling.didYouMean(name.text(), Lists.map(schema.all(kind), SchemaObject::name))));
    }

    private static String kindOf(Defined defined) {
        return switch (defined) {
            case Defined.Files _ -> "files";
            case Defined.View _ -> "temporary view";
            case TemporaryTable _ -> "temporary table";
        };
    }

    private static Schema schemaOf(StatementContext context) {
        return context.reading()
                .map(reading -> reading.version().visible().schema())
                .orElse(Schema.EMPTY);
    }

    private static Output script(List<String> statements) {
        return Output.text("statement", Lists.map(statements, statement -> statement + ";"));
    }
}
