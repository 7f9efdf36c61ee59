package dev.pitwall.sql.tree;

import dev.pitwall.core.error.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A type as it was written. {@code TypeNames.resolve} gives the type that it names. */
public sealed interface TypeName extends Node {
    /** @param parameters as in {@code NUMERIC(10, 2)} or {@code STRING(MAX)}, where MAX is an {@link Expr.Path} */
    record Simple(Name name, List<Expr> parameters, Span span) implements TypeName {}

    record ArrayOf(TypeName element, Span span) implements TypeName {}

    record StructOf(List<Member> members, Span span) implements TypeName {}

    record Member(@Nullable Identifier name, TypeName type) {}
}
