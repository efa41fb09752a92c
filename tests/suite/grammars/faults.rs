//! A faulty grammar is refused with its line, and nothing makes the reader panic.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use voxyard::ErrorKind;

use super::{DEFINE, SKIFF, seeded};
use crate::support::Expect;

const SOUND: &str =
    "block armor = LargeBlockArmorBlock\ntile hall { fill armor (0, 0, 0) move (0, 0, 1) }";

/// Grammars that follow [`SOUND`], with the line at fault and what is said of it.
const FAULTS: [(&str, usize, &str); 20] = [
    ("module body = hal", 3, "unknown tile or rule `hal` (did you mean `hall`?)"),
    (
        "module body = a\ntile a { put LargeBlockGyroo (0, 0, 0) }",
        4,
        "did you mean `LargeBlockGyro`",
    ),
    ("module body = a\ntile a { put SmallBlockGyro (0, 0, 0) }", 4, "is for small grids"),
    ("module body = hall\n | -1: hall", 4, "a weight must lie between 0 and"),
    ("module body = 0: hall | 0: hall hall", 3, "every weight here is zero"),
    ("module body = [hall\n\nrule A = hall", 3, "this `[` is never closed"),
    ("module body =\nhall]", 4, "this `]` closes nothing"),
    ("module body = hall(1)", 3, "takes 0 arguments, not 1"),
    ("module body = a(9)\ntile a(n 1..3) { hall }", 3, "the n of `a` is 1 to 3, not 9"),
    ("module body = hall\ntile hall { }", 4, "declared twice"),
    ("module body = a\ntile a { fill armor (1 / 0, 0, 0) }", 4, "divides by zero"),
    ("module body = a\ntile a { need 0 hall }", 4, "tile `a` does not fit here"),
    ("module body = a\ntile a { }", 3, "its tiles draw no blocks"),
    ("module body = a a\ntile a { put LargeBlockGyro (0, 0, 0) }", 3, "`a` collides with `a`"),
    ("module body = Shoot\nrule Shoot = hall Shoot", 4, "`Shoot` never stops expanding"),
    (
        "module body = Shoot\nrule Shoot = 1000000: hall Shoot Shoot | 1: hall",
        4,
        "does not stop growing",
    ),
    ("module body = hall{2000000000}", 3, "does not stop growing"),
    ("module body = a\ntile a { hall a }", 4, "never stops calling itself"),
    ("module body = a\ntile a { for i in 0..2000000000 { } }", 4, "takes over"),
    ("module body = a\ntile a { fill armor (0..900, 0..900, 0..900) }", 4, "takes over"),
];

#[test]
fn each_fault_is_named_with_its_line_and_nothing_is_stored() {
    let database = seeded(1);
    for (rules, line, words) in FAULTS {
        database.set("source", &format!("{SOUND}\n{rules}")).unwrap();
        let error = database.fails(DEFINE);
        assert!(error.to_string().contains(words), "{rules}\n{error}");
        let place = error.place().unwrap();
        assert_eq!((place.file.as_str(), place.line), ("test", line), "{rules}");
    }
    assert_eq!(database.one::<i64>("SELECT count(*) FROM grammars"), 4);
    database.is_sound();
}

#[test]
fn deep_nesting_is_an_error_and_long_arithmetic_no_crash() {
    let database = seeded(1);
    let nested =
        format!("{SOUND} module body = {}hall{}", "[".repeat(100_000), "]".repeat(100_000));
    database.set("source", &nested).unwrap();
    assert_eq!(database.fails(DEFINE).kind(), ErrorKind::Limit);

    let sum = format!("{SOUND} module body = hall{{2{}}}", " + 0".repeat(50_000));
    database.set("source", &sum).unwrap();
    assert_eq!(database.one::<i64>(&format!("{DEFINE}; SELECT blocks(grow('test'))")), 2);
}

/// `text` with a few words dropped, doubled, swapped for others or replaced by awkward ones.
fn damaged(text: &str, random: &mut ChaCha8Rng) -> String {
    const AWKWARD: [&str; 14] = [
        "-1",
        "0",
        "2147483647",
        "-2147483648",
        "99999999999",
        "40",
        "..",
        "|",
        "?",
        "é",
        "\"",
        "mirror",
        "none",
        "",
    ];
    let mut words: Vec<&str> = Vec::new();
    for piece in text.split_inclusive(|c: char| !c.is_alphanumeric()) {
        let (word, mark) =
            piece.split_at(piece.trim_end_matches(|c: char| !c.is_alphanumeric()).len());
        words.extend([word, mark].into_iter().filter(|part| !part.is_empty()));
    }
    let is_number = |word: &str| word.parse::<u32>().is_ok();
    let numbers: Vec<usize> = (0..words.len()).filter(|&at| is_number(words[at])).collect();
    for _ in 0..random.random_range(1..=3) {
        let anywhere = random.random_range(0..words.len());
        match random.random_range(0..4) {
            0 => words[anywhere] = words.choose(random).unwrap(),
            1 => words[anywhere] = AWKWARD.choose(random).unwrap(),
            // Most damage ends at the parser; a changed number reaches the turtle.
            _ => words[*numbers.choose(random).unwrap()] = AWKWARD[..6].choose(random).unwrap(),
        }
    }
    words.concat()
}

/// Runs `script`, and says whether it succeeded. A panic within an evaluator comes as an error.
fn survives(database: &voxyard::Database, script: &str, input: &str) -> bool {
    let Err(error) = database.execute(script) else { return true };
    assert!(!matches!(error.kind(), ErrorKind::Evaluator | ErrorKind::Storage), "{error}\n{input}");
    false
}

#[test]
fn damaged_grammars_are_refused_or_grow() {
    let (database, mut random) = (seeded(1), ChaCha8Rng::seed_from_u64(1));
    let fighter: String = database.one("SELECT source FROM grammars WHERE name = 'fighter'");
    let script = "UPDATE grammars SET source = $.source WHERE name = 'fighter';
        SELECT blocks(mutate(crossover(grow('fighter'), grow('fighter')))) FROM series(1, 3)";
    let sound = (0..300).filter(|round| {
        let source = damaged(if round % 10 == 0 { &fighter } else { SKIFF }, &mut random);
        database.set("source", &source).unwrap();
        survives(&database, script, &source)
    });
    assert!((30..270).contains(&sound.count()));
    database.is_sound();
}

#[test]
fn damaged_genomes_are_refused_or_grow() {
    let (database, mut random) = (seeded(1), ChaCha8Rng::seed_from_u64(2));
    let genomes: Vec<String> = database.all("SELECT genome(grow('frigate')) FROM series(1, 30)");
    let sound = genomes.iter().cycle().take(300).filter(|genome| {
        let genome = damaged(genome, &mut random);
        database.set("genome", &genome).unwrap();
        survives(&database, "SELECT blocks(mutate(grow('frigate', $.genome)))", &genome)
    });
    assert!((5..295).contains(&sound.count()));
}
