//! The bytes of a chunk.
//!
//! Unsealed, a chunk is its low corner as three 32-bit numbers, then 19 planes of one byte a block.
//! Neighbouring blocks are much alike, so planes compress far better than records do.
//!
//! | planes | hold |
//! |---|---|
//! | 0–3 | its position in the grid's blocks, less the previous block's |
//! | 4–7 | its element in the document, less the previous block's |
//! | 8–10 | its low corner, from the chunk's |
//! | 11–12, 13 | its kind; its orientation |
//! | 14–16, 17–18 | its colour; its tile |

use rustc_hash::FxHashMap;

use super::sealed::{seal, unseal};
use crate::geometry::lattice::{Cell, CellBox, Orientation};
use crate::ship::model::{Block, Color, Grid, Kind};

/// Cells along a chunk's edge. A frigate then takes a handful of rows, and a box of a few cells
/// unpacks a few hundred blocks.
const EDGE: i32 = 16;

const HEADER: usize = 12;
const PLANES: usize = 19;

/// Some of a grid's blocks, which lie close together.
pub struct Chunk {
    corner: Cell,
    /// The cells that its blocks take, which may reach past its edges.
    pub cells: CellBox,
    members: Vec<u32>,
}

/// Divides a grid into chunks, counted from its own low corner so that a small ship is one.
pub fn split(grid: &Grid) -> Vec<Chunk> {
    let (mut chunks, mut places) = (Vec::<Chunk>::new(), FxHashMap::default());
    let (low, mut current) = (grid.bounds().low, 0);
    for (index, block) in grid.blocks().iter().enumerate() {
        let corner = low + (block.at - low).map(|offset| offset & !(EDGE - 1));
        let cells = grid.cells(block);
        if chunks.get(current).is_none_or(|chunk| chunk.corner != corner) {
            current = *places.entry(corner).or_insert_with(|| {
                chunks.push(Chunk { corner, cells, members: Vec::new() });
                chunks.len() - 1
            });
        }
        chunks[current].cells = chunks[current].cells.union(cells);
        chunks[current].members.push(index as u32);
    }
    chunks
}

impl Chunk {
    /// The sealed bytes. `kinds` gives the stored number of each kind in the grid's palette.
    pub fn encode(&self, blocks: &[Block], kinds: &[u16]) -> Vec<u8> {
        let count = self.members.len();
        let mut bytes = vec![0; HEADER + PLANES * count];
        let (header, planes) = bytes.split_at_mut(HEADER);
        header.copy_from_slice(self.corner.to_array().map(i32::to_le_bytes).as_flattened());
        let (mut index, mut element) = (0, 0);
        for (column, &member) in self.members.iter().enumerate() {
            let block = &blocks[member as usize];
            let mut record = [0; PLANES];
            record[0..4].copy_from_slice(&(member - index).to_le_bytes());
            record[4..8].copy_from_slice(&block.element.wrapping_sub(element).to_le_bytes());
            record[8..11]
                .copy_from_slice(&(block.at - self.corner).to_array().map(|offset| offset as u8));
            record[11..13].copy_from_slice(&kinds[usize::from(block.kind.0)].to_le_bytes());
            record[13] = block.orientation.into();
            record[14..17].copy_from_slice(&block.color.0);
            record[17..19].copy_from_slice(&block.tile.to_le_bytes());
            (index, element) = (member, block.element);
            for (plane, byte) in record.into_iter().enumerate() {
                planes[plane * count + column] = byte;
            }
        }
        seal(&bytes)
    }
}

/// Hands `take` each block of a chunk with its position in the grid. `None` means that the chunk
/// is damaged, or uses more than `kinds` kinds, or that `take` said so.
pub fn decode(
    blob: &[u8],
    kinds: usize,
    mut take: impl FnMut(u32, Block) -> Option<()>,
) -> Option<()> {
    let bytes = unseal(blob)?;
    let (header, planes) = bytes.split_at_checked(HEADER)?;
    let corner =
        Cell::from(std::array::from_fn(|axis| i32::from_le_bytes(header.as_chunks().0[axis])));
    let count = planes.len() / PLANES;
    if !corner.is_within_reach() || planes.len() != count * PLANES {
        return None;
    }
    let planes: [&[u8]; PLANES] = std::array::from_fn(|plane| &planes[plane * count..][..count]);
    let (mut index, mut element) = (0_u32, 0_u32);
    for column in 0..count {
        let [
            i0,
            i1,
            i2,
            i3,
            e0,
            e1,
            e2,
            e3,
            x,
            y,
            z,
            k0,
            k1,
            orientation,
            red,
            green,
            blue,
            t0,
            t1,
        ] = std::array::from_fn(|plane| planes[plane][column]);
        index = index.checked_add(u32::from_le_bytes([i0, i1, i2, i3]))?;
        element = element.wrapping_add(u32::from_le_bytes([e0, e1, e2, e3]));
        let kind = u16::from_le_bytes([k0, k1]);
        let block = Block {
            at: corner + Cell::new(x.into(), y.into(), z.into()),
            kind: (usize::from(kind) < kinds).then_some(Kind(kind))?,
            orientation: Orientation::try_from(orientation).ok()?,
            color: Color([red, green, blue]),
            tile: u16::from_le_bytes([t0, t1]),
            element,
        };
        take(index, block)?;
    }
    Some(())
}
