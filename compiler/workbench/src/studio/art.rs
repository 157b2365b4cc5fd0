//! A picture that is dropped on the card.

use std::path::Path;

use praxis_core::{Files, check};
use serde::Deserialize;

use super::folder::Folder;
use super::refusal::Refusal;
use super::upload::Upload;
use super::writing::Text;

const FOLDER: &str = "art";

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Picture {
    pub folder: String,
    pub file: Upload,
}

/// Copies a picture into the set, over no other, and gives its path there.
pub fn add(folder: &Folder, request: &Picture) -> Result<Text, Refusal> {
    folder.expect(&request.folder)?;
    let (name, bytes) = (&request.file.name, request.file.bytes()?);
    let ending = check::picture_ending(&bytes)
        .ok_or_else(|| Refusal::cannot(format!("{name} is not a PNG, JPEG or SVG picture.")))?;
    let stem = Path::new(name)
        .file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase();
    // Plain letters keep the name the same on every system.
    let words: Vec<&str> = stem
        .split(|letter: char| !letter.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let stem: String = if words.is_empty() {
        "picture".to_owned()
    } else {
        words.join("-").chars().take(60).collect()
    };

    let failed = |why: String| {
        Refusal::cannot(format!(
            "The picture cannot be put in the set's folder: {why}."
        ))
    };
    let (files, home, _turn) = (folder.stored(), folder.root.join(FOLDER), folder.turn());
    files
        .admit(&home)
        .map_err(|error| failed(error.to_string()))?;
    if !files.is_dir(&home) {
        folder.host.make_folder(&home).map_err(failed)?;
    }
    let taken = files.list(&home).unwrap_or_default();
    for number in 1.. {
        let name = if number == 1 {
            format!("{stem}.{ending}")
        } else {
            format!("{stem}-{number}.{ending}")
        };
        let (path, text) = (home.join(&name), format!("{FOLDER}/{name}"));
        if !taken.iter().any(|other| {
            other
                .file_name()
                .is_some_and(|other| other.eq_ignore_ascii_case(&name))
        }) {
            folder.host.write(&path, &bytes).map_err(failed)?;
            return Ok(Text { text });
        } else if files.read(&path).is_ok_and(|old| old == bytes) {
            return Ok(Text { text });
        }
    }
    Err(failed("it has no free name".to_owned()))
}
