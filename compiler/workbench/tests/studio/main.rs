//! The studio's requests, on files in memory and without Typst.

mod drawing;
mod exchange;
mod forms;
mod hover;
mod keeping;
mod long_work;
mod sandbox;
mod table;
mod writing;

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

use praxis_core::{Diagnostic, Files, MemoryFiles, Spell, SpellSet};
use praxis_workbench::studio::{Host, Printer, Reply, Studio};
use serde_json::{Value, json};

#[derive(Default)]
struct InMemory {
    files: Mutex<BTreeMap<PathBuf, Vec<u8>>>,
    draws: AtomicU64,
    prints: bool,
}

impl InMemory {
    fn now(&self) -> MemoryFiles {
        let files = self.files.lock().unwrap();
        files
            .iter()
            .fold(MemoryFiles::default(), |all, (path, bytes)| {
                all.with(path, bytes.clone())
            })
    }
}

impl Files for InMemory {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.now().read(path)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        self.now().list(folder)
    }

    fn is_dir(&self, path: &Path) -> bool {
        self.now().is_dir(path)
    }
}

impl Host for InMemory {
    fn files(&self) -> &(dyn Files + Sync) {
        self
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), String> {
        self.files
            .lock()
            .unwrap()
            .insert(path.to_owned(), bytes.to_owned());
        Ok(())
    }

    fn make_folder(&self, _: &Path) -> Result<(), String> {
        Ok(())
    }

    fn remove(&self, path: &Path) -> Result<(), String> {
        self.files.lock().unwrap().remove(path);
        Ok(())
    }

    fn random(&self) -> Result<u64, String> {
        Ok(self.draws.fetch_add(1, Ordering::Relaxed))
    }

    fn printer(&self) -> Option<&dyn Printer> {
        self.prints.then_some(self)
    }
}

type Typeset = Result<Vec<u8>, Vec<Diagnostic>>;

/// All that it prints is the title, which a card has in its footer.
impl Printer for InMemory {
    fn card_png(
        &self,
        files: &(dyn Files + Sync),
        set: &SpellSet,
        _: &Arc<Spell>,
        _: f64,
    ) -> Typeset {
        self.cards_pdf(files, set)
    }

    fn cards_pdf(&self, _: &(dyn Files + Sync), set: &SpellSet) -> Typeset {
        Ok(set.title.clone().into_bytes())
    }

    fn spellbook_pdf(&self, files: &(dyn Files + Sync), set: &SpellSet) -> Typeset {
        self.cards_pdf(files, set)
    }
}

/// A studio on the folder `set`.
struct Page(Studio);

impl Page {
    fn on(files: &[(&str, &str)]) -> Page {
        Page::hosted(InMemory::default(), files)
    }

    fn hosted(host: InMemory, files: &[(&str, &str)]) -> Page {
        for (name, text) in files {
            host.write(&Path::new("set").join(name), text.as_bytes())
                .unwrap();
        }
        Page(Studio::open(Box::new(host), Path::new("set")).unwrap())
    }

    /// The answer, or the words of the refusal.
    fn attempt(&self, route: &str, request: Value) -> Result<Value, String> {
        match self.0.answer(route, request.to_string().as_bytes()) {
            Ok(Reply::Json(json)) => Ok(serde_json::from_slice(&json).unwrap()),
            Ok(Reply::Download(file)) => Ok(json!(file.name)),
            Err(refusal) => Err(refusal.message),
        }
    }

    #[track_caller]
    fn ask(&self, route: &str, request: Value) -> Value {
        self.attempt(route, request).unwrap()
    }
}

/// A request about a line of `a.spell`, with more keys.
fn at_line(line: usize, more: Value) -> Value {
    let mut request = more;
    request["drafts"] = json!({});
    request["file"] = json!("a.spell");
    request["at"] = json!({ "line": line, "character": 999 });
    request
}

fn spell(name: &str, figure: &str, lines: &str) -> String {
    format!(
        "spell \"{name}\" {{\n\tfigure {figure}\n\tfatigue 3\n\t{}\n}}\n",
        lines.replace("; ", "\n\t")
    )
}

fn edited(text: &str, edit: &Value) -> String {
    let offset = |end: &str| {
        let position = serde_json::from_value(edit["range"][end].clone()).unwrap();
        praxis_workbench::Positions::new(text).offset(position)
    };
    [
        &text[..offset("start")],
        edit["text"].as_str().unwrap(),
        &text[offset("end")..],
    ]
    .concat()
}
