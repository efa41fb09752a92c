use super::ast::{Expr, ExprKind};
use super::{is_complete, parse, parse_expression};
use crate::ErrorKind;

/// The expression's text with every compound part in brackets, as its spans tell.
fn bracketed(expr: &Expr, text: &str) -> String {
    let children = expr.children();
    if children.is_empty() || matches!(expr.kind, ExprKind::Call(_)) {
        return expr.span.of(text).to_owned();
    }
    let (mut shown, mut at) = (String::from("("), expr.span.start);
    for child in children {
        shown += &(text[at..child.span.start].to_owned() + &bracketed(child, text));
        at = child.span.end;
    }
    shown + &text[at..expr.span.end] + ")"
}

#[test]
fn operators_bind_as_in_sqlite() {
    for expected in [
        "(1 + (2 * 3))",
        "((1 - 2) - 3)",
        "((a || b) * c)",
        "(a OR (b AND (NOT (c = d)) AND e))",
        "((a BETWEEN (1 + 1) AND (b < 3)) AND c)",
        "((a < b) = (c >= d))",
        "((a NOT LIKE (b || c) ESCAPE d) IS NOT NULL)",
        "(((-a) COLLATE nocase) // -2)",
        "(-(([1, 2])[0]))",
        "((a & b) << (c + 1))",
        "((a IS NOT DISTINCT FROM b) IN [])",
    ] {
        let text = expected.replace(['(', ')'], "");
        assert_eq!(bracketed(&parse_expression(&text).unwrap(), &text), expected);
    }
}

#[test]
fn spans_leave_out_trailing_blanks_and_comments() {
    for kept in
        ["SELECT f(x)", "SELECT a.b", "SELECT * FROM t", "SELECT []", "SELECT x IN ()", "BEGIN"]
    {
        let text = format!(" {kept} /* a */ -- b\n ;");
        assert_eq!(parse(&text).unwrap()[0].span.of(&text), kept);
    }
}

#[test]
fn text_is_complete_at_a_semicolon_outside_strings_comments_and_blocks() {
    for (text, complete) in [
        ("SELECT 1; -- done", true),
        ("SELECT 1", false),
        ("SELECT ';", false),
        ("SELECT 1; /* ;", false),
        ("SELECT (1;", true),
        ("DROP TABLE IF EXISTS t;", true),
        ("REPEAT 2 TIMES DO SELECT 1;", false),
        ("REPEAT 2 TIMES DO SELECT CASE WHEN end THEN 1 END;", false),
        ("REPEAT 2 TIMES DO SELECT a, end FROM t ORDER BY end;", false),
        ("REPEAT 2 TIMES DO IF 1 THEN SELECT 1; END;", false),
        ("REPEAT 2 TIMES DO IF 1 THEN SELECT 1; ELSE SELECT 2 END IF; END;", true),
    ] {
        assert_eq!(is_complete(text), complete, "{text}");
    }
}

#[test]
fn nesting_at_the_limit_parses_on_a_small_stack_and_deeper_is_refused() {
    let nestings = [
        ("SELECT ", "(", "1", ")"),
        ("SELECT ", "f(", "1", ")"),
        ("SELECT ", "{a: ", "1", "}"),
        ("SELECT ", "CAST(", "1", " AS INT)"),
        ("SELECT ", "CASE WHEN 1 THEN ", "1", " END"),
        ("SELECT ", "1 IN (SELECT 1 FROM t JOIN u ON ", "1", ")"),
        ("SELECT * FROM ", "LATERAL (SELECT * FROM ", "t", ")"),
        ("SELECT * FROM ", "(t JOIN ", "t", ")"),
        ("", "IF 1 THEN ", "SELECT 1", "; END"),
    ];
    let check = move || {
        for (lead, open, core, close) in nestings {
            let kind = |depth, core| {
                let text = [lead, &open.repeat(depth), core, &close.repeat(depth)].concat();
                parse(&text).err().map(|error| error.kind())
            };
            assert_eq!(kind(200, core), None, "{open}");
            assert_eq!(kind(200, "?"), Some(ErrorKind::Syntax), "{open}");
            assert_eq!(kind(201, core), Some(ErrorKind::Limit), "{open}");
            assert_eq!(kind(100_000, core), Some(ErrorKind::Limit), "{open}");
        }
    };
    std::thread::Builder::new().stack_size(512 << 10).spawn(check).unwrap().join().unwrap();
}

#[test]
fn chains_of_operators_are_bounded_but_lists_of_conditions_are_not() {
    let chains = [("", " + 1"), ("NOT ", ""), ("- ", ""), ("", "[0]"), ("", " BETWEEN 1 AND 2")];
    for (before, after) in chains {
        let chain = |n| parse_expression(&[&before.repeat(n), "x", &after.repeat(n)].concat());
        assert!(chain(900).is_ok());
        assert_eq!(chain(901).unwrap_err().kind(), ErrorKind::Limit);
    }
    let nested = "(".repeat(10) + "x" + &(" + 1".repeat(100) + ")").repeat(10);
    assert_eq!(parse_expression(&nested).unwrap_err().kind(), ErrorKind::Limit);
    assert!(parse_expression(&("x = 1 OR ".repeat(2000) + "1")).is_ok());
}
