//! The quick model, against published values and against what any model must get right.

use praxis_core::{HouseRules, load, value};

fn estimate_under(clauses: &str, house: &HouseRules) -> value::Estimate {
    let figure = if clauses.contains("figure") {
        ""
    } else {
        "figure rook"
    };
    let text = format!(
        "spell \"X\" {{\n{figure}\nfatigue 1\n{}\n}}",
        clauses.replace(';', "\n")
    );
    let set = load::spells_from_text("x.spell", &text)
        .value
        .expect(clauses);
    value::estimate(&set.spells[0], house)
}

fn pawns(clauses: &str) -> f64 {
    estimate_under(clauses, &HouseRules::default()).value
}

#[track_caller]
fn assert_near(clauses: &str, published: f64) {
    let value = pawns(clauses);
    assert!(
        (value / published - 1.0).abs() <= 0.15,
        "{clauses}: {value:.2}, published {published}"
    );
}

#[track_caller]
fn assert_rising(spells: &[&str]) {
    for pair in spells.windows(2) {
        assert!(pawns(pair[0]) < pawns(pair[1]), "{pair:?}");
    }
}

#[test]
fn it_is_near_the_values_of_kaufman_and_muller() {
    // Self-play makes these two weaker than their published 1.25 and 1.5.
    for (clauses, published) in [("rider 1 orthogonal", 1.25), ("rider 1 diagonal", 1.5)] {
        assert!((pawns(clauses) - published).abs() < 0.4, "{clauses}");
    }
    assert_near("leaper (1,2)", 3.25);
    assert_near("rider diagonal", 3.25);
    assert_near("rider up to 4 orthogonal", 3.85);
    assert_near("rider orthogonal", 5.0);
    assert_near("rider move only; leaper (1,2) capture only", 5.0);
    assert_near("rider diagonal; leaper (1,2)", 8.75);
    assert_near("rider", 9.75);
}

/// Fairy-Max's values for Chess with Different Armies.
#[test]
fn it_is_near_the_values_of_other_armies() {
    assert_near("rider 1 orthogonal; leaper (2,2)", 3.2);
    assert_near("rider 1 diagonal; leaper (0,2); leaper (2,2)", 4.8);
    assert_near("rider diagonal; leaper (0,2)", 5.3);
    assert_near("rider 1 orthogonal; leaper (0,2)", 3.1);
    assert_near("rider 1 diagonal; leaper (0,2); leaper (0,3)", 4.8);
    assert_near("rider orthogonal; leaper (1,2)", 9.35);
    assert_near("rider 1 diagonal; leaper (1,2) vertical", 3.1);
    assert_near("leaper (1,2) forward; rider 1 sideways, backward", 4.0);
    assert_near("rider forward orthogonal, sideways; rider 1 backward", 4.85);
    assert_near(
        "rider forward orthogonal, sideways; rider 1; leaper (1,2) forward",
        9.35,
    );
}

/// Muller's law for leapers of up to two squares is an average over those with N targets.
#[test]
fn it_follows_the_law_of_short_leapers() {
    let leaps = [
        ("(0,1)", 4),
        ("(1,1)", 4),
        ("(0,2)", 4),
        ("(2,2)", 4),
        ("(1,2)", 8),
    ];
    for targets in [8, 12, 16, 20, 24] {
        let mixes = (1..32).map(|mix| {
            (0..5)
                .filter(|bit| mix >> bit & 1 == 1)
                .map(|bit| leaps[bit])
                .collect::<Vec<_>>()
        });
        let mixes = mixes.filter(|mix| mix.iter().map(|leap| leap.1).sum::<i32>() == targets);
        let values: Vec<f64> = mixes
            .map(|mix| {
                pawns(
                    &mix.iter()
                        .map(|leap| format!("leaper {};", leap.0))
                        .collect::<String>(),
                )
            })
            .collect();
        let mean = values.iter().sum::<f64>() / values.len() as f64;
        let law = 0.33 * f64::from(targets) + 0.007 * f64::from(targets * targets);
        assert!(
            (mean / law - 1.0).abs() <= 0.15,
            "{targets} targets: {mean:.2} against {law:.2}"
        );
    }
}

/// In self-play on `calibration.spell`, a pawn on rank 5 is worth no more than any other.
#[test]
fn a_pawn_gains_little_until_it_is_about_to_promote() {
    assert_near("figure pawn; place on rank 5", 1.0);
    assert_near("figure pawn; place on rank 7", 4.3);
}

#[test]
fn it_goes_by_meaning_and_not_by_spelling() {
    assert_eq!(
        pawns("moves like queen"),
        pawns("rider diagonal; rider orthogonal; leaper (1,1)")
    );
    assert_eq!(pawns("figure pawn"), 1.0);
}

#[test]
fn more_freedom_is_worth_more() {
    assert_rising(&[
        "rider 1",
        "rider 2",
        "rider 3",
        "rider 5",
        "rider",
        "rider; locust 2",
    ]);
    assert_rising(&["lame leaper (1,2)", "leaper (1,2)", "rider (1,2)"]);
    assert_rising(&["rider move only", "rider capture only", "rider"]);
    assert_rising(&["grasshopper", "cannon"]);
    assert_rising(&["rider backward", "rider forward"]);
    assert_rising(&[
        "figure pawn",
        "figure pawn; place on rank 3",
        "figure pawn; place on rank 6",
    ]);
    assert_rising(&[
        "rider 1; place replacing pawn",
        "rider 1; place back rank in columns a",
        "rider 1",
    ]);
}

