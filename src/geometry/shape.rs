//! Points, boxes and flat polygons as one type, with distances between them.
