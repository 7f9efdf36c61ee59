package dev.pitwall.planner.analyzer.expression;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.node.Assignment;
import dev.pitwall.planner.analyzer.scope.Names;
import dev.pitwall.planner.analyzer.scope.Target;
import dev.pitwall.sql.tree.Expr;
import dev.pitwall.sql.tree.Identifier;
import dev.pitwall.sql.tree.Option;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Names that an expression gives to values: a lambda's parameters, and the variables of WITH. */
final class Variables implements Names {
    private final Map<String, Column> columns = new HashMap<>();

    /** {@code WITH(a AS value, ..., body)}. Each value sees the variables before it. */
    static Expression with(ExpressionAnalyzer outer, Expr.With syntax) {
        Variables variables = new Variables();
        ExpressionAnalyzer analyzer = outer.seeing(variables);
        List<Assignment> bound = new ArrayList<>();
        for (Option variable : syntax.variables()) {
            Expression value = analyzer.analyze(variable.value()).expression();
            bound.add(new Assignment(
                    outer.analysis().columns().create(variable.name().text(), value.type()), value));
            variables.define(variable.name(), bound.getLast().column());
        }
        Expression body = analyzer.analyze(syntax.body()).expression();
        for (Assignment binding : bound.reversed()) {
            body = new Expression.Let(binding.column(), binding.value(), body);
        }
        return body;
    }

    void define(Identifier name, Column column) {
        if (columns.put(Names.key(name.text()), column) != null) {
            throw SqlException.invalid("The name " + name.text() + " is defined twice")
                    .at(name.span());
        }
    }

    @Override
    public Optional<Target> find(Identifier name) {
        return Optional.ofNullable(columns.get(Names.key(name.text()))).map(Target.Value::new);
    }

    @Override
    public Collection<String> all() {
        return columns.keySet();
    }
}
