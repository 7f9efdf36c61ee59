package dev.pitwall.csv.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pitwall.io.InputFile;
import dev.pitwall.io.OpenFile;
import dev.pitwall.source.SourceContext;
import java.nio.charset.Charset;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;

/**
 * A file as UTF-8, however it is stored.
 *
 * @param start the offset after any byte-order mark
 */
public record TextFile(InputFile bytes, long start, Charset storedAs) {
    private static final int HEAD_BYTES = 64;
    private static final int UTF8_MARK_BYTES = 3;

    private record Signature(String prefix, String meaning) {}

    /** In hex. The mark of UTF-32LE starts with that of UTF-16LE, so it comes first. */
    private static final List<Signature> MARKS = List.of(
            new Signature("efbbbf", "UTF-8"),
            new Signature("fffe0000", "UTF-32LE"),
            new Signature("0000feff", "UTF-32BE"),
            new Signature("fffe", "UTF-16LE"),
            new Signature("feff", "UTF-16BE"));

    private static final List<Signature> BINARY_FORMATS = List.of(
            new Signature("1f8b", "gzip data"),
            new Signature("28b52ffd", "Zstandard data"),
            new Signature("fd377a585a", "xz data"),
            new Signature("425a6839314159", "bzip2 data"),
            new Signature("504b0304", "a ZIP archive or an Excel workbook"),
            new Signature("d0cf11e0", "an Excel 97 workbook"),
            new Signature("5041523115", "Parquet data"),
            new Signature("255044462d", "a PDF document"));

    /** A byte-order mark outranks {@code encoding}. A file that is not UTF-8 is read through once. */
    public static TextFile of(InputFile file, Charset encoding, SourceContext context) {
        byte[] head;
        try (OpenFile open = file.open()) {
            head = open.read(0, (int) Math.min(HEAD_BYTES, file.size()));
        }
        Optional<Charset> marked = match(MARKS, head).map(Charset::forName);
        Charset charset = marked.orElse(encoding);
        if (marked.isEmpty()) {
            refuseBinary(file, head, charset);
        }
        if (charset.equals(UTF_8)) {
            return new TextFile(file, marked.isPresent() ? UTF8_MARK_BYTES : 0, charset);
        }
        InputFile transcoded = TranscodedFile.of(file, charset, context);
        // Some decoders drop the mark, and others pass it on.
        try (OpenFile open = transcoded.open()) {
            byte[] first = open.read(0, (int) Math.min(UTF8_MARK_BYTES, transcoded.size()));
            return new TextFile(transcoded, match(MARKS, first).isPresent() ? UTF8_MARK_BYTES : 0, charset);
        }
    }

    public String name() {
        return bytes.name();
    }

    private static void refuseBinary(InputFile file, byte[] head, Charset charset) {
        Optional<String> format = match(BINARY_FORMATS, head);
        if (format.isPresent()) {
            throw new Defect(
                            1,
                            "the file holds " + format.get() + ", not text",
                            "",
                            "Decompress it or save it as CSV first, or name its real format.")
                    .in(file.name());
        }
        for (int at = 0; charset.equals(UTF_8) && at < head.length && !Records.isLineBreak(head[at]); at++) {
            if (head[at] == 0) {
                throw new Defect(
                                1,
                                "the line holds a zero byte",
                                "The file is binary, or UTF-16 with no byte-order mark.",
                                "If it is text, name its encoding, as in encoding => 'UTF-16LE'.")
                        .in(file.name());
            }
        }
    }

    private static Optional<String> match(List<Signature> signatures, byte[] head) {
        String hex = HexFormat.of().formatHex(head);
        return signatures.stream()
                .filter(signature -> hex.startsWith(signature.prefix()))
                .map(Signature::meaning)
                .findFirst();
    }
}
