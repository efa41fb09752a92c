//! What every kind of world answers, and all that is built on those answers.
//!
//! Each kind implements [`Backend`]: the worlds of [cells](super::cells), and a game's own
//! [`World`] through [`Hosted`]. A backend never changes. An [`Update`] makes a new one that shares
//! most of its memory, so no answer can be stale. A [`Scene`] holds whichever is in use, and hands
//! out long work as a [`Resumable`] that can stop when a frame's budget is spent.

mod backend;
pub mod box_index;
pub mod cover;
pub mod ground;
mod host;
mod influence;
mod obstacles;
mod resumable;
mod scene;
pub mod search_map;
mod terrain;
mod update;

pub use backend::{Agent, Backend, Border, Hit, Measures, Places, Spread, Triangle, Walk};
pub use host::{Hosted, World};
pub use influence::{Danger, Falloff, Influence, InfluenceSource, Trail};
pub use obstacles::{Blocking, Obstacle, Obstacles};
pub(super) use resumable::ready;
pub use resumable::{BURST, Budget, Resumable};
pub use scene::{LevelFaces, Scene, WorldOptions};
pub use terrain::Terrain;
pub use update::{Change, Layer, Update};
