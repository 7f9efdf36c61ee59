package dev.pitwall.sql;

import dev.pitwall.core.type.ScalarType;
import dev.pitwall.sql.tree.Expr;
import dev.pitwall.sql.tree.Hint;
import dev.pitwall.sql.tree.Identifier;
import dev.pitwall.sql.tree.Name;
import dev.pitwall.sql.tree.Option;
import dev.pitwall.sql.tree.Select;
import dev.pitwall.sql.tree.TypeName;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The expressions that their first token announces: literals, names, constructors, subqueries, CASE and CAST. */
final class OperandParser {
    private final Grammar grammar;
    private final Tokens tokens;

    OperandParser(Grammar grammar, Tokens tokens) {
        this.grammar = grammar;
        this.tokens = tokens;
    }

    Expr operand() {
        return switch (tokens.peek().kind()) {
            case INTEGER, FLOAT -> grammar.literals.number();
            case STRING -> grammar.literals.string();
            case BYTES -> grammar.literals.bytes();
            default ->
                switch (tokens.peek().key()) {
                    case "NULL" -> new Expr.NullLiteral(tokens.next().span());
                    case "TRUE", "FALSE" ->
                        new Expr.BoolLiteral(tokens.at("TRUE"), tokens.next().span());
                    case "@", "?" -> grammar.parameters.parameter(tokens);
                    case "(" -> parenthesized();
                    case "[", "ARRAY" -> array();
                    case "STRUCT" -> struct();
                    case "CASE" -> caseExpression();
                    case "CAST" -> cast();
                    case "SAFE_CAST" -> tokens.peek(1).is("(") ? cast() : named();
                    case "EXTRACT" -> extract();
                    case "EXISTS" -> exists();
                    case "INTERVAL" -> interval();
                    case "WITH" -> tokens.peek(1).is("(") ? with() : named();
                    case "IF", "LEFT", "RIGHT", "GROUPING" -> tokens.peek(1).is("(") ? reservedCall() : named();
                    default -> named();
                };
        };
    }

    /** {@code UNNEST(array)}, as the array. */
    Expr unnest() {
        tokens.expect("UNNEST");
        tokens.expect("(");
        if (tokens.atQuery()) {
            throw tokens.unexpected("an array")
                    .hint("To unnest the array that a query gives, write UNNEST((SELECT ...)).");
        }
        Expr array = expression();
        tokens.refuse(",", "UNNEST of several arrays");
        tokens.refuse("AS", "An alias inside UNNEST");
        tokens.expect(")");
        return array;
    }

    private Expr named() {
        Token first = tokens.peek();
        if (!first.isIdentifier()) {
            refuseLaterSyntax();
        }
        Optional<ScalarType> type =
                tokens.peek(1).kind() == TokenKind.STRING ? TypeNames.scalar(first.key()) : Optional.empty();
        if (type.isPresent()) {
            tokens.next();
            return new Expr.TypedLiteral(type.get(), grammar.literals.string().value(), tokens.since(first));
        }
        Name name = tokens.name("an expression");
        // The first two parts may be a table and its column. Each further one is a field access.
        grammar.depth.wrap(Math.max(0, name.parts().size() - 2) * Limits.OPERATOR_LEVELS, first);
        return tokens.at("(") ? grammar.calls.call(name, first) : new Expr.Path(name);
    }

    private void refuseLaterSyntax() {
        tokens.refuse("@@", "A system variable");
        tokens.refuse("{", "A braced constructor");
        tokens.refuseIf(tokens.at("NEW") && tokens.peek(1).isIdentifier(), "NEW");
        tokens.refuseIf(tokens.at("COLLATE", "("), "COLLATE");
        tokens.refuseIf(tokens.at("RANGE", "(") || tokens.at("RANGE", "<"), "The type RANGE");
    }

    private Expr reservedCall() {
        Token first = tokens.peek();
        return grammar.calls.call(new Name(List.of(tokens.anyWord("a function"))), first);
    }

    private Expr with() {
        Token first = tokens.expect("WITH");
        tokens.expect("(");
        List<Option> variables = new ArrayList<>();
        do {
            variables.add(grammar.options.option("AS"));
            tokens.expect(",");
        } while (tokens.peek(1).is("AS"));
        Expr body = expression();
        tokens.expect(")");
        grammar.depth.wrap(variables.size() * Limits.OPERATOR_LEVELS, first);
        return new Expr.With(List.copyOf(variables), body, tokens.since(first));
    }

