//! RETURNING: a select list over the rows that a write has touched.

use std::sync::Arc;

use crate::engine::bind::{Binder, TableRow};
use crate::engine::compiled::RowExprs;
use crate::engine::ir::Expr;
use crate::engine::plan::Planner;
use crate::engine::run::Run;
use crate::error::Result;
use crate::language::ast::ResultColumn;
use crate::store::table::Table;
use crate::value::{Array, Columns, Row, Rows};

pub struct BoundReturning {
    sources: Vec<TableRow>,
    outputs: Vec<Expr>,
    pub columns: Columns,
}

impl BoundReturning {
    /// None if the statement has no such clause.
    pub fn new(
        binder: &mut Binder<'_>,
        rows: &[(&str, &Arc<Table>)],
        list: &[ResultColumn],
    ) -> Result<Option<Self>> {
        if list.is_empty() {
            return Ok(None);
        }
        let (sources, (outputs, headings)) =
            binder.over_rows(rows, |binder| binder.returning(list))?;
        let columns = headings.into_iter().map(|heading| (heading.name, heading.ty)).collect();
        Ok(Some(Self { sources, outputs, columns }))
    }

    pub fn plan(self, planner: &mut Planner<'_>) -> Result<Returning> {
        Ok(Returning {
            outputs: RowExprs::plan(planner, &self.sources, self.outputs)?,
            columns: Arc::new(self.columns),
        })
    }
}

pub struct Returning {
    outputs: RowExprs,
    pub columns: Arc<Columns>,
}

impl Returning {
    pub fn rows(&self, run: &Run<'_>, touched: &[Row]) -> Result<Rows> {
        Ok(Rows::under(&self.columns, self.outputs.evaluate(run, touched)?))
    }

    /// The same for so many rows that lie in columns.
    pub fn rows_of_columns(&self, run: &Run<'_>, touched: &[Array], count: usize) -> Result<Rows> {
        let (mut result, all) = (Rows::under(&self.columns, Vec::new()), 0..count as u32);
        result.reserve(count);
        self.outputs.evaluate_columns(
            run,
            (touched, &Vec::from_iter(all)),
            &mut |rows, arrays| {
                (0..rows.len())
                    .for_each(|row| result.push(arrays.iter().map(|array| array.get(row))));
                Ok(())
            },
        )?;
        Ok(result)
    }
}
