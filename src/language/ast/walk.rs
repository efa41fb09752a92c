//! Visiting the expressions inside an expression or a query.

use super::{
    Body, Expr, ExprKind, FrameBound, FromItemKind, Join, JoinConstraint, Query, ResultColumn,
    Select, Window,
};

impl Expr {
    /// The expressions directly inside this one, in written order, leaving out those of a subquery.
    pub fn children(&self) -> Vec<&Expr> {
        match &self.kind {
            ExprKind::Literal(_)
            | ExprKind::Path(_)
            | ExprKind::Context(_)
            | ExprKind::Exists(_)
            | ExprKind::Quantified { .. }
            | ExprKind::Subquery(_) => Vec::new(),
            ExprKind::Field(value, _)
            | ExprKind::Unary(_, value)
            | ExprKind::Cast(value, _)
            | ExprKind::Collate(value, _)
            | ExprKind::InQuery { value, .. } => vec![value],
            ExprKind::Index(left, right) | ExprKind::Binary(_, left, right) => vec![left, right],
            ExprKind::And(items)
            | ExprKind::Or(items)
            | ExprKind::Row(items)
            | ExprKind::List(items) => items.iter().collect(),
            ExprKind::InSet { value, set, .. } => vec![value, set],
            ExprKind::Between { value, low, high, .. } => vec![value, low, high],
            ExprKind::InList { value, list, .. } => [&**value].into_iter().chain(list).collect(),
            ExprKind::Like { value, pattern, escape, .. } => {
                [&**value, pattern].into_iter().chain(escape.as_deref()).collect()
            }
            ExprKind::Case { operand, arms, otherwise } => (operand.as_deref().into_iter())
                .chain(arms.iter().flat_map(|(when, then)| [when, then]))
                .chain(otherwise.as_deref())
                .collect(),
            ExprKind::Call(call) => (call.args.iter())
                .chain(call.order_by.iter().map(|key| &key.expr))
                .chain(&call.filter)
                .chain(call.over.iter().flat_map(|window| window.exprs()))
                .collect(),
            ExprKind::Comprehension(it) => {
                [&it.result, &it.list].into_iter().chain(&it.filter).collect()
            }
            ExprKind::Record(entries) => entries.iter().map(|(_, value)| value).collect(),
        }
    }

    /// Visits this expression and then every one inside it, in subqueries too.
    pub fn walk<'a>(&'a self, visit: &mut dyn FnMut(&'a Expr)) {
        visit(self);
        self.children().into_iter().for_each(|child| child.walk(visit));
        if let ExprKind::Exists(query)
        | ExprKind::Subquery(query)
        | ExprKind::Quantified { query, .. }
        | ExprKind::InQuery { query, .. } = &self.kind
        {
            query.walk(visit);
        }
    }
}

impl Window {
    fn exprs(&self) -> impl Iterator<Item = &Expr> {
        let bounds = self.frame.iter().flat_map(|frame| [&frame.start, &frame.end]);
        let offsets = bounds.filter_map(|bound| match bound {
            FrameBound::Preceding(offset) | FrameBound::Following(offset) => Some(offset),
            _ => None,
        });
        self.partition_by.iter().chain(self.order_by.iter().map(|key| &key.expr)).chain(offsets)
    }
}

impl Query {
    /// Visits every expression in the query, at any depth.
    pub fn walk<'a>(&'a self, visit: &mut dyn FnMut(&'a Expr)) {
        self.with.iter().flat_map(|with| &with.tables).for_each(|table| table.query.walk(visit));
        self.body.walk(visit);
        (self.order_by.iter().map(|key| &key.expr))
            .chain(&self.limit)
            .chain(&self.offset)
            .chain(self.sample.iter().flat_map(|s| [&s.count].into_iter().chain(&s.weight)))
            .for_each(|expr| expr.walk(visit));
    }
}

impl Body {
    fn walk<'a>(&'a self, visit: &mut dyn FnMut(&'a Expr)) {
        match self {
            Self::Select(select) => select.walk(visit),
            Self::Values(rows) => rows.iter().flatten().for_each(|expr| expr.walk(visit)),
            Self::Compound(first, rest) => {
                first.walk(visit);
                rest.iter().for_each(|(_, body)| body.walk(visit));
            }
            Self::Otherwise(branches) => branches.iter().for_each(|branch| branch.walk(visit)),
        }
    }
}

impl Select {
    fn walk<'a>(&'a self, visit: &mut dyn FnMut(&'a Expr)) {
        for column in &self.columns {
            if let ResultColumn::Expr { expr, .. } = column {
                expr.walk(visit);
            }
        }
        self.from.iter().for_each(|join| join.walk(visit));
        let cluster = self.cluster.iter().flat_map(|c| {
            let optional = [&c.score, &c.up_to, &c.keeping, &c.margin];
            [&c.position, &c.within].into_iter().chain(optional.into_iter().flatten())
        });
        (self.filter.iter().chain(&self.group_by).chain(cluster).chain(&self.having))
            .chain(self.windows.iter().flat_map(|(_, window)| window.exprs()))
            .chain(&self.qualify)
            .for_each(|expr| expr.walk(visit));
    }
}

impl Join {
    fn walk<'a>(&'a self, visit: &mut dyn FnMut(&'a Expr)) {
        match &self.source.kind {
            FromItemKind::Table(_) | FromItemKind::Attached(..) | FromItemKind::File(_) => {}
            FromItemKind::Function(_, args) => args.iter().for_each(|arg| arg.walk(visit)),
            FromItemKind::Query(query) | FromItemKind::Lateral(query) => query.walk(visit),
            FromItemKind::Group(joins) => joins.iter().for_each(|join| join.walk(visit)),
        }
        if let JoinConstraint::On(condition) = &self.constraint {
            condition.walk(visit);
        }
    }
}
