//! Plain English about a creature, as clauses of the language.
//!
//! A passage is understood only when all of it is, and only when it can mean one thing.
//! `words` makes its words plain, `praxis_english` and `statement` cut it into statements, `moves`
//! joins those that tell of one move, and `creature` weighs them with the other passages.

mod bearing;
mod creature;
mod fragment;
mod idioms;
mod legs;
mod lines;
mod moves;
mod passage;
mod pieces;
mod statement;
mod terms;
mod values;
mod words;

use self::creature::Said;
use self::fragment::Fragment;
use self::passage::unclear;
use self::statement::{Joint, Statement};
use crate::clause::exact_clause;
use crate::error::excerpt;
use crate::{Clause, Entry, FigureName, Motion, MotionKind};

pub use self::passage::{Heading, Puzzle};
pub use self::values::{amount, figure, narrow};

/// Characters in a passage of English. No rule is this long, and it bounds the time of a reading.
const LONGEST: usize = 2_000;

/// The creature that is described.
#[derive(Clone, Copy, Debug, Default)]
pub struct Subject<'a> {
    pub name: &'a str,
    pub figure: Option<FigureName>,
    /// Whether the writer knows the language, so that `moves like pawn` is the clause of that name.
    pub knows_language: bool,
}

/// What some passages say. Each item has the index of its passage.
#[derive(Clone, Debug, Default)]
pub struct Understanding {
    pub clauses: Vec<(usize, Clause)>,
    /// The passages that are not understood. None of the clauses comes from them.
    pub puzzles: Vec<(usize, Puzzle)>,
    /// Whether every passage is in the language, by a writer who knows it.
    pub is_literal: bool,
}

/// Reads all that is said of one creature, in English or in the language. Its moves go first.
pub fn read(subject: Subject, passages: &[(Heading, &str)]) -> Understanding {
    let mut reading = Understanding::default();
    let pieces: Vec<_> = passages
        .iter()
        .map(|&(heading, text)| pieces(subject, heading, text))
        .collect();
    if pieces.iter().flatten().all(|piece| piece.1.is_some()) {
        let clauses = pieces.into_iter().enumerate().flat_map(|(at, pieces)| {
            pieces
                .into_iter()
                .filter_map(move |piece| Some((at, piece.1?)))
        });
        let usual = Clause::Place(Entry::BackRank(Vec::new()));
        return Understanding {
            clauses: clauses.filter(|(_, clause)| *clause != usual).collect(),
            puzzles: Vec::new(),
            is_literal: subject.knows_language,
        };
    }
    let mut understood = Vec::new();
    for (passage, &(heading, _)) in passages.iter().enumerate() {
        match statements(subject, heading, &pieces[passage]) {
            Ok((statements, is_literal)) => understood.push(Said {
                passage,
                heading,
                is_literal,
                statements,
            }),
            Err(puzzle) => reading.puzzles.push((passage, puzzle)),
        }
    }
    loop {
        // Words that add to or change moves cannot be weighed without those moves.
        if let Some(&(lost, _)) = reading
            .puzzles
            .iter()
            .find(|(at, _)| passages[*at].0 == Heading::Movement)
        {
            let leans = |said: &mut Said| {
                said.passage > lost
                    && !said.is_literal
                    && said.statements.iter().any(|(_, statement)| {
                        !matches!(statement, Statement::Nothing | Statement::Clauses(_))
                    })
            };
            let puzzle = Puzzle {
                reason: "It adds to moves that are not understood.".to_owned(),
                guess: Vec::new(),
            };
            reading.puzzles.extend(
                understood
                    .extract_if(.., leans)
                    .map(|said| (said.passage, puzzle.clone())),
            );
        }
        let (blamed, puzzle) = match creature::meaning(subject.figure, &understood) {
            Ok(meaning) => match meaning.doubt {
                None => {
                    reading.clauses = meaning.clauses;
                    reading.puzzles.sort_by_key(|(at, _)| *at);
                    return reading;
                }
                Some((blamed, reason)) => {
                    let guess = meaning
                        .clauses
                        .into_iter()
                        .filter(|(at, _)| *at == blamed)
                        .map(|(_, clause)| clause)
                        .collect();
                    (blamed, Puzzle { reason, guess })
                }
            },
            Err(blame) => blame,
        };
        // A later passage that spoils a sound one is the one to ask about.
        let alone = understood
            .iter()
            .position(|said| said.passage == blamed)
            .filter(|&at| at + 1 < understood.len());
        let is_sound = |end: usize| {
            creature::meaning(subject.figure, &understood[..=end])
                .is_ok_and(|meaning| meaning.doubt.is_none())
        };
        let spoiler = alone
            .filter(|&at| is_sound(at))
            .and_then(|at| (at + 1..understood.len()).find(|&end| !is_sound(end)));
        let (blamed, puzzle) = match spoiler {
            Some(at) => (
                understood[at].passage,
                Puzzle {
                    guess: Vec::new(),
                    ..puzzle
                },
            ),
            None => (blamed, puzzle),
        };
        understood.retain(|said| said.passage != blamed);
        reading.puzzles.push((blamed, puzzle));
    }
}

/// The text between two semicolons or line breaks, and the clause that it is, if any.
type Piece<'a> = (&'a str, Option<Clause>);

fn pieces<'a>(subject: Subject, heading: Heading, text: &'a str) -> Vec<Piece<'a>> {
    parts(text)
        .map(|part| (part, clause(subject, heading, part)))
        .collect()
}

