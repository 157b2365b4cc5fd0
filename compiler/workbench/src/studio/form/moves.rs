//! The blanks of a movement line.

use praxis_grammar::{Area, FigureName, Limit, Mode, Motion, MotionKind};

use super::blanks::{Blanks, Values};

/// Each kind's first words, and what it is in plain ones.
pub const KINDS: [(&str, &str); 10] = [
    ("rider", "Slides until it is blocked"),
    ("leaper", "Leaps, over anything"),
    ("moves like", "Moves like a chess piece"),
    ("lame leaper", "Leaps, but can be blocked"),
    ("locust", "Captures by leaping over"),
    ("sliding locust", "Slides, then captures by leaping over"),
    ("cannon", "Hops one figure, and slides on"),
    ("grasshopper", "Hops one figure, and lands behind it"),
    ("flier", "Flies along a line"),
    ("teleporter", "Teleports"),
];
const LEGS: [(&str, &str); 3] = [
    ("", "Stops"),
    ("then rider", "Slides on"),
    ("then leaper", "Leaps on"),
];
pub const MODES: [(&str, &str); 7] = [
    ("", "Moves or captures"),
    ("move only", "Only moves"),
    ("capture only", "Only captures"),
    ("shoots", "Shoots, and stays put"),
    ("swaps with", "Swaps places"),
    ("pushes", "Pushes a figure"),
    ("pulls", "Pulls a figure"),
];
const DIRECTIONS: [(&str, &str); 20] = [
    ("orthogonal", "straight"),
    ("diagonal", "diagonally"),
    ("forward", "forward"),
    ("backward", "backward"),
    ("sideways", "sideways"),
    ("vertical", "up and down"),
    ("left", "left"),
    ("right", "right"),
    ("forward orthogonal", "straight forward"),
    ("backward orthogonal", "straight backward"),
    ("forward diagonal", "diagonally forward"),
    ("backward diagonal", "diagonally backward"),
    ("forward vertical", "steeply forward"),
    ("backward vertical", "steeply backward"),
    ("forward sideways", "widely forward"),
    ("backward sideways", "widely backward"),
    ("forward left", "forward and left"),
    ("forward right", "forward and right"),
    ("backward left", "backward and left"),
    ("backward right", "backward and right"),
];
const BENDS: [(&str, &str); 2] = [
    ("outward", "onward, away from the start"),
    ("turning", "at a right angle"),
];
const STATES: [(&str, &str); 3] = [
    ("", "Changed or not"),
    ("until changed", "Until it has changed"),
    ("once changed", "Once it has changed"),
];

fn range_text(range: Option<(u8, u8)>) -> String {
    match range {
        None => String::new(),
        Some((1, most)) => format!("up to {most}"),
        Some((least, most)) if least == most => format!("exactly {most}"),
        Some((least, most)) => format!("{least}-{most}"),
    }
}

fn ranges() -> impl Iterator<Item = (String, String)> {
    let (short, exact) = (
        (1..=7).map(|most| (1, most)),
        (2..=7).map(|most| (most, most)),
    );
    let between = (2..=6).flat_map(|least| (least + 1..=7).map(move |most| (least, most)));
    let label = |(least, most): (u8, u8)| match least {
        1 if most == 1 => "One step".to_owned(),
        1 => format!("Up to {most} steps"),
        _ if least == most => format!("Exactly {most} steps"),
        _ => format!("From {least} to {most} steps"),
    };
    let some = short
        .chain(exact)
        .chain(between)
        .map(move |range| (range_text(Some(range)), label(range)));
    [(String::new(), "Any distance".to_owned())]
        .into_iter()
        .chain(some)
}

fn vector_text(vector: Option<(u8, u8)>) -> String {
    vector.map_or(String::new(), |(x, y)| {
        format!("({},{})", x.min(y), x.max(y))
    })
}

/// The knight's leap first, as the usual one.
fn vectors() -> impl Iterator<Item = (String, String)> {
    let all = (1..=7).flat_map(|long| (0..=long).map(move |short| (short, long)));
    let label = |vector| match vector {
        (1, 2) => "2 and 1 aside, as a knight".to_owned(),
        (0, long) => format!("{long} straight"),
        (short, long) if short == long => format!("{long} diagonally"),
        (short, long) => format!("{long} and {short} aside"),
    };
    [(1, 2)]
        .into_iter()
        .chain(all.filter(|&vector| vector != (1, 2)))
        .map(move |vector| (vector_text(Some(vector)), label(vector)))
}

