//! Reading an archive into memory, and writing back what changed.

use rusqlite::{Connection, OptionalExtension, Row, params};

use super::{ARCHIVES, CachedMembers, Definition, bins, holders, vector};
use crate::error::{Error, Result, error};
use crate::extensions::search::archive::{Archive, BinId, Clock, Member, Score, Space};
use crate::interrupt::Interrupt;
use crate::store::Store;
use crate::store::codec::decode;
use crate::store::ownership::OwnedName;
use crate::value::{Type, Value};

/// What the core records an archive's name as.
pub const KIND: &str = "archive";

/// The tables that hold an archive's state, and their columns after `archive`.
pub(super) const STATE: [(&str, &str); 4] = [
    ("voxyard_members", MEMBER_COLUMNS),
    ("voxyard_splits", "step, bin"),
    ("voxyard_thresholds", "bin, threshold"),
    ("voxyard_progress", "generation, evaluations, coverage, best, qd_score"),
];
const MEMBER_COLUMNS: &str = "bin, member, fitness, violations, serial, born, pinned, made, fingerprint, behaviour, objectives";

/// Which archive, of what, and in which state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ArchiveHeader {
    pub id: i64,
    pub name: String,
    /// The table whose rows it keeps.
    pub source: String,
    pub(super) stamp: i64,
}

impl ArchiveHeader {
    const SELECT: &str = "SELECT id, name, source, stamp FROM voxyard_archives";

    pub fn named(store: &Store, name: &str) -> Result<Option<Self>> {
        let connection = &store.for_reading(&ARCHIVES)?.connection;
        let mut select = connection.prepare_cached(&format!("{} WHERE name = ?1", Self::SELECT))?;
        Ok(select.query_row([name], Self::read).optional()?)
    }

    /// The archive `name`, or an error that suggests another.
    pub fn required(store: &Store, name: &str) -> Result<Self> {
        match Self::named(store, name)? {
            Some(header) => Ok(header),
            None => {
                let known = Self::all(store)?.into_iter().map(|header| header.name);
                Err(Error::unknown("archive", name, known))
            }
        }
    }

    pub fn all(store: &Store) -> Result<Vec<Self>> {
        let connection = &store.for_reading(&ARCHIVES)?.connection;
        let sql = format!("{} WHERE name NOTNULL ORDER BY name", Self::SELECT);
        Ok(connection.prepare_cached(&sql)?.query_map([], Self::read)?.collect::<Result<_, _>>()?)
    }

    pub(super) fn owned_name(&self) -> OwnedName {
        let (extension, kind) = (ARCHIVES.extension.to_owned(), KIND.to_owned());
        OwnedName { name: self.name.clone(), extension, kind, source: Some(self.source.clone()) }
    }

    fn read(row: &Row<'_>) -> rusqlite::Result<Self> {
        Ok(Self { id: row.get(0)?, name: row.get(1)?, source: row.get(2)?, stamp: row.get(3)? })
    }

    pub fn definition(&self, connection: &Connection) -> Result<(Definition, Clock)> {
        let sql = "SELECT definition, generations, evaluations FROM voxyard_archives WHERE id = ?1";
        let (json, generations, evaluations): (String, i64, i64) =
            connection.prepare_cached(sql)?.query_row([self.id], |row| row.try_into())?;
        let read = || {
            let (generations, evaluations) =
                (generations.try_into().ok()?, evaluations.try_into().ok()?);
            let definition: Definition = serde_json::from_str(&json).ok()?;
            definition.check().ok()?;
            Some((definition, Clock { generations, evaluations }))
        };
        read().ok_or_else(|| self.damaged("its definition cannot be read"))
    }

