-- Plain SQL that must give what SQLite gives. A statement ends with a semicolon at a line's end.
-- Rows are compared in order where the statement ends in an ORDER BY, and sorted otherwise.
-- A statement that SQLite refuses must be refused.
CREATE TABLE squads (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE COLLATE NOCASE, parent INTEGER REFERENCES squads (id));
CREATE TABLE units (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name VARCHAR(30) NOT NULL CHECK (length(name) > 0),
  squad INT,
  hp REAL DEFAULT 100 CHECK (hp >= 0 AND abs(hp) < 1e6),
  ammo INTEGER DEFAULT (2 * 15),
  note TEXT DEFAULT 'none',
  CONSTRAINT one_name UNIQUE (name, squad)
);
INSERT INTO squads VALUES (1, 'Alpha', NULL), (2, 'Bravo', 1), (3, 'Charlie', 1), (4, 'Delta', 3);
INSERT INTO units (name, squad, hp, ammo) VALUES ('ada', 1, 80, 12), ('Bo', 1, 35.5, 0), ('cy', 2, 100, NULL), ('Di', 2, 35.5, 7);
INSERT INTO units (name) VALUES ('ed');
INSERT INTO units (name, squad) SELECT lower(name), id + 5 FROM squads WHERE id = 4;
SELECT * FROM units;

-- Expressions
SELECT 1 + 2 * 3, 7 % 3, -7 % 3, 2 - -1, - + - 4, 5 & 3, 5 | 3, ~5, 1 << 4, 256 >> 2, 0x10, 1e2, .5;
SELECT 9223372036854775807 + 1, -9223372036854775808, 9223372036854775808, 1 % 0;
SELECT 'a' || 1 || 2.5, 'a' || NULL, 'it''s', 'back\slash', x'00ff', '';
SELECT NULL AND 0, NULL AND 1, NULL OR 1, NULL OR 0, NOT NULL, NOT 5, 1 < 2 = 1, (1 < 2) + (2 < 3);
SELECT 2 IS TRUE, 0 IS FALSE, NULL IS NOT TRUE, NULL IS FALSE, 2 = TRUE, TRUE + TRUE;
SELECT ammo IS NULL, ammo ISNULL, ammo NOTNULL, ammo NOT NULL, ammo IS 12, ammo IS DISTINCT FROM 7, ammo IS NOT DISTINCT FROM NULL FROM units;
SELECT id, hp BETWEEN 35.5 AND 80, ammo NOT BETWEEN 1 AND 10, id BETWEEN NULL AND 3 FROM units;
SELECT id, ammo IN (0, 7), ammo NOT IN (0, NULL), id IN (), NULL NOT IN (), id IN (squad, ammo) FROM units;
SELECT name LIKE '_D%', name NOT LIKE 'b%', name GLOB '[a-c]*', '5%' LIKE '5!%' ESCAPE '!', id LIKE '1%' FROM units;
SELECT CASE WHEN hp > 50 THEN 'fit' WHEN hp > 0 THEN 'hurt' END, CASE squad WHEN 1 THEN 1 WHEN 2 THEN 2.5 ELSE 'x' END FROM units;
SELECT CAST('12abc' AS INTEGER), CAST(3.9 AS INT), CAST(3 AS TEXT), CAST('1.5' AS REAL), CAST('3.0' AS NUMERIC), CAST('a' AS BLOB), CAST(NULL AS DECIMAL(5, 2)), CAST(1 AS VARCHAR(3));
SELECT (1, 2) = (1, 2), (1, 2) < (1, 3), (1, NULL) = (1, 2), (2, 1) BETWEEN (1, 1) AND (3, 0);
SELECT name FROM units WHERE (squad, hp) IN (SELECT squad, max(hp) FROM units GROUP BY squad);
SELECT name FROM units WHERE (squad, hp) = (SELECT 1, 80);
SELECT name FROM units WHERE (squad, ammo) IN (VALUES (1, 0), (2, 7));
SELECT 'a' = 'A' COLLATE NOCASE, 'a ' = 'a' COLLATE RTRIM;
SELECT id FROM squads WHERE name = 'ALPHA';
SELECT name FROM units ORDER BY name COLLATE NOCASE DESC;
SELECT name FROM units WHERE ammo;
SELECT '{"a": [1, 2]}' -> '$.a', '{"a": [1, 2]}' ->> '$.a[1]', '{"a": "b"}' ->> 'a';
SELECT coalesce(ammo, squad, -1), ifnull(squad, 'none'), nullif(ammo, 0), iif(ammo, 1, 2), min(hp, 50), max(ammo, 5, id) FROM units;
SELECT abs(-id), abs(-hp), round(hp), round(hp, -1), sign(ammo), typeof(hp), typeof(ammo), length(name), length(hp), length(id) FROM units;
SELECT upper(name), substr(name, 2), substr(id * 111, 1, 2), instr(name, 'a'), replace(name, 'a', 4), trim(' ' || name), hex(name), quote(hp), printf('%5.1f|%s', hp, name) FROM units;
SELECT length(CURRENT_TIMESTAMP), length(CURRENT_DATE), date('2024-01-31', '+1 month'), strftime('%Y', 0, 'unixepoch');

