//! The large conveyors of a small grid, which are three cells wide. Rockets and steel plates pass
//! no others.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashSet;

use super::safety::{BURIED, CAVITY, HULL};
use super::yard::{Part, Yard};
use crate::extensions::ships::catalogue::{Category, Item, Port, PortSize};
use crate::extensions::ships::engineering::conveyors::is_connector;
use crate::extensions::ships::lattice::{Cell, Direction, Orientation};

/// A straight length of one cell, and a bend.
const PIECES: [&str; 2] = ["ConveyorFrameMedium", "ConveyorTubeCurvedMedium"];
/// Ends of trunks that one search may extend, and whole trunks that it may try to build.
const MOST_ENDS: usize = 4000;
const MOST_TRIES: usize = 8;

/// A piece of a trunk under way, with the port at which it goes on.
struct Step<'a> {
    end: Port,
    /// The piece, and the position of the step before it. The first step has neither.
    piece: Option<(Part<'a>, usize)>,
}

impl<'a> Yard<'a> {
    /// Whether the part at `index` is one of a small grid that small pipes cannot serve.
    pub fn takes_large_items(&self, index: usize) -> bool {
        let Part { kind, pose, .. } = self.parts[index];
        let ammunition = kind.workings.ammunition.and_then(|name| Item(name).port_size());
        !self.is_large()
            && !pose.ports.is_empty()
            && (ammunition == Some(PortSize::Large)
                || pose.ports.iter().all(|port| port.size == PortSize::Large))
    }

    fn large_ports(&self, group: &[usize]) -> Vec<Port> {
        self.ports_of(group).filter(|port| port.size == PortSize::Large).collect()
    }

    /// Whether large items get to the part at `index` from a connector, a container or a cockpit.
    fn gets_large_items(&self, index: usize) -> bool {
        let network = self.network_of(index, |_, port| port.size == PortSize::Large);
        network.into_iter().map(|member| self.parts[member].kind).any(|kind| {
            is_connector(kind) || matches!(kind.category, Category::Cargo | Category::Cockpit)
        })
    }

    /// The number of blocks on the main network that take large items and get none.
    pub fn narrowly_piped(&self) -> usize {
        let users = self.devices().filter(|(_, part)| part.kind.category != Category::Conveyor);
        let wide = users.filter(|&(index, _)| self.takes_large_items(index) && self.is_fed(index));
        wide.filter(|&(index, _)| !self.gets_large_items(index)).count()
    }

    /// Each pose of the block `name` that joins a large port of its own to `port`.
    fn against(&self, name: &str, port: Port) -> impl Iterator<Item = Part<'a>> + use<'a> {
        let (kind, color) = (self.kind(name), self.color);
        Orientation::all().filter_map(move |orientation| {
            let first =
                kind.pose(orientation).ports.iter().find(|it| it.size == PortSize::Large)?;
            let at = port.cell + port.face - first.cell;
            (first.face == port.face.opposite()).then(|| Part::new(kind, at, orientation, color))
        })
    }

    /// Joins a large port of `group` to one of the main network at which large items are to be had.
    pub fn lay_trunk(&mut self, group: &[usize]) -> bool {
        let starts = self.large_ports(group).into_iter();
        let mut steps: Vec<_> = starts.map(|end| Step { end, piece: None }).collect();
        let mut frontier: BinaryHeap<_> = (0..steps.len()).map(|at| Reverse((0, at))).collect();
        let (mut seen, mut tries) = (FxHashSet::<(Cell, Direction)>::default(), 0);
        while let Some(Reverse((cost, at))) = frontier.pop()
            && seen.len() < MOST_ENDS
            && tries < MOST_TRIES
        {
            let end = steps[at].end;
            if !seen.insert((end.cell, end.face)) {
                continue;
            }
            if let Some((goal, _)) = self.mate(end.cell, end.face, PortSize::Large) {
                if self.is_fed(goal) && self.gets_large_items(goal) {
                    let pieces = std::iter::successors(steps[at].piece, |it| steps[it.1].piece);
                    let pieces: Vec<_> = pieces.map(|(piece, _)| piece).collect();
                    if self.attempt(|yard| yard.build_trunk(pieces) && yard.settle(group[0])) {
                        return true;
                    }
                    tries += 1;
                }
                continue;
            }
            let pieces = PIECES.into_iter().flat_map(|name| self.against(name, end));
            for piece in pieces.filter(|piece| self.offers(piece.cells(), HULL)) {
                let is_hidden = |cell| self.ground(cell) & (CAVITY | BURIED) != 0;
                let price: u32 = piece.cells().cells().map(|it| 2 - u32::from(is_hidden(it))).sum();
                let Some(end) = piece.ports().last() else { continue };
                frontier.push(Reverse((cost + price, steps.len())));
                steps.push(Step { end, piece: Some((piece, at)) });
            }
        }
        false
    }

    /// Builds the pieces from whichever end holds on to the ship.
    fn build_trunk(&mut self, pieces: Vec<Part<'a>>) -> bool {
        self.attempt(|yard| pieces.iter().all(|&piece| yard.fit(piece, HULL)))
            || pieces.iter().rev().all(|&piece| self.fit(piece, HULL))
    }

    /// Gives `group` small ports, by a converter on one of its large ones.
    pub fn add_converter(&mut self, group: &[usize]) -> bool {
        let ports = self.large_ports(group).into_iter();
        let converters: Vec<_> =
            ports.flat_map(|port| self.against("SmallBlockConveyorConverter", port)).collect();
        converters.into_iter().any(|converter| self.fit(converter, HULL))
    }
}
