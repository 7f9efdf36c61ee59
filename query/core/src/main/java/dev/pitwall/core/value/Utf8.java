package dev.pitwall.core.value;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.jspecify.annotations.Nullable;

/** A STRING: well-formed UTF-8. */
public record Utf8(byte[] data, int start, int end) implements ByteSpan {
    public static Utf8 of(String text) {
        byte[] data = text.getBytes(UTF_8);
        return new Utf8(data, 0, data.length);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Utf8 that && ByteSpan.compare(this, that) == 0;
    }

    @Override
    public int hashCode() {
        return ByteSpan.hash(this);
    }

    @Override
    public String toString() {
        return new String(data, start, end - start, UTF_8);
    }
}
