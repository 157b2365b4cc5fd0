//! Imported spells on their way to checked text.

use std::collections::HashMap;
use std::fmt::Write;

use praxis_grammar::{Clause, Topic, limits, quote};

use crate::check::load;
use crate::model::SpellSet;
use crate::source::{Checked, Code, Diagnostic, Place, Severity, names};

/// A spell whose clauses each know where they came from, such as `a.csv, row 3, column B (figure)`.
#[derive(Default)]
pub(super) struct Draft {
    pub(super) comment: Option<String>,
    pub(super) name: String,
    pub(super) origin: String,
    pub(super) clauses: Vec<(Clause, String)>,
    /// Where a finding about the spell as a whole points, by its code.
    pub(super) lacking: Vec<(Code, String)>,
    /// Whether a clause could not be read, so that the spell must not be blamed for lacking it.
    pub(super) broken: bool,
    /// How many findings there were once it was read. The checker's go there, to keep the file's order.
    pub(super) findings_before: usize,
}

/// The order of a spell's clauses. A blank line parts the hundreds.
fn order(topic: Topic) -> u16 {
    match topic {
        Topic::Figure => 0,
        Topic::Fatigue => 1,
        Topic::Level => 2,
        Topic::Tags => 3,
        Topic::Flavor => 4,
        Topic::Art => 5,
        Topic::Allow => 6,
        Topic::Detail => 7,
        Topic::Movement => 100,
        Topic::Ability => 200,
        Topic::Rule => 201,
        Topic::Place => 300,
        Topic::Ending => 301,
    }
}

/// Spell text, and for each line's offset in it the index of the draft and the origin.
pub(super) fn write(drafts: &[Draft]) -> (String, Vec<(usize, usize, &str)>) {
    let mut text = String::new();
    let mut origins = Vec::new();
    for (index, draft) in drafts.iter().enumerate() {
        if !text.is_empty() {
            text.push('\n');
        }
        if let Some(comment) = &draft.comment {
            let _ = writeln!(text, "# {}", comment.replace(char::is_control, " "));
        }
        origins.push((text.len(), index, draft.origin.as_str()));
        let _ = writeln!(text, "spell {} {{", quote(&names::composed(&draft.name)));
        let mut clauses: Vec<_> = draft.clauses.iter().collect();
        clauses.sort_by_key(|(clause, _)| order(clause.topic()));
        let mut paragraph = 0;
        for (clause, origin) in clauses {
            if std::mem::replace(&mut paragraph, order(clause.topic()) / 100) != paragraph {
                text.push('\n');
            }
            origins.push((text.len(), index, origin));
            let _ = writeln!(text, "    {clause}");
        }
        text.push_str("}\n");
    }
    (text, origins)
}

/// A warning that something is left out.
pub(super) fn note(message: String) -> Diagnostic {
    Diagnostic::warning(Code::NotImported, message)
}

/// The words of each cell of rules, by its origin. They can stand as a table rule.
pub(super) type Wordings = HashMap<String, String>;

/// The warning that stands for an error once the cell's words are a table rule.
pub(super) fn kept_as_rule(error: Diagnostic) -> Diagnostic {
    Diagnostic {
        code: Code::NotUnderstood,
        severity: Severity::Warning,
        message: format!("{} Its words are kept as a table rule.", error.message),
        ..error
    }
}

pub(super) const LEFT_OUT: &str = "This spell is left out.";

/// The warning that stands for an error once the spell is given up.
pub(super) fn left_out(error: Diagnostic) -> Diagnostic {
    Diagnostic {
        severity: Severity::Warning,
        message: format!("{} {LEFT_OUT}", error.message),
        ..error
    }
}

/// Runs the checker over the drafts, and points what it finds back at their origins.
pub(super) fn finish(file: &str, drafts: &[Draft], findings: Vec<Diagnostic>) -> Checked<String> {
    let (text, _, errors) = check(file, drafts);
    let errors = errors.into_iter().map(|found| (found.turn, found.error));
    Checked::new(Some(text), in_order(findings, errors.collect()))
}

