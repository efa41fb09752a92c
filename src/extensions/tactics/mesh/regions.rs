//! Dividing a tile's walkable cells into regions, by a sweep.
//!
//! Each region has one run of cells in each of its rows, so it has no hole and never lies above
//! itself. `rerecast`'s own watershed makes both, and then cannot turn them into polygons.

use rerecast::{CompactHeightfield, RegionId};

/// Recast's directions towards the cell before in a row, and towards the row before.
const BACK: u8 = 0;
const ABOVE: u8 = 3;

/// What a run touches in the row before it, or a region in the row after it.
#[derive(Clone, Copy, PartialEq)]
enum Touches {
    Nothing,
    One(u16),
    Several,
}

impl Touches {
    fn add(&mut self, other: u16) {
        let is_alone = *self == Self::Nothing || *self == Self::One(other);
        *self = if is_alone { Self::One(other) } else { Self::Several };
    }
}

/// Gives every walkable span a region. Gives `None` if there are more than Recast can count.
pub fn sweep(field: &mut CompactHeightfield, border: u16) -> Option<()> {
    let (end, border_bit) = (field.width - border, RegionId::BORDER_REGION.bits());
    // For each span its run while its row is swept, and its region afterwards. Both count from 1.
    let mut labels = vec![0u16; field.spans.len()];
    let (mut regions, mut runs) = (vec![Touches::Nothing], Vec::new());
    let row = |z: u16| {
        let field = &*field;
        let spans = (border..end)
            .flat_map(move |x| field.cell_at(x, z).index_range().map(move |span| (x, span)));
        spans.filter(|&(_, span)| field.areas[span].is_walkable())
    };
    for z in border..end {
        runs.clear();
        regions.fill(Touches::Nothing);
        for (x, span) in row(z) {
            let beside = |direction| {
                let layer = field.spans[span].con(direction)?;
                let (.., other) = field.con_indices(x.into(), z.into(), direction, layer);
                Some(labels[other]).filter(|&label| label != 0)
            };
            let (back, above) = (beside(BACK), beside(ABOVE));
            let run = back.unwrap_or_else(|| {
                runs.push(Touches::Nothing);
                runs.len() as u16
            });
            labels[span] = run;
            if let Some(region) = above {
                runs[usize::from(run) - 1].add(region);
                regions[usize::from(region)].add(run);
            }
        }
        let mut region_of = |touches: &Touches| match *touches {
            Touches::One(region) if regions[usize::from(region)] != Touches::Several => region,
            _ => {
                regions.push(Touches::Nothing);
                (regions.len() - 1) as u16
            }
        };
        let settled: Vec<u16> = runs.iter().map(&mut region_of).collect();
        if regions.len() >= usize::from(border_bit) {
            return None;
        }
        row(z).for_each(|(_, span)| labels[span] = settled[usize::from(labels[span]) - 1]);
    }

    for z in 0..field.height {
        for x in 0..field.width {
            // Each side of the border is a region, so that outlines keep the tile's corners.
            let side = [z < border, z >= end, x < border, x >= end].iter().position(|&is| is);
            for span in field.cell_at(x, z).index_range() {
                if field.areas[span].is_walkable() {
                    let region = side.map_or(labels[span], |side| border_bit | (side as u16 + 1));
                    field.spans[span].region = region.into();
                }
            }
        }
    }
    (field.border_size, field.max_region) = (border, (regions.len() as u16).into());
    Some(())
}
