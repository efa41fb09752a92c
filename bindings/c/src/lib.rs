//! voxyard for C, C++ and C#.
//!
//! `include/voxyard.h` is written from this crate by `cbindgen`, comments and all. Its opening,
//! which is in `cbindgen.toml`, holds the rules that every function's caller must keep. An
//! `unsafe` block without a comment relies on those rules alone.
#![expect(non_camel_case_types, reason = "the names are those of the header")]
#![expect(clippy::missing_safety_doc, reason = "the header's opening covers every function")]

pub mod database;
pub mod error;
pub mod value;

pub mod query;
pub mod rows;

pub mod bulk;
pub mod evaluator;
pub mod saves;
pub mod world;

mod boundary;
