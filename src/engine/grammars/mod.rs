//! Grammars and tiles in queries.

use std::any::TypeId;

use super::domain::{Domain, Resource};
use super::{Task, ships};
use crate::error::Result;
use crate::ship::catalogue::Catalogue;
use crate::ship::growth::Library;
use crate::store::grammars::TOPIC;

pub struct Grammars;

impl Domain for Grammars {
    fn resource(&self, task: &Task<'_>, kind: TypeId) -> Result<Option<Resource>> {
        if kind != TypeId::of::<Library>() {
            return Ok(None);
        }
        Ok(Some(
            task.cached(TOPIC, || task.store.library(Catalogue::clone(&*ships::catalogue(task)?)))?,
        ))
    }

    fn check(&self, task: &Task<'_>) -> Result<Vec<String>> {
        task.store.check_grammars()
    }
}
