//! The form beside the text. It shows the spell at the cursor, and turns each change into an edit of
//! one clause, so that comments and all other lines stay as they are.

mod blanks;
mod clauses;
mod heading;
mod moves;

use std::ops::Range;

use praxis_core::{load, tables};
use praxis_grammar::phrase::{self, Heading, Subject};
use praxis_grammar::{Clause, FigureName, Topic, parse_clause, quote};
use serde::{Deserialize, Serialize};

use super::drawing::{AS_A_PAWN, addition, with_its_line};
use super::field::FormField;
use super::folder::{Cursor, Folder};
use super::refusal::{Refusal, RefusalKind};
use crate::text::outline::{self, Outlined};
use crate::text::{Edit, Positions};
use blanks::Values;
use clauses::{PARTS, Part};

/// How many of the file's tags an immunity offers.
const MOST_TAGS: usize = 40;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SpellForm {
    pub name: String,
    /// The line that the spell starts on, by which a change names it.
    pub line: u32,
    pub fields: Vec<FormField>,
    pub parts: Vec<SpellPart>,
    /// Whether some line has a mistake, and so has no row.
    pub has_unread_lines: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SpellPart {
    pub title: &'static str,
    pub rows: Vec<Row>,
    /// What its button adds, and the kinds that can be added, each with its label.
    pub adds: &'static str,
    pub kinds: Vec<(&'static str, &'static str)>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Row {
    /// Its place among the spell's clauses.
    pub number: usize,
    /// As the card says it.
    pub words: String,
    pub fields: Vec<FormField>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Revising {
    #[serde(flatten)]
    pub cursor: Cursor,
    pub change: Revision,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Revision {
    /// A field of a row, or with no row of the top of the form.
    Set {
        row: Option<usize>,
        key: String,
        values: Vec<String>,
    },
    /// A row of this kind.
    Add(String),
    /// The rows that some plain English comes to.
    Describe(String),
    Remove(usize),
    /// The whole spell.
    Delete,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Revised {
    pub edit: Edit,
    /// What the new clauses do, as the card would say it.
    pub said: Vec<String>,
}

/// In plain words, the kind of clause or the mode that starts with these words.
pub fn plainly(words: &str) -> Option<&'static str> {
    let starts = |kind: &&(&str, &str)| {
        ["", "place ", "win when it ", "lose when "]
            .iter()
            .any(|lead| kind.0.starts_with(&format!("{lead}{words}")))
    };
    PARTS
        .iter()
        .flat_map(|part| part.kinds)
        .chain(&moves::MODES)
        .find(starts)
        .map(|kind| kind.1)
}

fn part_of(clause: &Clause) -> Option<&'static Part> {
    PARTS
        .iter()
        .find(|part| part.topics.contains(&clause.topic()))
}

/// What a clause adds to the card of a plain creature.
fn in_words(clause: &Clause) -> String {
    let sentences = |clauses: &str| {
        let set = load::spells_from_text(
            "row.spell",
            &format!("spell \"A\" {{\nfigure queen\nfatigue 1\n{clauses}\n}}"),
        )
        .value?;
        Some(tables::text(set.spells.first()?))
    };
    let is_move = clause.topic() == Topic::Movement;
    let (plain, setting) = if is_move {
        ("teleporter 7-7 left into a1", "")
    } else {
        ("rider", "rider")
    };
    let own = ["", "changes when it captures"]
        .into_iter()
        .find_map(|need| {
            let (without, mut with) = (
                sentences(&format!("{plain}\n{need}"))?,
                sentences(&format!("{setting}\n{need}\n{clause}"))?,
            );
            with.retain(|sentence| !without.contains(sentence));
            Some(with.join(" ")).filter(|words| !words.is_empty())
        });
    own.unwrap_or_else(|| super::field::capital(&clause.to_string()))
}

pub fn show(folder: &Folder, cursor: &Cursor) -> Result<SpellForm, Refusal> {
    let (text, spell) = folder.spell_at(cursor)?;
    let lines = text
        .lines()
        .filter_map(|line| line.trim_start().strip_prefix("tags "));
    let mut tags: Vec<String> = lines
        .flat_map(|line| line.split('#').next().unwrap_or_default().split(','))
        .map(|tag| tag.trim().to_owned())
        .collect();
    tags.sort();
    tags.dedup();
    tags.truncate(MOST_TAGS);
    let part = |part: &Part| {
        let own = spell
            .syntax
            .clauses
            .iter()
            .enumerate()
            .filter(|(_, (clause, _))| part.topics.contains(&clause.topic()));
        let row = |(number, (clause, _)): (usize, &(Clause, Range<usize>))| Row {
            number,
            words: in_words(clause),
            fields: clauses::blanks(part, clauses::values(part, clause), &tags).fields,
        };
        let rows: Vec<Row> = own.map(row).collect();
        let is_full = part.topics == [Topic::Place] && !rows.is_empty();
        SpellPart {
            title: part.title,
            rows,
            adds: part.adds,
            kinds: if is_full {
                Vec::new()
            } else {
                part.kinds.to_vec()
            },
        }
    };
    Ok(SpellForm {
        line: Positions::new(&text).position(spell.span().start).line,
        fields: heading::fields(&spell),
        parts: PARTS.iter().map(part).collect(),
        has_unread_lines: spell.syntax.broken,
        name: spell.name,
    })
}

fn parsed(text: &str) -> Result<Clause, Refusal> {
    parse_clause(text).map_err(|error| {
        Refusal::cannot(
            [Some(error.message), error.help]
                .into_iter()
                .flatten()
                .collect::<Vec<_>>()
                .join(" "),
        )
    })
}

/// A stretch of the text, and what takes its place.
type Replacement = (Range<usize>, String);

/// New clauses go after the last of their own topic, or else of the nearest earlier one.
fn added(text: &str, spell: &Outlined, new: &[Clause]) -> Replacement {
    let order = |topic: Topic| {
        heading::KEYS
            .iter()
            .map(|key| key.1)
            .chain(PARTS.iter().flat_map(|part| part.topics.iter().copied()))
            .position(|it| it == topic)
    };
    let (first, own) = (
        new.first().and_then(|clause| order(clause.topic())),
        &spell.syntax.clauses,
    );
    let anchor = own
        .iter()
        .filter(|(clause, _)| order(clause.topic()) <= first)
        .max_by_key(|(clause, _)| order(clause.topic()));
    let mut lines: Vec<String> = new.iter().map(Clause::to_string).collect();
    if spell.is_ordinary_pawn()
        && new.iter().any(|clause| clause.topic() == Topic::Ability)
        && !new.iter().any(|clause| clause.topic() == Topic::Movement)
    {
        // Only a creature can have an ability, so the pawn's own moves are written out.
        lines.splice(..0, AS_A_PAWN.map(str::to_owned));
    }
    let title = |clause: &Clause| part_of(clause).map(|part| part.title);
    let is_apart = anchor
        .zip(new.first())
        .is_some_and(|((old, _), new)| title(old) != title(new));
    let span = anchor.map_or(&spell.syntax.name_span, |(_, span)| span);
    let (at, addition) = addition(
        text,
        spell,
        &Vec::from_iter(lines.iter().map(String::as_str)),
        Some(span),
        if is_apart { "\n" } else { "" },
    );
    (at..at, addition)
}

fn set_heading(
    text: &str,
    spell: &Outlined,
    key: &str,
    value: &str,
) -> Result<Replacement, Refusal> {
    if key == "name" {
        if spell.syntax.name.is_none() {
            return Err(Refusal::cannot(
                "The spell's first line has a mistake. Mend it in the text.",
            ));
        }
        return Ok((
            spell.syntax.name_span.clone(),
            quote(&value.replace('\n', " ")),
        ));
    }
    let (_, topic) = heading::KEYS
        .iter()
        .find(|it| it.0 == key)
        .ok_or_else(|| Refusal::new(RefusalKind::Malformed, "The form has no such field."))?;
    let old = spell
        .syntax
        .clauses
        .iter()
        .find(|(clause, _)| clause.topic() == *topic);
    Ok(
        match (
            old,
            heading::clause(key, value)
                .as_deref()
                .map(parsed)
                .transpose()?,
        ) {
            (Some((_, span)), Some(new)) => (span.clone(), new.to_string()),
            (Some((_, span)), None) => (with_its_line(text, span), String::new()),
            (None, Some(new)) => added(text, spell, &[new]),
            (None, None) => (0..0, String::new()),
        },
    )
}

fn described(spell: &Outlined, words: &str) -> Result<Vec<Clause>, Refusal> {
    let figure = FigureName::ALL
        .into_iter()
        .find(|it| Some(it.word()) == spell.figure);
    let read = |heading| {
        phrase::read(
            Subject {
                name: &spell.name,
                figure,
                knows_language: false,
            },
            &[(heading, words)],
        )
    };
    let (as_move, as_rule) = (read(Heading::Movement), read(Heading::Rules));
    match [&as_move, &as_rule]
        .into_iter()
        .find(|it| it.puzzles.is_empty() && !it.clauses.is_empty())
    {
        Some(understood) => Ok(understood
            .clauses
            .iter()
            .map(|(_, clause)| clause.clone())
            .collect()),
        None => Err(Refusal::cannot(as_move.puzzles.first().map_or(
            "That says no move or rule that Praxis knows.",
            |(_, puzzle)| &puzzle.reason,
        ))),
    }
}

/// The spell with the comments above it, and the blank lines after it.
fn whole(text: &str, spell: &Outlined) -> Range<usize> {
    let span = spell.span();
    let before = outline::of(&text[..span.start])
        .last()
        .map(|last| last.span().end);
    let start = before
        .and_then(|end| outline::comment_below(&text[..span.start], end))
        .unwrap_or(span.start);
    start..text.len() - text[span.end..].trim_start().len()
}

pub fn revise(folder: &Folder, request: &Revising) -> Result<Revised, Refusal> {
    let (text, spell) = folder.spell_at(&request.cursor)?;
    let gone = || Refusal::new(RefusalKind::Stale, "That is no longer in the spell.");
    let row = |number: usize| {
        spell
            .syntax
            .clauses
            .get(number)
            .and_then(|(clause, span)| Some((part_of(clause)?, clause, span)))
            .ok_or_else(gone)
    };
    let mut new = Vec::new();
    let (span, replacement) = match &request.change {
        Revision::Set {
            row: None,
            key,
            values,
        } => set_heading(&text, &spell, key, &values.concat())?,
        Revision::Set {
            row: Some(number),
            key,
            values,
        } => {
            let (part, clause, span) = row(*number)?;
            let mut all = clauses::values(part, clause);
            all.insert(key.clone(), values.clone());
            (
                span.clone(),
                parsed(&clauses::blanks(part, all, &[]).text())?.to_string(),
            )
        }
        Revision::Add(kind) => {
            let part = PARTS
                .iter()
                .find(|part| part.kinds.iter().any(|it| it.0 == kind))
                .ok_or_else(gone)?;
            new.push(parsed(
                &clauses::blanks(
                    part,
                    Values::from([("kind".to_owned(), vec![kind.clone()])]),
                    &[],
                )
                .text(),
            )?);
            added(&text, &spell, &new)
        }
        Revision::Describe(words) => {
            new = described(&spell, words)?;
            added(&text, &spell, &new)
        }
        Revision::Remove(number) => (with_its_line(&text, row(*number)?.2), String::new()),
        Revision::Delete => (whole(&text, &spell), String::new()),
    };
    Ok(Revised {
        edit: Positions::new(&text).edit(&span, replacement),
        said: new.iter().map(in_words).collect(),
    })
}
