//! The errata notice: what has changed and why, old and new cards side by side, and the sheets to
//! reprint.

use std::collections::{BTreeMap, HashMap, HashSet};

use praxis_core::diff::{Change, Errata};
use praxis_core::{Backs, SpellSet, tables};
use serde_json::json;
use typst::layout::Frame;

use crate::deck::{Face, all};
use crate::slots::Slots;
use crate::{Deck, Printed, Tick, Typesetter, pdf};

/// The errata, with what staff have to say about them.
#[non_exhaustive]
pub struct Notice<'a> {
    pub errata: &'a Errata,
    pub title: String,
    pub date: Option<String>,
    /// Paragraphs about the changes as a whole.
    pub preface: Vec<String>,
    /// Why each spell changed, by its name in the errata.
    pub reasons: BTreeMap<String, Vec<String>>,
}

impl<'a> Notice<'a> {
    pub fn new(errata: &'a Errata) -> Notice<'a> {
        Notice {
            errata,
            title: "Errata".into(),
            date: None,
            preface: Vec::new(),
            reasons: BTreeMap::new(),
        }
    }
}

fn by_name(faces: &[Face]) -> HashMap<&str, &Face> {
    faces
        .iter()
        .map(|face| (face.name.as_str(), face))
        .collect()
}

fn marks(set: &SpellSet) -> HashMap<&str, String> {
    let spells = set.spells.iter();
    spells
        .map(|spell| (spell.name.as_str(), tables::mark(spell)))
        .collect()
}

impl Typesetter<'_> {
    /// The notice, as PDF. This typesetter's set must hold just the spells to reprint.
    pub fn notice(&self, old: &Typesetter, notice: &Notice, tick: Tick) -> Printed<Vec<u8>> {
        self.admit_formulas()?;
        self.admit_sheets()?;
        let errata = notice.errata;
        let reprint: HashSet<&String> = errata.reprint.iter().collect();
        let replaced = errata
            .changed
            .iter()
            .filter(|it| reprint.contains(&it.name));
        let shown: HashSet<&String> = replaced
            .map(|it| &it.old_name)
            .chain(&errata.removed)
            .collect();
        let shown = old
            .set
            .spells
            .iter()
            .filter(|spell| shown.contains(&spell.name));
        // An old card that cannot be printed is often the reason for the new one, and is left out.
        let before = old.spell_faces(&shown.collect::<Vec<_>>(), &|| {});
        let before: Vec<Face> = before.into_iter().flatten().collect();
        let mut faces = all(self.spell_faces(&self.set.spells.iter().collect::<Vec<_>>(), tick))?;

        // House rules are printed on the reference cards.
        let (was, mut references) = (old.reference_cards(None), Vec::new());
        for (card, copies) in self.reference_cards(None) {
            if errata.is_restyled()
                || was
                    .iter()
                    .all(|(old, _)| old.sentences() != card.sentences())
            {
                faces.extend(self.reference_faces(&card, copies)?);
                references.push(card.name);
            }
        }
        references.dedup();
        let deck = Deck {
            typesetter: self,
            faces,
        };
        let sheets = deck.sheets()?;

        let (before, after, mut slots) = (by_name(&before), by_name(&deck.faces), Slots::default());
        let (old_marks, new_marks) = (marks(old.set), marks(self.set));
        let mut entry = |kind: &str, name: &str, old_name: &str, changes: &[Change]| {
            json!({
                "kind": kind,
                "name": name,
                "changes": changes,
                "marks": [old_marks.get(old_name), new_marks.get(name)],
                "reasons": notice.reasons.get(name).cloned().unwrap_or_default(),
                "old": slots.take(before.get(old_name)),
                "new": slots.take(after.get(name)),
            })
        };
        let mut entries = Vec::new();
        entries.extend(
            errata
                .changed
                .iter()
                .map(|it| entry("changed", &it.name, &it.old_name, &it.summary)),
        );
        entries.extend(
            errata
                .added
                .iter()
                .map(|name| entry("added", name, name, &[])),
        );
        entries.extend(
            errata
                .removed
                .iter()
                .map(|name| entry("removed", name, name, &[])),
        );
        let added: HashSet<&String> = errata.added.iter().collect();
        let replace = errata.reprint.iter().filter(|name| !added.contains(name));
        let backs = self.set.cards.backs;
        let part = json!({
            "title": notice.title,
            "date": notice.date,
            "preface": notice.preface,
            "general": errata.set,
            "replace": replace.chain(&references).collect::<Vec<_>>(),
            "entries": entries,
            "sheets": sheets.len(),
            "backs": backs.name(),
        });
        let mut pages = self.paper("notice.typ", &[], part)?.pages().to_vec();
        pages
            .iter_mut()
            .for_each(|page| slots.fill(&mut page.frame));
        // Printed on both sides, the first sheet of cards must start on a fresh piece of paper.
        let is_duplex = matches!(backs, Backs::LongEdge | Backs::ShortEdge) && !sheets.is_empty();
        if is_duplex && pages.len() % 2 == 1 {
            pages.push(pdf::page(Frame::hard(pages[0].frame.size())));
        }
        pdf::pieced(pages.into_iter().chain(sheets), &notice.title)
    }
}
