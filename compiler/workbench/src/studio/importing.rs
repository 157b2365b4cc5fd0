//! A sheet that is dropped or pasted: how its columns and rows are read.

use std::collections::HashMap;
use std::path::Path;

use praxis_core::import::{self, Account, ColumnChoice, Field, Options};
use praxis_core::{Checked, Code, Diagnostic, decode, load};
use serde::{Deserialize, Serialize};

use super::catalog::Listed;
use super::refusal::{Refusal, RefusalKind};
use super::upload::Upload;
use crate::text::with_help;

/// A longer list would not be read, and is slow to draw.
const MOST_NOTES: usize = 100;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Importing {
    pub file: Upload,
    /// What the designer says that some columns are, by their letters.
    pub columns: Vec<(String, String)>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Reading {
    /// All that a column can be read as: each word, and its label.
    pub fields: Vec<(&'static str, String)>,
    pub columns: Vec<ReadColumn>,
    pub rows: Vec<ReadRow>,
    /// What was left out or not understood.
    pub notes: Vec<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReadColumn {
    pub letters: String,
    pub title: String,
    pub field: &'static str,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReadRow {
    pub spell: Listed,
    /// The row's own words, by the titles of their columns.
    pub written: Vec<(String, String)>,
    /// Whether some of them are only printed, and not played.
    pub has_table_rule: bool,
}

fn label(field: Field) -> String {
    match field {
        Field::Detail => "A detail, such as rarity".to_owned(),
        Field::Ignore => "Leave it out".to_owned(),
        Field::Allow => "Warnings to switch off".to_owned(),
        _ => field.name()[..1].to_uppercase() + &field.name()[1..].replace('_', " "),
    }
}

/// The text of a spell file, if it has no errors.
fn as_it_is(path: &Path, bytes: &[u8]) -> Checked<String> {
    match decode::text(path, bytes) {
        Ok(source) => load::spells_from_text(path, &source.text).map(|_| source.text.clone()),
        Err(error) => Checked::new(None, vec![*error]),
    }
}

pub fn read(request: &Importing) -> Result<Reading, Refusal> {
    let choice = |(letters, field): &(String, String)| {
        Ok(ColumnChoice {
            title: letters.clone(),
            field: field.parse()?,
        })
    };
    let columns = request
        .columns
        .iter()
        .map(choice)
        .collect::<Result<_, String>>();
    let options = Options {
        columns: columns.map_err(|why| Refusal::new(RefusalKind::Malformed, why))?,
        keep_going: true,
        variant: None,
    };
    let (path, bytes) = (Path::new(&request.file.name), request.file.bytes()?);
    let (read, account) = match load::is_spell_file(path) {
        true => (as_it_is(path, &bytes), Account::default()),
        false => import::with_account(path, &bytes, &options),
    };
    let set = read
        .value
        .and_then(|text| load::spells_from_text("imported.spell", &text).value)
        .unwrap_or_default();
    let quoted: HashMap<&str, _> = account
        .sheets
        .iter()
        .flat_map(|sheet| &sheet.rows)
        .map(|row| (row.name.as_str(), &row.written))
        .collect();
    let row = |spell| {
        let listed = Listed::of(spell);
        let written = quoted
            .get(listed.name.as_str())
            .into_iter()
            .copied()
            .flatten();
        ReadRow {
            written: written
                .map(|cell| (cell.title.clone(), cell.words.clone()))
                .collect(),
            has_table_rule: !spell.table_rules.is_empty(),
            spell: listed,
        }
    };
    let sheet = account.sheets.first().or(account.headers.first());
    let column = |column: &import::Column| ReadColumn {
        letters: column.letters(),
        title: column.title.clone(),
        field: column.field.name(),
    };
    // The command line's advice on columns is about its options.
    let told =
        |found: &Diagnostic| match found.help.as_ref().is_some_and(|help| help.contains("`--")) {
            true if found.code == Code::BadSheet => {
                format!("{} Say above what each column is.", found.message)
            }
            true => found.message.clone(),
            false => with_help(found, " "),
        };
    Ok(Reading {
        fields: Field::ALL.map(|field| (field.name(), label(field))).into(),
        columns: sheet
            .iter()
            .flat_map(|sheet| &sheet.columns)
            .map(column)
            .collect(),
        rows: set.spells.iter().map(row).collect(),
        notes: read.diagnostics.iter().take(MOST_NOTES).map(told).collect(),
    })
}
