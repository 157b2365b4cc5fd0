//! The referee: runs a duel from the terms to the loser's fate, one [`Command`] at a time.
//!
//! A front end draws its [`View`]. It does no I/O. Its whole state is where it began and the commands that it has taken since,
//! which is what a record stores and what `undo` winds back.

mod advice;
mod aftermath;
mod attempt;
mod board;
mod ceremony;
mod challenges;
mod command;
mod computer;
mod deed;
mod ending;
mod game;
mod illegal;
mod lookup;
mod parse;
mod position;
mod preview;
mod prompt;
mod questions;
mod seat;
mod spell_search;
mod step;
mod summoning_turns;
mod telling;
mod terms;
mod view;
mod words;

use std::sync::Arc;

use praxis_core::{Duel, SpellSet};
use praxis_runtime::Side;

use crate::Refused;
pub use attempt::Attempt;
use ceremony::Ceremony;
pub use command::{Command, Term};
pub use deed::Deed;
pub use ending::Ending;
use game::Game;
pub use lookup::{Lookup, Shown, help};
pub use position::{objection, rules_left_out, states};
pub use preview::{Arrival, EntryPreview};
pub use prompt::{Asking, Prompt};
pub use seat::{Player, Seat};
pub(crate) use step::Entry;
use step::Step;
pub(crate) use terms::Pledges;
pub use view::{FigureView, HandSpell, MoveView, SeatView, View};
use words::count;

/// Where the commands start from. When play starts, the finished duel replaces the ceremony.
#[derive(Clone)]
pub(crate) enum Origin {
    Set(Arc<SpellSet>),
    Ceremony(Arc<Duel>),
    FirstMove(Arc<Duel>),
}

#[derive(Clone)]
enum State {
    Ceremony(Box<Ceremony>),
    Game(Box<Game>),
}

#[derive(Clone)]
pub struct Referee {
    seats: [Seat; 2],
    /// Fixes the dice and the computer's choices.
    pub seed: u64,
    /// How many positions the computer looks at for a move, in place of its level's number.
    pub nodes: Option<u64>,
    pub(crate) origin: Origin,
    pub(crate) entries: Vec<Entry>,
    /// A record's own comments, each after so many entries.
    pub(crate) notes: Vec<(usize, String)>,
    state: State,
    opening: Vec<String>,
    /// Who has left the rest of their summoning to the computer.
    auto: [bool; 2],
}

impl Referee {
    /// Runs the whole ceremony with a set of spells.
    pub fn with_set(set: &SpellSet, seats: [Seat; 2], seed: u64) -> Referee {
        Referee::new(Origin::Set(Arc::new(set.clone())), seats, seed)
    }

    /// Runs as much of the ceremony as a duel's file leaves open.
    pub fn with_duel(duel: &Duel, seats: [Seat; 2], seed: u64) -> Referee {
        Referee::new(Origin::Ceremony(Arc::new(duel.clone())), seats, seed)
    }

    /// Skips the ceremony.
    pub fn at_first_move(duel: &Duel, seats: [Seat; 2], seed: u64) -> Referee {
        Referee::new(Origin::FirstMove(Arc::new(duel.clone())), seats, seed)
    }

    fn new(mut origin: Origin, seats: [Seat; 2], seed: u64) -> Referee {
        let mut step = Step::unheard();
        let state = match origin.clone() {
            Origin::Set(set) => State::Ceremony(Box::new(Ceremony::with_set(set))),
            Origin::FirstMove(duel) => State::Game(Box::new(Game::new(duel))),
            Origin::Ceremony(duel) => match Ceremony::with_duel(&duel, &mut step) {
                Ok(ceremony) if !ceremony.turns.is_complete() => {
                    State::Ceremony(Box::new(ceremony))
                }
                // The file settles everything, and has been checked.
                _ => {
                    origin = Origin::FirstMove(duel.clone());
                    State::Game(Box::new(Game::new(duel)))
                }
            },
        };
        let (entries, notes) = (Vec::new(), Vec::new());
        Referee {
            seats,
            seed,
            nodes: None,
            origin,
            entries,
            notes,
            state,
            opening: step.lines,
            auto: [false; 2],
        }
    }

    pub fn seat(&self, side: Side) -> &Seat {
        &self.seats[side as usize]
    }

    /// Hands a side to someone else.
    pub fn set_seat(&mut self, side: Side, seat: Seat) {
        self.seats[side as usize] = seat;
    }

    fn is_person(&self, side: Side) -> bool {
        !self.seat(side).is_computer()
    }

    pub fn prompt(&self) -> Prompt {
        let mut prompt = match &self.state {
            State::Ceremony(ceremony) => ceremony.prompt(),
            State::Game(game) => game.prompt(),
        };
        // The computer leaves the terms to a person, and cannot see the table.
        if matches!(prompt.asking, Asking::Terms | Asking::Verdict)
            && !self.is_person(prompt.side)
            && self.is_person(!prompt.side)
        {
            prompt.side = !prompt.side;
        }
        prompt
    }

