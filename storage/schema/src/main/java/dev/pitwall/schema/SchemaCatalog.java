package dev.pitwall.schema;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.value.Timestamp;
import dev.pitwall.functions.Environment;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.planner.analyzer.Analyzer;
import dev.pitwall.planner.analyzer.query.Catalog;
import dev.pitwall.planner.analyzer.typing.ParameterValues;
import dev.pitwall.schema.model.DatabaseSettings;
import dev.pitwall.schema.model.Schema;
import dev.pitwall.schema.model.SchemaObject;
import dev.pitwall.schema.model.SequenceSchema;
import dev.pitwall.schema.model.TableSchema;
import dev.pitwall.source.Table;
import dev.pitwall.source.TableOptions;
import dev.pitwall.sql.tree.Definition;
import dev.pitwall.sql.tree.Name;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** What a schema's own SQL can see: the shapes of its objects, and no rows. It remembers which were asked for. */
public final class SchemaCatalog implements Catalog {
    private static final String TEMPORARY = "A temporary view or function can have it.";

    private final Schema schema;
    private final Set<Integer> used = new TreeSet<>();

    public SchemaCatalog(Schema schema) {
        this.schema = schema;
    }

    public Analyzer analyzer() {
        return new Analyzer(
                this,
                ParameterValues.NONE,
                new Environment(DatabaseSettings.timeZone(schema), Timestamp.of(Instant.now())));
    }

    /** The ids of the objects that have been found, ascending. */
    public List<Integer> used() {
        return List.copyOf(used);
    }

    @Override
    public Optional<Table> find(Name name) {
        if (name.parts().size() > 1 && name.first().is("INFORMATION_SCHEMA")) {
            throw SqlException.unsupported("INFORMATION_SCHEMA in a stored definition")
                    .hint(TEMPORARY);
        }
        return use(TableSchema.class, name).map(table -> TableShape.of(schema, table));
    }

    @Override
    public Optional<Table> findAsOf(Name name, Timestamp time) {
        throw SqlException.unsupported("FOR SYSTEM_TIME AS OF in a stored definition")
                .hint(TEMPORARY);
    }

    @Override
    public Table open(TableOptions options) {
        throw SqlException.unsupported("A file in a stored definition").hint(TEMPORARY);
    }

    @Override
    public Collection<String> tableNames() {
        return Lists.map(
                Lists.<SchemaObject>concat(schema.all(TableSchema.class), schema.all(SchemaObject.View.class)),
                SchemaObject::name);
    }

    @Override
    public Optional<Definition.View> view(Name name) {
        return use(SchemaObject.View.class, name).map(StoredDefinitions::view);
    }

    @Override
    public Optional<Definition.Routine> function(Name name) {
        return use(SchemaObject.Function.class, name).map(StoredDefinitions::function);
    }

    @Override
    public Optional<Integer> sequence(Name name) {
        return use(SequenceSchema.class, name).map(SequenceSchema::id);
    }

    @Override
    public Optional<Integer> identitySequence(String table, String column) {
        throw SqlException.unsupported("An identity column's state in a stored definition")
                .hint(TEMPORARY);
    }

    private <T extends SchemaObject> Optional<T> use(Class<T> kind, Name name) {
        Optional<T> found = schema.find(kind, name.text());
        found.ifPresent(object -> used.add(object.id()));
        return found;
    }
}
