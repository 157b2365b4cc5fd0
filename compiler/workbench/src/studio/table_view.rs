//! The referee's view of a duel, as the page takes it.

use std::collections::BTreeMap;
use std::sync::Arc;

use praxis_core::{Spell, tables, wording};
use praxis_playtest::record;
use praxis_playtest::referee::{Asking, Command, Deed, EntryPreview, FigureView, HandSpell};
use praxis_playtest::referee::{MoveView, Prompt, Referee, SeatView, View};
use praxis_runtime::{Figure, Movement, Role, Side};
use serde::Serialize;

use super::act::{self, Act};
use super::marks::{Mark, SideName, names};
use super::refusal::sentence;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Button {
    pub label: String,
    pub act: Act,
    /// The same, as it would be typed.
    pub command: String,
}

/// An action of a figure on the board. Several may share `from` and `to`.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Play {
    #[serde(flatten)]
    pub button: Button,
    pub from: String,
    /// Where it lands, or the figure that it acts on from afar.
    pub to: String,
    pub mark: Mark,
    /// An enemy that it takes on another square than that.
    pub victim: Option<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Creature {
    pub name: String,
    pub figure: &'static str,
    pub side: SideName,
    pub fatigue: Option<u16>,
    pub rules: Vec<String>,
    /// Whether it is a pawn figure that is no ordinary pawn.
    pub marked: bool,
}

/// A figure on the board.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Piece {
    #[serde(flatten)]
    pub creature: Creature,
    /// Whether it is changed, frozen or shielded.
    pub states: Vec<Mark>,
}

/// A spell that is offered for summoning.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Offered {
    #[serde(flatten)]
    pub creature: Creature,
    pub cannot_place: Option<String>,
    pub cannot_hold: Option<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Seated {
    pub name: String,
    pub computer: bool,
    pub fatigue: Option<u32>,
    pub challenges: Option<u32>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Seats {
    pub white: Seated,
    pub black: Seated,
}

/// What a click on a square would do with the spell in hand.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SummonsPreview {
    pub act: Act,
    pub command: String,
    /// Where the creature would enter.
    pub at: String,
    pub allowed: bool,
    pub pushed: Vec<String>,
    pub outcome: String,
    /// Why play could not start until a later summons mended it.
    pub warning: Option<String>,
}

/// One moment of a duel.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Game {
    pub id: String,
    pub record: String,
    /// What has happened since the last moment.
    pub said: Vec<String>,
    /// The answer to a question such as `spells`, for a fixed-width font.
    pub shown: Vec<String>,
    pub asking: &'static str,
    pub side: SideName,
    pub computer: bool,
    pub can_undo: bool,
    pub question: String,
    pub options: Vec<Button>,
    pub seats: Seats,
    pub status: Vec<String>,
    /// A sentence for each table rule of the armies, which the referee cannot play.
    pub rules_left_out: Vec<String>,
    pub pieces: BTreeMap<String, Piece>,
    pub marked: Vec<String>,
    pub check: Option<String>,
    pub moves: Vec<Play>,
    pub hand: Vec<Offered>,
    /// The moves so far, each with the side that made it.
    pub turns: Vec<(SideName, String)>,
}

/// Whether a command is one of those that the list of moves shows.
pub fn is_turn(command: &Command) -> bool {
    matches!(command, Command::Move(_))
}

/// `chance` is a random number, which also names the moment.
pub fn game(chance: u64, referee: &Referee, said: Vec<String>) -> Game {
    let View {
        prompt,
        computer_to_act,
        seats,
        figures,
        marked,
        check,
        moves,
        hand,
        status,
        rules_left_out,
        ..
    } = referee.view();
    let (mut options, mut hand) = (options(&prompt), hand);
    if computer_to_act {
        options.clear();
        hand.clear();
    }
    // Where the first player leaves the pointer must not tell the second what was thrown.
    if prompt.asking == Asking::Throw {
        let turn = chance.checked_rem(options.len() as u64).unwrap_or(0);
        options.rotate_left(turn as usize);
    }
    let [white, black] = seats.map(seated);
    Game {
        id: format!("{chance:016x}"),
        record: record::write(referee),
        said,
        shown: Vec::new(),
        asking: prompt.asking.name(),
        side: prompt.side.into(),
        computer: computer_to_act,
        can_undo: act::can_undo(referee),
        options,
        seats: Seats { white, black },
        status,
        rules_left_out,
        pieces: figures.iter().map(piece).collect(),
        marked: names(marked),
        check: check.map(|square| square.to_string()),
        moves: moves.into_iter().enumerate().map(play).collect(),
        hand: hand
            .iter()
            .map(|spell| offered(prompt.side, spell))
            .collect(),
        turns: referee
            .commands()
            .filter(|(_, command)| is_turn(command))
            .map(|(side, command)| (side.into(), command.to_string()))
            .collect(),
        question: prompt.question,
    }
}

