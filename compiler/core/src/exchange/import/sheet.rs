//! Sheets to spells: which sheets count, and which of their rows.

use praxis_grammar::limits;

use super::account::{Comparison, SheetAccount};
use super::columns;
use super::draft::{self, Draft, note};
use super::grid::{Flaw, Sheet, SheetCell, SheetRow, letters};
use super::header::{self, SheetHeader};
use super::options::Options;
use super::row::{Gathered, RowReader};
use super::titles::Field;
use crate::describe::wording;
use crate::source::{Code, Diagnostic, limits::FILE_BYTES, names};

/// The spells of every sheet that has a header, and how each was read. With none, there is an error.
pub(super) fn drafts(
    file: &str,
    sheets: Vec<Sheet>,
    options: &Options,
    gathered: &mut Gathered,
) -> Option<(Vec<Draft>, Vec<SheetAccount>)> {
    let headed = |sheet: Sheet| {
        let at = columns::find_header(&sheet.rows, &options.columns)?;
        let header = SheetHeader::read(&sheet, at, &options.columns);
        Some((sheet, at, header))
    };
    let mut sheets: Vec<(Sheet, usize, SheetHeader)> =
        sheets.into_iter().filter_map(headed).collect();
    let unread = |(sheet, _, header): &(Sheet, usize, SheetHeader)| SheetAccount {
        name: sheet.name.clone(),
        columns: header.columns.clone(),
        rows: Vec::new(),
    };
    gathered.headers = sheets.iter().map(unread).collect();
    let is_whole = |header: &SheetHeader| header.missing().next().is_none();
    let is_header = |(sheet, at, _): &(Sheet, usize, SheetHeader)| {
        columns::known_titles(&sheet.rows[*at], &options.columns) > 1
    };
    let mut errors = Vec::new();
    for choice in &options.columns {
        if sheets
            .iter()
            .all(|(sheet, at, _)| choice.columns(&sheet.rows[*at]).is_empty())
        {
            let seen: Vec<String> = sheets.iter().map(|(.., header)| header.titles()).collect();
            let message = format!(
                "{file} has no column called `{}`. It has {}.",
                choice.title,
                seen.join("; ")
            );
            let titles = sheets
                .iter()
                .flat_map(|(.., header)| &header.columns)
                .map(|column| column.title.as_str());
            let help = names::nearest(&choice.title, titles)
                .map(|title| format!("Did you mean `{title}`?"));
            errors.push(Diagnostic {
                help,
                ..Diagnostic::error(Code::BadSheet, message)
            });
        }
    }
    if sheets.iter().any(|(.., header)| is_whole(header)) {
        for (sheet, _, header) in sheets.extract_if(.., |(.., header)| !is_whole(header)) {
            let message = format!(
                "{} has no header with `name`, `figure` and `fatigue`, and is left out. It has {}.",
                sheet.name,
                header.titles()
            );
            gathered.findings.push(note(message));
        }
    } else if sheets.iter().any(is_header) {
        sheets.retain(is_header);
    } else {
        let seen = sheets.drain(..).map(|(sheet, at, header)| {
            format!(
                " Row {} of {} has {}.",
                sheet.rows[at].number,
                sheet.name,
                header.titles()
            )
        });
        let message = format!(
            "{file} has no header row that Praxis knows.{}",
            String::from_iter(seen)
        );
        let help = "Say which columns hold the name, figure, fatigue and movement, each as in `--column \"Their name=fatigue\"`.";
        errors.push(Diagnostic::error(Code::BadSheet, message).help(help));
    }
    for (sheet, at, header) in &mut sheets {
        errors.extend(header.errors(&format!("{}, row {}", sheet.name, sheet.rows[*at].number)));
        errors.extend(spread_merges(sheet, *at, header));
    }
    if !errors.is_empty() {
        gathered.findings.extend(errors);
        return None;
    }

    let (mut drafts, mut accounts) = (Vec::new(), Vec::new());
    let mut has_rows = false;
    for (sheet, at, mut header) in sheets {
        header.label_details(&sheet, at, &mut gathered.findings);
        let body: Vec<&SheetRow> = sheet.rows[at + 1..]
            .iter()
            .filter(|row| is_spell(row, &sheet.rows[at], &header))
            .collect();
        has_rows |= !body.is_empty();
        gathered.findings.extend(hidden_rows(&sheet, &body));
        let mut reader = RowReader {
            sheet: &sheet.name,
            header: &header,
            keep_going: options.keep_going,
            gathered,
        };
        let mut rows = Vec::new();
        for row in body {
            if let Some(error) = split_cell(&sheet, &sheet.rows[at], row) {
                reader.gathered.findings.push(if options.keep_going {
                    draft::left_out(error)
                } else {
                    error
                });
            } else if (options.keep_going
                || reader.gathered.findings.len() < limits::ERRORS
                || !reader.gathered.has_error)
                && let Some((draft, written)) = reader.read(row)
            {
                if !draft.broken && !written.is_empty() {
                    rows.push(Comparison {
                        row: row.number,
                        name: draft.name.clone(),
                        written,
                        card: Vec::new(),
                    });
                }
                drafts.push(draft);
            }
        }
        accounts.push(SheetAccount {
            name: sheet.name.clone(),
            columns: header.columns,
            rows,
        });
    }
    if !has_rows {
        gathered.findings.push(Diagnostic::error(
            Code::BadSheet,
            format!("{file} has no spell below its header."),
        ));
        return None;
    }
    Some((drafts, accounts))
}

