//! Reading links and areas from the rows of their layers.

use std::sync::Arc;

use super::links::Link;
use super::tolls::Area;
use crate::error::{Result, error};
use crate::extensions::tactics::world::{Agent, Blocking, Layer, Obstacle};
use crate::geometry::Up;
use crate::language::ast::tactics::LayerKind;
use crate::value::Value;

/// The link that a row's geometry, LENGTH and ONEWAY describe.
fn link(row: &[Value]) -> Result<Link> {
    let Value::Line(line) = &row[0] else {
        return Err(error!(Type, "a link's geometry must be a line, not {}", row[0].describe())
            .with_hint("write line([from, to])"));
    };
    let [points] = line.parts() else {
        return Err(error!(Invalid, "a link's line must be in one piece"));
    };
    let drawn = || points.windows(2).map(|leg| leg[0].distance(leg[1])).sum();
    let length = at_least("LENGTH", &row[1], 0.0)?.unwrap_or_else(drawn);
    let is_one_way = row[2].get::<Option<bool>>()?.unwrap_or(false);
    Ok(Link { from: points[0], to: points[points.len() - 1], length, is_one_way })
}

/// The area that a row's geometry, COST and HEIGHT describe.
fn area(row: &[Value], up: Up, agent: Agent) -> Result<Area> {
    let (cost, height) = (at_least("COST", &row[1], 1.0)?, at_least("HEIGHT", &row[2], 0.0)?);
    let prism = Obstacle::new(row[0].get()?, Blocking::BOTH, up, height, agent.height / 2.0);
    Ok(Area { prism, cost: cost.unwrap_or(1.0) })
}

fn at_least(clause: &str, value: &Value, least: f64) -> Result<Option<f64>> {
    match value.get::<Option<f64>>().map_err(|cause| cause.context(clause))? {
        Some(number) if !(least..=1e12).contains(&number) => {
            Err(error!(Invalid, "{clause} must be from {least} to 1e12, not {number}"))
        }
        number => Ok(number),
    }
}

/// Whether a row's FOR, which is NULL, a name or a list of names, includes this agent.
fn is_for(row: &[Value], agent: &str) -> Result<bool> {
    let names = match &row[3] {
        Value::Null => return Ok(true),
        Value::List(names) => &names[..],
        name => std::slice::from_ref(name),
    };
    names.iter().try_fold(false, |found, name| {
        let name: &str = name.get().map_err(|cause| cause.context("FOR"))?;
        Ok(found || name.eq_ignore_ascii_case(agent))
    })
}

/// What the layers of links and areas hold for one agent.
#[derive(Default)]
pub struct Furniture {
    pub links: Vec<Link>,
    pub areas: Vec<Arc<Area>>,
}

impl Furniture {
    pub fn read(layers: &[Layer], name: &str, up: Up, agent: Agent) -> Result<Self> {
        let mut all = Self::default();
        for layer in layers {
            for (id, row) in layer.rows.iter() {
                let blame = format_args!("{} `{}`, row {id}", layer.kind.noun(), layer.name);
                all.add(layer.kind, row, name, up, agent).map_err(|cause| cause.context(blame))?;
            }
        }
        if all.links.len() > Link::MAX {
            return Err(error!(Limit, "a world may have at most {} links", Link::MAX));
        }
        Ok(all)
    }

    fn add(
        &mut self,
        kind: LayerKind,
        row: &[Value],
        name: &str,
        up: Up,
        agent: Agent,
    ) -> Result<()> {
        match kind {
            LayerKind::Links => self.links.extend(is_for(row, name)?.then_some(link(row)?)),
            LayerKind::Areas => {
                self.areas.extend(is_for(row, name)?.then_some(Arc::new(area(row, up, agent)?)));
            }
            LayerKind::Obstacles => {}
        }
        Ok(())
    }

    /// Fails if a row could not be read.
    pub fn check(kind: LayerKind, row: &[Value]) -> Result<()> {
        Self::default().add(kind, row, "", Up::default(), Agent::PERSON)
    }
}
