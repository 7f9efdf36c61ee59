package dev.pitwall.sql;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.sql.tree.Expr;
import dev.pitwall.sql.tree.Hint;
import dev.pitwall.sql.tree.Select;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** GROUP BY. ROLLUP, CUBE and GROUPING SETS are all written out as the sets that they stand for. */
final class GroupByParser {
    private static final int MAX_SETS = 4096;

    private final Grammar grammar;
    private final Tokens tokens;
    private final List<Expr> keys = new ArrayList<>();

    /** For one clause. */
    GroupByParser(Grammar grammar, Tokens tokens) {
        this.grammar = grammar;
        this.tokens = tokens;
    }

    Select.GroupBy clause() {
        Token first = tokens.expect("GROUP");
        List<Hint> hints = grammar.options.hints();
        tokens.expect("BY");
        if (tokens.accept("ALL")) {
            return new Select.GroupBy(true, List.of(), List.of(), hints, tokens.since(first));
        }
        return keys(first, hints, grammar.expressions::expression, () -> tokens.accept(","));
    }

    /**
     * What follows BY.
     *
     * @param plainKey reads a key that is outside ROLLUP and its like
     * @param another takes a comma, and says whether more follows
     */
    Select.GroupBy keys(Token first, List<Hint> hints, Supplier<Expr> plainKey, BooleanSupplier another) {
        List<BitSet> sets = List.of(new BitSet());
        BitSet plain = new BitSet();
        do {
            if (tokens.accept("GROUPING", "SETS")) {
                sets = product(sets, listed());
            } else if (atShorthand()) {
                sets = product(sets, shorthand());
            } else if (!tokens.accept("(", ")")) {
                plain.set(keys.size());
                keys.add(plainKey.get());
            }
        } while (another.getAsBoolean());
        List<List<Integer>> numbers = sets.size() == 1
                ? List.of()
                : product(sets, List.of(plain)).stream()
                        .map(set -> set.stream().boxed().toList())
                        .toList();
        return new Select.GroupBy(false, List.copyOf(keys), numbers, hints, tokens.since(first));
    }

    private List<BitSet> listed() {
        List<BitSet> sets = new ArrayList<>();
        tokens.expect("(");
        do {
            sets.addAll(atShorthand() ? shorthand() : List.of(set()));
            checkCount(sets.size());
        } while (tokens.accept(","));
        tokens.endList(")");
        return sets;
    }

    private boolean atShorthand() {
        return tokens.at("ROLLUP") || tokens.at("CUBE");
    }

    private List<BitSet> shorthand() {
        boolean cube = tokens.next().is("CUBE");
        List<BitSet> sets = new ArrayList<>(List.of(new BitSet()));
        for (BitSet element : tokens.parenthesizedList(this::element)) {
            sets.addAll(0, product(cube ? sets : sets.subList(0, 1), List.of(element)));
            checkCount(sets.size());
        }
        return sets;
    }

    private BitSet set() {
        return tokens.accept("(", ")") ? new BitSet() : element();
    }

    /** A key, or several in parentheses. */
    private BitSet element() {
        int first = keys.size();
        Expr key = grammar.expressions.expression();
        keys.addAll(key instanceof Expr.Tuple tuple ? tuple.elements() : List.of(key));
        BitSet set = new BitSet();
        set.set(first, keys.size());
        return set;
    }

    private List<BitSet> product(List<BitSet> some, List<BitSet> others) {
        checkCount((long) some.size() * others.size());
        List<BitSet> unions = new ArrayList<>();
        for (BitSet one : some) {
            for (BitSet other : others) {
                unions.add((BitSet) one.clone());
                unions.getLast().or(other);
            }
        }
        return unions;
    }

    private void checkCount(long setCount) {
        if (setCount > MAX_SETS) {
            throw SqlException.invalid("GROUP BY has more than the limit of 4,096 grouping sets")
                    .at(tokens.peek(-1).span());
        }
    }
}
