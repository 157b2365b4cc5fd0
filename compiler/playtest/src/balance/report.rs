//! What the balancer found. The field names are the keys of `praxis balance --format json`.

use std::collections::BTreeMap;
use std::sync::Arc;

use praxis_core::{Measured, MeasuredValues, Spell, SpellSet};
use serde::{Deserialize, Serialize};

use crate::selfplay::rounded;
pub(super) use crate::selfplay::{Interval, Score};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Report {
    /// Of the JSON. It rises when a key is removed or changes its meaning.
    pub version: u32,
    pub title: String,
    pub fatigue_per_pawn: f64,
    pub seed: u64,
    pub games: u64,
    pub interrupted: bool,
    pub spells: Vec<Rating>,
    pub duel: Option<DuelRecord>,
    pub reserve_curve: Option<ReserveCurve>,
    pub findings: Vec<Finding>,
    /// What the run could not tell.
    pub notes: Vec<String>,
}

impl Report {
    /// Adds what was measured of a set's spells to its saved values, and says how many that is.
    pub fn keep(&self, set: &SpellSet, values: &mut MeasuredValues) -> usize {
        let measured = |(spell, rating): (&Arc<Spell>, &Rating)| {
            let margin = rating.interval.filter(|_| !rating.saved)?.margin();
            // A short run does not replace what a longer one found.
            let is_worse = spell.measured.is_some_and(|old| old.margin < margin / 2.0);
            (!is_worse).then(|| {
                values.insert(
                    spell,
                    Measured {
                        value: rating.value,
                        margin,
                        games: rating.games,
                    },
                )
            })
        };
        set.spells
            .iter()
            .zip(&self.spells)
            .filter_map(measured)
            .count()
    }

    /// A sentence that says what the figures rest on.
    pub fn basis(&self) -> String {
        let Report { games, seed, .. } = self;
        let cut_short = if self.interrupted {
            ", stopped early"
        } else {
            ""
        };
        match (games, &self.duel) {
            (0, _) if self.spells.iter().any(|rating| rating.saved) => {
                format!(
                    "Values are the saved ones where a spell has one, and otherwise the quick model's. No games were played{cut_short}."
                )
            }
            (0, _) => format!("Values are the quick model's, with no games played{cut_short}."),
            (_, None) => format!(
                "Values are measured on {games} games of self-play, with seed {seed}{cut_short}."
            ),
            (_, Some(_)) => format!(
                "Games played: {games}, with seed {seed}{cut_short}. Values are saved ones, or the quick model's."
            ),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Rating {
    pub name: String,
    pub figure: &'static str,
    pub fatigue: u16,
    /// In pawns: measured if there is an interval, and otherwise the quick model's.
    #[serde(serialize_with = "rounded")]
    pub value: f64,
    /// Its own cost, if the value leaves out a table rule.
    pub suggested_fatigue: u16,
    pub leaves_out_a_rule: bool,
    #[serde(serialize_with = "rounded")]
    pub model_value: f64,
    /// The values that the quick model thinks likely.
    pub model_range: Interval,
    /// Whether the spell is too unusual for the quick model.
    pub unusual: bool,
    /// Whether the value and its interval are from the set's file of measured values.
    pub saved: bool,
    pub reasons: Vec<String>,
    pub interval: Option<Interval>,
    /// The games in which one side had more of this creature than the other.
    pub games: u64,
    pub conclusive: bool,
}

impl Rating {
    /// The values that a finding must allow for. With a table rule, it could have any.
    pub(super) fn likely(&self) -> Option<Interval> {
        (!self.leaves_out_a_rule).then(|| self.interval.unwrap_or(self.model_range))
    }

    /// What a verdict on the cost rests on.
    pub(super) fn evidence(&self) -> String {
        match self.interval {
            Some(Interval(low, high)) => format!("it plays like {low:.1} to {high:.1} pawns"),
            None => format!("the quick model makes it {:.1} pawns", self.value),
        }
    }

    /// The values that it likely has, and what to bear in mind about them.
    pub fn range(&self) -> (String, &'static str) {
        let Interval(low, high) = self.interval.unwrap_or(self.model_range);
        let remark = match self.interval {
            Some(_) if self.saved => "saved",
            Some(_) if !self.conclusive => "too few games",
            None if self.unusual => "too unusual: measure it",
            _ => "",
        };
        (format!("{low:.1} to {high:.1}"), remark)
    }

    /// The suggested cost, as a report shows it.
    pub fn suggestion(&self) -> String {
        match self.leaves_out_a_rule {
            true => "none".to_owned(),
            false => self.suggested_fatigue.to_string(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct DuelRecord {
    #[serde(flatten)]
    pub white: Score,
    pub white_wins: u64,
    pub black_wins: u64,
    /// Unfinished games included.
    pub draws: u64,
    #[serde(serialize_with = "rounded")]
    pub mean_moves: f64,
    pub shortest_moves: usize,
    pub longest_moves: usize,
    pub endings: BTreeMap<String, u64>,
}

impl DuelRecord {
    /// The record as labelled lines.
    pub fn facts(&self) -> [(&'static str, String); 4] {
        let mut endings: Vec<_> = self.endings.iter().collect();
        endings.sort_by(|one, other| other.1.cmp(one.1));
        let endings: Vec<String> = endings
            .iter()
            .map(|(ending, games)| format!("{ending} {games}"))
            .collect();
        let DuelRecord {
            white_wins,
            black_wins,
            draws,
            mean_moves,
            shortest_moves,
            longest_moves,
            ..
        } = self;
        [
            ("White's score", self.white.percent()),
            (
                "Results",
                format!("White won {white_wins}, Black won {black_wins}, drawn {draws}"),
            ),
            (
                "Length",
                format!(
                    "{mean_moves:.0} moves on average, from {shortest_moves} to {longest_moves}"
                ),
            ),
            ("Endings", endings.join(", ")),
        ]
    }
}

/// How a wizard with more Fatigue fares against one who has `reserve`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ReserveCurve {
    pub reserve: u32,
    pub points: Vec<ReservePoint>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ReservePoint {
    pub extra_fatigue: u32,
    pub games: u64,
    /// Those of the wizard with more Fatigue.
    pub wins: u64,
    pub draws: u64,
    #[serde(flatten)]
    pub score: Score,
}

impl ReservePoint {
    /// The score, and the games that it rests on.
    pub fn summary(&self) -> String {
        let ReservePoint {
            games, wins, draws, ..
        } = self;
        format!(
            "{}: won {wins} and drew {draws} of {games}",
            self.score.percent()
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Trouble {
    ForcedWin,
    Underpriced,
    Overpriced,
    AlwaysTaken,
    NeverTaken,
    TooStrong,
    OneSided,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    pub kind: Trouble,
    pub spell: Option<String>,
    pub message: String,
    /// A forced win's moves, from the start of the duel.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub line: Vec<String>,
    /// A forced win's armies, as a duel file without its `spells`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub setup: Option<String>,
}

impl Finding {
    pub(super) fn new(kind: Trouble, spell: &str, message: String) -> Finding {
        Finding {
            kind,
            spell: Some(spell.to_owned()),
            message,
            line: Vec::new(),
            setup: None,
        }
    }
}
