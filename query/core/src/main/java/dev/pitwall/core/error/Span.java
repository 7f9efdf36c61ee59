package dev.pitwall.core.error;

/** A stretch of SQL text, as {@code char} offsets: {@code start} is inside it and {@code end} is not. */
public record Span(int start, int end) {
    public Span to(Span last) {
        return new Span(start, last.end);
    }
}
