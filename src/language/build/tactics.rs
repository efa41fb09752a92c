//! The statements of tactics: worlds and influence maps.

use super::parts::Parts;
use crate::error::{Result, Span, error};
use crate::language::ast::tactics::{Influence, Statement};
use crate::language::ast::{
    Body, Existing, Expr, ExprKind, FromItem, FromItemKind, Join, JoinConstraint, JoinKind,
    Literal, Name, Query, ResultColumn, Select,
};
use crate::language::{Pair, Rule};

pub fn statement(pair: Pair<'_>) -> Result<Statement> {
    let text = pair.get_input();
    let statement = Parts::of(pair).part();
    let (rule, mut parts) = (statement.as_rule(), Parts::of(statement));
    Ok(match rule {
        Rule::use_world => Statement::UseWorld {
            world: world_name(parts.expr()?),
            options: parts.clause(Rule::WITH)?,
        },
        Rule::create_world => Statement::CreateWorld {
            existing: existing(&mut parts),
            name: world_name(parts.expr()?),
            text: parts.expr()?,
        },
        Rule::alter_world => Statement::AlterWorld {
            region: parts.expr()?,
            terrain: (!parts.has(Rule::DEFAULT)).then(|| parts.expr()).transpose()?,
        },
        Rule::drop_world => Statement::DropWorld {
            if_exists: parts.has(Rule::if_exists),
            name: world_name(parts.expr()?),
        },
        Rule::create_influence => Statement::CreateInfluence {
            existing: existing(&mut parts),
            definition: Box::new(influence(parts, text)?),
        },
        Rule::alter_influence => Statement::Advance { name: parts.name(), time: parts.expr()? },
        _ => Statement::DropInfluence { if_exists: parts.has(Rule::if_exists), name: parts.name() },
    })
}

fn existing(parts: &mut Parts<'_>) -> Existing {
    match (parts.has(Rule::REPLACE), parts.has(Rule::if_not_exists)) {
        (_, true) => Existing::Keep,
        (true, _) => Existing::Replace,
        _ => Existing::Fail,
    }
}

/// No column is in scope here, so a bare word can only be a world's name without its quotes.
fn world_name(expr: Expr) -> Expr {
    match &expr.kind {
        ExprKind::Path(path) if path.len() == 1 => {
            Expr { kind: ExprKind::Literal(Literal::Text(path[0].text.clone())), ..expr }
        }
        _ => expr,
    }
}

fn influence(mut parts: Parts<'_>, text: &str) -> Result<Influence> {
    let (name, collection, alias) = (parts.name(), parts.name(), parts.alias());
    let (filter, span) = (parts.clause(Rule::WHERE)?, parts.span);

    const CLAUSES: [Rule; 4] = [Rule::RADIUS, Rule::STRENGTH, Rule::FALLOFF, Rule::HALFLIFE];
    let (mut given, mut around_walls) = (CLAUSES.map(|_| None), false);
    while let Some(mut clause) = parts.take(Rule::influence_clause).map(Parts::of) {
        match CLAUSES.iter().position(|&keyword| clause.has(keyword)) {
            Some(place) if given[place].is_some() => {
                return Err(error!(Syntax, "{:?} is given twice", CLAUSES[place]).at(clause.span));
            }
            Some(place) => given[place] = Some(clause.expr()?),
            None => around_walls = true,
        }
    }
    let [radius, strength, falloff, half_life] = given;
    let radius =
        radius.ok_or_else(|| error!(Syntax, "an influence map needs a RADIUS").at(name.span))?;

    let written = |part: &Option<Expr>| part.as_ref().map_or("1", |part| part.span.of(text));
    let from = collection.span.to(alias.as_ref().unwrap_or(&collection).span).of(text);
    let (reach, weight, wanted) = (radius.span.of(text), written(&strength), written(&filter));
    let sources_text = format!("SELECT id, position, {reach}, {weight} FROM {from} WHERE {wanted}");

    let implied = |kind| Expr { kind, span: collection.span };
    let column = |name| implied(ExprKind::Path(vec![Name::new(name, collection.span)]));
    let strength = strength.unwrap_or_else(|| implied(ExprKind::Literal(Literal::Integer(1))));
    let columns = [column("id"), column("position"), radius, strength];
    let kind = FromItemKind::Table(collection.clone());
    let source = FromItem { kind, alias, columns: Vec::new(), span: collection.span };
    let sources = select(columns, source, filter, span);
    Ok(Influence {
        name,
        collection,
        sources,
        sources_text,
        falloff,
        around_walls,
        half_life,
        span,
    })
}

fn select(columns: [Expr; 4], source: FromItem, filter: Option<Expr>, span: Span) -> Query {
    let select = Select {
        columns: columns.map(|expr| ResultColumn::Expr { expr, alias: None }).into(),
        from: vec![Join { kind: JoinKind::Inner, source, constraint: JoinConstraint::None }],
        filter,
        span,
        ..Select::default()
    };
    let body = Body::Select(Box::new(select));
    Query { with: None, body, order_by: Vec::new(), limit: None, offset: None, sample: None, span }
}