fn options(prompt: &Prompt) -> Vec<Button> {
    let button = |(number, command): (usize, &Command)| {
        let label = match (command, prompt.asking) {
            // These have buttons of their own, which are always there.
            (Command::Undo | Command::Draw | Command::Resign, _) => return None,
            (Command::Auto, _) => "Summon the rest for me",
            (Command::Done, Asking::Summons) => "Done summoning",
            (Command::Challenge, _) => "Challenge the last move",
            (Command::ChallengePower, _) => "Roll against the power",
            _ => &command.to_string(),
        };
        Some(Button {
            label: label.to_owned(),
            act: Act::Choice(number),
            command: command.to_string(),
        })
    };
    prompt
        .choices
        .iter()
        .enumerate()
        .filter_map(button)
        .collect()
}

fn seated(seat: SeatView) -> Seated {
    Seated {
        name: seat.title,
        computer: seat.is_computer,
        fatigue: seat.fatigue_left,
        challenges: seat.challenges_left,
    }
}

fn creature(side: Side, role: Role, spell: Option<&Arc<Spell>>) -> Creature {
    let (name, rules) = match (spell, role) {
        (Some(spell), _) => (spell.name.as_str(), tables::text(spell)),
        (None, Role::Wizard) => (
            "Wizard",
            vec!["Moves as a chess king, and never castles. Checkmate loses the duel.".to_owned()],
        ),
        (None, Role::Pawn | Role::Creature(_)) => ("Pawn", wording::movement(&Movement::default())),
    };
    Creature {
        name: name.to_owned(),
        figure: role.figure().map_or("wizard", Figure::name),
        side: side.into(),
        fatigue: spell.map(|spell| spell.fatigue),
        rules,
        marked: role == Role::Creature(Figure::Pawn),
    }
}

fn piece(figure: &FigureView) -> (String, Piece) {
    let states = [
        figure.changed.then_some(Mark::Changed),
        figure.frozen.then_some(Mark::Frozen),
        figure.shielded.then_some(Mark::Shielded),
    ];
    let piece = Piece {
        creature: creature(figure.side, figure.role, figure.spell.as_ref()),
        states: states.into_iter().flatten().collect(),
    };
    (figure.square.to_string(), piece)
}

fn offered(side: Side, hand: &HandSpell) -> Offered {
    Offered {
        creature: creature(side, hand.spell.role(), Some(&hand.spell)),
        cannot_place: hand.cannot_place.as_ref().map(sentence),
        cannot_hold: hand.cannot_hold.as_ref().map(sentence),
    }
}

fn play((number, action): (usize, MoveView)) -> Play {
    Play {
        button: Button {
            label: action.label,
            act: Act::Action(number),
            command: action.command.to_string(),
        },
        from: action.from.to_string(),
        to: action.click.to_string(),
        mark: match action.deed {
            Deed::Move => Mark::Move,
            Deed::Capture => Mark::Capture,
            Deed::Leap => Mark::Landing,
            Deed::Blow => Mark::Blow,
            Deed::Shot => Mark::Shot,
            Deed::Swap => Mark::Swap,
            Deed::Push => Mark::Push,
            Deed::Pull => Mark::Pull,
        },
        victim: action.victim.map(|square| square.to_string()),
    }
}

pub fn entries(referee: &Referee, spell: &Arc<Spell>) -> BTreeMap<String, SummonsPreview> {
    let shown = |preview: EntryPreview| {
        let square = preview.square.to_string();
        let (allowed, pushed, outcome, warning) = match preview.outcome {
            Ok(arrival) => (true, names(arrival.pushed), arrival.words, arrival.warning),
            Err(refused) => (false, Vec::new(), sentence(&refused), None),
        };
        let shown = SummonsPreview {
            act: Act::Summon {
                spell: spell.name.clone(),
                square: square.clone(),
            },
            command: preview.command.to_string(),
            at: preview.entry.to_string(),
            allowed,
            pushed,
            outcome,
            warning,
        };
        (square, shown)
    };
    referee.preview(spell).into_iter().map(shown).collect()
}
