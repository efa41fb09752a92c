//! The stored seed and counter that key every random stream.

use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::{Access, Store};
use crate::error::Result;

impl Store {
    /// Sets the seed, and leaves the counter as it is.
    pub fn set_seed(&self, seed: u64) -> Result<()> {
        let sql = "UPDATE voxyard_random SET seed = ?1 WHERE seed <> ?1";
        self.connection.execute(sql, [seed.cast_signed()])?;
        Ok(())
    }

    /// Makes the next draws those of a new database with this seed.
    pub fn restart_draws(&self, seed: u64) -> Result<()> {
        let sql = "UPDATE voxyard_random SET seed = ?1, counter = 0";
        self.connection.execute(sql, [seed.cast_signed()])?;
        self.read_draws.set((0, 0));
        Ok(())
    }

    pub fn seed(&self) -> Result<u64> {
        let stored = self.number("SELECT seed FROM voxyard_random")?.cast_unsigned();
        Ok(self.unstored_seed.unwrap_or(stored))
    }

    /// A key for one statement's draws.
    ///
    /// A writer advances the stored counter, which commits or rolls back with its work. A reader
    /// counts its draws since that counter last moved, so that a script which alternates the two
    /// draws the same numbers whether or not it was stopped and resumed.
    pub fn draw_key(&self, access: Access) -> Result<u64> {
        let mut read =
            self.connection.prepare_cached("SELECT seed, counter FROM voxyard_random")?;
        let (stored_seed, counter): (i64, i64) = read.query_row([], |row| row.try_into())?;
        let reads = match (access, self.read_draws.get()) {
            (Access::Write, _) => 0,
            (Access::Read, (seen, reads)) if seen == counter => reads + 1,
            (Access::Read, _) => 1,
        };
        self.read_draws.set((counter, reads));
        if access == Access::Write {
            self.run("UPDATE voxyard_random SET counter = counter + 1")?;
        }
        let place = [counter.to_le_bytes(), reads.to_le_bytes()];
        let seed = self.unstored_seed.unwrap_or(stored_seed.cast_unsigned());
        Ok(xxh3_64_with_seed(place.as_flattened(), seed))
    }
}
