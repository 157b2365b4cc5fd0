//! One row of a sheet to a spell.

mod rules;

use praxis_grammar::phrase::Heading;
use praxis_grammar::{Clause, limits};

use super::account::Quotation;
use super::cells::{self, Read};
use super::columns::Column;
use super::draft::{self, Draft, Wordings};
use super::grid::{Flaw, SheetCell, SheetRow};
use super::header::{self, SheetHeader};
use super::titles::{Doubt, Field};
use crate::describe::tables;
use crate::source::{Code, Diagnostic, Severity, names};

/// What the rows of a file add up to.
#[derive(Default)]
pub(super) struct Gathered {
    /// Each sheet's columns, for when no row can be read by them.
    pub(super) headers: Vec<super::SheetAccount>,
    pub(super) findings: Vec<Diagnostic>,
    pub(super) wordings: Wordings,
    /// Whether a row has been given up.
    pub(super) has_error: bool,
}

pub(super) struct RowReader<'a> {
    pub(super) sheet: &'a str,
    pub(super) header: &'a SheetHeader,
    pub(super) keep_going: bool,
    pub(super) gathered: &'a mut Gathered,
}

/// A cell of rules.
struct Passage<'a> {
    column: &'a Column,
    heading: Heading,
    text: String,
    origin: String,
}

fn located(origin: &str, error: Diagnostic) -> Diagnostic {
    Diagnostic {
        message: format!("{origin}: {}", error.message),
        ..error
    }
}

