//! What comes in and goes out: pictures, zips and links.

use base64::prelude::{BASE64_STANDARD, BASE64_URL_SAFE_NO_PAD, Engine};
use praxis_workbench::studio::archive;
use serde_json::{Value, json};

use crate::{Page, spell};

fn upload(name: &str, bytes: impl AsRef<[u8]>) -> Value {
    json!({ "name": name, "data": BASE64_STANDARD.encode(bytes) })
}

fn unzipped(files: &[(&str, Vec<u8>)]) -> Result<Vec<String>, String> {
    let files: Vec<_> = files
        .iter()
        .map(|(name, bytes)| (name.to_string(), bytes.clone()))
        .collect();
    let found = Page::on(&[("a.spell", "")]).attempt(
        "unpack",
        json!([upload("set.ZIP", archive::zip(&files).unwrap())]),
    )?;
    Ok(found
        .as_array()
        .unwrap()
        .iter()
        .map(|file| file["name"].as_str().unwrap().to_owned())
        .collect())
}

#[test]
fn a_zip_gives_only_the_files_inside_its_set() {
    let names = [
        "ours/a.spell",
        "ours\\art\\a.png",
        "ours/../../b.spell",
        "/etc/c.spell",
        "C:/d.spell",
        "__MACOSX/ours/._a.spell",
        "ours/.praxis-drafts/e",
        "notes.txt",
    ];
    assert_eq!(
        unzipped(&names.map(|name| (name, Vec::new()))).unwrap(),
        ["a.spell", "art/a.png"]
    );
    assert!(
        unzipped(&[("notes.txt", Vec::new())])
            .unwrap_err()
            .contains("no .spell file")
    );
}

#[test]
fn a_zip_that_swells_is_refused() {
    assert!(
        unzipped(&[("a.spell", vec![b' '; 65 << 20])])
            .unwrap_err()
            .contains("too large")
    );
}

#[test]
fn a_link_carries_spells_and_house_rules_and_a_bad_one_says_why() {
    let spells = spell("Émeu", "rook", "rider 2") + &spell("Imp", "king", "rider 1");
    let page = Page::on(&[
        ("a.spell", &spells),
        ("praxis.yaml", "title: Ours\nhouse_rules: { max_spells: 4 }"),
    ]);
    let link = page.ask("link", json!({ "drafts": {}, "only": ["Émeu"] }))["text"]
        .as_str()
        .unwrap()
        .to_owned();
    let text = |file: &Value| {
        String::from_utf8(
            BASE64_STANDARD
                .decode(file["data"].as_str().unwrap())
                .unwrap(),
        )
        .unwrap()
    };
    let texts: String = page
        .ask("follow", json!(link))
        .as_array()
        .unwrap()
        .iter()
        .map(text)
        .collect();
    assert!(texts.contains("Émeu") && texts.contains("max_spells: 4") && !texts.contains("Imp"));

    let mut bomb = flate2::write::DeflateEncoder::new(Vec::new(), flate2::Compression::best());
    serde_json::to_writer(&mut bomb, &[" ".repeat(1 << 20), String::new()]).unwrap();
    let bomb = format!(
        "1.{}",
        BASE64_URL_SAFE_NO_PAD.encode(bomb.finish().unwrap())
    );
    for (bad, why) in [
        (&link[..link.len() - 8], "cut short"),
        ("2.abc", "later Praxis"),
        (&bomb, "damaged"),
        (&"a".repeat(20_000), "longer"),
    ] {
        assert!(
            page.attempt("follow", json!(bad))
                .unwrap_err()
                .contains(why),
            "{why}"
        );
    }
}

#[test]
fn a_picture_never_replaces_another() {
    let page = Page::on(&[("a.spell", "")]);
    let add = |svg: &str| {
        page.ask(
            "art",
            json!({ "folder": "set", "file": upload("../Ice Dragon.png", svg) }),
        )["text"]
            .clone()
    };
    assert_eq!(
        [add("<svg/>"), add("<svg />"), add("<svg/>")],
        [
            "art/ice-dragon.svg",
            "art/ice-dragon-2.svg",
            "art/ice-dragon.svg"
        ]
    );
}

#[test]
fn a_file_is_removed_only_as_it_was_seen() {
    let page = Page::on(&[("a.spell", "# mine"), ("b.spell", "")]);
    let files = || page.ask("files", json!({ "known": {} }));
    let remove = |name: &str, revision: &Value| {
        page.attempt(
            "remove",
            json!({ "folder": "set", "name": name, "revision": revision }),
        )
    };
    let seen = files()["changed"].clone();
    assert!(
        remove("a.spell", &seen["b.spell"]["revision"])
            .unwrap_err()
            .contains("has changed")
    );
    assert!(remove("../a.spell", &seen["a.spell"]["revision"]).is_err());
    remove("a.spell", &seen["a.spell"]["revision"]).unwrap();
    assert_eq!(files()["names"], json!(["b.spell"]));
}
