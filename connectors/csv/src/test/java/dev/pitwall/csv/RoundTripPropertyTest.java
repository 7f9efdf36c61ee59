package dev.pitwall.csv;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.core.type.ScalarType;
import dev.pitwall.core.value.Date;
import dev.pitwall.core.value.Decimals;
import dev.pitwall.core.value.Timestamp;
import dev.pitwall.source.Table;
import dev.pitwall.source.TableColumn;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Random tables in random dialects, read in chunks so small that a boundary falls on every kind of byte. */
class RoundTripPropertyTest extends FolderTest {
    private static final List<String> PIECES = List.of(
            "a",
            "bc",
            " ",
            ",",
            ";",
            "|",
            "\t",
            "\"",
            "\"\"",
            "\n",
            "\r",
            "\r\n",
            "\\",
            "é",
            "日",
            "😀",
            "7",
            "x".repeat(70),
            "\n1,2\n");
    private static final List<ScalarType> TYPES = List.of(
            ScalarType.INT64,
            ScalarType.NUMERIC,
            ScalarType.FLOAT64,
            ScalarType.STRING,
            ScalarType.STRING,
            ScalarType.DATE,
            ScalarType.TIMESTAMP,
            ScalarType.BOOL);

    /** A value as it is written, and as it is to be read. */
    private record Value(String written, String expected) {}

    private record Style(
            char delimiter,
            String lineEnd,
            boolean quoteAll,
            boolean backslash,
            boolean decimalComma,
            String datePattern) {
        static Style random(Random random) {
            return new Style(
                    pick(random, List.of(',', ';', '\t', '|')),
                    pick(random, List.of("\n", "\r\n", "\r")),
                    random.nextInt(4) == 0,
                    random.nextInt(5) == 0,
                    random.nextBoolean(),
                    pick(random, List.of("uuuu-MM-dd", "uuuu/M/d", "dd.MM.uuuu", "d-MMM-uuuu", "MMMM d, uuuu")));
        }

        String field(String text) {
            if (text == null) {
                return "";
            }
            boolean plain = !text.isEmpty() && text.chars().noneMatch(c -> c == delimiter || c == '\n' || c == '\r');
            if (plain && !quoteAll) {
                return text;
            }
            return '"'
                    + (backslash ? text.replace("\\", "\\\\").replace("\"", "\\\"") : text.replace("\"", "\"\""))
                    + '"';
        }
    }

    @Test
    void readsBackWhatWasWritten() {
        for (int seed = 0; seed < 600; seed++) {
            try {
                roundTrip(new Random(seed));
            } catch (RuntimeException | AssertionError failure) {
                throw new AssertionError("Seed " + seed + ": " + failure.getMessage(), failure);
            }
        }
    }

    /** Whatever the bytes, the outcome is a table or a user's error, and the same one however the file is cut up. */
    @Test
    void damageGivesTheSameOutcomeInAnyChunks() {
        String whole = "Title\n\nid,note,day,amount\n"
                + "1,\"a,\n\"\"b\",2024-01-31 10:00,1.5\r\n2,é,3 Feb 2024,-2e3\n".repeat(6);
        for (int seed = 0; seed < 1500; seed++) {
            Random random = new Random(seed);
            byte[] bytes = Arrays.copyOf(whole.getBytes(UTF_8), 1 + random.nextInt(whole.length()));
            for (int damage = random.nextInt(4); damage > 0; damage--) {
                bytes[random.nextInt(bytes.length)] = (byte)
                        (char) pick(random, List.of('"', ',', ';', '\n', '\r', ' ', '#', '0', '.', '-', 'e', '\u00ff'));
            }
            folder.write("t.csv", bytes);
            assertThat(outcome(new Folder(directory, 1 + random.nextInt(40), 64 << 20)))
                    .as("seed %d", seed)
                    .isEqualTo(outcome(folder));
        }
    }

    private static String outcome(Folder reader) {
        try {
            return reader.show(reader.open("t.csv"));
        } catch (SqlException error) {
            assertThat(error.code()).isEqualTo(ErrorCode.INVALID_ARGUMENT);
            return error.report();
        }
    }

