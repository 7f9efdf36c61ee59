package dev.pitwall.tables.rules;

import java.util.BitSet;
import java.util.Collection;
import java.util.List;

/** Sets of a table's columns, by place. */
public final class Places {
    /** Nobody changes it. */
    public static final BitSet NONE = new BitSet();

    private Places() {}

    public static BitSet of(Collection<Integer> places) {
        BitSet set = new BitSet();
        places.forEach(set::set);
        return set;
    }

    /** It may be one of the two. */
    public static BitSet union(BitSet some, BitSet more) {
        if (more.isEmpty()) {
            return some;
        }
        BitSet both = (BitSet) some.clone();
        both.or(more);
        return both;
    }

    public static List<Integer> toList(BitSet places) {
        return places.stream().boxed().toList();
    }
}
