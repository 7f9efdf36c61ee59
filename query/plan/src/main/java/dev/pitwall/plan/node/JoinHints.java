package dev.pitwall.plan.node;

/**
 * What the query's hints demand of one join.
 *
 * @param fixedOrder whether its two sides stay as written, as FORCE_JOIN_ORDER asks
 * @param buildSide the side to hold in memory, as HASH_JOIN_BUILD_SIDE asks; naming one also fixes the order
 */
public record JoinHints(boolean fixedOrder, BuildSide buildSide) {
    public static final JoinHints NONE = new JoinHints(false, BuildSide.CHEAPER);

    public enum BuildSide {
        CHEAPER,
        LEFT,
        RIGHT
    }
}
