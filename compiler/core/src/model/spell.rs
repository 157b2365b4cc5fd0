//! One checked spell.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use praxis_grammar::{Ability, Clause, Motion, quote};
use praxis_runtime::{
    Binding, Condition, Figure, Movement, Placement, Proviso, Repertoire, Role, Tags,
};

use super::line_kind::LineKind;
use super::lower::{self, Nature};
use super::measured::Measured;
use crate::source::{Files, Place, names};

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Spell {
    pub name: String,
    pub figure: Figure,
    pub fatigue: u16,
    /// A spell with a level is a power under Code Duello.
    pub level: Option<u8>,
    pub flavor: Option<String>,
    pub tags: Vec<String>,
    pub art: Option<Art>,
    /// The lints that the spell switches off.
    pub allow: Vec<String>,
    /// The movement clauses as written.
    pub lines: Vec<Line>,
    /// All that those lines can ever do, with their limits left aside.
    pub movement: Movement,
    /// What they come to, under their limits.
    pub repertoire: Repertoire,
    /// The ability clauses as written.
    pub abilities: Vec<(Ability, Place)>,
    /// What those come to.
    pub nature: Nature,
    /// Rules in the designer's words, which no engine plays.
    pub table_rules: Vec<String>,
    pub details: Vec<Detail>,
    pub placement: Placement,
    pub conditions: Vec<Condition>,
    /// Its value in self-play, if its set keeps one.
    pub measured: Option<Measured>,
    pub places: SpellPlaces,
}

impl Spell {
    /// A pawn-figure spell with no movement summons an ordinary pawn.
    pub fn is_ordinary_pawn(&self) -> bool {
        self.figure == Figure::Pawn && self.movement.is_empty()
    }

    /// What the spell puts on the board.
    pub fn role(&self) -> Role {
        match self.is_ordinary_pawn() {
            true => Role::Pawn,
            false => Role::Creature(self.figure),
        }
    }

    /// The spell's tables for the built-in engine.
    pub fn binding(&self) -> Binding {
        self.binding_with(&self.conditions)
    }

    /// The same, with other victories and losses in place of its own.
    pub fn binding_with(&self, conditions: &[Condition]) -> Binding {
        let [own, immune_to, spares] = &self.tag_lists();
        let (tags, abilities) = (
            Tags {
                own,
                immune_to,
                spares,
            },
            self.nature.abilities,
        );
        Binding::with_abilities(
            &self.repertoire,
            self.placement,
            conditions,
            abilities,
            tags,
        )
    }

    /// The fields of its [`Tags`].
    pub(crate) fn tag_lists(&self) -> [String; 3] {
        let own: Vec<String> = self.tags.iter().map(|tag| names::key(tag)).collect();
        [&own, &self.nature.immune_to_tags, &self.nature.spares_tags].map(|tags| tags.join(" "))
    }

    /// Works out what the lines and ability clauses come to.
    pub(crate) fn lower(&mut self) {
        self.nature = lower::nature(self.abilities.iter().map(|clause| &clause.0));
        let abilities = &mut self.nature.abilities;
        abilities.has_first_move = self.lines.iter().any(|line| line.proviso.first_move);
        let lines = self.lines.iter().map(|line| {
            // A creature that never changes is always unchanged.
            let changed = line
                .proviso
                .changed
                .filter(|&changed| changed || abilities.can_change());
            (
                Proviso {
                    changed,
                    ..line.proviso
                },
                &line.movement,
            )
        });
        self.repertoire = lines.collect();
        self.movement = Movement::union(self.repertoire.parts().map(|part| part.1));
    }

    /// Its table rules, in one form whatever their order and spacing.
    pub fn table_rule_words(&self) -> Vec<String> {
        let words = |rule: &String| rule.split_whitespace().collect::<Vec<_>>().join(" ");
        let mut rules: Vec<String> = self.table_rules.iter().map(words).collect();
        rules.sort_unstable();
        rules.dedup();
        rules
    }

    /// The value of the detail with this label, in any letter case.
    pub fn detail(&self, label: &str) -> Option<&str> {
        let found = self.details.iter().find(|it| names::same(&it.label, label));
        found.map(|detail| detail.value.as_str())
    }

    /// Its lines, abilities, placement and conditions, as `praxis fmt` writes them.
    pub fn played_clauses(&self) -> impl Iterator<Item = String> {
        self.played_paragraphs().into_iter().flatten()
    }

