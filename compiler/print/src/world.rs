//! All that Typst can see: built-in templates, one job's data, and the set's folder.

use std::io;
use std::path::Path;
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

use praxis_core::decode;
use typst::diag::{FileError, FileResult, SourceResult};
use typst::foundations::{Bytes, Datetime, Duration};
use typst::syntax::{FileId, RootedPath, Source, VirtualPath, VirtualRoot};
use typst::text::{Font, FontBook};
use typst::utils::LazyHash;
use typst::{Library, LibraryExt, World};
use typst_layout::PagedDocument;

use crate::fonts::Fonts;

/// The folder of the built-in files. Everything outside it is the set's.
pub(crate) const BUILT_IN: &str = "/.praxis/";

static LIBRARY: LazyLock<LazyHash<Library>> = LazyLock::new(|| LazyHash::new(Library::default()));

static SOURCES: LazyLock<Vec<Source>> = LazyLock::new(|| {
    let texts = [
        ("card.typ", crate::TEMPLATE),
        ("face.typ", include_str!("../templates/face.typ")),
        ("art.typ", "#image(json(\"data.json\"))"),
        (
            "pace.typ",
            "#let n = json(\"data.json\")\n#for i in range(100000) { n += i }",
        ),
        ("binding.typ", include_str!("../templates/binding.typ")),
        (
            "calibration.typ",
            include_str!("../templates/calibration.typ"),
        ),
        ("abilities.typ", include_str!("../templates/abilities.typ")),
        ("formula.typ", include_str!("../templates/formula.typ")),
        ("blank.typ", include_str!("../templates/blank.typ")),
        ("notice.typ", include_str!("../templates/notice.typ")),
        ("paper.typ", include_str!("../templates/paper.typ")),
        ("review.typ", include_str!("../templates/review.typ")),
        ("rules.typ", include_str!("../templates/rules.typ")),
        ("spellbook.typ", include_str!("../templates/spellbook.typ")),
        ("duel.typ", include_str!("../templates/duel.typ")),
    ];
    texts
        .map(|(name, text)| Source::new(built_in(name), text.into()))
        .into()
});

pub(crate) fn file_id(path: &str) -> Option<FileId> {
    Some(RootedPath::new(VirtualRoot::Project, VirtualPath::new(path).ok()?).intern())
}

fn built_in(name: &str) -> FileId {
    file_id(&format!("{BUILT_IN}{name}")).expect("built-in names are plain")
}

/// What stays the same from one job to the next.
pub(crate) struct Shelf {
    pub fonts: Fonts,
    /// The set's Typst files, each parsed once.
    pub sources: Mutex<Vec<Source>>,
}

/// One run of Typst. It borrows nothing, so that another thread can take it.
#[derive(Clone)]
pub(crate) struct Job {
    shelf: Arc<Shelf>,
    main: FileId,
    pub given: Vec<(FileId, Bytes)>,
}

/// Reads a file in the set's folder, by its name there.
pub(crate) type Read<'a> = &'a (dyn Fn(&str) -> io::Result<Bytes> + Sync);

impl Job {
    /// Users' text reaches Typst only as JSON, so it can never be read as markup.
    pub fn new(shelf: &Arc<Shelf>, main: &str, data: &serde_json::Value) -> Job {
        let given = vec![(built_in("data.json"), Bytes::from_string(data.to_string()))];
        Job {
            shelf: shelf.clone(),
            main: built_in(main),
            given,
        }
    }

    /// Another job for the same set.
    pub fn beside(&self, main: &str, data: &serde_json::Value) -> Job {
        Job::new(&self.shelf, main, data)
    }

    /// The set's Typst files that have been opened so far.
    pub fn sources(&self) -> MutexGuard<'_, Vec<Source>> {
        let sources = self.shelf.sources.lock();
        sources.unwrap_or_else(PoisonError::into_inner)
    }

    /// Serves a file from memory.
    pub fn give(&mut self, path: &str, bytes: Bytes) {
        self.given.extend(file_id(path).map(|id| (id, bytes)));
    }

    pub fn world<'a>(&'a self, read: Read<'a>) -> JobWorld<'a> {
        JobWorld { job: self, read }
    }

    pub fn compile(&self, read: Read) -> SourceResult<PagedDocument> {
        typst::compile(&self.world(read)).output
    }
}

/// A job with the set's folder in reach.
pub(crate) struct JobWorld<'a> {
    job: &'a Job,
    read: Read<'a>,
}

impl JobWorld<'_> {
    fn read(&self, id: FileId) -> FileResult<Bytes> {
        let refuse = |reason: &str| FileError::Other(Some(reason.into()));
        if *id.root() != VirtualRoot::Project {
            return Err(refuse(
                "a template cannot use packages, only files in the set's folder",
            ));
        }
        let name = id.vpath().get_without_slash();
        (self.read)(name).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => FileError::NotFound(name.into()),
            _ => refuse(&error.to_string()),
        })
    }
}

impl World for JobWorld<'_> {
    fn library(&self) -> &LazyHash<Library> {
        &LIBRARY
    }

    fn book(&self) -> &LazyHash<FontBook> {
        &self.job.shelf.fonts.book
    }

    fn main(&self) -> FileId {
        self.job.main
    }

    fn source(&self, id: FileId) -> FileResult<Source> {
        let find = |sources: &[Source]| sources.iter().find(|source| source.id() == id).cloned();
        if let Some(source) = find(&SOURCES) {
            return Ok(source);
        }
        if let Some(source) = find(&self.job.sources()) {
            return Ok(source);
        }
        let decoded = decode::text(Path::new(id.vpath().get_without_slash()), &self.read(id)?);
        let source = Source::new(
            id,
            decoded.map_err(|_| FileError::InvalidUtf8)?.text.clone(),
        );
        self.job.sources().push(source.clone());
        Ok(source)
    }

    fn file(&self, id: FileId) -> FileResult<Bytes> {
        match self.job.given.iter().find(|(given, _)| *given == id) {
            Some((_, bytes)) => Ok(bytes.clone()),
            None => self.read(id),
        }
    }

    fn font(&self, index: usize) -> Option<Font> {
        self.job.shelf.fonts.faces.get(index).cloned()
    }

    /// There is no date, so that the same input gives the same bytes.
    fn today(&self, _: Option<Duration>) -> Option<Datetime> {
        None
    }
}
