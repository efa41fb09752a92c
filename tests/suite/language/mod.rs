//! The language as its users write it, and every example that the manual prints.

mod pages;
mod scratch;
mod scripts;
