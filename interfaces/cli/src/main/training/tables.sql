-- What dev.pitwall.cli.Training runs on a data folder, twice, so that both making it and opening it are trained.
CREATE TABLE IF NOT EXISTS laps (car INT64 NOT NULL, lap INT64 NOT NULL, driver STRING(MAX)) PRIMARY KEY (car, lap);
CREATE INDEX IF NOT EXISTS laps_by_driver ON laps (driver);

BEGIN;
INSERT INTO laps (car, lap, driver) VALUES (1, 1, 'a'), (1, 2, 'b');
UPDATE laps SET driver = 'c' WHERE car = 1 AND lap = 2;
COMMIT;

SELECT * FROM laps WHERE car = 1 AND lap = 2;
SELECT driver, COUNT(*) FROM laps GROUP BY driver ORDER BY driver;
DELETE FROM laps WHERE TRUE;