-- Names
SELECT u.*, s.name FROM units u JOIN squads AS s ON s.id = u.squad;
SELECT "name", `hp`, units."ammo" AS "how many", id AS 'n' FROM "units";
SELECT NAME FROM Units WHERE UNITS.Id = 1;
SELECT rowid, name FROM units WHERE rowid < 3;
SELECT hp * 2 AS twice FROM units WHERE twice > 100 ORDER BY twice, id;
SELECT -id AS id FROM units WHERE id > 2 ORDER BY id;
SELECT -id AS id FROM units ORDER BY id + 0;
SELECT id, id FROM units ORDER BY 2 DESC;
SELECT * FROM (SELECT id, id FROM units);
SELECT "count(*)" FROM (SELECT count(*) FROM units);
SELECT column2 FROM (VALUES (1, 'a'), (2, 'b'));
VALUES (1, 'a'), (2.5, NULL);
SELECT ALL 1 WHERE 0;
SELECT count(*);

-- Joins
SELECT u.name, s.name FROM units u, squads s WHERE u.squad = s.id;
SELECT count(*) FROM units CROSS JOIN squads;
SELECT u.name, s.name FROM units u LEFT JOIN squads s ON s.id = u.squad AND s.id > 1;
SELECT u.name, s.name FROM units u RIGHT OUTER JOIN squads s ON s.id = u.squad;
SELECT u.name, s.name FROM units u FULL JOIN squads s ON s.id = u.squad;
SELECT s.name FROM squads s LEFT JOIN units u ON u.squad = s.id WHERE u.id IS NULL;
SELECT * FROM units JOIN squads USING (id);
SELECT id, squads.id, units.id FROM squads FULL JOIN units USING (id);
SELECT * FROM squads RIGHT JOIN units USING (id);
SELECT * FROM (SELECT id, hp FROM units) NATURAL JOIN squads;
SELECT * FROM squads a NATURAL LEFT JOIN (SELECT 2 AS id, 'x' AS tag) JOIN units USING (id);
SELECT a.name, b.name, u.name FROM squads a LEFT JOIN (squads b JOIN units u ON u.squad = b.id) ON b.parent = a.id;
SELECT * FROM (squads a CROSS JOIN squads b) WHERE a.id = b.parent;
SELECT j.parent, j.hp FROM (squads JOIN units USING (id)) j;
SELECT s.id, t.one FROM squads s LEFT JOIN (SELECT 1 AS one, squad FROM units) t ON t.squad = s.id;
SELECT s.name, j.value FROM squads s, json_each('[' || s.id || ', 9]') j;

-- Grouping
SELECT count(*), count(ammo), count(DISTINCT hp), sum(ammo), sum(hp), sum(DISTINCT hp), total(ammo), avg(ammo), min(name), max(ALL hp) FROM units;
SELECT count(*), sum(ammo), total(ammo), avg(ammo), min(ammo), group_concat(name) FROM units WHERE 0;
SELECT squad, count(*) AS n, sum(hp > 50) FROM units GROUP BY squad HAVING n > 1 ORDER BY sum(hp) DESC;
SELECT hp > 50 AS fit, count(*) FROM units GROUP BY fit;
SELECT squad % 2, count(*) FROM units GROUP BY 1;
SELECT squad, name, max(hp) FROM units GROUP BY squad;
SELECT count(*) FROM units HAVING count(*) > 100;
SELECT count(*) FILTER (WHERE hp < 50), sum(ammo) FILTER (WHERE squad = 2) FROM units;
SELECT group_concat(name, '/' ORDER BY hp DESC, id), group_concat(DISTINCT squad ORDER BY squad NULLS LAST) FROM units;
SELECT DISTINCT hp FROM units ORDER BY hp;
SELECT DISTINCT * FROM (SELECT squad FROM units);
SELECT * FROM units GROUP BY id, name;
SELECT max(n) FROM (SELECT count(*) n FROM units GROUP BY squad);
SELECT squad, (SELECT name FROM squads WHERE id = squad), count(*) FROM units GROUP BY squad;
SELECT squad FROM units u GROUP BY squad HAVING max(hp) > (SELECT avg(hp) FROM units WHERE squad = u.squad);
SELECT squad, (SELECT count(*) FROM squads s WHERE s.id < max(u.id)) FROM units u GROUP BY squad;
SELECT json_group_array(name) FROM (SELECT name FROM units ORDER BY id);

