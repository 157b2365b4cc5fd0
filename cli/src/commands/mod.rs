//! The command line. Each command is a module with an `Args` that carries its help, and a `run`.

mod army;
mod balance;
mod build;
mod check;
mod completions;
mod diff;
mod explain;
mod export;
mod fmt;
mod import;
mod lsp;
mod new;
mod pack;
mod perft;
mod play;
mod review;
mod show;
mod studio;
mod template;

use clap::{Parser, Subcommand};

use crate::failure::Failure;
use crate::format::Format;

/// Checks summoning spells for The Duel Arcane, and makes their cards, tables and move generators.
#[derive(Parser)]
#[command(name = "praxis", version, max_term_width = 100)]
#[command(after_help = "Examples:
  praxis build                  Print the starter pack into out/
  praxis new my-spells          Start a set of your own
  praxis check my-spells        Find its mistakes
  praxis studio my-spells       Design them in your browser
  praxis play                   Duel with the starter pack

Exit status: 0 fine, 1 the input has errors, 2 a wrong call or an I/O failure.")]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    New(new::Args),
    Check(check::Args),
    Build(build::Args),
    Studio(studio::Args),
    Play(play::Args),
    Fmt(fmt::Args),
    Show(show::Args),
    Perft(perft::Args),
    Template(template::Args),
    Balance(balance::Args),
    Review(review::Args),
    Army(army::Args),
    Pack(pack::Args),
    Explain(explain::Args),
    Diff(diff::Args),
    Import(import::Args),
    Export(export::Args),
    Lsp(lsp::Args),
    Completions(completions::Args),
}

impl Cli {
    pub fn run(self) -> Result<(), Failure> {
        match self.command {
            Command::New(args) => new::run(args),
            Command::Check(args) => check::run(args),
            Command::Build(args) => build::run(args),
            Command::Studio(args) => studio::run(args),
            Command::Play(args) => play::run(args),
            Command::Fmt(args) => fmt::run(args),
            Command::Show(args) => show::run(args),
            Command::Perft(args) => perft::run(args),
            Command::Template(args) => template::run(args),
            Command::Balance(args) => balance::run(args),
            Command::Review(args) => review::run(args),
            Command::Army(args) => army::run(args),
            Command::Pack(args) => pack::run(args),
            Command::Explain(args) => explain::run(args),
            Command::Diff(args) => diff::run(args),
            Command::Import(args) => import::run(args),
            Command::Export(args) => export::run(args),
            Command::Lsp(args) => lsp::run(args),
            Command::Completions(args) => completions::run(args),
        }
    }
}
