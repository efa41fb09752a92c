//! Mutation and crossover.

use super::{CLASSES, SKIFF, cells, seeded, with_grammar};
use crate::support::Expect;

/// The genomes of some random ships of `class`, each with that of `child`, in which it is `s`.
fn families(class: &str, child: &str) -> Vec<(String, String)> {
    let database = seeded(6);
    database.ok(&format!("INSERT INTO ships SELECT grow('{class}') FROM series(1, 30)"));
    database.all(&format!("SELECT genome, genome({child}) FROM ships s"))
}

fn modules(genome: &str) -> Vec<&str> {
    genome.split('|').map(str::trim).collect()
}

fn tiles(genome: &str) -> Vec<&str> {
    let words = genome.split(|c: char| !c.is_alphabetic());
    words.filter(|word| !word.is_empty() && *word != "mirror").collect()
}

#[test]
fn a_mutant_resembles_its_parent_more_than_a_stranger_does() {
    for class in CLASSES {
        let (database, mut closer) = (seeded(7), 0);
        for _ in 0..15 {
            let parent = cells(&database, &format!("grow('{class}')"));
            let mutant = cells(&database, "mutate(s) FROM ships s ORDER BY id DESC LIMIT 1");
            let stranger = cells(&database, &format!("grow('{class}')"));
            let [mutant, stranger] = [mutant, stranger].map(|other| {
                parent.intersection(&other).count() as f64 / parent.union(&other).count() as f64
            });
            closer += usize::from(mutant > stranger);
        }
        assert!(closer >= 13, "{class}: {closer} of 15");
    }
}

#[test]
fn breeding_changes_only_the_modules_that_are_not_frozen() {
    for class in CLASSES {
        for (free, frozen) in
            ["'body', 'tail'", "'head', 'tail'", "'head', 'body'"].iter().enumerate()
        {
            for child in [
                format!("mutate(s, {{frozen: [{frozen}]}})"),
                format!("crossover(s, grow('{class}'), {{frozen: [{frozen}]}})"),
            ] {
                let mut changed = [0; 3];
                for (parent, child) in families(class, &child) {
                    for (place, (old, new)) in
                        modules(&parent).iter().zip(modules(&child)).enumerate()
                    {
                        changed[place] += usize::from(*old != new);
                    }
                }
                assert!(changed[free] >= 10, "{class}, {child}: {changed:?}");
                assert_eq!(changed.iter().sum::<usize>(), changed[free], "{class}, {child}");
            }
        }
    }
}

#[test]
fn a_wholly_frozen_ship_is_its_own_child() {
    for (parent, child) in families("fighter", "mutate(s, {frozen: ['head', 'body', 'tail']})") {
        assert_eq!(parent, child);
    }
}

#[test]
fn each_kind_of_mutation_does_what_it_says() {
    for (parent, child) in families("frigate", "mutate(s, {kinds: 'parameter'})") {
        assert!(parent != child && tiles(&parent) == tiles(&child), "{parent}\n{child}");
    }
    for (parent, child) in families("frigate", "mutate(s, {kinds: 'deletion'})") {
        assert!(parent == child || tiles(&child).len() < tiles(&parent).len(), "{parent}\n{child}");
    }
}

#[test]
fn a_crossed_ship_has_only_its_parents_tiles_and_names_both() {
    let database = seeded(8);
    database.ok("INSERT INTO ships SELECT grow('frigate') FROM series(1, 2)");
    let parents = database.all::<String>("SELECT genome FROM ships").join(" ");
    let children = database.all::<(String, Vec<i64>)>(
        "INSERT INTO ships SELECT crossover(a, b) FROM ships a, ships b, series(1, 20)
         WHERE a.id = 1 AND b.id = 2 RETURNING genome, parents",
    );
    for (genome, ids) in children {
        let mut genes = genome.split([' ', '[', ']']);
        assert!(genes.all(|gene| parents.contains(gene)), "{genome}");
        assert_eq!(ids, [1, 2]);
    }
}

#[test]
fn a_long_line_of_mutants_keeps_to_the_rules_and_flies() {
    let database = with_grammar(SKIFF);
    database.ok("INSERT INTO ships SELECT grow('test');
        REPEAT 60 TIMES DO INSERT INTO ships SELECT mutate(s) FROM ships s ORDER BY id DESC LIMIT 1; END");
    for (genome, flies) in database.all::<(String, bool)>("SELECT genome, flyable(s) FROM ships s")
    {
        assert!(flies && (1..=3).contains(&genome.matches("hold").count()), "{genome}");
    }
}

#[test]
fn children_lose_the_tiles_that_their_grammar_has_lost() {
    let database = with_grammar(SKIFF);
    database.ok("INSERT INTO ships SELECT grow('test', 'nose | hold(2) mirror[wing] | stern');
        UPDATE grammars SET source = replace(source, 'wing', 'vane') WHERE name = 'test'");
    assert!(!database.one::<String>("SELECT genome(mutate(s)) FROM ships s").contains("wing"));
}

#[test]
fn what_cannot_be_bred_is_refused() {
    let database = seeded(9);
    for (ship, words) in [
        ("crossover(grow('frigate'), grow('fighter'))", "cannot be crossed"),
        ("mutate(grow('fighter'), {frozen: ['haed']})", "did you mean `head`"),
        ("mutate(grow('fighter'), {kinds: ['swap']})", "unknown mutation"),
        ("mutate(grow('frigate', turtle(grow('frigate', 'rib'))))", "low-level string"),
        ("grow('frigate', {blocks: 0})", "1 or more"),
        ("grow('frigate', {environment: 'venus'})", "unknown environment"),
        ("grow('frigate', 'cockpit coridor(4)')", "genome:1:9"),
        ("grow('frigat')", "did you mean `frigate`"),
    ] {
        database.refuses(&format!("SELECT blocks({ship})"), words);
    }
}
