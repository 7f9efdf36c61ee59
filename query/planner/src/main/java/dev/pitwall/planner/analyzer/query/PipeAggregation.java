package dev.pitwall.planner.analyzer.query;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.planner.analyzer.scope.Member;
import dev.pitwall.planner.analyzer.scope.Names;
import dev.pitwall.planner.analyzer.scope.Namespace;
import dev.pitwall.planner.analyzer.scope.Rowset;
import dev.pitwall.planner.analyzer.scope.Scope;
import dev.pitwall.sql.tree.Expr;
import dev.pitwall.sql.tree.Identifier;
import dev.pitwall.sql.tree.Name;
import dev.pitwall.sql.tree.OrderItem;
import dev.pitwall.sql.tree.Pipe;
import dev.pitwall.sql.tree.Select;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The pipe operator AGGREGATE, as the SELECT that lists its keys and then its aggregates. */
final class PipeAggregation {
    private PipeAggregation() {}

    static Rowset analyze(QueryAnalyzer queries, Pipe.Aggregate syntax, Source input, Scope outer) {
        List<Member> columns = input.names().columns();
        List<Member> numbered = new ArrayList<>();
        List<Select.Item> items = new ArrayList<>();
        List<Expr> keys = new ArrayList<>();
        for (Pipe.Entry key : syntax.keys()) {
            items.add(keyItem((Select.Aliased) key.item(), columns, numbered));
            keys.add(new Expr.IntLiteral(items.size(), key.item().span()));
        }
        syntax.aggregates().forEach(aggregate -> items.add(aggregate.item()));
        var groupBy = new Select.GroupBy(false, keys, syntax.sets(), syntax.hints(), syntax.span());
        SelectAnalyzer select = SelectAnalyzer.overPipe(
                queries,
                Select.of(items, groupBy, List.of(), syntax.span()),
                new Source(input.plan(), input.names().plus(Namespace.of(numbered)), input.order()),
                outer);
        check(select.items(), keys.size());
        Rowset rows = order(syntax, select.items()).sort(select.finish(List.of()), queries.columns());
        return syntax.sets().isEmpty() ? rows : withoutRepeatedKeys(rows, select.items(), keys.size());
    }

    /** A number is a column of the input. That may have no name, so it gains one in {@code numbered}. */
    private static Select.Item keyItem(Select.Aliased key, List<Member> columns, List<Member> numbered) {
        Optional<Member> column = Ordinals.find(key.expression(), columns, "GROUP BY");
        if (column.isEmpty()) {
            return key;
        }
        Identifier name = new Identifier("$key" + numbered.size(), key.span());
        numbered.add(new Member(name.text(), column.get().value(), true));
        Identifier alias = key.alias() == null ? new Identifier(column.get().name(), key.span()) : key.alias();
        return new Select.Aliased(new Expr.Path(new Name(List.of(name))), alias, key.span());
    }

    private static void check(List<SelectItem> items, int keyCount) {
        for (int i = 0; i < items.size(); i++) {
            SelectItem item = items.get(i);
            if (item.windows()) {
                throw SqlException.invalid("AGGREGATE cannot hold a window function")
                        .at(item.span())
                        .hint("Compute it with EXTEND, before or after.");
            }
            if (i >= keyCount && !item.aggregates()) {
                throw SqlException.invalid("Each item of AGGREGATE needs an aggregate function")
                        .at(item.span())
                        .hint("The keys of GROUP BY are in the result without being listed.");
            }
        }
    }

    /** An entry finds its item by where it stands in the text, since a star stands for several. */
    private static OrderBy order(Pipe.Aggregate syntax, List<SelectItem> items) {
        List<OrderItem> order = new ArrayList<>();
        List<Expression> values = new ArrayList<>();
        int index = 0;
        for (Pipe.Entry entry : Lists.concat(syntax.keys(), syntax.aggregates())) {
            if (entry.order() != null) {
                order.add(entry.order());
                values.add(items.get(index).output());
            }
            index++;
            while (entry.item() instanceof Select.Star star
                    && index < items.size()
                    && items.get(index).span().end() <= star.span().end()) {
                index++;
            }
        }
        return new OrderBy(order, values);
    }

    /** A key that several grouping sets name is one column. */
    private static Rowset withoutRepeatedKeys(Rowset rows, List<SelectItem> items, int keyCount) {
        Set<List<Object>> seen = new HashSet<>();
        List<Rowset.Output> outputs = new ArrayList<>();
        for (int i = 0; i < items.size(); i++) {
            if (i >= keyCount
                    || seen.add(
                            List.of(Names.key(items.get(i).name()), items.get(i).written()))) {
                outputs.add(rows.outputs().get(i));
            }
        }
        return new Rowset(rows.plan(), outputs, false, rows.order());
    }
}
