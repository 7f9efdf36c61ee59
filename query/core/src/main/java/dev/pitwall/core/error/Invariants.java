package dev.pitwall.core.error;

/** Checks that stay on in production: a broken invariant must stop the query, not corrupt its answer. */
public final class Invariants {
    private Invariants() {}

    public static void check(boolean holds, String invariant) {
        if (!holds) {
            throw new IllegalStateException("Broken invariant: " + invariant);
        }
    }
}
