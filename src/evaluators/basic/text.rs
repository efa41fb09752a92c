//! Text and bytes. As in SQLite, places count from 1, and a number serves as its digits.

use super::native;
use crate::error::{Result, error};
use crate::evaluators::{Call, Evaluator};
use crate::value::Type;

/// Characters that padding or repeating may make. More is surely a slip, and could fill the memory.
const MAX_MADE: usize = 1 << 24;

pub fn all() -> Vec<Evaluator> {
    [editing(), fitting(), searching(), building()].into_iter().flatten().collect()
}

fn of_text(name: &'static str) -> Evaluator {
    native(name).takes("text", Type::Text).gives(Type::Text)
}

fn editing() -> Vec<Evaluator> {
    let trimming = |name| of_text(name).may_take("characters", Type::Text);
    let cutting = |of: Evaluator| of.takes("start", Type::Integer).may_take("count", Type::Integer);
    vec![
        of_text("lower")
            .help("The text with A to Z in lower case.")
            .example("SELECT lower('Hull')", "hull"),
        of_text("upper")
            .help("The text with a to z in capitals.")
            .example("SELECT upper('Hull')", "HULL"),
        trimming("trim")
            .help("The text without spaces, or those characters, at either end.")
            .example("SELECT trim('--a-b--', '-')", "a-b"),
        trimming("ltrim")
            .help("As trim, at the start only.")
            .example("SELECT ltrim('007', '0')", "7"),
        trimming("rtrim")
            .help("As trim, at the end only.")
            .example("SELECT rtrim('1.50', '0')", "1.5"),
        cutting(of_text("substr"))
            .help("The characters from start on, counted from 1, or from the end if negative.")
            .example("SELECT substr('frigate', 2, 3)", "rig"),
        cutting(native("substr").takes("bytes", Type::Blob).gives(Type::Blob))
            .help("The same for the bytes of a blob.")
            .example("SELECT substr(x'0a0b0c', 2)", "x'0b0c'"),
        cutting(of_text("substring"))
            .help("The same as substr.")
            .example("SELECT substring('frigate', -4)", "gate"),
        of_text("replace")
            .takes("old", Type::Text)
            .takes("new", Type::Text)
            .help("The text with every old replaced by new.")
            .example("SELECT replace('a-b-c', '-', '+')", "a+b+c"),
        Evaluator::scalar("split", split)
            .takes("text", Type::Text)
            .takes("separator", Type::Text)
            .gives(Type::List)
            .help("The list of the parts between separators, or of characters if it is empty.")
            .example("SELECT split('a,b', ',')", "['a', 'b']"),
    ]
}

fn fitting() -> Vec<Evaluator> {
    let counted = |name, body: fn(&str, usize, &Call<'_>) -> Result<String>| {
        Evaluator::scalar(name, move |call| body(&digits_or_text(call)?, call.get(1)?, call))
            .takes("text", Type::Any)
            .takes("count", Type::Integer)
            .gives(Type::Text)
    };
    vec![
        counted("left", |text, count, _| Ok(text.chars().take(count).collect()))
            .help("The first so many characters.")
            .example("SELECT left('frigate', 4)", "frig"),
        counted("right", |text, count, _| {
            Ok(text.chars().skip(text.chars().count().saturating_sub(count)).collect())
        })
        .help("The last so many characters.")
        .example("SELECT right('frigate', 4)", "gate"),
        counted("lpad", |text, count, call| Ok(padding(text, count, call)? + text))
            .may_take("filler", Type::Text)
            .help("The text with spaces or the filler before it, up to so many characters in all.")
            .example("SELECT lpad(42, 4, '0')", "0042"),
        counted("rpad", |text, count, call| Ok(text.to_owned() + &padding(text, count, call)?))
            .may_take("filler", Type::Text)
            .help("As lpad, with the filler after the text.")
            .example("SELECT rpad('ab', 4, '.')", "ab.."),
        counted("repeat", |text, count, _| {
            cycled(text, text.chars().count().saturating_mul(count))
        })
        .help("The text so many times over.")
        .example("SELECT repeat('#', 3)", "###"),
    ]
}

fn digits_or_text(call: &Call<'_>) -> Result<String> {
    match call.arguments[0].as_real() {
        Some(_) => Ok(call.arguments[0].to_string()),
        None => call.get(0),
    }
}

