//! `praxis balance`, as a user calls it.

mod support;

use support::Folder;

const SPELLS: &str = "spell \"Hare\" {\n figure knight\n fatigue 3\n leaper (1,2)\n}\n";

#[test]
fn the_quick_model_follows_the_house_scale() {
    let folder = Folder::new()
        .with("set/a.spell", SPELLS)
        .with("set/praxis.yaml", "house_rules: { fatigue_per_pawn: 3 }");
    let report = folder
        .run(&["balance", "set", "--format", "json"])
        .exits(0)
        .json();
    let hare = &report["spells"][0];
    let value = hare["value"].as_f64().unwrap();
    assert!((2.8..3.5).contains(&value));
    assert_eq!(hare["suggested_fatigue"], (3.0 * value).round() as u64);
    assert!(
        folder
            .run(&["balance", "set"])
            .exits(0)
            .out
            .contains("Color-binding")
    );
}

#[test]
fn a_duel_gets_a_score_and_a_page() {
    let duel = "spells: [a.spell]\nwhite: { summons: [{ spell: Hare, at: b }] }";
    let folder = Folder::new()
        .with("a.spell", SPELLS)
        .with("duel.yaml", duel);
    let call = [
        "balance",
        "duel.yaml",
        "--games",
        "7",
        "--nodes",
        "100",
        "--report",
        "r.html",
        "--format",
        "json",
    ];
    let duel = &folder.run(&call).exits(0).json()["duel"];
    assert_eq!(
        ["white_wins", "black_wins", "draws"]
            .map(|key| duel[key].as_u64().unwrap())
            .iter()
            .sum::<u64>(),
        7
    );
    assert!(folder.read("r.html").contains("White's score"));
}

#[test]
fn bad_calls_are_refused_before_any_game() {
    let folder = Folder::new()
        .with("a.spell", SPELLS)
        .with("bad.spell", "spell {")
        .with("empty.spell", "");
    folder.run(&["balance", "bad.spell"]).exits(1);
    folder.run(&["balance", "missing.spell"]).exits(2);
    folder
        .run(&["balance", "empty.spell", "--games", "2"])
        .exits(2);
    folder
        .run(&["balance", "a.spell", "--report", "a.spell"])
        .exits(2);
    folder
        .run(&[
            "balance",
            "a.spell",
            "--games",
            "1000000",
            "--report",
            "nowhere/r.html",
        ])
        .exits(2);
    assert_eq!(folder.read("a.spell"), SPELLS);
}

/// The first line on standard error comes once Ctrl-C is caught.
#[cfg(unix)]
#[test]
fn ctrl_c_keeps_the_results_so_far() {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    let folder = Folder::new().with("a.spell", SPELLS);
    let mut command = folder.command(&[
        "balance", "a.spell", "--games", "1000000", "--report", "r.html", "--format", "json",
    ]);
    let mut child = command
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut progress = BufReader::new(child.stderr.take().unwrap());
    progress.read_line(&mut String::new()).unwrap();
    let interrupt = format!("kill -INT {}", child.id());
    assert!(
        Command::new("sh")
            .args(["-c", &interrupt])
            .status()
            .unwrap()
            .success()
    );
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(report["interrupted"], true);
    assert!(folder.read("r.html").contains("stopped early"));
}
