package dev.pitwall.sql;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.sql.tree.Expr;
import dev.pitwall.sql.tree.FromItem;
import dev.pitwall.sql.tree.Hint;
import dev.pitwall.sql.tree.Identifier;
import dev.pitwall.sql.tree.Name;
import dev.pitwall.sql.tree.Pipe;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The FROM clause: tables and the joins between them. */
final class FromParser {
    private final Grammar grammar;
    private final Tokens tokens;

    FromParser(Grammar grammar, Tokens tokens) {
        this.grammar = grammar;
        this.tokens = tokens;
    }

    /** A join that is still without its left side. */
    private record Step(FromItem.JoinType type, List<Hint> hints, FromItem right, Condition condition, int end) {
        boolean awaitsCondition() {
            return takesCondition(type) && condition.isAbsent();
        }
    }

    private record Condition(@Nullable Expr on, List<Identifier> using) {
        boolean isAbsent() {
            return on == null && using.isEmpty();
        }
    }

    FromItem clause() {
        tokens.expect("FROM");
        return joins(true);
    }

    private FromItem joins(boolean commasAllowed) {
        Depth.Mark mark = grammar.depth.enter(Limits.JOIN_LEVELS, tokens.peek());
        FromItem first = operated();
        List<Step> steps = new ArrayList<>();
        boolean afterComma = false;
        while (atJoin() || (commasAllowed && tokens.at(","))) {
            grammar.depth.wrap(Limits.JOIN_LEVELS, tokens.peek());
            if (afterComma && (tokens.at("RIGHT") || tokens.at("FULL"))) {
                throw tokens.error(tokens.peek().key() + " JOIN must be in parentheses when it follows a comma join")
                        .hint("Put the join in parentheses, or write CROSS JOIN for the comma.");
            }
            afterComma |= tokens.at(",");
            steps.add(step());
            while (atCondition()) {
                nestUnderLateCondition(steps);
            }
        }
        grammar.depth.leave(mark);
        return fold(first, steps);
    }

    /** A join whose left side is a pipe's input. */
    Pipe pipeJoin() {
        Token first = tokens.peek();
        Step step = step();
        return new Pipe.Join(
                step.type(),
                step.right(),
                step.condition().on(),
                step.condition().using(),
                step.hints(),
                tokens.since(first));
    }

    boolean atJoin() {
        tokens.refuse("NATURAL", "NATURAL JOIN");
        return switch (tokens.peek().key()) {
            case "JOIN", "CROSS", "RIGHT", "HASH", "LOOKUP" -> true;
            case "INNER", "LEFT", "FULL" ->
                !Parentheses.startsOuterSetOperator(tokens.peek(), tokens.peek(1), tokens.peek(2));
            default -> false;
        };
    }

    private Step step() {
        FromItem.JoinType type = joinType();
        List<Hint> hints = new ArrayList<>();
        if (type != FromItem.JoinType.COMMA) {
            if (tokens.at("HASH") || tokens.at("LOOKUP")) {
                hints.add(methodHint(tokens.next()));
            }
            tokens.expect("JOIN");
            hints.addAll(grammar.options.hints());
        }
        Depth.Mark mark = grammar.depth.enter(0, tokens.peek());
        FromItem right = operated();
        grammar.depth.leave(mark);
        Condition condition = takesCondition(type) ? condition() : new Condition(null, List.of());
        return new Step(
                type, List.copyOf(hints), right, condition, tokens.peek(-1).end());
    }

    private FromItem.JoinType joinType() {
        if (tokens.accept(",")) {
            return FromItem.JoinType.COMMA;
        }
        if (tokens.accept("CROSS")) {
            return FromItem.JoinType.CROSS;
        }
        if (tokens.at("LEFT") || tokens.at("RIGHT") || tokens.at("FULL")) {
            FromItem.JoinType type = FromItem.JoinType.valueOf(tokens.next().key());
            tokens.accept("OUTER");
            return type;
        }
        tokens.accept("INNER");
        return FromItem.JoinType.INNER;
    }

    private static Hint methodHint(Token word) {
        Identifier method = new Identifier(word.is("HASH") ? "hash_join" : "apply_join", word.span());
        return new Hint(
                null,
                new Identifier("join_method", word.span()),
                new Expr.Path(new Name(List.of(method))),
                word.span());
    }

    private static boolean takesCondition(FromItem.JoinType type) {
        return type != FromItem.JoinType.COMMA && type != FromItem.JoinType.CROSS;
    }

    private boolean atCondition() {
        return tokens.at("ON") || tokens.at("USING");
    }

    private Condition condition() {
        if (tokens.accept("USING")) {
            return new Condition(null, tokens.parenthesizedList(() -> tokens.identifier("a column's name")));
        }
        return new Condition(tokens.accept("ON") ? grammar.expressions.expression() : null, List.of());
    }

    /** In {@code a JOIN b JOIN c ON x ON y}, y goes to the last join that has no condition, over all that follows it. */
    private void nestUnderLateCondition(List<Step> steps) {
        for (int i = steps.size() - 1; i >= 0 && steps.get(i).type() != FromItem.JoinType.COMMA; i--) {
            Step step = steps.get(i);
            if (step.awaitsCondition()) {
                List<Step> nested = steps.subList(i + 1, steps.size());
                FromItem right = fold(step.right(), nested);
                nested.clear();
                steps.set(
                        i,
                        new Step(
                                step.type(),
                                step.hints(),
                                right,
                                condition(),
                                tokens.peek(-1).end()));
                return;
            }
        }
        throw tokens.error("No join is left for this " + tokens.peek().key() + " clause")
                .because("A comma or CROSS JOIN takes no condition, and any other join takes one.");
    }

