//! The `praxis` command.

mod board;
mod commands;
mod disk;
mod failure;
mod format;
mod games;
mod lsp;
mod ordinary_files;
mod play;
mod position_args;
mod report;
mod studio;
mod writer;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    match commands::Cli::parse().run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}
