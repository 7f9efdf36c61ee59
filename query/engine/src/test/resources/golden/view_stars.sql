# A star in a stored view stands for the columns that there were when the view was made.
CREATE TABLE a (id INT64 PRIMARY KEY, `from` INT64, a INT64);
CREATE TABLE b (id INT64 PRIMARY KEY, y INT64);
INSERT a VALUES (1, 5, 0), (2, 5, 0);
INSERT b VALUES (1, 7);
CREATE VIEW plain AS SELECT*FROM a;
CREATE VIEW kinds AS SELECT COUNT(*) AS n FROM (SELECT DISTINCT * EXCEPT (id) FROM a);
CREATE VIEW joined AS SELECT * FROM a FULL JOIN b USING (id);
CREATE VIEW replaced (p, q) AS (SELECT t.* REPLACE (EXISTS (SELECT * FROM plain) AS y) FROM b AS t);
CREATE VIEW unnamed AS SELECT COUNT(*) AS n FROM (SELECT * FROM (SELECT 1, b.* FROM b));
CREATE VIEW elements AS SELECT * FROM b, UNNEST([1, 2]) AS e WITH OFFSET, UNNEST([STRUCT(3 AS f)]);
SHOW DDL;
----
ALTER DATABASE main SET OPTIONS (
  default_time_zone = 'UTC'
);
CREATE TABLE a (
  id INT64,
  `from` INT64,
  a INT64,
) PRIMARY KEY(id);
CREATE TABLE b (
  id INT64,
  y INT64,
) PRIMARY KEY(id);
CREATE VIEW plain SQL SECURITY INVOKER AS SELECT a.id, a.`from`, a.a FROM a;
CREATE VIEW kinds SQL SECURITY INVOKER AS SELECT COUNT(*) AS n FROM (SELECT DISTINCT a.`from`, a.a FROM a);
CREATE VIEW joined SQL SECURITY INVOKER AS SELECT id, a.`from`, a.a, b.y FROM a FULL JOIN b USING (id);
CREATE VIEW replaced(p, q) SQL SECURITY INVOKER AS (SELECT t.id, EXISTS (SELECT plain.id, plain.`from`, plain.a FROM plain) AS y FROM b AS t);
CREATE VIEW unnamed SQL SECURITY INVOKER AS SELECT COUNT(*) AS n FROM (SELECT * FROM (SELECT 1, b.id, b.y FROM b));
CREATE VIEW elements SQL SECURITY INVOKER AS SELECT b.id, b.y, e, offset, f FROM b, UNNEST([1, 2]) AS e WITH OFFSET, UNNEST([STRUCT(3 AS f)]);

ALTER TABLE a ADD COLUMN y INT64 AS (id);
ALTER TABLE b ADD COLUMN z INT64;
SELECT * FROM joined, kinds, replaced ORDER BY id;
----
id INT64 | from INT64 | a INT64 | y INT64 | n INT64 | p INT64 | q BOOL
1        | 5          | 0       | 7       | 1       | 1       | true
2        | 5          | 0       | NULL    | 1       | 1       | true
