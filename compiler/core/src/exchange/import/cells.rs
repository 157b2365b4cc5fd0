//! The cells that hold one value, such as a figure, a cost or a flavor text.

use praxis_grammar::{Clause, parse_clause, phrase, quote};

use crate::model::lower;
use crate::model::meaning::Meaning;
use crate::source::{Code, Diagnostic, Source, names};

pub(super) type Read = Result<Clause, Box<Diagnostic>>;

/// Whether this is the dash that people leave where a column does not apply.
pub(super) fn is_dash(cell: &str) -> bool {
    matches!(cell.trim(), "-" | "–" | "—" | "--")
}

pub(super) fn figure(cell: &str) -> Read {
    match phrase::figure(cell) {
        Some(figure) => Ok(Clause::Figure(figure)),
        None => value(
            &format!(
                "figure {}",
                without_keyword(&phrase::narrow(cell), "figure")
            ),
            cell,
            "a figure",
        ),
    }
}

/// The `fatigue` or `level` clause.
pub(super) fn number(keyword: &str, cell: &str) -> Read {
    let typed = without_keyword(cell, keyword);
    let number =
        phrase::amount(typed).map_or_else(|| whole_number(typed), |amount| amount.to_string());
    value(&format!("{keyword} {number}"), cell, "a whole number")
}

/// The clause for a cell that must hold one kind of value.
fn value(clause: &str, cell: &str, kind: &str) -> Read {
    parse(clause, cell.trim()).map_err(|mut error| {
        if error.code == Code::Syntax {
            error.message = format!("`{}` is not {kind}.", names::excerpt(cell.trim()));
        }
        error
    })
}

pub(super) fn is_number(cell: &str) -> bool {
    phrase::amount(cell).is_some() || whole_number(cell.trim()).parse::<f64>().is_ok()
}

/// The `flavor` or `art` clause.
pub(super) fn text(keyword: &str, cell: &str) -> Read {
    parse(&format!("{keyword} {}", quote(cell)), cell.trim())
}

/// The `tags` or `allow` clause, if the cell has a word.
pub(super) fn words(keyword: &str, cell: &str) -> Option<Read> {
    let words: Vec<&str> = cell
        .split([',', ';', '\n'])
        .map(str::trim)
        .filter(|word| !word.is_empty())
        .collect();
    (!words.is_empty()).then(|| parse(&format!("{keyword} {}", words.join(", ")), cell.trim()))
}

/// The cell's clauses, if it starts as one with this keyword does, as in rules.csv.
pub(super) fn quoted(keyword: &str, cell: &str) -> Option<Vec<Read>> {
    let is_clause = cell
        .strip_prefix(keyword)
        .is_some_and(|rest| rest.starts_with(" \""));
    is_clause.then(|| phrase::parts(cell).map(|part| parse(part, part)).collect())
}

/// Whether the clauses give every move of this one.
pub(super) fn already_moves<'a>(
    clauses: impl Iterator<Item = &'a Clause>,
    clause: &Clause,
) -> bool {
    let atoms = |clause: &Clause| match clause {
        Clause::Movement(motion) => lower::movement(motion).atoms().to_vec(),
        _ => Vec::new(),
    };
    let given: Meaning = clauses.flat_map(atoms).collect();
    atoms(clause).into_iter().all(|atom| given.gives(atom))
}

fn without_keyword<'a>(text: &'a str, keyword: &str) -> &'a str {
    match text.trim().split_once(char::is_whitespace) {
        Some((first, rest)) if first.eq_ignore_ascii_case(keyword) => rest.trim(),
        _ => text.trim(),
    }
}

/// `5.0`, `5,00` and `5E+00` are 5. `1,000` is left to be refused, as it may be a thousand.
fn whole_number(typed: &str) -> String {
    let text = phrase::narrow(typed).replace(',', ".");
    let is_grouped = text
        .split_once('.')
        .is_some_and(|(_, rest)| rest.len() == 3);
    match text.parse::<f64>() {
        Ok(number) if !is_grouped && number.fract() == 0.0 && number < 1e9 => number.to_string(),
        _ => typed.to_owned(),
    }
}

pub(super) fn parse(clause: &str, typed: &str) -> Read {
    parse_clause(clause).map_err(|error| {
        let error = Diagnostic::from_syntax(&Source::new("", ""), error);
        let (mut message, typed) = (error.message, format!("`{}`", names::excerpt(typed)));
        if !message.contains(&typed) {
            message += &format!(" The cell has {typed}.");
        }
        Box::new(Diagnostic {
            help: error.help,
            ..Diagnostic::error(error.code, message)
        })
    })
}