    /// The members, and the bins that they are filed under.
    pub fn members(
        &self,
        connection: &Connection,
        definition: &Definition,
    ) -> Result<Vec<(BinId, Member)>> {
        let sql = format!("SELECT {MEMBER_COLUMNS} FROM voxyard_members WHERE archive = ?1");
        let mut select = connection.prepare_cached(&sql)?;
        let members = select.query_and_then([self.id], |row| {
            let (id, fitness, violations): (i64, f64, u32) =
                (row.get(1)?, row.get(2)?, row.get(3)?);
            let numbers = |column, count| match decode(row.get_ref(column)?, Type::Vector, None)? {
                Value::Null if count == 0 => Ok(Default::default()),
                Value::Vector(numbers)
                    if numbers.len() == count
                        && numbers.iter().chain([&fitness]).all(|it| it.is_finite()) =>
                {
                    Ok(numbers)
                }
                _ => Err(self.damaged(format_args!("member {id} has no valid score"))),
            };
            let objectives = if violations == 0 { definition.objectives.len() } else { 0 };
            let (behaviour, objectives) =
                (numbers(9, definition.axes.len())?, numbers(10, objectives)?);
            let (behaviour, objectives) = (behaviour[..].into(), objectives[..].into());
            let unsigned = |column| row.get(column).map(i64::cast_unsigned);
            let member = Member {
                row: Some(id),
                score: Score { behaviour, fitness, objectives, violations },
                serial: unsigned(4)?,
                born: unsigned(5)?,
                pinned: row.get(6)?,
                made: row.get(7)?,
                fingerprint: unsigned(8)?,
            };
            Ok((row.get(0)?, member))
        })?;
        members.collect()
    }

    fn space(&self, connection: &Connection, definition: &Definition) -> Result<Space> {
        let mut space = definition.space().map_err(|cause| self.damaged(cause.message()))?;
        let sql = "SELECT bin FROM voxyard_splits WHERE archive = ?1 ORDER BY step";
        for bin in connection.prepare_cached(sql)?.query_map([self.id], |row| row.get(0))? {
            // A split stands even if SUBDIVIDE has been lowered since.
            space.split(bin?, u8::MAX).map_err(|cause| self.damaged(cause.message()))?;
        }
        Ok(space)
    }

    fn damaged(&self, how: impl std::fmt::Display) -> Error {
        error!(Storage, "the archive `{}` is damaged: {how}", self.name)
    }
}

/// An archive in memory. Change `archive`, then [save](Self::save).
#[derive(Debug)]
pub struct StoredArchive {
    pub header: ArchiveHeader,
    pub definition: Definition,
    pub archive: Archive,
    /// Made when it is first asked for.
    cached: Option<CachedMembers>,
}

impl StoredArchive {
    /// Stores a new, empty archive of the table `source`, whose ids are in the column `key`.
    pub fn create(
        store: &Store,
        [name, source, key]: [&str; 3],
        definition: Definition,
        interrupt: &Interrupt,
    ) -> Result<Self> {
        let connection = &store.for_writing(&ARCHIVES)?.connection;
        let sql = "INSERT INTO voxyard_archives (name, source, definition) VALUES (?1, ?2, '')";
        connection.execute(sql, [name, source])?;
        let archive = Archive::new(definition.space()?, definition.rules());
        let header = ArchiveHeader::required(store, name)?;
        store.own_name(&header.owned_name())?;
        let mut stored = Self { header, definition, archive, cached: None };
        holders::watch(connection, source, key)?;
        bins::write(connection, stored.header.id, None, stored.archive.space(), interrupt)?;
        stored.save_definition(connection)?;
        stored.save(connection, interrupt)?;
        Ok(stored)
    }

    pub fn load(connection: &Connection, header: ArchiveHeader) -> Result<Self> {
        let (definition, clock) = header.definition(connection)?;
        let space = header.space(connection, &definition)?;
        let members = header.members(connection, &definition)?;
        let sql = "SELECT bin, threshold FROM voxyard_thresholds WHERE archive = ?1";
        let mut select = connection.prepare_cached(sql)?;
        let thresholds = select.query_map([header.id], |row| row.try_into())?;
        let thresholds: Vec<(BinId, f64)> = thresholds.collect::<Result<_, _>>()?;
        let members = members.into_iter().map(|(_, member)| member);
        let archive = Archive::load(space, definition.rules(), clock, members, thresholds);
        Ok(Self { header, definition, archive, cached: None })
    }

    /// The members as last saved, with any rows read under this schema.
    pub fn cached(&mut self, schema_epoch: u64) -> &mut CachedMembers {
        self.cached.take_if(|cached| cached.schema_epoch != schema_epoch);
        let ids = || self.archive.members().filter_map(|member| member.row).collect();
        self.cached.get_or_insert_with(|| CachedMembers::new(schema_epoch, ids()))
    }

    pub fn forget_cached(&mut self) {
        self.cached = None;
    }

    pub fn save_definition(&self, connection: &Connection) -> Result<()> {
        let json =
            serde_json::to_string(&self.definition).map_err(|cause| self.header.damaged(cause))?;
        let sql = "UPDATE voxyard_archives SET definition = ?2 WHERE id = ?1";
        connection.prepare_cached(sql)?.execute(params![self.header.id, json])?;
        Ok(())
    }

