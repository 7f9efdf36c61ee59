package dev.pitwall.functions.format;

import static java.util.Objects.requireNonNull;

import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.Type;
import dev.pitwall.core.value.Utf8;
import dev.pitwall.functions.AnyTypes;
import dev.pitwall.functions.CallContext;
import dev.pitwall.functions.SqlFunction;
import dev.pitwall.functions.text.Spans;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The first argument of FORMAT, taken apart into its specifiers and the text around them. */
public final class FormatString {
    private static final Pattern SPECIFIER =
            Pattern.compile("%([-+ #0']*+)(\\*|\\d*+)(?:\\.(\\*|\\d*+))?([dioxXfFeEgGpPstT])");

    /** The text before each specifier, and then that after the last. */
    private final List<String> texts = new ArrayList<>();

    private final List<Specifier> specifiers = new ArrayList<>();

    /** For each argument, the letter that takes it, or a star. */
    private final StringBuilder takers = new StringBuilder();

    private FormatString(String source) {
        Matcher matcher = SPECIFIER.matcher(source);
        StringBuilder text = new StringBuilder();
        int at = 0;
        while (at < source.length()) {
            if (source.charAt(at) != '%' || source.startsWith("%%", at)) {
                text.append(source.charAt(at));
                at += source.charAt(at) == '%' ? 2 : 1;
            } else if (matcher.region(at, source.length()).lookingAt()) {
                texts.add(text.toString());
                text.setLength(0);
                add(matcher);
                at = matcher.end();
            } else {
                throw SqlException.outOfRange(
                                "Invalid specifier for FORMAT at " + Spans.quote(Utf8.of(source.substring(at))))
                        .hint(
                                "One is %[flags][width][.precision] and a letter of dioxXfFeEgGpPstT. For a percent sign, write %%.");
            }
        }
        texts.add(text.toString());
    }

    public static FormatString prepare(Utf8 source) {
        return new FormatString(source.toString());
    }

    @SqlFunction(
            value = "FORMAT",
            doc =
                    "The values, written as by C's `printf`. `%t` is any value's readable form, `%T` its literal, and `%p` and `%P` JSON on one line or many. A NULL makes the result NULL, except for `%t` and `%T`.")
    public static @Nullable Utf8 format(
            FormatString formatString, CallContext context, @AnyTypes(optional = true) @Nullable Object... value) {
        return formatString.apply(value, context.argumentTypes().subList(1, value.length + 1));
    }

    /**
     * Raises an error unless arguments of these types fit.
     *
     * @param isNull which of them are NULL, and so fit any specifier
     */
    public void check(List<Type> types, IntPredicate isNull) {
        if (types.size() != takers.length()) {
            throw SqlException.outOfRange("Too " + (types.size() < takers.length() ? "few" : "many")
                    + " arguments for FORMAT: its string takes " + takers.length() + ", but it has " + types.size());
        }
        for (int i = 0; i < types.size(); i++) {
            char taker = takers.charAt(i);
            if (!Specifier.takes(taker, types.get(i)) && !isNull.test(i)) {
                throw SqlException.outOfRange("Argument " + (i + 2) + " of FORMAT is of type " + types.get(i)
                                + ", which " + (taker == '*' ? "*" : "%" + taker) + " does not take")
                        .hint("Convert it with CAST. %t takes any type.");
            }
        }
    }

    private void add(Matcher matcher) {
        Specifier specifier = new Specifier(
                matcher.group(1),
                size(matcher.group(2)),
                size(matcher.group(3)),
                matcher.group(4).charAt(0));
        specifiers.add(specifier);
        takers.repeat(
                '*', (specifier.width() == Specifier.STAR ? 1 : 0) + (specifier.precision() == Specifier.STAR ? 1 : 0));
        takers.append(specifier.letter());
    }

    private static int size(@Nullable String written) {
        return switch (written) {
            case null -> Specifier.ABSENT;
            case "" -> 0;
            case "*" -> Specifier.STAR;
            default -> Spans.checkedLength((long) Double.parseDouble(written));
        };
    }

    private @Nullable Utf8 apply(@Nullable Object[] values, List<Type> types) {
        check(types, i -> values[i] == null);
        for (int i = 0; i < values.length; i++) {
            if (values[i] == null && Character.toLowerCase(takers.charAt(i)) != 't') {
                return null;
            }
        }
        StringBuilder result = new StringBuilder(texts.getFirst());
        int next = 0;
        for (int i = 0; i < specifiers.size(); i++) {
            Specifier specifier = specifiers.get(i);
            if (specifier.width() == Specifier.STAR) {
                specifier = specifier.withWidth((Long) requireNonNull(values[next++]));
            }
            if (specifier.precision() == Specifier.STAR) {
                specifier = specifier.withPrecision((Long) requireNonNull(values[next++]));
            }
            String piece = specifier.format(values[next], types.get(next++));
            Spans.checkedLength((long) result.length() + piece.length());
            result.append(piece).append(texts.get(i + 1));
        }
        return Utf8.of(result.toString());
    }
}
