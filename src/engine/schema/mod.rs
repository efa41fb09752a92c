//! CREATE, ALTER and DROP, and the tables that describe what there is.

mod alter;
mod catalog;
mod columns;
pub mod dependents;

use std::sync::Arc;

pub use catalog::SYSTEM_TABLES;
use columns::Declarations;

use rusqlite::OptionalExtension;

use super::bind::Binder;
use super::session::Task;
use crate::error::{Error, Result, error};
use crate::language::ast::{self, Action, Existing, Expr, Name, Object, ObjectKind, OrderKey};
use crate::store::definitions::{Definition, Kind};
use crate::store::ownership::OwnedName;
use crate::store::table::{Table, is_reserved};
use crate::store::{collection, quote};
use crate::value::{Rows, distinct_names};

pub fn execute(task: &Task<'_>, definition: &ast::Definition) -> Result<()> {
    let name = &definition.name;
    // Scripts say this in every pass of a loop, and finding what is disturbed binds every definition.
    if let Action::Create { existing: Existing::Keep, object, .. } = &definition.action
        && claim(task, name, object).map_err(|cause| cause.at(name.span))?.1
    {
        return Ok(());
    }
    let change = || match &definition.action {
        Action::Create { existing, temporary, object } => {
            create(task, name, *existing, *temporary, object)
        }
        Action::Alter(alteration) => alter::execute(task, name, alteration),
        Action::Drop { kind, if_exists } => drop(task, name, *kind, *if_exists),
    };
    match disturbed(task, definition)? {
        Some(disturbed) => dependents::changing(task, &disturbed, change),
        None => change(),
    }
    .map_err(|cause| cause.at(name.span))
}

/// The name that may mean something else after this statement, and that definitions may be using.
fn disturbed(task: &Task<'_>, definition: &ast::Definition) -> Result<Option<String>> {
    let name = &definition.name;
    let is_disturbed = match &definition.action {
        Action::Drop { kind: ObjectKind::Index, .. } => return indexed_table(task, name),
        Action::Drop { .. } | Action::Alter(_) => true,
        Action::Create { object, .. } if matches!(**object, Object::Evaluator { .. }) => {
            !task.registry.find(&name.text).is_empty()
                || task.store.definition_names(Kind::Evaluator)?.iter().any(|known| name.is(known))
        }
        Action::Create { existing: Existing::Replace, .. } => true,
        Action::Create { .. } => task.unreserved_table(name).is_some() || is_view(task, name)?,
    };
    Ok(is_disturbed.then(|| name.text.clone()))
}

/// The kind of name that `object` needs, and whether `name` is one already.
fn claim(task: &Task<'_>, name: &Name, object: &Object) -> Result<(&'static str, bool)> {
    Ok(match object {
        Object::Evaluator { .. } => {
            ("evaluator", task.store.definition(Kind::Evaluator, &name.text)?.is_some())
        }
        Object::Index { .. } => ("index", indexed_table(task, name)?.is_some()),
        Object::View { .. } => ("view", task.store.definition(Kind::View, &name.text)?.is_some()),
        _ => ("table", task.find_relation(&name.text)?.is_some()),
    })
}

