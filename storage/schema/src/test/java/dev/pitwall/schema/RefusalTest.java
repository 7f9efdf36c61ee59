package dev.pitwall.schema;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pitwall.core.error.ErrorCode;
import dev.pitwall.core.error.Span;
import dev.pitwall.core.error.SqlException;
import dev.pitwall.schema.model.Schema;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The rules that Google's cases do not reach. Each statement is tried on the same schema. */
class RefusalTest {
    private static final Schema SHOP = Schemas.apply(Schema.EMPTY, """
            ALTER DATABASE db SET OPTIONS (default_sequence_kind = 'bit_reversed_positive');
            CREATE SCHEMA audit;
            CREATE TABLE audit.log (id INT64 AUTO_INCREMENT PRIMARY KEY);
            CREATE SEQUENCE ids;
            CREATE FUNCTION twice(x INT64) RETURNS INT64 AS (x * 2);
            CREATE FUNCTION four(x INT64) AS (twice(twice(x)));
            CREATE FUNCTION half(x INT64) AS (DIV(x, 2));
            CREATE TABLE shops (
              shop INT64 NOT NULL DEFAULT (GET_NEXT_SEQUENCE_VALUE(SEQUENCE ids)),
              name STRING(20),
              size INT64,
              area INT64 AS (four(size)) STORED,
              small INT64 AS (half(size)),
              label STRING(MAX) AS (UPPER(name)),
              shout STRING(MAX) AS (label || '!'),
              today DATE AS (CURRENT_DATE()),
              tomorrow DATE AS (today + 1),
              SYNONYM (stores)
            ) PRIMARY KEY (shop);
            CREATE INDEX by_shout ON shops (shout) STORING (size);
            CREATE TABLE notes (shop INT64 NOT NULL, n INT64, ts TIMESTAMP) PRIMARY KEY (shop, n), INTERLEAVE IN shops;
            CREATE VIEW numbers SQL SECURITY INVOKER AS SELECT notes.n FROM notes;
            CREATE VIEW sizes SQL SECURITY INVOKER AS SELECT s.size FROM shops@{FORCE_INDEX = by_shout} AS s""", true);