/// The blanks of one leg. The first has no `prefix`.
fn reach(blanks: &mut Blanks, kind: &str, prefix: &str) {
    let key = |name: &str| format!("{prefix}{name}");
    match kind {
        "moves like" => {
            _ = blanks.one(
                "piece",
                "Piece",
                FigureName::ALL
                    .map(|it| (it.word(), format!("A {}", it.word())))
                    .into_iter()
                    .rev(),
            )
        }
        "leaper" | "lame leaper" => _ = blanks.one(&key("vector"), "Leap", vectors()),
        "locust" => {
            _ = blanks.one(
                "length",
                "Lands",
                (2..=7).map(|length| (length, format!("{length} squares away"))),
            )
        }
        _ => {
            blanks.one(&key("range"), "How far", ranges());
            if !["sliding locust", "teleporter"].contains(&kind) {
                blanks.one(
                    &key("stride"),
                    "Each step",
                    [(String::new(), "One square".to_owned())]
                        .into_iter()
                        .chain(vectors()),
                );
            }
        }
    }
    let bends = BENDS.into_iter().filter(|_| !prefix.is_empty());
    blanks.several(
        &key("directions"),
        "Directions",
        bends.chain(DIRECTIONS),
        Err("Every way"),
    );
}

pub fn blanks(blanks: &mut Blanks) {
    let kind = blanks.one("kind", "How", KINDS);
    reach(blanks, &kind, "");
    for prefix in ["second-", "third-"]
        .into_iter()
        .filter(|_| ["rider", "leaper"].contains(&kind.as_str()))
    {
        match blanks
            .one(&format!("{prefix}kind"), "And then", LEGS)
            .strip_prefix("then ")
        {
            Some(kind) => reach(blanks, kind, prefix),
            None => break,
        }
    }
    if !kind.ends_with("locust")
        && ["swaps with", "pushes", "pulls"]
            .contains(&blanks.one("mode", "There it", MODES).as_str())
    {
        blanks.several(
            "whom",
            "Whom",
            [
                ("friends", "friends"),
                ("enemies", "enemies"),
                ("wizard", "its own wizard"),
            ],
            Ok("enemies"),
        );
    }
    blanks.region("from", "Only from", "from", None);
    blanks.region("into", "Only into", "into", None);
    blanks.switch("first", "First move only", "on its first move");
    blanks.one("state", "State", STATES);
}

pub fn values(motion: &Motion) -> Values {
    let mut values = Values::new();
    let mut leg = |prefix: &str, kind: String, range, vector, groups: Vec<Vec<&str>>| {
        let stride = if kind.ends_with("leaper") {
            "vector"
        } else {
            "stride"
        };
        values.insert(format!("{prefix}{stride}"), vec![vector_text(vector)]);
        values.insert(format!("{prefix}range"), vec![range_text(range)]);
        values.insert(format!("{prefix}kind"), vec![kind]);
        values.insert(
            format!("{prefix}directions"),
            groups.iter().map(|group| group.join(" ")).collect(),
        );
    };
    let groups = motion
        .directions
        .iter()
        .map(|group| group.iter().map(|it| it.word()).collect())
        .collect();
    let range = motion.range.filter(|_| motion.kind != MotionKind::Locust);
    leg("", motion.kind.to_string(), range, motion.vector, groups);
    for (later, prefix) in motion.legs.iter().zip(["second-", "third-"]) {
        let groups = later
            .directions
            .iter()
            .map(|group| group.iter().map(|it| it.word()).collect())
            .collect();
        leg(
            prefix,
            format!("then {}", later.kind),
            later.range,
            later.vector,
            groups,
        );
    }
    let mut put = |key: &str, text: &str| {
        _ = values.insert(
            key.to_owned(),
            text.split(", ").map(str::to_owned).collect(),
        )
    };
    if let MotionKind::MovesLike(figure) = motion.kind {
        put("kind", "moves like");
        put("piece", figure.word());
    }
    put(
        "length",
        &motion.range.map_or(2, |range| range.1).to_string(),
    );
    let mode = motion.mode.to_string();
    match motion.mode {
        Mode::Swaps(whom) | Mode::Pushes(whom) | Mode::Pulls(whom) => {
            put("mode", mode.trim_end_matches(&whom.to_string()).trim());
            put("whom", &whom.to_string());
        }
        Mode::Both | Mode::MoveOnly | Mode::CaptureOnly | Mode::Shoots => put("mode", &mode),
    }
    let listed = |areas: &[Area]| Vec::from_iter(areas.iter().map(Area::to_string)).join(", ");
    for limit in &motion.limits {
        match limit {
            Limit::From(areas) => put("from", &listed(areas)),
            Limit::Into(areas) => put("into", &listed(areas)),
            Limit::FirstMove => put("first", &limit.to_string()),
            Limit::UntilChanged | Limit::OnceChanged => put("state", &limit.to_string()),
        }
    }
    values
}
