//! QUALIFY, which becomes a WHERE around a subquery that computes the windows.

use std::mem::take;

use crate::engine::ir::{Expr, Join, Op, PartMut, Select, Source, SourceId, SourceKind};

/// Leaves in `select` only the rows that meet `condition` once their windows are known. All else
/// stays outside the subquery `id`, and so is computed only for the rows that are kept.
pub fn split_qualify(select: &mut Select, condition: Expr, id: SourceId) {
    let mut inner = Select {
        from: take(&mut select.from),
        filter: std::mem::replace(&mut select.filter, condition.into_conditions()),
        group_by: take(&mut select.group_by),
        cluster: select.cluster.take(),
        having: select.having.take(),
        ..Select::default()
    };
    let sources: Vec<_> = inner.sources().iter().map(|source| source.id).collect();
    let mut move_inside = |expr: &mut Expr| {
        let known = inner.outputs.iter().position(|output| output == expr);
        let column = Expr::column(id, known.unwrap_or(inner.outputs.len()), expr.ty).at(expr.span);
        inner.outputs.extend(Some(std::mem::replace(expr, column)).filter(|_| known.is_none()));
    };
    for part in select.parts_mut() {
        if let PartMut::Expr(expr) = part {
            each_aggregate(expr, &mut move_inside);
        }
    }
    select.rewrite(&mut |expr| {
        if matches!(expr.op, Op::Column(source, _) if sources.contains(&source)) {
            move_inside(expr);
        }
        true
    });
    let kind = SourceKind::Query(inner.into());
    select.from.push(Join::first(Source { id, label: "the windows".to_owned(), kind }));
}

/// Visits the outermost aggregates and windows. Those of a subquery are its own.
fn each_aggregate(expr: &mut Expr, visit: &mut dyn FnMut(&mut Expr)) {
    match expr.op {
        Op::Aggregate(_) => visit(expr),
        _ => expr.args.iter_mut().for_each(|arg| each_aggregate(arg, visit)),
    }
}
