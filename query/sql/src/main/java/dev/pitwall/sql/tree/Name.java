package dev.pitwall.sql.tree;

import dev.pitwall.core.error.Span;
import java.util.List;
import java.util.stream.Collectors;

/** One or more identifiers with dots between them. */
public record Name(List<Identifier> parts) implements Node {
    public Identifier first() {
        return parts.getFirst();
    }

    public Identifier last() {
        return parts.getLast();
    }

    public String text() {
        return parts.size() == 1
                ? first().text()
                : parts.stream().map(Identifier::text).collect(Collectors.joining("."));
    }

    @Override
    public Span span() {
        return first().span().to(last().span());
    }
}