    @ParameterizedTest
    @CsvSource(delimiterString = "==>", quoteCharacter = '~', textBlock = """
            CREATE TABLE STORES (a INT64)                               ==> taken by a synonym of shops
            CREATE SCHEMA shops                                         ==> taken by the table shops
            CREATE SCHEMA information_schema                            ==> A schema cannot be called
            CREATE TABLE nowhere.t (a INT64)                            ==> Schema not found: nowhere
            CREATE TABLE audit.a.b (a INT64)                            ==> is called name or schema.name
            CREATE TABLE t (rowid INT64)                                ==> needs a PRIMARY KEY
            CREATE TABLE t (a JSON PRIMARY KEY)                         ==> Its type is JSON
            CREATE TABLE t (a INTERVAL PRIMARY KEY)                     ==> Its type is INTERVAL
            CREATE TABLE t (a NUMERIC(9, 2))                            ==> length or precision is not supported
            CREATE TABLE t (a TOKENLIST)                                ==> TOKENLIST is not supported
            CREATE TABLE t (a STRING AUTO_INCREMENT)                    ==> It is not an INT64
            CREATE TABLE t (a INT64 DEFAULT (1) AS (2))                 ==> only one of DEFAULT, AS and an identity
            CREATE TABLE t (a INT64 DEFAULT (@p))                       ==> A query parameter cannot be used
            CREATE TABLE t (a INT64 DEFAULT (SUM(1)))                   ==> not allowed in a table's definition
            CREATE TABLE t (a INT64 OPTIONS (locality_group = 'x'))     ==> The option locality_group is not supported
            CREATE TABLE t (a INT64, b INT64 AS (a) PRIMARY KEY)        ==> It is generated, but not STORED
            CREATE TABLE t (a INT64, b STRING(9) AS ('x'))              ==> must have the length MAX
            CREATE TABLE t (k INT64, bucket INT64 NOT NULL AS (MOD(k, 8))) ==> t.bucket cannot be NOT NULL
            CREATE TABLE t (a INT64, b INT64, k INT64 AS (a + b) STORED PRIMARY KEY)   ==> cannot be in a primary key
            CREATE TABLE t (a INT64 DEFAULT (1), k INT64 AS (a) STORED PRIMARY KEY)    ==> cannot be in a primary key
            CREATE TABLE t (a INT64, FOREIGN KEY (a) REFERENCES shops (small))         ==> but not STORED
            CREATE TABLE t (a DATE, FOREIGN KEY (a) REFERENCES shops (shop))           ==> of different types
            CREATE TABLE t (a INT64, FOREIGN KEY (a) REFERENCES t (a) ON DELETE CASCADE NOT ENFORCED) ==> cannot cascade
            CREATE TABLE t (shop INT64 PRIMARY KEY), INTERLEAVE IN shops               ==> but is shop INT64.
            CREATE OR REPLACE TABLE notes (m INT64)                     ==> would break the view numbers
            CREATE OR REPLACE TABLE shops (m INT64)                     ==> Cannot replace the table shops
            CREATE INDEX i ON stores (name)                             ==> That name means the table shops
            CREATE INDEX i ON audit.log (id)                            ==> Write audit.i
            CREATE INDEX i ON shops (tomorrow)                          ==> cannot depend on CURRENT_DATE
            CREATE INDEX i ON shops (name) STORING (shop)               ==> The index has it in its key
            CREATE INDEX i ON shops (name) WHERE size IS NOT NULL       ==> neither in its key nor in STORING
            CREATE INDEX i ON shops (name) WHERE size > 1               ==> can leave out only rows that hold NULL
            CREATE INDEX i ON notes (n), INTERLEAVE IN shops            ==> must start with that of shops
            ALTER INDEX by_shout ADD STORED COLUMN size                 ==> already stores size
            ALTER INDEX by_shout DROP STORED COLUMN name                ==> does not store name
            ALTER TABLE shops ADD CHECK (tomorrow IS NULL OR size > 0)  ==> cannot depend on CURRENT_DATE
            ALTER TABLE shops ALTER label STRING(MAX) AS (LOWER(name))  ==> fixed by the index by_shout
            ALTER TABLE shops ALTER name BYTES(80)                      ==> fixed by the index by_shout
            ALTER TABLE shops ALTER area INT64 AS (size) STORED         ==> fixed by the stored generated column area
            ALTER TABLE shops ALTER size INT64 AUTO_INCREMENT           ==> cannot become or cease to be
            ALTER TABLE shops ALTER size ALTER IDENTITY RESTART COUNTER WITH 5 ==> is not an identity column
            ALTER TABLE audit.log ALTER id DROP DEFAULT                 ==> cannot become or cease to be
            ALTER TABLE shops ADD SYNONYM outlets                       ==> already has the synonym stores
            ALTER TABLE notes DROP SYNONYM stores                       ==> Synonym not found
            ALTER TABLE notes RENAME TO memos                           ==> would break the view numbers
            ALTER TABLE notes RENAME TO audit.notes                     ==> is not in the same schema
            ALTER TABLE notes SET ON DELETE CASCADE                     ==> is not interleaved IN PARENT
            ALTER TABLE notes SET INTERLEAVE IN PARENT shops ON DELETE CASCADE ==> in one step
            ALTER TABLE notes SET INTERLEAVE IN PARENT audit.log        ==> is not interleaved in audit.log
            ALTER TABLE notes ADD ROW DELETION POLICY (OLDER_THAN(n, INTERVAL 1 DAY))   ==> needs a TIMESTAMP column
            ALTER TABLE notes ADD ROW DELETION POLICY (OLDER_THAN(ts, INTERVAL -1 DAY)) ==> cannot be negative
            RENAME TABLE notes TO shops                                 ==> Duplicate name in schema: shops
            DROP TABLE notes                                            ==> The view numbers uses it
            DROP TABLE numbers                                          ==> That name means the view numbers
            DROP INDEX by_shout                                         ==> would break the view sizes
            DROP SCHEMA audit                                           ==> It holds the table audit.log
            DROP SEQUENCE ids                                           ==> The table shops uses it
            DROP FUNCTION twice                                         ==> The function four uses it
            DROP FUNCTION half                                          ==> The table shops uses it
            CREATE OR REPLACE FUNCTION twice(x INT64) AS (x * 3)        ==> fixed by the stored generated column area
            CREATE OR REPLACE FUNCTION half(x INT64) AS ('text')        ==> would break the generated column shops.small
            CREATE FUNCTION abs(x INT64) AS (x)                         ==> the name of the built-in abs
            CREATE FUNCTION f(x INT64) AS (f(x))                        ==> defined in terms of itself
            CREATE VIEW v AS FROM 'laps.csv'                            ==> A file in a stored definition is not supported
            CREATE VIEW v AS FROM information_schema.tables             ==> INFORMATION_SCHEMA in a stored definition
            CREATE VIEW v AS FROM notes FOR SYSTEM_TIME AS OF '2027-01-01' ==> AS OF in a stored definition
            CREATE SEQUENCE s START COUNTER WITH 0                      ==> must be positive
            CREATE SEQUENCE s SKIP RANGE 9, 1                           ==> starts at 9, after its end at 1
            CREATE SEQUENCE s SKIP RANGE 0, 9223372036854775807         ==> leaves the sequence no values
            CREATE SEQUENCE s OPTIONS (skip_range_min = 1)              ==> needs both
            CREATE SEQUENCE s OPTIONS (sequence_kind = 'plain')         ==> must be 'bit_reversed_positive'
            ALTER DATABASE db SET OPTIONS (default_time_zone = 'UTC')   ==> only while the database has no tables
            ALTER DATABASE db SET OPTIONS (default_time_zone = 'Asia/Tokio')  ==> Did you mean Asia/Tokyo?
            ALTER DATABASE db SET OPTIONS (version_retention_period = '59m')  ==> from '1h' to '7d'
            ALTER DATABASE db SET OPTIONS (version_retention_period = '169h') ==> from '1h' to '7d'
            ALTER DATABASE db SET OPTIONS (default_leader = 'us-east1')       ==> default_leader is not supported
            """)
    void refusesInEveryMode(String statement, String expected) {
        SqlException failure = Schemas.failure(SHOP, statement, false);
        assertThat(failure.report()).contains(expected);
        assertThat(failure.span()).isPresent();
        Schemas.failure(SHOP, statement, true);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "CREATE TABLE t (a STRING)",
                "CREATE TABLE t (a BIGNUMERIC)",
                "CREATE TABLE t (a TIME PRIMARY KEY)",
                "CREATE TABLE t (a ARRAY<DATETIME>)",
                "CREATE TABLE t (a INTERVAL)",
                "CREATE TABLE t (a DOUBLE)",
                "CREATE TABLE t (a STRUCT<`lap time` INT64, STRING>)",
                "CREATE TABLE t (a ARRAY<ARRAY<INT64>>)",
                "CREATE TABLE t (a FLOAT32 PRIMARY KEY)",
                "CREATE TABLE `lap times` (`lap time` INT64, _b INT64)",
                "CREATE TABLE t (a INT64 PRIMARY KEY NOT NULL)",
                "CREATE TABLE t (a TIMESTAMP DEFAULT (CURRENT_TIMESTAMP()) ON UPDATE (CURRENT_TIMESTAMP()))",
                "CREATE OR REPLACE TABLE t (a INT64)",
                "CREATE INDEX i ON SHOPS (NAME)",
                "ALTER TABLE shops DROP COLUMN IF EXISTS absent",
                "ALTER TABLE shops DROP CONSTRAINT IF EXISTS absent",
                "ALTER DATABASE db SET OPTIONS (default_sequence_kind = NULL); CREATE SEQUENCE s",
                "CREATE VIEW v AS SELECT 1 AS a",
                "CREATE VIEW v (a) SQL SECURITY INVOKER AS SELECT 1",
                "CREATE VIEW v SQL SECURITY INVOKER AS SELECT * FROM notes",
                "CREATE VIEW v SQL SECURITY INVOKER AS SELECT n FROM numbers",
                "CREATE FUNCTION f(x ANY TYPE) AS (x)",
                "CREATE AGGREGATE FUNCTION f(x INT64) AS (MAX(x))",
                "CREATE TABLE FUNCTION f(x INT64) AS SELECT * FROM notes WHERE n = x"
            })
    void refusesOnlyInStrictMode(String script) {
        Schemas.printChecked(Schemas.apply(SHOP, script, false), false);
        assertThat(Schemas.failure(SHOP, script, true).code()).isNotIn(ErrorCode.INTERNAL, ErrorCode.UNIMPLEMENTED);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "SELECT n FROM notes JOIN numbers USING (n)",
                "SELECT notes.n AS m FROM notes GROUP BY m ORDER BY m LIMIT 1",
                "SELECT x FROM UNNEST([1]) AS x",
                "WITH w AS (SELECT s.size FROM stores AS s) SELECT size FROM w",
                "SELECT COUNT(*) AS c FROM (SELECT notes.n FROM notes) WHERE n > 0"
            })
    void aStrictViewNeedNotQualifyNamesOfItsOwn(String query) {
        Schema schema = Schemas.apply(SHOP, "CREATE VIEW v SQL SECURITY DEFINER AS " + query, true);
        assertThat(Schemas.printChecked(schema, true).getLast()).endsWith("DEFINER AS " + query);
    }

    @Test
    void anErrorPointsIntoTheExpressionThatWasWritten() {
        String statement = "ALTER TABLE shops ADD CHECK (size > 0 AND nmae != '')";
        SqlException failure = Schemas.failure(SHOP, statement, true);
        assertThat(failure.span().map(Span::start)).hasValue(statement.indexOf("nmae"));
        assertThat(failure.hint()).hasValue("Did you mean name?");
    }
}
