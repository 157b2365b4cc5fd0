//! `bad-art`: reads a spell's picture from inside its set's folder.

use std::collections::HashMap;
use std::io;
use std::path::Path;
use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use crate::describe::tables::fingerprint;
use crate::model::Art;
use crate::source::{Code, Diagnostic, Files, Place, names};

/// The bytes of art that one folder keeps in memory. The rest is read again as it is printed, so
/// that a set of photos costs no more than one of them.
const HELD: usize = 16 << 20;

/// The pictures of one folder. Spells that name the same file share its bytes.
pub(crate) struct Gallery<'a> {
    /// `None` for text that comes from no folder, whose art is left empty.
    folder: Option<(&'a dyn Files, &'a Path)>,
    read: HashMap<String, Result<Art, Box<Diagnostic>>>,
    held: usize,
}

impl<'a> Gallery<'a> {
    pub(crate) fn new(folder: Option<(&'a dyn Files, &'a Path)>) -> Gallery<'a> {
        Gallery {
            folder,
            read: HashMap::new(),
            held: 0,
        }
    }

    pub(super) fn picture(&mut self, path: &str, place: &Place) -> Result<Art, Box<Diagnostic>> {
        let empty = Art {
            path: path.to_owned(),
            bytes: Arc::default(),
            place: place.clone(),
            fingerprint: 0,
            size: 0,
            on_disk: None,
        };
        let Some((files, folder)) = self.folder else {
            return Ok(empty);
        };
        let read = self.read.entry(path.to_owned()).or_insert_with(|| {
            let (name, bytes) = picture(files, folder, path)?;
            let (fingerprint, size) = (fingerprint(&bytes), bytes.len());
            let mut art = Art {
                fingerprint,
                size,
                ..empty
            };
            if self.held + size <= HELD {
                self.held += size;
                art.bytes = bytes.into();
            } else {
                art.on_disk = Some((folder.to_owned(), name));
            }
            Ok(art)
        });
        match read.clone() {
            Ok(art) => Ok(Art {
                place: place.clone(),
                ..art
            }),
            Err(error) => Err(Box::new(error.at(place))),
        }
    }
}

/// The usual ending of a picture's name, if it is of a kind that art may be.
pub fn picture_ending(bytes: &[u8]) -> Option<&'static str> {
    let is_svg =
        || bytes.trim_ascii_end().ends_with(b">") && bytes.windows(4).any(|tag| tag == b"<svg");
    match bytes {
        [0x89, b'P', b'N', b'G', b'\r', b'\n', 0x1a, b'\n', ..] => Some("png"),
        [0xFF, 0xD8, 0xFF, ..] => Some("jpg"),
        _ => is_svg().then_some("svg"),
    }
}

/// The name by which the file opens, and its contents.
fn picture(
    files: &dyn Files,
    folder: &Path,
    path: &str,
) -> Result<(String, Vec<u8>), Box<Diagnostic>> {
    // A set keeps its meaning when it moves between Windows, macOS and Linux.
    let portable = path.replace('\\', "/");
    let open = |name: String| files.read_inside(folder, &name).map(|bytes| (name, bytes));
    let read = open(portable.clone())
        .or_else(|error| open(portable.nfc().collect()).or(Err(error)))
        .or_else(|error| open(portable.nfd().collect()).or(Err(error)));
    let shown = names::excerpt(path);
    let (message, help) = match read {
        Ok(file) if picture_ending(&file.1).is_some() => return Ok(file),
        Ok(_) => (
            format!("\"{shown}\" is not a PNG, JPEG or SVG picture."),
            "Export it again in one of those formats. Renaming a file does not convert it.".to_owned(),
        ),
        Err(error) if error.kind() == io::ErrorKind::NotFound => (
            format!("There is no picture \"{shown}\" in this set's folder."),
            match neighbor(files, folder, &portable) {
                Some(name) => format!("Did you mean \"{name}\"?"),
                None => "Put the file there, or remove this clause.".to_owned(),
            },
        ),
        Err(error) => (
            format!("The picture \"{shown}\" cannot be read: {error}."),
            "Keep art inside the set's folder, and name it from there, as in `art \"art/dragon.png\"`.".to_owned(),
        ),
    };
    Err(Box::new(
        Diagnostic::error(Code::BadArt, message).help(help),
    ))
}

/// A file with nearly the name of a missing one.
fn neighbor(files: &dyn Files, folder: &Path, path: &str) -> Option<String> {
    let wanted = folder.join(path);
    let listed = files.list(wanted.parent()?).ok()?;
    let inside = listed
        .iter()
        .filter_map(|path| path.strip_prefix(folder).ok()?.to_str());
    names::nearest(path, inside).map(str::to_owned)
}
