//! One quick pass over the text, for what has to be known without parsing it.

use crate::error::{Result, Span, error};

/// Brackets, CASEs and blocks, all told. It keeps every recursion over the tree shallow.
const MAX_DEPTH: usize = 200;

/// After these words, `end` is a column's name and closes nothing.
const BEFORE_OPERANDS: &[&str] = &[
    "and",
    "as",
    "between",
    "by",
    "case",
    "distinct",
    "else",
    "from",
    "having",
    "is",
    "like",
    "not",
    "on",
    "or",
    "returning",
    "select",
    "set",
    "then",
    "when",
    "where",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A name, a keyword or a run of digits.
    Word,
    /// A string or a quoted name.
    Quoted,
    /// Any other single character.
    Symbol,
    /// A string, quoted name or comment that runs to the end of the text.
    Unclosed,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub span: Span,
}

impl Token<'_> {
    pub fn is(&self, any: &[&str]) -> bool {
        any.iter().any(|text| self.text.eq_ignore_ascii_case(text))
    }

    fn awaits_operand(&self) -> bool {
        match self.kind {
            Kind::Symbol => !self.is(&[")", "]", "}", ";", "*"]),
            _ => self.is(BEFORE_OPERANDS),
        }
    }
}

/// The tokens of `text` from the byte `at` on, without white space and comments.
pub fn tokens(text: &str, mut at: usize) -> impl Iterator<Item = Token<'_>> {
    let is_word = |c: char| c.is_alphanumeric() || c == '_';
    std::iter::from_fn(move || {
        loop {
            let rest = &text[at..];
            let closed = |closer: &str, from: usize, kind| match rest[from..].find(closer) {
                Some(length) => (kind, from + length + closer.len()),
                None => (Some(Kind::Unclosed), rest.len()),
            };
            let (kind, length) = match rest.chars().next()? {
                c @ (' ' | '\n' | '\t' | '\r' | '\u{c}' | '\u{a0}' | '\u{feff}') => {
                    (None, c.len_utf8())
                }
                '-' if rest.starts_with("--") => (None, rest.find('\n').unwrap_or(rest.len())),
                '/' if rest.starts_with("/*") => closed("*/", 2, None),
                '\'' | '"' | '`' => closed(&rest[..1], 1, Some(Kind::Quoted)),
                c if is_word(c) => {
                    (Some(Kind::Word), rest.find(|c| !is_word(c)).unwrap_or(rest.len()))
                }
                c => (Some(Kind::Symbol), c.len_utf8()),
            };
            at += length;
            if let Some(kind) = kind {
                return Some(Token {
                    kind,
                    text: &rest[..length],
                    span: Span::new(at - length, at),
                });
            }
        }
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opener {
    Bracket,
    Case,
    /// REPEAT or IF.
    Block,
}

/// What is open after the tokens so far.
#[derive(Default)]
pub struct Nesting<'a> {
    pub open: Vec<Opener>,
    pub last: Option<Token<'a>>,
}

impl<'a> Nesting<'a> {
    pub fn advance(&mut self, token: Token<'a>) {
        let inner = self.open.last().copied();
        let last = self.last.replace(token);
        let starts_statement = || {
            last.is_none_or(|last| {
                last.is(&[";"]) || inner == Some(Opener::Block) && last.is(&["do", "then", "else"])
            })
        };
        match token.text {
            "(" | "[" | "{" => self.open.push(Opener::Bracket),
            ")" | "]" | "}" => {
                self.abandon(&[Opener::Case]);
                self.open.pop_if(|inner| *inner == Opener::Bracket);
            }
            ";" => self.abandon(&[Opener::Case, Opener::Bracket]),
            _ if token.kind != Kind::Word || last.is_some_and(|last| last.text == ".") => {}
            _ if token.is(&["case"]) => self.open.push(Opener::Case),
            _ if token.is(&["if", "repeat"]) && starts_statement() => self.open.push(Opener::Block),
            _ if token.is(&["end"]) => {
                let closes = starts_statement() || last.is_some_and(|last| !last.awaits_operand());
                self.open.pop_if(|inner| closes && *inner != Opener::Bracket);
            }
            _ => {}
        }
    }

    /// Forgets what was left open by mistake: the parser will report it.
    fn abandon(&mut self, openers: &[Opener]) {
        while self.open.pop_if(|inner| openers.contains(inner)).is_some() {}
    }
}

/// How deeply `text` nests. Fails if that is too deep, or a string or comment never ends.
pub fn depth(text: &str) -> Result<usize> {
    let (mut nesting, mut deepest) = (Nesting::default(), 0);
    for token in tokens(text, 0) {
        nesting.advance(token);
        deepest = deepest.max(nesting.open.len());
        if deepest > MAX_DEPTH {
            let error =
                error!(Limit, "brackets, CASEs and blocks may nest at most {MAX_DEPTH} deep");
            return Err(error.at(token.span));
        }
        if token.kind == Kind::Unclosed {
            let (what, closer) = match &token.text[..1] {
                "/" => ("comment", "*/"),
                "'" => ("string", "'"),
                quote => ("quoted name", quote),
            };
            return Err(error!(Syntax, "this {what} has no closing {closer}").at(token.span));
        }
    }
    Ok(deepest)
}

/// Whether `text` ends with a `;` that is outside strings, comments and REPEAT or IF blocks.
#[cfg(test)]
pub fn is_complete(text: &str) -> bool {
    let mut nesting = Nesting::default();
    tokens(text, 0).for_each(|token| nesting.advance(token));
    nesting.open.is_empty() && nesting.last.is_some_and(|last| last.text == ";")
}
