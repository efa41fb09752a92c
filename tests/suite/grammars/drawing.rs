//! What rules and the turtle's commands draw.

use super::{cells, with_grammar};
use crate::support::Expect;

const BLOCKS: &str = "
    block armor = LargeBlockArmorBlock
    block gyro = LargeBlockGyro
    block thruster = LargeBlockSmallThrust
    tile stem { fill armor (0, 0, 0) move (0, 0, 1) }";

/// A database whose grammar `test` has `rules` beside [`BLOCKS`].
fn grammar(rules: &str) -> voxyard::Database {
    with_grammar(&format!("{rules}\n{BLOCKS}"))
}

#[test]
fn branches_grow_along_every_axis_and_bring_the_turtle_back() {
    let database = grammar(
        "module body = stem [rise stem stem] mirror[veer stem stem] stem
         tile rise { turn up }
         tile veer { turn right }",
    );
    let cells = cells(&database, "grow('test')");
    let flat: Vec<_> = cells.iter().map(|&(x, y, z)| (x, y.abs(), z)).collect();
    assert_eq!(flat, [(-1, 0, 1), (0, 0, 0), (0, 0, 1), (0, 1, 1), (1, 0, 1)]);
}

#[test]
fn a_mirrored_branch_mirrors_slopes_and_thrusters() {
    let database = grammar(
        "module body = stem mirror[wing]
         tile wing {
           fill armor (1..4, 0..1, 0..7) cut(front 8, right 4) cut(top 1, back 1)
           put thruster (5, 0, 7) facing right
         }",
    );
    let sides = "SELECT shapeSymmetry(s, 'x'), shaped(s) > 0.3, thrust(s, 'left') > 0,
                        thrust(s, 'left') = thrust(s, 'right') FROM (SELECT grow('test') AS s)";
    assert_eq!(database.one::<(f64, bool, bool, bool)>(sides), (1.0, true, true, true));
}

#[test]
fn choices_come_as_often_as_their_weights_say() {
    let database = grammar("module body = 3: stem | 1: stem stem | 0: stem{3}");
    let counts = "SELECT count(*) FROM (SELECT blocks(grow('test')) AS n FROM series(1, 2000))
                  GROUP BY n ORDER BY n";
    let counts: Vec<i64> = database.all(counts);
    assert!(counts.len() == 2 && (1420..1580).contains(&counts[0]), "{counts:?}");
}

#[test]
fn rules_take_inputs_and_read_the_state() {
    let database = grammar(
        "state count = 0
         module body = Row(3) (if count == 3: stem{4} | if count != 3: none)
         rule Row(n) = if n > 0: tally Row(n - 1) | if n == 0: none
         tile tally { stem set count = count + 1 }",
    );
    assert_eq!(database.one::<i64>("SELECT blocks(grow('test'))"), 7);
}

#[test]
fn a_derivation_that_collides_backs_up() {
    let database = grammar(
        "module body = spin(0) spin{3}
         tile spin(x 0..4) { put gyro (x, 0, 0) }",
    );
    let ships =
        "SELECT DISTINCT blocks(s), overlaps(s) FROM (SELECT grow('test') AS s FROM series(1, 50))";
    assert_eq!(database.one::<(i64, i64)>(ships), (4, 0));
    database.refuses("SELECT blocks(grow('test', 'spin(2) spin(2)'))", "collides with `spin`");
}

#[test]
fn no_tile_may_stand_in_a_flame() {
    let database = grammar(
        "module body = engine
         tile engine { put thruster (0, 0, 0) facing backward }
         tile plate(z 0..20) { fill armor (0, 0, z) }",
    );
    database.refuses("SELECT blocks(grow('test', 'engine plate(9)'))", "collides");
    assert_eq!(database.one::<i64>("SELECT blocks(grow('test', 'engine plate(10)'))"), 2);
}

#[test]
fn hollow_sections_make_one_shell() {
    let database = grammar(
        "module body = hall hall
         tile hall { fill armor (-2..2, -2..2, 0..3) hollow move (0, 0, 4) }",
    );
    assert_eq!(database.one::<i64>("SELECT enclosed(grow('test'))"), 3 * 3 * 6);
}
