CREATE TABLE laps (id INT64, car INT64) PRIMARY KEY (id);
INSERT laps (id, car) SELECT n, MOD(n, 4) FROM UNNEST(GENERATE_ARRAY(1, 200)) AS n;
----
Changed: 200

# Until it is scanned, a table is taken to have 1,000 rows at least.
EXPLAIN @{execution_mode = centralized} SELECT car FROM laps;
----
Mode: centralized
Fragment 0 [single]
  Scan laps [car]  (~1,000 rows)

ANALYZE;
----
OK

EXPLAIN @{execution_mode = centralized} SELECT car FROM laps;
----
Mode: centralized
Fragment 0 [single]
  Scan laps [car]  (~200 rows)

EXPLAIN @{execution_mode = centralized} SELECT DISTINCT car FROM laps;
----
Mode: centralized
Fragment 0 [single]
  Aggregate by car  (~4 rows)
  Scan laps [car]  (~200 rows)

# A load gathers them by itself.
CREATE TABLE cars PRIMARY KEY (car) AS SELECT n AS car, 10 * n AS weight FROM UNNEST(GENERATE_ARRAY(1, 100)) AS n;
EXPLAIN @{execution_mode = centralized} SELECT car FROM cars WHERE weight > 750;
----
Mode: centralized
Fragment 0 [single]
  Project car  (~26 rows)
  Filter weight > 750  (~26 rows)
  Scan cars [car, weight]  (~100 rows)