    private void roundTrip(Random random) {
        Style style = Style.random(random);
        List<ScalarType> types = new ArrayList<>(List.of(ScalarType.INT64));
        IntStream.range(0, 1 + random.nextInt(6)).forEach(_ -> types.add(pick(random, TYPES)));
        String delimiter = String.valueOf(style.delimiter());
        StringBuilder file = new StringBuilder(random.nextInt(4) == 0 ? "A title" + style.lineEnd() : "");
        file.append(IntStream.range(0, types.size())
                .mapToObj(i -> style.field("c" + i))
                .collect(Collectors.joining(delimiter)));

        List<List<String>> expected = new ArrayList<>();
        for (int rowCount = 1 + random.nextInt(40); expected.size() < rowCount; ) {
            List<Value> row = new ArrayList<>();
            for (ScalarType type : types) {
                boolean isNull = !expected.isEmpty() && !row.isEmpty() && random.nextInt(8) == 0;
                row.add(isNull ? new Value(null, "<null>") : value(type, style, random));
            }
            file.append(style.lineEnd().repeat(random.nextInt(10) == 0 ? 2 : 1));
            file.append(row.stream().map(value -> style.field(value.written())).collect(Collectors.joining(delimiter)));
            expected.add(row.stream().map(Value::expected).toList());
        }
        file.append(random.nextBoolean() ? style.lineEnd() : "");

        Charset charset = pick(random, List.of(UTF_8, UTF_8, UTF_16LE));
        String mark = !charset.equals(UTF_8) || random.nextBoolean() ? "\ufeff" : "";
        folder.write("t.csv", (mark + file).getBytes(charset));
        Folder chunked = new Folder(directory, 1 + random.nextInt(random.nextBoolean() ? 20 : 400), 64 << 20);
        Table table = chunked.open("t.csv", "escape", style.backslash() ? "\\" : "\"");
        assertThat(table.columns().stream()
                        .limit(types.size())
                        .map(TableColumn::type)
                        .toList())
                .isEqualTo(types);
        assertThat(chunked.rows(table)).isEqualTo(expected);
    }

    private static Value value(ScalarType type, Style style, Random random) {
        long number = random.nextLong() >> random.nextInt(64);
        LocalDate day = LocalDate.ofEpochDay(random.nextLong(Date.MIN_DAYS + 1, Date.MAX_DAYS));
        UnaryOperator<String> localize = text -> style.decimalComma() ? text.replace('.', ',') : text;
        return switch (type) {
            case INT64 -> new Value(String.valueOf(number), String.valueOf(number));
            case NUMERIC -> {
                BigDecimal decimal = BigDecimal.valueOf(number, pick(random, List.of(1, 2, 4, 9)));
                yield new Value(localize.apply(decimal.toPlainString()), Decimals.toText(decimal));
            }
            case FLOAT64 -> {
                double value = random.nextGaussian() * Math.pow(10, random.nextInt(-320, 300));
                yield new Value(
                        localize.apply(String.format(Locale.ROOT, "%.16e", new BigDecimal(value))),
                        String.valueOf(value + 0.0));
            }
            case DATE ->
                new Value(
                        DateTimeFormatter.ofPattern(style.datePattern(), Locale.ENGLISH)
                                .format(day),
                        day.toString());
            case TIMESTAMP -> {
                OffsetDateTime moment = day.atTime(LocalTime.ofNanoOfDay(random.nextLong(86_400_000_000_000L)))
                        .atOffset(ZoneOffset.ofTotalSeconds(random.nextInt(-48, 49) * 900));
                yield new Value(
                        moment.toString(), Timestamp.of(moment.toInstant()).toString());
            }
            case BOOL -> new Value(number < 0 ? "TRUE" : "false", String.valueOf(number < 0));
            default -> {
                String text = "t"
                        + Stream.generate(() -> pick(random, PIECES))
                                .limit(random.nextInt(6))
                                .collect(Collectors.joining());
                yield new Value(text, text);
            }
        };
    }

    private static <T> T pick(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
