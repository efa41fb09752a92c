//! Statements, from the parser through to their rows.
#![no_main]

voxyard_fuzz::target!("CREATE TABLE t (a INTEGER PRIMARY KEY, b, c TEXT); INSERT INTO t VALUES (1, 2.5, NULL), (2, [1], char(120));
     CREATE COLLECTION c (k INTEGER); INSERT INTO c VALUES (point(1, 2), {k: 1, m: 2}), (point(3, 4), NULL)", |input| &String::from_utf8_lossy(input));
