//! A position, for people and for programs.

use praxis_core::Duel;
use praxis_playtest::referee;
use praxis_playtest::selfplay::Board;
use praxis_runtime::{Bitboard, Figure, Move, Outcome, Position, Role, Side};
use serde_json::{Value, json};

use crate::report;

pub fn letter(side: Side, role: Role) -> char {
    match side {
        Side::White => role.letter(),
        Side::Black => role.letter().to_ascii_lowercase(),
    }
}

/// What is written around a figure's letter.
#[derive(Clone, Copy, Default)]
pub struct States {
    pub changed: bool,
    pub frozen: bool,
    pub shielded: bool,
}

impl States {
    /// A square's three characters. The marks of states take the place of the usual ones.
    pub fn around(self, [left, letter, right]: [char; 3]) -> String {
        let left = match (self.frozen, self.shielded) {
            (true, true) => '%',
            (true, false) => '#',
            (false, true) => '+',
            (false, false) => left,
        };
        String::from_iter([left, letter, if self.changed { '\'' } else { right }])
    }

    /// A line that explains the marks of these figures, if they have any.
    pub fn key(all: &[States]) -> Option<String> {
        let marks = [
            ("' changed", all.iter().any(|it| it.changed)),
            ("# frozen", all.iter().any(|it| it.frozen && !it.shielded)),
            ("+ shielded", all.iter().any(|it| it.shielded && !it.frozen)),
            (
                "% frozen and shielded",
                all.iter().any(|it| it.frozen && it.shielded),
            ),
        ];
        let used: Vec<&str> = marks
            .iter()
            .filter(|mark| mark.1)
            .map(|mark| mark.0)
            .collect();
        (!used.is_empty()).then(|| format!("    {}", used.join("   ")))
    }
}

/// Says on standard error which table rules of a duel's armies are not played.
pub fn tell_table_rules(duel: &Duel) {
    for line in referee::rules_left_out(duel) {
        report::tell(format!("note: {line}"));
    }
}

/// The board from White's seat, then a legend from letters and figures to creatures.
pub fn draw(duel: &Duel, position: &Position) -> String {
    const COLUMNS: &str = "     a  b  c  d  e  f  g  h\n";
    let edge = "─".repeat(24);
    let mut text = format!("{COLUMNS}   ┌{edge}┐\n");
    let (frozen, shielded) = (duel.engine.frozen(position), duel.engine.shielded(position));
    let states = |square| States {
        changed: position.changed().has(square),
        frozen: frozen.has(square),
        shielded: shielded.has(square),
    };
    let cell = |square| {
        let glyph = match position.at(square) {
            Some((side, role)) => letter(side, role),
            None if square.is_dark() => '·',
            None => ' ',
        };
        states(square).around([' ', glyph, ' '])
    };
    for rank in (0..8).rev() {
        let cells: String = Bitboard::rank(rank).into_iter().map(cell).collect();
        text += &format!(" {0} │{cells}│ {0}\n", rank + 1);
    }
    text += &format!("   └{edge}┘\n{COLUMNS}");
    let all = Vec::from_iter(position.occupied().into_iter().map(states));
    text.extend(States::key(&all).map(|key| key + "\n"));
    for side in Side::ALL {
        text += &legend(duel, position, side);
    }
    let lines = referee::states(duel, position);
    if !lines.is_empty() {
        text += &format!("\n{}\n", report::plain(&lines.join("\n")));
    }
    text
}

/// Small boards side by side, each under its caption.
pub fn small(boards: &[(&str, &Board)]) -> Vec<String> {
    let rows = |&(caption, board): &(&str, &Board)| {
        let spaced = |rank: &String| {
            rank.chars()
                .flat_map(|letter| [' ', letter])
                .collect::<String>()
        };
        let ranks = board
            .ranks
            .iter()
            .zip((1..=8).rev())
            .map(|(rank, number)| format!("{number}{}", spaced(rank)));
        let caption = Some(format!("  {caption}")).filter(|_| !caption.is_empty());
        caption
            .into_iter()
            .chain(ranks)
            .chain(["  a b c d e f g h".to_owned()])
            .collect::<Vec<_>>()
    };
    let boards: Vec<Vec<String>> = boards.iter().map(rows).collect();
    let line = |at: usize| {
        boards
            .iter()
            .map(|rows: &Vec<String>| format!("{:22}", rows[at]))
            .collect::<String>()
            .trim_end()
            .to_owned()
    };
    (0..boards.first().map_or(0, Vec::len)).map(line).collect()
}

fn legend(duel: &Duel, position: &Position, side: Side) -> String {
    let (wizard, pawn) = (letter(side, Role::Wizard), letter(side, Role::Pawn));
    let mut text = format!("\n{side}: {wizard} is the wizard, {pawn} a pawn\n");
    for figure in Figure::ALL {
        let Some(spell) = duel.spell(side, figure) else {
            continue;
        };
        let (letter, name) = (letter(side, spell.role()), report::plain(&spell.name));
        let held = match position.held(side, figure) {
            0 => String::new(),
            copies => format!(" ({copies} held)"),
        };
        text += &format!("  {letter}  {figure:<6}  {name}{held}\n");
    }
    text
}

/// The moves' texts in order. A finished duel has none.
pub fn move_texts(duel: &Duel, position: &Position, outcome: Option<Outcome>) -> Vec<String> {
    if outcome.is_some() {
        return Vec::new();
    }
    let mut moves: Vec<String> = duel
        .engine
        .legal_moves(position)
        .iter()
        .map(Move::to_string)
        .collect();
    moves.sort();
    moves
}

/// The object that `--format json` prints.
pub fn state_json(duel: &Duel, position: &Position, outcome: Option<Outcome>) -> Value {
    let names =
        |squares: Bitboard| Vec::from_iter(squares.into_iter().map(|square| square.to_string()));
    json!({
        "fen": duel.engine.fen(position),
        "moves": move_texts(duel, position, outcome),
        "check": duel.engine.in_check(position),
        "result": outcome.map_or("*", Outcome::result),
        "reason": outcome.map(|outcome| outcome.reason.name()),
        "changed": names(position.changed()),
        "frozen": names(duel.engine.frozen(position)),
        "shielded": names(duel.engine.shielded(position)),
    })
}
