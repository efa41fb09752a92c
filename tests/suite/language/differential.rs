//! Plain SQL gives what plain SQLite gives.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rusqlite::Connection;
use rusqlite::types::ValueRef;
use voxyard::{Database, Value};

type Table = Vec<Vec<String>>;

/// The same statements run on both.
struct Twins {
    ours: Database,
    theirs: Connection,
    faults: Vec<String>,
}

impl Twins {
    fn new() -> Self {
        let (ours, theirs) = (Database::in_memory(), Connection::open_in_memory());
        Self { ours: ours.unwrap(), theirs: theirs.unwrap(), faults: Vec::new() }
    }

    fn ours(&self, sql: &str) -> Result<Table, String> {
        let spell = |value: &Value| match value {
            Value::Bool(truth) => i64::from(*truth).to_string(),
            Value::Real(real) => format!("{:?}", real + 0.0),
            Value::Text(text) => format!("{text:?}"),
            Value::Blob(bytes) => format!("{bytes:?}"),
            other => other.to_string(),
        };
        let rows = self.ours.execute(sql).map_err(|error| error.to_string())?;
        Ok(rows.iter().map(|row| row.iter().map(spell).collect()).collect())
    }

    fn theirs(&self, sql: &str) -> rusqlite::Result<Table> {
        let spell = |value: ValueRef<'_>| match value {
            ValueRef::Null => "NULL".to_owned(),
            ValueRef::Integer(integer) => integer.to_string(),
            ValueRef::Real(real) => format!("{:?}", real + 0.0),
            ValueRef::Text(text) => format!("{:?}", String::from_utf8_lossy(text)),
            ValueRef::Blob(bytes) => format!("{bytes:?}"),
        };
        let mut statement = self.theirs.prepare(&sql.replace("//", "/"))?;
        let width = statement.column_count();
        statement
            .query_map([], |row| (0..width).map(|i| row.get_ref(i).map(spell)).collect())?
            .collect()
    }

    /// Whether SQLite took the statement.
    fn run(&mut self, sql: &str) -> bool {
        let is_ordered = sql
            .rsplit_once("ORDER BY")
            .is_some_and(|(_, keys)| keys.matches('(').count() == keys.matches(')').count());
        let mut both = [self.ours(sql), self.theirs(sql).map_err(|error| error.to_string())];
        both.iter_mut().flatten().filter(|_| !is_ordered).for_each(|rows| rows.sort());
        let [ours, theirs] = both;
        if ours.as_ref().ok() != theirs.as_ref().ok() {
            self.faults.push(format!("{sql}\n  voxyard: {ours:?}\n  SQLite:  {theirs:?}"));
        }
        theirs.is_ok()
    }

    fn assert_agreed(self) {
        let first = self.faults[..self.faults.len().min(30)].join("\n");
        assert!(self.faults.is_empty(), "{} differ:\n{first}", self.faults.len());
    }
}

#[test]
fn everyday_statements_agree() {
    let mut twins = Twins::new();
    for statement in include_str!("everyday.sql").replace('\r', "").split_terminator(";\n") {
        twins.run(statement.trim());
    }
    twins.assert_agreed();
}

#[test]
fn random_queries_agree() {
    const QUERIES: usize = 1500;
    let (mut twins, mut writer) = (Twins::new(), Writer(ChaCha8Rng::seed_from_u64(1)));
    for table in ["t", "u"] {
        twins.run(&format!(
            "CREATE TABLE {table} (k INTEGER PRIMARY KEY, a INTEGER, b INT, r FLOAT)"
        ));
        for k in 0..6 {
            let [a, b] = [(); 2].map(|()| writer.leaf(&[]));
            twins.run(&format!("INSERT INTO {table} VALUES ({k}, {a}, {b}, {}.5)", k * 3 % 5));
        }
    }
    twins.run("CREATE INDEX by_a ON u (a DESC, r)");
    twins.run("CREATE VIEW v AS SELECT k, a, b, r FROM t WHERE a IS NOT 1 UNION SELECT * FROM u");
    let taken = (0..QUERIES).filter(|_| twins.run(&writer.query())).count();
    twins.assert_agreed();
    assert!(taken > QUERIES * 9 / 10, "SQLite took only {taken}");
}

/// Writes queries over whole numbers in which precedence, NULLs and grouping all matter.
struct Writer(ChaCha8Rng);

