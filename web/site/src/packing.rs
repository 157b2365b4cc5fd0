//! Makes a module as small a download as it can be. A static host cannot be relied on to do any of it.

use std::io::Write;

use lzma_rust2::{Lzma2Options, Lzma2Writer};
use wasm_encoder::{ExportKind, ExportSection, Module, RawSection};
use wasmparser::{ExternalKind, Parser, Payload};

use crate::Outcome;

/// The module without the names and notes that some libraries leave for a tool that makes bindings.
pub fn trimmed(bytes: &[u8]) -> Outcome<Vec<u8>> {
    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(bytes) {
        match payload? {
            Payload::CustomSection(_) => {}
            Payload::ExportSection(exports) => {
                let mut kept = ExportSection::new();
                for export in exports {
                    let export = export?;
                    match (export.kind, export.name) {
                        (ExternalKind::Memory, _) => {
                            kept.export(export.name, ExportKind::Memory, export.index)
                        }
                        (ExternalKind::Func, "room" | "run") => {
                            kept.export(export.name, ExportKind::Func, export.index)
                        }
                        _ => continue,
                    };
                }
                module.section(&kept);
            }
            other => {
                if let Some((id, range)) = other.as_section() {
                    module.section(&RawSection {
                        id,
                        data: &bytes[range],
                    });
                }
            }
        }
    }
    Ok(module.finish())
}

/// Turns some data that a module holds into zeros, which pack to nothing.
pub fn blank(module: &mut [u8], data: &[u8]) {
    if let Some(at) = memchr::memmem::find(module, data) {
        module[at..at + data.len()].fill(0);
    }
}

/// The window's length in four bytes, and then LZMA2, as `unpacker.rs` takes it. The effort is from 0 to 9.
pub fn packed(bytes: &[u8], dictionary: &[u8], effort: u32) -> Outcome<Vec<u8>> {
    let (mut options, window) = (
        Lzma2Options::with_preset(effort),
        u32::try_from((bytes.len() + dictionary.len()).next_multiple_of(4096))?,
    );
    let lzma = &mut options.lzma_options;
    // Nothing in WebAssembly code is aligned.
    (lzma.dict_size, lzma.pb, lzma.lc) = (window, 0, 3);
    lzma.preset_dict = (!dictionary.is_empty()).then(|| dictionary.to_owned());
    let mut writer = Lzma2Writer::new(window.to_le_bytes().to_vec(), options);
    writer.write_all(bytes)?;
    Ok(writer.finish()?)
}
