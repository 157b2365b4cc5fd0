//! What several lints need to know of a spell, worked out once.

use std::collections::HashSet;
use std::sync::Arc;

use praxis_grammar::{Direction, LegWord};
use praxis_runtime::{Atom, Bitboard, Condition, Gait, Placement, Position, Proviso, Side, Square};

use super::cancelling::{Cancelled, cancelled};
use super::play::{Play, SingledOut};
use super::seat::Seat;
use crate::model::meaning::given_under;
use crate::model::{Ban, HouseRules, Line, Project, Spell, SpellSet, Tradition};

/// What the spells are played under, and among.
pub(super) struct Setting<'a> {
    pub(super) set: &'a SpellSet,
    pub(super) house: &'a HouseRules,
    /// What the house rules and a duel's terms ban.
    pub(super) bans: Vec<Ban>,
    pub(super) tradition: Tradition,
    /// Whether some spell returns or leaves pawns, so that there are more figures to capture.
    pub(super) refills: bool,
    singled_out: SingledOut,
}

impl<'a> Setting<'a> {
    pub(super) fn new(spells: &[&Arc<Spell>], project: &'a Project) -> Setting<'a> {
        let (set, house) = (project.set(), &project.set().house);
        let (tradition, terms) = match project {
            Project::Set(_) => (Tradition::Traditional, &[][..]),
            Project::Duel(duel) => (duel.tradition, &duel.terms.banned[..]),
        };
        let features = house.banned_features.iter().map(|it| it.word().to_owned());
        let words = features.chain(house.banned_tags.iter().cloned());
        let kinds = house.banned_movement.iter().copied().map(Ban::Movement);
        let bans = kinds.chain(words.map(Ban::Name));
        let mut setting = Setting {
            set,
            house,
            bans: bans
                .chain(terms.iter().map(|term| term.0.clone()))
                .collect(),
            tradition,
            refills: false,
            singled_out: SingledOut::default(),
        };
        for nature in spells.iter().map(|spell| &spell.nature) {
            setting.refills |= nature.abilities.returns || nature.abilities.leaves_pawn;
            setting.singled_out.note(nature);
        }
        setting
    }
}

pub(super) struct Survey<'a> {
    pub(super) spell: &'a Spell,
    pub(super) setting: &'a Setting<'a>,
    pub(super) play: Play,
    /// For each line, whether the lines that are not redundant give all its moves.
    pub(super) redundant: Vec<bool>,
    pub(super) cancelled: Vec<Cancelled<'a>>,
    /// White's, and Black's too if the creature favors its left or right.
    pub(super) seats: Vec<Seat>,
}

