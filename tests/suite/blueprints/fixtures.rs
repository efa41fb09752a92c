//! Blueprints to test with, and what they come wrapped in.

use std::io::{Cursor, Write};

use flate2::Compression;
use flate2::write::GzEncoder;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub const ROOT: &str = r#"<Definitions xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance">"#;

/// A block's element. `rest` is any further children.
pub fn block(type_id: &str, subtype: &str, [x, y, z]: [i32; 3], rest: &str) -> String {
    format!(
        r#"
      <MyObjectBuilder_CubeBlock xsi:type="MyObjectBuilder_{type_id}">
        <SubtypeName>{subtype}</SubtypeName>
        <Min x="{x}" y="{y}" z="{z}" />{rest}
      </MyObjectBuilder_CubeBlock>"#
    )
}

pub fn armor(at: [i32; 3]) -> String {
    block("CubeBlock", "LargeBlockArmorBlock", at, "")
}

pub fn facing(forward: &str, up: &str) -> String {
    format!(r#"<BlockOrientation Forward="{forward}" Up="{up}" />"#)
}

/// A large grid. `rest` is any children after its blocks.
pub fn grid(blocks: &str, rest: &str) -> String {
    format!(
        "<CubeGrid>
    <GridSizeEnum>Large</GridSizeEnum>
    <CubeBlocks>{blocks}
    </CubeBlocks>{rest}
  </CubeGrid>"
    )
}

/// A whole document. `name` is as XML writes it.
pub fn blueprint(name: &str, grids: &str) -> String {
    format!(
        r#"<?xml version="1.0"?>
{ROOT}<ShipBlueprints>
<ShipBlueprint xsi:type="MyObjectBuilder_ShipBlueprintDefinition">
  <Id Type="MyObjectBuilder_ShipBlueprintDefinition" Subtype="{name}" />
  <DisplayName>Somebody</DisplayName>
  <CubeGrids>{grids}</CubeGrids>
</ShipBlueprint>
</ShipBlueprints></Definitions>
"#
    )
}

/// One entry of a list of prefabs, in the oldest layout.
pub fn prefab(name: &str, grid: &str) -> String {
    format!(
        "<Prefab><Id><TypeId>PrefabDefinition</TypeId><SubtypeId>{name}</SubtypeId></Id>
         {grid}</Prefab>"
    )
}

pub fn prefabs(entries: &str) -> String {
    format!("<?xml version=\"1.0\"?>\n{ROOT}<Prefabs>{entries}</Prefabs></Definitions>")
}

pub fn ship_of(blocks: &str) -> String {
    blueprint("Test", &grid(blocks, ""))
}

/// A row of armour along x.
pub fn beam(name: &str, length: i32) -> String {
    blueprint(name, &grid(&(0..length).map(|x| armor([x, 0, 0])).collect::<String>(), ""))
}

/// The 26 cubes around cell zero.
pub fn shell() -> String {
    let cells = (0..27).map(|index| [index % 3 - 1, index / 3 % 3 - 1, index / 9 - 1]);
    cells.filter(|&cell| cell != [0; 3]).map(armor).collect()
}

/// A ship that flies, of 35 blocks: a [`shell`] around a battery, a thruster on each face, and a
/// cockpit and a gyroscope on top. It has settings, a script, groups and saved conveyor lines.
pub fn skiff() -> String {
    let thrusters = [
        ([2, 0, 0], "Right", "Up"),
        ([-3, 0, 0], "Left", "Up"),
        ([0, 2, 0], "Up", "Backward"),
        ([0, -3, 0], "Down", "Forward"),
        ([0, 0, 2], "Backward", "Up"),
        ([0, 0, -3], "Forward", "Up"),
    ]
    .map(|(at, forward, up)| block("Thrust", "LargeBlockSmallThrust", at, &facing(forward, up)));
    let cockpit = "<ColorMaskHSV x=\"0.122222222\" y=\"-0.1\" z=\"0.26\" />
        <SkinSubtypeId>Carbon_Armor</SkinSubtypeId><!-- a note -->
        <CustomData>if (a &lt; b &amp;&amp; c)\r\n\t  go(\"\u{e030}\"); </CustomData>
        <Pilot xsi:nil=\"true\" /><ModData odd='1'><![CDATA[<raw> & ]]></ModData>";
    let blocks = shell()
        + &thrusters.concat()
        + &block("BatteryBlock", "LargeBlockBatteryBlock", [0; 3], "<Enabled>false</Enabled>")
        + &block("Cockpit", "LargeBlockCockpitSeat", [0, 2, -1], cockpit)
        + &block("Gyro", "LargeBlockGyro", [0, 2, 1], "<GyroPower>7.8E-05</GyroPower>");
    let rest = "
    <ConveyorLines><MyObjectBuilder_ConveyorLine /></ConveyorLines>
    <BlockGroups><MyObjectBuilder_BlockGroup><Name>Top</Name><Blocks>
      <Vector3I><X>0</X><Y>2</Y><Z>-1</Z></Vector3I>
      <Vector3I><X>0</X><Y>2</Y><Z>1</Z></Vector3I>
    </Blocks></MyObjectBuilder_BlockGroup></BlockGroups>";
    blueprint("Skiff", &grid(&blocks, rest))
}

/// A mod's definitions: a thruster of 1×1×3 that mounts at its back, and a component.
pub const MOD: &str = r#"<?xml version="1.0" encoding="utf-8"?>
<Definitions xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance">
  <Components>
    <Component><Id><TypeId>Component</TypeId><SubtypeId>Coil</SubtypeId></Id><Mass>12.5</Mass></Component>
  </Components>
  <CubeBlocks>
    <Definition xsi:type="MyObjectBuilder_ThrustDefinition">
      <Id><TypeId>MyObjectBuilder_Thrust</TypeId><SubtypeId>Torch</SubtypeId></Id>
      <CubeSize>Large</CubeSize>
      <Size x="1" y="1" z="3" />
      <Components>
        <Component Subtype="SteelPlate" Count="10" />
        <Component Subtype="Coil" Count="4"><DeconstructId><TypeId>Ore</TypeId></DeconstructId></Component>
      </Components>
      <MountPoints><MountPoint Side="Back" StartX="0" StartY="0" EndX="1" EndY="1" Default="true" /></MountPoints>
      <ThrusterType>Ion</ThrusterType>
      <ForceMagnitude>2e6</ForceMagnitude>
      <MaxPowerConsumption>9</MaxPowerConsumption>
      <PCU>30</PCU>
    </Definition>
  </CubeBlocks>
</Definitions>"#;

pub fn gzip(content: impl AsRef<[u8]>) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(content.as_ref()).unwrap();
    encoder.finish().unwrap()
}

pub fn zip(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in entries {
        zip.start_file(*name, SimpleFileOptions::default().compression_level(Some(2))).unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}
