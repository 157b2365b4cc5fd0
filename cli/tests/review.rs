//! `praxis review` and `praxis army`.

mod support;

use serde_json::Value;
use support::Folder;

fn spell(name: &str, figure: &str, fatigue: u16, clauses: &str) -> String {
    format!(
        "spell \"{name}\" {{\nfigure {figure}\nfatigue {fatigue}\n{}\n}}\n",
        clauses.replace("; ", "\n")
    )
}

fn house(settings: &str) -> Folder {
    let spells = spell("Tower", "rook", 5, "rider orthogonal")
        + &spell("Page", "bishop", 3, "rider diagonal");
    Folder::new()
        .with("set/ours.spell", spells)
        .with("set/praxis.yaml", settings)
}

fn review(folder: &Folder, sent: &str, status: i32) -> Vec<Value> {
    let run = folder
        .run(&["review", sent, "--for", "set", "--format", "json"])
        .exits(status);
    run.json()["spells"].as_array().unwrap().clone()
}

fn kinds(judged: &Value) -> Vec<&str> {
    judged["findings"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it["kind"].as_str().unwrap())
        .collect()
}

#[test]
fn a_fair_spell_is_accepted_and_a_seed_fixes_the_result_on_any_threads() {
    let folder = house("").with("a.spell", spell("Horse", "knight", 3, "leaper (1,2)"));
    let run = |threads| {
        folder
            .run(&["review", "a.spell", "--for", "set", "--threads", threads])
            .exits(0)
            .out
    };
    let out = run("2");
    assert!(
        out.starts_with("Horse: accept") && out.contains("games of self-play"),
        "{out}"
    );
    assert_eq!(run("1"), out);
}

#[test]
fn an_unstoppable_victory_is_shown_on_a_board_whatever_it_allows() {
    let hermit = spell(
        "Hermit",
        "rook",
        4,
        "allow unstoppable-victory; rider up to 1 orthogonal; win when it holds own back rank for 5 turns",
    );
    let folder = house("").with("a.spell", hermit);
    let judged = &review(&folder, "a.spell", 1)[0];
    assert_eq!(kinds(judged), ["lint", "unstoppable"]);
    assert!(judged["notes"][0].as_str().unwrap().contains("was ignored"));
    let exhibit = &judged["findings"][1]["exhibit"];
    assert!(exhibit["setup"].as_str().unwrap().contains("Hermit"));
    assert!(exhibit["line"].as_array().unwrap().len() <= 10);
    assert!(
        judged["mend"]["text"]
            .as_str()
            .is_none_or(|text| !text.contains("for 5 turns"))
    );
}

#[test]
fn a_cheap_spell_gets_a_cost_that_then_passes() {
    let folder = house("").with(
        "a.spell",
        spell("Steed", "knight", 2, "leaper (1,2); rider up to 1"),
    );
    let judged = &review(&folder, "a.spell", 1)[0];
    assert_eq!(
        (&judged["verdict"], kinds(judged)),
        (&"revise".into(), vec!["underpriced"])
    );
    folder.write("a.spell", judged["mend"]["text"].as_str().unwrap());
    assert_eq!(review(&folder, "a.spell", 0)[0]["verdict"], "accept");
}

#[test]
fn bans_and_errors_are_each_told_and_reach_the_page_as_text() {
    let sent = [
        spell("<b>Sly</b>", "knight", 3, "rider up to 1 (1,2)"),
        spell("Typo", "rook", 3, "ridr"),
    ];
    let folder = house("house_rules: { banned: { movement: [leaper] } }")
        .with("theirs/a.spell", sent.concat())
        .with("theirs/praxis.yaml", "title: Mine");
    let judged = review(&folder, "theirs", 1);
    let verdicts: Vec<_> = judged
        .iter()
        .map(|it| (it["verdict"].as_str().unwrap(), kinds(it)[0]))
        .collect();
    assert_eq!(verdicts, [("reject", "banned"), ("revise", "unreadable")]);
    for (name, start) in [("page.html", "<!DOCTYPE"), ("page.pdf", "%PDF")] {
        folder
            .run(&["review", "theirs", "--for", "set", "--out", name])
            .exits(1);
        assert!(
            std::fs::read(folder.path(name))
                .unwrap()
                .starts_with(start.as_bytes())
        );
    }
    let page = folder.read("page.html");
    assert!(
        page.contains("&lt;b&gt;Sly")
            && page.contains("data:image/png")
            && page.contains("praxis.yaml was ignored")
    );
    assert!(
        folder
            .run(&[
                "review",
                "theirs",
                "--for",
                "set",
                "--out",
                "set/ours.spell"
            ])
            .exits(2)
            .err
            .contains(".html or .pdf")
    );
}

#[test]
fn a_sheet_is_reviewed_and_a_table_rule_is_never_accepted() {
    let sheet = "Name,Figure,Cost,Moves,Special\nOx,king,3,One square in any direction,Wins if it rains\nEel,fish,2,Like a knight,\n";
    let judged = review(&house("").with("theirs.csv", sheet), "theirs.csv", 1);
    assert_eq!(
        judged.iter().map(kinds).collect::<Vec<_>>(),
        [["table-rule"], ["unreadable"]]
    );
}

#[test]
fn an_army_keeps_to_the_reserve_and_formulas_and_is_written_as_a_duel() {
    let folder = house("").with("duels/keep.txt", "");
    let call = [
        "army",
        "set",
        "--reserve",
        "7",
        "--formulas",
        "page",
        "--side",
        "black",
        "--out",
        "duels/a.yaml",
        "--format",
        "json",
    ];
    let best = folder.run(&call).exits(0).json()["armies"][0].clone();
    assert_eq!(
        (&best["fatigue"], &best["summons"][1]["spell"]),
        (&6.into(), &"Page".into())
    );
    assert!(
        folder
            .read("duels/a.yaml")
            .starts_with("spells: [\"../set\"]")
    );
    folder.run(&["check", "duels/a.yaml"]).exits(0);
    assert!(
        folder
            .run(&["army", "set", "--reserve", "2"])
            .exits(1)
            .out
            .contains("No army")
    );
    assert!(
        folder
            .run(&["army", "set", "--reserve", "9", "--formulas", "Towr"])
            .exits(2)
            .err
            .contains("Did you mean `Tower`")
    );
}

#[test]
fn saved_values_follow_what_a_spell_does_and_a_damaged_file_is_kept() {
    let folder = house("").with("set/praxis-values.json", "{ oops");
    assert!(
        folder
            .run(&["check", "set"])
            .exits(0)
            .err
            .contains("bad-values")
    );
    folder
        .run(&["balance", "set", "--games", "40", "--save"])
        .exits(0);
    assert_eq!(folder.read("set/praxis-values.json.bak"), "{ oops");
    folder.write(
        "set/ours.spell",
        spell("Keep", "rook", 6, "moves like rook")
            + &spell("Page", "bishop", 3, "rider up to 3 diagonal"),
    );
    let rated = folder
        .run(&["balance", "set", "--format", "json"])
        .exits(0)
        .json();
    assert_eq!(
        [&rated["spells"][0]["saved"], &rated["spells"][1]["saved"]],
        [true, false]
    );
}

#[test]
fn only_forbid_overrules_a_spells_allow() {
    for (level, status) in [("deny", 0), ("forbid", 1)] {
        let racer = spell(
            "Racer",
            "queen",
            10,
            "allow quick-victory, mispriced; rider; win when it reaches center",
        );
        house(&format!("lints: {{ quick-victory: {level} }}"))
            .with("set/racer.spell", racer)
            .run(&["check", "set"])
            .exits(status);
    }
}
