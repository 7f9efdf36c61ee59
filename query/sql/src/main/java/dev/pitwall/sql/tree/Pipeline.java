package dev.pitwall.sql.tree;

import dev.pitwall.core.error.Span;
import java.util.List;

/** A FROM clause and the pipe operators after it, if any. A standard query before them is a subquery with no alias. */
public record Pipeline(FromItem source, List<Pipe> operators, Span span) implements QueryBody {}
