package dev.pitwall.functions.utility;

import com.google.common.net.InetAddresses;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.value.Bytes;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.SqlFunction;
import dev.pitwall.functions.text.Spans;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** IPv4 and IPv6 addresses, as 4 or 16 bytes in network order. Nothing here looks up a name. */
public final class IpAddresses {
    private static final int V4_BYTES = 4;
    private static final int V6_BYTES = 16;

    /** Guava would also take a zone, and digits of other scripts. */
    private static final Pattern CHARACTERS = Pattern.compile("[0-9a-fA-F:.]{2,45}");

    private IpAddresses() {}

    @SqlFunction(value = "NET.IP_FROM_STRING", doc = "An IPv4 or IPv6 address as 4 or 16 bytes.")
    public static Bytes fromString(Utf8 address) {
        Bytes bytes = safeFromString(address);
        if (bytes == null) {
            throw SqlException.outOfRange("Invalid IP address: " + Spans.quote(address));
        }
        return bytes;
    }

    @SqlFunction(
            value = "NET.SAFE_IP_FROM_STRING",
            fallible = false,
            doc = "As `NET.IP_FROM_STRING`, but NULL for what is not an address.")
    public static @Nullable Bytes safeFromString(Utf8 address) {
        String text = address.toString();
        if (!CHARACTERS.matcher(text).matches() || !InetAddresses.isInetAddress(text)) {
            return null;
        }
        byte[] bytes = InetAddresses.forString(text).getAddress();
        if (bytes.length == V4_BYTES && text.contains(":")) { // Java shortens ::ffff:a.b.c.d to a.b.c.d.
            return Bytes.of(ByteBuffer.allocate(V6_BYTES)
                    .putLong(0)
                    .putInt(0xFFFF)
                    .put(bytes)
                    .array());
        }
        return Bytes.of(bytes);
    }

    @SqlFunction(value = "NET.IP_TO_STRING", doc = "An address of 4 or 16 bytes as text.")
    public static Utf8 toText(Bytes address) {
        ByteBuffer bytes = ByteBuffer.wrap(address.toArray());
        if (checkedSize(address.length()) == V4_BYTES) {
            return Utf8.of(dotted(bytes.getInt(0)));
        }
        if (bytes.getLong(0) == 0 && bytes.getInt(8) == 0xFFFF) {
            return Utf8.of("::ffff:" + dotted(bytes.getInt(12)));
        }
        try {
            return Utf8.of(InetAddresses.toAddrString(InetAddress.getByAddress(bytes.array())));
        } catch (UnknownHostException e) {
            throw new IllegalStateException("The length was checked", e);
        }
    }

    @SqlFunction(value = "NET.IP_NET_MASK", doc = "A mask of 4 or 16 bytes whose first `prefix_length` bits are set.")
    public static Bytes netMask(long numOutputBytes, long prefixLength) {
        byte[] ones = new byte[checkedSize(numOutputBytes)];
        Arrays.fill(ones, (byte) -1);
        return truncate(Bytes.of(ones), prefixLength);
    }

    @SqlFunction(value = "NET.IP_TRUNC", doc = "The address with all but its first `prefix_length` bits cleared.")
    public static Bytes truncate(Bytes address, long prefixLength) {
        int bits = checkedSize(address.length()) * Byte.SIZE;
        if (prefixLength < 0 || prefixLength > bits) {
            throw SqlException.outOfRange("The prefix length must be from 0 to " + bits + ", not " + prefixLength);
        }
        byte[] bytes = address.toArray();
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] &= (byte) (0xFF00 >> Math.clamp(prefixLength - (long) i * Byte.SIZE, 0, Byte.SIZE));
        }
        return Bytes.of(bytes);
    }

    @SqlFunction(value = "NET.IPV4_FROM_INT64", doc = "A signed or unsigned 32-bit number as an IPv4 address.")
    public static Bytes fromInteger(long value) {
        if (value < Integer.MIN_VALUE || value > 0xFFFF_FFFFL) {
            throw SqlException.outOfRange("An IPv4 address has 32 bits, which cannot hold " + value);
        }
        return Bytes.of(ByteBuffer.allocate(V4_BYTES).putInt((int) value).array());
    }

    @SqlFunction(value = "NET.IPV4_TO_INT64", doc = "An IPv4 address as an unsigned number.")
    public static long toInteger(Bytes address) {
        if (address.length() != V4_BYTES) {
            throw SqlException.outOfRange("An IPv4 address has 4 bytes, not " + address.length());
        }
        return Integer.toUnsignedLong(ByteBuffer.wrap(address.data()).getInt(address.start()));
    }

    private static String dotted(int address) {
        return InetAddresses.toAddrString(InetAddresses.fromInteger(address));
    }

    private static int checkedSize(long bytes) {
        if (bytes != V4_BYTES && bytes != V6_BYTES) {
            throw SqlException.outOfRange("An IP address has 4 or 16 bytes, not " + bytes);
        }
        return (int) bytes;
    }
}