    private static FromItem fold(FromItem first, List<Step> steps) {
        FromItem left = first;
        for (Step step : steps) {
            Span span = new Span(first.span().start(), step.end());
            left = new FromItem.Join(
                    step.type(),
                    left,
                    step.right(),
                    step.condition().on(),
                    step.condition().using(),
                    step.hints(),
                    span);
        }
        return left;
    }

    private FromItem operated() {
        Token first = tokens.peek();
        FromItem item = item();
        while (grammar.tableOperators.atOperator()) {
            item = new FromItem.Operated(item, grammar.tableOperators.operator(), tokens.since(first));
            refuseTableOperators();
        }
        return item;
    }

    /** One table, with no join outside parentheses. */
    FromItem item() {
        Token first = tokens.peek();
        boolean lateral = tokens.accept("LATERAL");
        FromItem item;
        if (tokens.atParenthesizedQuery()) {
            item = new FromItem.Subquery(grammar.queries.parenthesized(), alias(), lateral, tokens.since(first));
        } else if (tokens.peek().isIdentifier()) {
            item = named(lateral, first);
        } else if (lateral) {
            throw tokens.unexpected("a subquery or a table function");
        } else if (tokens.at("(")) {
            item = parenthesizedJoin();
        } else if (tokens.at("UNNEST")) {
            item = unnest(grammar.operands.unnest(), first);
        } else if (tokens.at(TokenKind.STRING)) {
            item = new FromItem.File(grammar.literals.string(), grammar.options.hints(), alias(), tokens.since(first));
        } else {
            throw notATable();
        }
        refuseTableOperators();
        if (atSystemTime()) {
            throw tokens.error("FOR SYSTEM_TIME AS OF can follow only the name of a stored table, or its alias");
        }
        if (tokens.at("(") && tokens.peek(-1).isIdentifier()) {
            throw tokens.error("A table's alias cannot name its columns").hint("Name them with AS in a SELECT list.");
        }
        return item;
    }

    private FromItem named(boolean lateral, Token first) {
        tokens.refuseIf(tokens.at("GRAPH_TABLE", "("), "GRAPH_TABLE");
        if (tokens.at("VALUES", "(")) {
            throw tokens.unexpected("a table");
        }
        if (!lateral && atSubscriptedPath()) {
            return unnest(grammar.expressions.path(), first);
        }
        Name name = tokens.name("a table");
        if (lateral || tokens.at("(")) {
            tokens.expect("(");
            CallParser.Arguments arguments = tokens.at(")") ? CallParser.Arguments.NONE : grammar.calls.arguments();
            tokens.endList(")");
            return new FromItem.TableFunction(
                    name,
                    arguments.positional(),
                    arguments.named(),
                    grammar.options.hints(),
                    alias(),
                    lateral,
                    tokens.since(first));
        }
        if (atPathCharacter()) {
            throw notATable();
        }
        grammar.depth.wrap((name.parts().size() - 1) * Limits.OPERATOR_LEVELS, first);
        grammar.depth.readTable(name.first().text(), first);
        return new FromItem.Named(name, grammar.options.hints(), alias(), withOffset(), asOf(), tokens.since(first));
    }

    private @Nullable Expr asOf() {
        if (!atSystemTime()) {
            return null;
        }
        tokens.expect("FOR");
        if (!tokens.accept("SYSTEM_TIME")) {
            tokens.expect("SYSTEM");
            tokens.expect("TIME");
        }
        tokens.expect("AS");
        tokens.expect("OF");
        return grammar.expressions.expression();
    }

    private boolean atSystemTime() {
        return tokens.at("FOR", "SYSTEM_TIME") || tokens.at("FOR", "SYSTEM");
    }

    private boolean atSubscriptedPath() {
        int distance = 1;
        while (tokens.peek(distance).is(".")) {
            distance += 2;
        }
        return tokens.peek(distance).is("[");
    }

    private FromItem unnest(Expr array, Token first) {
        return new FromItem.Unnest(array, grammar.options.hints(), alias(), withOffset(), tokens.since(first));
    }

    private FromItem parenthesizedJoin() {
        tokens.expect("(");
        FromItem join = joins(false);
        if (!(join instanceof FromItem.Join) || tokens.at(",")) {
            throw tokens.unexpected("JOIN").because("Parentheses in FROM hold a query, or a join that has no comma.");
        }
        tokens.expect(")");
        return join;
    }

    private @Nullable Identifier alias() {
        refuseTableOperators();
        return grammar.tableOperators.atOperator() ? null : tokens.alias();
    }

    private FromItem.@Nullable WithOffset withOffset() {
        Token first = tokens.peek();
        if (!tokens.accept("WITH")) {
            return null;
        }
        if (!tokens.accept("OFFSET")) {
            throw tokens.unexpected("OFFSET").hint("Number an array's elements, from 0, with WITH OFFSET.");
        }
        return new FromItem.WithOffset(alias(), tokens.since(first));
    }

    private void refuseTableOperators() {
        tokens.refuseIf(tokens.at("MATCH_RECOGNIZE", "("), "MATCH_RECOGNIZE");
    }

    private boolean atPathCharacter() {
        return switch (tokens.peek().key()) {
            case "/", "-", ".", "*", "~", ":" -> true;
            default -> false;
        };
    }

    private SqlException notATable() {
        if (!atPathCharacter()) {
            return tokens.unexpected("a table's name");
        }
        return tokens.error("A table's name cannot hold "
                        + SyntaxErrors.quote(tokens.peek().key()))
                .hint("Put a file's path in quotes, as in FROM 'data/sales.csv', and an unusual name in backticks.");
    }
}
