//! Statements that arrive a line at a time.

use super::scan::{Kind, Nesting, Opener, Token, tokens};
use crate::error::Span;

/// Text that is gathered line by line until it [is complete](Self::is_complete), as in a console.
/// Each line is scanned once, however long the statement grows.
///
/// ```
/// let mut draft = voxyard::Draft::default();
/// draft.push_line("REPEAT 3 TIMES DO SELECT 1;");
/// assert!(!draft.is_complete());
/// draft.push_line("END;");
/// assert!(draft.is_complete());
/// ```
#[derive(Debug, Default)]
pub struct Draft {
    text: String,
    open: Vec<Opener>,
    last: Option<(Kind, Span)>,
    /// Where a string or comment that has not ended begins.
    unclosed: Option<usize>,
}

impl Draft {
    /// Adds a line, and a line feed if it has none.
    pub fn push_line(&mut self, line: &str) {
        let from = self.unclosed.unwrap_or(self.text.len());
        self.text.push_str(line);
        if !line.ends_with('\n') {
            self.text.push('\n');
        }
        let closer = |start: usize| match &self.text[start..=start] {
            "/" => "*/",
            quote => quote,
        };
        if self.unclosed.is_some_and(|start| !line.contains(closer(start))) {
            return;
        }
        let last = self.last.map(|(kind, span)| Token { kind, span, text: span.of(&self.text) });
        let mut nesting = Nesting { open: std::mem::take(&mut self.open), last };
        self.unclosed = None;
        for token in tokens(&self.text, from) {
            match token.kind {
                Kind::Unclosed => self.unclosed = Some(token.span.start),
                _ => nesting.advance(token),
            }
        }
        (self.open, self.last) = (nesting.open, nesting.last.map(|last| (last.kind, last.span)));
    }

    /// Whether it ends with a `;` that is outside strings, comments and REPEAT or IF blocks.
    pub fn is_complete(&self) -> bool {
        let ends = self.last.is_some_and(|(_, span)| span.of(&self.text) == ";");
        ends && self.open.is_empty() && self.unclosed.is_none()
    }

    /// Whether it holds nothing but white space and finished comments.
    pub fn is_blank(&self) -> bool {
        self.last.is_none() && self.unclosed.is_none()
    }

    /// The lines so far.
    pub fn text(&self) -> &str {
        &self.text
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::seq::IndexedRandom;

    use super::*;
    use crate::language::is_complete;

    #[test]
    fn a_draft_agrees_with_scanning_its_whole_text() {
        let pieces = "; ; ; a ' \" /* */ -- ( ) IF THEN REPEAT DO END END; CASE . é";
        let pieces: Vec<_> = pieces.split(' ').collect();
        let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(1);
        let mut complete = 0;
        for _ in 0..1000 {
            let mut draft = Draft::default();
            for length in [2, 1, 3, 0, 2, 1, 1, 3] {
                let line: Vec<_> = pieces.sample(&mut random, length).copied().collect();
                draft.push_line(&line.join(" "));
                assert_eq!(draft.is_complete(), is_complete(draft.text()), "{}", draft.text());
                complete += usize::from(draft.is_complete());
            }
        }
        assert!(complete > 200);
    }
}