/// The drafts that pass the checker, as text and as spells, and the findings in the file's order.
///
/// With `keep_going`, what the checker refuses is a warning, and becomes a table rule if it can.
pub(super) fn salvage(
    file: &str,
    mut drafts: Vec<Draft>,
    findings: Vec<Diagnostic>,
    wordings: &Wordings,
    keep_going: bool,
) -> (String, Option<SpellSet>, Vec<Diagnostic>) {
    let mut all = Vec::new();
    loop {
        let (text, set, errors) = check(file, &drafts);
        // A limit on the whole set would be met again in each round.
        let is_too_big = drafts.len() > limits::SPELLS
            || drafts
                .iter()
                .map(|draft| draft.clauses.len())
                .sum::<usize>()
                > limits::CLAUSES;
        let mut is_lost: Vec<bool> = drafts.iter().map(|draft| draft.broken).collect();
        let is_last = errors.is_empty() && !is_lost.contains(&true)
            || is_too_big
            || errors.iter().any(|found| found.source.is_none());
        for Objection {
            turn,
            source,
            error,
        } in errors
        {
            let Some((at, origin)) = source.filter(|_| !is_last) else {
                all.push((turn, error));
                continue;
            };
            let clauses = &mut drafts[at].clauses;
            match wordings
                .get(&origin)
                .filter(|_| keep_going && !is_lost[at] && error.code != Code::Limit)
            {
                Some(words) => {
                    let rule = (
                        Clause::Rule(words.clone()),
                        format!("{origin}, as a table rule"),
                    );
                    clauses.retain(|(_, from)| *from != origin);
                    if !clauses.contains(&rule) {
                        clauses.push(rule);
                        all.push((turn, kept_as_rule(error)));
                    }
                }
                None => {
                    is_lost[at] = true;
                    all.push((turn, if keep_going { left_out(error) } else { error }));
                }
            }
        }
        if is_last {
            return (text, set, in_order(findings, all));
        }
        let mut lost = is_lost.into_iter();
        drafts.retain(|_| lost.next() == Some(false));
    }
}

fn in_order(findings: Vec<Diagnostic>, refusals: Vec<(usize, Diagnostic)>) -> Vec<Diagnostic> {
    let mut all: Vec<(usize, Diagnostic)> = (1..).zip(findings).chain(refusals).collect();
    all.sort_by_key(|(turn, _)| *turn);
    all.into_iter().map(|(_, found)| found).collect()
}

/// An error of the checker's.
struct Objection {
    /// Where it goes among the other findings.
    turn: usize,
    /// The index of its draft, and the origin that it names.
    source: Option<(usize, String)>,
    error: Diagnostic,
}

fn check(file: &str, drafts: &[Draft]) -> (String, Option<SpellSet>, Vec<Objection>) {
    let (text, origins) = write(drafts);
    let origin = |place: &Place| {
        let after = origins.partition_point(|origin| origin.0 <= place.span.start);
        origins
            .get(after.saturating_sub(1))
            .map(|&(_, draft, origin)| (draft, origin))
    };
    let checked = load::spells_from_text(file, &text);
    let mut refusals = Vec::new();
    for found in checked.diagnostics.into_iter().filter(Diagnostic::is_error) {
        let (mut source, mut turn) = (None, usize::MAX);
        if let Some((at, origin)) = found.place.as_ref().and_then(origin) {
            let draft = &drafts[at];
            if draft.broken
                && matches!(
                    found.code,
                    Code::MissingClause | Code::NoMovement | Code::PawnCondition
                )
            {
                continue;
            }
            let lacking = draft.lacking.iter().find(|(code, _)| *code == found.code);
            source = Some((at, lacking.map_or(origin, |(_, cell)| cell).to_owned()));
            turn = draft.findings_before;
        }
        let mut message = format!(
            "{}: {}",
            source.as_ref().map_or(file, |source| &source.1),
            found.message
        );
        if let Some((_, other)) = found.related.first().and_then(|(place, _)| origin(place)) {
            let _ = write!(message, " See {other}.");
        }
        let error = Diagnostic {
            help: found.help,
            ..Diagnostic::error(found.code, message)
        };
        refusals.push(Objection {
            turn,
            source,
            error,
        });
    }
    (text, checked.value, refusals)
}
