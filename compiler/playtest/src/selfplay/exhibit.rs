//! A setup and a line of play, kept so that they can be shown.

use praxis_core::{diagram, names};
use praxis_runtime::{Bitboard, Engine, Move, Position, Role, Side, Square};
use serde::{Deserialize, Serialize};

use crate::lineup::Lineup;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Exhibit {
    /// The armies, as a duel file without its `spells`.
    pub setup: String,
    /// The same in words, White's first.
    pub armies: [String; 2],
    /// The moves, from the start of the duel.
    pub line: Vec<String>,
    pub start: Board,
    pub end: Board,
}

impl Exhibit {
    pub(crate) fn new(lineup: &Lineup, engine: &Engine, line: &[Move]) -> Exhibit {
        let army = |side| {
            let placed = lineup.army(side).placed.iter();
            let summons = names::series(
                placed.map(|(spell, entry)| format!("{} on {entry}", spell.name)),
                "and",
            );
            format!(
                "{side}: {}.",
                if summons.is_empty() {
                    "bare pawns"
                } else {
                    &summons
                }
            )
        };
        let end = line
            .iter()
            .fold(engine.start(), |pos, &mv| engine.after(&pos, mv));
        let last = line
            .last()
            .map_or(Bitboard::EMPTY, |mv| mv.from().bit() | mv.to().bit());
        Exhibit {
            setup: lineup.yaml(),
            armies: Side::ALL.map(army),
            line: line.iter().map(Move::to_string).collect(),
            start: Board::of(&engine.start(), Bitboard::EMPTY),
            end: Board::of(&end, last),
        }
    }

    /// The line with its move numbers.
    pub fn numbered(&self) -> String {
        let turns = self.line.chunks(2).zip(1..);
        let turns: Vec<String> = turns
            .map(|(moves, number)| format!("{number}.\u{a0}{}", moves.join(" ")))
            .collect();
        turns.join("  ")
    }
}

/// Where the figures stand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Board {
    /// From rank 8 down, with a position's letters, and `.` for an empty square.
    pub ranks: Vec<String>,
    /// The squares to look at.
    pub lit: Vec<String>,
}

impl Board {
    pub(crate) fn of(position: &Position, lit: Bitboard) -> Board {
        let letter = |square| match position.at(square) {
            Some((Side::White, role)) => role.letter(),
            Some((Side::Black, role)) => role.letter().to_ascii_lowercase(),
            None => '.',
        };
        Board {
            ranks: (0..8)
                .rev()
                .map(|rank| Bitboard::rank(rank).into_iter().map(letter).collect())
                .collect(),
            lit: lit.into_iter().map(|square| square.to_string()).collect(),
        }
    }

    pub fn svg(&self) -> String {
        let at = |square: Square| {
            let letter = self
                .ranks
                .get(usize::from(7 - square.rank()))?
                .chars()
                .nth(square.column().into())?;
            let side = Side::ALL[usize::from(letter.is_ascii_lowercase())];
            Some((side, Role::from_letter(letter.to_ascii_uppercase())?))
        };
        diagram::position_svg(
            at,
            self.lit
                .iter()
                .filter_map(|name| Square::parse(name))
                .collect(),
        )
    }
}
