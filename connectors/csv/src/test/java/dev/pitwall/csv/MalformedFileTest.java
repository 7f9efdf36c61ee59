package dev.pitwall.csv;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.csv.text.RecordReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;

class MalformedFileTest extends FolderTest {
    @Test
    void namesTheLineAndColumnOfAnUnclosedQuote() {
        assertThat(folder.error("a,b\n\"x\ny\",1\n\"p\nq\",\"open\nmore"))
                .contains("t.csv, line 5: the quote that opens '\"open' in column b is never closed", "truncated");
    }

    @Test
    void namesTextAfterAQuote() {
        assertThat(folder.error("a,b\n1,2\n3,\"x\" y\n")).contains("line 3", "'\"x\" y' in column b", "quote => ''");
    }

    @Test
    void namesAWrongFieldCount() {
        assertThat(folder.error("a,b,c\n1,2,3\n4,5")).contains("line 3", "2 fields", "before column c", "truncated");
        assertThat(folder.error("a,b\n1,2\n3,4,5\n6,7\n")).contains("line 3", "3 fields", "'5'", "rejects_path");
        assertThat(folder.error("a,b,c\n1,x,\n2,Rome, IT,\n3,y,z\n")).contains("line 3", "4 fields");
        assertThat(folder.error("a,b\nx,1\na,b\ny,2\n")).contains("line 3", "repeats the header");
    }

    @Test
    void reportsTheFirstErrorOfMany() {
        String content = "a,b\n" + "1,\"x\ny\"\n".repeat(500) + "bad\n" + "1,2\n1,2,3\n".repeat(500) + "\"";
        assertThat(new Folder(directory, 64, 64 << 20).error(content)).contains("line 1002: the row has 1 field,");
    }

    @Test
    void refusesWhatIsNotText() throws IOException {
        ByteArrayOutputStream compressed = new ByteArrayOutputStream();
        try (GZIPOutputStream gzip = new GZIPOutputStream(compressed)) {
            gzip.write("a,b\n1,2\n".getBytes(UTF_8));
        }
        assertThat(errorFor(compressed.toByteArray())).contains("t.csv, line 1", "gzip");
        assertThat(errorFor("a,b\n1,2\n".getBytes(UTF_16LE))).contains("line 1", "encoding => 'UTF-16LE'");
        assertThat(errorFor("a,b\n1,\"x\nMünchen\"\n".getBytes(ISO_8859_1)))
                .contains("line 3", "byte 0xFC in column b", "encoding => 'windows-1252'");
        assertThat(errorFor("Größe,b\n1,2\n".getBytes(ISO_8859_1))).contains("line 1", "encoding =>");
        assertThat(errorFor("Für Ann\nGröße,b\n1,2\n".getBytes(ISO_8859_1))).contains("line 1", "encoding =>");
    }

    @Test
    void refusesAnEmptyFileUnlessItsColumnsAreListed() {
        assertThat(folder.error("")).contains("t.csv is empty");
        assertThat(folder.error("\ufeff\r\n")).contains("t.csv is empty");
        assertThat(folder.read("", "columns", "a:INT64")).isEqualTo("a INT64");
    }

    @Test
    void limitsTheSizeOfARecord() {
        String large = "x".repeat(RecordReader.MAX_RECORD_BYTES - "1,\"\"\n".length());
        assertThat(folder.rows(folder.table("a,b\n1,\"" + large + "\"\n2,y\n"))
                        .getFirst()
                        .getLast()
                        .length())
                .isEqualTo(large.length());
        assertThat(folder.error("a,b\n1,\"x" + large + "\"\n2,y\n")).contains("line 2", "limit of 16.0 MiB");
        assertThat(folder.error("a,".repeat(100_000))).contains("line 1", "16384 fields");
        assertThat(folder.error("a,".repeat(16_384) + "a")).contains("line 1", "16384 fields");
        assertThat(folder.table("a,".repeat(16_383) + "a").columns()).hasSize(16_384 + 1);
    }

    @Test
    void refusesBadOptions() {
        String content = "a,b\n1,2\n";
        assertThat(folder.error(content, "delimeter", ";")).contains("Did you mean delimiter?");
        assertThat(folder.error(content, "delimiter", "||")).contains("one ASCII character");
        assertThat(folder.error(content, "delimiter", "\"")).contains("other than the quote");
        assertThat(folder.error(content, "encoding", "klingon")).contains("Unknown encoding");
        assertThat(folder.error(content, "encoding", "ISO-2022-JP")).contains("is not supported");
        assertThat(folder.error(content, "skip_rows", -1)).contains("from 0 to");
        assertThat(folder.error(content, "date_order", "DYM")).contains("'DMY' or 'MDY' or 'YMD'");
        assertThat(folder.error(content, "columns", "a:JSON")).contains("cannot have the type 'JSON'");
        assertThat(folder.error(content, "columns", "a")).contains("a name, a colon and a type");
        assertThat(folder.error(content, "columns", "a:INT64,A:INT64")).contains("twice");
        assertThat(folder.error(content, "max_rejected_rows", 5)).contains("go together");
    }

    private String errorFor(byte[] content) {
        folder.write("t.csv", content);
        return Folder.errorOf(() -> folder.open("t.csv"));
    }
}
