package dev.pitwall.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.sql.tree.Expr;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ParserTest {
    @ParameterizedTest
    @CsvSource(delimiterString = "==>", quoteCharacter = '$', textBlock = """
            1 + 2 * 3 - 4                 ==> ((1 + (2 * 3)) - 4)
            a || b * c + d                ==> (((a || b) * c) + d)
            a | b ^ c & d << 1 + 2        ==> (a | (b ^ (c & (d << (1 + 2)))))
            a >> 1 > b                    ==> ((a >> 1) > b)
            a <> b                        ==> (a != b)
            -a.b[0] * ~c                  ==> (Unary(MINUS Subscript(a.b BARE 0)) * Unary(BITWISE_NOT c))
            1 -2                          ==> (1 - 2)
            - - 1                         ==> Unary(MINUS -1)
            -9223372036854775808          ==> -9223372036854775808
            0xfF                          ==> 255
            [.5, 58., -4e2]               ==> ArrayConstructor([FloatLiteral(0.5 .5), FloatLiteral(58.0 58.), FloatLiteral(-400.0 -4e2)])
            NOT a = b AND c OR d OR e     ==> Or([And([Unary(NOT (a = b)), c]), d, e])
            a NOT BETWEEN 1 AND 2 AND b   ==> And([Between(a 1 2 negated), b])
            (a < b) IS NOT UNKNOWN        ==> Is((a < b) UNKNOWN negated)
            a IS DISTINCT FROM b + 1      ==> IsDistinctFrom(a (b + 1))
            a NOT LIKE 'x' || b           ==> Like(a ('x' || b) negated)
            a IN (1, 2)                   ==> InList(a [1, 2])
            a IN UNNEST(@select)          ==> InUnnest(a NamedParameter(select))
            a IN ((SELECT 1))             ==> InSubquery(a Select([1]))
            a IN ((SELECT 1), 2)          ==> InList(a [ScalarSubquery(Select([1])), 2])
            ((SELECT 1) + 2)              ==> (ScalarSubquery(Select([1])) + 2)
            (((SELECT 1)) LIMIT 2)        ==> ScalarSubquery(Query(Select([1]) 2))
            (a, b).c                      ==> FieldAccess(Tuple([a, b]) c)
            a.GROUP.`b c`                 ==> a.GROUP.b c
            a[safe_ordinal(1)][offset]    ==> Subscript(Subscript(a SAFE_ORDINAL 1) BARE offset)
            ? + ?                         ==> (PositionalParameter(0) + PositionalParameter(1))
            decimal '1.5'                 ==> TypedLiteral(NUMERIC 1.5)
            DATE '2027' '-01-04'          ==> TypedLiteral(DATE 2027-01-04)
            d + INTERVAL n - 1 DAY        ==> (d + Interval((n - 1) DAY))
            INTERVAL '1-2' YEAR TO MONTH  ==> Interval('1-2' YEAR MONTH)
            ARRAY<STRUCT<a INT64>>[]      ==> ArrayConstructor(StructOf([Member(a INT64)]))
            STRUCT<>()                    ==> StructConstructor(StructOf())
            STRUCT(1 AS a, b)             ==> StructConstructor([Aliased(1 a), b])
            CASE a WHEN 1 THEN 2 END      ==> Case(a [When(1 2)])
            SAFE_CAST(a AS INTERVAL)      ==> Cast(a INTERVAL safe)
            EXTRACT(WEEK(MONDAY) FROM t AT TIME ZONE z) ==> Extract(Call(WEEK [MONDAY]) t z)
            safe.IF(a, b, mode => c)      ==> Call(IF safe [a, b] [Option(mode c)])
            COUNT(*)                      ==> Call(COUNT star)
            f(DISTINCT a IGNORE NULLS ORDER BY b DESC LIMIT 2) ==> Call(f [a] Modifiers(distinct IGNORE [OrderItem(b descending)] 2))
            EXISTS @{a.b = 1} (SELECT 1)  ==> Exists(Select([1]) [Hint(a b 1)])
            """)
    void readsExpressions(String sql, String tree) {
        assertThat(Trees.show(Parser.parseExpression(sql))).isEqualTo(tree);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "==>", quoteCharacter = '$', textBlock = """
            SELECT a b, c AS d, FROM t;                    ==> Select([Aliased(a b), Aliased(c d)] t)
            select distinct as struct t.* except (a) replace (1 as b) ==> Select(distinct AS_STRUCT [Star(t [a] [Aliased(1 b)])])
            SELECT 1 /* ; */ + 2 -- ;                      ==> Select([(1 + 2)])
            FROM 'a/*.csv' s                               ==> Pipeline(File('a/*.csv' s))
            FROM read_file('p', header => 1)               ==> Pipeline(TableFunction(read_file ['p'] [Option(header 1)]))
            FROM a, a.b c WITH OFFSET o                    ==> Pipeline(Join(COMMA a Named(a.b c WithOffset(o))))
            FROM a, a.b[0].c                               ==> Pipeline(Join(COMMA a Unnest(FieldAccess(Subscript(a.b BARE 0) c))))
            FROM a LEFT OUTER HASH JOIN b USING (k)        ==> Pipeline(Join(LEFT a b [k] [Hint(join_method hash_join)]))
            FROM a JOIN (b CROSS JOIN c) ON x              ==> Pipeline(Join(INNER a Join(CROSS b c) x))
            FROM a JOIN b LEFT JOIN c ON x ON y            ==> Pipeline(Join(INNER a Join(LEFT b c x) y))
            FROM a JOIN UNNEST(b) JOIN c ON x              ==> Pipeline(Join(INNER Join(INNER a Unnest(b)) c x))
            FROM ((SELECT 1) a FULL JOIN b ON x)           ==> Pipeline(Join(FULL Subquery(Select([1]) a) b x))
            FROM a@{force_index = i}, LATERAL (SELECT 1)   ==> Pipeline(Join(COMMA Named(a [Hint(force_index i)]) Subquery(Select([1]) lateral)))
            SELECT 1 FROM t WHERE w GROUP BY (), a HAVING h ==> Select([1] t w GroupBy([a]) h)
            SELECT 1 FROM t GROUP @5 BY ALL                ==> Select([1] t GroupBy(all [Hint(num_shards 5)]))
            SELECT * FROM t EXCEPT ALL (SELECT 1)          ==> SetOperation(EXCEPT [Select([Star()] t), Select([1])])
            WITH w AS (SELECT 1) SELECT 2 UNION DISTINCT SELECT 3 ORDER BY 1 NULLS LAST LIMIT 4 OFFSET 5 ==> Query([WithTable(w Select([1]))] SetOperation(UNION distinct [Select([2]), Select([3])]) [OrderItem(1 LAST)] 4 5)
            EXPLAIN ANALYZE @{m = x} SELECT 1              ==> Explain(analyze QueryStatement([Hint(m x)] Select([1])))
            DESCRIBE 'a.csv'                               ==> Describe(File('a.csv'))
            DESC TABLE t                                   ==> Describe(t)
            DESCRIBE SELECT 1                              ==> Describe(Subquery(Select([1])))
            DEFINE TABLE t(path = 'p', rows = 2)           ==> DefineTable(t [Option(path 'p'), Option(rows 2)])
            SET time_zone = 'UTC'                          ==> SetOption(Option(time_zone 'UTC'))
            """)
    void readsStatements(String sql, String tree) {
        assertThat(Trees.show(Parser.parseStatement(sql))).isEqualTo(tree);
    }

    @Test
    void decodesStrings() {
        assertThat(string("'\\a\\b\\f\\n\\r\\t\\v\\\\\\?\\\"\\'\\`'")).isEqualTo("\007\b\f\n\r\t\013\\?\"'`");
        assertThat(string("'\\101\\x41B\\Xe9\\u00e9\\U0001F3C1'")).isEqualTo("AABéé🏁");
        assertThat(string("R'\\d\\''")).isEqualTo("\\d\\'");
        assertThat(string("'''it's\r\n\"\"\"\rx'''")).isEqualTo("it's\n\"\"\"\nx");
        assertThat(string("'' \"a\" /* and */ r'\\b'")).isEqualTo("a\\b");
    }

    @Test
    void decodesBytes() {
        assertThat(((Expr.BytesLiteral) Parser.parseExpression("b'\\xff\\377é' Rb'\\n'"))
                        .value()
                        .toArray())
                .containsExactly(0xff, 0xff, 0xc3, 0xa9, '\\', 'n');
    }

    @Test
    void spansCoverTheParenthesesOfOperands() {
        Expr.Binary product = (Expr.Binary) Parser.parseExpression(" (a + b) * (c) ");
        assertThat(product.span()).isEqualTo(new Span(1, 14));
        assertThat(product.left().span()).isEqualTo(new Span(2, 7));
    }

    @Test
    void takesTheBlanksOfPastedText() {
        assertThat(Trees.show(Parser.parseStatement("\ufeffSELECT\u00a01"))).isEqualTo("Select([1])");
    }

    @Test
    void readsTypesAndColumns() {
        assertThat(Parser.parseType("array<struct<a array<double>, boolean>>"))
                .hasToString("ARRAY<STRUCT<a ARRAY<FLOAT64>, BOOL>>");
        assertThat(Parser.parseColumns("name:STRING, `born on` DATE, order: ARRAY<INT64>"))
                .hasToString("[name STRING, born on DATE, order ARRAY<INT64>]");
        assertThat(catchThrowableOfType(SqlException.class, () -> Parser.parseColumns("a:VARCHAR(3)"))
                        .hint())
                .hasValue("Write STRING.");
        assertThatThrownBy(() -> Parser.parseType("NUMERIC(5, 2)"))
                .hasMessage("A type with a length or precision is not supported");
    }

    @Test
    void listsParameters() {
        assertThat(Parser.parameterNames("@{h = 1} SELECT @b, '@c ?', @`a a`, @B -- @d"))
                .containsExactly("b", "a a");
        assertThat(Parser.parameterNames("SET x = ?; SELECT ?")).containsExactly("", "");
    }

    @ParameterizedTest
    @ValueSource(strings = {"lap", "select", "two words", "1st", "a`b\\c\n", " a", "größe"})
    void quotedNamesReadBack(String name) {
        assertThat(Trees.show(Parser.parseExpression(Keywords.quoteIfNeeded(name))))
                .isEqualTo(name);
    }

    private static String string(String sql) {
        return ((Expr.StringLiteral) Parser.parseExpression(sql)).value();
    }
}
