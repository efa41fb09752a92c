//! A forgiving split of half-typed text into tokens, for colouring and completing it.

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Space,
    Comment,
    Word,
    Number,
    Text,
    /// `$.name.path`.
    Context,
    Other,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
}

pub fn is_word_part(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// Tokens that together make up all of `text`.
pub fn of(mut rest: &str) -> impl Iterator<Item = Token<'_>> {
    std::iter::from_fn(move || {
        let first = rest.chars().next()?;
        let run = |from: usize, goes_on: fn(char) -> bool| {
            rest[from..].find(|character| !goes_on(character)).map_or(rest.len(), |end| from + end)
        };
        let through = |from: usize, close: &str| {
            rest[from..].find(close).map_or(rest.len(), |end| from + end + close.len())
        };
        let dotted = |character| is_word_part(character) || character == '.';
        let (kind, length) = match first {
            '-' if rest.starts_with("--") => (Kind::Comment, run(2, |character| character != '\n')),
            '/' if rest.starts_with("/*") => (Kind::Comment, through(2, "*/")),
            '\'' => (Kind::Text, through(1, "'")),
            '"' => (Kind::Other, through(1, "\"")),
            '$' => (Kind::Context, run(1, dotted)),
            '0'..='9' => (Kind::Number, run(0, dotted)),
            _ if first.is_whitespace() => (Kind::Space, run(0, char::is_whitespace)),
            _ if is_word_part(first) => (Kind::Word, run(0, is_word_part)),
            _ => (Kind::Other, first.len_utf8()),
        };
        let text;
        (text, rest) = rest.split_at(length);
        Some(Token { kind, text })
    })
}
