//! Syntax errors in the user's terms: what would have fitted, what stands there, and a hint.

use pest::error::{ErrorVariant, InputLocation};

use super::scan::{self, Kind, Token};
use super::{Rule, keywords};
use crate::error::{Error, Span, clip, error, nearest};

/// Words that, once misspelt, pass for an alias, so that the fault shows only a token later.
const MISTAKEN_FOR_ALIASES: &[&str] = &[
    "FROM",
    "WHERE",
    "JOIN",
    "LEFT",
    "INNER",
    "GROUP",
    "CLUSTER",
    "HAVING",
    "UNION",
    "ORDER",
    "ORDERED",
    "LIMIT",
    "SAMPLE",
    "OTHERWISE",
    "BETWEEN",
    "LIKE",
    "SET",
    "RETURNING",
];

/// What other dialects write, and what to write here.
const FOREIGN: &[(&[&str], &str)] = &[
    (&["ILIKE"], "LIKE ignores letter case already"),
    (&["REGEXP", "RLIKE", "SIMILAR"], "match text with LIKE or GLOB"),
    (&["TOP", "FETCH"], "write `LIMIT n` at the end of the query"),
    (&["TRUNCATE"], "`DELETE FROM t` empties a table"),
    (&["MERGE"], "write `INSERT … ON CONFLICT DO UPDATE`"),
    (&["TRIGGER"], "there are no triggers: put the statements in one transaction"),
    (&["INDEXED"], "the planner chooses the index"),
    (&["PRAGMA"], "SHOW TABLES and DESCRIBE describe the database"),
];

const STATEMENT: &str = "a statement";
const EXPRESSION: &str = "an expression";
const NAME: &str = "a name";
const OPERATOR: &str = "an operator";

pub fn of(failure: &pest::error::Error<Rule>, text: &str) -> Error {
    let (InputLocation::Pos(at) | InputLocation::Span((at, _))) = failure.location;
    let ErrorVariant::ParsingError { positives, .. } = &failure.variant else {
        return error!(Limit, "this statement nests too deeply").at(Span::new(at, at));
    };
    let found = scan::tokens(text, at).next();
    let previous = scan::tokens(&text[..at], 0).last();
    let expected = expected(positives);

    let (what, span) = match (found, previous.map_or(at, |token| token.span.end)) {
        (Some(token), _) => (quote(token), token.span),
        (None, end) => ("the end of the text".to_owned(), Span::new(end, end)),
    };
    let error = match abridge(&expected).as_slice() {
        [] => error!(Syntax, "did not expect {what}"),
        [only] => error!(Syntax, "expected {only}, found {what}"),
        [most @ .., last] => error!(Syntax, "expected {} or {last}, found {what}", most.join(", ")),
    };
    let cast = text[at..].starts_with("::").then(|| "write `CAST(value AS type)`".to_owned());
    let hint = (cast.or_else(|| found.into_iter().chain(previous).find_map(foreign)))
        .or_else(|| hint(found?, &expected))
        .or_else(|| misspelt_clause(previous?));
    hint.into_iter().fold(error.at(span), Error::with_hint)
}

fn quote(token: Token<'_>) -> String {
    match token.text.chars().next() {
        Some(c) if c.is_control() || c.is_whitespace() => {
            format!("the character U+{:04X}", u32::from(c))
        }
        _ if token.kind == Kind::Quoted => clip(token.text).replace(char::is_control, " "),
        _ => format!("`{}`", clip(token.text)),
    }
}

/// What the rules that were tried stand for: keywords and phrases first, punctuation last.
fn expected(rules: &[Rule]) -> Vec<&'static str> {
    // pest lists every way to begin an operand that follows an operator.
    if rules.contains(&Rule::number) {
        return vec![EXPRESSION];
    }
    let labels = rules.iter().filter_map(|&rule| label(rule));
    let mut labels: Vec<_> = labels.flat_map(|label| label.split(", ")).collect();
    labels.sort_unstable_by_key(|label| (label.starts_with('`'), *label));
    labels.dedup();
    labels
}

