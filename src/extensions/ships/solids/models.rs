//! A model for every kind of block: true for armour, and for the rest a likeness that says what
//! the block is and which way it faces. A block's front is at z = 0 and its base at y = 0.

use super::Shape;
use super::polytope::Vertex;
use super::sketch::{Coat, Finish, Plate, Sketch};
use crate::extensions::ships::catalogue::{BlockDef, Category, ThrustKind};
use crate::extensions::ships::lattice::{Axis, Direction};

const PAINT: Coat = Coat::Own(100);
const SHADED: Coat = Coat::Own(72);
const DARK: Coat = Coat::Fixed(Finish::Metal, [44, 48, 56]);
const STEEL: Coat = Coat::Fixed(Finish::Metal, [132, 138, 148]);
const HAZARD: Coat = Coat::Fixed(Finish::Paint, [226, 172, 40]);
const GLASS: Coat = Coat::Fixed(Finish::Glass, [26, 84, 128]);
const CELLS: Coat = Coat::Fixed(Finish::Glass, [24, 38, 96]);
const BLUE: Coat = Coat::Fixed(Finish::Glow, [84, 176, 255]);
const AMBER: Coat = Coat::Fixed(Finish::Glow, [255, 150, 56]);
const GREEN: Coat = Coat::Fixed(Finish::Glow, [60, 170, 96]);
const WHITE: Coat = Coat::Fixed(Finish::Glow, [255, 240, 205]);

const LOW: Vertex = [0; 3];
const MIDDLE: Vertex = [50; 3];
const HIGH: Vertex = [100; 3];

pub(super) fn model(block: &BlockDef) -> Vec<Plate> {
    let mut sketch = Sketch::new(block.size);
    draw(&mut sketch, block);
    sketch.plates
}

fn draw<'a>(sketch: &'a mut Sketch, block: &BlockDef) -> &'a mut Sketch {
    if let Some(shape) = Shape::of(block) {
        let corners: Vec<_> = shape.corners.iter().map(|corner| corner.map(|c| c * 50)).collect();
        return sketch.solid(&corners, PAINT);
    }
    let mounts_on = |side| block.mounts.iter().any(|mount| mount.face == side);
    match (block.category, block.type_id.as_str()) {
        (Category::Thruster, _) => thruster(sketch, block.thrust_kind),
        (Category::Cockpit, _) if mounts_on(Direction::Backward) => cockpit(sketch, block),
        (Category::Cockpit | Category::Seat, _) => seat(sketch),
        (Category::Door, _) => door(sketch),
        (Category::Window, _) => between_mounts(sketch, block, PAINT).inlay(0.86, GLASS),
        (Category::Cargo, _) => sketch
            .bevelled(LOW, HIGH, 8, PAINT)
            .inlay(0.8, SHADED)
            .inlay(0.34, HAZARD)
            .inlay(0.7, DARK),
        (Category::Battery, _) => casing(sketch).inlay(0.7, DARK).inlay(0.25, GREEN),
        (Category::Reactor, _) => {
            sketch.bevelled(LOW, HIGH, 20, PAINT).inlay(0.85, DARK).inlay(0.35, BLUE)
        }
        (Category::Gyro, _) => gyroscope(sketch),
        (Category::Tank, _) => tank(sketch),
        (Category::Light, "ReflectorLight") => {
            sketch.lathe(Axis::Z, MIDDLE, &[(62, 30, WHITE), (58, 36, DARK), (100, 42, PAINT)])
        }
        (Category::Light, _) if block.mounts.len() < 3 => {
            sketch.bevelled([36, 36, 86], [64, 64, 100], 3, DARK).inlay(0.85, WHITE)
        }
        (Category::Weapon, kind) if kind.contains("Turret") => {
            turret(sketch, kind.contains("Missile"))
        }
        (Category::Weapon, kind) if kind != "Warhead" => gun(sketch),
        (Category::Tool, _) => sketch.bevelled([0, 0, 60], HIGH, 8, PAINT).lathe(
            Axis::Z,
            MIDDLE,
            &[(0, 6, STEEL), (30, 40, STEEL), (38, 40, HAZARD), (60, 24, DARK)],
        ),
        (_, "ShipConnector") => sketch.bevelled([0, 0, 30], HIGH, 6, PAINT).lathe(
            Axis::Z,
            MIDDLE,
            &[(6, 28, DARK), (0, 30, DARK), (0, 42, HAZARD), (30, 46, STEEL)],
        ),
        (_, "SolarPanel") => sketch.cuboid(LOW, [100, 100, 8], STEEL).inlay(0.94, CELLS),
        (_, "RadioAntenna" | "Beacon" | "LaserAntenna") => mast(sketch),
        (_, "LandingGear") => sketch
            .bevelled([8, 0, 4], [92, 16, 96], 4, DARK)
            .cuboid([36, 16, 44], [64, 70, 56], STEEL)
            .bevelled([10, 62, 33], [90, 100, 67], 4, PAINT),
        (_, "Wheel") => sketch.lathe(
            Axis::Y,
            MIDDLE,
            &[
                (16, 28, STEEL),
                (4, 32, DARK),
                (16, 50, DARK),
                (70, 50, DARK),
                (82, 32, DARK),
                (70, 28, STEEL),
            ],
        ),
        (Category::Mechanical, _) => sketch.lathe(
            Axis::Y,
            MIDDLE,
            &[(0, 48, PAINT), (45, 48, PAINT), (50, 34, DARK), (100, 34, STEEL)],
        ),
        (Category::Armor | Category::Panel, _) | (_, "CubeBlock") => {
            between_mounts(sketch, block, PAINT)
        }
        (Category::Conveyor, _) if block.subtype.contains("Duct") => {
            sketch.cuboid(LOW, HIGH, PAINT).inlay(0.8, SHADED)
        }
        (Category::Conveyor, _) if block.subtype.contains("Tube") => tube(sketch, block),
        (Category::Conveyor, _) => sketch.bevelled(LOW, HIGH, 14, SHADED).inlay(0.7, DARK),
        _ if block.mounts.len() < 3 => between_mounts(sketch, block, SHADED).inlay(0.6, DARK),
        _ => casing(sketch).inlay(0.72, SHADED),
    }
}