    /// Writes what has changed. Gives the rows that an archive made and nothing holds any more,
    /// which the caller deletes.
    pub fn save(&mut self, connection: &Connection, interrupt: &Interrupt) -> Result<Vec<i64>> {
        let (id, changes) = (self.header.id, self.archive.take_changes());
        self.cached.iter_mut().for_each(|cached| cached.apply(&changes));
        if let Some(former) = &changes.former_space {
            bins::write(connection, id, Some(former), self.archive.space(), interrupt)?;
        }
        let sql = "DELETE FROM voxyard_members WHERE archive = ?1 AND bin = ?2 AND member = ?3";
        let mut remove = connection.prepare_cached(sql)?;
        for (bin, member) in &changes.removed {
            interrupt.check()?;
            remove.execute(params![id, bin, member.row])?;
        }
        let sql = "INSERT INTO voxyard_members VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
        let mut add = connection.prepare_cached(sql)?;
        for (bin, Member { row, score, serial, born, fingerprint, pinned, made }) in &changes.added
        {
            interrupt.check()?;
            let [serial, born, fingerprint] = [serial, born, fingerprint].map(|n| n.cast_signed());
            let (fitness, violations) = (score.fitness, score.violations);
            let behaviour = vector(&score.behaviour)?;
            let objectives = (!score.objectives.is_empty()).then(|| vector(&score.objectives));
            add.execute(params![
                id,
                bin,
                row,
                fitness,
                violations,
                serial,
                born,
                pinned,
                made,
                fingerprint,
                behaviour,
                objectives.transpose()?
            ])?;
        }
        for (bin, threshold) in changes.thresholds {
            let sql = match threshold {
                Some(_) => "INSERT OR REPLACE INTO voxyard_thresholds VALUES (?1, ?2, ?3)",
                None => {
                    "DELETE FROM voxyard_thresholds WHERE archive = ?1 AND bin = ?2 AND ?3 ISNULL"
                }
            };
            connection.prepare_cached(sql)?.execute(params![id, bin, threshold])?;
        }
        let Clock { generations, evaluations } = self.archive.clock();
        let sql = "UPDATE voxyard_archives SET generations = ?2, evaluations = ?3, stamp = random()
                   WHERE id = ?1 RETURNING stamp";
        let clock = [id, generations.cast_signed(), evaluations.cast_signed()];
        self.header.stamp = connection.prepare_cached(sql)?.query_row(clock, |row| row.get(0))?;

        let made = changes.removed.iter().filter(|(_, member)| member.made);
        let left =
            made.filter_map(|(_, member)| member.row).filter(|row| !self.archive.holds(*row));
        match self.header.shares_source(connection)? {
            true => self.header.unheld(connection, left),
            false => Ok(left.collect()),
        }
    }

    /// Adds the row of `progress` for the generation that has just run.
    pub fn note_progress(&mut self, connection: &Connection) -> Result<()> {
        let (clock, summary) = (self.archive.clock(), self.archive.summary());
        let sql = "INSERT INTO voxyard_progress VALUES (?1, ?2 - 1, ?3, ?4, ?5, ?6)";
        connection.prepare_cached(sql)?.execute(params![
            self.header.id,
            clock.generations.cast_signed(),
            clock.evaluations.cast_signed(),
            summary.coverage,
            summary.best,
            summary.qd_score,
        ])?;
        Ok(())
    }

    pub fn forget_progress(&self, connection: &Connection) -> Result<()> {
        connection.execute("DELETE FROM voxyard_progress WHERE archive = ?1", [self.header.id])?;
        Ok(())
    }

    /// Records the id, the parents and the fitness of each winner of the generation that has just
    /// run, unless it won before.
    pub fn note_lineage<'a>(
        &self,
        connection: &Connection,
        winners: impl Iterator<Item = (i64, &'a [i64], f64)>,
    ) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO voxyard_lineage VALUES (?1, ?2, ?3, ?4, ?5 - 1, ?6)";
        let mut insert = connection.prepare_cached(sql)?;
        let generations = self.archive.clock().generations.cast_signed();
        for (row, parents, fitness) in winners {
            crate::interrupt::check()?;
            let founder = parents.is_empty().then_some(None);
            for (place, parent) in (0..).zip(parents.iter().map(Some).chain(founder)) {
                insert.execute(params![
                    self.header.id,
                    row,
                    place,
                    parent,
                    generations,
                    fitness
                ])?;
            }
        }
        Ok(())
    }
}
