//! The typesetter, as the workbench borrows it. The command line and the web studio lend the same one.
//!
//! This crate is a part of the `praxis` binary, and not a stable interface.

use std::sync::Arc;

use praxis_core::{Files, Shop, Spell, SpellSet};
use praxis_playtest::pack::Pack;
use praxis_print::{Notice, Printed, Typesetter};
use praxis_workbench::studio::{Job, Printer};

/// How finely a proof is drawn, and how many spells are enough to fill its sheet.
const PROOF_DPI: f64 = 90.0;
const PROOF_SPELLS: usize = 16;

pub struct Typst;

impl Printer for Typst {
    fn card_png(
        &self,
        files: &(dyn Files + Sync),
        set: &SpellSet,
        spell: &Arc<Spell>,
        dpi: f64,
    ) -> Printed<Vec<u8>> {
        Typesetter::new(files, set)?.card_png(spell, dpi)
    }

    fn cards_pdf(&self, files: &(dyn Files + Sync), set: &SpellSet) -> Printed<Vec<u8>> {
        Typesetter::new(files, set)?
            .deck(None, &|| {})?
            .sheets_pdf()
    }

    fn spellbook_pdf(&self, files: &(dyn Files + Sync), set: &SpellSet) -> Printed<Vec<u8>> {
        Typesetter::new(files, set)?.spellbook()
    }

    fn make(
        &self,
        files: &(dyn Files + Sync),
        set: &SpellSet,
        job: Job,
    ) -> Printed<Vec<(String, Vec<u8>)>> {
        let mut set = set.clone();
        if let Job::Proofs = job {
            set.spells.truncate(PROOF_SPELLS);
            set.cards.copies = 1;
        }
        let typesetter = Typesetter::new(files, &set)?;
        let (deck, named) = (
            || typesetter.deck(None, &|| {}),
            |name: &str, bytes| vec![(name.to_owned(), bytes)],
        );
        Ok(match job {
            Job::Booklet => named("booklet.pdf", typesetter.booklet()?),
            Job::Formulas => typesetter.formulas(true, &|| {})?,
            Job::Pictures => deck()?.pngs(&|| {})?,
            Job::Shop => match set.cards.shop {
                Some(Shop::MakePlayingCards | Shop::TheGameCrafter) => deck()?.pngs(&|| {})?,
                Some(Shop::DriveThruCards) | None => named("cards-shop.pdf", deck()?.shop_pdf()?),
            },
            Job::Proofs => deck()?
                .proofs(PROOF_DPI)?
                .into_iter()
                .map(|png| (String::new(), png))
                .collect(),
            Job::Errata {
                old_files,
                old,
                errata,
                date,
            } => {
                let mut notice = Notice::new(errata);
                notice.date = date;
                named(
                    "errata.pdf",
                    typesetter.notice(&Typesetter::new(old_files, old)?, &notice, &|| {})?,
                )
            }
            Job::Review { review, spells } => {
                named("review.pdf", typesetter.review(review.for_print(), spells)?)
            }
            Job::References => {
                let cards = typesetter.references().into_iter();
                cards
                    .map(|(name, sentences)| (name, sentences.join("\n").into_bytes()))
                    .collect()
            }
            Job::Design(pack) => {
                add_design(files, pack, &set)?;
                Vec::new()
            }
        })
    }
}

/// Adds the set's template and fonts to a pack, whose card settings may name them.
pub fn add_design(files: &(dyn Files + Sync), pack: &mut Pack, set: &SpellSet) -> Printed<()> {
    let mut own = set.clone();
    own.spells = pack.spells.iter().map(|(spell, _)| spell.clone()).collect();
    own.cards = set.cards_for_pack(&own.spells);
    for file in Typesetter::new(files, &own)?.design_files()? {
        if pack.files.iter().all(|(name, _)| *name != file.0) {
            pack.files.push(file);
        }
    }
    Ok(())
}
