package dev.pitwall.store;

/** How a read-write transaction is kept apart from others. */
public enum Isolation {
    /** It locks all that it reads, so it is as if it ran alone at its commit timestamp. */
    SERIALIZABLE,

    /**
     * It reads one snapshot and locks nothing until it commits. It is then aborted if another has changed what it
     * writes, or what it read with a {@link Access#checked checked} access. Write skew is possible.
     */
    REPEATABLE_READ
}
