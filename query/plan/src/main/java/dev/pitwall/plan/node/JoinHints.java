package dev.pitwall.plan.node;

/**
 * What the query's hints demand of one join.
 *
 * @param fixedOrder whether its two sides stay as written, as FORCE_JOIN_ORDER asks
 * @param buildSide the side to hold in memory, as HASH_JOIN_BUILD_SIDE asks; naming one also fixes the order
 */
public record JoinHints(boolean fixedOrder, BuildSide buildSide, Method method) {
    public static final JoinHints NONE = new JoinHints(false, BuildSide.CHEAPER, Method.CHEAPEST);

    public enum BuildSide {
        CHEAPER,
        LEFT,
        RIGHT
    }

    /** As JOIN_METHOD asks. */
    public enum Method {
        CHEAPEST,
        HASH,
        /** A lookup join if the right side can be searched, and otherwise a nested loop. */
        APPLY,
        MERGE
    }

    public boolean allowsReordering() {
        return !fixedOrder && buildSide == BuildSide.CHEAPER;
    }
}
