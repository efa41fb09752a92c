//! From a syntax tree to rows.
//!
//! [`bind`] resolves names and checks types, which gives the [`ir`]. [`plan`] rewrites that and cuts
//! it into stages, and [`run`] runs them. [`write`] stores what they produce, and [`script`] carries
//! out statements in their transactions. All of them work within a [`session`].
//!
//! [`extension`] is all that an extension sees of the engine, and [`services`] implements it.

mod attached;
mod bind;
pub mod compiled;
pub mod connect;
pub mod event;
pub mod extension;
mod ir;
mod plan;
pub mod run;
mod schema;
pub mod script;
mod services;
pub mod session;
pub mod workers;
mod write;