    fn played_paragraphs(&self) -> [Vec<String>; 3] {
        let moves = self.lines.iter().map(|line| line.text.clone());
        let abilities = self.abilities.iter().map(|clause| clause.0.to_string());
        let placement =
            (self.placement != Placement::USUAL).then(|| lower::placement_text(self.placement));
        let conditions = self.conditions.iter().copied().map(lower::condition_text);
        [
            moves.collect(),
            abilities.collect(),
            placement.into_iter().chain(conditions).collect(),
        ]
    }

    /// Whether the spell has this tag, in any letter case.
    pub fn has_tag(&self, tag: &str) -> bool {
        self.tags.iter().any(|own| names::same(own, tag))
    }

    /// The spell as formatted text that reads back the same. It ends with a line break.
    pub fn to_text(&self) -> String {
        let mut card = vec![
            format!("figure {}", self.figure),
            format!("fatigue {}", self.fatigue),
        ];
        let optional = [
            self.level.map(Clause::Level),
            (!self.tags.is_empty()).then(|| Clause::Tags(self.tags.clone())),
            self.flavor.clone().map(Clause::Flavor),
            self.art.as_ref().map(|art| Clause::Art(art.path.clone())),
            (!self.allow.is_empty()).then(|| Clause::Allow(self.allow.clone())),
        ];
        card.extend(optional.iter().flatten().map(Clause::to_string));
        card.extend(
            self.details
                .iter()
                .cloned()
                .map(|Detail { label, value }| Clause::Detail { label, value }.to_string()),
        );
        let [moves, mut abilities, rules] = self.played_paragraphs();
        let table_rules = self.table_rules.iter().cloned().map(Clause::Rule);
        abilities.extend(table_rules.map(|clause| clause.to_string()));

        let paragraphs = [card, moves, abilities, rules]
            .into_iter()
            .filter(|clauses| !clauses.is_empty());
        let paragraphs: Vec<String> = paragraphs.map(|clauses| clauses.join("\n    ")).collect();
        format!(
            "spell {} {{\n    {}\n}}\n",
            quote(&self.name),
            paragraphs.join("\n\n    ")
        )
    }
}

/// A fact about a spell, such as its rarity, that has no effect on play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Detail {
    pub label: String,
    pub value: String,
}

/// Where a spell's clauses stand in its file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SpellPlaces {
    /// From `spell` to the closing brace.
    pub whole: Place,
    pub name: Place,
    pub figure: Place,
    pub fatigue: Place,
    pub flavor: Option<Place>,
    pub tags: Option<Place>,
    pub allow: Option<Place>,
    pub placement: Option<Place>,
    /// One for each of the spell's table rules.
    pub table_rules: Vec<Place>,
    /// One for each of the spell's conditions.
    pub conditions: Vec<Place>,
    /// Each victory or loss clause that says what an earlier one does, with that earlier one.
    pub repeats: Vec<(Place, Place)>,
}

/// The picture on a spell's card.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Art {
    /// As written in the spell.
    pub path: String,
    /// Empty if the spell was read from text that has no folder, or if the set has more art than is
    /// worth holding in memory. [`Art::read`] gives the picture in the second case too.
    pub bytes: Arc<[u8]>,
    pub place: Place,
    /// Tells one picture from another, whatever their names.
    pub fingerprint: u64,
    /// The length of the file.
    pub size: usize,
    /// The set's folder and the file's name in it, if `bytes` does not hold the picture.
    pub(crate) on_disk: Option<(PathBuf, String)>,
}

impl Art {
    /// The picture's file, from the files that the set was loaded from.
    pub fn read(&self, files: &dyn Files) -> io::Result<Arc<[u8]>> {
        match &self.on_disk {
            Some((folder, name)) => Ok(files.read_inside(folder, name)?.into()),
            None => Ok(self.bytes.clone()),
        }
    }
}

/// One movement clause.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Line {
    pub kind: LineKind,
    pub motion: Motion,
    /// The clause as `praxis fmt` writes it.
    pub text: String,
    /// What this line gives by itself, when its limits hold.
    pub movement: Movement,
    pub proviso: Proviso,
    pub place: Place,
}

impl Line {
    /// Whether a ban on a kind covers any of its legs.
    pub fn is_covered_by(&self, ban: LineKind) -> bool {
        let later = self.motion.legs.iter().map(|leg| lower::kind(leg.kind));
        later.chain([self.kind]).any(|kind| ban.covers(kind))
    }
}
