//! Seeded sets of odd spells, each as its clauses with `; ` between them.

use std::ops::Range;

use praxis_core::load;
use praxis_runtime::Figure;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::sample::spell_text;

/// Lists of choices have `|` between them. One that is listed twice is twice as likely.
const RANGES: &str = "||||up to 1|up to 1|up to 2|up to 2|up to 3|up to 4|2-4|3-7|exactly 2|2-3";
const HOPS: &str = "|||up to 3|up to 4|3-5";
const VECTORS: &str = "(1,2)|(1,2)|(1,2)|(1,2)|(0,1)|(1,1)|(0,2)|(0,2)|(2,2)|(2,2)|(1,3)|(1,3)|(2,3)|(0,3)|(3,3)|(1,4)|(0,4)|(3,4)|(0,5)|(2,5)|(1,6)|(1,7)";
const DIRECTIONS: &str = "|||||||orthogonal|orthogonal|diagonal|diagonal|forward|forward|backward|sideways|vertical|left|right|\
    forward diagonal|forward vertical|forward, sideways|backward, sideways|forward left, backward right|\
    forward orthogonal, backward diagonal|forward diagonal, backward vertical";
const MODES: &str = "|||||move only|capture only";
const LEGS: &str = "leaper (1,1) then rider orthogonal outward|leaper (0,1) then rider diagonal outward|\
    leaper (0,1) then rider up to 3 diagonal outward|leaper (0,2) then rider orthogonal outward|\
    leaper (1,2) then rider up to 2 outward|rider up to 2 orthogonal then rider up to 2 turning|\
    rider orthogonal then rider turning|rider up to 3 diagonal then rider up to 1 turning|\
    leaper (0,1) then leaper (1,1) outward|leaper (1,2) then leaper (0,1)|rider up to 1 then rider up to 1";
const WHOM: &str = "friends|enemies|enemies|friends, enemies|wizard|friends, enemies, wizard";
const AREAS: &str = "own half|enemy half|ranks 1-4|ranks 3-6|columns a-d|columns c-f|ranks 1-2|center, ranks 1-2|ranks 7-8";
const GOALS: &str = "rank 8|rank 8|rank 8|ranks 7-8|rank 7|rank 6|rank 5|center|center|enemy half|a8, h8|corners|e8|d7, e7|a5, h5";
const HOLDS: &str = "center|center|center|enemy half|enemy half|ranks 4-6|rank 7|rank 8|own half|own back rank|rank 3|corners|column a|d5|ranks 3-4";
const PLACEMENTS: &str = "replacing pawn|replacing pawn|beside wizard|beside wizard|back rank in columns a-c, h|\
    back rank in columns a, h|on rank 2|on ranks 2-3|on own half|on center|on ranks 4-6|on rank 5|on rank 6|\
    on column a, d3|on enemy half";
const WHO: &str = "pawns|pawns|pawns|wizards|creatures|all|queens|knights, bishops|rooks, queens|\
    pawns, wizards|queens, kings, rooks|tagged ice|tagged fire";
const EVENTS: &str = "it moves|it captures|it captures|it reaches center|it reaches enemy half|it reaches rank 8|it reaches ranks 1-2";
const GIFTS: &str = "freezes adjacent enemies|shields adjacent friends|survives one capture|returns once|\
    dies when it captures|kills its captor|explodes when it captures|explodes when captured|\
    leaves a pawn when it captures";

/// In the sets of these seeds, a third of the spells have many lines, and most of those never capture.
/// With no usual company, a creature that never captures would seem worth less than it is.
pub const EXTREME: Range<u64> = 500..600;

struct Dice {
    dice: ChaCha8Rng,
    abilities: bool,
    is_extreme: bool,
}

/// So many spells, as many for each figure.
pub fn set(seed: u64, count: usize, abilities: bool) -> Vec<String> {
    let dice = ChaCha8Rng::seed_from_u64(seed);
    let mut dice = Dice {
        dice,
        abilities,
        is_extreme: EXTREME.contains(&seed),
    };
    let figures = Figure::ALL.into_iter().cycle().take(count);
    let is_valid = |clauses: &String| {
        let checked = load::spells_from_text("random.spell", &spell_text("A", 1, clauses));
        checked.value.is_some()
    };
    figures
        .filter_map(|figure| std::iter::repeat_with(|| dice.spell(figure)).find(is_valid))
        .collect()
}