impl RowReader<'_> {
    /// The row's spell, and the designer's words for its rules if any are English.
    pub(super) fn read(&mut self, row: &SheetRow) -> Option<(Draft, Vec<Quotation>)> {
        let mut draft = Draft::default();
        let (mut passages, mut notations) = (Vec::new(), Vec::new());
        for column in self
            .header
            .columns
            .iter()
            .filter(|column| column.field != Field::Ignore)
        {
            let origin = || {
                let title = if column.is_as_titled() {
                    column.field.name()
                } else {
                    &column.title
                };
                format!(
                    "{}, row {}, column {} ({title})",
                    self.sheet,
                    row.number,
                    column.letters()
                )
            };
            let text = match (row.cell(column.index), column.field) {
                (None, Field::Name | Field::Figure | Field::Fatigue) => {
                    let message = format!(
                        "The cell is empty, and every spell needs its {}.",
                        column.field
                    );
                    let help = "Fill it in. If the row is no spell, clear it, or make it one cell that starts with #.";
                    self.give_up(
                        &mut draft,
                        located(
                            &origin(),
                            Diagnostic::error(Code::MissingClause, message).help(help),
                        ),
                    );
                    continue;
                }
                (None, field) => {
                    draft.lacking.extend(
                        matches!(field, Field::Movement | Field::Betza)
                            .then(|| (Code::NoMovement, origin())),
                    );
                    continue;
                }
                (Some(SheetCell::Text(text)), _) | (Some(SheetCell::Date(text)), Field::Detail) => {
                    text
                }
                (Some(SheetCell::Date(_)), _) => {
                    self.give_up(&mut draft, located(&origin(), Flaw::Date.error()));
                    continue;
                }
                (Some(SheetCell::Flawed(flaw)), field) => {
                    self.refuse_value(&mut draft, field, located(&origin(), flaw.error()));
                    continue;
                }
            };
            // Spaces around a cell are taken for padding, unless `praxis build` wrote the sheet.
            let text = names::composed(tables::unguarded(if self.header.is_built {
                text
            } else {
                text.trim()
            }));
            match (column.field, column.field.heading()) {
                (Field::Name, _) => {
                    draft.name = if self.header.is_built {
                        text
                    } else {
                        text.replace('\n', " ")
                    };
                    draft.origin = origin();
                }
                (field, _)
                    if cells::is_dash(&text)
                        && !matches!(field, Field::Figure | Field::Fatigue | Field::Flavor) => {}
                (Field::Betza, _) => notations.push((text, origin())),
                (_, Some(heading)) => {
                    let label = column
                        .is_part_of_rule
                        .then(|| format!("{}: ", column.title.trim_end_matches([':', '?'])));
                    passages.push(Passage {
                        column,
                        heading,
                        text: label.unwrap_or_default() + text.trim(),
                        origin: origin(),
                    });
                }
                (_, None) => self.take_value(&mut draft, column, &text, origin()),
            }
        }
        // The moves go first, then what belongs to them, as later words may change earlier ones.
        passages.sort_by_key(|passage| {
            (
                passage.heading != Heading::Movement,
                !passage.column.is_part_of_rule,
            )
        });
        let quotations = self.take_rules(&mut draft, &passages);
        for (notation, origin) in notations {
            self.take_betza(&mut draft, &notation, origin);
        }
        draft.findings_before = self.gathered.findings.len();
        (!draft.name.is_empty()).then_some((draft, quotations))
    }

    fn give_up(&mut self, draft: &mut Draft, error: Diagnostic) {
        (draft.broken, self.gathered.has_error) = (true, true);
        self.gathered.findings.push(if self.keep_going {
            draft::left_out(error)
        } else {
            error
        });
    }

    /// A spell can do without a cell that has no effect on play.
    fn refuse_value(&mut self, draft: &mut Draft, field: Field, error: Diagnostic) {
        let is_spare = field == Field::Detail && error.code != Code::Limit
            || self.keep_going
                && matches!(
                    field,
                    Field::Detail | Field::Flavor | Field::Art | Field::Allow
                );
        match is_spare {
            true => self.gathered.findings.push(Diagnostic {
                severity: Severity::Warning,
                message: format!("{} The cell is left out.", error.message),
                ..error
            }),
            false => self.give_up(draft, error),
        }
    }

    fn take_value(&mut self, draft: &mut Draft, column: &Column, text: &str, origin: String) {
        let field = column.field;
        let detail = |value: &str| Clause::Detail {
            label: column.title.clone(),
            value: value.to_owned(),
        };
        let clauses: Vec<Read> = match field {
            Field::Figure => vec![cells::figure(text)],
            Field::Fatigue | Field::Level => vec![cells::number(field.name(), text)],
            Field::Flavor => vec![cells::text("flavor", &tables::with_line_breaks(text))],
            Field::Art => vec![cells::text("art", text.trim())],
            Field::Tags | Field::Allow => Vec::from_iter(cells::words(field.name(), text)),
            Field::TableRules => cells::quoted("rule", text).unwrap_or_else(|| {
                let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
                lines.map(|line| cells::text("rule", line)).collect()
            }),
            Field::Detail if text.starts_with("detail \"") => {
                cells::quoted("detail", text).unwrap_or_default()
            }
            Field::Detail if text.len() > limits::CLAUSE_LENGTH / 4 => {
                vec![cells::parse(&detail(text).to_string(), text)]
            }
            Field::Detail => {
                if column.doubt != Doubt::Chosen && header::reads_as_rule(text, true) {
                    let message = format!(
                        "{origin}: `{}` reads like a rule, but its column is kept as a detail, with no effect on play.",
                        names::excerpt(text)
                    );
                    let help = format!(
                        "If the column holds rules, add `--column \"{}=abilities\"`.",
                        column.title
                    );
                    self.gathered
                        .findings
                        .push(Diagnostic::warning(Code::ImportNote, message).help(help));
                }
                vec![Ok(detail(text))]
            }
            Field::Name
            | Field::Movement
            | Field::Captures
            | Field::Placement
            | Field::Conditions
            | Field::Victory
            | Field::Loss
            | Field::Abilities
            | Field::Betza
            | Field::Ignore => Vec::new(),
        };
        for clause in clauses {
            match clause.map_err(|error| located(&origin, *error)) {
                Ok(clause) => draft.clauses.push((clause, origin.clone())),
                Err(error) if self.keep_going && matches!(field, Field::Tags | Field::Level) => {
                    draft.clauses.push((detail(text), origin.clone()));
                    let message = format!("{} It is kept as a detail.", error.message);
                    self.gathered.findings.push(Diagnostic {
                        severity: Severity::Warning,
                        message,
                        ..error
                    });
                }
                Err(error) => self.refuse_value(draft, field, error),
            }
        }
    }
}
