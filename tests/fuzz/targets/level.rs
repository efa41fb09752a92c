//! Grid maps and OBJ levels.
#![no_main]

voxyard_fuzz::target!("", |input| "IMPORT $.input INTO worlds AS 'w'; USE WORLD 'w';
     SELECT walkingDistance(point(1, 1), point(5, 3)), isVisible(point(0, 2), point(4, 1))");