/// In a pattern, `#` is a number, `?` a condition and `@` a query of one column.
const NUMBERS: &[&str] = &[
    "# + #",
    "# - #",
    "# * #",
    "# // #",
    "# % #",
    "- #",
    "+ #",
    "(#)",
    "abs(#)",
    "nullif(#, #)",
    "coalesce(#, #, #)",
    "CAST(# AS INTEGER)",
    "CASE # WHEN # THEN # ELSE # END",
    "max(#, #)",
    "CASE WHEN ? THEN # WHEN ? THEN # END",
    "(SELECT max(n) FROM (@))",
    "(?)",
];
const CONDITIONS: &[&str] = &[
    "# = #",
    "# <> #",
    "# < #",
    "# >= #",
    "# IS NULL",
    "# IS NOT NULL",
    "# BETWEEN # AND #",
    "# NOT BETWEEN # AND #",
    "# IN (#, #)",
    "# NOT IN (#)",
    "# IN (@)",
    "# NOT IN (@)",
    "EXISTS (@)",
    "NOT ?",
    "? AND ?",
    "? OR ?",
    "(?)",
    "CAST(# AS REAL) > 1.5",
];
const SUBQUERIES: &[&str] = &["SELECT # AS n", "SELECT i.a AS n FROM u i WHERE i.k < #"];
const AGGREGATES: &[&str] =
    &["count(*)", "count(#)", "sum(#)", "sum(DISTINCT #)", "min(ALL #)", "max(#)"];
const SOURCES: &[&str] = &[
    "t x, u y",
    "t AS x CROSS JOIN v AS y",
    "(t x JOIN u y ON ?)",
    "v x LEFT OUTER JOIN u y ON ?",
    "t x FULL JOIN u y ON x.a = y.b",
    "(SELECT * FROM t WHERE r > 1) x JOIN u y USING (k)",
];
const COLUMNS: &[&str] = &["x.a", "x.b", "x.k", "y.a", "y.b"];

impl Writer {
    fn query(&mut self) -> String {
        let from = self.one_of(SOURCES, COLUMNS, 2);
        let rows = format!("FROM {from} WHERE {}", self.one_of(CONDITIONS, COLUMNS, 2));
        let totals = [(); 2].map(|()| self.one_of(AGGREGATES, COLUMNS, 1));
        let grouped = ["x.a", &totals[0], &totals[1]];
        // An aggregate inside a subquery would be that one's own, so these go only one level deep.
        let mut flat = |patterns: &[&str], leaves: &[&str]| {
            let patterns: Vec<_> = patterns.iter().copied().filter(|p| !p.contains('@')).collect();
            self.one_of(&patterns, leaves, 0)
        };
        let (total, having) = (flat(NUMBERS, &grouped), flat(CONDITIONS, &grouped));
        match self.0.random_range(0..6) {
            0 => self.fill("SELECT ALL # col0, #", &[], 3),
            1 => format!("SELECT x.a, {total} {rows} GROUP BY x.a HAVING {having}"),
            2 => format!("SELECT {}, - {} {rows}", totals[0], totals[1]),
            3 => {
                self.fill(&format!("SELECT DISTINCT # {rows} ORDER BY 1 DESC LIMIT 3"), COLUMNS, 2)
            }
            4 => self.fill(&format!("SELECT # {rows} EXCEPT SELECT a FROM t"), COLUMNS, 2),
            _ => self.fill(&format!("SELECT x.r, # AS col1 {rows}"), COLUMNS, 3),
        }
    }

    fn one_of(&mut self, patterns: &[&str], leaves: &[&str], depth: usize) -> String {
        let pattern = patterns.choose(&mut self.0).unwrap();
        self.fill(pattern, leaves, depth)
    }

    fn fill(&mut self, pattern: &str, leaves: &[&str], depth: usize) -> String {
        let below = depth.saturating_sub(1);
        let mut part = |hole: char| match hole {
            '#' | '?' if depth == 0 || self.0.random_bool(0.3) => self.leaf(leaves),
            '#' => self.one_of(NUMBERS, leaves, below),
            '?' => self.one_of(CONDITIONS, leaves, below),
            '@' => self.one_of(SUBQUERIES, leaves, below),
            plain => plain.to_string(),
        };
        pattern.chars().map(&mut part).collect()
    }

    fn leaf(&mut self, leaves: &[&str]) -> String {
        let literals = ["NULL", "0", "1", "2", "3", "- 2", "7"];
        let named = !leaves.is_empty() && self.0.random_bool(0.6);
        (*if named { leaves } else { &literals }.choose(&mut self.0).unwrap()).to_owned()
    }
}