fn padding(text: &str, width: usize, call: &Call<'_>) -> Result<String> {
    let filler = call.get::<Option<&str>>(2)?.unwrap_or(" ");
    cycled(filler, width.saturating_sub(text.chars().count()))
}

fn cycled(text: &str, length: usize) -> Result<String> {
    match length {
        ..=MAX_MADE => Ok(text.chars().cycle().take(length).collect()),
        _ => Err(error!(Limit, "this would make more than {MAX_MADE} characters")),
    }
}

fn searching() -> Vec<Evaluator> {
    let matching = |name| {
        native(name).takes("pattern", Type::Text).takes("text", Type::Text).gives(Type::Bool)
    };
    let testing = |name, test: fn(&str, &str) -> bool| {
        Evaluator::scalar(name, move |call| Ok(test(call.get(0)?, call.get(1)?)))
            .takes("text", Type::Text)
            .takes("part", Type::Text)
            .gives(Type::Bool)
    };
    vec![
        of_text("octet_length")
            .gives(Type::Integer)
            .help("How many bytes the text or blob takes.")
            .example("SELECT octet_length('café')", "5"),
        of_text("instr")
            .takes("part", Type::Text)
            .gives(Type::Integer)
            .help("Where the part first stands in the text, from 1; 0 if nowhere.")
            .example("SELECT instr('frigate', 'gate')", "4"),
        testing("starts_with", |text, part| text.starts_with(part))
            .help("Whether the text begins with the part, in the same letter case.")
            .example("SELECT starts_with('frigate', 'fri')", "true"),
        testing("ends_with", |text, part| text.ends_with(part))
            .help("Whether the text ends with the part, in the same letter case.")
            .example("SELECT ends_with('frigate', 'fri')", "false"),
        matching("like")
            .may_take("escape", Type::Text)
            .help("text LIKE pattern, as a function.")
            .example("SELECT like('FR%', 'frigate')", "true"),
        matching("glob")
            .help("text GLOB pattern, as a function.")
            .example("SELECT glob('FR*', 'frigate')", "false"),
    ]
}

fn building() -> Vec<Evaluator> {
    let formatting = |name| {
        native(name)
            .takes("pattern", Type::Text)
            .may_take("value", Type::Any)
            .variadic()
            .gives(Type::Text)
    };
    vec![
        of_text("concat")
            .variadic()
            .help("The arguments as one text, skipping NULLs.")
            .example("SELECT concat('a', NULL, 1)", "a1"),
        native("concat_ws")
            .takes("separator", Type::Text)
            .takes("text", Type::Text)
            .variadic()
            .gives(Type::Text)
            .help("As concat, with the separator between them.")
            .example("SELECT concat_ws('-', 'a', NULL, 1)", "a-1"),
        formatting("format")
            .help("The values set into a pattern, as by C's printf.")
            .example("SELECT format('%s-%04d', 'frigate', 142)", "frigate-0142"),
        formatting("printf")
            .help("The same as format.")
            .example("SELECT printf('%.1f', 2.26)", "2.3"),
        of_text("quote")
            .help("The value as an SQL literal.")
            .example("SELECT quote('it''s')", "'it''s'"),
        native("char")
            .may_take("code", Type::Integer)
            .variadic()
            .gives(Type::Text)
            .help("The text of these Unicode code points.")
            .example("SELECT char(72, 105)", "Hi"),
        of_text("unicode")
            .gives(Type::Integer)
            .help("The code point of the first character.")
            .example("SELECT unicode('é')", "233"),
        of_text("hex")
            .help("The bytes of a text or blob as hex digits.")
            .example("SELECT hex('Hi')", "4869"),
        of_text("unhex")
            .may_take("ignored", Type::Text)
            .gives(Type::Blob)
            .help("The blob that hex digits spell, or NULL.")
            .example("SELECT unhex('4869')", "x'4869'"),
        native("zeroblob")
            .takes("bytes", Type::Integer)
            .gives(Type::Blob)
            .help("A blob of so many zero bytes.")
            .example("SELECT zeroblob(2)", "x'0000'"),
    ]
}

fn split(call: &Call<'_>) -> Result<Vec<String>> {
    Ok(match (call.get::<&str>(0)?, call.get::<&str>(1)?) {
        (text, "") => text.chars().map(String::from).collect(),
        (text, separator) => text.split(separator).map(String::from).collect(),
    })
}
