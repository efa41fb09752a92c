//! The candidates of one offer. They stay in columns, and only a winner ever becomes a row.
//!
//! Objects differ from other rows in that a candidate is a value, which knows its own parents.

use smallvec::SmallVec;
use xxhash_rust::xxh3::xxh3_64;

use super::member_table::MemberTable;
use super::row_reader::RowReader;
use crate::engine::extension::Context;
use crate::error::{Result, error};
use crate::extensions::search::storage::ArchiveHeader;
use crate::store::codec::{Encoded, encode};
use crate::store::writes;
use crate::value::{Array, ColumnarRows, ObjectRef, Row, Type, Value};

pub struct Offered<'a> {
    source: &'a MemberTable,
    /// Those of [`MemberTable::seen`].
    pub columns: Vec<Array>,
    /// The id of each that is stored already.
    pub stored: Vec<Option<i64>>,
    parents: Array,
    /// As the statement gave them.
    given: ColumnarRows,
    /// Which of those columns belong to the table.
    own: Vec<usize>,
}

impl<'a> Offered<'a> {
    /// Makes candidates of the rows that a statement offers in `generation`.
    pub fn read(
        context: &Context<'_>,
        source: &'a MemberTable,
        given: ColumnarRows,
        generation: u64,
    ) -> Result<Self> {
        let extra = |name| given.place(name).filter(|_| source.table.find(name).is_none());
        let (member, extras) = (extra("member"), [extra("member"), extra("parents")]);
        let own = Vec::from_iter((0..given.arrays.len()).filter(|it| !extras.contains(&Some(*it))));
        if member.is_some() && !own.is_empty() {
            return Err(error!(
                Invalid,
                "`member` offers a stored row, and takes no other columns"
            ));
        }
        let find = |id| source.row(context.store, id).map(|row| (Some(id), row));
        let by_row = |read: &dyn Fn(usize) -> Result<(Option<i64>, Row)>| -> Result<_> {
            let rows =
                (0..given.length).map(|row| context.interrupt.check().and_then(|()| read(row)));
            let (stored, rows) = rows.collect::<Result<(Vec<_>, Vec<_>)>>()?;
            Ok((stored, Array::columns_of(rows, source.seen.columns.len())))
        };
        let (stored, columns) = match (member, source.objects) {
            (Some(member), _) => by_row(&|row| find(given.arrays[member].get(row).get()?))?,
            (None, Some(objects)) => by_row(&|row| {
                let values: Row = given.arrays.iter().map(|array| array.get(row)).collect();
                let field = |name: &str| given.place(name).map_or(&Value::Null, |it| &values[it]);
                match field(Type::Object.name()).get::<&ObjectRef>()?.id() {
                    Some(id) => find(id),
                    None => Ok((None, objects.candidate(&source.seen, &field, generation)?)),
                }
            })?,
            (None, None) => {
                let names = own.iter().map(|place| given.columns.names[*place].clone()).collect();
                let reader = RowReader::new(context, source, names)?;
                let arrays: Vec<&Array> = own.iter().map(|place| &given.arrays[*place]).collect();
                match reader.columns(&arrays, given.length) {
                    Some(columns) => (vec![None; given.length], columns),
                    None => {
                        by_row(&|row| reader.row(context, arrays.iter().map(|it| it.get(row))))?
                    }
                }
            }
        };
        let mut given = given;
        let parents =
            match (given.place("parents"), source.objects.and(source.table.find("parents"))) {
                (Some(place), _) if own.contains(&place) => given.arrays[place].clone(),
                (Some(place), _) => std::mem::replace(&mut given.arrays[place], Array::NULL),
                (None, Some(known)) => columns[known].clone(),
                (None, None) => Array::NULL,
            };
        let offered = Self { source, columns, stored, parents, given, own };
        let is_id = |id: &Value| matches!(id, Value::Integer(_));
        let is_plain = |index: &usize| match &offered.parents {
            Array::Values(all) => matches!(&all[*index], Value::List(ids) if ids.iter().all(is_id)),
            Array::Lists(ids) => ids.iter().all(|id| !id.is_null(*index)),
            other => other.is_null(*index),
        };
        let mut doubtful = (0..offered.stored.len()).filter(|index| !is_plain(index));
        doubtful.try_for_each(|index| offered.parents(index).map(drop))?;
        Ok(offered)
    }

