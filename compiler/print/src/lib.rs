//! Cards and booklets for Praxis, through Typst.
//!
//! Each card is typeset by itself, so that cards are made in parallel and a fault names its spell.
//! The finished faces are then laid out on sheets, or written one to a file.
//!
//! This crate does no I/O. It is a part of the `praxis` binary, and not a stable interface.

mod art;
mod book;
mod card;
mod cmyk;
mod deck;
mod design;
mod duel_sheet;
mod faults;
mod fonts;
mod glossary;
mod images;
mod inspect;
mod limits;
mod notice;
mod pdf;
mod pdfx;
mod pixels;
mod proof;
mod reference;
mod resample;
mod review;
mod sheets;
mod shop;
mod sigil;
mod slots;
mod tabletop;
mod typesetter;
mod watchdog;
mod world;

pub use deck::Deck;
pub use notice::Notice;
pub use tabletop::SheetAddresses;
pub use typesetter::Typesetter;

/// The name that [`Typesetter`] was first released under.
pub use typesetter::Typesetter as Press;

use praxis_core::{CardSettings, Diagnostic};

/// The built-in card template, from which a set's own can start.
pub const TEMPLATE: &str = include_str!("../templates/card.typ");

/// The name under which a set's folder holds its template, unless `praxis.yaml` gives another.
pub const TEMPLATE_FILE: &str = CardSettings::TEMPLATE_FILE;

/// What was made, or everything that stood in the way.
pub type Printed<T> = Result<T, Vec<Diagnostic>>;

/// A file's name and contents.
pub type File = (String, Vec<u8>);

/// Is called after each card or page, to show progress.
pub type Tick<'a> = &'a (dyn Fn() + Sync);