-- Subqueries
SELECT name FROM units WHERE hp > (SELECT avg(hp) FROM units);
SELECT name, (SELECT count(*) FROM units WHERE squad = s.id), (SELECT name FROM units WHERE 0) FROM squads s;
SELECT name FROM squads s WHERE EXISTS (SELECT * FROM units WHERE squad = s.id AND NOT EXISTS (SELECT 1 FROM squads t WHERE t.parent = s.id AND t.id > units.id));
SELECT name FROM squads WHERE id NOT IN (SELECT squad FROM units);
SELECT (SELECT name FROM units u WHERE u.squad = s.id ORDER BY hp LIMIT 1) FROM squads s;
SELECT (SELECT max(n) FROM (SELECT hp + s.id AS n FROM units)) FROM squads s;
SELECT (SELECT s.id UNION SELECT 9 ORDER BY 1) FROM squads s;
SELECT name FROM squads s ORDER BY (SELECT total(hp) FROM units WHERE squad = s.id) DESC, id;
SELECT name FROM units ORDER BY id LIMIT (SELECT count(*) FROM squads) - 2;

-- Order and limits
SELECT name FROM units ORDER BY ammo NULLS FIRST, id;
SELECT name FROM units ORDER BY ammo DESC, id LIMIT 3 OFFSET 1;
SELECT name FROM units ORDER BY id LIMIT 1, 2;
SELECT name FROM units ORDER BY id LIMIT 0;

-- Compound selects
SELECT squad FROM units UNION SELECT id FROM squads;
SELECT squad FROM units UNION ALL SELECT id FROM squads;
SELECT squad FROM units INTERSECT SELECT id FROM squads UNION SELECT 7 EXCEPT VALUES (1);
SELECT id, name FROM units UNION SELECT id, name FROM squads ORDER BY name DESC, 1 LIMIT 4;
SELECT id AS a FROM units UNION SELECT id + 10 AS b FROM squads ORDER BY b;
SELECT u.hp + 1 FROM units u UNION SELECT 0 ORDER BY u.hp + 1;
SELECT 1 UNION SELECT 'a' UNION SELECT 1.5 ORDER BY 1;

-- WITH
WITH hurt AS (SELECT * FROM units WHERE hp < 50), n (total) AS (SELECT count(*) FROM hurt) SELECT name, total FROM hurt, n;
WITH RECURSIVE n (i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n WHERE i < 5) SELECT sum(i) FROM n;
WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i * 2 FROM n LIMIT 6) SELECT * FROM n;
WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT * FROM n LIMIT 3;
WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i * 1.5 FROM n WHERE i < 3) SELECT * FROM n;
WITH RECURSIVE n (i, t) AS (SELECT 1, NULL UNION SELECT i + 1, 'x' FROM n WHERE i < 3) SELECT * FROM n WHERE t = 'x';
WITH RECURSIVE tree AS (
  SELECT id, name AS path, 0 AS depth FROM squads WHERE parent IS NULL
  UNION ALL SELECT s.id, path || '>' || s.name, depth + 1 FROM tree JOIN squads s ON s.parent = tree.id ORDER BY 3 DESC
) SELECT path FROM tree;
WITH units AS MATERIALIZED (SELECT 1 AS id) SELECT * FROM units a, units b;
WITH ids AS (SELECT id FROM squads) SELECT name FROM units WHERE squad IN ids;
SELECT (WITH t AS (SELECT s.id AS x) SELECT x * 2 FROM t) FROM squads s;

