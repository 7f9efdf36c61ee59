package dev.pitwall.functions.aggregate;

/**
 * The rows of a batch whose value is not NULL: row {@code i} is at {@code ids[i]} in the vector's base and belongs to
 * {@code groups[i]}. Dropping the NULLs first leaves each aggregate with one loop, and no test in it.
 *
 * @param groupCount how many groups there are, in this batch or not
 */
record GroupedRows(int[] groups, int[] ids, int count, int groupCount) {
    /** How many partial totals each group gets when there are {@link #fewGroups}. */
    static final int LANES = 4;

    static final int FEW_GROUPS = 32;

    /**
     * Whether neighbouring rows often share a group. Each update would then wait for the one before it to reach
     * memory, so they take turns among {@link #LANES} partial totals.
     */
    boolean fewGroups() {
        return groupCount <= FEW_GROUPS && count >= 4 * LANES * groupCount;
    }
}
