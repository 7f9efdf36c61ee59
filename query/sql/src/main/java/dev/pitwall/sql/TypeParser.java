package dev.pitwall.sql;

import dev.pitwall.core.type.Field;
import dev.pitwall.sql.tree.Expr;
import dev.pitwall.sql.tree.Identifier;
import dev.pitwall.sql.tree.Name;
import dev.pitwall.sql.tree.TypeName;
import java.util.List;

/** Types, and lists of columns with their types. */
final class TypeParser {
    private final Grammar grammar;
    private final Tokens tokens;

    TypeParser(Grammar grammar, Tokens tokens) {
        this.grammar = grammar;
        this.tokens = tokens;
    }

    TypeName type() {
        Depth.Mark mark = grammar.depth.enter(Limits.NESTING_LEVELS, tokens.peek());
        tokens.refuseIf(
                tokens.at("RANGE", "<") || tokens.at("MAP", "<"),
                "The type " + tokens.peek().key());
        TypeName type = tokens.at("ARRAY") ? array() : tokens.at("STRUCT") ? struct() : simple();
        tokens.refuse("COLLATE", "COLLATE");
        grammar.depth.leave(mark);
        return type;
    }

    TypeName.ArrayOf array() {
        Token first = tokens.expect("ARRAY");
        tokens.expect("<");
        TypeName element = type();
        tokens.expect(">");
        return new TypeName.ArrayOf(element, tokens.since(first));
    }

    TypeName.StructOf struct() {
        Token first = tokens.expect("STRUCT");
        List<TypeName.Member> members = List.of();
        if (!tokens.accept("<>") && !tokens.accept("<", ">")) {
            tokens.expect("<");
            members = tokens.list(this::member);
            tokens.endList(">");
        }
        return new TypeName.StructOf(members, tokens.since(first));
    }

    /** {@code name:TYPE} or {@code name TYPE}. Nothing else can stand first, so the name may be a reserved word. */
    Field column() {
        Identifier name = tokens.anyWord("a column's name");
        tokens.accept(":");
        return new Field(name.text(), TypeNames.resolve(type()));
    }

    private TypeName.Member member() {
        boolean named = tokens.peek(1).isWordOrQuotedName() && !tokens.peek(1).is("COLLATE");
        return new TypeName.Member(named ? tokens.identifier("a field's name") : null, type());
    }

    private TypeName simple() {
        Token first = tokens.peek();
        Name name = tokens.at("INTERVAL") ? new Name(List.of(tokens.anyWord("a type"))) : tokens.name("a type");
        List<Expr> parameters = tokens.at("(") ? tokens.parenthesizedList(grammar.expressions::expression) : List.of();
        return new TypeName.Simple(name, parameters, tokens.since(first));
    }
}