/// An arm from the middle to each port.
fn tube<'a>(sketch: &'a mut Sketch, block: &BlockDef) -> &'a mut Sketch {
    for port in &block.workings.ports {
        let (mut low, mut high, axis) = ([22; 3], [78; 3], port.face.axis() as usize);
        if port.face.is_positive() {
            high[axis] = 100
        } else {
            low[axis] = 0
        }
        sketch.bevelled(low, high, 8, STEEL);
    }
    sketch
}

fn casing(sketch: &mut Sketch) -> &mut Sketch {
    sketch.bevelled(LOW, HIGH, 6, PAINT)
}

/// The solid that the block's mounts span, each taken as a slab. Windows and panels mount along
/// their rims, so this is close to their true form.
fn between_mounts<'a>(sketch: &'a mut Sketch, block: &BlockDef, coat: Coat) -> &'a mut Sketch {
    let mut corners = Vec::new();
    for mount in &block.mounts {
        let [low, high] = [mount.low, mount.high].map(|corner| {
            let shares = corner.zip(block.size.to_point(), |place, size| 100.0 * place / size);
            shares.to_array().map(|share| share.round().clamp(0.0, 100.0) as i64)
        });
        let axis = mount.face.axis() as usize;
        let mut inner = low;
        inner[axis] += if mount.face.is_positive() { -10 } else { 10 };
        let pick = |corner: usize| [0, 1, 2].map(|axis| [inner, high][corner >> axis & 1][axis]);
        corners.extend((0..8).map(pick));
    }
    if sketch.solid(&corners, coat).plates.is_empty() { casing(sketch) } else { sketch }
}

fn thruster(sketch: &mut Sketch, kind: Option<ThrustKind>) -> &mut Sketch {
    let flame = if kind == Some(ThrustKind::Hydrogen) { AMBER } else { BLUE };
    sketch.bevelled([0, 0, 62], HIGH, 9, PAINT);
    if kind == Some(ThrustKind::Atmospheric) {
        let duct = [(1, 8, STEEL), (9, 15, STEEL), (9, 28, DARK), (7, 35, flame), (0, 40, DARK)];
        let cowl = [(0, 45, STEEL), (18, 50, PAINT), (26, 50, HAZARD), (62, 48, PAINT)];
        return sketch.lathe(Axis::Z, MIDDLE, &[duct.as_slice(), &cowl].concat());
    }
    let bell = [(9, 22, flame), (4, 34, flame), (0, 41, DARK), (0, 47, STEEL), (14, 47, DARK)];
    let throat = [(38, 33, DARK), (44, 43, STEEL), (62, 43, SHADED)];
    sketch.lathe(Axis::Z, MIDDLE, &[bell.as_slice(), &throat].concat())
}

