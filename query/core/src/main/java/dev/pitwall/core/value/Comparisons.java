package dev.pitwall.core.value;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The comparison operators on values of any type, in SQL's logic of three values. */
public final class Comparisons {
    private Comparisons() {}

    public static @Nullable Boolean compare(Relation relation, @Nullable Object a, @Nullable Object b) {
        if (a == null || b == null) {
            return null;
        }
        if (Values.isNaN(a) || Values.isNaN(b)) {
            return relation == Relation.NOT_EQUAL;
        }
        if (!(a instanceof ArrayValue || a instanceof StructValue)) {
            return relation.holds(Values.compare(a, b));
        }
        if (relation != Relation.EQUAL && relation != Relation.NOT_EQUAL) {
            return order(relation, parts(a), parts(b));
        }
        Boolean equal = equal(parts(a), parts(b));
        return equal == null ? null : equal == (relation == Relation.EQUAL);
    }

    private static @Nullable Boolean equal(List<@Nullable Object> a, List<@Nullable Object> b) {
        if (a.size() != b.size()) {
            return false;
        }
        boolean unknown = false;
        for (int i = 0; i < a.size(); i++) {
            Boolean equal = compare(Relation.EQUAL, a.get(i), b.get(i));
            if (equal != null && !equal) {
                return false;
            }
            unknown |= equal == null;
        }
        return unknown ? null : Boolean.TRUE;
    }

    /** The first parts that are not equal decide. */
    private static @Nullable Boolean order(Relation relation, List<@Nullable Object> a, List<@Nullable Object> b) {
        for (int i = 0; i < Math.min(a.size(), b.size()); i++) {
            if (!Objects.equals(compare(Relation.EQUAL, a.get(i), b.get(i)), true)) {
                return compare(relation, a.get(i), b.get(i));
            }
        }
        return relation.holds(Integer.compare(a.size(), b.size()));
    }

    private static List<@Nullable Object> parts(Object value) {
        return value instanceof ArrayValue array ? array.toList() : ((StructValue) value).fields();
    }
}
