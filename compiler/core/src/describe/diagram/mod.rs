//! Move diagrams, and small boards that show a region.

mod boards;
mod colors;
mod figures;
mod glyphs;
mod key;
mod layer;
mod model;
mod pen;
mod position;
mod svg;
mod text;
mod window;

pub use boards::{of, panels};
pub use figures::{figure_svg, wizard_svg};
pub use key::{KeyEntry, key};
pub use model::{Cell, Diagram, Effect, Trail};
pub use position::position_svg;
pub use svg::{condition_svg, placement_svg, region_svg};
