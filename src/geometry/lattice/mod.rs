//! Cells, the 24 orientations and the bit-packed voxel grid.
