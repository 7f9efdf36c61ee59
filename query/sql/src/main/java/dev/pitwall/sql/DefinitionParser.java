package dev.pitwall.sql;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.Type;
import dev.pitwall.sql.tree.Ddl;
import dev.pitwall.sql.tree.Definition;
import dev.pitwall.sql.tree.Definition.Conflict;
import dev.pitwall.sql.tree.Definition.Kind;
import dev.pitwall.sql.tree.Definition.Parameter;
import dev.pitwall.sql.tree.Definition.TypedColumn;
import dev.pitwall.sql.tree.Expr;
import dev.pitwall.sql.tree.Identifier;
import dev.pitwall.sql.tree.Name;
import dev.pitwall.sql.tree.Query;
import dev.pitwall.sql.tree.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;

/** CREATE of temporary tables and of all views and functions, and their DROP. */
final class DefinitionParser {
    private static final Set<String> KINDS = Set.of("TABLE", "VIEW", "FUNCTION", "AGGREGATE", "RECURSIVE");

    private final Grammar grammar;
    private final Tokens tokens;

    DefinitionParser(Grammar grammar) {
        this.grammar = grammar;
        this.tokens = grammar.tokens;
    }

    boolean atCreate() {
        int distance = tokens.peek(1).is("OR") ? 3 : 1;
        distance += tokens.peek(distance).is("TEMP") || tokens.peek(distance).is("TEMPORARY") ? 1 : 0;
        return tokens.at("CREATE") && KINDS.contains(tokens.peek(distance).key());
    }

    boolean atDrop() {
        return tokens.at("DROP") && KINDS.contains(tokens.peek(1).key());
    }

    Statement drop() {
        Token first = tokens.expect("DROP");
        Kind kind = kind();
        boolean ifExists = tokens.accept("IF", "EXISTS");
        return new Statement.Drop(kind, tokens.name("a name"), ifExists, tokens.since(first));
    }

    /** FUNCTION is not reserved, so it may be the name of the table that the word at {@code distance} begins. */
    boolean atTableFunction(int distance) {
        Token next = tokens.peek(distance + 2);
        return tokens.peek(distance + 1).is("FUNCTION") && (next.isIdentifier() || next.is("IF"));
    }

    Statement create() {
        Token first = tokens.expect("CREATE");
        boolean replaces = tokens.accept("OR", "REPLACE");
        boolean temporary = tokens.accept("TEMP") || tokens.accept("TEMPORARY");
        Kind kind = kind();
        Conflict conflict = conflict(replaces, first);
        Name name = tokens.name("a name");
        if (kind == Kind.TABLE) {
            return table(name, conflict, first);
        }
        grammar.parameters.refuseIn(kind.noun());
        Ddl.Define define = kind == Kind.VIEW ? view(name, conflict, first) : function(name, conflict, kind, first);
        grammar.parameters.refuseIn(null);
        // Only the session that defines a temporary object can use it, so its definer is its invoker.
        return temporary ? define.definition() : define;
    }

    /** {@code [IF NOT EXISTS]}, in a statement that may have said OR REPLACE. */
    Conflict conflict(boolean replaces, Token first) {
        if (!tokens.accept("IF", "NOT")) {
            return replaces ? Conflict.REPLACE : Conflict.FAIL;
        }
        tokens.expect("EXISTS");
        if (replaces) {
            throw SyntaxErrors.at(tokens.since(first), "OR REPLACE and IF NOT EXISTS cannot be used together");
        }
        return Conflict.KEEP;
    }

    private Kind kind() {
        tokens.refuse("RECURSIVE", "A recursive view");
        if (tokens.at("TABLE") && atTableFunction(0)) {
            tokens.expectAll("TABLE", "FUNCTION");
            return Kind.TABLE_FUNCTION;
        }
        if (tokens.accept("TABLE")) {
            return Kind.TABLE;
        }
        if (tokens.accept("VIEW")) {
            return Kind.VIEW;
        }
        boolean aggregate = tokens.accept("AGGREGATE");
        tokens.expect("FUNCTION");
        return aggregate ? Kind.AGGREGATE_FUNCTION : Kind.FUNCTION;
    }

    private Definition table(Name name, Conflict conflict, Token first) {
        List<TypedColumn> columns = new ArrayList<>();
        if (tokens.accept("(")) {
            do {
                columns.add(tableColumn());
            } while (tokens.accept(",") && !tokens.at(")"));
            tokens.endList(")");
        }
        refuseTableFeatures();
        if (columns.isEmpty() && !tokens.at("AS")) {
            throw tokens.unexpected("a list of columns or AS");
        }
        Query query = tokens.accept("AS") ? grammar.queries.query() : null;
        return new Definition.Table(name, conflict, List.copyOf(columns), query, tokens.since(first));
    }

    private TypedColumn tableColumn() {
        refuseTableFeatures();
        TypedColumn column = column();
        boolean notNull = tokens.accept("NOT", "NULL");
        tokens.refuse("DEFAULT", "A column's DEFAULT");
        tokens.refuseIf(tokens.at("AS") || tokens.at("GENERATED"), "A generated column");
        refuseTableFeatures();
        return new TypedColumn(column.name(), column.type(), notNull);
    }

    private void refuseTableFeatures() {
        tokens.refuseIf(tokens.at("PRIMARY", "KEY") || tokens.at("FOREIGN", "KEY"), "A key of a temporary table");
        tokens.refuseIf(tokens.at("CHECK", "("), "CHECK");
        tokens.refuseIf(
                tokens.at("PARTITION", "BY") || tokens.at("CLUSTER", "BY"),
                tokens.peek().key() + " BY");
        tokens.refuseIf(tokens.at("OPTIONS", "("), "OPTIONS");
    }

