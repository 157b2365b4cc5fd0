//! What a review found. The field names are the keys of `praxis review --format json`.

use praxis_core::load::Submission;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::balance::Measure;
use crate::selfplay::{Exhibit, Interval, rounded};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Review {
    /// Of the JSON. It rises when a key is removed or changes its meaning.
    pub version: u32,
    /// The set that the spells are offered to.
    pub title: String,
    pub seed: u64,
    pub interrupted: bool,
    pub spells: Vec<Judgement>,
    pub notes: Vec<String>,
}

impl Review {
    /// A review that has judged no spell yet.
    pub fn new(submission: &Submission, seed: u64) -> Review {
        let mut notes = vec![
            "Each spell was tried by the computer, by itself and with the set's spells, but not with others that were sent with it. \
            People may find an abuse that it did not."
                .to_owned(),
        ];
        if submission.has_settings {
            notes.push(
                "The submission's own praxis.yaml was ignored: the house's rules count.".to_owned(),
            );
        }
        Review {
            version: 1,
            title: submission.set.title.clone(),
            seed,
            interrupted: false,
            spells: Vec::new(),
            notes,
        }
    }

    pub fn accepts_all(&self) -> bool {
        !self.interrupted
            && self
                .spells
                .iter()
                .all(|spell| spell.verdict == Verdict::Accept)
    }

    /// Such as `2 accepted, 1 to revise, 0 rejected.`
    pub fn tally(&self) -> String {
        let count = |verdict| {
            self.spells
                .iter()
                .filter(|spell| spell.verdict == verdict)
                .count()
        };
        let [accepted, revised, rejected] =
            [Verdict::Accept, Verdict::Revise, Verdict::Reject].map(count);
        let rest = if self.interrupted {
            " The review was stopped before the rest."
        } else {
            ""
        };
        format!("{accepted} accepted, {revised} to revise, {rejected} rejected.{rest}")
    }

    /// The review in words and pictures, as `review.typ` lays it out.
    pub fn for_print(&self) -> Value {
        let finding = |finding: &Finding| {
            let exhibit = finding.exhibit.as_ref()?;
            Some(
                json!({ "armies": exhibit.armies, "line": exhibit.numbered(), "boards": [exhibit.start.svg(), exhibit.end.svg()] }),
            )
        };
        let spell = |spell: &Judgement| {
            json!({
                "name": spell.name,
                "verdict": spell.verdict,
                "heading": spell.verdict.heading(),
                "price": spell.price_in_words(),
                "reasons": spell.reasons,
                "mend": spell.mend,
                "exhibits": spell.findings.iter().filter_map(finding).collect::<Vec<_>>(),
                "notes": spell.notes,
                "searched": spell.searched,
            })
        };
        json!({ "tally": self.tally(), "notes": self.notes, "seed": self.seed.to_string(), "spells": self.spells.iter().map(spell).collect::<Vec<_>>() })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Accept,
    Revise,
    Reject,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        ["accept", "revise", "reject"][self as usize]
    }

    /// As a player reads it.
    pub fn heading(self) -> &'static str {
        ["Accepted", "Please revise", "Rejected"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judgement {
    pub name: String,
    pub verdict: Verdict,
    /// Why, in sentences.
    pub reasons: Vec<String>,
    /// Its cost as written, if it could be read.
    pub fatigue: Option<u16>,
    pub price: Option<Price>,
    pub mend: Option<Mend>,
    pub findings: Vec<Finding>,
    /// Advice that does not bear on the verdict.
    pub notes: Vec<String>,
    /// What was tried. The verdict claims no more.
    pub searched: Vec<String>,
}

impl Judgement {
    pub fn price_in_words(&self) -> Option<String> {
        let cost = self.fatigue?;
        Some(match &self.price {
            Some(Price {
                value,
                interval: Interval(low, high),
                suggested_fatigue,
                ..
            }) => format!(
                "It costs {cost} Fatigue, and plays like {value:.1} pawns ({low:.1} to {high:.1}), for which {suggested_fatigue} is fair."
            ),
            None => format!(
                "It costs {cost} Fatigue. Its value was not measured, as no cost would mend it."
            ),
        })
    }
}

/// What self-play makes a spell worth.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Price {
    #[serde(serialize_with = "rounded")]
    pub value: f64,
    pub interval: Interval,
    pub games: u64,
    pub suggested_fatigue: u16,
}

impl Price {
    pub(super) fn new(
        Measure {
            value,
            margin,
            games,
        }: Measure,
        suggested_fatigue: u16,
    ) -> Price {
        Price {
            value,
            interval: Interval(value - margin, value + margin),
            games,
            suggested_fatigue,
        }
    }
}

/// A form of the spell that passed the same trials.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mend {
    /// What to change, as a sentence.
    pub change: String,
    /// The whole spell, mended.
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fault {
    /// The text has errors.
    Unreadable,
    /// It does what the house bans, however it is spelt.
    Banned,
    /// Another house rule or denied lint that only its author can put right, or a name that is taken.
    HouseRule,
    TableRule,
    /// A lint or a limit on cost, which a mend may answer.
    Lint,
    ForcedWin,
    Unstoppable,
    Overpowering,
    Underpriced,
    TooStrong,
    /// No duel can start with it.
    Unplayable,
}

impl Fault {
    /// Whether a mend is looked for.
    pub(super) fn is_about_play(self) -> bool {
        match self {
            Fault::Unreadable | Fault::Banned | Fault::HouseRule | Fault::TableRule => false,
            Fault::Lint
            | Fault::ForcedWin
            | Fault::Unstoppable
            | Fault::Overpowering
            | Fault::Underpriced
            | Fault::TooStrong
            | Fault::Unplayable => true,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    pub kind: Fault,
    pub message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub exhibit: Option<Exhibit>,
}

impl Finding {
    pub(super) fn new(kind: Fault, message: String) -> Finding {
        Finding {
            kind,
            message,
            exhibit: None,
        }
    }
}
