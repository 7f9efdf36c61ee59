package dev.pitwall.core.value;

import org.jspecify.annotations.Nullable;

/** A JSON value, as its text in UTF-8. */
public record Json(byte[] data, int start, int end) implements ByteSpan {
    public Utf8 text() {
        return new Utf8(data, start, end);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Json that && text().equals(that.text());
    }

    @Override
    public int hashCode() {
        return ByteSpan.hash(this);
    }

    @Override
    public String toString() {
        return text().toString();
    }
}
