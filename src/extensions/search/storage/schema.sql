CREATE TABLE voxyard_archives (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT UNIQUE COLLATE NOCASE,
    checkpoint_of INTEGER,
    source TEXT NOT NULL COLLATE NOCASE,
    definition TEXT NOT NULL,
    generations INTEGER NOT NULL DEFAULT 0,
    evaluations INTEGER NOT NULL DEFAULT 0,
    stamp INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE voxyard_members (
    archive INTEGER NOT NULL,
    bin INTEGER NOT NULL,
    member INTEGER NOT NULL,
    fitness REAL NOT NULL,
    violations INTEGER NOT NULL,
    serial INTEGER NOT NULL,
    born INTEGER NOT NULL,
    pinned INTEGER NOT NULL,
    made INTEGER NOT NULL,
    fingerprint INTEGER NOT NULL,
    behaviour BLOB NOT NULL,
    objectives BLOB,
    PRIMARY KEY (archive, bin, member)
) WITHOUT ROWID;
CREATE INDEX voxyard_members_by_row ON voxyard_members (member);
CREATE TABLE voxyard_splits (
    archive INTEGER NOT NULL,
    step INTEGER NOT NULL,
    bin INTEGER NOT NULL,
    PRIMARY KEY (archive, step)
) WITHOUT ROWID;
CREATE TABLE voxyard_thresholds (
    archive INTEGER NOT NULL,
    bin INTEGER NOT NULL,
    threshold REAL NOT NULL,
    PRIMARY KEY (archive, bin)
) WITHOUT ROWID;
CREATE TABLE voxyard_progress (
    archive INTEGER NOT NULL,
    generation INTEGER NOT NULL,
    evaluations INTEGER NOT NULL,
    coverage REAL NOT NULL,
    best REAL,
    qd_score REAL,
    PRIMARY KEY (archive, generation)
) WITHOUT ROWID;
CREATE TABLE voxyard_bins (
    entry INTEGER PRIMARY KEY,
    archive INTEGER NOT NULL,
    id INTEGER NOT NULL,
    depth INTEGER NOT NULL,
    low1 REAL, high1 REAL, low2 REAL, high2 REAL, low3 REAL, high3 REAL,
    low4 REAL, high4 REAL, low5 REAL, high5 REAL,
    geometry BLOB NOT NULL,
    low BLOB NOT NULL,
    high BLOB NOT NULL,
    centre BLOB NOT NULL,
    UNIQUE (archive, id)
);
CREATE VIRTUAL TABLE voxyard_bin_tree USING rtree (
    entry, low1, high1, low2, high2, low3, high3, low4, high4, low5, high5
);
CREATE TABLE voxyard_lineage (
    archive INTEGER NOT NULL,
    member INTEGER NOT NULL,
    place INTEGER NOT NULL,
    parent INTEGER,
    generation INTEGER NOT NULL,
    fitness REAL NOT NULL,
    PRIMARY KEY (archive, member, place)
) WITHOUT ROWID;
