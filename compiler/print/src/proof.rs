//! A look at the first page, before all is printed.

use typst::layout::Abs;

use crate::pixels::Pixels;
use crate::{Deck, Printed, Typesetter, reference};

impl Deck<'_> {
    /// The first sheet as PNG, and the second too if that has the backs.
    pub fn proofs(&self, dpi: f64) -> Printed<Vec<Vec<u8>>> {
        let sheets = self.sheets()?;
        let shown = sheets.iter().take(1 + usize::from(self.has_backs()));
        Ok(shown
            .map(|sheet| Pixels::of(sheet, dpi, Abs::zero()).png(dpi))
            .collect())
    }
}

impl Typesetter<'_> {
    /// The rules of the game as the reference cards give them: each card's name and sentences.
    pub fn references(&self) -> Vec<(String, Vec<String>)> {
        let cards = reference::how_to_play(self.set).into_iter();
        let cards = cards.chain([
            reference::praxis(self.set),
            reference::code_duello(self.set, None),
        ]);
        cards
            .map(|card| (card.name.clone(), card.sentences()))
            .collect()
    }
}
