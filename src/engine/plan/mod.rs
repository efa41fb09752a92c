//! Planning: deciding what SQLite does, what Rust does, and in which order.
//!
//! One SQL statement cannot batch, pause or stop early, because its callbacks are serial. So a
//! [`Plan`] is an origin of rows and some stages that pass them on in batches, and plain SQL is a
//! plan without stages. A subquery that needs stages becomes a [`Nested`] plan, which SQLite reads
//! through a table-valued function.
//!
//! [`passes`] rewrites the query, [`stages`] cuts it into stages, [`lower`] readies expressions
//! for the interpreter, and [`sql`] writes the SQL.

mod bounds;
mod cost;
mod describe;
mod late_fetch;
mod lookup;
mod lower;
mod origins;
mod passes;
mod physical;
mod probe;
mod region;
mod sql;
mod stages;

use std::sync::Arc;

use rustc_hash::FxHashMap;

pub use describe::{Step, StepId, one_line};
pub use late_fetch::LateFetch;
pub use lookup::{Lookup, StoredIndex, Way};
pub use lower::Inputs;
pub use physical::*;
pub use region::{Region, searchable};

use super::bind::StatementInfo;
use super::ir::{Query, SourceId};
use crate::error::Result;
use crate::evaluators::Registry;
use crate::store::Store;
use crate::store::table::Table;

/// Bytes of stack that planning a query needs at all, and for each level of nesting, when unoptimised.
const BASE_STACK: usize = 256 << 10;
const STACK_PER_LEVEL: usize = 32 << 10;

pub struct Planner<'a> {
    program: Program,
    registry: &'a Registry,
    /// Asked only how large tables are and how they are indexed, which no result depends on.
    store: &'a Store,
    /// Off, SQLite finds, filters and sorts rows as written: the oracle for all that the planner does.
    optimizing: bool,
    /// The statement's text, if the plan is to be explained.
    explained: Option<&'a str>,
    /// The step that new steps are shown under.
    parent: StepId,
    /// How SQL names the columns of each table in use: a qualifier, and the table.
    tables: FxHashMap<SourceId, (String, Arc<Table>)>,
    /// The places in the SQL at which rows are made distinct.
    distinct_sites: usize,
}

impl<'a> Planner<'a> {
    pub fn new(
        info: StatementInfo,
        registry: &'a Registry,
        store: &'a Store,
        optimizing: bool,
        explained: Option<&'a str>,
    ) -> Self {
        let program = Program { info, ..Program::default() };
        Self {
            program,
            registry,
            store,
            optimizing,
            explained,
            parent: None,
            tables: FxHashMap::default(),
            distinct_sites: 0,
        }
    }

    pub fn finish(self) -> Program {
        self.program
    }

    pub fn query(&mut self, mut query: Query) -> Result<Plan> {
        self.rewrite(&mut query);
        self.plan(query)
    }

    pub fn with_spare_stack<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let needed = BASE_STACK + STACK_PER_LEVEL * self.program.info.depth;
        stacker::maybe_grow(needed, 2 * needed + 8 * BASE_STACK, || work(self))
    }

    fn plan(&mut self, query: Query) -> Result<Plan> {
        Ok(match query {
            Query::Select(select) => self.with_spare_stack(|planner| planner.select(*select))?,
            Query::Values(rows) => {
                self.step("Values", |_| format!("{} row(s)", rows.len()));
                let rows = rows.into_iter().map(|row| self.lower_all(row, &mut Inputs::none()));
                Origin::Values(rows.collect::<Result<_>>()?).into()
            }
            Query::Otherwise(branches) => {
                let branches = branches.into_iter().enumerate().map(|(place, branch)| {
                    let step = self
                        .step(if place == 0 { "First" } else { "Otherwise" }, |_| String::new());
                    self.beneath(step, |planner| planner.plan(branch))
                });
                Origin::Otherwise(branches.collect::<Result<_>>()?).into()
            }
            Query::Pairs(query) => self.plan(*query)?.then(Stage::Pairs).read_at_start(),
            Query::Compound(_) => {
                let step = self.step("Sql", |_| "a compound query".to_owned());
                Origin::Sql(self.beneath(step, |planner| planner.sql(query))?.into(), step).into()
            }
        })
    }
}
