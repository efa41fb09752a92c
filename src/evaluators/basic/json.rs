//! JSON text: SQLite's functions on it, and the way between it and lists and records.

use super::general::type_name;
use super::native;
use crate::error::Result;
use crate::evaluators::{Call, Evaluator, GeneratedRows, Role};
use crate::value::{Record, Type, Value};

pub fn all() -> Vec<Evaluator> {
    [conversions(), readers(), writers()].into_iter().flatten().collect()
}

fn of_json(name: &'static str) -> Evaluator {
    native(name).takes("json", Type::Text).gives(Type::Text)
}

fn conversions() -> Vec<Evaluator> {
    let columns = [("key", Type::Any), ("value", Type::Any), ("type", Type::Text)];
    vec![
        Evaluator::scalar("to_json", |call| Ok(call.arguments[0].to_json()))
            .takes("x", Type::Any)
            .gives(Type::Text)
            .help("Any value as JSON text.")
            .example("SELECT to_json({tags: ['a'], ok: true})", r#"{"tags":["a"],"ok":true}"#),
        Evaluator::scalar("from_json", |call| Value::from_json(call.get(0)?))
            .takes("json", Type::Text)
            .help("The value that JSON text spells, with arrays as lists and objects as records.")
            .example(r#"SELECT from_json('{"a": [1, 2]}').a"#, "[1, 2]"),
        Evaluator::generator("json_each", &columns, each)
            .takes("json", Type::Any)
            .help("The members of a JSON array or object, or of a list or record; type is as typeof gives it.")
            .example("SELECT value FROM json_each('[7, 8]') WHERE key = 1", "8"),
    ]
}

fn readers() -> Vec<Evaluator> {
    vec![
        of_json("json")
            .help("The JSON text, checked and without blanks.")
            .example("SELECT json('[1, 2]')", "[1,2]"),
        of_json("json_pretty")
            .may_take("indent", Type::Text)
            .help("The JSON text over several indented lines.")
            .example("SELECT replace(json_pretty('[1]', '..'), char(10), '|')", "[|..1|]"),
        of_json("json_valid")
            .gives(Type::Bool)
            .help("Whether the text is JSON.")
            .example("SELECT json_valid('[1,')", "false"),
        of_json("json_extract")
            .takes("path", Type::Text)
            .variadic()
            .gives(Type::Any)
            .help("The value at a path; an array or object comes as JSON text.")
            .example(r#"SELECT json_extract('{"a": [5, 6]}', '$.a[1]')"#, "6"),
        of_json("json_type")
            .may_take("path", Type::Text)
            .help("JSON's name for the type of the whole, or of the value at a path.")
            .example("SELECT json_type('[1]')", "array"),
        of_json("json_array_length")
            .may_take("path", Type::Text)
            .gives(Type::Integer)
            .help("How many items the array has.")
            .example("SELECT json_array_length('[1, 2]')", "2"),
    ]
}

fn writers() -> Vec<Evaluator> {
    let building = |name, part| native(name).may_take(part, Type::Any).variadic().gives(Type::Text);
    let editing =
        |name| of_json(name).takes("path", Type::Text).takes("value", Type::Any).variadic();
    vec![
        building("json_array", "item")
            .help("The arguments as a JSON array.")
            .example("SELECT json_array(1, 'a')", r#"[1,"a"]"#),
        building("json_object", "key_or_value")
            .help("Keys and values, in turn, as a JSON object.")
            .example("SELECT json_object('a', 1)", r#"{"a":1}"#),
        of_json("json_quote")
            .help("A number or text as JSON.")
            .example("SELECT json_quote('a')", r#""a""#),
        editing("json_set")
            .help("The JSON with the value at each path added or replaced.")
            .example("SELECT json_set('{}', '$.a', 1)", r#"{"a":1}"#),
        editing("json_insert")
            .help("As json_set, but never replaces.")
            .example("SELECT json_insert('[1]', '$[0]', 5, '$[#]', 6)", "[1,6]"),
        editing("json_replace")
            .help("As json_set, but never adds.")
            .example("SELECT json_replace('[1]', '$[0]', 5, '$[#]', 6)", "[5]"),
        of_json("json_remove")
            .takes("path", Type::Text)
            .variadic()
            .help("The JSON without the values at these paths.")
            .example("SELECT json_remove('[1, 2]', '$[0]')", "[2]"),
        of_json("json_patch")
            .takes("patch", Type::Text)
            .help("The JSON with a merge patch (RFC 7396) applied.")
            .example(r#"SELECT json_patch('{"a": 1}', '{"a": null, "b": 2}')"#, r#"{"b":2}"#),
        Evaluator::sqlite("json_group_array", Role::Aggregate)
            .takes("x", Type::Any)
            .gives(Type::Text)
            .help("The rows' values as a JSON array.")
            .example("SELECT json_group_array(value) FROM series(1, 3)", "[1,2,3]"),
        Evaluator::sqlite("json_group_object", Role::Aggregate)
            .takes("key", Type::Text)
            .takes("value", Type::Any)
            .gives(Type::Text)
            .help("The rows' keys and values as a JSON object.")
            .example(
                "SELECT json_group_object('k' || id, value) FROM series(7, 8)",
                r#"{"k1":7,"k2":8}"#,
            ),
    ]
}

fn each(call: &Call<'_>) -> Result<GeneratedRows> {
    let whole = match &call.arguments[0] {
        Value::Text(text) if text.trim_start().starts_with('{') => Record::from_json(text)?.into(),
        Value::Text(text) => Value::from_json(text)?,
        value => value.clone(),
    };
    let members: Vec<(Value, Value)> = match (&whole, whole.get::<Vec<Value>>()) {
        (Value::Record(record), _) => {
            record.iter().map(|(key, value)| (key.into(), value.clone())).collect()
        }
        (_, Ok(items)) => (0_i64..).map(Value::from).zip(items).collect(),
        _ => vec![(Value::Null, whole)],
    };
    let row = |(key, value): (Value, Value)| vec![key, value.clone(), type_name(&value).into()];
    Ok(Box::new(members.into_iter().map(row)))
}