impl Dice {
    fn pick(&mut self, choices: &'static str) -> &'static str {
        let choices: Vec<&str> = choices.split('|').collect();
        choices.choose(&mut self.dice).copied().unwrap_or_default()
    }

    fn chance(&mut self, odds: f64) -> bool {
        self.dice.random_bool(odds)
    }

    fn spell(&mut self, figure: Figure) -> String {
        let mut clauses = vec![format!("figure {figure}")];
        if self.is_extreme && self.chance(0.33) {
            let (mode, most) = if self.chance(0.65) {
                ("move only", 36)
            } else {
                ("", 6)
            };
            for _ in 0..self.dice.random_range(1..=most) {
                let (x, y) = (self.dice.random_range(0..8), self.dice.random_range(1..8));
                clauses.push(match self.chance(0.7) {
                    true => format!("leaper ({x},{y}) {mode}"),
                    false => format!(
                        "{} {} {} {mode}",
                        self.pick("rider|rider|flier"),
                        self.pick(RANGES),
                        self.pick(DIRECTIONS)
                    ),
                });
            }
        } else if figure != Figure::Pawn || self.chance(0.8) {
            let gifts = [0, 1, 1, 1, 2, 2, 3][self.dice.random_range(0..7)];
            for _ in 0..gifts * u8::from(self.abilities) {
                clauses.push(self.ability());
            }
            let has_state = |word| clauses.iter().any(|clause| clause.starts_with(word));
            let changes = ["changes", "survives", "returns"]
                .into_iter()
                .any(has_state);
            for _ in 0..[1, 1, 1, 2, 2, 2, 2, 3, 3, 4][self.dice.random_range(0..10)] {
                clauses.push(self.line(changes));
            }
            if changes && self.chance(0.25) {
                clauses.push(format!("changes back when {}", self.pick(EVENTS)));
            }
            for odds in [0.24, 0.04] {
                if self.chance(odds) {
                    clauses.push(self.victory());
                }
            }
            if self.chance(0.09) {
                clauses.push(format!("lose when {}", self.pick("captured|all captured")));
            }
            if self.abilities {
                clauses.push(format!("tags {}", self.pick("ice|fire|stone")));
            }
        }
        if self.chance(0.22) {
            clauses.push(format!("place {}", self.pick(PLACEMENTS)));
        }
        let words = clauses.join("; ");
        let words: Vec<&str> = words.split_whitespace().collect();
        words.join(" ").replace(" ;", ";")
    }

    fn line(&mut self, changes: bool) -> String {
        let kind = match self.abilities && self.chance(0.2) {
            true => self.pick("flier|flier|teleporter|then|then|stride"),
            false => self.pick(
                "rider|rider|rider|rider|rider|rider|leaper|leaper|leaper|leaper|long rider|lame leaper|\
                locust|locust|sliding locust|cannon|grasshopper",
            ),
        };
        let path = match kind {
            "rider" | "flier" | "teleporter" => format!("{kind} {}", self.pick(RANGES)),
            "leaper" | "lame leaper" => format!("{kind} {}", self.pick(VECTORS)),
            "long rider" => format!(
                "rider {}",
                self.pick("(1,2)|up to 2 (1,2)|(0,2)|(2,2)|(1,3)")
            ),
            "locust" => format!("locust {}", self.pick("2|2|2|3|3|4")),
            "then" => self.pick(LEGS).to_owned(),
            "stride" => format!(
                "{} {}",
                self.pick("cannon|grasshopper"),
                self.pick("(1,2)|(0,2)")
            ),
            _ => format!("{kind} {}", self.pick(HOPS)),
        };
        let directions = if kind == "then" {
            ""
        } else {
            self.pick(DIRECTIONS)
        };
        let mode = match self.abilities && self.chance(0.22) {
            _ if kind.ends_with("locust") => String::new(),
            true if self.chance(0.45) => "shoots".to_owned(),
            true => format!(
                "{} {}",
                self.pick("swaps with|pushes|pulls"),
                self.pick(WHOM)
            ),
            false => self.pick(MODES).to_owned(),
        };
        let limit = match self.abilities && self.chance(0.14) {
            _ if changes && self.chance(0.45) => self.pick("until changed|once changed").to_owned(),
            true if self.chance(0.3) => "on its first move".to_owned(),
            true => format!("{} {}", self.pick("from|into"), self.pick(AREAS)),
            false => String::new(),
        };
        format!("{path} {directions} {mode} {limit}")
    }

    fn ability(&mut self) -> String {
        match self.dice.random_range(0..15) {
            0 | 1 => format!("immune to {}", self.pick(WHO)),
            2 => format!("cannot capture {}", self.pick(WHO)),
            3 => format!(
                "promotes when it reaches {}",
                self.pick("rank 8|rank 8|ranks 7-8|ranks 3-6|center|enemy half")
            ),
            4 | 5 => format!("changes when {}", self.pick(EVENTS)),
            _ => self.pick(GIFTS).to_owned(),
        }
    }

    fn victory(&mut self) -> String {
        let deed = match self.dice.random_range(0..10) {
            0..3 => format!("reaches {}", self.pick(GOALS)),
            3..6 => format!(
                "holds {} for {} turns",
                self.pick(HOLDS),
                self.pick("2|2|3|3|4|5|6|8|12|20|35")
            ),
            6..8 => format!("captures {} pieces", self.pick("1|2|2|3|3|4|6")),
            _ => format!("checks {} times", self.pick("1|2|2|3|3|4|6")),
        };
        format!("win when it {deed}")
    }
}
