package dev.pitwall.tables.rules;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.Field;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.Timestamp;
import dev.pitwall.functions.Environment;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.planner.analyzer.Analyzer;
import dev.pitwall.planner.analyzer.RowExpression;
import dev.pitwall.planner.analyzer.query.Catalog;
import dev.pitwall.planner.analyzer.typing.ParameterValues;
import dev.pitwall.schema.model.ColumnSchema;
import dev.pitwall.schema.model.Schema;
import dev.pitwall.schema.model.SequenceSchema;
import dev.pitwall.schema.model.TableSchema;
import dev.pitwall.source.Table;
import dev.pitwall.source.TableOptions;
import dev.pitwall.sql.Parser;
import dev.pitwall.sql.tree.Name;
import dev.pitwall.tables.catalog.DatabaseSettings;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Analyzes the expressions in a table's definition. */
record RowExpressions(Schema schema, TableSchema table) implements Catalog {
    RowExpression value(ColumnSchema column) {
        return analyze(column.expression(), column.type());
    }

    RowExpression onUpdate(ColumnSchema column) {
        return analyze(column.onUpdate().orElseThrow(), column.type());
    }

    RowExpression check(TableSchema.Check check) {
        return analyze(check.expression(), ScalarType.BOOL);
    }

    @Override
    public Optional<Table> find(Name name) {
        return Optional.empty();
    }

    @Override
    public Table open(TableOptions options) {
        throw SqlException.invalid("A table's definition cannot read files");
    }

    @Override
    public Collection<String> tableNames() {
        return List.of();
    }

    @Override
    public Optional<Integer> sequence(Name name) {
        return schema.find(SequenceSchema.class, name.text()).map(SequenceSchema::id);
    }

    private RowExpression analyze(String sql, Type type) {
        Environment environment = new Environment(DatabaseSettings.timeZone(schema), new Timestamp(0, 0));
        List<Field> row = Lists.map(table.columns(), column -> new Field(column.name(), column.type()));
        return new Analyzer(this, new ParameterValues(Map.of(), List.of(), false), environment)
                .rowExpression(Parser.parseExpression(sql), table.name(), row, type, "The expression");
    }
}
