package dev.pitwall.core.value;

import java.util.Base64;
import org.jspecify.annotations.Nullable;

/** A BYTES value. */
public record Bytes(byte[] data, int start, int end) implements ByteSpan {
    public static Bytes of(byte[] data) {
        return new Bytes(data, 0, data.length);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Bytes that && ByteSpan.compare(this, that) == 0;
    }

    @Override
    public int hashCode() {
        return ByteSpan.hash(this);
    }

    @Override
    public String toString() {
        return Base64.getEncoder().encodeToString(toArray());
    }
}
