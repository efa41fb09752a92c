//! To be described.

pub fn create(_: &rusqlite::Connection) -> crate::Result<()> {
    Ok(())
}
