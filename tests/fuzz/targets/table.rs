//! CSV, JSON and GeoJSON.
#![no_main]

voxyard_fuzz::target!("", |input| "IMPORT $.input INTO t; SELECT * FROM t");
