package dev.pitwall.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.SqlException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In each statement, § marks where the error must point. */
class SyntaxErrorTest {
    @ParameterizedTest
    @CsvSource(delimiterString = "==>", quoteCharacter = '~', textBlock = """
            §SELCT 1                               ==> Expected a statement but got identifier SELCT ==> Did you mean SELECT?
            SELECT * §FORM t                       ==> Expected end of statement ==> Did you mean FROM?
            SELECT a FROM t WHRE §a = 1            ==> Expected end of statement ==> Did you mean WHERE?
            SELECT (1 + 2§                         ==> Expected "," or ")" but got end of statement ==>
            SELECT a§::INT64                       ==> but got "::" ==> CAST(value AS type)
            SELECT a §% 2                          ==> but got "%" ==> MOD(x, y)
            SELECT a =§= 1                         ==> Expected an expression ==> Write = to compare
            SELECT a FROM t WHERE a §ILIKE 'x'     ==> identifier ILIKE ==> LOWER(text)
            SELECT a FROM t WHERE a §NOT ILIKE 'x' ==> keyword NOT ==> LOWER(text)
            SELECT TOP §5 a FROM t                 ==> number 5 ==> LIMIT count
            SELECT a FROM t LIMIT 1§, 2            ==> but got "," ==> LIMIT count
            SELECT 1 UNION §SELECT 2               ==> Expected ALL or DISTINCT ==> UNION DISTINCT
            SELECT 'it'§'s'                        ==> must be separated ==> "it's"
            SELECT 1 AS §"one"                     ==> Expected a name ==> backticks
            SELECT a, §order FROM t                ==> keyword ORDER ==> `order`
            SELECT * FROM data§/sales.csv          ==> cannot hold "/" ==> path in quotes
            SELECT * FROM (§VALUES (1))            ==> Expected a table ==> UNNEST
            SELECT SUM(a) FILTER §(WHERE b)        ==> but got "(" ==> COUNTIF
            SELECT TRY_CAST(a §AS INT64)           ==> keyword AS ==> SAFE_CAST
            SELECT d + INTERVAL '1 day'§           ==> a date or time part ==> INTERVAL 3 DAY
            SELECT f(1,§)                          ==> Expected an expression ==> Only a SELECT list
            SELECT a < b §< c                      ==> must be in parentheses ==> do not chain
            SELECT a = b §IS NULL                  ==> must be in parentheses ==> do not chain
            SELECT a IN (1) §+ 2                   ==> must be in parentheses ==> do not chain
            SELECT §1st                            ==> neither a number nor a name ==> space before an alias
            SELECT §'abc                           ==> Unclosed string literal ==> triple quotes
            SELECT 1 §/* abc                       ==> Unclosed comment ==>
            SELECT §“a”                            ==> Illegal character "“" (U+201C) ==> straight quotes
            SELECT §``                             ==> cannot be empty ==>
            SELECT 'C:§\\data'                     ==> Illegal escape sequence: \\d ==> r'...'
            SELECT '§\\x4'                         ==> Illegal escape sequence ==> r'...'
            SELECT '§\\400'                        ==> Illegal escape sequence ==> r'...'
            SELECT b'§\\u0041'                     ==> Illegal escape sequence ==> r'...'
            SELECT '§\\uD800'                      ==> U+D800 is not a Unicode character ==>
            SELECT '§\\UFFFFFFFF'                  ==> is not a Unicode character ==>
            SELECT 'a' §b'b'                       ==> cannot be concatenated ==>
            SELECT §9223372036854775808            ==> out of range for INT64 ==> NUMERIC
            SELECT §1e999                          ==> out of range for FLOAT64 ==>
            SELECT @a, §?                          ==> cannot be mixed ==> either
            SELECT f(a => 1, §2)                   ==> Expected a named argument ==>
            SELECT 1 UNION ALL SELECT 2 §UNION DISTINCT SELECT 3 ==> cannot be mixed ==> parentheses
            SELECT 1 LIMIT 1 §UNION ALL SELECT 2   ==> must be in parentheses ==>
            FROM a, b §RIGHT JOIN c ON x           ==> follows a comma join ==> CROSS JOIN
            FROM a CROSS JOIN b §ON x              ==> No join is left ==>
            FROM (a§, b)                           ==> Expected JOIN ==>
            FROM t §WHERE a                        ==> starts with FROM ==> SELECT * FROM
            SET TIME §ZONE 'UTC'                   ==> Expected "=" ==> SET time_zone
            """)
    void saysWhereWhatAndHowToMend(String marked, String message, String hint) {
        SqlException error = failure(marked);
        assertThat(error.code()).isEqualTo(ErrorCode.INVALID_ARGUMENT);
        assertThat(error).hasMessageContaining(message);
        if (hint == null) {
            assertThat(error.hint()).isEmpty();
        } else {
            assertThat(error.hint().orElse("")).contains(hint);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "==>", quoteCharacter = '~', textBlock = """
            FROM a §NATURAL JOIN b                      ==> NATURAL JOIN
            §CREATE CHANGE STREAM s FOR ALL             ==> A change stream
            INSERT OR §REPLACE t VALUES (1)             ==> INSERT OR REPLACE
            """)
    void refusesByName(String marked, String feature) {
        SqlException error = failure(marked);
        assertThat(error.code()).isEqualTo(ErrorCode.UNIMPLEMENTED);
        assertThat(error).hasMessage(feature + " is not supported");
    }

    @Test
    void reportsTheLineOfALaterStatement() {
        assertThat(failure("SELECT 1;\nSELECT 2 +§;").report()).contains("[at 2:11]");
    }

    private static SqlException failure(String marked) {
        SqlException error =
                catchThrowableOfType(SqlException.class, () -> Parser.parseScript(marked.replace("§", "")));
        assertThat(error).as(marked).isNotNull();
        assertThat(error.span().map(Span::start)).as(error.report()).hasValue(marked.indexOf('§'));
        return error;
    }
}