fn cockpit<'a>(sketch: &'a mut Sketch, block: &BlockDef) -> &'a mut Sketch {
    // A long cockpit is a fighter's, with a narrow bubble; the others are glazed cabs.
    let (sill, side, brow) = if block.size.z > block.size.x { (25, 30, 48) } else { (32, 16, 38) };
    let tub = [[0, 0, 0], [0, sill, 0], [0, 0, 100], [0, sill, 100]];
    let back =
        [[0, sill, 80], [0, sill, 100], [0, 75, 100], [side - 6, 98, 80], [side - 6, 98, 100]];
    let canopy = [[4, sill, 3], [4, sill, 80], [side, 92, brow], [side, 92, 80]];
    sketch.symmetric(&tub, PAINT).symmetric(&back, PAINT).symmetric(&canopy, DARK).inlay(0.9, GLASS)
}

fn seat(sketch: &mut Sketch) -> &mut Sketch {
    sketch
        .cuboid([30, 0, 45], [70, 24, 85], DARK)
        .cuboid([30, 24, 76], [70, 66, 86], PAINT)
        .symmetric(&[[22, 0, 14], [22, 0, 30], [22, 48, 14], [22, 36, 30]], SHADED)
}

fn door(sketch: &mut Sketch) -> &mut Sketch {
    sketch
        .cuboid(LOW, [14, 100, 100], PAINT)
        .cuboid([86, 0, 0], HIGH, PAINT)
        .cuboid([14, 90, 0], [86, 100, 100], PAINT)
        .cuboid([14, 0, 0], [86, 6, 100], DARK)
        .cuboid([14, 6, 12], [86, 90, 88], HAZARD)
        .cuboid([21, 6, 10], [49, 84, 90], STEEL)
        .cuboid([51, 6, 10], [79, 84, 90], STEEL)
}

fn gyroscope(sketch: &mut Sketch) -> &mut Sketch {
    let profile = [
        (0, 48, DARK),
        (22, 48, DARK),
        (26, 40, STEEL),
        (62, 42, PAINT),
        (88, 28, PAINT),
        (100, 10, SHADED),
    ];
    sketch.lathe(Axis::Y, MIDDLE, &profile)
}

fn tank(sketch: &mut Sketch) -> &mut Sketch {
    let lower = [(0, 24, DARK), (6, 40, SHADED), (18, 50, PAINT), (44, 50, PAINT), (56, 50, DARK)];
    let upper = [(82, 50, PAINT), (94, 40, PAINT), (100, 24, SHADED)];
    sketch.lathe(Axis::Y, MIDDLE, &[lower.as_slice(), &upper].concat())
}

fn turret(sketch: &mut Sketch, missiles: bool) -> &mut Sketch {
    let ring = [(0, 30, DARK), (8, 30, DARK), (12, 22, STEEL), (18, 22, DARK)];
    let house = [[26, 18, 30], [26, 18, 80], [26, 30, 28], [33, 46, 42], [33, 46, 74]];
    sketch.lathe(Axis::Y, MIDDLE, &ring).symmetric(&house, PAINT);
    if missiles {
        sketch.bevelled([10, 22, 22], [27, 48, 70], 2, SHADED).inlay(0.7, DARK);
        sketch.bevelled([73, 22, 22], [90, 48, 70], 2, SHADED).inlay(0.7, DARK)
    } else {
        sketch.barrel([42, 34], [0, 38], 4, DARK).barrel([58, 34], [0, 38], 4, DARK)
    }
}

fn gun(sketch: &mut Sketch) -> &mut Sketch {
    let barrel = [
        (2, 14, DARK),
        (0, 24, DARK),
        (10, 24, STEEL),
        (10, 16, DARK),
        (44, 16, DARK),
        (46, 34, STEEL),
        (70, 34, SHADED),
    ];
    sketch.bevelled([0, 0, 70], HIGH, 5, PAINT).lathe(Axis::Z, MIDDLE, &barrel)
}

fn mast(sketch: &mut Sketch) -> &mut Sketch {
    let profile = [
        (0, 40, PAINT),
        (10, 34, PAINT),
        (16, 12, DARK),
        (55, 9, STEEL),
        (56, 22, DARK),
        (58, 5, DARK),
        (96, 3, STEEL),
        (100, 4, AMBER),
    ];
    sketch.lathe(Axis::Y, MIDDLE, &profile)
}
