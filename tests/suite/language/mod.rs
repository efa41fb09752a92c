//! The language as its users write it, and every example that the manual prints.

mod comparing;
mod differential;
mod duckdb;
mod dumps;
mod evaluators;
mod files;
mod limits;
mod logic;
mod pages;
mod scratch;
mod scripts;
