package dev.pitwall.csv.options;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.csv.text.Defect;
import dev.pitwall.csv.text.Dialect;
import dev.pitwall.csv.value.Conventions;
import dev.pitwall.csv.value.DateOrder;
import dev.pitwall.source.TableOptions;
import java.nio.charset.Charset;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * The options of one table.
 *
 * @param namedTsv whether the format option says tsv, which makes the tab the likely delimiter
 * @param rejectsPath present only with {@code maxRejectedRows}
 */
public record CsvOptions(
        boolean namedTsv,
        Optional<Character> delimiter,
        char quote,
        char escape,
        Optional<Boolean> trim,
        Optional<Boolean> header,
        List<DeclaredColumn> columns,
        boolean allText,
        Charset encoding,
        List<String> nullValues,
        Optional<Long> skipRows,
        Optional<Long> skipRowsAfterHeader,
        Optional<Long> skipFooterRows,
        Conventions conventions,
        Optional<String> rejectsPath,
        long maxRejectedRows) {
    public static final List<String> NAMES = List.of(
            "delimiter",
            "quote",
            "escape",
            "trim",
            "header",
            "columns",
            "all_text",
            "encoding",
            "null_values",
            "skip_rows",
            "skip_rows_after_header",
            "skip_footer_rows",
            "decimal_separator",
            "date_order",
            "two_digit_year_start",
            "time_zone",
            "rejects_path",
            "max_rejected_rows");

    private static final long MAX_SKIPPED_ROWS = 1_000_000;

    public static CsvOptions of(TableOptions options) {
        Optional<Character> delimiter = character(options, "delimiter");
        char quote = character(options, "quote").orElse('"');
        char escape = character(options, "escape")
                .filter(given -> given != Dialect.NONE)
                .orElse(quote);
        if (delimiter
                .filter(given -> given == Dialect.NONE || given == quote || given == escape)
                .isPresent()) {
            throw SqlException.invalid(
                    "The option delimiter must be one character, other than the quote and the escape");
        }
        if (quote == Dialect.NONE && escape != quote) {
            throw SqlException.invalid("The option escape applies inside quotes, and the option quote turns those off");
        }
        Optional<String> rejectsPath = options.string("rejects_path");
        Optional<Long> maxRejectedRows = integer(options, "max_rejected_rows", 0, Long.MAX_VALUE);
        if (rejectsPath.isPresent() ? maxRejectedRows.isEmpty() : maxRejectedRows.orElse(0L) > 0) {
            throw SqlException.invalid("The options rejects_path and max_rejected_rows go together")
                    .hint("Give both, as in rejects_path => 'rejects.csv', max_rejected_rows => 100.");
        }
        return new CsvOptions(
                options.string("format").filter("tsv"::equalsIgnoreCase).isPresent(),
                delimiter,
                quote,
                escape,
                options.bool("trim"),
                options.bool("header"),
                options.string("columns").map(DeclaredColumn::parseAll).orElse(List.of()),
                options.bool("all_text").orElse(false),
                options.string("encoding").map(CsvOptions::charset).orElse(UTF_8),
                options.strings("null_values").orElse(List.of()),
                integer(options, "skip_rows", 0, MAX_SKIPPED_ROWS),
                integer(options, "skip_rows_after_header", 0, MAX_SKIPPED_ROWS),
                integer(options, "skip_footer_rows", 0, MAX_SKIPPED_ROWS),
                conventions(options),
                rejectsPath,
                maxRejectedRows.orElse(0L));
    }

    private static Conventions conventions(TableOptions options) {
        return new Conventions(
                choice(options, "decimal_separator", List.of(".", ","))
                        .map(separator -> separator.charAt(0))
                        .orElse(Conventions.UNKNOWN),
                choice(options, "date_order", List.of("DMY", "MDY", "YMD"))
                        .map(DateOrder::valueOf)
                        .orElse(DateOrder.UNKNOWN),
                integer(options, "two_digit_year_start", 1, 9900)
                        .map(Long::intValue)
                        .orElse((int) Conventions.UNKNOWN),
                options.string("time_zone").map(CsvOptions::zone).orElse(null));
    }

    private static Optional<Character> character(TableOptions options, String name) {
        return options.string(name).map(text -> {
            if (text.isEmpty()) {
                return Dialect.NONE;
            }
            char only = text.charAt(0);
            if (text.length() > 1
                    || only == 0
                    || only > 0x7F
                    || only == '\n'
                    || only == '\r'
                    || Character.isLetterOrDigit(only)) {
                throw SqlException.invalid("The option " + name + " cannot be " + Defect.show(text))
                        .because("It must be one ASCII character, and no letter, digit or line break.")
                        .hint("A tab is written '\\t'.");
            }
            return only;
        });
    }

    private static Optional<Long> integer(TableOptions options, String name, long min, long max) {
        Optional<Long> value = options.integer(name);
        if (value.filter(given -> given < min || given > max).isPresent()) {
            throw SqlException.invalid("The option " + name + " must be from " + min + " to " + max);
        }
        return value;
    }

    private static Optional<String> choice(TableOptions options, String name, List<String> choices) {
        Optional<String> value = options.string(name).map(text -> text.toUpperCase(Locale.ROOT));
        if (value.isPresent() && !choices.contains(value.get())) {
            throw SqlException.invalid("The option " + name + " must be '" + String.join("' or '", choices) + "'");
        }
        return value;
    }

    private static Charset charset(String name) {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException unknown) {
            throw new SqlException(ErrorCode.INVALID_ARGUMENT, "Unknown encoding: " + name, unknown)
                    .hint("Use a name such as windows-1252, ISO-8859-1, Shift_JIS, GB18030 or UTF-16LE.");
        }
    }

    private static ZoneId zone(String name) {
        try {
            return ZoneId.of(name);
        } catch (DateTimeException unknown) {
            throw new SqlException(ErrorCode.INVALID_ARGUMENT, "Unknown time zone: " + name, unknown)
                    .hint("Use a name such as UTC or Europe/Berlin, or an offset such as +05:30.");
        }
    }
}
