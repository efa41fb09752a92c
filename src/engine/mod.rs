//! From a syntax tree to rows.
