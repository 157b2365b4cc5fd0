//! The spell's form and the settings' form.

use praxis_core::{load, tables};
use serde_json::{Value, json};

use crate::{Page, at_line, edited, spell};

/// A file of one spell, changed through the form alone.
struct Draft(String);

impl Draft {
    fn ask(&self, route: &str, more: Value) -> Result<Value, String> {
        Page::on(&[("a.spell", &self.0)]).attempt(route, at_line(0, more))
    }

    fn revise(&mut self, change: Value) {
        self.0 = edited(
            &self.0,
            &self.ask("revise", json!({ "change": change })).unwrap()["edit"],
        );
    }

    fn rows(&self) -> Vec<Value> {
        let form = self.ask("form", json!({})).unwrap();
        form["parts"]
            .as_array()
            .unwrap()
            .iter()
            .flat_map(|part| part["rows"].as_array().unwrap().clone())
            .collect()
    }

    fn mark(&self) -> String {
        tables::mark(
            &load::spells_from_text("a.spell", &self.0)
                .value
                .expect(&self.0)
                .spells[0],
        )
    }
}

#[test]
fn every_shipped_spell_can_be_made_without_typing_a_clause() {
    for model in load::library().spells.iter().chain(&load::classic().spells) {
        let mut model = (**model).clone();
        model.art = None;
        let (wanted, mut draft) = (
            Draft(model.to_text()),
            Draft("spell \"A\" {\n    figure king\n    fatigue 1\n}\n".into()),
        );
        for field in wanted.ask("form", json!({})).unwrap()["fields"]
            .as_array()
            .unwrap()
        {
            draft.revise(
                json!({ "set": { "row": null, "key": field["key"], "values": field["values"] } }),
            );
        }
        for (at, row) in wanted.rows().iter().enumerate() {
            let fields = row["fields"].as_array().unwrap();
            draft.revise(json!({ "add": fields[0]["values"][0] }));
            let mut own = draft.rows().swap_remove(at);
            for field in fields {
                if !own["fields"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .any(|it| it["key"] == field["key"] && it["values"] == field["values"])
                {
                    draft.revise(json!({ "set": { "row": own["number"], "key": field["key"], "values": field["values"] } }));
                    own = draft.rows().swap_remove(at);
                }
            }
        }
        assert_eq!(draft.mark(), wanted.mark(), "{}\n{}", draft.0, wanted.0);
        assert_eq!(
            draft.ask("form", json!({})).unwrap()["fields"],
            wanted.ask("form", json!({})).unwrap()["fields"]
        );
    }
}

#[test]
fn every_choice_of_every_kind_writes_a_clause_that_shows_that_choice() {
    let start = spell("A", "rook", "rider");
    let form = Draft(start.clone()).ask("form", json!({})).unwrap();
    for kind in form["parts"]
        .as_array()
        .unwrap()
        .iter()
        .flat_map(|part| part["kinds"].as_array().unwrap())
    {
        let mut draft = Draft(start.clone());
        draft.revise(json!({ "add": kind[0] }));
        let row = draft.rows().pop().unwrap();
        for field in row["fields"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|field| field["control"] != "region")
        {
            for option in field["options"].as_array().unwrap().iter().step_by(3) {
                let mut changed = Draft(draft.0.clone());
                changed.revise(json!({ "set": { "row": row["number"], "key": field["key"], "values": [option[0]] } }));
                let shown = changed.rows().pop().unwrap();
                let shown = shown["fields"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .find(|it| it["key"] == field["key"])
                    .unwrap();
                assert_eq!(shown["values"], json!([option[0]]), "{}", changed.0);
            }
        }
    }
}

#[test]
fn a_change_keeps_comments_and_neighbors_and_a_bad_one_is_refused() {
    let text = format!(
        "{}\n# The second\n{}",
        spell("A", "rook", "rider 2 # short; leaper (1,2)"),
        spell("B", "king", "rider")
    );
    let mut draft = Draft(text.clone());
    draft.revise(json!({ "set": { "row": 2, "key": "mode", "values": ["capture only"] } }));
    assert_eq!(
        draft.0,
        text.replace("rider 2", "rider up to 2 capture only")
    );
    let refused = draft.ask(
        "revise",
        json!({ "change": { "set": { "row": null, "key": "fatigue", "values": ["5000"] } } }),
    );
    assert!(refused.unwrap_err().contains("999"));
    let deleted =
        Page::on(&[("a.spell", &text)]).ask("revise", at_line(8, json!({ "change": "delete" })));
    assert_eq!(
        edited(&text, &deleted["edit"]).trim_end(),
        spell("A", "rook", "rider 2 # short; leaper (1,2)").trim_end()
    );
}

#[test]
fn every_choice_of_the_settings_makes_a_file_that_loads_and_shows_it() {
    let page = Page::on(&[("a.spell", "")]);
    let fields = |drafts: &Value| {
        let sections = page.ask("settings", json!({ "drafts": drafts }));
        Vec::from_iter(
            sections
                .as_array()
                .unwrap()
                .iter()
                .flat_map(|it| it["fields"].as_array().unwrap().clone()),
        )
    };
    for (at, field) in fields(&json!({})).iter().enumerate() {
        let options = field["options"]
            .as_array()
            .unwrap()
            .iter()
            .map(|option| option[0].clone())
            .filter(|value| value != "");
        for value in options.chain(
            field["control"]["number"][1]
                .as_f64()
                .map(|most| json!(most.to_string())),
        ) {
            let made = page.ask(
                "configure",
                json!({ "drafts": {}, "key": field["key"], "values": [value] }),
            );
            let drafts = json!({ "praxis.yaml": made["text"] });
            assert_eq!(
                page.ask("check", json!({ "drafts": drafts }))["errors"],
                0,
                "{drafts}"
            );
            assert_eq!(fields(&drafts)[at]["values"], json!([value]));
        }
    }
}
