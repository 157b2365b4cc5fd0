//! What the studio's page can ask. The page holds the unsaved text, and sends it with each request.

mod act;
mod advising;
pub mod archive;
mod art;
mod boards;
mod catalog;
#[cfg(test)]
mod declarations;
mod diagram_click;
mod drawing;
mod field;
mod folder;
mod form;
mod host;
mod importing;
mod keeping;
mod link;
mod marks;
mod new_spell;
mod packing;
mod preview;
mod pricing;
mod print;
mod refusal;
mod reviewing;
mod routes;
mod saving;
mod scene;
mod settings;
mod steps;
mod table;
mod table_view;
mod upload;
mod writing;

pub use host::{File, Host, Job, Printer};
pub use print::Download;
pub use refusal::{Refusal, RefusalKind};
pub use routes::{Reply, Studio};

/// The requests and answers of [`Studio`]'s methods.
pub mod messages {
    pub use super::act::Act;
    pub use super::advising::Advising;
    pub use super::art::Picture;
    pub use super::boards::{Boards, DiagramMark, Sandbox};
    pub use super::catalog::{CardOf, Handout, Listed};
    pub use super::diagram_click::{DiagramClick, DrawnKind, DrawnMode, Ways};
    pub use super::drawing::{Drawing, Drawn};
    pub use super::field::{Control, FormField};
    pub use super::folder::{Cursor, Drafts};
    pub use super::form::{Revised, Revising, Revision, Row, SpellForm, SpellPart};
    pub use super::importing::{Importing, ReadColumn, ReadRow, Reading};
    pub use super::keeping::{Keep, Kept, KeptKind, Recall};
    pub use super::link::Choosing;
    pub use super::marks::{Mark, SideName};
    pub use super::new_spell::{Model, NewSpell, Started};
    pub use super::packing::{PackSource, Packed, Packing};
    pub use super::preview::{Preview, Price};
    pub use super::pricing::{Findings, Values};
    pub use super::print::{PrintOptions, Printing, Printout};
    pub use super::reviewing::{Reviewed, Reviewing, Verdicts};
    pub use super::saving::{Changes, Known, Remove, Save, Saved, Version};
    pub use super::settings::{Configured, Configuring, Section};
    pub use super::steps::{Step, Stepped};
    pub use super::table::{At, DuelSetup, Hint};
    pub use super::table_view::{
        Button, Creature, Game, Offered, Piece, Play, Seated, Seats, SummonsPreview,
    };
    pub use super::upload::Upload;
    pub use super::writing::{Check, Explain, Outline, Problem, Report, Text, TextAt};
}
