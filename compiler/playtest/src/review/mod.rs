//! Judging a player's spells as staff would want: by the house rules, and by trying to break them.

mod attacks;
mod company;
mod forced;
mod html;
mod mends;
mod paper;
mod report;
mod worth;

use std::sync::Arc;

use praxis_core::load::Submission;
use praxis_core::{Spell, value};

use crate::balance::Measure;
use crate::selfplay::Run;
use attacks::Threat;
use company::Company;
pub use html::{CARD_DPI, html};
pub use report::{Fault, Finding, Judgement, Mend, Price, Review, Verdict};

/// About how many games a spell takes, for a progress bar.
pub const GAMES_A_SPELL: u64 = 1000;
/// The most spells that one review takes.
pub const MOST_SPELLS: usize = 200;

/// Reviews each spell by itself, so that its verdict does not depend on what was sent with it.
/// `starting` is told of each spell's number. A run that is stopped covers the spells that were finished.
pub fn of<'a>(
    submission: &Submission,
    run: impl Into<Run<'a>>,
    starting: &dyn Fn(usize),
) -> Review {
    let run = run.into();
    let mut review = Review::new(submission, run.trial.seed);
    for number in 0..submission.spells.len() {
        starting(number);
        let judgement = spell(submission, number, run);
        if run.stopped() {
            review.interrupted = true;
            break;
        }
        review.spells.push(judgement);
    }
    review
}

/// Judges the spell with this number. If the run is stopped, the verdict means nothing.
pub fn spell(submission: &Submission, number: usize, run: Run) -> Judgement {
    match &submission.spells[number] {
        Ok(spell) => judge(spell, &Company::new(&submission.set, spell, &run), &run),
        Err(faulty) => paper::unreadable(faulty),
    }
}

/// All that has been learnt about one form of a spell.
#[derive(Default)]
struct Dossier {
    findings: Vec<Finding>,
    notes: Vec<String>,
    searched: Vec<String>,
    measure: Option<Measure>,
    /// The attack that broke it, which a mend must stand up to first.
    threat: Option<Threat>,
}

impl Dossier {
    fn has(&self, fault: Fault) -> bool {
        self.findings.iter().any(|finding| finding.kind == fault)
    }
}

/// Tries a spell in play, until something breaks it. One that is too cheap goes on at a fair cost,
/// and is given back with it.
fn examine(spell: &Arc<Spell>, company: &Company, run: &Run, dossier: &mut Dossier) -> Arc<Spell> {
    forced::search(spell, company, &run.stage(1), dossier);
    if dossier.threat.is_none() {
        attacks::alone(spell, company, &run.stage(2), dossier);
    }
    if dossier.threat.is_some() {
        return spell.clone();
    }
    let priced = worth::weigh(spell, company, &run.stage(3), dossier);
    if !dossier.has(Fault::TooStrong) && !dossier.has(Fault::Unplayable) {
        attacks::with_partners(&priced, company, &run.stage(4), dossier);
    }
    priced
}

fn judge(written: &Arc<Spell>, company: &Company, run: &Run) -> Judgement {
    let (mut spell, mut dossier) = (written.clone(), Dossier::default());
    let ignored = std::mem::take(&mut Arc::make_mut(&mut spell).allow);
    if !ignored.is_empty() {
        let lints = ignored.join(", ");
        dossier.notes.push(format!(
            "Its `allow {lints}` was ignored: only the house can switch a lint off."
        ));
    }
    paper::check(&spell, company, run, &mut dossier);
    let is_banned = dossier.has(Fault::Banned);
    let priced = if is_banned {
        spell.clone()
    } else {
        examine(&spell, company, run, &mut dossier)
    };
    let needs_mend = !is_banned
        && dossier
            .findings
            .iter()
            .any(|finding| finding.kind.is_about_play());
    let mend = needs_mend
        .then(|| mends::smallest(&spell, &priced, company, run, &mut dossier))
        .flatten();
    let verdict = match &dossier.findings[..] {
        [] => Verdict::Accept,
        _ if is_banned || needs_mend && mend.is_none() => Verdict::Reject,
        _ => Verdict::Revise,
    };
    let price = dossier
        .measure
        .map(|measure| Price::new(measure, value::price(measure.value, &company.set.house)));
    let mut reasons: Vec<String> = dossier
        .findings
        .iter()
        .map(|finding| finding.message.clone())
        .collect();
    if verdict == Verdict::Accept {
        reasons.push(
            "It keeps the house rules, is not too cheap, and no way to abuse it was found."
                .to_owned(),
        );
    } else if verdict == Verdict::Reject && !is_banned {
        reasons.push(
            "No higher cost, shorter range or longer count that was tried mends it.".to_owned(),
        );
    }
    Judgement {
        name: spell.name.clone(),
        verdict,
        reasons,
        fatigue: Some(spell.fatigue),
        price,
        mend,
        findings: dossier.findings,
        notes: dossier.notes,
        searched: dossier.searched,
    }
}
