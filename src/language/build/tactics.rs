//! The statements of tactics: worlds, their layers and influence maps.

use super::parts::Parts;
use crate::error::{Result, Span, error};
use crate::language::ast::tactics::{Influence, Layer, LayerKind, Statement};
use crate::language::ast::{
    Body, Existing, Expr, ExprKind, FromItem, FromItemKind, Join, JoinConstraint, JoinKind,
    Literal, Name, Query, ResultColumn, Select,
};
use crate::language::{Pair, Rule};

/// Each kind of layer, its keyword, its clauses, and how many of the first of those it needs.
const LAYERS: [(LayerKind, Rule, &[Rule], usize); 3] = [
    (LayerKind::Obstacles, Rule::OBSTACLES, &[Rule::BLOCKING, Rule::HEIGHT], 1),
    (LayerKind::Links, Rule::LINKS, &[Rule::LENGTH, Rule::ONEWAY, Rule::FOR], 0),
    (LayerKind::Areas, Rule::AREAS, &[Rule::COST, Rule::HEIGHT, Rule::FOR], 1),
];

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
        Rule::create_layer => {
            let replaces = parts.has(Rule::REPLACE);
            let place = layer_place(&mut parts);
            let existing = match existing(&mut parts) {
                Existing::Fail if replaces => Existing::Replace,
                existing => existing,
            };
            Statement::CreateLayer { existing, definition: Box::new(layer(place, parts, text)?) }
        }
        Rule::drop_layer => Statement::DropLayer {
            kind: LAYERS[layer_place(&mut parts)].0,
            if_exists: parts.has(Rule::if_exists),
            name: parts.name(),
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

/// The place in [`LAYERS`] of the keyword that comes next.
fn layer_place(parts: &mut Parts<'_>) -> usize {
    let place = LAYERS.iter().position(|&(_, keyword, ..)| parts.has(keyword));
    place.expect("the grammar guarantees a kind")
}

fn layer(place: usize, mut parts: Parts<'_>, text: &str) -> Result<Layer> {
    let (kind, keyword, words, needed) = LAYERS[place];
    let (name, source) = (parts.name(), Source::of(&mut parts)?);
    let (given, others) = clauses(&mut parts, Rule::layer_clause, words)?;
    if let Some(&other) = others.first() {
        return Err(error!(Syntax, "{keyword:?} take no such clause").at(other));
    }
    if let Some(missing) = given[..needed].iter().position(Option::is_none) {
        return Err(error!(Syntax, "{keyword:?} need a {:?} clause", words[missing]).at(name.span));
    }
    let clauses: Vec<_> =
        given.into_iter().map(|it| source.column(it, Literal::Null, "NULL", text)).collect();
    let (table, span) = (source.table.clone(), parts.span);
    let (rows, rows_text) = source.select("geometry", &clauses, text, span);
    let clauses = clauses.into_iter().map(|(expr, _)| expr).collect();
    Ok(Layer { kind, name, table, clauses, rows, rows_text, span })
}

fn influence(mut parts: Parts<'_>, text: &str) -> Result<Influence> {
    const CLAUSES: [Rule; 4] = [Rule::RADIUS, Rule::STRENGTH, Rule::FALLOFF, Rule::HALFLIFE];
    let (name, source) = (parts.name(), Source::of(&mut parts)?);
    let (mut given, others) = clauses(&mut parts, Rule::influence_clause, &CLAUSES)?;
    let [radius, strength, falloff, half_life] = std::array::from_fn(|place| given[place].take());
    if radius.is_none() {
        return Err(error!(Syntax, "an influence map needs a RADIUS").at(name.span));
    }
    let measures = [radius, strength].map(|it| source.column(it, Literal::Integer(1), "1", text));
    let (collection, around_walls, span) = (source.table.clone(), !others.is_empty(), parts.span);
    let (sources, sources_text) = source.select("position", &measures, text, span);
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

/// The expression that is given for each of `keywords`, and where any other clauses stand.
fn clauses(
    parts: &mut Parts<'_>,
    rule: Rule,
    keywords: &[Rule],
) -> Result<(Vec<Option<Expr>>, Vec<Span>)> {
    let (mut given, mut others) = (vec![None; keywords.len()], Vec::new());
    while let Some(mut clause) = parts.take(rule).map(Parts::of) {
        match keywords.iter().position(|&keyword| clause.has(keyword)) {
            Some(place) if given[place].is_some() => {
                return Err(error!(Syntax, "{:?} is given twice", keywords[place]).at(clause.span));
            }
            Some(place) => given[place] = Some(clause.expr()?),
            None => others.push(clause.span),
        }
    }
    Ok((given, others))
}

/// `FROM table [alias] [WHERE filter]`
struct Source {
    table: Name,
    alias: Option<Name>,
    filter: Option<Expr>,
}

impl Source {
    fn of(parts: &mut Parts<'_>) -> Result<Self> {
        Ok(Self { table: parts.name(), alias: parts.alias(), filter: parts.clause(Rule::WHERE)? })
    }

    /// A clause and its text, or else `usual`, which is written as `spelling`.
    fn column<'a>(
        &self,
        clause: Option<Expr>,
        usual: Literal,
        spelling: &'a str,
        text: &'a str,
    ) -> (Expr, &'a str) {
        let written = clause.as_ref().map_or(spelling, |clause| clause.span.of(text));
        (clause.unwrap_or(Expr { kind: ExprKind::Literal(usual), span: self.table.span }), written)
    }

    /// The query for each row's id, its column `place` and then `columns`, as a tree and as text.
    fn select(
        self,
        place: &str,
        columns: &[(Expr, &str)],
        text: &str,
        span: Span,
    ) -> (Query, String) {
        let Self { table, alias, filter } = self;
        let from = table.span.to(alias.as_ref().unwrap_or(&table).span).of(text);
        let wanted = filter.as_ref().map_or("1", |filter| filter.span.of(text));
        let listed: String = columns.iter().map(|(_, written)| format!(", {written}")).collect();
        let written = format!("SELECT id, {place}{listed} FROM {from} WHERE {wanted}");

        let own = |name| Expr {
            kind: ExprKind::Path(vec![Name::new(name, table.span)]),
            span: table.span,
        };
        let exprs = ["id", place].map(own).into_iter().chain(columns.iter().map(|it| it.0.clone()));
        let columns = exprs.map(|expr| ResultColumn::Expr { expr, alias: None }).collect();
        let source = FromItem {
            span: table.span,
            kind: FromItemKind::Table(table),
            alias,
            columns: Vec::new(),
        };
        let select = Select {
            columns,
            from: vec![Join { kind: JoinKind::Inner, source, constraint: JoinConstraint::None }],
            filter,
            span,
            ..Select::default()
        };
        let body = Body::Select(Box::new(select));
        let (order_by, limit, offset, sample) = Default::default();
        (Query { with: None, body, order_by, limit, offset, sample, span }, written)
    }
}