    private TypedColumn column() {
        return new TypedColumn(tokens.identifier("a column's name"), TypeNames.resolve(grammar.types.type()), false);
    }

    private Ddl.Define view(Name name, Conflict conflict, Token first) {
        Token signature = tokens.peek();
        List<Identifier> columns =
                tokens.at("(") ? tokens.parenthesizedList(() -> tokens.identifier("a column's name")) : List.of();
        return withBody(signature, () -> {
            Query query = grammar.queries.query();
            return new Definition.View(name, conflict, columns, query, origin(), tokens.since(first));
        });
    }

    private Ddl.Define function(Name name, Conflict conflict, Kind kind, Token first) {
        Token signature = tokens.peek();
        Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        List<Parameter> parameters =
                tokens.accept("(", ")") ? List.of() : tokens.parenthesizedList(() -> parameter(kind, names));
        checkDefaults(parameters);
        if (kind == Kind.TABLE_FUNCTION) {
            List<TypedColumn> result = tokens.accept("RETURNS") ? tableType() : List.of();
            return withBody(signature, () -> {
                Query body = grammar.queries.query();
                return new Definition.TableFunction(
                        name, conflict, parameters, result, body, origin(), tokens.since(first));
            });
        }
        Type result = tokens.accept("RETURNS") ? TypeNames.resolve(grammar.types.type()) : null;
        return withBody(signature, () -> {
            Expr body = scalarBody();
            grammar.depth.leaveSubqueries(0, first);
            return new Definition.Function(
                    name, conflict, kind, parameters, result, body, origin(), tokens.since(first));
        });
    }

    private Expr scalarBody() {
        tokens.expect("(");
        if (tokens.atQuery()) {
            throw tokens.unexpected("an expression")
                    .hint("A subquery needs parentheses of its own: AS ((SELECT ...)).");
        }
        Expr body = grammar.expressions.expression();
        tokens.expect(")");
        tokens.refuse("OPTIONS", "OPTIONS");
        return body;
    }

    private static void checkDefaults(List<Parameter> parameters) {
        boolean optional = false;
        for (Parameter parameter : parameters) {
            boolean hasDefault = parameter instanceof Definition.ValueParameter value && value.fallback() != null;
            if (optional && !hasDefault) {
                throw SqlException.invalid("The argument " + parameter.name().text() + " needs a DEFAULT")
                        .at(parameter.name().span())
                        .because("It follows one that has a DEFAULT.");
            }
            optional = hasDefault;
        }
    }

    private Parameter parameter(Kind kind, Set<String> taken) {
        Identifier name = tokens.identifier("an argument's name");
        if (!taken.add(name.text())) {
            throw SqlException.invalid("Duplicate argument name " + name.text()).at(name.span());
        }
        if (tokens.at("ANY", "TABLE") || tokens.at("TABLE")) {
            if (kind != Kind.TABLE_FUNCTION) {
                throw tokens.error("Only a table function can take a table");
            }
            return new Definition.TableParameter(name, tokens.accept("ANY", "TABLE") ? List.of() : tableType());
        }
        Type type = tokens.accept("ANY", "TYPE") ? null : TypeNames.resolve(grammar.types.type());
        Expr fallback = tokens.accept("DEFAULT") ? grammar.expressions.path() : null;
        if (tokens.at("NOT", "AGGREGATE") && kind != Kind.AGGREGATE_FUNCTION) {
            throw tokens.error("Only an aggregate function can have a NOT AGGREGATE argument");
        }
        return new Definition.ValueParameter(name, type, fallback, tokens.accept("NOT", "AGGREGATE"));
    }

    private List<TypedColumn> tableType() {
        tokens.expect("TABLE");
        tokens.expect("<");
        List<TypedColumn> columns = tokens.peek(1).is(">") || tokens.peek(1).is("<")
                ? List.of(new TypedColumn(
                        new Identifier("", tokens.peek().span()), TypeNames.resolve(grammar.types.type()), false))
                : tokens.list(this::column);
        tokens.endList(">");
        return columns;
    }

    /** All that follows the signature, which started at the given token. */
    private Ddl.Define withBody(Token signatureStart, Supplier<Definition.Inlined> body) {
        String signature = tokens.textSince(signatureStart);
        Ddl.Security security = null;
        if (tokens.accept("SQL", "SECURITY")) {
            if (!tokens.at("INVOKER") && !tokens.at("DEFINER")) {
                throw tokens.unexpected("INVOKER or DEFINER");
            }
            security = Ddl.Security.valueOf(tokens.next().key());
        }
        tokens.refuseIf(
                tokens.at("DETERMINISTIC") || tokens.at("NOT", "DETERMINISTIC"), "DETERMINISTIC on a SQL function");
        tokens.accept("LANGUAGE", "SQL");
        tokens.refuseIf(tokens.at("LANGUAGE") || tokens.at("REMOTE"), "A function that is not written in SQL");
        tokens.refuse("OPTIONS", "OPTIONS");
        tokens.expect("AS");
        Token bodyStart = tokens.peek();
        return new Ddl.Define(body.get(), security, signature, tokens.textSince(bodyStart));
    }

    private Definition.Origin origin() {
        return new Definition.Origin(tokens.script(), grammar.depth.deepest());
    }
}
