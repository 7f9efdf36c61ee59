package dev.pitwall.sql.tree;

import dev.pitwall.core.error.Span;

/** Any part of a statement. */
public interface Node {
    Span span();
}
