package dev.pitwall.sql;

import dev.pitwall.core.error.Invariants;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.sql.tree.BinaryOperator;
import dev.pitwall.sql.tree.Expr;
import dev.pitwall.sql.tree.Hint;
import dev.pitwall.sql.tree.Identifier;
import dev.pitwall.sql.tree.UnaryOperator;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Operators, by precedence climbing. {@link OperandParser} reads what they apply to. */
final class ExpressionParser {
    /** From the loosest binding to the tightest. */
    private enum Precedence {
        NONE,
        OR,
        AND,
        NOT,
        COMPARISON,
        BITWISE_OR,
        BITWISE_XOR,
        BITWISE_AND,
        SHIFT,
        ADDITIVE,
        MULTIPLICATIVE,
        UNARY,
        POSTFIX
    }

    private static final Set<String> NEGATABLE = Set.of("LIKE", "BETWEEN", "IN");
    private static final Set<String> QUANTIFIERS = Set.of("ANY", "SOME", "ALL");

    private final Grammar grammar;
    private final Tokens tokens;

    ExpressionParser(Grammar grammar, Tokens tokens) {
        this.grammar = grammar;
        this.tokens = tokens;
    }

    Expr expression() {
        return tighterThan(Precedence.NONE, Limits.NESTING_LEVELS);
    }

    /** An operand with its fields and subscripts, and no other operator. */
    Expr path() {
        return tighterThan(Precedence.UNARY, Limits.NESTING_LEVELS);
    }

    /** An expression that stops before IN, as it does before any comparison. */
    Expr beforeIn() {
        return tighterThan(Precedence.COMPARISON, Limits.NESTING_LEVELS);
    }

    private Expr operandOf(Precedence operator) {
        return tighterThan(operator, Limits.OPERATOR_LEVELS);
    }

    private Expr tighterThan(Precedence floor, int levels) {
        Token first = tokens.peek();
        Depth.Mark mark = grammar.depth.enter(levels, first);
        Expr left = prefixed();
        Precedence last = Precedence.NONE;
        for (Precedence next = nextPrecedence(); next.compareTo(floor) > 0; next = nextPrecedence()) {
            if (last == Precedence.COMPARISON && next.compareTo(Precedence.COMPARISON) >= 0) {
                throw tokens.error("The comparison to the left of "
                                + SyntaxErrors.quote(tokens.peek().key()) + " must be in parentheses")
                        .hint("Comparisons do not chain. Write a < b AND b < c, or (a < b) IS TRUE.");
            }
            grammar.depth.wrap(Limits.OPERATOR_LEVELS, tokens.peek());
            left = switch (next) {
                case OR -> new Expr.Or(chain(left, "OR", next), tokens.since(first));
                case AND -> new Expr.And(chain(left, "AND", next), tokens.since(first));
                case COMPARISON -> comparison(left, first);
                case POSTFIX -> postfix(left, first);
                default -> binary(left, next, first);
            };
            last = next;
        }
        grammar.depth.leave(mark);
        return left;
    }

    private Expr prefixed() {
        if (grammar.literals.atNegativeNumber()) {
            return grammar.literals.number();
        }
        UnaryOperator operator = switch (tokens.peek().key()) {
            case "+" -> UnaryOperator.PLUS;
            case "-" -> UnaryOperator.MINUS;
            case "~" -> UnaryOperator.BITWISE_NOT;
            case "NOT" -> UnaryOperator.NOT;
            default -> null;
        };
        if (operator == null) {
            return grammar.operands.operand();
        }
        Token first = tokens.next();
        Expr operand = operandOf(operator == UnaryOperator.NOT ? Precedence.NOT : Precedence.UNARY);
        return new Expr.Unary(operator, operand, tokens.since(first));
    }

    private Precedence nextPrecedence() {
        return switch (tokens.peek().key()) {
            case "OR" -> Precedence.OR;
            case "AND" -> Precedence.AND;
            case "NOT" -> NEGATABLE.contains(tokens.peek(1).key()) ? Precedence.COMPARISON : Precedence.NONE;
            case "=", "!=", "<>", "<", "<=", ">=", "LIKE", "BETWEEN", "IN", "IS" -> Precedence.COMPARISON;
            case ">" -> atShiftRight() ? Precedence.SHIFT : Precedence.COMPARISON;
            case "|" -> Precedence.BITWISE_OR;
            case "^" -> Precedence.BITWISE_XOR;
            case "&" -> Precedence.BITWISE_AND;
            case "<<" -> Precedence.SHIFT;
            case "+", "-" -> Precedence.ADDITIVE;
            case "*", "/", "||" -> Precedence.MULTIPLICATIVE;
            case "[" -> Precedence.POSTFIX;
            case "." -> tokens.peek(1).is("*") ? Precedence.NONE : Precedence.POSTFIX;
            default -> Precedence.NONE;
        };
    }

    private boolean atShiftRight() {
        return tokens.at(">", ">") && tokens.peek().touches(tokens.peek(1));
    }

