//! The Praxis referee, opponent and balancer.
//!
//! This crate does no I/O. It is a part of the `praxis` binary, and not a stable interface.

pub mod advice;
pub mod balance;
pub mod duello;
pub mod lineup;
pub mod pack;
mod page;
pub mod record;
pub mod referee;
mod refused;
pub mod review;
pub mod search;
pub mod selfplay;

pub use refused::Refused;

/// The earlier names of [`lineup`].
#[doc(hidden)]
pub mod muster {
    pub use crate::lineup::{Army, Lineup as Muster};
}
