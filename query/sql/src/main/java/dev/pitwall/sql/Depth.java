package dev.pitwall.sql;

import dev.pitwall.core.error.SqlException;
import java.util.Map;
import java.util.TreeMap;

/**
 * Measures the tree as it is built, and refuses one that is too deep. It grows in two ways: downwards, as the parser
 * descends, and upwards, as in {@code a + b + c}, where each operator pushes all that came before it one level down.
 */
final class Depth {
    /** How tall each WITH table is. It is planned where it is read, so that is where it counts. */
    private final Map<String, Integer> tableHeights = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    private final boolean shallowOnly;
    private int current;
    /** The level of the deepest node in the subtree that is being parsed. */
    private int deepest;
    /** How many subqueries the expressions of the current query hold. */
    private int subqueries;

    /** What {@link #leave} needs to go on with the enclosing subtree. */
    record Mark(int current, int deepest) {}

    /** Ends a parse that was asked to stay shallow. */
    static final class NotShallow extends RuntimeException {
        private static final long serialVersionUID = 1;

        NotShallow() {
            super(null, null, false, false);
        }
    }

    Depth(boolean shallowOnly) {
        this.shallowOnly = shallowOnly;
    }

    /** Starts a subtree, {@code levels} below the current node. */
    Mark enter(int levels, Token at) {
        Mark mark = new Mark(current, deepest);
        current += levels;
        deepest = current;
        check(at);
        return mark;
    }

    void leave(Mark mark) {
        current = mark.current();
        deepest = Math.max(deepest, mark.deepest());
    }

    /** Puts a new node above all that the current subtree holds. */
    void wrap(int levels, Token at) {
        deepest += levels;
        check(at);
    }

    int deepest() {
        return deepest;
    }

    void countSubquery() {
        subqueries++;
    }

    /** Starts counting a query's own subqueries, and gives the enclosing query's count so far. */
    int enterSubqueries() {
        int outer = subqueries;
        subqueries = 0;
        return outer;
    }

    /** Subqueries stand side by side in the text, but each is joined on top of the last. */
    void leaveSubqueries(int outer, Token at) {
        wrap(subqueries * Limits.JOIN_LEVELS, at);
        subqueries = outer;
    }

    /** Records the current subtree as a WITH table. Where scopes share a name, the tallest stands for all. */
    void defineTable(String name) {
        tableHeights.merge(name, deepest - current, Math::max);
    }

    void readTable(String name, Token at) {
        deepest = Math.max(deepest, current + tableHeights.getOrDefault(name, 0));
        check(at);
    }

    private void check(Token at) {
        if (shallowOnly && deepest > Limits.SHALLOW_DEPTH) {
            throw new NotShallow();
        }
        if (deepest > Limits.MAX_DEPTH) {
            throw SqlException.invalid(
                            "The statement is nested deeper than the limit of " + Limits.MAX_DEPTH + " levels")
                    .at(at.span())
                    .because("Parentheses, calls, subqueries, WITH tables that read each other, and chains of"
                            + " operators or joins all add levels.")
                    .hint("Lists add none, however long: AND, OR, IN, CASE, UNION ALL and arrays.");
        }
    }
}
