//! The last work on a ship before it is flown: names, groups, the pilot's toolbar and ammunition.
//! Whatever a document has of these already stays.

use std::collections::BTreeMap;
use std::fmt::Write;

use rustc_hash::FxHashMap;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::diff::{GridDiff, sole_outline};
use super::links::entity_id;
use super::rewrite::{Rewritten, rewrite};
use super::splice::{Fields, Splice};
use super::terminal::{Label, labels, relabel};
use super::xml::escape;
use super::{BlockId, fresh};
use crate::error::Result;
use crate::extensions::ships::catalogue::{BlockDef, Category, Gas, GasRole, Item};
use crate::extensions::ships::lattice::Direction;
use crate::extensions::ships::model::{Block, Grid, Ship};

/// The types that the game's terminal does not list.
const UNLISTED: [&str; 9] = [
    "CubeBlock",
    "Conveyor",
    "ConveyorConnector",
    "Ladder2",
    "Passage",
    "Wheel",
    "MotorRotor",
    "MotorAdvancedRotor",
    "PistonTop",
];

/// The groups that go on the toolbar after the weapons, each with its action.
const SWITCHES: [(&str, &str); 11] = [
    ("Landing Gear", "SwitchLock"),
    ("Connectors", "SwitchLock"),
    ("Drills", "OnOff"),
    ("Turrets", "OnOff"),
    ("Spotlights", "OnOff"),
    ("Thrusters", "OnOff"),
    ("Hydrogen Tanks", "Stockpile"),
    ("Batteries", "Recharge"),
    ("Reactors", "OnOff"),
    ("Lights", "OnOff"),
    ("Doors", "Open_Off"),
];

/// What a player calls a block, and the group that it belongs in, if any.
fn role(kind: &BlockDef) -> (String, Option<&'static str>) {
    let holds_hydrogen = kind.workings.gas(Gas::Hydrogen, GasRole::Store).is_some();
    let (name, group) = match (kind.purpose(), kind.type_id.as_str()) {
        (Category::Thruster, _) => ("Thruster", "Thrusters"),
        (Category::Weapon, name) if name.contains("Turret") => ("Turret", "Turrets"),
        (Category::Weapon, name) if name != "Warhead" => ("Gun", "Guns"),
        (Category::Battery, _) => ("Battery", "Batteries"),
        (Category::Reactor, _) => ("Reactor", "Reactors"),
        (Category::Gyro, _) => ("Gyroscope", "Gyroscopes"),
        (Category::Cargo, _) => ("Cargo", "Cargo"),
        (Category::Door, _) => ("Door", "Doors"),
        (Category::Tank, _) if holds_hydrogen => ("Hydrogen Tank", "Hydrogen Tanks"),
        (Category::Tank, _) => ("Oxygen Tank", "Oxygen Tanks"),
        (_, "ReflectorLight") => ("Spotlight", "Spotlights"),
        (Category::Light, _) => ("Light", "Lights"),
        (_, "LandingGear") => ("Landing Gear", "Landing Gear"),
        (_, "ShipConnector") => ("Connector", "Connectors"),
        (_, "AirVent") => ("Air Vent", "Air Vents"),
        (_, "Drill") => ("Drill", "Drills"),
        (_, "OxygenGenerator") => ("O2/H2 Generator", ""),
        (_, "RadioAntenna") => ("Antenna", ""),
        (Category::Seat, _) => ("Seat", ""),
        (_, other) => return (words(other), None),
    };
    (name.to_owned(), Some(group).filter(|group| !group.is_empty()))
}

/// `CameraBlock` as `Camera`, and `JumpDrive` as `Jump Drive`.
fn words(type_id: &str) -> String {
    let stem = type_id.strip_suffix("Block").unwrap_or(type_id);
    let mut words = String::new();
    for letter in stem.chars() {
        if letter.is_uppercase() && words.ends_with(char::is_lowercase) {
            words.push(' ');
        }
        words.push(letter);
    }
    words
}

/// The way that a thruster pushes, as the pilot says it.
fn heading(grid: &Grid, thruster: &Block) -> &'static str {
    let push = grid.control_frame().inverse().direction(thruster.orientation.forward().opposite());
    match push {
        Direction::Forward => "Forward",
        Direction::Backward => "Braking",
        Direction::Left => "Left",
        Direction::Right => "Right",
        Direction::Up => "Lift",
        Direction::Down => "Down",
    }
}

/// `ship` with its main grid's blocks named and grouped, its toolbar set up and its guns loaded.
pub fn commission(ship: &Ship) -> Result<Rewritten> {
    let Rewritten { ship, mut warnings } = rewrite(ship)?;
    let labels = full_labels(&ship)?;
    let mut labelled = relabel(&ship, &labels)?;
    warnings.append(&mut labelled.warnings);
    let groups: Vec<&str> = labels.values().flat_map(|it| &it.groups).map(String::as_str).collect();
    let (ship, text) = (&labelled.ship, labelled.text());
    let (outline, mut splice, main) = (sole_outline(text)?, Splice::new(text), ship.main());
    for grid in GridDiff::all(&outline, ship).iter().filter(|grid| grid.number == 0) {
        for (block, span) in grid.with_settings() {
            let kind = main.definition(block);
            if let Some(ammunition) = kind.workings.ammunition {
                load(&mut splice, &Fields::at(text, span)?, kind, Item(ammunition));
            } else if main.helm().is_some_and(|helm| helm.element == block.element) {
                let seed = xxh3_64_with_seed(text.as_bytes(), 0);
                set_toolbar(&mut splice, &Fields::at(text, span)?, main, &groups, seed)?;
            }
        }
    }
    let text = splice.apply();
    labelled.set_text(text)?;
    Ok(Rewritten { warnings, ..labelled })
}

