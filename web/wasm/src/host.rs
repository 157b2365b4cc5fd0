//! A set's files in memory. The page stores them, and is told of each write.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use praxis_core::Files;
use praxis_workbench::studio::{Host, Printer};

#[derive(Default)]
pub struct Memory {
    pub root: PathBuf,
    pub files: BTreeMap<PathBuf, Vec<u8>>,
    /// The files that have been written or removed since the page was last told.
    pub changed: BTreeSet<PathBuf>,
    /// The page's randomness for this request.
    pub chance: u64,
}

static MEMORY: Mutex<Memory> = Mutex::new(Memory {
    root: PathBuf::new(),
    files: BTreeMap::new(),
    changed: BTreeSet::new(),
    chance: 0,
});

pub fn memory() -> MutexGuard<'static, Memory> {
    MEMORY.lock().unwrap_or_else(PoisonError::into_inner)
}

pub struct Browser(pub Option<&'static (dyn Printer + Sync)>);

impl Files for Browser {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let bytes = memory().files.get(&self.resolve(path)?).cloned();
        bytes.ok_or_else(|| io::ErrorKind::NotFound.into())
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let resolved = self.resolve(folder)?;
        let child =
            |path: &PathBuf| Some(folder.join(path.strip_prefix(&resolved).ok()?.iter().next()?));
        let children: BTreeSet<PathBuf> = memory().files.keys().filter_map(child).collect();
        Ok(children.into_iter().collect())
    }

    fn is_dir(&self, path: &Path) -> bool {
        let (memory, path) = (memory(), self.resolve(path).unwrap_or_default());
        path == memory.root
            || memory
                .files
                .keys()
                .any(|file| *file != path && file.starts_with(&path))
    }
}

impl Host for Browser {
    fn files(&self) -> &(dyn Files + Sync) {
        self
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), String> {
        let mut memory = memory();
        memory.files.insert(path.to_owned(), bytes.to_owned());
        memory.changed.insert(path.to_owned());
        Ok(())
    }

    /// A folder is there once a file is in it.
    fn make_folder(&self, _: &Path) -> Result<(), String> {
        Ok(())
    }

    fn remove(&self, path: &Path) -> Result<(), String> {
        let mut memory = memory();
        if memory.files.remove(path).is_some() {
            memory.changed.insert(path.to_owned());
        }
        Ok(())
    }

    fn random(&self) -> Result<u64, String> {
        let mut memory = memory();
        // Any odd multiplier gives the request's second number, and so on.
        memory.chance = memory
            .chance
            .wrapping_mul(0x9e37_79b9_7f4a_7c15)
            .wrapping_add(1);
        Ok(memory.chance)
    }

    fn printer(&self) -> Option<&dyn Printer> {
        self.0.map(|printer| printer as &dyn Printer)
    }
}
