package dev.pitwall.schema;

import dev.pitwall.core.type.Field;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.Type;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.planner.analyzer.RowExpression;
import dev.pitwall.schema.model.ColumnSchema;
import dev.pitwall.schema.model.Schema;
import dev.pitwall.schema.model.TableSchema;
import dev.pitwall.schema.model.TableSchema.Check;
import dev.pitwall.sql.Parser;
import dev.pitwall.sql.tree.Expr;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A table's expressions, analyzed. Each is of the whole row, by place, and is to be evaluated in the schema's time zone. */
public final class RowExpressions {
    private RowExpressions() {}

    /** The default of a column that has one, or the value of a generated column. */
    public static RowExpression value(Schema schema, TableSchema table, ColumnSchema column) {
        return stored(schema, table, column.expression(), column.type());
    }

    public static Optional<RowExpression> onUpdate(Schema schema, TableSchema table, ColumnSchema column) {
        return column.onUpdate().map(text -> stored(schema, table, text, column.type()));
    }

    public static RowExpression check(Schema schema, TableSchema table, Check check) {
        return stored(schema, table, check.expression(), ScalarType.BOOL);
    }

    /** The ids of the functions and sequences that a table's expressions use. */
    public static List<Integer> uses(Schema schema, TableSchema table) {
        SchemaCatalog catalog = new SchemaCatalog(schema);
        for (ColumnSchema column : table.columns()) {
            Stream.concat(Stream.of(column.expression()), column.onUpdate().stream())
                    .filter(text -> !text.isEmpty())
                    .forEach(text -> stored(catalog, table, text, column.type()));
        }
        table.checks().forEach(check -> stored(catalog, table, check.expression(), ScalarType.BOOL));
        return catalog.used();
    }

    /** The ids of the functions and sequences that one expression uses. */
    public static List<Integer> uses(Schema schema, TableSchema table, String text, Type type) {
        SchemaCatalog catalog = new SchemaCatalog(schema);
        stored(catalog, table, text, type);
        return catalog.used();
    }

    /** @param subject what an error calls it */
    public static RowExpression analyze(
            SchemaCatalog catalog, TableSchema table, Expr syntax, Type type, String subject) {
        List<Field> row = Lists.map(table.columns(), column -> new Field(column.name(), column.type()));
        // The table goes by no name here, so renaming it breaks nothing.
        return catalog.analyzer().rowExpression(syntax, "", row, type, subject);
    }

    private static RowExpression stored(Schema schema, TableSchema table, String text, Type type) {
        return stored(new SchemaCatalog(schema), table, text, type);
    }

    private static RowExpression stored(SchemaCatalog catalog, TableSchema table, String text, Type type) {
        return analyze(catalog, table, Parser.parseExpression(text), type, "The expression");
    }
}
