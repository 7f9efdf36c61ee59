package dev.pitwall.planner.optimizer.access;

import dev.pitwall.core.type.ScalarType;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.Assignment;
import dev.pitwall.plan.node.JoinHints;
import dev.pitwall.plan.node.JoinKind;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plan.Join;
import dev.pitwall.plan.node.Plan.Project;
import dev.pitwall.plan.node.Plan.Scan;
import dev.pitwall.plan.node.Plans;
import dev.pitwall.planner.optimizer.cost.KeyedScan;
import dev.pitwall.planner.optimizer.query.Equality;
import dev.pitwall.source.Index;
import dev.pitwall.source.KeyedTable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Makes one scan of inner joins between tables whose rows lie beneath one another's, on the upper one's key. */
final class Interleaving {
    /** @param aliases for the key columns of ancestors, the equal column of the deepest table, which is read instead */
    private record Family(KeyedScan source, Map<Column, Column> aliases) {}

    private Interleaving() {}

    /** The join's rows, as a projection of a filtered scan. */
    static Optional<Project> of(Join join) {
        return family(join)
                .map(family -> new Project(
                        Plans.filtered(family.source().scan(), family.source().conjuncts()),
                        Lists.map(
                                join.outputs(),
                                column ->
                                        new Assignment(column, family.aliases().getOrDefault(column, column)))));
    }

    private static Optional<Family> family(Plan plan) {
        if (!(plan instanceof Join join)) {
            return KeyedScan.of(plan).map(source -> new Family(source, Map.of()));
        }
        if (join.kind() != JoinKind.INNER
                || join.hints().method() != JoinHints.Method.CHEAPEST
                || Expressions.isVolatile(join.condition())) {
            return Optional.empty();
        }
        return family(join.right())
                .flatMap(right -> family(join.left())
                        .flatMap(left ->
                                nest(left, right, join.condition()).or(() -> nest(right, left, join.condition()))));
    }

    private static Optional<Family> nest(Family lower, Family upper, Expression condition) {
        KeyedScan child = lower.source();
        KeyedScan parent = upper.source();
        KeyedTable table = child.table().withAncestor(parent.table()).orElse(null);
        if (table == null || !table.indexes().getFirst().nullFiltered().isEmpty()) {
            return Optional.empty();
        }
        Map<Column, Column> aliases = new HashMap<>(lower.aliases());
        aliases.putAll(upper.aliases());
        List<Expression> tests = new ArrayList<>(Expressions.conjuncts(renamed(condition, aliases)));
        List<Equality> equalities = Equality.among(
                tests, child.scan().outputs()::contains, parent.scan().outputs()::contains);
        List<Index.Part> childKey = table.indexes().getFirst().key();
        List<Index.Part> parentKey = parent.table().indexes().getFirst().key();
        Map<Column, Column> keyAliases = new HashMap<>();
        for (int part = 0; part < parentKey.size(); part++) {
            Column below = child.columnAt(childKey.get(part).column()).orElse(null);
            Column above = parent.columnAt(parentKey.get(part).column()).orElse(null);
            Equality key = equalities.stream()
                    .filter(each -> each.left().equals(below) && each.right().equals(above))
                    .findFirst()
                    .orElse(null);
            if (key == null || below == null || above == null || ScalarType.isFloat(below.type())) {
                return Optional.empty();
            }
            keyAliases.put(above, below);
            tests.remove(key.conjunct());
            // A row with a NULL in its key has its children like any other, but = does not join them.
            if (!key.nullsMatch() && !child.rejectsNulls(below)) {
                tests.add(new Expression.Not(new Expression.IsNull(below)));
            }
        }
        aliases.replaceAll((_, equal) -> keyAliases.getOrDefault(equal, equal));
        aliases.putAll(keyAliases);
        Set<Expression> conjuncts = new LinkedHashSet<>(child.conjuncts());
        Lists.concat(parent.conjuncts(), tests).forEach(conjunct -> conjuncts.add(renamed(conjunct, keyAliases)));
        int width = child.table().columns().size();
        Scan scan = new Scan(
                table,
                Lists.concat(child.scan().outputs(), parent.scan().outputs()),
                Lists.concat(child.scan().ordinals(), Lists.map(parent.scan().ordinals(), place -> width + place)));
        return Optional.of(new Family(new KeyedScan(scan, List.copyOf(conjuncts)), aliases));
    }

    private static Expression renamed(Expression expression, Map<Column, Column> aliases) {
        return Expressions.rename(expression, column -> aliases.getOrDefault(column, column));
    }
}
