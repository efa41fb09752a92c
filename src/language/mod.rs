//! From text to a syntax tree.
//!
//! [`parse`] takes four steps. [`scan`] refuses text that is too long or too deeply nested to parse
//! safely; pest matches `grammar.pest`; [`complaint`] words any failure; and [`build`] turns pest's
//! pairs into the [`ast`]. Errors carry a span, and the caller adds the text. A long script
//! is first [`split`].

pub mod ast;
mod build;
mod complaint;
mod draft;
pub mod mentions;
mod rules;
mod scan;
pub mod split;
#[cfg(test)]
mod tests;

use pest::Parser;

use crate::error::{Result, error};
use ast::{Expr, Query, Statement};
pub use draft::Draft;

use rules::Grammar;
pub use rules::{Pair, Rule, keywords};
#[cfg(test)]
use scan::is_complete;

/// Bytes. Parsing takes up to a hundred times the memory of the text.
pub const MAX_LENGTH: usize = 16 << 20;

/// Bytes of stack that parsing needs at all, and for each level of nesting, when unoptimised.
const BASE_STACK: usize = 256 << 10;
const STACK_PER_LEVEL: usize = 64 << 10;

/// The statements of a script.
pub fn parse(text: &str) -> Result<Vec<Statement>> {
    parse_with(Rule::script, text, build::block)
}

pub fn parse_expression(text: &str) -> Result<Expr> {
    parse_with(Rule::lone_expression, text, build::expr)
}

pub fn parse_query(text: &str) -> Result<Query> {
    parse_with(Rule::lone_query, text, build::query)
}

fn parse_with<T>(rule: Rule, text: &str, build: fn(Pair<'_>) -> Result<T>) -> Result<T> {
    if text.len() > MAX_LENGTH {
        let error = error!(Limit, "a script may be at most {} MiB long", MAX_LENGTH >> 20);
        return Err(error.with_hint("split it, or load the rows from a file with IMPORT"));
    }
    let stack = BASE_STACK + STACK_PER_LEVEL * scan::depth(text)?;
    stacker::maybe_grow(stack, stack, || {
        let mut pairs = Grammar::parse(rule, text).map_err(|error| complaint::of(&error, text))?;
        let root = pairs.next().expect("every entry rule yields one pair");
        build::check_chains(root.clone())?;
        build(root)
    })
}
