package dev.pitwall.kernel.codegen;

import dev.pitwall.core.type.Layout;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.vector.FlatVector;
import dev.pitwall.core.vector.LongVector;
import dev.pitwall.core.vector.Vector;

/**
 * All that a loop assumes about one of its input vectors.
 *
 * @param scale a decimal's scale if it is stored in {@code long}s, or else {@link #UNSCALED}
 */
record Form(Type type, Access access, boolean nullable, int scale) {
    static final int UNSCALED = -1;

    enum Access {
        FLAT,
        DICTIONARY,
        CONSTANT
    }

    static Form of(Vector vector) {
        return new Form(vector.type(), accessOf(vector), vector.base().nulls() != null, scaleOf(vector));
    }

    boolean describes(Vector vector) {
        return access == accessOf(vector) && nullable == (vector.base().nulls() != null) && scale == scaleOf(vector);
    }

    private static Access accessOf(Vector vector) {
        if (vector.base().size() == 1) {
            return Access.CONSTANT;
        }
        return vector instanceof FlatVector ? Access.FLAT : Access.DICTIONARY;
    }

    private static int scaleOf(Vector vector) {
        return vector.type().layout() == Layout.DECIMAL && vector.base() instanceof LongVector narrow
                ? narrow.scale()
                : UNSCALED;
    }
}
