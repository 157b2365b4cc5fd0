//! Builds the web studio, as a folder of static files. docs/web-studio.md has the manual.

mod modules;
mod packing;

use std::collections::BTreeMap;
use std::error::Error;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{fs, io};

use clap::Parser;
use praxis_core::{Files, load};
use praxis_workbench::studio::archive;

type Outcome<T> = Result<T, Box<dyn Error>>;

/// Only these stand beside the folder of one version's files, so that an update never mixes two.
const OUTSIDE: [&str; 3] = ["index.html", "offline.js", "manifest.json"];
/// Marks a folder as one that may be emptied.
const MARK: &str = ".nojekyll";
const HEAD: &str = r#"<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; connect-src 'self'; manifest-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; base-uri 'self'; form-action 'none'" />
    <meta name="theme-color" content="rgb(33 27 56)" />
    <link rel="manifest" href="manifest.json" />
    <base href="@VERSION@/" />
    <link rel="apple-touch-icon" href="icon-192.png" />
    <title>"#;

/// Builds the web studio, as a folder of static files
#[derive(Parser)]
#[command(name = "cargo site")]
struct Args {
    /// The set that a first visit opens [default: the starter pack]
    #[arg(long, value_name = "DIR")]
    set: Option<PathBuf>,
    /// The folder to write [default: target/web]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// The folder of a Rust that has the WebAssembly target, if rustup cannot add it
    #[arg(long, value_name = "DIR")]
    toolchain: Option<PathBuf>,
    /// Build a larger and slower one in less time, for tests
    #[arg(long)]
    quick: bool,
}

struct Disk;

impl Files for Disk {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        fs::read(path)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        fs::read_dir(folder)?
            .map(|entry| Ok(entry?.path()))
            .collect()
    }

    fn is_dir(&self, path: &Path) -> bool {
        path.is_dir()
    }
}

fn gathered(folder: &Path) -> Outcome<Vec<(String, Vec<u8>)>> {
    archive::gather(&Disk, folder)
        .map_err(|refusal| format!("{}: {}", folder.display(), refusal.message).into())
}

/// The set as a zip, in a folder that gives it its name.
fn first_set(folder: &Path) -> Outcome<(String, Vec<u8>)> {
    let files = gathered(folder)?;
    let checked = load::project(&Disk, folder)?;
    match checked.value {
        Some(project) if !project.set().spells.is_empty() => {
            let name = folder
                .canonicalize()?
                .file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .into_owned();
            Ok((
                name,
                archive::zip(&files).map_err(|refusal| refusal.message)?,
            ))
        }
        _ => Err(format!(
            "{} has no spells, or has errors. `praxis check` shows them",
            folder.display()
        )
        .into()),
    }
}

fn build(args: Args) -> Outcome<()> {
    let repository = Path::new(env!("CARGO_MANIFEST_DIR"))
        .ancestors()
        .nth(2)
        .ok_or("the repository has moved")?;
    let out = args.out.unwrap_or(repository.join("target/web"));
    if out.exists() && !out.join(MARK).exists() && fs::read_dir(&out)?.next().is_some() {
        return Err(format!(
            "{} holds other files. Choose an empty folder",
            out.display()
        )
        .into());
    }
    let (name, set) = first_set(&args.set.unwrap_or(repository.join("spells/starter")))?;
    let mut files: BTreeMap<String, Vec<u8>> = praxis_web::FILES
        .iter()
        .map(|&(name, bytes)| (name.to_owned(), bytes.to_vec()))
        .collect();
    files.extend(gathered(&repository.join("web/browser"))?);
    files.extend([
        ("first-set.zip".to_owned(), set),
        ("first-set.txt".to_owned(), name.into_bytes()),
    ]);
    files.extend(modules::build(
        repository,
        args.toolchain.map(fs::canonicalize).transpose()?.as_deref(),
        args.quick,
    )?);

    let mut hasher = DefaultHasher::new();
    files.hash(&mut hasher);
    let version = format!("app-{:016x}", hasher.finish());
    let place = |name: &String| {
        if OUTSIDE.contains(&name.as_str()) {
            name.clone()
        } else {
            format!("{version}/{name}")
        }
    };
    let listed = serde_json::to_string(
        &files
            .keys()
            .filter(|&name| name != "offline.js")
            .map(place)
            .collect::<Vec<_>>(),
    )?;
    for name in OUTSIDE {
        let bytes = files
            .get_mut(name)
            .ok_or("a file of the web studio is missing")?;
        let text = String::from_utf8_lossy(bytes).replacen("<title>", HEAD, 1);
        *bytes = text
            .replace("@VERSION@", &version)
            .replace(r#"["@FILES@"]"#, &listed)
            .into_bytes();
    }

    fs::create_dir_all(&out)?;
    fs::write(out.join(MARK), "")?;
    let is_version = |path: &PathBuf| {
        path.is_dir()
            && path
                .file_name()
                .is_some_and(|name| name.to_string_lossy().starts_with("app-"))
    };
    Disk.list(&out)?
        .into_iter()
        .filter(is_version)
        .try_for_each(fs::remove_dir_all)?;
    for (name, bytes) in &files {
        let path = out.join(place(name));
        fs::create_dir_all(path.parent().unwrap_or(&out))?;
        fs::write(path, bytes)?;
    }
    let megabytes = files.values().map(Vec::len).sum::<usize>() as f64 / 1e6;
    println!(
        "Wrote {} ({megabytes:.1} MB). Put it on any static host.",
        out.display()
    );
    Ok(())
}

fn main() -> ExitCode {
    match build(Args::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(why) => {
            eprintln!("error: {why}");
            ExitCode::from(2)
        }
    }
}