    private Expr parenthesized() {
        Token first = tokens.peek();
        if (tokens.atParenthesizedQuery()) {
            return new Expr.ScalarSubquery(grammar.queries.inExpression(), tokens.since(first));
        }
        List<Expr> elements = tokens.parenthesizedList(grammar.expressions::expression);
        return elements.size() == 1 ? elements.getFirst() : new Expr.Tuple(elements, tokens.since(first));
    }

    private Expr array() {
        Token first = tokens.peek();
        TypeName elementType = null;
        if (tokens.at("ARRAY", "<")) {
            elementType = grammar.types.array().element();
        } else if (tokens.accept("ARRAY") && tokens.at("(")) {
            if (!tokens.atParenthesizedQuery()) {
                throw tokens.error("ARRAY(...) takes a query").hint("Write a list of elements as [1, 2, 3].");
            }
            return new Expr.ArraySubquery(grammar.queries.inExpression(), tokens.since(first));
        }
        tokens.expect("[");
        List<Expr> elements = tokens.at("]") ? List.of() : tokens.list(grammar.expressions::expression);
        tokens.endList("]");
        return new Expr.ArrayConstructor(elementType, elements, tokens.since(first));
    }

    private Expr struct() {
        Token first = tokens.peek();
        TypeName.StructOf type = null;
        if (tokens.peek(1).is("<") || tokens.peek(1).is("<>")) {
            type = grammar.types.struct();
        } else {
            tokens.next();
        }
        tokens.refuse("{", "A braced constructor");
        List<Select.Aliased> fields = tokens.accept("(", ")") ? List.of() : tokens.parenthesizedList(this::structField);
        return new Expr.StructConstructor(type, fields, tokens.since(first));
    }

    private Select.Aliased structField() {
        Token first = tokens.peek();
        Expr value = expression();
        return new Select.Aliased(value, tokens.at("AS") ? tokens.alias() : null, tokens.since(first));
    }

    private Expr caseExpression() {
        Token first = tokens.expect("CASE");
        Expr operand = tokens.at("WHEN") ? null : expression();
        List<Expr.When> whens = new ArrayList<>();
        do {
            tokens.expect("WHEN");
            Expr condition = expression();
            tokens.expect("THEN");
            whens.add(new Expr.When(condition, expression()));
        } while (tokens.at("WHEN"));
        Expr otherwise = tokens.accept("ELSE") ? expression() : null;
        if (!tokens.accept("END")) {
            throw tokens.unexpected(otherwise == null ? "WHEN, ELSE or END" : "END");
        }
        return new Expr.Case(operand, List.copyOf(whens), otherwise, tokens.since(first));
    }

    private Expr cast() {
        Token first = tokens.next();
        tokens.expect("(");
        Expr operand = expression();
        tokens.expect("AS");
        TypeName type = grammar.types.type();
        Expr format = tokens.accept("FORMAT") ? expression() : null;
        Expr timeZone = format == null ? null : atTimeZone();
        tokens.expect(")");
        return new Expr.Cast(operand, type, format, timeZone, first.is("SAFE_CAST"), tokens.since(first));
    }

    private @Nullable Expr atTimeZone() {
        if (!tokens.accept("AT")) {
            return null;
        }
        tokens.expect("TIME");
        tokens.expect("ZONE");
        return expression();
    }

    private Expr extract() {
        Token first = tokens.expect("EXTRACT");
        tokens.expect("(");
        Expr part = expression();
        tokens.expect("FROM");
        Expr operand = expression();
        Expr timeZone = atTimeZone();
        tokens.expect(")");
        return new Expr.Extract(part, operand, timeZone, tokens.since(first));
    }

    private Expr exists() {
        Token first = tokens.expect("EXISTS");
        List<Hint> hints = grammar.options.hints();
        tokens.refuse("{", "A graph subquery");
        return new Expr.Exists(grammar.queries.inExpression(), hints, tokens.since(first));
    }

    private Expr interval() {
        Token first = tokens.expect("INTERVAL");
        Expr value = expression();
        if (!tokens.peek().isIdentifier()) {
            throw tokens.unexpected("a date or time part")
                    .hint("Write the unit after the number, as in INTERVAL 3 DAY.");
        }
        Identifier unit = tokens.identifier("a date or time part");
        Identifier lastUnit = tokens.accept("TO") ? tokens.identifier("a date or time part") : null;
        return new Expr.Interval(value, unit, lastUnit, tokens.since(first));
    }

    private Expr expression() {
        return grammar.expressions.expression();
    }
}
