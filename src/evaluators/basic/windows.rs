//! Functions that make sense only over a window.

use crate::evaluators::{Evaluator, Role};
use crate::value::Type;

pub fn all() -> Vec<Evaluator> {
    let native = |name| Evaluator::sqlite(name, Role::Window);
    let picking = |name| native(name).takes("x", Type::Any).gives_like(&[0]);
    let shifting = |name| {
        picking(name)
            .may_take("rows", Type::Integer)
            .may_take("default", Type::Any)
            .gives_like(&[0, 2])
    };
    vec![
        native("row_number")
            .gives(Type::Integer)
            .help("The row's place in its partition, from 1.")
            .example(
                "SELECT row_number() OVER (ORDER BY value) FROM each([7, 8]) ORDER BY id DESC",
                "2",
            ),
        native("rank")
            .gives(Type::Integer)
            .help("The place of the first row that ties with this one.")
            .example("SELECT rank() OVER (ORDER BY value) FROM each([9, 7, 7]) ORDER BY id", "3"),
        native("dense_rank")
            .gives(Type::Integer)
            .help("As rank, without gaps after ties.")
            .example(
                "SELECT dense_rank() OVER (ORDER BY value) FROM each([9, 7, 7]) ORDER BY id",
                "2",
            ),
        native("percent_rank")
            .gives(Type::Real)
            .help("The rank, scaled to run from 0 to 1.")
            .example(
                "SELECT percent_rank() OVER (ORDER BY value) FROM each([8, 7, 9]) ORDER BY id",
                "0.5",
            ),
        native("cume_dist")
            .gives(Type::Real)
            .help("The share of rows that come before this one or tie with it.")
            .example(
                "SELECT cume_dist() OVER (ORDER BY value) FROM series(1, 4) ORDER BY id",
                "0.25",
            ),
        native("ntile")
            .takes("groups", Type::Integer)
            .gives(Type::Integer)
            .help("Which of so many equal groups the row falls in, from 1.")
            .example(
                "SELECT ntile(2) OVER (ORDER BY value) FROM series(1, 4) ORDER BY id DESC",
                "2",
            ),
        shifting("lag")
            .help("x in the row before, or so many rows before; the default if there is none.")
            .example(
                "SELECT lag(value, 1, 0) OVER (ORDER BY id) FROM series(5, 9) ORDER BY id",
                "0",
            ),
        shifting("lead")
            .help("x in the row after, or so many rows after; the default if there is none.")
            .example("SELECT lead(value) OVER (ORDER BY id) FROM series(5, 9) ORDER BY id", "6"),
        picking("first_value")
            .help("x in the first row of the frame.")
            .example("SELECT first_value(value) OVER (ORDER BY id DESC) FROM series(5, 9)", "9"),
        picking("last_value")
            .help("x in the last row of the frame.")
            .example("SELECT last_value(value) OVER () FROM series(5, 9)", "9"),
        picking("nth_value")
            .takes("place", Type::Integer)
            .help("x in that row of the frame, counted from 1.")
            .example("SELECT nth_value(value, 2) OVER () FROM series(5, 9)", "6"),
    ]
}
