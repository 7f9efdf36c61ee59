package dev.pitwall.sql;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Set;

/**
 * Which parentheses hold a query. {@code ((SELECT 1) + 1)} and {@code ((SELECT 1) LIMIT 1)} start alike, and trying
 * one reading and then the other takes exponential time. One pass from the inside out settles them all.
 */
final class Parentheses {
    /** What may follow a parenthesized query in a larger query, and never in an expression or a join. */
    private static final Set<String> QUERY_CONTINUATIONS = Set.of(")", "ORDER", "LIMIT", "|>");

    private static final Set<String> SET_OPERATORS = Set.of("UNION", "INTERSECT", "EXCEPT");
    private static final Set<String> SET_OPERATOR_PREFIXES = Set.of("FULL", "LEFT", "INNER", "OUTER");

    private final BitSet holdsQuery = new BitSet();
    private final int[] openings;

    Parentheses(List<Token> tokens) {
        openings = new int[tokens.size()];
        Deque<Integer> open = new ArrayDeque<>();
        for (int i = 0; i < tokens.size() - 1; i++) {
            if (tokens.get(i).is("(")) {
                open.push(i);
                if (i + 2 < tokens.size() && startsQuery(tokens.get(i + 1), tokens.get(i + 2))) {
                    holdsQuery.set(i);
                }
            } else if (tokens.get(i).is(")") && !open.isEmpty()) {
                int opening = open.pop();
                openings[i] = opening;
                boolean firstInParent = opening > 0 && tokens.get(opening - 1).is("(");
                if (firstInParent && holdsQuery.get(opening) && continuesQuery(tokens, i + 1)) {
                    holdsQuery.set(opening - 1);
                }
            }
        }
    }

    boolean holdsQuery(int opening) {
        return holdsQuery.get(opening);
    }

    /** The index of the parenthesis that the one at {@code closing} matches. */
    int opening(int closing) {
        return openings[closing];
    }

    /** {@code WITH(} starts an expression. */
    static boolean startsQuery(Token first, Token second) {
        return first.is("SELECT")
                || first.is("FROM")
                || (first.is("TABLE") && second.isIdentifier())
                || (first.is("WITH") && !second.is("("));
    }

    static boolean isSetOperator(Token token) {
        return SET_OPERATORS.contains(token.key());
    }

    /** Whether these start {@code FULL [OUTER] UNION} or its like, which a join also might. */
    static boolean startsOuterSetOperator(Token first, Token second, Token third) {
        return SET_OPERATOR_PREFIXES.contains(first.key()) && isSetOperator(second.is("OUTER") ? third : second);
    }

    private static boolean continuesQuery(List<Token> tokens, int index) {
        Token next = tokens.get(index);
        return QUERY_CONTINUATIONS.contains(next.key())
                || isSetOperator(next)
                || (index + 2 < tokens.size()
                        && next.is("AS")
                        && tokens.get(index + 2).is("|>"))
                || (index + 2 < tokens.size()
                        && startsOuterSetOperator(next, tokens.get(index + 1), tokens.get(index + 2)));
    }
}