/// The label of each block of the main grid that the terminal lists, with what it lacked.
fn full_labels(ship: &Ship) -> Result<BTreeMap<(usize, usize), Label>> {
    let (main, mut old) = (ship.main(), labels(ship)?);
    let is_listed = |kind: &BlockDef| !UNLISTED.contains(&kind.type_id.as_str());
    let mut listed: Vec<_> = main.blocks_where(is_listed).collect();
    listed.retain(|(_, block)| block.element != Block::NO_ELEMENT);
    // Numbered from the bow.
    let upright = main.control_frame().inverse().transform();
    listed.sort_by_key(|(_, block)| {
        let cell = upright.cell(block.at);
        (cell.z, cell.x, cell.y)
    });
    let roles: Vec<_> = (listed.iter())
        .map(|&(_, block)| match role(main.definition(block)) {
            (name, group @ Some("Thrusters")) => {
                let way = heading(main, block);
                (format!("{way} {name}"), group, Some(format!("{way} Thrusters")))
            }
            (name, group) => (name, group, None),
        })
        .collect();
    let (mut totals, mut numbers) = (FxHashMap::<&str, usize>::default(), FxHashMap::default());
    roles.iter().for_each(|(name, ..)| *totals.entry(name).or_default() += 1);
    let labelled = listed.iter().zip(&roles).map(|(&(index, block), (name, group, subgroup))| {
        let mut label =
            old.remove(&BlockId { grid: 0, element: block.element }).unwrap_or_default();
        let number = numbers.entry(name).and_modify(|number| *number += 1).or_insert(1);
        label.name.get_or_insert_with(|| match totals[name.as_str()] {
            1 => name.clone(),
            total => format!("{name} {number:0width$}", width = total.to_string().len()),
        });
        for group in group.map(str::to_owned).into_iter().chain(subgroup.clone()) {
            if !label.groups.contains(&group) {
                label.groups.push(group);
            }
        }
        ((0, index), label)
    });
    Ok(labelled.collect())
}

/// Fills a gun that holds nothing. One whose ammunition is of unknown size gets a single round.
fn load(splice: &mut Splice<'_>, gun: &Fields<'_>, kind: &BlockDef, ammunition: Item<'_>) {
    let Some(volume) = fresh::inventory_volume(kind) else { return };
    let rounds = ammunition.litres().map_or(1.0, |each| (kind.workings.litres / each).floor());
    let inventory = fresh::inventory(ammunition, rounds.max(1.0), volume);
    let text = splice.text;
    if gun.place("Inventory").is_some_and(|old| text[old].contains("<Amount>")) {
        return;
    }
    let Some(place) = gun.place("ComponentContainer") else {
        let container = fresh::component_container(&inventory);
        return splice.change(gun, vec![("ComponentContainer", Some(container))]);
    };
    // The container may hold a mod's data too, so only its inventory is replaced.
    let old = &text[place.clone()];
    let (open, close) = ("<ComponentData>", "</ComponentData>");
    match old.find("MyInventoryBase") {
        Some(_) if old.contains("<Amount>") => {}
        Some(at) => {
            if let (Some(start), Some(end)) = (old[..at].rfind(open), old[at..].find(close)) {
                splice
                    .replace(place.start + start..place.start + at + end + close.len(), inventory);
            }
        }
        None => match old.find("</Components>") {
            Some(end) => splice.insert(place.start + end, inventory),
            None => splice.replace(place, fresh::component_container(&inventory)),
        },
    }
}

/// Gives a cockpit whose toolbar is empty the ship's fixed guns and tools, and then its switches.
fn set_toolbar(
    splice: &mut Splice<'_>,
    cockpit: &Fields<'_>,
    grid: &Grid,
    groups: &[&str],
    seed: u64,
) -> Result<()> {
    if cockpit.place("Toolbar").is_some_and(|old| splice.text[old].contains("<Slot>")) {
        return Ok(());
    }
    // A group is looked for on the grid of the block that the slot names.
    let known = entity_id(cockpit, "EntityId")?;
    let owner = known.unwrap_or((seed >> 8) as i64 + 1);
    let is_aimed = |kind: &&BlockDef| {
        kind.category == Category::Tool || kind.known && role(kind).1 == Some("Guns")
    };
    let weapons = grid.kinds().map(|(kind, _)| kind).filter(is_aimed).map(|kind| {
        let (type_id, subtype) = (escape(&kind.type_id), escape(&kind.subtype));
        let id =
            format!(r#"<DefinitionId Type="MyObjectBuilder_{type_id}" Subtype="{subtype}" />"#);
        ("Weapon", id)
    });
    let switches =
        SWITCHES.iter().filter(|(group, _)| groups.contains(group)).map(|(group, action)| {
            let target =
                format!("<BlockEntityId>{owner}</BlockEntityId><GroupName>{group}</GroupName>");
            ("TerminalGroup", format!("<Action>{action}</Action>{target}"))
        });
    let mut slots = String::new();
    for (index, (kind, data)) in weapons.chain(switches).enumerate() {
        write!(
            slots,
            r#"
                  <Slot>
                    <Index>{index}</Index>
                    <Item />
                    <Data xsi:type="MyObjectBuilder_ToolbarItem{kind}">{data}</Data>
                  </Slot>"#
        )
        .expect("a string takes any text");
    }
    let toolbar = format!(
        "<Toolbar>
                <ToolbarType>Character</ToolbarType>
                <Slots>{slots}
                </Slots>
              </Toolbar>"
    );
    let id = known.is_none().then(|| ("EntityId", Some(format!("<EntityId>{owner}</EntityId>"))));
    splice.change(cockpit, id.into_iter().chain([("Toolbar", Some(toolbar))]).collect());
    Ok(())
}
