//! Self-play in steps.

use serde_json::{Value, json};

use crate::{Page, spell};

/// The answer, with the work shared among so many engines, so many jobs at a time.
fn measured(page: &Page, engines: usize, jobs: usize) -> Value {
    let mut ledger: Vec<Value> = Vec::new();
    loop {
        let step = |engine| {
            page.ask("measure", json!({ "drafts": {}, "ask": 20, "seed": 3, "stamp": "", "ledger": ledger, "share": [engine, engines, jobs] }))
        };
        let answers: Vec<Value> = (0..engines).map(step).collect();
        if !answers[0]["done"].is_null() {
            return answers[0]["done"].clone();
        }
        let mut fresh: Vec<&Value> = answers
            .iter()
            .flat_map(|it| it["fresh"].as_array().unwrap())
            .collect();
        fresh.sort_by_key(|result| result[0].as_u64());
        ledger.extend(fresh.into_iter().map(|result| result[1].clone()));
    }
}

#[test]
fn the_result_is_the_same_however_the_work_is_cut_up_and_is_refused_for_a_changed_set() {
    let page = Page::on(&[(
        "a.spell",
        &(spell("A", "rook", "rider 2") + &spell("B", "knight", "leaper (1,2)")),
    )]);
    let whole = measured(&page, 1, 500);
    assert!(whole["json"].as_str().unwrap().contains("\"games\":20,"));
    assert_eq!(measured(&page, 3, 4), whole);
    let stale = json!({ "drafts": {}, "ask": 20, "seed": 3, "stamp": "other", "ledger": [], "share": [0, 1, 4] });
    assert!(
        page.attempt("measure", stale)
            .unwrap_err()
            .contains("has changed")
    );
}
