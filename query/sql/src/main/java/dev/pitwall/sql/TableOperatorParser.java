package dev.pitwall.sql;

import dev.pitwall.sql.tree.Expr;
import dev.pitwall.sql.tree.Identifier;
import dev.pitwall.sql.tree.Name;
import dev.pitwall.sql.tree.Select;
import dev.pitwall.sql.tree.TableOperator;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** TABLESAMPLE, PIVOT and UNPIVOT. */
final class TableOperatorParser {
    private final Grammar grammar;
    private final Tokens tokens;

    TableOperatorParser(Grammar grammar, Tokens tokens) {
        this.grammar = grammar;
        this.tokens = tokens;
    }

    /** PIVOT and UNPIVOT are not reserved, so only what follows tells them from an alias. */
    boolean atOperator() {
        return tokens.at("TABLESAMPLE")
                || tokens.at("PIVOT", "(")
                || tokens.at("UNPIVOT", "(")
                || tokens.at("UNPIVOT", "INCLUDE")
                || tokens.at("UNPIVOT", "EXCLUDE");
    }

    TableOperator operator() {
        Token first = tokens.next();
        grammar.depth.wrap(Limits.QUERY_LEVELS, first);
        return switch (first.key()) {
            case "PIVOT" -> pivot(first);
            case "UNPIVOT" -> unpivot(first);
            default -> sample(first);
        };
    }

    private TableOperator sample(Token first) {
        Identifier method = tokens.identifier("BERNOULLI, SYSTEM or RESERVOIR");
        tokens.expect("(");
        Expr size = grammar.expressions.expression();
        if (!tokens.at("PERCENT") && !tokens.at("ROWS")) {
            throw tokens.unexpected("PERCENT or ROWS");
        }
        boolean percent = tokens.next().is("PERCENT");
        List<Expr> partition =
                tokens.accept("PARTITION", "BY") ? tokens.list(grammar.expressions::expression) : List.of();
        tokens.expect(")");
        Expr seed = seed();
        Identifier weight = weight();
        return new TableOperator.Sample(
                method, size, percent, partition, seed == null ? seed() : seed, weight, tokens.since(first));
    }

    private @Nullable Expr seed() {
        if (!tokens.accept("REPEATABLE", "(")) {
            return null;
        }
        Expr seed = grammar.expressions.expression();
        tokens.expect(")");
        return seed;
    }

    private @Nullable Identifier weight() {
        Token first = tokens.peek();
        if (!tokens.accept("WITH", "WEIGHT")) {
            return null;
        }
        Identifier alias = tokens.at("REPEATABLE", "(") ? null : alias();
        return alias == null ? new Identifier("weight", tokens.since(first)) : alias;
    }

    private TableOperator pivot(Token first) {
        tokens.expect("(");
        List<Select.Aliased> aggregates = tokens.list(grammar.selects::aliased);
        tokens.expect("FOR");
        Expr key = grammar.expressions.beforeIn();
        tokens.expect("IN");
        if (tokens.atParenthesizedQuery()) {
            throw tokens.error("PIVOT takes a list of constants, not a query")
                    .because("The result's columns must be known before any row is read.");
        }
        List<Select.Aliased> values = tokens.parenthesizedList(grammar.selects::aliased);
        tokens.expect(")");
        return new TableOperator.Pivot(aggregates, key, values, alias(), tokens.since(first));
    }

    private TableOperator unpivot(Token first) {
        boolean includeNulls = !tokens.accept("EXCLUDE", "NULLS") && tokens.accept("INCLUDE", "NULLS");
        tokens.expect("(");
        List<Identifier> values = oneOrList(() -> tokens.identifier("a new column's name"));
        tokens.expect("FOR");
        Identifier label = tokens.identifier("a new column's name");
        tokens.expect("IN");
        List<TableOperator.ColumnSet> sets = tokens.parenthesizedList(this::columnSet);
        tokens.expect(")");
        return new TableOperator.Unpivot(includeNulls, values, label, sets, alias(), tokens.since(first));
    }

    private TableOperator.ColumnSet columnSet() {
        Token first = tokens.peek();
        List<Name> columns = oneOrList(() -> tokens.name("a column's name"));
        boolean labelled = tokens.accept("AS") || (!tokens.at(",") && !tokens.at(")"));
        return new TableOperator.ColumnSet(
                columns, labelled ? grammar.expressions.expression() : null, tokens.since(first));
    }

    private <T> List<T> oneOrList(Supplier<T> item) {
        return tokens.at("(") ? tokens.parenthesizedList(item) : List.of(item.get());
    }

    private @Nullable Identifier alias() {
        return atOperator() ? null : tokens.alias();
    }
}