fn create(
    task: &Task<'_>,
    name: &Name,
    existing: Existing,
    temporary: bool,
    object: &Object,
) -> Result<()> {
    let (kind, taken) = claim(task, name, object)?;
    match (taken, existing) {
        (true, Existing::Replace) => {}
        (true, Existing::Fail) if matches!(kind, "evaluator" | "index") => {
            return Err(error!(Name, "the {kind} `{name}` exists already"));
        }
        _ if kind == "evaluator" => {}
        _ => take_name(task, name)?,
    }
    // This comes last, since the new table may be made from the old one.
    let make_room = || if taken { drop_for_successor(task, name, temporary) } else { Ok(()) };
    match object {
        Object::Table { columns, constraints } => {
            let members = Declarations::of_table(task, name, columns)?.sql(columns, constraints)?;
            make_room()?;
            create_table(task, name, temporary, &members)
        }
        Object::TableAs(query) => {
            let rows = task.query(query)?;
            make_room()?;
            create_table_as(task, name, temporary, rows)
        }
        Object::Collection { fields, constraints } => {
            let members =
                Declarations::of_collection(task, name, fields)?.sql(fields, constraints)?;
            let members: Vec<_> = members.iter().map(String::as_str).collect();
            make_room()?;
            collection::create(&task.store.connection, &name.text, &members)?;
            task.store.change_schema()
        }
        Object::Index { unique, table, keys, filter } => {
            create_index(task, name, *unique, table, keys, filter.as_ref())
        }
        // These are checked once they are stored, so that one which reads itself is found out.
        Object::View { columns, query } => {
            define(task, Kind::View, name, columns, query.span.of(task.text), temporary)?;
            Binder::for_definition(task).view_body(query, columns)
        }
        Object::Evaluator { parameters, body } => {
            define(task, Kind::Evaluator, name, parameters, body.span.of(task.text), false)?;
            Binder::for_definition(task).evaluator_body(parameters, body)
        }
    }
}

fn drop_for_successor(task: &Task<'_>, name: &Name, temporary: bool) -> Result<()> {
    if temporary && !task.store.is_temporary(&own_table(task, name)?.name)? {
        return Err(error!(
            Name,
            "`{name}` is a lasting table, which a temporary one cannot replace"
        ));
    }
    drop(task, name, ObjectKind::Table, false)
}

/// Refuses a name that is taken. What another tool has left of a collection does not take one.
fn take_name(task: &Task<'_>, name: &Name) -> Result<()> {
    task.ensure_name_is_free(name)?;
    if task.store.collection_names()?.iter().any(|left| name.is(left)) {
        let warnings = task.store.repair_collection(&name.text)?;
        warnings.iter().try_for_each(|warning| task.for_extension().warn(warning))?;
    }
    Ok(())
}

fn create_table(task: &Task<'_>, name: &Name, temporary: bool, members: &[String]) -> Result<()> {
    let temporary = if temporary { "TEMP " } else { "" };
    change(task, &format!("CREATE {temporary}TABLE {} ({})", quote(&name.text), members.join(", ")))
}

fn create_table_as(task: &Task<'_>, name: &Name, temporary: bool, rows: Rows) -> Result<()> {
    let names = distinct_names(rows.columns().iter().map(ToString::to_string));
    let columns: Vec<_> =
        names.iter().map(String::as_str).zip(rows.types().iter().copied()).collect();
    let members: Vec<_> = columns.iter().map(|&(name, ty)| columns::typed(name, ty)).collect();
    create_table(task, name, temporary, &members)?;
    task.insert(&*task.relation(name)?, rows.renamed(&columns), false)?;
    Ok(())
}

fn create_index(
    task: &Task<'_>,
    name: &Name,
    unique: bool,
    table: &Name,
    keys: &[OrderKey],
    filter: Option<&Expr>,
) -> Result<()> {
    let table = own_table(task, table)?;
    let declarations = Declarations::over(task, Arc::clone(&table));
    let filter = filter.map(|filter| declarations.expression(filter)).transpose()?;
    let sql = format!(
        "CREATE {}INDEX {} ON {}{}{}",
        if unique { "UNIQUE " } else { "" },
        quote(&name.text),
        quote(&table.name),
        declarations.keys(keys)?,
        filter.map(|filter| format!(" WHERE {filter}")).unwrap_or_default(),
    );
    change(task, &sql)
}

fn define(
    task: &Task<'_>,
    kind: Kind,
    name: &Name,
    names: &[Name],
    body: &str,
    temporary: bool,
) -> Result<()> {
    columns::refuse_twins(names)?;
    let names = names.iter().map(Name::to_string).collect();
    task.store.define(
        kind,
        &Definition { name: name.text.clone(), names, body: body.to_owned() },
        temporary,
    )
}

