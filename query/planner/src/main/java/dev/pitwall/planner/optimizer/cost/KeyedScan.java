package dev.pitwall.planner.optimizer.cost;

import dev.pitwall.core.value.ArrayValue;
import dev.pitwall.core.value.Relation;
import dev.pitwall.plan.expression.Column;
import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.Assignment;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plan.Filter;
import dev.pitwall.plan.node.Plan.Project;
import dev.pitwall.plan.node.Plan.Scan;
import dev.pitwall.planner.optimizer.query.Conditions;
import dev.pitwall.planner.optimizer.query.Predicates;
import dev.pitwall.source.Index;
import dev.pitwall.source.KeyedTable;
import dev.pitwall.source.Predicate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The rows of a table with keys that pass some conjuncts, before it is settled how to find them. */
public final class KeyedScan {
    private final Scan scan;
    private final KeyedTable table;
    private final List<Expression> conjuncts;
    private final Predicates predicates;

    /** The conjuncts that a search can use on one column, by its place in the table. */
    private final Map<Integer, List<Restriction>> restrictions = new HashMap<>();

    /** @param values how many it allows, or 0 if it is no list of values */
    record Restriction(Expression conjunct, int values) {}

    public KeyedScan(Scan scan, List<Expression> conjuncts) {
        this.scan = scan;
        this.table = (KeyedTable) scan.table();
        this.conjuncts = conjuncts;
        this.predicates = new Predicates(scan);
        for (Expression conjunct : conjuncts) {
            predicates
                    .impliedBy(conjunct)
                    .ifPresent(predicate -> predicate
                            .onlyColumn()
                            .ifPresent(place -> restrictions
                                    .computeIfAbsent(place, _ -> new ArrayList<>())
                                    .add(new Restriction(conjunct, valuesOf(predicate)))));
        }
    }

    /** Present if the plan does no more than filter such a table and drop columns. */
    public static Optional<KeyedScan> of(Plan plan) {
        Set<Expression> conjuncts = new LinkedHashSet<>();
        Plan node = plan;
        while (true) {
            if (node instanceof Filter filter && !Expressions.isVolatile(filter.condition())) {
                conjuncts.addAll(Expressions.conjuncts(filter.condition()));
            } else if (!(node instanceof Project project
                    && project.assignments().stream().allMatch(Assignment::isIdentity))) {
                break;
            }
            node = ((Plan.Unary) node).input();
        }
        return node instanceof Scan scan && scan.table() instanceof KeyedTable && scan.search() == null
                ? Optional.of(new KeyedScan(scan, List.copyOf(conjuncts)))
                : Optional.empty();
    }

    public Scan scan() {
        return scan;
    }

    public KeyedTable table() {
        return table;
    }

    public List<Expression> conjuncts() {
        return conjuncts;
    }

    /** The column at a place in the table, if the query uses it. */
    public Optional<Column> columnAt(int place) {
        int position = scan.ordinals().indexOf(place);
        return position < 0 ? Optional.empty() : Optional.of(scan.outputs().get(position));
    }

    public int placeOf(Column column) {
        return predicates.ordinalOf(column);
    }

    /** Whether the conjuncts leave the column at this place just one value. */
    public boolean isFixed(int place) {
        return restrictionsOn(place).stream().anyMatch(restriction -> restriction.values() == 1);
    }

    public boolean isFixed(Index.Part part) {
        return isFixed(part.column())
                || (!part.inputs().isEmpty() && part.inputs().stream().allMatch(this::isFixed));
    }

    public boolean rejectsNulls(Column column) {
        return Conditions.rejectsNulls(Expressions.and(conjuncts), Set.of(column));
    }

    /** Whether a search by these columns can use one of them. */
    public boolean canSeek(Collection<Column> columns) {
        return table.indexes().stream()
                .anyMatch(index -> index.key().stream()
                        .dropWhile(this::isFixed)
                        .limit(1)
                        .flatMap(part -> Lists.concat(part.inputs(), List.of(part.column())).stream())
                        .anyMatch(place ->
                                columnAt(place).filter(columns::contains).isPresent()));
    }

    List<Restriction> restrictionsOn(int place) {
        return restrictions.getOrDefault(place, List.of());
    }

    /** Whether the table can be told of the conjunct, and it reads several columns. */
    boolean isMixed(Expression conjunct) {
        return predicates
                .translate(conjunct)
                .filter(each -> each.onlyColumn().isEmpty())
                .isPresent();
    }

    /** The conjunct as a list of tuples, if it is one. */
    Optional<Predicate.InRows> tuples(Expression conjunct) {
        return predicates
                .translate(conjunct)
                .filter(Predicate.InRows.class::isInstance)
                .map(Predicate.InRows.class::cast);
    }

    static int countOf(List<Object> candidates) {
        return switch (candidates.getFirst()) {
            case Predicate.Late late when late.array() -> Selectivity.ASSUMED_CANDIDATES;
            case ArrayValue array -> array.length();
            default -> candidates.size();
        };
    }

    private static int valuesOf(Predicate predicate) {
        return switch (predicate) {
            case Predicate.Compare compare -> compare.relation() == Relation.EQUAL ? 1 : 0;
            case Predicate.IsNull _ -> 1;
            case Predicate.In in -> Math.max(2, countOf(in.values()));
            case Predicate.Or or -> {
                List<Integer> counts = Lists.map(or.operands(), KeyedScan::valuesOf);
                yield counts.contains(0)
                        ? 0
                        : counts.stream().mapToInt(Integer::intValue).sum();
            }
            default -> 0;
        };
    }
}
