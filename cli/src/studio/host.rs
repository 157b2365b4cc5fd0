//! The disk, the dice and Typst, as the workbench borrows them.

use std::path::Path;
use std::{fs, io};

use praxis_core::Files;
use praxis_workbench::studio::{Host, Printer};

use crate::failure::Failure;
use crate::ordinary_files::OrdinaryFiles;
use crate::writer::{self, Kind};

pub struct ThisComputer;

impl Host for ThisComputer {
    fn files(&self) -> &(dyn Files + Sync) {
        &OrdinaryFiles
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), String> {
        writer::file(path, bytes, Kind::Edit).map_err(|failure| match failure {
            Failure::Call(why) => why,
            Failure::Reported | Failure::ClosedPipe => "it cannot be written".to_owned(),
        })
    }

    fn make_folder(&self, path: &Path) -> Result<(), String> {
        fs::create_dir(path).map_err(|error| error.to_string())
    }

    fn remove(&self, path: &Path) -> Result<(), String> {
        match fs::remove_file(path) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error.to_string()),
            _ => Ok(()),
        }
    }

    fn random(&self) -> Result<u64, String> {
        getrandom::u64().map_err(|error| error.to_string())
    }

    fn printer(&self) -> Option<&dyn Printer> {
        Some(&praxis_printer::Typst)
    }
}
