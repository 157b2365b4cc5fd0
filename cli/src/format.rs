//! The value of `--format`.

use std::io::{self, Write};

use clap::ValueEnum;
use serde::Serialize;

/// The value of `--format`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Format {
    /// For people
    #[default]
    Text,
    /// For programs
    Json,
}

impl Format {
    /// Prints results to standard output, as JSON or else by `text`.
    pub fn print<T: Serialize>(
        self,
        results: &T,
        text: impl FnOnce(&mut dyn Write, &T) -> io::Result<()>,
    ) -> io::Result<()> {
        let mut out = io::stdout().lock();
        match self {
            Format::Json => writeln!(out, "{}", serde_json::to_string_pretty(results)?),
            Format::Text => text(&mut out, results),
        }
    }
}
