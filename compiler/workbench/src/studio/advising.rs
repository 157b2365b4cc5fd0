//! Army advice.

use praxis_playtest::advice::{self, Advice, Means};
use serde::Deserialize;

use super::folder::Folder;
use super::marks::SideName;
use super::pricing::Findings;
use super::refusal::Refusal;
use super::steps::{Step, Stepped};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Advising {
    pub reserve: u16,
    /// The names of the spells that the player owns, or none for all.
    pub formulas: Vec<String>,
    pub side: Option<SideName>,
}

/// Its file is a duel with the best army.
pub fn advise(folder: &Folder, step: &Step<Advising>) -> Result<Stepped<Findings>, Refusal> {
    let set = folder.load("There can be no advice yet.", &folder.with(&step.drafts))?;
    let Advising {
        reserve,
        formulas,
        side,
    } = &step.ask;
    let owned = set
        .spells
        .iter()
        .filter(|spell| formulas.contains(&spell.name))
        .cloned();
    let means = Means {
        reserve: (*reserve).into(),
        formulas: (!formulas.is_empty()).then(|| owned.collect()),
        side: side.map(Into::into),
    };
    let finish = |advice: Advice| Findings {
        html: advice::html(&advice),
        json: serde_json::json!(advice).to_string(),
        file: advice
            .armies
            .first()
            .map(|best| format!("spells: [.]\n{}", best.setup)),
    };
    step.take(
        &set,
        advice::GAMES,
        |run| advice::of(&set, &means, run),
        finish,
    )
}
