//! The statements that make, choose and change worlds, their layers and influence maps.

pub mod choice;
mod following;
pub mod influences;
pub mod layers;
pub mod live_influences;
mod live_world;
mod options;
pub mod worlds;

use crate::engine::extension::Context;
use crate::error::Result;
use crate::language::ast::Expr;
use crate::language::ast::tactics::Statement;
use crate::store::table::Table;
use crate::value::{Type, Value};

pub fn execute(context: &Context<'_>, statement: &Statement) -> Result<()> {
    match statement {
        Statement::UseWorld { world, options } => choice::choose(context, world, options.as_ref()),
        Statement::CreateWorld { existing, name, text } => {
            worlds::create(context, *existing, name, text)
        }
        Statement::AlterWorld { region, terrain } => {
            choice::alter(context, region, terrain.as_ref())
        }
        Statement::DropWorld { if_exists, name } => worlds::remove(context, *if_exists, name),
        Statement::CreateLayer { existing, definition } => {
            layers::create(context, *existing, definition)
        }
        Statement::DropLayer { if_exists, kind, name } => {
            layers::remove(context, *if_exists, *kind, name)
        }
        Statement::CreateInfluence { existing, definition } => {
            influences::create(context, *existing, definition)
        }
        Statement::Advance { name, time } => influences::advance(context, name, time),
        Statement::DropInfluence { if_exists, name } => {
            influences::remove(context, *if_exists, name)
        }
    }
}

/// Evaluates `expr` and reads its value, blaming it for any fault.
fn read<T>(
    context: &Context<'_>,
    expr: &Expr,
    reader: impl FnOnce(&Value) -> Result<T>,
) -> Result<T> {
    reader(&context.engine.value(expr)?).map_err(|cause| cause.at(expr.span))
}

/// A table of the names in `voxyard_{name}`, with one more of its columns.
fn listing(name: &str, column: &str) -> Table {
    let select = format!("SELECT name, {column} FROM voxyard_{name}");
    Table::selected(name, &[("name", Type::Text), (column, Type::Text)], &select)
}
