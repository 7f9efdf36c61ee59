package dev.pitwall.tables.rules;

import dev.pitwall.plan.node.Lists;
import dev.pitwall.tables.layout.IndexLayout;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;

/** Sets of a table's columns, by place. */
public final class Places {
    private Places() {}

    public static BitSet of(Collection<Integer> places) {
        BitSet set = new BitSet();
        places.forEach(set::set);
        return set;
    }

    public static BitSet keyOf(IndexLayout index) {
        return of(Lists.map(index.parts(), IndexLayout.Part::place));
    }

    public static List<Integer> toList(BitSet places) {
        return places.stream().boxed().toList();
    }
}
