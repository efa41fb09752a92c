//! The `$.` names and the scripts that a text mentions, found without parsing it.

use super::scan::{Kind, Token, tokens};

/// The name after each `$.`.
pub fn context_names(text: &str) -> impl Iterator<Item = &str> {
    let marks = tokens(text, 0).filter(|token| token.text == "$");
    marks.filter_map(|mark| tokens(text, mark.span.end).nth(1)).map(unquoted)
}

/// The path after each RUN, or none where that is computed.
pub fn run_paths(text: &str) -> impl Iterator<Item = Option<&str>> {
    let before = [None].into_iter().chain(tokens(text, 0).map(Some));
    let runs = before.zip(tokens(text, 0)).filter(|(before, token)| {
        token.is(&["run"]) && before.is_none_or(|before| before.is(&[";", "do", "then", "else"]))
    });
    runs.map(|(_, run)| {
        let mut rest = tokens(text, run.span.end);
        let path = rest.next().filter(|path| path.kind == Kind::Quoted).map(unquoted);
        path.filter(|_| rest.next().is_none_or(|next| next.is(&[";", "else", "end"])))
    })
}

fn unquoted(token: Token<'_>) -> &str {
    if token.kind == Kind::Quoted { &token.text[1..token.text.len() - 1] } else { token.text }
}
