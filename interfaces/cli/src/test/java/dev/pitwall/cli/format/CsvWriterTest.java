package dev.pitwall.cli.format;

import static dev.pitwall.cli.format.Format.CSV;
import static dev.pitwall.cli.format.Printing.column;
import static dev.pitwall.cli.format.Printing.onTerminal;
import static dev.pitwall.cli.format.Printing.piped;
import static dev.pitwall.cli.format.Printing.strings;
import static dev.pitwall.core.type.ScalarType.BYTES;
import static dev.pitwall.core.type.ScalarType.INT64;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.core.type.ArrayType;
import dev.pitwall.core.value.ArrayValue;
import dev.pitwall.core.value.Bytes;
import java.util.List;
import org.junit.jupiter.api.Test;

class CsvWriterTest {
    @Test
    void tellsNullFromEmpty() {
        assertThat(piped(CSV, strings("s", null, "", "NULL"), column("b", BYTES, null, Bytes.of(new byte[0]), null)))
                .isEqualTo("s,b\n,\n\"\",\"\"\nNULL,\n");
    }

    @Test
    void quotesOnlyWhatNeedsIt() {
        assertThat(piped(CSV, strings("a,b", "é 東京", "x,y", "\"hi\"\"", "one\ntwo", "cr\r", " pad")))
                .isEqualTo("\"a,b\"\né 東京\n\"x,y\"\n\"\"\"hi\"\"\"\"\"\n\"one\ntwo\"\n\"cr\r\"\n\" pad\"\n");
    }

    @Test
    void nestedValuesAreJson() {
        assertThat(piped(CSV, column("", new ArrayType(INT64), ArrayValue.of(INT64, List.of(1L, 2L)))))
                .isEqualTo("_1\n\"[1,2]\"\n");
    }

    @Test
    void noRowsStillHaveAHeader() {
        assertThat(piped(CSV, strings("a"), strings("a"))).isEqualTo("a,a\n");
    }

    @Test
    void controlCharactersAreKeptInAPipeAndSpelledOutOnATerminal() {
        assertThat(piped(CSV, strings("s", "\033[2J"))).isEqualTo("s\n\"\033[2J\"\n");
        assertThat(onTerminal(CSV, 80, strings("s", "\033[2J")).text()).isEqualTo("s\n\"\\u001b[2J\"\n");
    }
}
