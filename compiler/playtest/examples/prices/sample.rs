//! Random spells with their values in self-play, and the files that keep them.

use std::error::Error;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use praxis_core::{Spell, load, value};
use praxis_playtest::balance::{self, Trial};
use rayon::prelude::*;

use crate::random;

/// How many spells meet in one set.
const SPELLS: usize = 48;

/// Self-play can hardly tell values past this apart, in pawns.
pub const CEILING: f64 = 12.0;
/// The values of L. Kaufman, and of H. G. Muller from self-play.
const PUBLISHED: [(f64, &str); 9] = [
    (1.25, "figure rook; rider up to 1 orthogonal"),
    (1.5, "figure bishop; rider up to 1 diagonal"),
    (3.25, "figure knight; leaper (1,2)"),
    (3.25, "figure bishop; rider diagonal"),
    (3.85, "figure rook; rider up to 4 orthogonal"),
    (5.0, "figure rook; rider orthogonal"),
    (
        5.0,
        "figure queen; rider move only; leaper (1,2) capture only",
    ),
    (8.75, "figure queen; rider diagonal; leaper (1,2)"),
    (9.75, "figure queen; rider"),
];

pub fn published() -> Vec<Sample> {
    let sample =
        |(value, clauses)| Sample::new(0, clauses, value, 0.0).expect("it is a valid spell");
    PUBLISHED.map(sample).into()
}

/// The shipped spells, with their saved values.
pub fn shipped() -> Vec<Sample> {
    let spells = [load::starter(), load::library(), load::classic()]
        .into_iter()
        .flat_map(|set| set.spells);
    let sample = |spell: Arc<Spell>| {
        let measured = spell.measured?;
        Some(Sample {
            seed: 0,
            clauses: spell.name.clone(),
            value: measured.value,
            margin: measured.margin,
            spell,
        })
    };
    spells.filter_map(sample).collect()
}

pub struct Sample {
    pub seed: u64,
    pub spell: Arc<Spell>,
    pub clauses: String,
    pub value: f64,
    /// Half the width of its 95% interval.
    pub margin: f64,
}

impl Sample {
    fn new(seed: u64, clauses: &str, value: f64, margin: f64) -> Option<Sample> {
        let mut set = load::spells_from_text("row.spell", &spell_text("A", 1, clauses)).value?;
        Some(Sample {
            seed,
            spell: set.spells.pop()?,
            clauses: clauses.to_owned(),
            value,
            margin,
        })
    }
}

pub fn spell_text(name: &str, fatigue: u16, clauses: &str) -> String {
    let clauses = clauses.replace(';', "\n");
    format!("spell \"{name}\" {{\nfatigue {fatigue}\n{clauses}\n}}\n")
}

/// The sets of odd seeds have abilities.
pub fn has_abilities(seed: u64) -> bool {
    seed % 2 == 1
}

/// One random set as a line: its seed, the length of its spells' text, and each spell's value and
/// margin, or `-` if no game could place it. The seed gives the spells again, and the length checks that.
pub fn measure(seed: u64, games: u64) -> Result<String, Box<dyn Error>> {
    let spells = random::set(seed, SPELLS, has_abilities(seed));
    let named = |(index, clauses): (usize, &String)| spell_text(&format!("S{index}"), 1, clauses);
    let text: String = spells.iter().enumerate().map(named).collect();
    let mut set = load::spells_from_text("random.spell", &text)
        .value
        .ok_or("bad spells")?;
    for spell in &mut set.spells {
        let pawns = value::modelled_pawns(spell, set.house.limits);
        Arc::make_mut(spell).fatigue = value::price(pawns, &set.house);
    }
    let trial = Trial {
        games,
        seed,
        nodes: Trial::USUAL_NODES,
        stop: &AtomicBool::new(false),
        progress: &|| {},
    };
    let cell = |it: balance::Measure| match it.games {
        0 => "\t-".to_owned(),
        _ => format!("\t{:.2} {:.2}", it.value, it.margin),
    };
    let cells: String = balance::values(&set, &trial)
        .into_iter()
        .map(cell)
        .collect();
    Ok(format!("{seed}\t{}{cells}", spells.concat().len()))
}

/// The spells of lines that [`measure`] wrote.
pub fn read(lines: &str) -> Result<Vec<Sample>, String> {
    let set = |line: &str| -> Option<Vec<Sample>> {
        let mut cells = line.split('\t');
        let seed = cells.next()?.parse().ok()?;
        let spells = random::set(seed, SPELLS, has_abilities(seed));
        cells
            .next()
            .filter(|length| length.parse() == Ok(spells.concat().len()))?;
        let measured = spells.iter().zip(cells).filter(|&(_, cell)| cell != "-");
        let sample = |(clauses, cell): (&String, &str)| {
            let (value, margin) = cell.split_once(' ')?;
            Sample::new(seed, clauses, value.parse().ok()?, margin.parse().ok()?)
        };
        measured.map(sample).collect()
    };
    let misfit =
        |line: &str| format!("this line does not fit the spells that its seed gives: {line}");
    let sets: Result<Vec<Vec<Sample>>, String> = lines
        .par_lines()
        .map(|line| set(line).ok_or_else(|| misfit(line)))
        .collect();
    Ok(sets?.into_iter().flatten().collect())
}
