//! Spells from wherever designers keep them: sheets, Betza notation and Fairy-Stockfish's variants.

mod account;
mod cells;
mod columns;
mod delimited;
mod draft;
mod grid;
mod header;
mod layout;
mod options;
mod pieces;
mod row;
mod sheet;
mod titles;
mod variants_ini;
mod workbook;

use std::collections::HashMap;
use std::path::Path;

use self::draft::{Draft, LEFT_OUT};
use self::row::Gathered;
use crate::check::load::Imported;
use crate::describe::{tables, wording};
use crate::model::SpellSet;
use crate::source::{Checked, Code, Diagnostic, Severity, decode, names};

pub use account::{Account, Comparison, Quotation, SheetAccount};
pub use columns::{Column, ColumnChoice};
pub use options::Options;
pub use pieces::betza;
pub use titles::Field;

/// The `.spell` text for a CSV, TSV, XLSX, ODS or `variants.ini` file, known by its content.
///
/// `variant` picks one variant out of a `variants.ini`.
pub fn file(path: &Path, bytes: &[u8], variant: Option<&str>) -> Checked<String> {
    let options = Options {
        variant: variant.map(str::to_owned),
        ..Options::default()
    };
    read(path, bytes, &options)
}

/// As [`file`], with every option.
pub fn read(path: &Path, bytes: &[u8], options: &Options) -> Checked<String> {
    with_account(path, bytes, options).0
}

/// A player's sheet, of which every row that can be read is. Words that are not understood become
/// table rules, so that no spell is accepted for less than it says.
pub fn for_review(path: &Path, bytes: &[u8]) -> Imported {
    let options = Options {
        keep_going: true,
        ..Options::default()
    };
    let Checked {
        value,
        mut diagnostics,
    } = read(path, bytes, &options);
    diagnostics.retain(|found| found.is_error() || found.message.ends_with(LEFT_OUT));
    Imported {
        text: value.unwrap_or_default(),
        errors: diagnostics,
    }
}

/// As [`read`], and how the file was read.
pub fn with_account(path: &Path, bytes: &[u8], options: &Options) -> (Checked<String>, Account) {
    let name = path.display().to_string();
    let mut gathered = Gathered::default();
    let Some((drafts, sheets)) = drafts(path, bytes, options, &mut gathered) else {
        let account = Account {
            headers: gathered.headers,
            ..Account::default()
        };
        return (Checked::new(None, gathered.findings), account);
    };
    let (text, set, mut findings) = draft::salvage(
        &name,
        drafts,
        gathered.findings,
        &gathered.wordings,
        options.keep_going,
    );
    let mut account = account(sheets, set.as_ref());
    if options.keep_going && account.spells == 0 && !findings.iter().any(Diagnostic::is_error) {
        findings.push(Diagnostic::error(
            Code::NoSpells,
            format!("No spell of {name} can be imported."),
        ));
    }
    account.could_go_on = !options.keep_going && (account.spells > 0 || !account.sheets.is_empty());
    (Checked::new(Some(text), findings), account)
}

/// The file's spells, unless it cannot be read at all.
fn drafts(
    path: &Path,
    bytes: &[u8],
    options: &Options,
    gathered: &mut Gathered,
) -> Option<(Vec<Draft>, Vec<SheetAccount>)> {
    let (name, findings) = (path.display().to_string(), &mut gathered.findings);
    let misfit = |what: &str, flag: &str| {
        Diagnostic::error(Code::BadSheet, format!("{name} is {what}."))
            .help(format!("Leave out `{flag}`."))
    };
    let sheets = if workbook::is_one(bytes) {
        workbook::sheets(&name, bytes, findings)?
    } else {
        let source = decode::text(path, bytes)
            .map_err(|error| findings.push(*error))
            .ok()?;
        let text = source.text.replace("\r\n", "\n").replace('\r', "\n");
        if variants_ini::is_one(path, &text) {
            if !options.columns.is_empty() {
                findings.push(misfit("no sheet, so it has no columns", "--column"));
                return None;
            }
            let drafts = variants_ini::drafts(&name, &text, options.variant.as_deref(), findings);
            if options.keep_going && !drafts.is_empty() {
                for found in findings.iter_mut().filter(|found| found.is_error()) {
                    (found.severity, found.message) = (
                        Severity::Warning,
                        format!("{} It is left out.", found.message),
                    );
                }
            }
            return Some((drafts, Vec::new()));
        }
        vec![delimited::sheet(&name, &text, &options.columns, findings)?]
    };
    if options.variant.is_some() {
        findings.push(misfit(
            "a sheet, so it has no variant to choose",
            "--variant",
        ));
        return None;
    }
    sheet::drafts(&name, sheets, options, gathered)
}

/// Puts each card's wording beside its row, and drops the rows that gave no spell.
fn account(mut sheets: Vec<SheetAccount>, set: Option<&SpellSet>) -> Account {
    let spells = set.map_or(&[][..], |set| &set.spells);
    let mut by_name: HashMap<_, _> = spells
        .iter()
        .map(|spell| (names::key(&spell.name), spell))
        .collect();
    let usual = wording::placement(praxis_runtime::Placement::USUAL);
    for sheet in &mut sheets {
        sheet.rows.retain_mut(|row| {
            let spell = by_name.remove(&names::key(&row.name));
            row.card = spell.map(|spell| tables::text(spell)).unwrap_or_default();
            row.card.retain(|sentence| *sentence != usual);
            spell.is_some()
        });
    }
    let unplayed = spells
        .iter()
        .filter(|spell| !spell.table_rules.is_empty())
        .count();
    Account {
        sheets,
        spells: spells.len(),
        unplayed,
        headers: Vec::new(),
        could_go_on: false,
    }
}
