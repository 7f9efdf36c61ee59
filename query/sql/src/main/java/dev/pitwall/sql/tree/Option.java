package dev.pitwall.sql.tree;

import dev.pitwall.core.error.Span;

/** A name and its value: {@code name = value} in a list of options, or {@code name => value} in a call. */
public record Option(Identifier name, Expr value, Span span) implements Node {}
