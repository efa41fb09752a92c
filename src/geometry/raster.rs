//! A coarse picture of a polygon, which tells at a glance where most points lie.

use geo::Coord;

use super::bounds::{greater, lesser};

/// Cells along each side.
const SIDE: usize = 48;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Cell {
    Unknown,
    Inside,
    Outside,
    /// An edge may pass through it or near it.
    Edge,
}

pub struct Raster {
    low: Coord,
    /// Cells to a unit of length, along each axis.
    scale: Coord,
    cells: Vec<Cell>,
}

impl Raster {
    /// Of what lies within `rings`. It gives no verdict on a point within `margin` of an edge.
    pub fn new(rings: &[Vec<Coord>], margin: f64, is_inside: impl Fn(Coord) -> bool) -> Self {
        let around = |[low, high]: [Coord; 2], at: &Coord| {
            let low = Coord { x: lesser(low.x, at.x), y: lesser(low.y, at.y) };
            [low, Coord { x: greater(at.x, high.x), y: greater(at.y, high.y) }]
        };
        let [low, high] = rings.iter().flatten().fold([rings[0][0]; 2], around);
        let scale = Coord { x: SIDE as f64 / (high.x - low.x), y: SIDE as f64 / (high.y - low.y) };
        let mut raster = Self { low, scale, cells: vec![Cell::Unknown; SIDE * SIDE] };
        let margin = scale * margin + Coord { x: 1e-6, y: 1e-6 };
        for ring in rings {
            let mut from = raster.in_cells(ring[ring.len() - 1]);
            for corner in ring {
                let to = raster.in_cells(*corner);
                raster.mark(std::mem::replace(&mut from, to), to, margin);
            }
        }
        for place in 0..SIDE * SIDE {
            let (column, row, cells) = (place % SIDE, place / SIDE, &mut raster.cells);
            if cells[place] == Cell::Edge {
                continue;
            }
            // No edge parts it from a neighbour that has none.
            let before = [(column > 0).then(|| place - 1), place.checked_sub(SIDE)];
            let neighbour =
                before.into_iter().flatten().map(|it| cells[it]).find(|it| *it != Cell::Edge);
            cells[place] = neighbour.unwrap_or_else(|| {
                let (x, y) = ((column as f64 + 0.5) / scale.x, (row as f64 + 0.5) / scale.y);
                if is_inside(low + Coord { x, y }) { Cell::Inside } else { Cell::Outside }
            });
        }
        raster
    }

    #[inline]
    fn in_cells(&self, point: Coord) -> Coord {
        Coord { x: (point.x - self.low.x) * self.scale.x, y: (point.y - self.low.y) * self.scale.y }
    }

    /// Marks the cells around each short piece of an edge.
    #[inline(always)]
    fn mark(&mut self, from: Coord, to: Coord, margin: Coord) {
        let length = greater((to.y - from.y).abs(), (to.x - from.x).abs());
        let (pieces, mut start) = (1 + u32::from((2.0 * length) as u8), from);
        for piece in 1..pieces {
            let end = from + (to - from) * (f64::from(piece) / f64::from(pieces));
            self.mark_box(std::mem::replace(&mut start, end), end, margin);
        }
        self.mark_box(start, to, margin);
    }

    #[inline(always)]
    fn mark_box(&mut self, from: Coord, to: Coord, margin: Coord) {
        let span = |a: f64, b: f64, margin: f64| {
            cell_at(lesser(a, b) - margin)..cell_at(greater(b, a) + margin) + 1
        };
        let columns = span(from.x, to.x, margin.x);
        let rows = span(from.y, to.y, margin.y);
        // Most pieces lie in one cell.
        self.cells[rows.start * SIDE + columns.start] = Cell::Edge;
        if rows.len() > 1 || columns.len() > 1 {
            rows.for_each(|row| self.cells[row * SIDE..][columns.clone()].fill(Cell::Edge));
        }
    }

    /// Whether `point` is inside, unless it is near an edge or beyond the box.
    #[inline]
    pub fn is_inside(&self, point: Coord) -> Option<bool> {
        let (Coord { x, y }, all) = (self.in_cells(point), 0.0..SIDE as f64);
        let cell = (all.contains(&x) & all.contains(&y))
            .then(|| self.cells[cell_at(y) * SIDE + cell_at(x)])?;
        (cell != Cell::Edge).then_some(cell == Cell::Inside)
    }
}

/// The nearest row or column to a place that is measured in cells.
#[inline(always)]
fn cell_at(place: f64) -> usize {
    usize::from(place as u8).min(SIDE - 1)
}
