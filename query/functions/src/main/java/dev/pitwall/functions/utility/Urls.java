package dev.pitwall.functions.utility;

import com.google.common.base.Splitter;
import com.google.common.net.InternetDomainName;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.SqlFunction;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The host of a URL, and its parts by the ICANN section of the public suffix list. */
public final class Urls {
    /** An optional scheme and slashes, then the authority. It is lenient, as people leave the scheme out. */
    private static final Pattern AUTHORITY = Pattern.compile("(?:(?:[a-zA-Z][a-zA-Z0-9+.-]*+:)?//)?+([^/?#]*+)");

    /** No rule of the list has this many labels. */
    private static final int MAX_SUFFIX_LABELS = 8;

    private Urls() {}

    @SqlFunction(value = "NET.HOST", fallible = false, doc = "The host of a URL, as written; NULL if it has none.")
    public static @Nullable Utf8 host(Utf8 url) {
        String host = hostOf(url);
        return host.isEmpty() ? null : Utf8.of(host);
    }

    @SqlFunction(
            value = "NET.PUBLIC_SUFFIX",
            fallible = false,
            doc = "The public suffix of a URL's host, such as `co.uk`; NULL if it has none.")
    public static @Nullable Utf8 publicSuffix(Utf8 url) {
        return suffix(hostOf(url), 0);
    }

    @SqlFunction(
            value = "NET.REG_DOMAIN",
            fallible = false,
            doc = "The public suffix of a URL's host with the label before it; NULL if it has none.")
    public static @Nullable Utf8 registeredDomain(Utf8 url) {
        return suffix(hostOf(url), 1);
    }

    private static String hostOf(Utf8 url) {
        Matcher matcher = AUTHORITY.matcher(url.toString().strip());
        String authority = matcher.lookingAt() ? matcher.group(1) : "";
        String host = authority.substring(authority.lastIndexOf('@') + 1);
        int port = host.indexOf(':', host.startsWith("[") ? host.indexOf(']') : 0);
        return port < 0 ? host : host.substring(0, port);
    }

    private static @Nullable Utf8 suffix(String host, int extraLabels) {
        String ending = host.endsWith(".") ? "." : "";
        List<String> labels = Splitter.on('.').splitToList(host.substring(0, host.length() - ending.length())).stream()
                .dropWhile(String::isEmpty)
                .toList();
        int suffixLabels = labels.contains("") ? 0 : countSuffixLabels(labels);
        int first = labels.size() - suffixLabels - extraLabels;
        return suffixLabels == 0 || first < 0
                ? null
                : Utf8.of(String.join(".", labels.subList(first, labels.size())) + ending);
    }

    /** Tries the longest ending first. Labels before the suffix need not be valid in a domain name. */
    private static int countSuffixLabels(List<String> labels) {
        for (int count = Math.min(labels.size(), MAX_SUFFIX_LABELS); count > 0; count--) {
            String name = String.join(".", labels.subList(labels.size() - count, labels.size()));
            if (InternetDomainName.isValid(name)
                    && InternetDomainName.from(name).isRegistrySuffix()) {
                return count;
            }
        }
        return 0;
    }
}
