package dev.pitwall.csv;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.source.ColumnStatistics;
import dev.pitwall.source.Table;
import dev.pitwall.source.TableStatistics;
import java.math.BigDecimal;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypesTest extends FolderTest {
    /** The type and values of one column, in a file with semicolons. */
    private String column(String values, Object... options) {
        String content = "k;v\n"
                + Stream.of(values.split("&", -1))
                        .map(value -> "k;" + value.strip() + "\n")
                        .collect(Collectors.joining());
        Table table = folder.table(content, options);
        return table.columns().get(1).type() + " "
                + folder.rows(table).stream().map(List::getLast).collect(Collectors.joining(" & "));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
                    0 & -7 & & "" & "12"                        => INT64 0 & -7 & <null> & <null> & 12
                    9223372036854775807 & -9223372036854775808  => INT64 9223372036854775807 & -9223372036854775808
                    1 & 9223372036854775808                     => NUMERIC 1 & 9223372036854775808
                    123456789012345678901234567890              => BIGNUMERIC 123456789012345678901234567890
                    1234567890123456789012345678901234567890    => STRING 1234567890123456789012345678901234567890
                    4 & 0.125 & .5 & 12.0 & +1.5                => NUMERIC 4 & 0.125 & 0.5 & 12 & 1.5
                    4 & 0.123456789012                          => BIGNUMERIC 4 & 0.123456789012
                    1.50000000000000000000000 & 0.0000000000    => NUMERIC 1.5 & 0
                    999999999999999999 & 0.000000001            => NUMERIC 999999999999999999 & 0.000000001
                    1 & 007                                     => STRING 1 & 007
                    1 & +4930123                                => STRING 1 & +4930123
                    +5 & -3 & −2                                => INT64 5 & -3 & -2
                    1234 & 12E3                                 => STRING 1234 & 12E3
                    123 456 789                                 => STRING 123 456 789
                    1e3 & 2.5E-2 & -inf & NaN & -0.0            => FLOAT64 1000.0 & 0.025 & -Infinity & NaN & -0.0
                    1e-5 & 0.30000000000000004 & 1.7e308        => FLOAT64 1.0E-5 & 0.30000000000000004 & 1.7E308
                    1e3 & 9007199254740993                      => NUMERIC 1000 & 9007199254740993
                    NaN & 9007199254740993                      => STRING NaN & 9007199254740993
                    1 & 1e999                                   => STRING 1 & 1e999
                    Nan & Inf                                   => STRING Nan & Inf
                    1,234.5 & 1,234 & 12,345,678                => NUMERIC 1234.5 & 1234 & 12345678
                    1.234,5 & 1.234 & 1,234                     => NUMERIC 1234.5 & 1234 & 1.234
                    1.234.567 & 1.000                           => INT64 1234567 & 1000
                    1 234,5 & 1 234 567                         => NUMERIC 1234.5 & 1234567
                    1'234.50 & 1.234                            => NUMERIC 1234.5 & 1.234
                    1.2.3 & 1,23,4 & 10.0.0.1 & 1.              => STRING 1.2.3 & 1,23,4 & 10.0.0.1 & 1.
                    true & FALSE & True                         => BOOL true & false & true
                    NO & YES                                    => STRING NO & YES
                    2024-02-29 & 2024/1/31 & 0001-01-01         => DATE 2024-02-29 & 2024-01-31 & 0001-01-01
                    2024-02-28 & 2023-02-29                     => STRING 2024-02-28 & 2023-02-29
                    01.02.2024                                  => DATE 2024-02-01
                    1/2/2024 & 1/31/2024                        => DATE 2024-01-02 & 2024-01-31
                    01-02-2024 & 31-01-2024                     => DATE 2024-02-01 & 2024-01-31
                    31-Jan-2024 & 3 Sept 2024 & 31JAN2024       => DATE 2024-01-31 & 2024-09-03 & 2024-01-31
                    March 1st, 2024 & Friday, Mar. 1 2024       => DATE 2024-03-01 & 2024-03-01
                    2024-01-31 & 2024-01-31T10:00               => DATETIME 2024-01-31T00:00:00 & 2024-01-31T10:00:00
                    1/31/2024 12:05 AM & 1/2/2024, 1:05:09pm    => DATETIME 2024-01-31T00:05:00 & 2024-01-02T13:05:09
                    2024-05-06T07:08:09.123456781Z              => TIMESTAMP 2024-05-06T07:08:09.123456781Z
                    2024-05-06T07:08:09.1234567812Z             => STRING 2024-05-06T07:08:09.1234567812Z
                    2024-01-31 10:00:00+05:30 & 2024-01-31 10:00 -0800 => TIMESTAMP 2024-01-31T04:30:00Z & 2024-01-31T18:00:00Z
                    Wed, 31 Jan 2024 10:00:00 GMT               => TIMESTAMP 2024-01-31T10:00:00Z
                    2024-01-31 10:00Z & 2024-01-31 10:00        => STRING 2024-01-31 10:00Z & 2024-01-31 10:00
                    9:30 & 23:59:59.5 & 12:00 PM                => TIME 09:30:00 & 23:59:59.5 & 12:00:00
                    1:10 & 2:15                                 => STRING 1:10 & 2:15
                    1 & 2024-01-31                              => STRING 1 & 2024-01-31
                    & ""                                        => `STRING <null> & `
                    """)
    void infersWithoutChangingAValue(String values, String expected) {
        assertThat(column(values)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
                    5 & 1.234               => '1.234'      => decimal_separator
                    5 & 1,234               => '1,234'      => decimal_separator
                    1.5 & 1,5               => '1,5'        => needs a decimal point
                    1/1/2024 & 01/02/2024   => '01/02/2024' => date_order
                    13/1/2024 & 1/13/2024   => '1/13/2024'  => has the day first
                    1-Jan-2024 & 31-Jan-24  => '31-Jan-24'  => two_digit_year_start
                    2024-01-01 & 1/31/24    => '1/31/24'    => date_order
                    """)
    void failsOnlyAQueryThatReadsAnAmbiguousColumn(String values, String shown, String advice) {
        assertThat(Folder.errorOf(() -> column(values))).contains("t.csv, line 3", shown, "column v", advice);
        Table table = folder.open("t.csv");
        assertThat(table.columns().get(1).note()).contains("Ambiguous", shown, advice);
        assertThat(folder.rows(table, List.of(0))).hasSize(2);
    }

    @Test
    void settlesAmbiguityByOption() {
        assertThat(column("1.234", "decimal_separator", ",")).isEqualTo("INT64 1234");
        assertThat(column("1.234", "decimal_separator", ".")).isEqualTo("NUMERIC 1.234");
        assertThat(column("01/02/2024", "date_order", "mdy")).isEqualTo("DATE 2024-01-02");
        assertThat(column("01/02/49 & 01/02/50", "date_order", "DMY", "two_digit_year_start", 1950))
                .isEqualTo("DATE 2049-02-01 & 1950-02-01");
        assertThat(column("24/01/31", "date_order", "YMD", "two_digit_year_start", 2000))
                .isEqualTo("DATE 2024-01-31");
        assertThat(column("1.234 & 01/02/2024", "all_text", true)).isEqualTo("STRING 1.234 & 01/02/2024");
    }

    @Test
    void settlesAmbiguityByOtherColumnsAndTheDelimiter() {
        assertThat(folder.read("a;b\n1.234;0,5\n")).isEqualTo("a INT64, b NUMERIC / 1234|0.5");
        assertThat(folder.read("a,b\n1.234,x\n")).isEqualTo("a NUMERIC, b STRING / 1.234|x");
        assertThat(folder.read("a,b\n1/2/2024,1/31/2024\n")).isEqualTo("a DATE, b DATE / 2024-01-02|2024-01-31");
        assertThat(folder.error("a,b\n\"1,234\",x\n")).contains("decimal_separator");
        assertThat(folder.error("a,b,c\n1/2/2024,1/31/2024,31/1/2024\n")).contains("date_order");
    }

    @Test
    void doesNotMistakeAddressesOrListsForNumbers() {
        assertThat(folder.read("ip,n\n192.168.100.200,1.234\n"))
                .isEqualTo("ip STRING, n NUMERIC / 192.168.100.200|1.234");
        String lists = "ids,price\n\"1,2\",3.5\n";
        assertThat(folder.error(lists)).contains("line 2", "or a list", "columns => 'ids:STRING'");
        assertThat(folder.read(lists, "columns", "ids:NUMERIC")).endsWith("1.2|3.5");
    }

    @Test
    void seesALastColumnThatStartsEmpty() {
        assertThat(folder.read("1,\n".repeat(2000) + "2,x\n"))
                .startsWith("column1 INT64, column2 STRING")
                .endsWith("2|x");
    }

    @Test
    void seesAValueAndAQuoteAfterManyRows() {
        String content = "label,amount\n" + "p,2\n".repeat(30_000) + "\"q,r\",2.5\n";
        List<List<String>> rows = folder.rows(folder.table(content));
        assertThat(rows).hasSize(30_001).last().isEqualTo(List.of("q,r", "2.5"));
        assertThat(rows.stream().map(row -> new BigDecimal(row.getLast())).reduce(BigDecimal.ZERO, BigDecimal::add))
                .isEqualByComparingTo("60002.5");
        assertThat(folder.error(content, "columns", "amount:INT64"))
                .contains("t.csv, line 30002: '2.5' in column amount is not a valid INT64");
    }

    @Test
    void readsNullValuesOnlyWhenTold() {
        assertThat(column("1 & n/a & 3")).isEqualTo("STRING 1 & n/a & 3");
        assertThat(folder.warnings).singleElement().asString().contains("'n/a' on line 3", "null_values => ['n/a']");
        assertThat(column("1 & n/a & \"n/a\" & -999", "null_values", List.of("n/a", "-999")))
                .isEqualTo("INT64 1 & <null> & <null> & <null>");
        assertThat(column("x & NA & \"NA\"", "null_values", "NA")).isEqualTo("STRING x & <null> & NA");
    }

    @Test
    void readsDeclaredTypes() {
        assertThat(column("007 & +5 & 12.0 & 1e3", "columns", "v:INT64")).isEqualTo("INT64 7 & 5 & 12 & 1000");
        assertThat(column("0,1", "columns", "v:FLOAT32")).isEqualTo("FLOAT32 0.1");
        assertThat(column("Y & no & 1", "columns", "v:BOOL")).isEqualTo("BOOL true & false & true");
        assertThat(column("20240131", "columns", "v:DATE")).isEqualTo("DATE 2024-01-31");
        assertThat(column("aGk=", "columns", "v:BYTES")).isEqualTo("BYTES aGk=");
        String id = "f23e4567-e89b-12d3-a456-426614174000";
        assertThat(column(id, "columns", "v:UUID")).isEqualTo("UUID " + id);
        assertThat(column("2024-01-31 10:00", "columns", "v:TIMESTAMP", "time_zone", "Asia/Tokyo"))
                .isEqualTo("TIMESTAMP 2024-01-31T01:00:00Z");
    }

    @ParameterizedTest
    @CsvSource({
        "INT64, 9223372036854775808", "INT64, 2.125", "NUMERIC, 0.1234567891", "NUMERIC, NaN", "FLOAT32, 1e39",
                "BOOL, 2",
        "DATE, 2024-01-31 10:00", "DATETIME, 2024-01-31 10:00Z", "TIMESTAMP, 2024-01-31 10:00", "TIME, 24:00",
                "UUID, 1-2-3-4-5", "BYTES, a*"
    })
    void refusesWhatADeclaredTypeCannotHold(String type, String value) {
        assertThat(folder.error("k,v\nk," + value + "\n", "columns", "v:" + type))
                .contains("line 2: '" + value + "' in column v is not a valid " + type);
    }

    @Test
    void explainsWhyAColumnIsText() {
        Table table = folder.table("zip,price\n10115,$5\n01067,$6\n");
        assertThat(table.columns().get(0).note()).isEqualTo("keeps the spelling of '01067' on line 3 of t.csv");
        assertThat(table.columns().get(1).note()).contains("'$5' on line 2");
        assertThat(folder.warnings).singleElement().asString().contains("Column price is a STRING", "CAST");
    }

    @Test
    void givesTheOptimizerCountsAndBounds() {
        TableStatistics statistics = folder.table("n,d\n5,2024-03-01\n,2024-01-31\n-2,2024-02-01\n9,\n")
                .statistics();
        assertThat(statistics.rowCount()).hasValue(4);
        assertThat(statistics.column(0))
                .isEqualTo(new ColumnStatistics(-2L, 9L, OptionalLong.of(1), OptionalLong.empty()));
        assertThat(statistics.column(1).min()).hasToString("2024-01-31");
        assertThat(statistics.column(1).max()).hasToString("2024-03-01");
    }
}
