//! A set as a zip file. One that comes in is someone else's input: it is capped, and stays in its folder.

use std::io::{Cursor, Read, Write};
use std::path::Path;

use praxis_core::{Files, MemoryFiles, load};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::folder::{Drafts, Folder};
use super::host::File;
use super::refusal::{Refusal, RefusalKind};
use super::upload::Upload;

/// The most that a set may hold, once it is unpacked.
const MOST_BYTES: usize = 64 << 20;
const MOST_FILES: usize = 2000;
const DEEPEST: usize = 8;

fn too_large() -> Refusal {
    Refusal::cannot(format!(
        "That is too large: a set that goes in or out may have {MOST_FILES} files and {} MiB.",
        MOST_BYTES >> 20
    ))
}

pub fn zip(files: &[File]) -> Result<Vec<u8>, Refusal> {
    let write = || {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, bytes) in files {
            zip.start_file(name, SimpleFileOptions::default())?;
            zip.write_all(bytes)?;
        }
        zip.finish().map(Cursor::into_inner)
    };
    write().map_err(|error| {
        Refusal::new(
            RefusalKind::Fault,
            format!("The zip cannot be made: {error}."),
        )
    })
}

/// Hidden files are left out, and so are the folders that a build or a Mac leaves behind.
fn is_wanted(part: &str) -> bool {
    !part.is_empty() && !part.starts_with('.') && !part.contains([':', '\0']) && part != "__MACOSX"
}

/// Every file in a folder, by its path from there.
pub fn gather(files: &dyn Files, root: &Path) -> Result<Vec<File>, Refusal> {
    let (mut all, mut bytes, mut waiting) = (Vec::new(), 0, vec![String::new()]);
    while let Some(folder) = waiting.pop() {
        let unreadable =
            |name: &str, error| Refusal::cannot(format!("{name} cannot be read: {error}."));
        let listed = files
            .list(&root.join(&folder))
            .map_err(|error| unreadable("The set's folder", error))?;
        let is_output = !folder.is_empty()
            && listed
                .iter()
                .any(|path| path.ends_with("CACHEDIR.TAG") || path.ends_with("rules.json"));
        for path in listed.iter().filter(|_| !is_output) {
            let Some(own) = path
                .file_name()
                .and_then(|name| name.to_str())
                .filter(|name| is_wanted(name))
            else {
                continue;
            };
            let name = format!("{folder}{own}");
            if !files.is_dir(path) {
                let content = files.read(path).map_err(|error| unreadable(&name, error))?;
                bytes += content.len();
                all.push((name, content));
            } else if name.matches('/').count() < DEEPEST {
                waiting.push(name + "/");
            }
            if bytes > MOST_BYTES || all.len() + waiting.len() > MOST_FILES {
                return Err(too_large());
            }
        }
    }
    all.sort();
    Ok(all)
}

/// The set as the page has it. Errors in it do not stop this.
pub(super) fn export(folder: &Folder, drafts: &Drafts) -> Result<Upload, Refusal> {
    let name = folder
        .root
        .file_name()
        .unwrap_or("set".as_ref())
        .to_string_lossy();
    Ok(Upload::new((
        format!("{name}.zip"),
        zip(&gather(&folder.with(drafts), &folder.root)?)?,
    )))
}

fn unzip(name: &str, bytes: &[u8], room: &mut usize) -> Result<Vec<File>, Refusal> {
    let damaged = |error: &dyn std::fmt::Display| {
        Refusal::cannot(format!("{name} cannot be opened as a zip file: {error}."))
    };
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|error| damaged(&error))?;
    if zip.len() > 2 * MOST_FILES {
        return Err(too_large());
    }
    let mut files = Vec::new();
    for index in 0..zip.len() {
        let entry = zip.by_index(index).map_err(|error| damaged(&error))?;
        let path = entry.name().map_err(|error| damaged(&error))?.into_owned();
        if entry.is_file() {
            // The sizes that a zip states may be lies.
            let mut content = Vec::new();
            entry
                .take(*room as u64 + 1)
                .read_to_end(&mut content)
                .map_err(|error| damaged(&error))?;
            *room = room.checked_sub(content.len()).ok_or_else(too_large)?;
            files.push((path, content));
        }
    }
    Ok(files)
}

/// The set in some files and zips. It is the topmost folder that has a spell file or a sheet.
pub fn unpack(uploads: &[Upload]) -> Result<Vec<File>, Refusal> {
    let (mut files, mut room) = (Vec::new(), MOST_BYTES);
    for upload in uploads {
        let bytes = upload.bytes()?;
        if upload.name.to_lowercase().ends_with(".zip") {
            files.extend(unzip(&upload.name, &bytes, &mut room)?);
        } else {
            room = room.checked_sub(bytes.len()).ok_or_else(too_large)?;
            files.push((upload.name.clone(), bytes));
        }
    }
    for (name, _) in &mut files {
        *name = name.replace('\\', "/").trim_start_matches("./").to_owned();
    }
    files.retain(|(name, _)| name.split('/').all(is_wanted));
    let folders = files
        .iter()
        .map(|file| &file.0)
        .filter(|name| load::is_spell_file(Path::new(name)) || load::is_sheet(Path::new(name)));
    let top = folders
        .map(|name| name[..name.rfind('/').map_or(0, |at| at + 1)].to_owned())
        .min_by_key(|folder| folder.matches('/').count());
    let top = top.ok_or_else(|| Refusal::cannot("There is no .spell file in that."))?;
    let inside = files
        .into_iter()
        .filter_map(|(name, bytes)| Some((name.strip_prefix(&top)?.to_owned(), bytes)));
    let files: Vec<File> = inside.collect();
    if files.len() > MOST_FILES {
        return Err(too_large());
    }
    Ok(files)
}

/// Files as the loader takes them, in one folder.
pub fn in_folder(folder: &Path, files: Vec<File>) -> MemoryFiles {
    files
        .into_iter()
        .fold(MemoryFiles::default(), |all, (name, bytes)| {
            all.with(folder.join(name), bytes)
        })
}
