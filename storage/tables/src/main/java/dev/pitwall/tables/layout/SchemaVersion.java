package dev.pitwall.tables.layout;

/**
 * A database's schema from one commit until the next that changes it.
 *
 * @param visible what statements can name and read
 * @param enforced what writes must keep up. It is the visible one, unless a change is being backfilled or validated. It
 *     then has that change too: more indexes and constraints, and more columns after the visible ones
 * @param since the timestamp of the commit that made it
 * @param statistics the database's own, which go on changing
 */
public record SchemaVersion(DatabaseLayout visible, DatabaseLayout enforced, long since, Statistics statistics) {
    public boolean isChanging() {
        return visible != enforced;
    }
}
