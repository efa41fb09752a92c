//! Mapping an expression over lists: the items of a batch's lists are a batch of their own.

use std::ops::Range;

use super::batch::{BATCH, Source, all_rows};
use super::evaluate::{Frame, MAX_ARRAY_BYTES, rows_to_compute};
use super::{Flow, Stop};
use crate::engine::ir::{Expr, Mapping};
use crate::error::{Result, error};
use crate::value::{Array, ArrayBuilder, MemoryBudget, Type, Value};

/// Items that are evaluated together. Their columns stay in the processor's nearest cache.
const ITEMS: usize = BATCH;

/// Some of the items of one row.
struct Piece {
    row: usize,
    items: Range<usize>,
}

impl Frame<'_> {
    #[inline(never)]
    pub(super) fn map(&self, mapping: &Mapping, expr: &Expr, rows: &[u32]) -> Flow<Array> {
        let mut arguments = self.evaluate_all(&expr.args, rows)?;
        let count = rows_to_compute(&arguments, rows);
        // Each item that reads a row of a matrix would copy it.
        for other in &mut arguments[mapping.lists..] {
            if let Array::Vectors(_) | Array::Lists(_) = other {
                *other = (0..count).map(|row| other.get(row)).collect();
            }
        }
        let lengths = (0..count).map(|row| common_length(&arguments[..mapping.lists], row));
        let mut lengths: Vec<Option<usize>> = lengths.collect::<Result<_>>()?;
        let total = lengths.iter().flatten().sum();

        let (mut results, mut bytes) =
            (ArrayBuilder::with_capacity(total), total * size_of::<f64>());
        let (mut row, mut item, whole_lengths) = (0, 0, lengths.clone());
        while row < count {
            if bytes > MAX_ARRAY_BYTES && count > 1 {
                return Err(Stop::Oversized);
            }
            self.run.task.interrupt.check()?;
            let (mut pieces, mut room) = (Vec::new(), ITEMS);
            while row < count && room > 0 {
                let length = whole_lengths[row].unwrap_or(0);
                let end = length.min(item + room);
                pieces.extend((item < end).then_some(Piece { row, items: item..end }));
                room -= end - item;
                (row, item) = if end == length { (row + 1, 0) } else { (row, end) };
            }
            let (values, kept) = self.map_pieces(mapping, &arguments, &pieces, &mut lengths)?;
            bytes += values.held_bytes();
            MemoryBudget::default().take_bytes(bytes)?;
            results.append(values, kept);
        }
        Ok(regroup(results.finish(), &lengths, expr.ty))
    }

    /// The results for the items that pass the filter, and their number. The others are taken off
    /// the `lengths` of their rows.
    fn map_pieces(
        &self,
        mapping: &Mapping,
        arguments: &[Array],
        pieces: &[Piece],
        lengths: &mut [Option<usize>],
    ) -> Flow<(Array, usize)> {
        let count = pieces.iter().map(|piece| piece.items.len()).sum();
        let (lists, others) = arguments.split_at(mapping.lists);
        let mut owners = Vec::new();
        if mapping.filter.is_some() || !others.iter().all(Array::is_constant) {
            pieces.iter().for_each(|it| owners.resize(owners.len() + it.items.len(), it.row));
        }
        let places = pieces.iter().flat_map(|piece| piece.items.clone());
        let mut columns = vec![match mapping.reads_place {
            true => Array::Integers(places.map(|before| before as i64 + 1).collect()),
            false => Array::NULL,
        }];
        columns.extend(lists.iter().map(|list| items_of(list, pieces, count)));
        columns.extend(others.iter().map(|other| other.pick(owners.iter().copied())));

        let (frame, mut kept) = (self.over(Source::Arrays(&columns)), all_rows(count));
        if let Some(filter) = &mapping.filter {
            frame.narrow(filter, &mut kept)?;
            let mut kept = kept.iter().peekable();
            for (item, &row) in (0..).zip(&owners) {
                if kept.next_if_eq(&&item).is_none() {
                    lengths[row] = lengths[row].map(|length| length - 1);
                }
            }
        }
        Ok((frame.project(std::slice::from_ref(&mapping.result), &kept)?.remove(0), kept.len()))
    }
}

/// How many items each of `lists` has in `row`, unless one is NULL.
fn common_length(lists: &[Array], row: usize) -> Result<Option<usize>> {
    let mut common = None;
    for list in lists {
        let length = match list.vector(row) {
            Some(numbers) => numbers.len(),
            None => match list.get(row) {
                Value::Null => return Ok(None),
                Value::List(items) => items.len(),
                other => return Err(error!(Type, "{} has no items", other.describe())),
            },
        };
        let first = *common.get_or_insert(length);
        if length != first {
            return Err(error!(Invalid, "the vectors have {first} and {length} numbers"));
        }
    }
    Ok(common)
}

fn items_of(list: &Array, pieces: &[Piece], count: usize) -> Array {
    if pieces.iter().all(|piece| list.vector(piece.row).is_some()) {
        let mut numbers = Vec::with_capacity(count);
        for Piece { row, items } in pieces {
            numbers.extend_from_slice(&list.vector(*row).unwrap_or_default()[items.clone()]);
        }
        return Array::Reals(numbers);
    }
    let mut all = ArrayBuilder::with_capacity(count);
    for Piece { row, items } in pieces {
        let list = list.get(*row);
        items.clone().for_each(|item| match &list {
            Value::Vector(numbers) => all.push(numbers[item].into()),
            Value::List(items) => all.push(items[item].clone()),
            _ => {}
        });
    }
    all.finish()
}

/// Cuts `items` into lists or vectors of these lengths.
fn regroup(mut items: Array, lengths: &[Option<usize>], ty: Type) -> Array {
    if let (Type::Vector, Some(width @ 1..), Array::Reals(numbers)) = (ty, lengths[0], &mut items)
        && lengths.iter().all(|length| *length == Some(width))
    {
        return Array::of_vectors(width, std::mem::take(numbers));
    }
    let (mut lists, mut next) = (ArrayBuilder::with_capacity(lengths.len()), 0);
    for length in lengths {
        let own = next..next + length.unwrap_or(0);
        next = own.end;
        let own = own.map(|item| items.remove(item));
        lists.push(match (length, ty) {
            (None, _) => Value::Null,
            (_, Type::Vector) => {
                let numbers = own.map(|item| item.as_real().unwrap_or(f64::NAN));
                Value::vector_or_null(&numbers.collect::<Vec<_>>())
            }
            _ => Value::List(own.collect()),
        });
    }
    lists.finish()
}
