//! Compiles the WebAssembly modules.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use praxis_workbench::studio::File;
use serde_json::Value;

use crate::Outcome;
use crate::packing::{blank, packed, trimmed};

const TARGET: &str = "wasm32-unknown-unknown";
/// Typst recurses deeply, and expects as much stack as a main thread has.
const FLAGS: &str = "-Ctarget-feature=+simd128 -Clink-arg=-zstack-size=8388608";

pub fn build(repository: &Path, toolchain: Option<&Path>, is_quick: bool) -> Outcome<Vec<File>> {
    let mut cargo =
        Command::new(toolchain.map_or("cargo".into(), |folder| folder.join("bin/cargo")));
    if let Some(folder) = toolchain {
        let path = env::var_os("PATH").unwrap_or_default();
        cargo.env(
            "PATH",
            env::join_paths(
                [folder.join("bin")]
                    .into_iter()
                    .chain(env::split_paths(&path)),
            )?,
        );
    } else if Command::new("rustup")
        .args(["target", "add", TARGET])
        .status()
        .is_ok_and(|status| !status.success())
    {
        return Err(format!("rustup could not add {TARGET}. If another Rust has it, name its folder with --toolchain").into());
    }
    let (profile, effort) = if is_quick { ("quick", 0) } else { ("web", 9) };
    let target = repository.join("target/wasm");
    cargo
        .current_dir(repository)
        .env("CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS", FLAGS);
    cargo
        .args([
            "build",
            "--locked",
            "--package",
            "praxis-wasm",
            "--profile",
            profile,
            "--target",
            TARGET,
            "--target-dir",
        ])
        .arg(&target);
    if !cargo.status()?.success() {
        return Err("the WebAssembly could not be built".into());
    }
    let read = |name: &str| {
        trimmed(&fs::read(
            target.join(format!("{TARGET}/{profile}/{name}.wasm")),
        )?)
    };
    let (editor, practice, mut typesetter) =
        (read("editor")?, read("practice")?, read("typesetter")?);
    blank(&mut typesetter, &highlighting(repository)?);
    Ok(vec![
        ("unpacker.wasm".to_owned(), read("unpacker")?),
        ("editor.bin".to_owned(), packed(&editor, &[], effort)?),
        ("practice.bin".to_owned(), packed(&practice, &[], effort)?),
        // It shares much with the two that a browser has by then.
        (
            "typesetter.bin".to_owned(),
            packed(&typesetter, &[editor, practice].concat(), effort)?,
        ),
    ])
}

/// Typst's tables for coloring program listings. No card has a use for them, they are a tenth of the
/// whole download, and no feature of Typst leaves them out.
fn highlighting(repository: &Path) -> Outcome<Vec<u8>> {
    let asked = Command::new("cargo")
        .current_dir(repository)
        .args([
            "metadata",
            "--locked",
            "--format-version",
            "1",
            "--filter-platform",
            TARGET,
        ])
        .output()?;
    let metadata: Value = serde_json::from_slice(&asked.stdout)?;
    let mut packages = metadata["packages"].as_array().into_iter().flatten();
    let manifest = packages
        .find(|package| package["name"] == "two-face")
        .and_then(|package| package["manifest_path"].as_str());
    Ok(fs::read(
        Path::new(manifest.ok_or("Typst no longer uses two-face")?)
            .with_file_name("generated/syntaxes-fancy-no-newlines.bin"),
    )?)
}