/// Whether a row is meant as a spell: no comment, repeated header, or row that has only a number.
fn is_spell(row: &SheetRow, titles: &SheetRow, header: &SheetHeader) -> bool {
    let is_comment = matches!(&row.cells[..], [(_, only)] if only.text().trim_start().starts_with('#') || only.text() == "```");
    let mut used = header
        .columns
        .iter()
        .filter(|column| !matches!(column.field, Field::Detail | Field::Ignore));
    let repeats = |field: &Field| {
        let both = header
            .column(*field)
            .and_then(|column| row.cell(column.index).zip(titles.cell(column.index)));
        both.is_some_and(|(cell, title)| names::same(cell.text(), title.text()))
    };
    used.any(|column| row.cell(column.index).is_some())
        && !is_comment
        && !Field::REQUIRED.iter().all(repeats)
}

/// Gives a cell that is merged over several rows to each of them, if that keeps within the limit.
fn spread_merges(sheet: &mut Sheet, header_at: usize, header: &SheetHeader) -> Option<Diagnostic> {
    let name = header.column(Field::Name)?.index;
    let body = &mut sheet.rows[header_at + 1..];
    let mut copied = 0;
    for merge in &sheet.layout.merges {
        let (first, end) = (
            body.partition_point(|row| row.number < merge.rows.start),
            body.partition_point(|row| row.number < merge.rows.end),
        );
        let column = merge.columns.start;
        let Some(rows @ [_, _, ..]) = body.get_mut(first..end).filter(|rows| {
            rows.first()
                .is_some_and(|row| row.number == merge.rows.start)
        }) else {
            continue;
        };
        let cell = match rows[0].cell(column) {
            None => continue,
            Some(_) if column == name => SheetCell::Flawed(Flaw::SharedName(merge.rows.clone())),
            Some(cell) => cell.clone(),
        };
        copied += rows.len() * (cell.text().len() + 16);
        if copied > FILE_BYTES {
            let message = format!(
                "The merged cells of {} come to more than {} MiB, which is the limit.",
                sheet.name,
                FILE_BYTES >> 20
            );
            return Some(Diagnostic::error(Code::Limit, message));
        }
        rows.iter_mut()
            .for_each(|row| row.set(column, cell.clone()));
    }
    None
}

fn hidden_rows(sheet: &Sheet, body: &[&SheetRow]) -> Option<Diagnostic> {
    let mut hidden = sheet.layout.hidden_rows.clone();
    hidden.sort_by_key(|rows| rows.start);
    let is_hidden = |number: &usize| {
        hidden[..hidden.partition_point(|rows| rows.start <= *number)]
            .last()
            .is_some_and(|rows| rows.contains(number))
    };
    let mut numbers: Vec<String> = body
        .iter()
        .map(|row| row.number)
        .filter(is_hidden)
        .map(|number| number.to_string())
        .collect();
    header::shorten(&mut numbers);
    let (noun, verb) = match numbers.len() {
        0 => return None,
        1 => ("row", "is"),
        _ => ("rows", "are"),
    };
    let message = format!(
        "{}: The hidden {noun} {} {verb} imported too.",
        sheet.name,
        wording::list(&numbers, "and")
    );
    Some(
        Diagnostic::warning(Code::ImportNote, message)
            .help("To leave a spell out, delete its row."),
    )
}

fn split_cell(sheet: &Sheet, header: &SheetRow, row: &SheetRow) -> Option<Diagnostic> {
    let (separator, column) = sheet.separator.zip(spill(header, row))?;
    let message = format!(
        "{}, row {}, column {}: The row has more cells than the header.",
        sheet.name,
        row.number,
        letters(column)
    );
    let help = format!(
        "A cell with {separator:?} in it needs quotation marks around it, as in \"leaper (1,2); locust 2\"."
    );
    Some(Diagnostic::error(Code::BadSheet, message).help(help))
}

/// Where a separator without quotation marks seems to have split a cell. Spare separators at the
/// end of a row are common, so those alone prove nothing.
fn spill(header: &SheetRow, row: &SheetRow) -> Option<usize> {
    let is_spaced = |(_, cell): &(usize, SheetCell)| cell.text().starts_with(' ');
    let is_tail = |cell: &&(usize, SheetCell)| {
        let closes = cell
            .1
            .text()
            .split('(')
            .next()
            .is_some_and(|start| start.contains(')'));
        row.width > header.width
            && (closes || is_spaced(cell) && !header.cells.iter().any(is_spaced))
    };
    let beyond = row.cells.last().filter(|cell| cell.0 >= header.width);
    row.cells
        .iter()
        .skip(1)
        .find(is_tail)
        .or(beyond)
        .map(|cell| cell.0)
}
