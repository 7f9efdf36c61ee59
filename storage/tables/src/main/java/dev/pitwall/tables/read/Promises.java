package dev.pitwall.tables.read;

import dev.pitwall.core.value.Relation;
import dev.pitwall.plan.node.Lists;
import dev.pitwall.source.Predicate;
import dev.pitwall.source.Pushdown;
import dev.pitwall.tables.layout.IndexLayout;
import java.util.BitSet;
import java.util.List;

/**
 * What a {@link KeySearch} makes of each of some filters, when it has them all. It keeps exactly to a filter of one part, if
 * each part before it has one value, be that given or generated. The others may let more rows through.
 */
final class Promises {
    private Promises() {}

    static List<Pushdown> of(GeneratedParts key, List<Predicate> filters) {
        IndexLayout index = key.index();
        BitSet single = new BitSet();
        for (Predicate filter : filters) {
            boolean oneValue = filter instanceof Predicate.IsNull
                    || (filter instanceof Predicate.Compare compare && compare.relation() == Relation.EQUAL);
            int part = KeySearch.partOf(index, filter);
            if (oneValue && part >= 0) {
                single.set(part);
            }
        }
        for (int part = 0; part < index.parts().size(); part++) {
            List<Integer> inputs = key.inputsOf(part);
            if (!inputs.isEmpty() && inputs.stream().allMatch(place -> single.get(index.partOf(place)))) {
                single.set(part);
            }
        }
        return Lists.map(filters, filter -> {
            int part = KeySearch.partOf(index, filter);
            if (part >= 0 && part <= single.nextClearBit(0)) {
                return Pushdown.EXACT;
            }
            return readsKey(index, filter) ? Pushdown.INEXACT : Pushdown.UNSUPPORTED;
        });
    }

    private static boolean readsKey(IndexLayout index, Predicate filter) {
        return switch (filter) {
            case Predicate.And and -> and.operands().stream().anyMatch(operand -> readsKey(index, operand));
            case Predicate.Or or -> or.operands().stream().allMatch(operand -> readsKey(index, operand));
            case Predicate.InRows in -> in.columns().stream().anyMatch(place -> index.partOf(place) >= 0);
            default -> KeySearch.partOf(index, filter) >= 0;
        };
    }
}
