package dev.pitwall.kernel.codegen;

import dev.pitwall.core.type.Type;

/**
 * A value in a generated loop.
 *
 * @param slots the local variable of each of its carrier's lanes
 * @param nullSlot the local variable that is 1 if the value is NULL, or {@link #NEVER_NULL}
 * @param invariant whether it is the same for every row of the batch
 */
record Operand(Type type, int[] slots, int nullSlot, boolean invariant) {
    static final int NEVER_NULL = -1;

    Carrier carrier() {
        return Carrier.of(type);
    }

    boolean nullable() {
        return nullSlot != NEVER_NULL;
    }

    Operand nullableOnlyIf(boolean mayBeNull) {
        return mayBeNull ? this : new Operand(type, slots, NEVER_NULL, invariant);
    }

    Operand asInvariant() {
        return new Operand(type, slots, nullSlot, true);
    }
}