fn drop(task: &Task<'_>, name: &Name, kind: ObjectKind, if_exists: bool) -> Result<()> {
    let missing = |what, known: Vec<String>| {
        if if_exists { Ok(()) } else { Err(Error::unknown(what, &name.text, known)) }
    };
    let undefine = |kind| match task.store.definition(kind, &name.text)? {
        Some(_) => task.store.undefine(kind, &name.text),
        None => missing(kind.name(), task.store.definition_names(kind)?),
    };
    match kind {
        ObjectKind::Evaluator => undefine(Kind::Evaluator),
        ObjectKind::View if task.find_relation(&name.text)?.is_some() => {
            Err(error!(Name, "`{name}` is not a view"))
        }
        ObjectKind::View => undefine(Kind::View),
        ObjectKind::Index => {
            let Some(table) = indexed_table(task, name)? else {
                return missing("index", Vec::new());
            };
            own_table(task, &Name::new(table, name.span))?;
            change(task, &format!("DROP INDEX {}", quote(&name.text)))
        }
        ObjectKind::Table | ObjectKind::Collection => {
            if if_exists && task.find_relation(&name.text)?.is_none() && !is_view(task, name)? {
                return Ok(());
            }
            let table = own_table(task, name)?;
            refuse_if_kept(task, name)?;
            if table.is_collection {
                collection::remove(&task.store.connection, &table.name)?;
                task.store.change_schema()
            } else if kind == ObjectKind::Collection {
                Err(error!(Name, "`{name}` is a table").with_hint("use DROP TABLE"))
            } else {
                change(task, &format!("DROP TABLE {}", quote(&table.name)))
            }
        }
    }
}

/// The table or collection `name`, which must be one that a user made.
fn own_table(task: &Task<'_>, name: &Name) -> Result<Arc<Table>> {
    if is_view(task, name)? {
        return Err(error!(Name, "`{name}` is a view, not a table").at(name.span));
    }
    let relation = task.relation(name)?;
    if relation.built_in {
        let error = error!(Invalid, "`{name}` is kept by voxyard, and its shape cannot be changed");
        let kinds = task.session.installed.table_kinds.iter();
        return Err(kinds.map(|kind| kind.advice).fold(error, Error::with_hint).at(name.span));
    }
    Ok(Arc::clone(&relation.table))
}

/// What keeps the rows of a table knows it by name, so that name must go on meaning it.
fn refuse_if_kept(task: &Task<'_>, table: &Name) -> Result<()> {
    let keeps = |owned: &&OwnedName| owned.source.as_ref().is_some_and(|source| table.is(source));
    match task.store.owned_names()?.iter().find(keeps) {
        Some(OwnedName { name, kind, .. }) => {
            Err(error!(Invalid, "the {kind} `{name}` keeps rows of `{table}`")
                .with_hint(format!("DROP {} first", kind.to_uppercase())))
        }
        None => Ok(()),
    }
}

fn is_view(task: &Task<'_>, name: &Name) -> Result<bool> {
    Ok(task.store.definition(Kind::View, &name.text)?.is_some())
}

/// The table that the index `name` is on.
fn indexed_table(task: &Task<'_>, name: &Name) -> Result<Option<String>> {
    let sql =
        format!("SELECT tbl_name FROM {SCHEMA} WHERE type = 'index' AND name = ?1 COLLATE NOCASE");
    let table = task.store.connection.query_row(&sql, [&name.text], |row| row.get(0)).optional()?;
    Ok(table.filter(|_| !is_reserved(&name.text)))
}

/// What SQLite knows of the temporary and the main database.
const SCHEMA: &str = "(SELECT * FROM sqlite_temp_schema UNION ALL SELECT * FROM sqlite_schema)";

fn change(task: &Task<'_>, sql: &str) -> Result<()> {
    task.store.connection.execute(sql, [])?;
    task.store.change_schema()
}
