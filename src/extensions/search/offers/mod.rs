//! Writing to an archive.
//!
//! An offer (`INSERT INTO archive …`) passes through [`offered`], which turns its rows into
//! candidates; [`scoring`], which evaluates the archive's clauses over them in parallel; and
//! [`writer`], which admits them in order and stores only the winners.

mod generation;
pub mod member_table;
pub mod memory;
pub mod objects;
mod offered;
mod row_reader;
pub mod scoring;
pub mod writer;