impl<'a> Survey<'a> {
    pub(super) fn new(spell: &'a Spell, setting: &'a Setting) -> Survey<'a> {
        let mut survey = Survey {
            spell,
            setting,
            play: Play::of(spell, &setting.singled_out),
            redundant: redundant_lines(spell),
            cancelled: cancelled(spell),
            seats: Vec::new(),
        };
        let entries = survey.entries(&Position::bare(), Side::White);
        let starts = survey.pushed(entries);
        let sides = &Side::ALL[..if survey.is_even_handed() { 1 } else { 2 }];
        let seat =
            |&side: &Side| Seat::new(spell, side, entries.for_side(side), starts.for_side(side));
        survey.seats = sides.iter().map(seat).collect();
        survey
    }

    fn is_even_handed(&self) -> bool {
        let is_hand =
            |direction: &Direction| matches!(direction, Direction::Left | Direction::Right);
        let names_a_hand = |line: &Line| {
            let mut later = line
                .motion
                .legs
                .iter()
                .flat_map(|leg| leg.directions.iter().flatten());
            line.motion.directions.iter().flatten().any(is_hand)
                || later.any(|word| matches!(word, LegWord::Seat(direction) if is_hand(direction)))
        };
        let mut atoms = self.spell.repertoire.atoms();
        !self.spell.lines.iter().any(names_a_hand)
            || atoms.all(|(proviso, atom)| self.play.meaning.gives_under(proviso, mirrored(atom)))
    }

    /// A table rule may say anything, so no lint can tell what its creature cannot do.
    pub(super) fn has_table_rule(&self) -> bool {
        !self.spell.table_rules.is_empty()
    }

    /// The position after summoning the creature there, if the runtime allows that.
    pub(super) fn placed(&self, before: &Position, side: Side, entry: Square) -> Option<Position> {
        let mut after = *before;
        let (role, placement) = (self.spell.role(), self.spell.placement);
        after
            .summon(side, role, placement, entry, &self.setting.house.limits)
            .ok()
            .map(|_| after)
    }

    /// The squares where the creature may be summoned in a position before play.
    pub(super) fn entries(&self, position: &Position, side: Side) -> Bitboard {
        let worth_trying = match self.spell.placement {
            Placement::On(region) => region,
            Placement::ReplacingPawn => Bitboard::FULL,
            Placement::BackRank(_) | Placement::BesideWizard => {
                Bitboard::rank(0) | Bitboard::rank(1)
            }
        };
        let squares = worth_trying.for_side(side).into_iter();
        squares
            .filter(|&square| self.placed(position, side, square).is_some())
            .collect()
    }

    /// Adds the squares to which White's later summons can push a creature. Each figure that
    /// comes to stand behind it, the first pawn aside, uses up one of the column's summons.
    fn pushed(&self, entries: Bitboard) -> Bitboard {
        let per_column = self.setting.house.limits.per_column;
        let run = |entry: Square| {
            let furthest = per_column
                .saturating_sub(u8::from(entry.rank() == 0))
                .min(6);
            (entry.rank()..=furthest).filter_map(move |rank| Square::new(entry.column(), rank))
        };
        entries | entries.into_iter().flat_map(run).collect()
    }

    /// The squares where the creature wins by standing still.
    pub(super) fn goals(&self, side: Side) -> Bitboard {
        let region = |condition: &Condition| match *condition {
            Condition::Reaches(region) | Condition::Holds(region, _) => region.for_side(side),
            _ => Bitboard::EMPTY,
        };
        self.spell
            .conditions
            .iter()
            .map(region)
            .fold(Bitboard::EMPTY, |all, one| all | one)
    }

    /// The subject of a finding: the spell's name, and the side where that matters.
    pub(super) fn subject(&self, seat: &Seat) -> String {
        match (self.seats.len(), seat.side) {
            (1, _) => self.spell.name.clone(),
            (_, side) => format!("{side}'s {}", self.spell.name),
        }
    }

    /// The seats of a creature that can be placed. An ordinary pawn has none.
    pub(super) fn creature_seats(&self) -> impl Iterator<Item = &Seat> {
        self.seats
            .iter()
            .filter(|seat| seat.entries.any() && !self.spell.is_ordinary_pawn())
    }

    /// Those of a creature that gets about by its lines alone.
    pub(super) fn moving_seats(&self) -> impl Iterator<Item = &Seat> {
        self.creature_seats()
            .filter(|seat| seat.travels() && !self.has_table_rule())
    }
}

fn mirrored(atom: Atom) -> Atom {
    let mut mirror = Atom {
        offset: (-atom.offset.0, atom.offset.1),
        ..atom
    };
    if let Gait::Legs(legs) = &mut mirror.gait {
        legs.iter_mut().for_each(|leg| leg.step.0 = -leg.step.0);
    }
    mirror
}

/// A line's limits, of which `until changed` is none if the creature never changes.
pub(super) fn limits(spell: &Spell, line: &Line) -> Proviso {
    let changed = line
        .proviso
        .changed
        .filter(|_| spell.nature.abilities.can_change());
    Proviso {
        changed,
        ..line.proviso
    }
}

/// Goes from the last line to the first, so that of two equal lines the first stays.
fn redundant_lines(spell: &Spell) -> Vec<bool> {
    let mut seen = HashSet::new();
    let mut redundant: Vec<bool> = spell
        .lines
        .iter()
        .map(|line| !seen.insert(&line.text))
        .collect();
    let mut kept: Vec<usize> = (0..redundant.len())
        .filter(|&index| !redundant[index])
        .collect();
    let part = |index: usize| {
        (
            limits(spell, &spell.lines[index]),
            spell.lines[index].movement.atoms(),
        )
    };
    for at in (0..kept.len()).rev() {
        let index = kept.remove(at);
        let (proviso, atoms) = part(index);
        redundant[index] = atoms
            .iter()
            .all(|&atom| given_under(kept.iter().copied().map(part), proviso, atom));
        if !redundant[index] {
            kept.insert(at, index);
        }
    }
    redundant
}
