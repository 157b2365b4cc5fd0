//! The duel table's requests, which it puts to the referee.

use std::collections::{BTreeMap, VecDeque};
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

use praxis_core::{Project, Tradition, Wager, load, wording};
use praxis_playtest::record;
use praxis_playtest::referee::{Asking, Command, Lookup, Referee, Seat, Term};
use praxis_runtime::Side;
use serde::{Deserialize, Serialize};

use super::act::{self, Act};
use super::catalog::Listed;
use super::folder::{Drafts, Folder};
use super::host::Host;
use super::marks::names;
use super::refusal::{Refusal, RefusalKind, loaded};
use super::table_view::{self, Game, SummonsPreview};

const LEAD: &str = "The duel cannot begin.";
/// How many moments of play are kept, for all tabs together.
const KEPT: usize = 64;

/// The referees of the latest answers. A record leaves out a hidden throw, so it is only the
/// fallback, for a page that has outlived the studio.
#[derive(Default)]
pub struct DuelTable(Mutex<VecDeque<(String, Referee)>>);

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DuelSetup {
    pub drafts: Drafts,
    /// White's and Black's. Level 0 seats a person.
    pub levels: [u8; 2],
    pub duel: Option<String>,
    pub trempa: bool,
    pub reserve: Option<u32>,
    pub duello: bool,
    /// As a duel file names it.
    #[serde(default)]
    #[cfg_attr(test, ts(optional))]
    pub wager: Option<String>,
}

/// A request about one moment of a duel. Sent twice, it acts on that moment both times.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct At<T> {
    pub id: String,
    pub record: String,
    pub ask: T,
    /// The setup's, as the referee may ask for it only after some steps.
    #[serde(default)]
    #[cfg_attr(test, ts(optional))]
    pub wager: Option<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Hint {
    pub hint: String,
}

fn random(host: &dyn Host) -> Result<u64, Refusal> {
    host.random().map_err(|error| {
        let message = format!("There is no randomness for the dice: {error}.");
        Refusal::new(RefusalKind::Fault, message)
    })
}

impl DuelTable {
    fn kept(&self) -> MutexGuard<'_, VecDeque<(String, Referee)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn referee<T>(&self, at: &At<T>) -> Result<Referee, Refusal> {
        let kept = self
            .kept()
            .iter()
            .find(|(id, _)| *id == at.id)
            .map(|(_, referee)| referee.clone());
        let replayed = || record::read(Path::new("the record"), &at.record);
        kept.map_or_else(replayed, Ok)
            .map_err(|found| Refusal::for_errors("The duel cannot go on.", &found))
    }

    fn show(
        &self,
        host: &dyn Host,
        mut referee: Referee,
        mut said: Vec<String>,
        wager: Option<&str>,
    ) -> Result<Game, Refusal> {
        for (asking, command) in [
            (Asking::Wager, Command::Wager(wager.and_then(Wager::parse))),
            (Asking::Consent, Command::Accept),
        ] {
            if referee.prompt().asking == asking {
                said.extend(referee.obey(&command)?);
            }
        }
        let game = table_view::game(random(host)?, &referee, said);
        let mut kept = self.kept();
        kept.push_front((game.id.clone(), referee));
        kept.truncate(KEPT);
        Ok(game)
    }

    pub fn begin(&self, folder: &Folder, setup: &DuelSetup) -> Result<Game, Refusal> {
        let seats = Side::ALL.map(|side| match setup.levels[side as usize] {
            0 => Seat::person(side),
            level => Seat::computer(level),
        });
        let path = setup
            .duel
            .as_ref()
            .map_or_else(|| Ok(folder.set()), |name| folder.path(name))?;
        let project = loaded(LEAD, load::project(&folder.with(&setup.drafts), &path))?;
        let seed = random(&*folder.host)?;
        let (mut referee, terms) = match &project {
            Project::Duel(duel) => (Referee::with_duel(duel, seats, seed), Vec::new()),
            Project::Set(set) => (Referee::with_set(set, seats, seed), setup.terms()),
        };
        let mut said = referee.opening();
        for term in terms {
            referee.obey(&Command::Term(term))?;
        }
        if referee.prompt().asking == Asking::Terms {
            said.push(referee.prompt().question);
            said.extend(referee.obey(&Command::Done)?);
        }
        self.show(&*folder.host, referee, said, setup.wager.as_deref())
    }

    pub fn act(&self, host: &dyn Host, at: &At<Act>) -> Result<Game, Refusal> {
        let mut referee = self.referee(at)?;
        if let Act::Command(line) = &at.ask
            && let Some(lookup) = Lookup::parse(line, &referee)
        {
            let shown = referee.look_up(&lookup)?;
            let mut game = self.show(host, referee, Vec::new(), at.wager.as_deref())?;
            game.shown = shown.lines;
            if shown.squares.any() {
                game.marked = names(shown.squares);
            }
            return Ok(game);
        }
        let said = match at.ask.command(&referee)? {
            None if at.ask == Act::Computer && referee.computer_to_act() => referee.computer_acts(),
            None => Vec::new(),
            Some(Command::Undo) if !act::can_undo(&referee) => {
                return Err(Refusal::cannot("There is nothing to take back."));
            }
            // The referee would take it as the computer's own word.
            Some(command) if referee.computer_to_act() && command != Command::Undo => {
                return Err(Refusal::cannot("It is the computer's turn."));
            }
            Some(command) => referee.obey(&command)?,
        };
        self.show(host, referee, said, at.wager.as_deref())
    }

    /// The board as it stood after so many of the game's turns. It can only be looked at.
    pub fn earlier(&self, at: &At<usize>) -> Result<Game, Refusal> {
        let referee = self.referee(at)?;
        let turns = referee
            .commands()
            .zip(referee.replay())
            .filter(|((_, command), _)| table_view::is_turn(command));
        let then = turns
            .take(at.ask)
            .last()
            .map_or_else(|| referee.rewound(), |(_, (then, _))| then);
        Ok(table_view::game(0, &then, Vec::new()))
    }

    /// The spells in play, or before it those that can be cast.
    pub fn cards(&self, at: &At<()>) -> Result<Vec<Listed>, Refusal> {
        Ok(self.referee(at)?.spells().iter().map(Listed::of).collect())
    }

    pub fn hint(&self, at: &At<()>) -> Result<Hint, Refusal> {
        let hint = self.referee(at)?.hint()?;
        Ok(Hint { hint })
    }

    /// What a click on each square would do with the spell that is asked about.
    pub fn entries(&self, at: &At<String>) -> Result<BTreeMap<String, SummonsPreview>, Refusal> {
        let referee = self.referee(at)?;
        Ok(table_view::entries(&referee, &referee.find_spell(&at.ask)?))
    }
}

/// Each wager as a duel file names it, and in words.
pub fn wagers() -> Vec<(String, String)> {
    Wager::all()
        .map(|wager| (wager.to_string(), wording::wager(wager)))
        .collect()
}

impl DuelSetup {
    fn terms(&self) -> Vec<Term> {
        let trempa = self.trempa.then_some(Term::Rules(Tradition::Trempa));
        let reserve = self.reserve.map(|fatigue| Term::Reserve {
            side: None,
            reserve: Some(fatigue.into()),
        });
        let duello = self.duello.then_some(Term::Duello(true));
        [trempa, reserve, duello].into_iter().flatten().collect()
    }
}
