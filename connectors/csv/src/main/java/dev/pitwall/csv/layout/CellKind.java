package dev.pitwall.csv.layout;

import dev.pitwall.csv.value.Traits;

/** The broad kind of a cell, which is all that it takes to tell a header from data. */
enum CellKind {
    BLANK,
    /** Such as n/a, which is at home in any column. */
    MISSING,
    TEXT,
    NUMBER,
    TEMPORAL,
    BOOL;

    static CellKind of(int traits) {
        if (Traits.has(traits, Traits.NUMBER)) {
            return NUMBER;
        }
        if (Traits.has(traits, Traits.DATES | Traits.TIMES)) {
            return TEMPORAL;
        }
        if (Traits.has(traits, Traits.NOT_FINITE)) {
            return MISSING;
        }
        return traits == Traits.BOOL ? BOOL : TEXT;
    }

    boolean isTyped() {
        return this == NUMBER || this == TEMPORAL || this == BOOL;
    }
}