    private List<Expr> chain(Expr left, String word, Precedence precedence) {
        List<Expr> operands = new ArrayList<>();
        operands.add(left);
        while (tokens.accept(word)) {
            operands.add(operandOf(precedence));
        }
        return List.copyOf(operands);
    }

    private Expr binary(Expr left, Precedence precedence, Token first) {
        BinaryOperator operator = binaryOperator();
        if (precedence == Precedence.COMPARISON) {
            refuseQuantifier(operator.symbol());
        }
        return new Expr.Binary(operator, left, operandOf(precedence), tokens.since(first));
    }

    private BinaryOperator binaryOperator() {
        if (atShiftRight() && tokens.accept(">", ">")) {
            return BinaryOperator.SHIFT_RIGHT;
        }
        Token symbol = tokens.next();
        for (BinaryOperator operator : BinaryOperator.values()) {
            if (symbol.is(operator.symbol())) {
                return operator;
            }
        }
        Invariants.check(symbol.is("<>"), "every symbol with a precedence is an operator");
        return BinaryOperator.NOT_EQUAL;
    }

    private Expr comparison(Expr left, Token first) {
        if (tokens.accept("IS")) {
            return is(left, first);
        }
        boolean negated = tokens.accept("NOT");
        if (tokens.accept("IN")) {
            return in(left, negated, first);
        }
        if (tokens.accept("LIKE")) {
            if (QUANTIFIERS.contains(tokens.peek().key())) {
                return new Expr.QuantifiedLike(left, tokens.next().is("ALL"), patterns(), negated, tokens.since(first));
            }
            return new Expr.Like(left, operandOf(Precedence.COMPARISON), negated, tokens.since(first));
        }
        if (tokens.accept("BETWEEN")) {
            Expr low = operandOf(Precedence.COMPARISON);
            tokens.expect("AND");
            return new Expr.Between(left, low, operandOf(Precedence.COMPARISON), negated, tokens.since(first));
        }
        return binary(left, Precedence.COMPARISON, first);
    }

    private Expr patterns() {
        Token first = tokens.peek();
        if (tokens.at("UNNEST")) {
            grammar.depth.countSubquery();
            return grammar.operands.unnest();
        }
        return tokens.atParenthesizedQuery()
                ? new Expr.ArraySubquery(grammar.queries.inExpression(), tokens.since(first))
                : new Expr.ArrayConstructor(null, tokens.parenthesizedList(this::expression), tokens.since(first));
    }

    private void refuseQuantifier(String operator) {
        if (QUANTIFIERS.contains(tokens.peek().key())) {
            throw SqlException.unsupported(operator + " " + tokens.peek().key())
                    .at(tokens.peek().span());
        }
    }

    private Expr is(Expr left, Token first) {
        boolean negated = tokens.accept("NOT");
        if (tokens.accept("DISTINCT")) {
            tokens.expect("FROM");
            return new Expr.IsDistinctFrom(left, operandOf(Precedence.COMPARISON), negated, tokens.since(first));
        }
        for (Expr.Truth test : Expr.Truth.values()) {
            if (tokens.accept(test.name())) {
                return new Expr.Is(left, test, negated, tokens.since(first));
            }
        }
        throw tokens.unexpected("NULL, TRUE, FALSE, UNKNOWN or DISTINCT FROM");
    }

    private Expr in(Expr left, boolean negated, Token first) {
        List<Hint> hints = grammar.options.hints();
        if (tokens.atParenthesizedQuery()) {
            return new Expr.InSubquery(left, grammar.queries.inExpression(), negated, hints, tokens.since(first));
        }
        if (!hints.isEmpty()) {
            throw SyntaxErrors.at(hints.getFirst().span(), "IN takes a hint only before a subquery");
        }
        if (tokens.at("UNNEST")) {
            return new Expr.InUnnest(left, grammar.operands.unnest(), negated, tokens.since(first));
        }
        if (!tokens.at("(")) {
            throw tokens.unexpected("\"(\" or UNNEST").hint("To search an array, write IN UNNEST(array).");
        }
        return new Expr.InList(left, tokens.parenthesizedList(this::expression), negated, tokens.since(first));
    }

    private Expr postfix(Expr left, Token first) {
        if (tokens.accept(".")) {
            tokens.refuse("(", "A protocol buffer extension");
            Identifier field = tokens.anyWord("a field's name");
            tokens.refuse("(", "A chained function call");
            return new Expr.FieldAccess(left, field, tokens.since(first));
        }
        tokens.expect("[");
        Expr.SubscriptMode mode = subscriptMode();
        Expr index = expression();
        if (mode != Expr.SubscriptMode.BARE) {
            tokens.expect(")");
        }
        tokens.expect("]");
        return new Expr.Subscript(left, mode, index, tokens.since(first));
    }

    private Expr.SubscriptMode subscriptMode() {
        for (Expr.SubscriptMode mode : Expr.SubscriptMode.values()) {
            if (mode != Expr.SubscriptMode.BARE && tokens.accept(mode.name(), "(")) {
                return mode;
            }
        }
        return Expr.SubscriptMode.BARE;
    }
}
