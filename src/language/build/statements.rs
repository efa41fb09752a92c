//! Statements and blocks of them.

use std::sync::Arc;

use super::parts::Parts;
use super::{queries, schema, search, tactics, tokens, writes};
use crate::error::Result;
use crate::language::ast::{
    Explain, Export, FromItemKind, Import, Locking, Query, Repeat, Statement, StatementKind,
    Transaction,
};
use crate::language::{Pair, Rule};

pub fn block(pair: Pair<'_>) -> Result<Vec<Statement>> {
    pair.into_inner().map(statement).collect()
}

fn statement(pair: Pair<'_>) -> Result<Statement> {
    let mut parts = Parts::of(pair);
    let pair = parts.part();
    let kind = match pair.as_rule() {
        Rule::search_statement => StatementKind::Extension(Arc::new(search::statement(pair)?)),
        Rule::tactics_statement => StatementKind::Extension(Arc::new(tactics::statement(pair)?)),
        Rule::data => data(Parts::of(pair))?,
        Rule::repeat => StatementKind::Repeat(Box::new(repeat(Parts::of(pair))?)),
        Rule::conditional => conditional(Parts::of(pair))?,
        rule => command(rule, Parts::of(pair))?,
    };
    Ok(Statement { kind, span: parts.span })
}

/// A statement that may begin with WITH.
fn data(mut parts: Parts<'_>) -> Result<StatementKind> {
    let with = parts.optional(Rule::with, queries::with)?;
    Ok(if let Some(pair) = parts.take(Rule::insert) {
        StatementKind::Insert(Box::new(writes::insert(with, Parts::of(pair))?))
    } else if let Some(pair) = parts.take(Rule::update) {
        StatementKind::Update(Box::new(writes::update(with, Parts::of(pair))?))
    } else if let Some(pair) = parts.take(Rule::delete) {
        StatementKind::Delete(Box::new(writes::delete(with, Parts::of(pair))?))
    } else {
        StatementKind::Query(Box::new(queries::branches(with, parts)?))
    })
}

fn repeat(mut parts: Parts<'_>) -> Result<Repeat> {
    Ok(Repeat {
        times: parts.expr()?,
        counter: parts.take(Rule::context).map(tokens::names),
        until: parts.clause(Rule::UNTIL)?,
        body: block(parts.part())?,
    })
}

fn conditional(mut parts: Parts<'_>) -> Result<StatementKind> {
    Ok(StatementKind::If {
        condition: parts.expr()?,
        then: block(parts.part())?,
        otherwise: parts.optional(Rule::block, block)?.unwrap_or_default(),
    })
}

fn command(rule: Rule, mut parts: Parts<'_>) -> Result<StatementKind> {
    Ok(match rule {
        Rule::set => StatementKind::Set {
            default: parts.has(Rule::DEFAULT),
            path: tokens::names(parts.part()),
            value: parts.expr()?,
        },
        Rule::set_seed => StatementKind::SetSeed(parts.expr()?),
        Rule::claim => StatementKind::Claim {
            field: tokens::names(parts.part()),
            claimant: parts.expr()?,
            query: Box::new(parts.query()?),
        },
        Rule::unclaim => StatementKind::Unclaim {
            field: tokens::names(parts.part()),
            claimant: parts.expr()?,
            collection: parts.name(),
        },
        Rule::create => StatementKind::Define(Box::new(schema::create(parts)?)),
        Rule::alter => StatementKind::Define(Box::new(schema::alter(parts)?)),
        Rule::drop => StatementKind::Define(Box::new(schema::drop(parts))),
        Rule::run => StatementKind::Run(parts.expr()?),
        Rule::import => StatementKind::Import(Box::new(Import {
            path: parts.expr()?,
            target: parts.name(),
            name: parts.clause(Rule::AS)?,
            options: parts.clause(Rule::WITH)?,
        })),
        Rule::export => StatementKind::Export(Box::new(export(parts)?)),
        Rule::backup => {
            StatementKind::Backup { path: parts.expr()?, overwrite: parts.has(Rule::OVERWRITE) }
        }
        Rule::attach => StatementKind::Attach { path: parts.expr()?, name: parts.name() },
        Rule::detach => StatementKind::Detach(parts.name()),
        Rule::describe => StatementKind::Describe(Box::new(
            match parts.optional(Rule::source, queries::source)? {
                Some(source) => Query::all_of(source.kind, source.span),
                None => parts.query()?,
            },
        )),
        Rule::show_tables => {
            StatementKind::ShowTables { all: parts.has(Rule::ALL), database: parts.optional_name() }
        }
        Rule::explain => {
            let plain = if parts.has(Rule::ANALYZE) { Explain::Analyze } else { Explain::Plan };
            let mode = parts.clause(Rule::WHY)?.map_or(plain, Explain::Why);
            StatementKind::Explain(mode, Box::new(statement(parts.part())?))
        }
        Rule::check_database => StatementKind::CheckDatabase,
        Rule::analyze => StatementKind::Analyze(parts.optional_name()),
        Rule::reindex => StatementKind::Reindex(parts.optional_name()),
        Rule::vacuum => StatementKind::Vacuum,
        _ => StatementKind::Transaction(transaction(rule, parts)),
    })
}

fn export(mut parts: Parts<'_>) -> Result<Export> {
    let query = match parts.optional_name() {
        Some(table) => Query::all_of(FromItemKind::Table(table.clone()), table.span),
        None => parts.query()?,
    };
    let (path, format) = (parts.expr()?, parts.has(Rule::FORMAT).then(|| parts.name()));
    let (overwrite, options) = (parts.has(Rule::OVERWRITE), parts.clause(Rule::WITH)?);
    Ok(Export { query, path, format, options, overwrite: overwrite || parts.has(Rule::OVERWRITE) })
}

fn transaction(rule: Rule, mut parts: Parts<'_>) -> Transaction {
    let lockings = [
        (Rule::DEFERRED, Locking::Deferred),
        (Rule::IMMEDIATE, Locking::Immediate),
        (Rule::EXCLUSIVE, Locking::Immediate),
    ];
    match rule {
        Rule::begin => Transaction::Begin(parts.choose(&lockings).unwrap_or(Locking::Unstated)),
        Rule::commit => Transaction::Commit,
        Rule::rollback => {
            parts.optional_name().map_or(Transaction::Rollback, Transaction::RollbackTo)
        }
        Rule::savepoint => Transaction::Savepoint(parts.name()),
        _ => Transaction::Release(parts.name()),
    }
}
