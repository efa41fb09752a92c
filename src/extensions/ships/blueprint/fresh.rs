//! XML for blocks and ships that no file has held before.

use std::fmt::{self, Display, Write};

use rustc_hash::FxHashSet;
use xxhash_rust::xxh3::xxh3_64;

use super::packs;
use super::patch::Written;
use super::xml::escape;
use crate::extensions::ships::catalogue::{BlockDef, Catalogue, Category, Item};
use crate::extensions::ships::lattice::{Cell, Direction, Orientation};
use crate::extensions::ships::model::{Block, Color, Grid, GridSource};
use crate::geometry::Point;

pub const SCHEMA: &str = r#"xmlns:xsd="http://www.w3.org/2001/XMLSchema""#;
pub const SCHEMA_INSTANCE: &str = r#"xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance""#;
pub const BLUEPRINT_TAG: &str =
    r#"<ShipBlueprint xsi:type="MyObjectBuilder_ShipBlueprintDefinition">"#;

/// Hours for which a new reactor can run flat out. A kilogram of uranium gives a megawatt hour.
const FUEL_HOURS: f64 = 4.0;

/// The largest amount that the game can count, which it writes for an inventory's greatest mass.
const NO_MASS_LIMIT: &str = "9223372036854.775807";

/// A whole blueprint, ready to fly: batteries charged, reactors fuelled, tanks full.
pub fn write(grid: &Grid, name: &str) -> Written {
    let (blocks, crowded_out) = new_blocks(grid, grid.helm());
    let packs = packs::needed([grid]).into_iter().map(packs::element);
    let packs: String = packs.map(|pack| format!("\n      {pack}")).collect();
    let placement = placement(&GridSource::at_origin(0));
    // Any positive number will do: the game gives out its own when it pastes.
    let entity = (xxh3_64(name.as_bytes()) >> 8) + 1;
    let (id, name, size) = (id(name), escape(name), grid.size().name());
    let xml = format!(
        r#"<?xml version="1.0"?>
<Definitions {SCHEMA} {SCHEMA_INSTANCE}>
  <ShipBlueprints>
    {BLUEPRINT_TAG}
      {id}
      <DisplayName>voxyard</DisplayName>{packs}
      <CubeGrids>
        <CubeGrid>
          <SubtypeName />
          <EntityId>{entity}</EntityId>
          <PersistentFlags>CastShadows InScene</PersistentFlags>
          {placement}
          <GridSizeEnum>{size}</GridSizeEnum>
          <CubeBlocks>{blocks}
          </CubeBlocks>
          <DisplayName>{name}</DisplayName>
          <DestructibleBlocks>true</DestructibleBlocks>
        </CubeGrid>
      </CubeGrids>
    </ShipBlueprint>
  </ShipBlueprints>
</Definitions>
"#
    );
    Written { xml, crowded_out, warnings: Vec::new() }
}

/// The elements of the grid's blocks that come from no document, and how many were left out.
pub fn new_blocks(grid: &Grid, main_cockpit: Option<&Block>) -> (String, usize) {
    let crowded = crowded_out(grid);
    let mut xml = String::new();
    for (index, block) in grid.blocks().iter().enumerate() {
        if is_new(grid, block) && !crowded.contains(&index) {
            let is_main = main_cockpit.is_some_and(|main| std::ptr::eq(main, block));
            let element = NewBlock { block, definition: grid.definition(block), is_main };
            write!(xml, "\n            {element}").expect("a string takes any text");
        }
    }
    (xml, crowded.len())
}

pub fn is_new(grid: &Grid, block: &Block) -> bool {
    grid.source().is_none() || block.element == Block::NO_ELEMENT
}

/// The new blocks that find a cell taken. The game would drop whichever came later; this spares
/// the document's blocks first and gives up armour before anything that works.
pub fn crowded_out(grid: &Grid) -> FxHashSet<usize> {
    let any_shrunk = grid.palette().definitions().iter().any(|definition| definition.shrunk);
    let mut crowded = FxHashSet::default();
    if !any_shrunk && grid.overlaps() == 0 {
        return crowded;
    }
    let mut blocks: Vec<_> = grid.blocks().iter().enumerate().collect();
    blocks.sort_by_key(|(_, block)| {
        (is_new(grid, block), grid.definition(block).category == Category::Armor)
    });
    let (mut taken, catalogue) = (FxHashSet::default(), Catalogue::default());
    for (index, block) in blocks {
        let own = grid.definition(block);
        let real = own.shrunk.then(|| catalogue.find(&own.type_id, &own.subtype)).flatten();
        let cells = block.cells(real.as_deref().unwrap_or(own)).cells();
        if is_new(grid, block) && cells.clone().any(|cell| taken.contains(&cell)) {
            crowded.insert(index);
        } else {
            taken.extend(cells);
        }
    }
    crowded
}

/// A block's element, indented as the game does.
pub struct NewBlock<'a> {
    pub block: &'a Block,
    pub definition: &'a BlockDef,
    pub is_main: bool,
}