-- Windows
SELECT id, row_number() OVER (ORDER BY hp, id), rank() OVER w, dense_rank() OVER w, percent_rank() OVER w, cume_dist() OVER w FROM units WINDOW w AS (ORDER BY hp);
SELECT id, sum(hp) OVER (PARTITION BY squad), count(*) OVER (), sum(ammo) OVER (ORDER BY id) FROM units;
SELECT id, sum(ammo) OVER (ORDER BY id ROWS BETWEEN 1 PRECEDING AND 1 FOLLOWING), sum(hp) OVER (ORDER BY id ROWS BETWEEN 2 FOLLOWING AND 3 FOLLOWING) FROM units;
SELECT id, sum(id) OVER (ORDER BY hp RANGE BETWEEN 20 PRECEDING AND CURRENT ROW), sum(id) OVER (ORDER BY hp GROUPS 1 PRECEDING EXCLUDE TIES) FROM units;
SELECT id, lag(name) OVER w, lead(hp, 2, -1) OVER w, first_value(name) OVER (w ROWS 1 PRECEDING), nth_value(id, 2) OVER w, ntile(4) OVER w FROM units WINDOW w AS (ORDER BY id);
SELECT id, sum(hp) OVER (p ORDER BY id), count(*) FILTER (WHERE hp > 50) OVER p FROM units WINDOW p AS (PARTITION BY squad);
SELECT squad, sum(sum(hp)) OVER (ORDER BY squad NULLS FIRST) FROM units GROUP BY squad;
SELECT name FROM (SELECT name, row_number() OVER (PARTITION BY squad ORDER BY hp DESC) AS place FROM units) WHERE place = 1;
SELECT name FROM units ORDER BY rank() OVER (ORDER BY hp DESC), id LIMIT 2;

-- Writes
UPDATE units SET hp = hp - 10, ammo = hp WHERE squad = 1 AND hp = 80 RETURNING id, hp, ammo AS rounds;
UPDATE units SET (hp, ammo) = (1, 2) WHERE name = 'ed' RETURNING *;
UPDATE units SET (note, ammo) = (SELECT name, id FROM squads WHERE id = units.squad) WHERE squad = 2;
UPDATE units AS u SET note = s.name FROM squads s WHERE s.id = u.squad AND s.id = 1;
UPDATE units SET id = id + 100 WHERE name = 'ed';
WITH low AS (SELECT min(hp) AS hp FROM units) UPDATE units SET ammo = 99 WHERE hp = (SELECT hp FROM low);
SELECT * FROM units;
INSERT INTO units (name) VALUES (NULL);
INSERT INTO units (name) VALUES ('');
INSERT INTO units (name, hp) VALUES ('ok', 1), ('bad', -1);
INSERT INTO squads (name) VALUES ('ALPHA');
UPDATE units SET hp = hp - 30;
INSERT OR IGNORE INTO squads (id, name) VALUES (1, 'Again'), (5, 'Echo');
INSERT OR REPLACE INTO squads (id, name) VALUES (5, 'Eagle');
REPLACE INTO squads (id, name) VALUES (6, 'eagle') RETURNING id;
UPDATE OR IGNORE squads SET name = 'Alpha' WHERE id > 3;
INSERT INTO squads (name) VALUES ('Foxtrot') RETURNING id, upper(name), (SELECT 1);
INSERT INTO squads (id, name) VALUES (2, 'Baker') ON CONFLICT (id) DO UPDATE SET name = squads.name || '/' || excluded.name RETURNING *;
INSERT INTO squads AS s (id, name) VALUES (3, 'No'), (9, 'Yes') ON CONFLICT (id) DO UPDATE SET name = excluded.name WHERE s.parent IS NULL;
INSERT INTO squads (id, name) VALUES (20, 'yes') ON CONFLICT (id) DO NOTHING ON CONFLICT (name) DO UPDATE SET parent = 1;
INSERT INTO squads (id, name) SELECT id, name FROM squads WHERE true ON CONFLICT DO NOTHING;
WITH n (i) AS (VALUES (30), (31)) INSERT INTO squads (id, name) SELECT i, 'S' || i FROM n;
INSERT INTO squads (id, name) SELECT id + 100, name || '2' FROM squads WHERE id >= 30;
DELETE FROM squads AS s WHERE s.id > 30 AND NOT EXISTS (SELECT 1 FROM units WHERE squad = s.id) RETURNING name;
SELECT * FROM squads;
SELECT * FROM units;

-- Transactions
BEGIN;
DELETE FROM units;
SAVEPOINT a;
INSERT INTO units (name) VALUES ('kept');
SAVEPOINT b;
INSERT INTO units (name) VALUES ('undone');
ROLLBACK TO b;
INSERT INTO units (name) VALUES (NULL);
RELEASE a;
SELECT name FROM units;
BEGIN;
ROLLBACK;
ROLLBACK;
COMMIT;
RELEASE nothing_saved;
SAVEPOINT outermost;
UPDATE units SET ammo = 1;
RELEASE SAVEPOINT outermost;
SELECT name, ammo FROM units;

