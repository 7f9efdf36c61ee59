package dev.pitwall.sql;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.sql.tree.Expr;
import dev.pitwall.sql.tree.FromItem;
import dev.pitwall.sql.tree.Hint;
import dev.pitwall.sql.tree.Identifier;
import dev.pitwall.sql.tree.OrderItem;
import dev.pitwall.sql.tree.Pipe;
import dev.pitwall.sql.tree.Pipeline;
import dev.pitwall.sql.tree.QueryBody;
import dev.pitwall.sql.tree.Select;
import dev.pitwall.sql.tree.SetOperation;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** The operators after {@code |>}. */
final class PipeParser {
    private static final Set<String> UNSUPPORTED = Set.of(
            "ASSERT",
            "CREATE",
            "DESCRIBE",
            "EXPORT",
            "FORK",
            "IF",
            "INSERT",
            "LOG",
            "MATCH_RECOGNIZE",
            "RECURSIVE",
            "STATIC_DESCRIBE",
            "TEE");

    private final Grammar grammar;
    private final Tokens tokens;

    PipeParser(Grammar grammar, Tokens tokens) {
        this.grammar = grammar;
        this.tokens = tokens;
    }

    /** @param first the token at which {@code source} starts */
    Pipeline after(FromItem source, Token first) {
        List<Pipe> operators = new ArrayList<>();
        while (tokens.accept("|>")) {
            operators.add(operator());
        }
        return new Pipeline(source, List.copyOf(operators), tokens.since(first));
    }

    private Pipe operator() {
        if (grammar.tableOperators.atOperator()) {
            return grammar.tableOperators.operator();
        }
        Token first = tokens.peek();
        Pipe operator;
        if (grammar.setOperators.atOperator()) {
            operator = combine(first);
        } else if (grammar.from.atJoin()) {
            operator = grammar.from.pipeJoin();
        } else if (tokens.at("SELECT")) {
            operator = new Pipe.Project(grammar.selects.inPipe(), tokens.since(first));
        } else {
            operator = byKeyword(first);
        }
        grammar.depth.wrap(Limits.QUERY_LEVELS, first);
        return operator;
    }

    private Pipe byKeyword(Token first) {
        Supplier<Pipe> rest = switch (first.key()) {
            case "EXTEND", "WINDOW" -> () -> extend(first);
            case "SET" ->
                () -> new Pipe.Assign(
                        Select.of(list(this::assignment), null, List.of(), tokens.since(first)), tokens.since(first));
            case "DROP" -> () -> new Pipe.Drop(list(this::column), tokens.since(first));
            case "RENAME" -> () -> new Pipe.Rename(list(this::newName), tokens.since(first));
            case "AS" -> () -> new Pipe.As(tokens.identifier("a table's name"), tokens.since(first));
            case "WHERE" -> () -> new Pipe.Where(grammar.expressions.expression(), tokens.since(first));
            case "LIMIT" -> () -> limit(first);
            case "AGGREGATE" -> () -> aggregate(first);
            case "DISTINCT" -> () -> new Pipe.Distinct(first.span());
            case "ORDER" -> () -> orderBy(first);
            case "CALL" -> () -> call(first);
            case "WITH" -> () -> new Pipe.With(grammar.queries.withTables(), tokens.since(first));
            default -> throw notAnOperator();
        };
        tokens.next();
        return rest.get();
    }

    private SqlException notAnOperator() {
        String word = tokens.peek().key();
        tokens.refuseIf(UNSUPPORTED.contains(word), "The pipe operator " + word);
        SqlException error = tokens.unexpected("a pipe operator");
        return switch (word) {
            case "GROUP" -> error.hint("Write |> AGGREGATE ... GROUP BY.");
            case "HAVING", "QUALIFY" -> error.hint("|> WHERE filters groups and window functions too.");
            default -> error;
        };
    }

    private Pipe extend(Token first) {
        List<Select.Item> items = list(this::item);
        Select select = Select.of(items, null, grammar.windows.clause(), tokens.since(first));
        return new Pipe.Extend(select, first.is("WINDOW"), select.span());
    }

    private Select.Item item() {
        if (tokens.at("*")) {
            throw tokens.unexpected("an expression").hint("Only |> SELECT takes a bare *.");
        }
        return grammar.selects.item();
    }

    private Select.Item assignment() {
        Token first = tokens.peek();
        Identifier column = column();
        tokens.expect("=");
        return new Select.Aliased(grammar.expressions.expression(), column, tokens.since(first));
    }

