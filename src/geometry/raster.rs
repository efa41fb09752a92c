//! A coarse picture of a polygon, which tells at a glance where most points lie.

use geo::Coord;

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
    /// Of what lies within `edges`, whose box goes from `low` to `high`. It gives no verdict on a
    /// point within `margin` of an edge.
    pub fn new(
        [low, high]: [Coord; 2],
        edges: impl Iterator<Item = [Coord; 2]>,
        margin: f64,
        is_inside: impl Fn(Coord) -> bool,
    ) -> Self {
        let scale = Coord { x: SIDE as f64 / (high.x - low.x), y: SIDE as f64 / (high.y - low.y) };
        let mut raster = Self { low, scale, cells: vec![Cell::Unknown; SIDE * SIDE] };
        let margin = scale * margin + Coord { x: 1e-6, y: 1e-6 };
        for edge in edges {
            raster.mark(edge.map(|end| raster.in_cells(end)), margin);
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
    fn mark(&mut self, [from, to]: [Coord; 2], margin: Coord) {
        let length = (to.x - from.x).abs().max((to.y - from.y).abs());
        if (0.5..=2.0 * SIDE as f64).contains(&length) {
            let middle = (from + to) / 2.0;
            self.mark([from, middle], margin);
            return self.mark([middle, to], margin);
        }
        let span = |a: f64, b: f64, margin: f64| {
            let (low, high) = if a < b { (a, b) } else { (b, a) };
            cell_at(low - margin)..cell_at(high + margin) + 1
        };
        let columns = span(from.x, to.x, margin.x);
        for row in span(from.y, to.y, margin.y) {
            columns.clone().for_each(|column| self.cells[row * SIDE + column] = Cell::Edge);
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