-- Schema
CREATE TABLE units (a);
CREATE TABLE IF NOT EXISTS units (a);
CREATE TABLE twins (a, A);
CREATE TABLE loose (a, b DEFAULT -1, c TEXT DEFAULT CURRENT_DATE, d INT GENERATED ALWAYS AS (b * 2) STORED, e AS (upper(a)));
INSERT INTO loose DEFAULT VALUES;
INSERT INTO loose VALUES ('x', 2, 'today'), (1.5, 3, NULL);
INSERT INTO loose VALUES (1);
UPDATE loose SET d = 1;
SELECT a, b, length(c), d, e FROM loose;
CREATE TABLE pairs_of (a INT, b INT, c TEXT, PRIMARY KEY (a, b DESC) ON CONFLICT REPLACE) WITHOUT ROWID, STRICT;
INSERT INTO pairs_of VALUES (1, 1, 'old'), (1, 2, 'other'), (1, 1, 'new');
UPDATE pairs_of SET c = upper(c) WHERE b = 2;
DELETE FROM pairs_of WHERE c = 'none';
SELECT * FROM pairs_of;
CREATE TEMP TABLE copies AS SELECT name, hp * 2 AS twice, count(*) FROM units GROUP BY id;
SELECT twice, "count(*)" FROM copies;
CREATE VIEW fit (who, health) AS SELECT name, hp FROM units WHERE hp > 30;
CREATE VIEW fittest AS SELECT * FROM fit ORDER BY health DESC, who LIMIT 2;
SELECT f.who, s.name FROM fittest f JOIN units u ON u.name = f.who LEFT JOIN squads s ON s.id = u.squad;
DELETE FROM fit;
DROP TABLE fit;
DROP VIEW fittest;
SELECT * FROM fittest;
DROP VIEW IF EXISTS fittest;
CREATE TEMP VIEW brief AS SELECT 1 AS one;
SELECT * FROM brief;
CREATE UNIQUE INDEX one_note ON units (note);
CREATE INDEX by_hp ON units (hp DESC, lower(name) COLLATE NOCASE) WHERE ammo > 0;
CREATE INDEX by_hp ON units (hp);
CREATE INDEX IF NOT EXISTS by_hp ON units (hp);
CREATE UNIQUE INDEX one_a ON loose (a) WHERE b > 0;
INSERT INTO loose (a, b) VALUES ('x', 7) ON CONFLICT (a) WHERE b > 0 DO UPDATE SET b = b + excluded.b RETURNING b, d;
DROP INDEX by_hp;
DROP INDEX by_hp;
ALTER TABLE units ADD COLUMN rank TEXT NOT NULL DEFAULT 'private';
ALTER TABLE units RENAME COLUMN ammo TO rounds;
ALTER TABLE units DROP COLUMN note;
ALTER TABLE units DROP COLUMN id;
ALTER TABLE units RENAME TO soldiers;
SELECT * FROM soldiers;
SELECT * FROM units;
ANALYZE;
REINDEX soldiers;
VACUUM;
DROP TABLE loose;
DROP TABLE loose;
DROP TABLE IF EXISTS loose;

-- Mistakes
SELECT missing FROM squads;
SELECT name FROM squads, soldiers;
SELECT name FROM squads WHERE count(*) > 1;
SELECT sum(count(*)) FROM squads;
SELECT name FROM squads GROUP BY count(*);
SELECT name FROM squads WHERE rank() OVER () = 1;
SELECT rank() FROM squads;
SELECT upper(name) OVER () FROM squads;
SELECT count(*) OVER nowhere FROM squads;
SELECT name FROM squads ORDER BY 2;
SELECT 1 UNION SELECT 1, 2;
SELECT (SELECT 1, 2);
SELECT 1 IN (SELECT 1, 2);
SELECT (1, 2) = (1, 2, 3);
SELECT (1, 2);
SELECT *;
SELECT s.* FROM squads;
SELECT * FROM squads JOIN soldiers USING (parent);
SELECT upper();
SELECT 'a' COLLATE klingon = 'b';
WITH t (a, b) AS (SELECT 1) SELECT * FROM t;
INSERT INTO squads (missing) VALUES (1);
UPDATE squads SET missing = 1;