#[test]
fn a_locust_adds_little_where_a_step_takes_the_same_victim() {
    let gain = |moves: &str| pawns(&format!("{moves}; locust 2")) - pawns(moves);
    assert!(gain("rider 1") > 0.0 && 2.0 * gain("rider 1") < gain("leaper (1,2)"));
}

#[test]
fn nearer_victories_are_worth_more_and_losses_less() {
    let knight = |condition: &str| format!("leaper (1,2); {condition}");
    for conditions in [
        ["lose when captured", "lose when all captured", ""],
        [
            "",
            "win when it captures 5 pieces",
            "win when it captures 2 pieces",
        ],
        [
            "",
            "win when it checks 5 times",
            "win when it checks 2 times",
        ],
        [
            "",
            "win when it reaches rank 8",
            "win when it reaches rank 5",
        ],
        [
            "",
            "win when it holds center for 9 turns",
            "win when it holds center for 2 turns",
        ],
    ] {
        assert_rising(&conditions.map(knight).each_ref().map(String::as_str));
    }
    assert_eq!(
        pawns("rider backward, sideways; win when it reaches rank 8"),
        pawns("rider backward, sideways")
    );
}

#[test]
fn prices_follow_the_house_scale_and_limits() {
    let mut house = HouseRules::default();
    let price = |clauses, house: &HouseRules| estimate_under(clauses, house).suggested_fatigue;
    assert_eq!(price("leaper (1,2)", &house), 3);
    house.fatigue_per_pawn = 10.0;
    assert_eq!(price("figure pawn", &house), 10);
    (house.min_fatigue, house.max_fatigue) = (Some(15), Some(60));
    assert_eq!(
        [price("figure pawn", &house), price("rider", &house)],
        [15, 60]
    );
}

#[test]
fn every_construct_moves_the_value_its_own_way_and_gives_a_reason() {
    let base = "rider up to 2 orthogonal";
    for (clauses, gains, reason) in [
        ("leaper (1,2) shoots", true, "Shots"),
        ("leaper (1,2) swaps with friends", true, "Swaps"),
        ("rider 1 pushes enemies", true, "Pushes and pulls"),
        ("rider 2-3 pulls enemies", true, "Pushes and pulls"),
        ("leaper (1,2) from own half", true, "Lines with a region"),
        ("leaper (1,2) into center", true, "Lines with a region"),
        (
            "leaper (1,2) on its first move",
            true,
            "Lines for its first move",
        ),
        ("flier up to 3 diagonal", true, "Flying"),
        ("teleporter up to 2 move only", true, "Teleporting"),
        (
            "leaper (1,1) then rider orthogonal outward",
            true,
            "Bent paths",
        ),
        (
            "leaper (1,2) once changed; changes when it captures",
            true,
            "Changing",
        ),
        ("immune to pawns", true, "Immunity"),
        ("immune to tagged undead", true, "Immunity"),
        ("cannot capture pawns", false, "Cannot capture"),
        ("freezes adjacent enemies", true, "Freezing"),
        ("shields adjacent friends", true, "Shielding"),
        ("survives one capture", true, "Surviving"),
        (
            "survives one capture; changes back when it moves",
            true,
            "Changing back",
        ),
        ("returns once", true, "Returning"),
        ("promotes when it reaches rank 8", true, "Promotion"),
        ("dies when it captures", false, "Dying"),
        ("kills its captor", true, "Killing its captor"),
        ("explodes when it captures", false, "Exploding"),
        ("explodes when captured", true, "Exploding when captured"),
        ("leaves a pawn when it captures", true, "Leaving a pawn"),
    ] {
        let estimate = estimate_under(&format!("{base}; {clauses}"), &HouseRules::default());
        let change = estimate.value - pawns(base);
        assert!(
            change.abs() > 0.01 && (change > 0.0) == gains,
            "{clauses}: {change}"
        );
        let reasons = estimate.reasons;
        assert!(
            reasons.iter().any(|it| it.starts_with(reason)),
            "{clauses}: {reasons:?}"
        );
    }
}

#[test]
fn a_limit_or_a_blocker_makes_a_line_worth_less() {
    let with = |line: &str| format!("rider 1; {line}");
    for lines in [
        [
            "leaper (1,2) on its first move",
            "leaper (1,2) from own half",
            "leaper (1,2)",
        ],
        [
            "rider up to 3 diagonal",
            "flier up to 3 diagonal",
            "flier diagonal",
        ],
        ["immune to queens", "immune to creatures", "immune to all"],
    ] {
        assert_rising(&lines.map(with).each_ref().map(String::as_str));
    }
}

#[test]
fn a_table_rule_is_left_out_and_says_so() {
    let estimate = estimate_under("rider; rule \"It sings.\"", &HouseRules::default());
    assert!(estimate.leaves_out_a_rule && estimate.value == pawns("rider"));
    assert!(estimate.reasons.last().unwrap().starts_with("Table rule"));
}

/// Among the starter spells, 1,500 games of self-play make it -0.2 to 0.7 pawns.
#[test]
fn a_creature_that_goes_anywhere_and_never_captures_is_worth_little() {
    let leaps = (1..8).flat_map(|y| (0..=y).map(move |x| format!("leaper ({x},{y}) move only;")));
    let leaps: String = leaps.collect();
    assert!((-0.2..=0.7).contains(&pawns(&leaps)));
    assert_eq!(pawns(&leaps), pawns("teleporter move only"));
}

#[test]
fn a_value_that_the_cap_cannot_pay_for_is_named() {
    let mut house = HouseRules::default();
    house.max_fatigue = Some(10);
    let is_named = |clauses| {
        estimate_under(clauses, &house)
            .reasons
            .iter()
            .any(|it| it.starts_with("Cap:"))
    };
    assert!(is_named("rider; leaper (1,2)") && !is_named("rider"));
}
