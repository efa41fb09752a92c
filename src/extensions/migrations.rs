//! The steps from each released file format to the next.
//!
//! A file is upgraded whole, whichever extensions the program has. So the steps are plain SQL that
//! calls on none of them. A step that has been released never changes.

use crate::store::Migration;

pub const MIGRATIONS: [Migration; 1] = [TO_FORMAT_2];

/// Format 1 made every table of every extension at once.
macro_rules! owned_in_format_1 {
    () => {
        "VALUES ('voxyard_exports', 'Core', 'built-in', NULL),
                ('voxyard_worlds', 'Tactics', 'built-in', NULL),
                ('voxyard_influences', 'Tactics', 'built-in', NULL),
                ('ships', 'Ships', 'built-in', NULL),
                ('exemplars', 'Ships', 'built-in', NULL),
                ('grammars', 'Ships', 'built-in', NULL),
                ('tiles', 'Ships', 'built-in', NULL),
                ('voxyard_archives', 'Search', 'built-in', NULL),
                ('voxyard_models', 'Search', 'built-in', NULL)
         UNION ALL SELECT name, 'Search', 'archive', source FROM voxyard_archives WHERE name NOTNULL"
    };
}

/// Format 2 records who owns what. Its worlds may be glTF, and no longer have a foreign key to
/// `ships`, which a database may now lack. A member of an archive may have objectives.
const TO_FORMAT_2: Migration = Migration {
    upgrade: concat!(
        "CREATE TABLE voxyard_owned (
             name TEXT NOT NULL PRIMARY KEY COLLATE NOCASE,
             extension TEXT NOT NULL,
             kind TEXT NOT NULL,
             source TEXT COLLATE NOCASE
         ) WITHOUT ROWID;
         INSERT INTO voxyard_owned ",
        owned_in_format_1!(),
        ";
         CREATE TEMP TABLE voxyard_former_changes AS SELECT * FROM voxyard_world_changes;
         DROP TABLE voxyard_world_changes;
         CREATE TEMP TABLE voxyard_former_worlds AS SELECT * FROM voxyard_worlds;
         DROP TABLE voxyard_worlds;
         CREATE TABLE voxyard_worlds (
             name TEXT NOT NULL PRIMARY KEY COLLATE NOCASE,
             format TEXT NOT NULL CHECK (format IN ('map', 'obj', 'gltf')),
             stamp INTEGER NOT NULL,
             source NOT NULL
         );
         INSERT INTO voxyard_worlds SELECT * FROM voxyard_former_worlds;
         DROP TABLE voxyard_former_worlds;
         CREATE TABLE voxyard_world_changes (
             id INTEGER PRIMARY KEY,
             world TEXT COLLATE NOCASE REFERENCES voxyard_worlds ON DELETE CASCADE,
             ship INTEGER,
             low_x REAL NOT NULL, low_y REAL NOT NULL, low_z REAL NOT NULL,
             high_x REAL NOT NULL, high_y REAL NOT NULL, high_z REAL NOT NULL,
             terrain TEXT,
             CHECK ((world IS NULL) <> (ship IS NULL))
         );
         CREATE INDEX voxyard_world_changes_by_ship ON voxyard_world_changes (ship);
         INSERT INTO voxyard_world_changes SELECT * FROM voxyard_former_changes;
         DROP TABLE voxyard_former_changes;
         CREATE TRIGGER voxyard_free_world_changes AFTER DELETE ON \"ships\" BEGIN
             DELETE FROM voxyard_world_changes WHERE ship = old.id;
         END;
         ALTER TABLE voxyard_members ADD COLUMN objectives BLOB;"
    ),
    views: concat!(
        "CREATE TEMP VIEW voxyard_members AS SELECT *, NULL AS objectives FROM main.voxyard_members;
         CREATE TEMP VIEW voxyard_owned (name, extension, kind, source) AS ",
        owned_in_format_1!()
    ),
};
