//! Compiles the three WebAssembly modules, and packs them.

use std::io::Write;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use flate2::Compression;
use flate2::write::GzEncoder;
use praxis_workbench::studio::File;

use crate::Outcome;

const TARGET: &str = "wasm32-unknown-unknown";
const NAMES: [&str; 3] = ["engine", "practice", "typesetter"];
/// Typst recurses deeply, and expects as much stack as a main thread has.
const FLAGS: &str = "-Ctarget-feature=+simd128 -Clink-arg=-zstack-size=8388608";

/// Each is gzipped here, as a static host cannot be relied on to do it.
pub fn build(repository: &Path, toolchain: Option<&Path>) -> Outcome<Vec<File>> {
    let mut cargo = Command::new(toolchain.map_or("cargo".into(), |folder| folder.join("bin/cargo")));
    if let Some(folder) = toolchain {
        let path = env::var_os("PATH").unwrap_or_default();
        cargo.env("PATH", env::join_paths([folder.join("bin")].into_iter().chain(env::split_paths(&path)))?);
    } else if Command::new("rustup").args(["target", "add", TARGET]).status().is_ok_and(|status| !status.success()) {
        return Err(format!("rustup could not add {TARGET}. If another Rust has it, name its folder with --toolchain").into());
    }
    let target = repository.join("target/wasm");
    cargo.current_dir(repository).env("CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS", FLAGS);
    cargo.args(["build", "--locked", "--package", "praxis-wasm", "--profile", "web", "--target", TARGET, "--target-dir"]).arg(&target);
    if !cargo.status()?.success() {
        return Err("the WebAssembly could not be built".into());
    }
    let pack = |name| -> Outcome<File> {
        let mut packed = GzEncoder::new(Vec::new(), Compression::best());
        packed.write_all(&fs::read(target.join(format!("{TARGET}/web/{name}.wasm")))?)?;
        // Some hosts would unpack a `.gz` on the way, and others not.
        Ok((format!("{name}.bin"), packed.finish()?))
    };
    NAMES.into_iter().map(pack).collect()
}