    /// Takes one command from whoever is asked, and says what came of it. A refusal changes nothing.
    pub fn obey(&mut self, command: &Command) -> Result<Vec<String>, Refused> {
        let prompt = self.prompt();
        if *command == Command::Undo {
            self.undo()
        } else if *command == Command::Auto && prompt.asking == Asking::Summons {
            self.auto[prompt.side as usize] = true;
            Ok(Vec::new())
        } else {
            self.take(command, None, None)
        }
    }

    /// [Parses](Referee::parse) a line, and obeys it.
    pub fn submit(&mut self, line: &str) -> Result<Vec<String>, Refused> {
        self.obey(&self.parse(line)?)
    }

    /// Takes a command. A record also says who gave it, and what the dice showed.
    pub(crate) fn take(
        &mut self,
        command: &Command,
        side: Option<Side>,
        dice: Option<&[u8]>,
    ) -> Result<Vec<String>, Refused> {
        let rolled = self.entries.iter().map(|entry| entry.dice.len()).sum();
        let mut step = Step::new(command.clone(), self.seed, rolled, dice.unwrap_or_default());
        let mut state = self.state.clone();
        let finished = match &mut state {
            State::Ceremony(ceremony) => ceremony
                .obey(command, &mut step)
                .map(|()| ceremony.finish())?
                .transpose()?,
            State::Game(game) => game.obey(command, &mut step).map(|()| None)?,
        };
        let Step {
            mut entry,
            mut lines,
            ..
        } = step;
        entry.asked = self.prompt().side;
        if let Some(side) = side.filter(|&side| side != entry.side) {
            return Err(Refused::command(format!(
                "that is for {} to say, not {side}",
                entry.side
            )));
        }
        if dice.is_some_and(|dice| dice != entry.dice) {
            let rolls = count(entry.dice.len() as u32, "roll");
            return Err(Refused::command(format!(
                "`{}` takes {rolls} of the die, each written after `=`",
                entry.command
            )));
        }
        self.state = state;
        self.entries.push(entry);
        if let Some(duel) = finished.map(Arc::new) {
            self.state = State::Game(Box::new(Game::new(duel.clone())));
            self.origin = Origin::FirstMove(duel);
            self.entries.clear();
            self.notes.iter_mut().for_each(|(after, _)| *after = 0);
            lines.push("Both armies stand, and White moves first.".to_string());
        }
        if self.prompt().asking == Asking::Over {
            lines.extend(self.fate());
        }
        Ok(lines)
    }

    /// The last entry with which a person began a turn.
    fn undo_point(&self) -> Option<usize> {
        let stops = |entry: &Entry| entry.begins_turn && self.is_person(entry.asked);
        self.entries.iter().rposition(stops)
    }

    /// The command that [`Command::Undo`] would take back, with all that followed it.
    pub fn would_undo(&self) -> Option<&Command> {
        Some(&self.entries[self.undo_point()?].command)
    }

    fn undo(&mut self) -> Result<Vec<String>, Refused> {
        let Some(last) = self.undo_point() else {
            return Err(Refused::command("there is nothing to take back"));
        };
        let mut earlier = self.rewound();
        for entry in &self.entries[..last] {
            earlier.take(&entry.command, None, Some(&entry.dice))?;
        }
        earlier.entries = self.entries[..last].to_vec();
        let Entry { side, command, .. } = &self.entries[last];
        let lines = vec![format!("{side}'s `{command}` is taken back.")];
        earlier.notes = self
            .notes
            .iter()
            .map(|(after, note)| (last.min(*after), note.clone()))
            .collect();
        *self = earlier;
        Ok(lines)
    }

    /// The same duel before any of its recorded commands.
    pub fn rewound(&self) -> Referee {
        Referee {
            nodes: self.nodes,
            ..Referee::new(self.origin.clone(), self.seats.clone(), self.seed)
        }
    }

    /// Each recorded command in turn: the referee after it, and what was said of it.
    pub fn replay(&self) -> impl Iterator<Item = (Referee, Vec<String>)> {
        self.public_entries()
            .iter()
            .scan(self.rewound(), |referee, entry| {
                let lines = referee.take(&entry.command, None, Some(&entry.dice)).ok()?;
                Some((referee.clone(), lines))
            })
    }

    /// Who gave each of the commands that [`Referee::replay`] goes through, and the command.
    pub fn commands(&self) -> impl Iterator<Item = (Side, &Command)> {
        self.public_entries()
            .iter()
            .map(|entry| (entry.side, &entry.command))
    }

    /// The entries, less a throw that the other player has yet to answer.
    pub(crate) fn public_entries(&self) -> &[Entry] {
        let hidden = matches!(&self.state, State::Game(game) if game.hides_a_throw());
        &self.entries[..self.entries.len() - usize::from(hidden)]
    }
}
