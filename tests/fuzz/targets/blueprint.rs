//! Blueprints and their containers, in and out again.
#![no_main]

voxyard_fuzz::target!("", |input| {
    "IMPORT $.input INTO ships; SELECT problems(s), symmetry(s), enclosed(s) FROM ships s;
     UPDATE voxels SET color = '#b03030' WHERE x > 0; SELECT blueprint(s) FROM ships s"
});
