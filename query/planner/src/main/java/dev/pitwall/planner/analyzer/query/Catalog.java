package dev.pitwall.planner.analyzer.query;

import dev.pitwall.core.value.Timestamp;
import dev.pitwall.source.Table;
import dev.pitwall.source.TableOptions;
import dev.pitwall.source.WritableTable;
import dev.pitwall.sql.tree.Definition;
import dev.pitwall.sql.tree.Name;
import java.util.Collection;
import java.util.Optional;

/** Where a statement's tables, views and functions come from. */
public interface Catalog {
    /** The table with this name, in any case. */
    Optional<Table> find(Name name);

    /** The stored table that had this name at a past time, with the columns and rows of that time. */
    default Optional<Table> findAsOf(Name name, Timestamp time) {
        return Optional.empty();
    }

    /** Opens the table that a path or a call of {@code read_file} describes. */
    Table open(TableOptions options);

    /** The names to suggest for one that was not found. */
    Collection<String> tableNames();

    /** The table with this name, if it can be changed. */
    default Optional<WritableTable> writable(Name name) {
        return Optional.empty();
    }

    default Optional<Definition.View> view(Name name) {
        return Optional.empty();
    }

    /** Where the names in the body of one of its views or functions are looked up. */
    default Catalog scopeOf(Definition.Inlined definition) {
        return this;
    }

    /** Where a table that was not found may be instead, as a sentence. */
    default Optional<String> elsewhere(Name name) {
        return Optional.empty();
    }

    /** The id of the sequence that fills this identity column. */
    default Optional<Integer> identitySequence(String table, String column) {
        return Optional.empty();
    }

    /** The id of the sequence with this name. */
    default Optional<Integer> sequence(Name name) {
        return Optional.empty();
    }

    /** The function with this name that is written in SQL. */
    default Optional<Definition.Routine> function(Name name) {
        return Optional.empty();
    }
}
