package dev.pitwall.engine.change;

import dev.pitwall.core.error.Spelling;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.planner.analyzer.AnalyzedChange.Arbiter;
import dev.pitwall.sql.tree.Name;
import dev.pitwall.tables.layout.IndexLayout;
import dev.pitwall.tables.layout.TableLayout;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** Finds the primary key or the unique indexes that ON CONFLICT names. */
final class Arbiters {
    private Arbiters() {}

    static List<IndexLayout> of(TableLayout table, Arbiter arbiter) {
        List<IndexLayout> keys = Lists.concat(
                List.of(table.primary()),
                Lists.filter(
                        table.secondaries(),
                        index -> index.definition().orElseThrow().unique()));
        String name = table.definition().name();
        return switch (arbiter) {
            case Arbiter.Any _ -> keys;
            case Arbiter.OfColumns(List<Integer> places) ->
                List.of(keys.stream()
                        .filter(key -> Set.copyOf(key.uniquePlaces()).equals(Set.copyOf(places)))
                        .min(Comparator.comparing(Arbiters::isNullFiltered))
                        .orElseThrow(() -> SqlException.invalid(
                                        "The columns of ON CONFLICT are not those of a key of " + name)
                                .because("They must be all those of the primary key, or of a unique index.")));
            case Arbiter.Named(Name index) ->
                List.of(keys.stream()
                        .skip(1)
                        .filter(key -> key.name().equalsIgnoreCase(index.text()))
                        .findFirst()
                        .orElseThrow(() -> SqlException.invalid(name + " has no unique index named " + index.text())
                                .at(index.span())
                                .hint(Spelling.didYouMean(
                                        index.text(), Lists.map(keys.subList(1, keys.size()), IndexLayout::name)))));
        };
    }

    static boolean isNullFiltered(IndexLayout key) {
        return key.definition().filter(index -> !index.nullFiltered().isEmpty()).isPresent();
    }
}
