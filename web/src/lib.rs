//! The studio's page, embedded.

macro_rules! embed {
    ($($name:literal,)*) => {
        &[$(($name, include_bytes!(concat!("../page/", $name)))),*]
    };
}

/// Each file's name and bytes.
pub const FILES: &[(&str, &[u8])] = embed![
    "advice.js",
    "api.js",
    "base.css",
    "board.css",
    "board.js",
    "card.js",
    "changes.js",
    "conflict.js",
    "diagram.js",
    "dialogs.css",
    "dom.js",
    "editor.js",
    "fields.js",
    "figures.svg",
    "files.js",
    "form.js",
    "forms.css",
    "icon.svg",
    "ids.js",
    "import.js",
    "index.html",
    "main.js",
    "marks.svg",
    "organize.js",
    "playtest.js",
    "print.js",
    "problems.js",
    "sandbox.js",
    "settings.js",
    "shelf.js",
    "steps.js",
    "store.js",
    "syntax.js",
    "table-board.js",
    "table-cards.js",
    "table-hand.js",
    "table-history.js",
    "table-memory.js",
    "table-panels.js",
    "table-setup.js",
    "table.css",
    "table.js",
    "task.js",
    "tour.js",
    "transport.js",
    "turns.js",
    "uploads.js",
    "versions.js",
    "workshop.css",
    "workshop.js",
    "vendor/LICENSE.txt",
    "vendor/codemirror.js",
    "vendor/diff.js",
];

/// The media type and the bytes of the file at an address's path, such as `/main.js`.
pub fn find(path: &str) -> Option<(&'static str, &'static [u8])> {
    let wanted = match path.strip_prefix('/')? {
        "" => "index.html",
        name => name,
    };
    let &(name, bytes) = FILES.iter().find(|(name, _)| *name == wanted)?;
    let media_type = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/plain; charset=utf-8",
    };
    Some((media_type, bytes))
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_file_that_a_browser_needs_is_embedded() {
        for entry in std::fs::read_dir("page").unwrap().map(Result::unwrap) {
            let name = entry.file_name().into_string().unwrap();
            let needed =
                entry.path().is_file() && !name.ends_with(".d.ts") && !name.starts_with('.');
            assert_eq!(super::find(&format!("/{name}")).is_some(), needed, "{name}");
        }
    }
}
