package dev.pitwall.sql;

/**
 * How large a statement may be. Every later pass recurses over the tree or over a plan of the same shape, so depth is
 * bounded here, once. Each kind of node counts for about the stack that it takes there.
 */
public final class Limits {
    /** In characters, as in Cloud Spanner. */
    public static final int MAX_STATEMENT_LENGTH = 1_000_000;

    public static final int MAX_DEPTH = 500;

    /** The depth that any thread has the stack for, even in the large frames of half-compiled code. */
    static final int SHALLOW_DEPTH = 100;

    /** Defaults, generated columns and checks are compiled and evaluated by whichever thread writes a row. */
    public static final int MAX_ROW_EXPRESSION_DEPTH = SHALLOW_DEPTH;

    /** An operator, field access or subscript. */
    static final int OPERATOR_LEVELS = 1;
    /** What holds an expression or a type: parentheses, a call, CASE, CAST, an array, a struct, a clause. */
    static final int NESTING_LEVELS = 2;
    /** A join, or what is planned as one: a subquery in an expression, INTERSECT, EXCEPT. */
    static final int JOIN_LEVELS = 2;

    static final int QUERY_LEVELS = 4;

    private Limits() {}
}
