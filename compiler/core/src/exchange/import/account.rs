//! How a sheet was read, for its owner to check.

use super::columns::Column;

#[derive(Clone, Debug, Default)]
pub struct Account {
    pub sheets: Vec<SheetAccount>,
    /// The sheets with only their columns, if those kept every row from being read.
    pub headers: Vec<SheetAccount>,
    /// How many spells were written, or would be but for errors in others.
    pub spells: usize,
    /// How many of those have a table rule.
    pub unplayed: usize,
    /// Whether `--keep-going` is worth a try, if there are errors.
    pub could_go_on: bool,
}

#[derive(Clone, Debug)]
pub struct SheetAccount {
    /// The file, and the sheet if there are several.
    pub name: String,
    pub columns: Vec<Column>,
    /// Those whose rules are in English.
    pub rows: Vec<Comparison>,
}

/// A row's words beside its card's.
#[derive(Clone, Debug)]
pub struct Comparison {
    /// As a spreadsheet shows it.
    pub row: usize,
    pub name: String,
    pub written: Vec<Quotation>,
    pub card: Vec<String>,
}

/// The words of a cell, with the title of its column.
#[derive(Clone, Debug)]
pub struct Quotation {
    pub title: String,
    pub words: String,
}