/// The text between line breaks, and between semicolons that are outside quotation marks.
pub fn parts(text: &str) -> impl Iterator<Item = &str> {
    let (mut is_quoted, mut is_escaped) = (false, false);
    let ends_part = move |c: char| {
        let was_escaped = std::mem::take(&mut is_escaped);
        match c {
            '\n' => is_quoted = false,
            '"' if !was_escaped => is_quoted = !is_quoted,
            '\\' => is_escaped = !was_escaped,
            _ => {}
        }
        matches!(c, '\n' | ';') && !is_quoted
    };
    text.split(ends_part)
        .map(str::trim)
        .filter(|part| !part.is_empty())
}

/// The statements of a passage, and whether they are all clauses of the language.
fn statements(
    subject: Subject,
    heading: Heading,
    pieces: &[Piece],
) -> Result<(Vec<(Joint, Statement)>, bool), Puzzle> {
    let is_literal = pieces.iter().all(|(_, clause)| clause.is_some());
    if pieces
        .iter()
        .flat_map(|piece| piece.0.chars())
        .nth(LONGEST)
        .is_some()
    {
        return unclear(&format!(
            "Praxis reads up to {LONGEST} characters of English at a time."
        ));
    }
    let mut statements = Vec::new();
    for run in pieces.chunk_by(|one, next| one.1.is_none() && next.1.is_none()) {
        let statement = match run[0].1.clone() {
            Some(Clause::Movement(motion)) => as_written(motion),
            Some(clause) => Statement::Clauses(vec![clause]),
            None => {
                let text: Vec<&str> = run.iter().map(|piece| piece.0).collect();
                statements.extend(english(subject, heading, &text.join("; "))?);
                continue;
            }
        };
        statements.push((Joint::STOP, statement));
    }
    Ok((statements, is_literal && subject.knows_language))
}

fn as_written(motion: Motion) -> Statement {
    Statement::Motion(Box::new(Fragment {
        bases: vec![motion],
        ..Fragment::default()
    }))
}

/// The text as a rule of the language, unless English would mean something else by it.
fn clause(subject: Subject, heading: Heading, text: &str) -> Option<Clause> {
    let clause = match heading {
        Heading::Placement => exact_clause(&format!("place {text}")).or_else(|| exact_clause(text)),
        _ => exact_clause(text),
    }?;
    let has = |words: &[&str]| {
        text.split(' ')
            .any(|word| words.iter().any(|known| known.eq_ignore_ascii_case(word)))
    };
    let is_english = match &clause {
        Clause::Movement(motion) => {
            let is_loose = motion.kind == MotionKind::MovesLike(FigureName::Pawn) && has(&["a"])
                || has(&["fly", "flies", "teleport", "teleports"]);
            let is_everyday = matches!(motion.kind, MotionKind::MovesLike(_))
                && motion.limits.is_empty()
                || has(&["cannon", "flier", "flyer", "teleporter"])
                    && *motion == Motion::new(motion.kind);
            is_loose || !subject.knows_language && is_everyday || heading == Heading::Captures
        }
        Clause::Ability(_) => {
            !subject.knows_language && has(&["king", "kings", "creature", "creatures"])
        }
        Clause::Place(_) | Clause::Ending(_) | Clause::Rule(_) => false,
        Clause::Figure(_)
        | Clause::Fatigue(_)
        | Clause::Level(_)
        | Clause::Flavor(_)
        | Clause::Tags(_)
        | Clause::Art(_)
        | Clause::Allow(_)
        | Clause::Detail { .. } => true,
    };
    (!is_english).then_some(clause)
}

fn english(
    subject: Subject,
    heading: Heading,
    text: &str,
) -> Result<Vec<(Joint, Statement)>, Puzzle> {
    let plain = match words::plain(text, subject.name) {
        Ok(plain) => plain,
        Err(word) => {
            let hint = words::nearest(&word).map(|near| format!(" Is it meant to be `{near}`?"));
            return unclear(&format!(
                "Praxis does not know `{}` in a rule.{}",
                excerpt(&word),
                hint.unwrap_or_default()
            ));
        }
    };
    let word = plain.trim_end_matches([' ', '.']);
    match (heading, word, subject.figure) {
        (Heading::Movement, "none" | "no" | "nil", _) => {
            return Ok(vec![(Joint::STOP, Statement::Immobile)]);
        }
        (
            Heading::Movement,
            "normal" | "as normal" | "normal move" | "move normally",
            Some(figure),
        ) => return statement::read(&format!("like a {} ", figure.word())),
        (Heading::Captures, "none" | "no" | "nil" | "never" | "can not", _) => {
            return statement::read("can not capture ");
        }
        (Heading::Captures, "same" | "as move" | "same as move", _) => {
            return statement::read("capture normally ");
        }
        (Heading::Rules, "normal" | "as normal", _) => return Ok(Vec::new()),
        _ => {}
    }
    // Under a heading, people leave out the words that it supplies.
    let openings: &[&str] = match heading {
        Heading::Movement | Heading::Rules => &[],
        Heading::Captures => &["capture ", "capture like "],
        Heading::Placement => &["start ", "start on "],
        Heading::Victory => &["win "],
        Heading::Loss => &["lose ", "lose if "],
    };
    if let Some(statements) = openings
        .iter()
        .find_map(|opening| statement::read(&format!("{opening}{plain}")).ok())
    {
        return Ok(statements);
    }
    let statements = statement::read(&plain)?;
    let is_stray = |(_, statement): &(Joint, Statement)| match statement {
        Statement::Motion(words) => {
            heading != Heading::Captures || words.act.is_none() && words.barred_captures == 0
        }
        _ => false,
    };
    match !openings.is_empty() && statements.first().is_some_and(is_stray) {
        true => unclear("That reads like a move, which belongs with the other moves."),
        false => Ok(statements),
    }
}
