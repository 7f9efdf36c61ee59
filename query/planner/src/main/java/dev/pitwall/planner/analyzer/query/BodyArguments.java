package dev.pitwall.planner.analyzer.query;

import dev.pitwall.core.error.Span;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.planner.analyzer.expression.ExpressionMap;
import dev.pitwall.planner.analyzer.scope.Names;
import dev.pitwall.planner.analyzer.scope.Rowset;
import dev.pitwall.planner.analyzer.scope.Scope;
import dev.pitwall.planner.analyzer.scope.Target;
import dev.pitwall.sql.tree.Definition;
import dev.pitwall.sql.tree.Identifier;
import dev.pitwall.sql.tree.Name;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** What the body of a function sees of one call: its arguments by name. Each is made anew for each mention of it. */
final class BodyArguments implements Names {
    private final Map<String, Function<Span, Expression>> values = new LinkedHashMap<>();
    private final Map<String, Function<Span, Rowset>> tables = new HashMap<>();
    private final Set<Column> columns = new HashSet<>();

    /** @param value fit to be used many times */
    void put(Definition.Parameter parameter, Expression value) {
        put(parameter, value, _ -> value);
    }

    /** @param meaning gives what stands for the value at one mention */
    void put(Definition.Parameter parameter, Expression value, Function<Span, Expression> meaning) {
        Expressions.addColumns(value, columns);
        values.put(Names.key(parameter.name().text()), meaning);
    }

    void putTable(Definition.Parameter parameter, Function<Span, Rowset> reader) {
        tables.put(Names.key(parameter.name().text()), reader);
    }

    Optional<Rowset> table(Name name) {
        return Optional.ofNullable(tables.get(Names.key(name.text()))).map(reader -> reader.apply(name.span()));
    }

    /** Whether the expression has one value throughout the call. */
    boolean settle(Expression expression) {
        return ExpressionMap.isRepeatable(expression) && columns.containsAll(Expressions.columnsOf(expression));
    }

    Scope scope() {
        return Scope.empty().with(this);
    }

    @Override
    public Optional<Target> find(Identifier name) {
        return Optional.ofNullable(values.get(Names.key(name.text())))
                .map(meaning -> new Target.Value(meaning.apply(name.span())));
    }

    @Override
    public Collection<String> all() {
        return values.keySet();
    }
}
