package dev.pitwall.planner.analyzer;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.LogicalQuery;
import dev.pitwall.planner.analyzer.query.StatementHints;
import dev.pitwall.source.WritableTable;
import dev.pitwall.sql.tree.Name;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeSet;

/**
 * A DML statement as queries, which only read. How their rows are written is up to the table's store.
 *
 * <p>The main query gives a row for each row to change. Without FROM or MERGE, that of an UPDATE or DELETE is a <em>row
 * query</em>: filters and projections over one leaf, so that other rows can be fed to it in the leaf's place.
 *
 * @param effects what may be done with a row. If there are several, the query's last column is the number of the row's
 * @param places for each other column of the query, its place among the table's. A row that is updated or deleted has
 *     its key, and what THEN RETURN reads. A column that its effect does not give has its old value, if it has one
 * @param returning a row query of a row as it was written or deleted, followed by the name of what was done to it
 * @param assertedRows how many rows must change for the statement to succeed
 */
public record AnalyzedChange(
        WritableTable table,
        List<Effect> effects,
        List<Integer> places,
        LogicalQuery query,
        Repeats repeats,
        Optional<Conflict> conflict,
        Optional<AnalyzedQuery> returning,
        OptionalLong assertedRows,
        StatementHints hints) {
    /** In the order in which they are applied, so that a MERGE can insert a key that it deletes. */
    public enum Kind {
        DELETE,
        UPDATE,
        INSERT
    }

    /**
     * @param given the places of the columns that take the row's values
     * @param defaulted those that an update sets to their defaults. The row has NULL there
     */
    public record Effect(Kind kind, List<Integer> given, List<Integer> defaulted) {
        public static final Effect DELETE = new Effect(Kind.DELETE, List.of(), List.of());

        public static Effect inserting(List<Integer> given) {
            return new Effect(Kind.INSERT, given, List.of());
        }

        public List<Integer> written() {
            return Lists.concat(given, defaulted);
        }
    }

    /** What it means if the query gives one row of the table twice. */
    public enum Repeats {
        IMPOSSIBLE,
        REFUSED,
        /** The row is deleted, and counted, once. */
        IGNORED
    }

    /**
     * What an INSERT does with a row whose key is taken.
     *
     * @param update empty if the row is left out
     */
    public record Conflict(Arbiter arbiter, Optional<Resolution> update, Span span) {}

    /** The keys on which rows conflict. */
    public sealed interface Arbiter {
        /** The primary key and every unique index. */
        record Any() implements Arbiter {}

        record OfColumns(List<Integer> places) implements Arbiter {}

        record Named(Name index) implements Arbiter {}
    }

    /**
     * @param query a row query of the row that is there followed by the row that was to be inserted, as {@link #query} is
     *     of the table
     */
    public record Resolution(Effect effect, List<Integer> places, LogicalQuery query) {}

    /** The places of the columns that any effect updates. */
    public static List<Integer> updatedBy(List<Effect> effects) {
        Set<Integer> places = new TreeSet<>();
        for (Effect effect : effects) {
            if (effect.kind() == Kind.UPDATE) {
                places.addAll(effect.written());
            }
        }
        return List.copyOf(places);
    }

    public static SqlException repeated(String table) {
        return SqlException.outOfRange("The statement matches a row of " + table + " more than once")
                .because("Each row that is changed may be joined to at most one row of the source.");
    }
}