fn label(rule: Rule) -> Option<&'static str> {
    rule.keyword().or(match rule {
        Rule::statement => Some(STATEMENT),
        Rule::expr | Rule::result_column | Rule::frame_bound | Rule::default_value => {
            Some(EXPRESSION)
        }
        Rule::name | Rule::key | Rule::entry | Rule::assignment => Some(NAME),
        Rule::infix | Rule::postfix => Some(OPERATOR),
        Rule::query | Rule::branch => Some("SELECT, VALUES"),
        Rule::source | Rule::group => Some("a table"),
        Rule::context => Some("`$.name`"),
        Rule::string => Some("a string"),
        Rule::type_name => Some("a type"),
        Rule::column_constraint | Rule::table_constraint => Some("a constraint"),
        Rule::conflict => Some("ABORT, FAIL, IGNORE, REPLACE, ROLLBACK"),
        Rule::table_option => Some("STRICT"),
        Rule::frame => Some("ROWS, RANGE, GROUPS"),
        Rule::insert => Some("INSERT"),
        Rule::index => Some("INDEX"),
        Rule::join | Rule::join_kind => Some("JOIN"),
        Rule::set_op => Some("UNION"),
        Rule::order_by => Some("ORDER BY"),
        Rule::star => Some("`*`"),
        Rule::an_open | Rule::window => Some("`(`"),
        Rule::a_close => Some("`)`"),
        Rule::a_close_list => Some("`]`"),
        Rule::a_close_record => Some("`}`"),
        Rule::a_comma => Some("`,`"),
        Rule::a_colon => Some("`:`"),
        Rule::a_semicolon => Some("`;`"),
        Rule::an_equals => Some("`=`"),
        _ => None,
    })
}

/// Leaves out what is possible but seldom meant.
fn abridge(expected: &[&'static str]) -> Vec<&'static str> {
    let only = |keep: &dyn Fn(&str) -> bool| expected.iter().copied().filter(|l| keep(l)).collect();
    if let Some(&whole) = [STATEMENT, EXPRESSION].iter().find(|whole| expected.contains(whole)) {
        only(&|label| label == whole || whole == STATEMENT && label == "END")
    } else if expected.contains(&"OTHERWISE") {
        let mut kept: Vec<_> = only(&|label| matches!(label, "FROM" | "`,`" | "`)`" | "`;`"));
        kept.insert(kept.len().saturating_sub(1), "another clause");
        kept
    } else {
        only(&|label| label != OPERATOR || expected.len() == 1)
    }
}

fn hint(found: Token<'_>, expected: &[&str]) -> Option<String> {
    let wants = |label| expected.contains(&label);
    let is_keyword = keywords().any(|keyword| found.is(&[keyword]));
    let advice = match found.text {
        "?" | ":" | "@" | "$" if wants(EXPRESSION) => "a value from the caller is written `$.name`",
        "‘" | "’" | "“" | "”" => "write text in straight quotes: 'like this'",
        "#" => "a comment begins with --",
        _ if found.kind != Kind::Word => return None,
        _ if wants(STATEMENT) && found.is(&["end"]) => {
            "END closes REPEAT and IF; a transaction ends with COMMIT"
        }
        _ if wants("`;`")
            && found.is(&["select", "insert", "update", "delete", "create", "set"]) =>
        {
            "is a `;` missing before it?"
        }
        _ if wants("OTHERWISE") && found.is(&["where", "order", "limit"]) => {
            "clauses go WHERE, GROUP BY, HAVING, ORDER BY, LIMIT, SAMPLE, each once"
        }
        word if is_keyword && wants(NAME) && !wants(EXPRESSION) => {
            return Some(format!("to use a keyword as a name, quote it: \"{word}\""));
        }
        _ if is_keyword => return None,
        word if wants(STATEMENT) => return nearest(word, keywords()).map(did_you_mean),
        word => {
            let words = expected.iter().flat_map(|label| label.split(' '));
            let clauses = MISTAKEN_FOR_ALIASES.iter().copied().filter(|_| wants("OTHERWISE"));
            let operators = ["AND", "BETWEEN", "LIKE"].into_iter().filter(|_| wants(OPERATOR));
            let known = words.filter(|word| keywords().any(|keyword| keyword == *word));
            return nearest(word, known.chain(clauses).chain(operators)).map(did_you_mean);
        }
    };
    Some(advice.to_owned())
}

fn foreign(token: Token<'_>) -> Option<String> {
    FOREIGN.iter().find(|(words, _)| token.is(words)).map(|(_, advice)| (*advice).to_owned())
}

fn misspelt_clause(previous: Token<'_>) -> Option<String> {
    if previous.kind != Kind::Word || keywords().any(|keyword| previous.is(&[keyword])) {
        return None;
    }
    let meant = nearest(previous.text, MISTAKEN_FOR_ALIASES)?;
    Some(format!("is `{}` a slip for {meant}?", previous.text))
}

fn did_you_mean(keyword: &str) -> String {
    format!("did you mean {keyword}?")
}
