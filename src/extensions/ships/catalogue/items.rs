//! The things that inventories hold, and what they are made of.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::PortSize;
use super::builtin::Fields;
use crate::error::{Error, Result, error};

const ITEMS: &str = include_str!("survival/items.csv");
const RECIPES: &str = include_str!("survival/recipes.csv");

/// A kind of item, as its type and subtype: `Ingot/Iron`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Item<'a>(pub &'a str);

impl<'a> Item<'a> {
    pub const ICE: Self = Self("Ore/Ice");
    /// Stands for every ore, since all weigh the same and fit the same ports.
    pub const ORE: Self = Self("Ore/Iron");
    pub const URANIUM: Self = Self("Ingot/Uranium");

    /// The game's item that a player calls `name`: `Ingot/Iron`, `ore`, or a subtype alone.
    pub fn named(name: &str) -> Result<Self> {
        if name.eq_ignore_ascii_case("ore") {
            return Ok(Self::ORE);
        }
        let all = || ITEMS.lines().skip(1).filter_map(|line| Fields::of(line).text()).map(Self);
        let spellings = |item: Self| [item.0, item.subtype()];
        let is_meant =
            |item: &Self| spellings(*item).iter().any(|known| known.eq_ignore_ascii_case(name));
        match all().filter(is_meant).collect::<Vec<_>>()[..] {
            [] => Err(Error::unknown("item", name, all().flat_map(spellings))),
            [item] => Ok(item),
            [one, other, ..] => Err(error!(Invalid, "several items are called `{name}`")
                .with_hint(format!("write '{}' or '{}'", one.0, other.0))),
        }
    }

    pub fn type_id(self) -> &'a str {
        self.0.split_once('/').map_or("", |(type_id, _)| type_id)
    }

    pub fn subtype(self) -> &'a str {
        self.0.split_once('/').map_or(self.0, |(_, subtype)| subtype)
    }

    fn facts(self) -> Option<Fields<'static>> {
        ITEMS.lines().find_map(|line| line.strip_prefix(self.0)?.strip_prefix(',')).map(Fields::of)
    }

    /// Kilograms in a litre, if known.
    pub fn density(self) -> Option<f64> {
        let mut facts = self.facts()?;
        Some(facts.number::<f64>()? / facts.number::<f64>()?)
    }

    /// The volume of one piece or kilogram, if known.
    pub fn litres(self) -> Option<f64> {
        let mut facts = self.facts()?;
        let _mass = facts.text();
        facts.number()
    }

    /// The smallest port that it passes, if known.
    pub fn port_size(self) -> Option<PortSize> {
        let mut facts = self.facts()?;
        let (_mass, _volume) = (facts.text(), facts.text());
        PortSize::named(facts.text()?)
    }
}

/// What an assembler makes a component from, or a refinery an ingot.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Recipe {
    /// The pieces or kilograms that the inputs give; above 0.
    pub made: f64,
    /// Each [`Item`] with its amount.
    pub inputs: Vec<(String, f64)>,
}

impl Recipe {
    /// The game's type for a recipe. Recipes are stored among the blocks under it.
    pub const TYPE: &str = "BlueprintDefinition";
}

pub(super) fn builtin_recipe(item: Item<'_>) -> Option<&'static Recipe> {
    static ALL: LazyLock<FxHashMap<&str, Recipe>> = LazyLock::new(|| {
        let mut recipes = FxHashMap::<&str, Recipe>::default();
        let mut add = |mut row: Fields<'static>| {
            let recipe = recipes.entry(row.text()?).or_default();
            recipe.made = row.number()?;
            recipe.inputs.push((row.text()?.to_owned(), row.number()?));
            Some(())
        };
        RECIPES.lines().skip(1).map(Fields::of).try_for_each(&mut add).expect("the table is sound");
        recipes
    });
    ALL.get(item.0)
}