impl Display for NewBlock<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { block, definition, is_main } = *self;
        let type_id = escape(&definition.type_id);
        write!(f, r#"<MyObjectBuilder_CubeBlock xsi:type="MyObjectBuilder_{type_id}">"#)?;
        let mut child = |element: &str| write!(f, "\n              {element}");
        child(&subtype(&definition.subtype))?;
        child(&min(block.at))?;
        if block.orientation != Orientation::IDENTITY {
            child(&orientation(block.orientation))?;
        }
        if block.color != Color::UNPAINTED {
            child(&color(block.color))?;
        }
        match definition.category {
            Category::Reactor => child(&fuelled_inventory(definition))?,
            Category::Battery => {
                child(&format!(
                    "<CurrentStoredPower>{}</CurrentStoredPower>",
                    definition.stored_energy
                ))?;
            }
            Category::Tank => child("<FilledRatio>1</FilledRatio>")?,
            Category::Cockpit if is_main => child("<IsMainCockpit>true</IsMainCockpit>")?,
            _ => {}
        }
        f.write_str("\n            </MyObjectBuilder_CubeBlock>")
    }
}

pub fn id(name: &str) -> String {
    format!(r#"<Id Type="MyObjectBuilder_ShipBlueprintDefinition" Subtype="{}" />"#, escape(name))
}

pub fn subtype(name: &str) -> String {
    match name {
        "" => "<SubtypeName />".to_owned(),
        _ => format!("<SubtypeName>{}</SubtypeName>", escape(name)),
    }
}

pub fn min(Cell { x, y, z }: Cell) -> String {
    format!(r#"<Min x="{x}" y="{y}" z="{z}" />"#)
}

pub fn vector(name: &str, vector: Point) -> String {
    // Adding zero makes 0 of -0.
    let [x, y, z] = vector.to_array().map(|part| part + 0.0);
    format!(r#"<{name} x="{x}" y="{y}" z="{z}" />"#)
}

/// Where a grid lies in the world. The game also writes the turn as a quaternion, but needs none.
pub fn placement(source: &GridSource) -> String {
    let position = vector("Position", source.position);
    let (forward, up) = (vector("Forward", source.forward), vector("Up", source.up));
    format!(
        "<PositionAndOrientation>
            {position}
            {forward}
            {up}
          </PositionAndOrientation>"
    )
}

pub fn orientation(orientation: Orientation) -> String {
    let name = |direction: Direction| {
        let (initial, rest) = direction.name().split_at(1);
        initial.to_ascii_uppercase() + rest
    };
    let (forward, up) = (name(orientation.forward()), name(orientation.up()));
    format!(r#"<BlockOrientation Forward="{forward}" Up="{up}" />"#)
}

pub fn color(color: Color) -> String {
    let [x, y, z] = color.to_mask().map(|part| part as f32);
    format!(r#"<ColorMaskHSV x="{x}" y="{y}" z="{z}" />"#)
}

/// The size of a block's inventory as a file gives it, in cubic metres, if that is known.
pub fn inventory_volume(definition: &BlockDef) -> Option<f64> {
    Some(definition.workings.litres / 1000.0).filter(|&volume| volume > 0.0)
}

/// A reactor's inventory. Conveyors pass over one that lacks its flags. Any other new block is
/// given its inventory by the game.
fn fuelled_inventory(reactor: &BlockDef) -> String {
    let wanted = (reactor.power_output * FUEL_HOURS).ceil();
    // Kilograms in a litre are tonnes in a cubic metre.
    let density = 1000.0 * Item::URANIUM.density().expect("the table of items has uranium");
    let volume = inventory_volume(reactor).unwrap_or((wanted / density).ceil().max(1.0));
    let kilograms = wanted.min((volume * density).floor());
    component_container(&inventory(Item::URANIUM, kilograms, volume))
}

pub fn component_container(components: &str) -> String {
    format!(
        "<ComponentContainer>
                <Components>
                  {components}
                </Components>
              </ComponentContainer>"
    )
}

/// A block's inventory of `volume` cubic metres, which holds one stack.
pub fn inventory(item: Item<'_>, amount: f64, volume: f64) -> String {
    let (type_id, subtype) = (item.type_id(), item.subtype());
    format!(
        r#"<ComponentData>
                    <TypeId>MyInventoryBase</TypeId>
                    <Component xsi:type="MyObjectBuilder_Inventory">
                      <Items>
                        <MyObjectBuilder_InventoryItem>
                          <Amount>{amount}</Amount>
                          <PhysicalContent xsi:type="MyObjectBuilder_{type_id}">
                            <SubtypeName>{subtype}</SubtypeName>
                          </PhysicalContent>
                          <ItemId>0</ItemId>
                        </MyObjectBuilder_InventoryItem>
                      </Items>
                      <nextItemId>1</nextItemId>
                      <Volume>{volume}</Volume>
                      <Mass>{NO_MASS_LIMIT}</Mass>
                      <InventoryFlags>CanReceive</InventoryFlags>
                    </Component>
                  </ComponentData>"#
    )
}
