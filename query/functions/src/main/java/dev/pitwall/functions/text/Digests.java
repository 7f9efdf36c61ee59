package dev.pitwall.functions.text;

import com.google.common.hash.Hashing;
import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.value.ByteSpan;
import dev.pitwall.core.value.Bytes;
import dev.pitwall.functions.SqlFunction;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/** Hashes of bytes. A STRING is hashed as its UTF-8. */
public final class Digests {
    private Digests() {}

    @SqlFunction(value = "MD5", fallible = false, doc = "The MD5 hash: 16 bytes.")
    public static Bytes md5(ByteSpan value) {
        return digest("MD5", value);
    }

    @SqlFunction(value = "SHA1", fallible = false, doc = "The SHA-1 hash: 20 bytes.")
    public static Bytes sha1(ByteSpan value) {
        return digest("SHA-1", value);
    }

    @SqlFunction(value = "SHA256", fallible = false, doc = "The SHA-256 hash: 32 bytes.")
    public static Bytes sha256(ByteSpan value) {
        return digest("SHA-256", value);
    }

    @SqlFunction(value = "SHA512", fallible = false, doc = "The SHA-512 hash: 64 bytes.")
    public static Bytes sha512(ByteSpan value) {
        return digest("SHA-512", value);
    }

    @SqlFunction(value = "FARM_FINGERPRINT", fallible = false, doc = "FarmHash's Fingerprint64, which never changes.")
    public static long farmFingerprint(ByteSpan value) {
        return Hashing.farmHashFingerprint64()
                .hashBytes(value.data(), value.start(), value.length())
                .asLong();
    }

    private static Bytes digest(String algorithm, ByteSpan value) {
        try {
            MessageDigest digest = MessageDigest.getInstance(algorithm);
            digest.update(value.data(), value.start(), value.length());
            return Bytes.of(digest.digest());
        } catch (NoSuchAlgorithmException e) {
            throw new SqlException(ErrorCode.UNIMPLEMENTED, "This Java runtime has no " + algorithm, e);
        }
    }
}
