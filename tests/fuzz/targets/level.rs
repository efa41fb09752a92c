//! Grid maps, Tiled maps, OBJ and glTF, and the worlds of both kinds that are built from them.
#![no_main]

voxyard_fuzz::target!("", |input| {
    "IMPORT $.input INTO worlds AS 'w'; USE WORLD 'w';
     SELECT walkingDistance(point(1, 1), point(5, 3)), isVisible(point(0, 2), point(4, 1));
     USE WORLD 'w' WITH {kind: 'mesh', cell: 0.5};
     SELECT walkingPath(point(2, 0, 2), point(5, 1, 6), {partial: true}), count(*) FROM coverPoints()"
});
