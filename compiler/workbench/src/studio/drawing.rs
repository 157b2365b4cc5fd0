//! Turns a click on the move diagram into an edit of the spell.
//!
//! A click changes or removes only a line that it could have written. No other line is touched, and
//! no move is lost without a word.

use std::ops::Range;

use praxis_core::lower;
use praxis_grammar::{Motion, MotionKind};
use serde::{Deserialize, Serialize};

use super::boards;
use super::diagram_click::DiagramClick;
use super::folder::{Cursor, Folder};
use super::refusal::Refusal;
use crate::text::outline::Outlined;
use crate::text::{Edit, Positions};

/// An ordinary pawn with a line of its own is a creature, which has only the moves that are written.
pub const AS_A_PAWN: [&str; 3] = [
    "moves like pawn",
    "rider exactly 2 forward orthogonal move only on its first move",
    "promotes when it reaches enemy back rank",
];

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Drawing {
    #[serde(flatten)]
    pub cursor: Cursor,
    #[serde(rename = "stroke")]
    pub click: DiagramClick,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Drawn {
    pub edit: Edit,
    /// The line that is written or removed.
    pub line: String,
    /// What the edit does, in words.
    pub said: String,
}

pub fn draw(folder: &Folder, request: &Drawing) -> Result<Drawn, Refusal> {
    let motion = request.click.motion();
    let motion = motion.ok_or_else(|| Refusal::cannot("No move leads to that square."))?;
    let (text, spell) = folder.spell_at(&request.cursor)?;
    let drawn = |span: &Range<usize>, replacement: &str, line: &str, said| {
        let (edit, line) = (
            Positions::new(&text).edit(span, replacement),
            line.to_owned(),
        );
        Ok(Drawn { edit, line, said })
    };
    let (line, wanted) = (motion.to_string(), lower::movement(&motion));
    let plain = spell
        .motions()
        .filter(|(old, _)| old.limits.is_empty() && old.legs.is_empty());
    if let Some((_, span)) = plain
        .clone()
        .find(|(old, _)| lower::movement(old) == wanted)
    {
        let old = &text[span.clone()];
        return drawn(
            &with_its_line(&text, span),
            "",
            old,
            format!("Removed `{old}`."),
        );
    }
    let differs_in_range_alone = |old: &Motion| {
        let range = motion.range;
        [old.kind, motion.kind] == [MotionKind::Rider; 2]
            && old.range.is_none_or(|(fewest, _)| fewest == 1)
            && lower::movement(&Motion {
                range,
                ..old.clone()
            }) == wanted
    };
    if let Some((_, span)) = plain.clone().find(|(old, _)| differs_in_range_alone(old)) {
        let old = &text[span.clone()];
        return drawn(span, &line, &line, format!("Changed `{old}` to `{line}`."));
    }
    if boards::repertoire(&spell).unlimited().covers(&wanted) {
        let covers = |old: &Motion| old.limits.is_empty() && lower::movement(old).covers(&wanted);
        let by = spell.motions().find(|(old, _)| covers(old));
        let by = by.map(|(_, span)| format!(", by `{}`", &text[span.clone()]));
        return Err(Refusal::cannot(format!(
            "It can do that already{}.",
            by.unwrap_or_default()
        )));
    }
    let (mut lines, mut said) = (vec![line.as_str()], format!("Wrote `{line}`."));
    if spell.is_ordinary_pawn() {
        lines.extend(AS_A_PAWN);
        said += " It is no longer an ordinary pawn, so its pawn's moves are written too. En passant no longer applies to it.";
    }
    let last = spell.motions().map(|(_, span)| span).next_back();
    let (at, addition) = addition(
        &text,
        &spell,
        &lines,
        last,
        if last.is_some() { "" } else { "\n" },
    );
    drawn(&(at..at), &addition, &line, said)
}

/// Where new lines go, and their text: after the `anchor` clause, or else after the last one, and
/// after its comment.
pub fn addition(
    text: &str,
    spell: &Outlined,
    lines: &[&str],
    anchor: Option<&Range<usize>>,
    gap: &str,
) -> (usize, String) {
    let spell = &spell.syntax;
    let anchor = anchor
        .or(spell.clauses.last().map(|(_, span)| span))
        .unwrap_or(&spell.name_span);
    let line_end = text[anchor.end..]
        .find(['\n', '\r'])
        .map_or(text.len(), |length| anchor.end + length);
    let closes = spell.span.end <= line_end && text[spell.span.clone()].ends_with('}');
    let at = if closes { spell.span.end - 1 } else { line_end };
    let before = text[..anchor.start]
        .rsplit(['\n', '\r'])
        .next()
        .unwrap_or_default();
    let indent = if before.trim().is_empty() {
        before
    } else {
        "    "
    };
    let after = if closes { "\n" } else { "" };
    let lines: String = lines
        .iter()
        .map(|line| format!("\n{indent}{line}"))
        .collect();
    (at, format!("{gap}{lines}{after}"))
}

/// A clause's span, widened to its whole line if nothing else is on it.
pub fn with_its_line(text: &str, span: &Range<usize>) -> Range<usize> {
    let before = text[..span.start].trim_end_matches([' ', '\t']);
    let after = text[span.end..].trim_start_matches([' ', '\t', '\r']);
    if before.ends_with('\n') && after.starts_with('\n') {
        before.len()..text.len() - after.len() + 1
    } else {
        span.clone()
    }
}
