package dev.pitwall.csv;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LayoutTest extends FolderTest {
    private static final String CLEAN = "city STRING, amount NUMERIC / Oslo|1.5 / Rome|20";
    private static final String ALL_TEXT = "name STRING, city STRING / Ann|Oslo / Bo|Rome";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "city,amount\nOslo,1.5\nRome,20\n",
                "city,amount\nOslo,1.5\nRome,20",
                "city,amount\r\nOslo,1.5\r\nRome,20\r\n\u001a",
                "city,amount\rOslo,1.5\rRome,20\r",
                "city,amount\r\nOslo,1.5\nRome,20\r",
                "\ufeffcity,amount\nOslo,1.5\nRome,20\n",
                "city;amount\nOslo;1,5\nRome;20\n",
                "city\tamount\nOslo\t1.5\nRome\t20\n",
                "city|amount\nOslo|1.5\nRome|20\n",
                "sep=:\r\ncity:amount\r\nOslo:1.5\r\nRome:20\r\n",
                "\"city\";\"amount\"\n\"Oslo\";\"1,5\"\n\"Rome\";\"20\"\n",
                "city,amount\nOslo,\"1,5\"\nRome,20\n",
                "Sales\ncity,amount\nOslo,1.5\nRome,20\n",
                "Sales,\n,\ncity,amount\nOslo,1.5\nRome,20\n",
                "\"Best\" sales\n\ncity,amount\nOslo,1.5\nRome,20\n",
                "Sales, 2024\nNorth, final\ncity;amount\nOslo;1,5\nRome;20\n",
                "# Exported, by hand\n#a,b,c\n# x\ncity,amount\nOslo,1.5\nRome,20\n",
                "\n\ncity,amount\n\nOslo,1.5\n  \n,\nRome,20\n,,,\n\n",
                "city,amount,\nOslo,1.5,\nRome,20,\n",
                "city,amount\nOslo,1.5,\nRome,20,\n",
                "city,amount,,\nOslo,1.5\nRome,20\n",
                "city , amount \nOslo,  1.5 \nRome,20\t\n",
                "city, amount\n\"Oslo\", \"1.5\"\nRome, 20\n",
            })
    void readsAsTheCleanFile(String content) {
        assertThat(folder.read(content)).isEqualTo(CLEAN);
        assertThat(folder.warnings).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "name,city\nAnn,Oslo\nBo,Rome\n",
                "name;city\nAnn;Oslo\nBo;Rome\n",
                "Staff list\n\nname,city\nAnn,Oslo\nBo,Rome\n",
                "Staff list,\n,\nname,city\nAnn,Oslo\nBo,Rome\n",
                "# Staff, all\nname,city\nAnn,Oslo\nBo,Rome\n",
                "name, city\nAnn, Oslo\nBo, Rome\n",
            })
    void readsTablesOfTextAlone(String content) {
        assertThat(folder.read(content)).isEqualTo(ALL_TEXT);
    }

    @Test
    void warnsWhenSkippedLinesAreNotPlainlyTitles() {
        assertThat(folder.read("Staff list\nname,city\nAnn,Oslo\nBo,Rome\n")).isEqualTo(ALL_TEXT);
        assertThat(folder.read("Exported,2024-01-31\nBy,Ann\n\na,b,c\n1,2,3\n"))
                .isEqualTo("a INT64, b INT64, c INT64 / 1|2|3");
        assertThat(folder.warnings).hasSize(2).last().asString().contains("3 lines", "skip_rows => 3");
    }

    @Test
    void keepsQuotesLineBreaksAndSpacesInText() {
        assertThat(folder.read("a,b\n\"x\r\n\"\"y\"\"\",5\" nail\n\"\", z \n,q\n"))
                .isEqualTo("a STRING, b STRING / x\r\n\"y\"|5\" nail / | z  / <null>|q");
    }

    @Test
    void takesTheDialectFromOptions() {
        assertThat(folder.read("a:b\n'x:\\'y\\\\':\"z\n", "delimiter", ":", "quote", "'", "escape", "\\"))
                .isEqualTo("a STRING, b STRING / x:'y\\|\"z");
        assertThat(folder.read("a,b\n\"x\" y,z\n", "quote", "")).isEqualTo("a STRING, b STRING / \"x\" y|z");
        assertThat(folder.read("a,b\n x ,\" y \"\n", "trim", true)).isEqualTo("a STRING, b STRING / x| y ");
        assertThat(folder.read("a, b\nx, y\n", "trim", false)).isEqualTo("a STRING, b STRING / x| y");
    }

    @Test
    void namesEveryColumn() {
        assertThat(Folder.schema(folder.table("a,,A,a_2,a\n1,x,3,4,5\n")))
                .isEqualTo("a INT64, column2 STRING, A_3 INT64, a_2 INT64, a_4 INT64");
        assertThat(folder.read(",name\n0,x\n1,y\n")).isEqualTo("column1 INT64, name STRING / 0|x / 1|y");
        assertThat(folder.read("#,name\n1,x\n")).isEqualTo("# INT64, name STRING / 1|x");
    }

    @Test
    void findsThatThereIsNoHeader() {
        assertThat(folder.read("x,1\ny,2\n")).isEqualTo("column1 STRING, column2 INT64 / x|1 / y|2");
        assertThat(folder.read("1,5;2,5\n3,5;4\n")).isEqualTo("column1 NUMERIC, column2 NUMERIC / 1.5|2.5 / 3.5|4");
        assertThat(folder.read("#f00,1\n#0f0,2\nred,3\n")).endsWith("/ #f00|1 / #0f0|2 / red|3");
        assertThat(folder.read("a,b\nc,d\n", "header", false)).isEqualTo("column1 STRING, column2 STRING / a|b / c|d");
    }

    @Test
    void readsYearsAsAHeader() {
        assertThat(folder.read("land,2023,2024\nNO,5,6\n")).isEqualTo("land STRING, 2023 INT64, 2024 INT64 / NO|5|6");
    }

    @Test
    void asksAboutARowThatIsHalfAHeader() {
        assertThat(folder.error("id,7\n1,2\n3,4\n")).contains("t.csv, line 1", "'7'", "header => TRUE");
        assertThat(folder.error("x,\ny,1\nz,2\n")).contains("t.csv, line 1", "header => FALSE");
        assertThat(folder.read("id,7\n1,2\n", "header", true)).isEqualTo("id INT64, 7 INT64 / 1|2");
    }

    @Test
    void readsOneColumnAndAHeaderAlone() {
        assertThat(folder.read("n\n1\n\n2")).isEqualTo("n INT64 / 1 / 2");
        assertThat(folder.read("note\na;b\nc\nd|e\nf\n")).isEqualTo("note STRING / a;b / c / d|e / f");
        assertThat(folder.read("a;b")).isEqualTo("a STRING, b STRING");
        folder.write("t.tsv", "name\nSmith, Ann\nDoe, Bo\n");
        assertThat(folder.show(folder.open("t.tsv"))).isEqualTo("name STRING / Smith, Ann / Doe, Bo");
    }

    @Test
    void doesNotCutOneColumnInTwo() {
        assertThat(folder.error("amount\n12,5\n3,25\n")).contains("line 2", "2 fields", "delimiter");
        assertThat(folder.read("amount\n12,5\n3,25\n", "delimiter", ";")).isEqualTo("amount NUMERIC / 12.5 / 3.25");
        assertThat(folder.error("name\nSmith, Ann\nDoe, Bo\n")).contains("line 1", "skip_rows => 1");
    }

    @Test
    void neverSkipsRowsThatMayBeData() {
        assertThat(folder.error("a,b\n1,2,3\n4,5,6\n")).contains("line 2", "3 fields");
        assertThat(folder.error("a,b\nx,y,z\np,q,r\n")).contains("line 2", "3 fields");
        assertThat(folder.error("k,n\na,1\nb,2\n\nc,d,e\n1,2,3\n4,5,6\n")).contains("line 5", "skip_rows");
    }

    @Test
    void asksAboutUnitsAndSecondHeaders() {
        String units = "city,amount\n,EUR\nOslo,1.5\nRome,20\n";
        assertThat(folder.error(units)).contains("line 2", "'EUR'", "skip_rows_after_header => 1");
        assertThat(folder.read(units, "skip_rows_after_header", 1)).isEqualTo(CLEAN);
        assertThat(folder.error(units.replace("EUR", "-"))).contains("line 2", "row of units");
        String details = "Author,Ann\nState,final\n\ncity,amount\nOslo,1.5\nRome,20\n";
        assertThat(folder.error(details)).contains("line 4", "skip_rows => 3");
        assertThat(folder.read(details, "skip_rows", 3)).isEqualTo(CLEAN);
    }

    @Test
    void asksAboutUnitsAmongDashes() {
        String table = "city,laps,amount\n%s\nOslo,3,1.5\nRome,4,20\n";
        for (String units : List.of(",-,$", ",-,-", "-,-,kg")) {
            assertThat(folder.error(table.formatted(units))).contains("line 2", "row of units");
        }
        assertThat(folder.read(table.formatted("Bern,-,-"))).contains("Bern|-|-");
        assertThat(folder.read(table.formatted(",-,7"))).contains("<null>|-|7");
    }

    @Test
    void asksAboutTotalsAndFooters() {
        String rows = "city,amount\nOslo,1.5\nRome,20\n";
        assertThat(folder.error(rows + "Total,21.5\n")).contains("line 4", "'Total'", "skip_footer_rows => 1");
        assertThat(folder.error(rows + ",21.5\n")).contains("line 4", "sum of the values");
        assertThat(folder.error(rows + "\n2 rows\nEnd\n")).contains("line 5", "skip_footer_rows => 2");
        assertThat(folder.read(rows + "Total,21.5\n\nEnd\n,\n", "skip_footer_rows", 2))
                .isEqualTo(CLEAN);
        assertThat(folder.read(rows + "Total,21.5\n", "skip_footer_rows", 0)).endsWith("Total|21.5");
        assertThat(folder.error("k,n\n" + "a,1\n".repeat(5000) + "Summe,5000\n"))
                .contains("line 5002", "totals");
        assertThat(folder.read("sex,n\nf,1\ntotal,1\nf,2\ntotal,2\n")).endsWith("total|2");
    }

    @Test
    void asksAboutNotesThatHaveTheShapeOfRows() {
        String rows = "city,amount\nOslo,1.5\nRome,20\n";
        assertThat(folder.error(rows + ",\nAll figures final,\nAnn,\n"))
                .contains("line 5", "a note", "skip_footer_rows => 2");
        assertThat(folder.error(rows + "Source: census,\n")).contains("line 4", "skip_footer_rows => 1");
        assertThat(folder.read(rows + "New York,\n")).endsWith("New York|<null>");
    }

    @Test
    void findsTotalsAboveANote() {
        String content = "city,amount\nOslo,1.5\nRome,20\nTotal,21.5\nEnd\n";
        assertThat(folder.error(content)).contains("line 4", "skip_footer_rows => 2");
        assertThat(folder.read(content, "rejects_path", "r.csv", "max_rejected_rows", 2))
                .isEqualTo(CLEAN);
        folder.table(content, "skip_footer_rows", 1);
        assertThat(folder.warnings).last().asString().contains("totals", "skip_footer_rows => 2");
    }

    @Test
    void declaresColumnsByNameOrByPlace() {
        assertThat(folder.read("id,Zip\n1,2\n", "columns", "zip:string")).isEqualTo("id INT64, Zip STRING / 1|2");
        assertThat(folder.read("Ann,2001-02-03\n", "columns", "name:STRING, born:DATE"))
                .isEqualTo("name STRING, born DATE / Ann|2001-02-03");
        assertThat(folder.read("a,b\nx,1\n", "columns", "`p,q`:STRING, r:INT64", "header", true))
                .isEqualTo("p,q STRING, r INT64 / x|1");
        assertThat(folder.error("a,b\nx,1\n", "columns", "p:STRING, r:STRING")).contains("looks like a header");
        assertThat(folder.error("id,amount\n1,2\n", "columns", "amont:INT64")).contains("Did you mean amount?");
        assertThat(folder.error("1,2,3\n", "columns", "a:INT64")).contains("3 fields", "lists 1");
    }

    @Test
    void describesWhatItInferred() {
        assertThat(folder.table("\ufeffReport\n\na;b\n1;x\n\n").notes())
                .containsExactly(
                        "Encoding: UTF-8, with a byte-order mark",
                        "Delimiter: ';'",
                        "Skipped above the table: 2 lines, from 'Report'",
                        "Header: line 3",
                        "Rows: 1",
                        "Empty rows skipped: 1");
    }
}
