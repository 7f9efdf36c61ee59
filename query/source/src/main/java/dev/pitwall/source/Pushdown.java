package dev.pitwall.source;

/** A source's promise about a filter. */
public enum Pushdown {
    /** It returns exactly the rows for which the filter is TRUE, so the engine does not check again. */
    EXACT,
    /** It returns all those rows and perhaps others, so the engine checks again. */
    INEXACT,
    /** It is not to be given the filter. */
    UNSUPPORTED
}
