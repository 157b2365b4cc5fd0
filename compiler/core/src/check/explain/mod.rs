//! The page of every lint and every error: for `praxis explain`, editors and the manual.

mod duels;
mod spells;
mod summoning;
mod tools;

use std::fmt::Write;

use super::lints;
pub use super::page::{Example, Page};
use crate::source::{Chapter, Code};

/// The page for a code.
pub fn page_of(code: Code) -> Page {
    let explanation = match code {
        Code::Lint(lint) => lints::explanation(lint),
        Code::Syntax => spells::SYNTAX,
        Code::MissingClause => spells::MISSING_CLAUSE,
        Code::RepeatedClause => spells::REPEATED_CLAUSE,
        Code::OutOfRange => spells::OUT_OF_RANGE,
        Code::DuplicateName => spells::DUPLICATE_NAME,
        Code::ImpossibleMovement => spells::IMPOSSIBLE_MOVEMENT,
        Code::NoMovement => spells::NO_MOVEMENT,
        Code::PawnCondition => spells::PAWN_CONDITION,
        Code::BadArt => spells::BAD_ART,
        Code::HouseRule => spells::HOUSE_RULE,
        Code::UnknownKey => duels::UNKNOWN_KEY,
        Code::UnknownSpell => duels::UNKNOWN_SPELL,
        Code::OverFatigue => duels::OVER_FATIGUE,
        Code::FormulaNotOwned => duels::FORMULA_NOT_OWNED,
        Code::TooManySummons => duels::TOO_MANY_SUMMONS,
        Code::BannedSummon => duels::BANNED_SUMMON,
        Code::BadWager => duels::BAD_WAGER,
        Code::UnknownWeapon => duels::UNKNOWN_WEAPON,
        Code::TextCutShort => duels::TEXT_CUT_SHORT,
        Code::HouseRulesConflict => duels::HOUSE_RULES_CONFLICT,
        Code::FigureTaken => summoning::FIGURE_TAKEN,
        Code::FigureExhausted => summoning::FIGURE_EXHAUSTED,
        Code::BishopColor => summoning::BISHOP_COLOR,
        Code::PushBlocked => summoning::PUSH_BLOCKED,
        Code::WizardColumn => summoning::WIZARD_COLUMN,
        Code::ColumnFull => summoning::COLUMN_FULL,
        Code::BadPlacement => summoning::BAD_PLACEMENT,
        Code::StartsInCheck => summoning::STARTS_IN_CHECK,
        Code::StartsDecided => summoning::STARTS_DECIDED,
        Code::UnreadableFile => tools::UNREADABLE_FILE,
        Code::Limit => tools::LIMIT,
        Code::NoSpells => tools::NO_SPELLS,
        Code::BadValues => tools::BAD_VALUES,
        Code::BadPosition => tools::BAD_POSITION,
        Code::IllegalMove => tools::ILLEGAL_MOVE,
        Code::BadCommand => tools::BAD_COMMAND,
        Code::BadRecord => tools::BAD_RECORD,
        Code::CardOverflow => tools::CARD_OVERFLOW,
        Code::MissingGlyph => tools::MISSING_GLYPH,
        Code::BadFont => tools::BAD_FONT,
        Code::BadTemplate => tools::BAD_TEMPLATE,
        Code::BadSheet => tools::BAD_SHEET,
        Code::NotImported => tools::NOT_IMPORTED,
        Code::NotUnderstood => tools::NOT_UNDERSTOOD,
        Code::ImportNote => tools::IMPORT_NOTE,
        Code::Untranslatable => tools::UNTRANSLATABLE,
        Code::ExportDiffers => tools::EXPORT_DIFFERS,
    };
    Page::new(code, explanation)
}

/// The page for a name, in any letter case, with `_` or a space for `-`.
pub fn page(name: &str) -> Option<Page> {
    Code::named(name).map(page_of)
}

/// Every page, under the manual's headings.
pub fn chapters() -> [(&'static str, Vec<Page>); 5] {
    [
        ("Lints", Chapter::Lints),
        ("Errors in a spell", Chapter::Spell),
        ("Errors in a duel", Chapter::Duel),
        ("Errors in summoning", Chapter::Summoning),
        ("Files, play, cards, import and export", Chapter::Tools),
    ]
    .map(|(heading, chapter)| {
        let codes = Code::ALL.iter().filter(|code| code.chapter() == chapter);
        (heading, codes.copied().map(page_of).collect())
    })
}

/// The manual's list of lints and errors.
pub fn manual() -> String {
    let mut text = String::new();
    for (heading, pages) in chapters() {
        let _ = write!(text, "\n## {heading}\n\n| name | finding |\n|---|---|\n");
        for Page { name, summary, .. } in &pages {
            let _ = writeln!(text, "| [`{name}`](#{name}) | {summary} |");
        }
        for page in &pages {
            let _ = write!(text, "\n### {}\n\n{}", page.name, page.markdown());
        }
    }
    text
}