    pub fn row(&self, index: usize) -> Row {
        self.columns.iter().map(|column| column.get(index)).collect()
    }

    pub fn parents(&self, index: usize) -> Result<SmallVec<[i64; 2]>> {
        match &self.parents {
            Array::Values(all) if let Value::List(ids) = &all[index] => {
                ids.iter().map(Value::get).collect()
            }
            other => {
                other.get(index).get::<Option<Vec<i64>>>().map(|ids| ids.unwrap_or_default().into())
            }
        }
        .map_err(|cause| cause.context("parents"))
    }

    /// A hash of a candidate's content that is the same in every database.
    pub fn fingerprint(&self, context: &Context<'_>, index: usize) -> Result<u64> {
        let MemberTable { objects, seen, key, .. } = self.source;
        if let Some((objects, place)) = objects.zip(seen.object) {
            return Ok(
                objects.fingerprint(&*context.object(self.columns[place].get(index).get()?)?)
            );
        }
        let content = (0..self.columns.len()).filter(|place| place != key).map(|place| {
            if seen.columns[place].generated { Value::Null } else { self.columns[place].get(index) }
        });
        Ok(match encode(Value::List(content.collect()), None)? {
            Encoded::Tagged(bytes) => xxh3_64(&bytes),
            Encoded::Scalar(_) => 0,
        })
    }

    /// Works out the fingerprints of new objects across threads, which admitting them in order cannot.
    pub fn prepare_fingerprints(&self, context: &Context<'_>) {
        if let Some((objects, place)) = self.source.objects.zip(self.source.seen.object)
            && let Array::Values(values) = &self.columns[place]
            && context.workers.are_several()
        {
            let loaded = values.iter().filter_map(|value| value.get::<&ObjectRef>().ok()?.loaded());
            context.workers.map(loaded.collect(), |object| objects.fingerprint(&**object));
        }
    }

    /// Stores the candidates at `winners`, and gives their ids.
    pub fn store(
        &self,
        context: &Context<'_>,
        header: &ArchiveHeader,
        winners: &[usize],
    ) -> Result<Vec<i64>> {
        let (source, mut ids) = (self.source, Vec::with_capacity(winners.len()));
        if winners.is_empty() {
            return Ok(ids);
        }
        if let Some(objects) = source.objects {
            let rows: Vec<Row> = winners.iter().map(|&winner| self.row(winner)).collect();
            objects.insert(context, &source.seen, &Vec::from_iter(&rows), &mut |id| {
                ids.push(id);
                Ok(())
            })?;
            return Ok(ids);
        }
        let chosen = |winner: &usize| self.columns[source.key].get(*winner).as_integer();
        // SQLite would hand an evicted row's id out again, and the lineage still speaks of it.
        let last = header.last_id(&context.store.connection, source.key_name())?;
        let mut last = winners.iter().filter_map(chosen).fold(last, i64::max);
        for chosen in winners.iter().map(chosen) {
            if chosen.is_none() {
                let exhausted = || error!(Limit, "`{}` has run out of ids", source.table.name);
                last = last.checked_add(1).ok_or_else(exhausted)?;
            }
            ids.push(chosen.unwrap_or(last));
        }
        let key = self.given.place(source.key_name());
        let others: Vec<usize> = self.own.iter().copied().filter(|it| Some(*it) != key).collect();
        let names = others.iter().map(|place| self.given.columns.names[*place].clone());
        let names: Vec<String> = names.chain([source.key_name().to_owned()]).collect();
        let rows = winners.iter().zip(&ids).map(|(&winner, &id)| {
            others.iter().map(move |place| self.given.arrays[*place].get(winner)).chain([id.into()])
        });
        writes::insert_each(context.store, context.interrupt, &source.table, &names, rows)?;
        Ok(ids)
    }
}
