package dev.pitwall.sql.tree;

import dev.pitwall.core.error.Span;
import org.jspecify.annotations.Nullable;

/**
 * One entry of a hint such as <code>@{join_method = hash_join}</code>. A bare word as its value is an {@link Expr.Path}.
 * The short form {@code @5} is the entry {@code num_shards = 5}.
 *
 * @param qualifier the engine that the hint is meant for, as in {@code spanner.force_index}
 */
public record Hint(@Nullable Identifier qualifier, Identifier name, Expr value, Span span) implements Node {}
