//! The verdicts on a player's spells, each beside its card.

use std::sync::Arc;

use praxis_core::Spell;
use serde_json::Value;

use crate::slots::Slots;
use crate::{Printed, Typesetter, pdf};

impl Typesetter<'_> {
    /// A review as PDF, from its `for_print`. `spells` has one place for each that it judges. A card
    /// that cannot be printed is left out, as its verdict is still wanted.
    pub fn review(&self, mut review: Value, spells: &[Option<&Arc<Spell>>]) -> Printed<Vec<u8>> {
        let faces: Vec<_> = spells
            .iter()
            .map(|&spell| self.spell_face(spell?).ok())
            .collect();
        let (faces, mut slots): (Vec<_>, _) =
            (faces.iter().map(Option::as_ref).collect(), Slots::default());
        review["cards"] = faces.iter().map(|face| slots.take(face.as_ref())).collect();
        let mut pages = self.paper("review.typ", &[], review)?.pages().to_vec();
        pages
            .iter_mut()
            .for_each(|page| slots.fill(&mut page.frame));
        pdf::pieced(pages, "Review")
    }
}
