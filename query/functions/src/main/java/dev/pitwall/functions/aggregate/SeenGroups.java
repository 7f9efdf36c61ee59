package dev.pitwall.functions.aggregate;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Which groups have had a value. The result of any other is NULL. */
final class SeenGroups {
    private boolean[] seen = {};

    /** Every group below this one is seen. Once that is all of them, marking costs nothing. */
    private int firstUnseen;

    void resize(int capacity) {
        seen = Arrays.copyOf(seen, capacity);
    }

    void mark(GroupedRows rows) {
        if (firstUnseen == rows.groupCount()) {
            return;
        }
        int[] groups = rows.groups();
        for (int i = 0; i < rows.count(); i++) {
            seen[groups[i]] = true;
        }
        while (firstUnseen < rows.groupCount() && seen[firstUnseen]) {
            firstUnseen++;
        }
    }

    boolean @Nullable [] nulls(int start, int end) {
        if (end <= firstUnseen) {
            return null;
        }
        boolean[] nulls = new boolean[end - start];
        boolean any = false;
        for (int i = 0; i < nulls.length; i++) {
            nulls[i] = !seen[start + i];
            any |= nulls[i];
        }
        return any ? nulls : null;
    }

    long retainedBytes() {
        return seen.length;
    }
}