    private Pipe.NewName newName() {
        Identifier from = column();
        tokens.accept("AS");
        return new Pipe.NewName(from, tokens.identifier("the column's new name"));
    }

    private Identifier column() {
        Identifier name = tokens.identifier("a column's name");
        if (tokens.at(".")) {
            throw tokens.error("Only a column's own name can stand here, with no table before it or field after it");
        }
        return name;
    }

    private Pipe limit(Token first) {
        Expr count = grammar.queries.limitCount();
        Expr offset = tokens.accept("OFFSET") ? grammar.expressions.expression() : null;
        return new Pipe.Limit(count, offset, tokens.since(first));
    }

    private Pipe call(Token first) {
        if (grammar.from.item() instanceof FromItem.TableFunction function && !function.lateral()) {
            return new Pipe.Call(function, tokens.since(first));
        }
        throw SyntaxErrors.at(tokens.since(first), "CALL takes a call of a table function");
    }

    private Pipe orderBy(Token first) {
        List<Hint> hints = grammar.options.hints();
        tokens.expect("BY");
        return new Pipe.OrderBy(list(grammar.queries::orderItem), hints, tokens.since(first));
    }

    private Pipe combine(Token first) {
        SetOperatorParser.Written operator = grammar.setOperators.operator();
        List<QueryBody> inputs = list(() -> {
            if (operator.operator() != SetOperation.Operator.UNION) {
                grammar.depth.wrap(Limits.JOIN_LEVELS, tokens.peek());
            }
            return grammar.queries.parenthesized();
        });
        Span span = tokens.since(first);
        return new Pipe.Combine(
                new SetOperation(
                        operator.operator(), operator.distinct(), operator.byName(), inputs, operator.hints(), span),
                span);
    }

    private Pipe aggregate(Token first) {
        List<Pipe.Entry> aggregates = tokens.at("GROUP") ? List.of() : list(() -> entry(item(), false));
        Token group = tokens.peek();
        if (!tokens.accept("GROUP")) {
            return new Pipe.Aggregate(aggregates, List.of(), List.of(), List.of(), tokens.since(first));
        }
        List<Hint> hints = grammar.options.hints();
        boolean ordered = tokens.accept("AND", "ORDER");
        tokens.expect("BY");
        // Only a key outside ROLLUP and its like can have an alias or an order of its own.
        IdentityHashMap<Expr, Pipe.Entry> plainKeys = new IdentityHashMap<>();
        Supplier<Expr> plainKey = () -> {
            Select.Aliased key = grammar.selects.aliased();
            plainKeys.put(key.expression(), entry(key, ordered));
            return key.expression();
        };
        Select.GroupBy groupBy = new GroupByParser(grammar, tokens).keys(group, hints, plainKey, this::another);
        List<Pipe.Entry> keys = groupBy.keys().stream()
                .map(key -> plainKeys.getOrDefault(
                        key,
                        new Pipe.Entry(new Select.Aliased(key, null, key.span()), ordered ? ascending(key) : null)))
                .toList();
        if (aggregates.isEmpty() && keys.isEmpty()) {
            throw SyntaxErrors.at(tokens.since(first), "AGGREGATE needs an aggregate function or a key to group by");
        }
        return new Pipe.Aggregate(aggregates, keys, groupBy.sets(), hints, tokens.since(first));
    }

    private Pipe.Entry entry(Select.Item item, boolean ordered) {
        Token first = tokens.peek();
        if (item instanceof Select.Aliased aliased) {
            if (tokens.at("ASC") || tokens.at("DESC") || (ordered && tokens.at("NULLS"))) {
                return new Pipe.Entry(item, grammar.queries.direction(aliased.expression(), first));
            }
            return new Pipe.Entry(item, ordered ? ascending(aliased.expression()) : null);
        }
        return new Pipe.Entry(item, null);
    }

    private static OrderItem ascending(Expr key) {
        return new OrderItem(key, false, OrderItem.Nulls.UNSPECIFIED, key.span());
    }

    /** One or more items, and perhaps a comma after the last. */
    private <T> List<T> list(Supplier<T> item) {
        List<T> items = new ArrayList<>();
        do {
            items.add(item.get());
        } while (another());
        return List.copyOf(items);
    }

    private boolean another() {
        return tokens.accept(",") && !grammar.selects.atListEnd();
    }
}
