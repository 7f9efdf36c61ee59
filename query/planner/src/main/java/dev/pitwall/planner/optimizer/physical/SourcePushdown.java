package dev.pitwall.planner.optimizer.physical;

import dev.pitwall.plan.expression.Expression;
import dev.pitwall.plan.expression.Expressions;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.plan.node.Plan;
import dev.pitwall.plan.node.Plan.Scan;
import dev.pitwall.plan.node.Plans;
import dev.pitwall.planner.optimizer.query.Predicates;
import dev.pitwall.source.Predicate;
import dev.pitwall.source.Pushdown;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/** Offers a filter's conjuncts to the table, and keeps those that it does not take over exactly. */
public final class SourcePushdown {
    /** @param kept the conjuncts that are still to be tested on the scan's rows */
    public record Outcome(Scan scan, List<Expression> kept) {}

    private SourcePushdown() {}

    static Plan apply(Scan scan, Expression condition) {
        Outcome outcome = offer(scan, Expressions.conjuncts(condition), List.of());
        return Plans.filtered(outcome.scan(), outcome.kept());
    }

    /** @param given what the table will be told in another way, as it is the keys of a lookup */
    public static Outcome offer(Scan scan, List<Expression> conjuncts, List<Predicate> given) {
        Predicates predicates = new Predicates(scan);
        List<Optional<Predicate>> offers = Lists.map(conjuncts, predicates::impliedBy);
        List<Predicate> offered = offers.stream().flatMap(Optional::stream).toList();
        Iterator<Pushdown> answers =
                scan.table().pushdown(Lists.concat(offered, given)).iterator();
        List<Predicate> pushed = new ArrayList<>(scan.pushed());
        List<Expression> kept = new ArrayList<>();
        for (int i = 0; i < conjuncts.size(); i++) {
            Pushdown answer = offers.get(i).isPresent() ? answers.next() : Pushdown.UNSUPPORTED;
            if (answer != Pushdown.UNSUPPORTED) {
                pushed.add(offers.get(i).orElseThrow());
            }
            if (answer != Pushdown.EXACT
                    || predicates.translate(conjuncts.get(i)).isEmpty()) {
                kept.add(conjuncts.get(i));
            }
        }
        return new Outcome(scan.withPushed(pushed), kept);
    }
}
