//! Random spells with their values in self-play, as rows of a TSV file.

use std::error::Error;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use praxis_core::{Spell, load, value};
use praxis_playtest::balance::{self, Trial};

use crate::random;

/// How many spells meet in one set.
const SPELLS: usize = 48;

/// Self-play can hardly tell values past this apart, in pawns.
pub const CEILING: f64 = 12.0;
/// The values of L. Kaufman, and of H. G. Muller from self-play, as rows with no margin.
const PUBLISHED: &str = "\
0\t1.25\t0\tfigure rook; rider up to 1 orthogonal
0\t1.5\t0\tfigure bishop; rider up to 1 diagonal
0\t3.25\t0\tfigure knight; leaper (1,2)
0\t3.25\t0\tfigure bishop; rider diagonal
0\t3.85\t0\tfigure rook; rider up to 4 orthogonal
0\t5\t0\tfigure rook; rider orthogonal
0\t5\t0\tfigure queen; rider move only; leaper (1,2) capture only
0\t8.75\t0\tfigure queen; rider diagonal; leaper (1,2)
0\t9.75\t0\tfigure queen; rider";

pub fn published() -> Vec<Sample> {
    read(PUBLISHED).expect("the published rows are well formed")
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

pub fn spell_text(name: &str, fatigue: u16, clauses: &str) -> String {
    let clauses = clauses.replace(';', "\n");
    format!("spell \"{name}\" {{\nfatigue {fatigue}\n{clauses}\n}}\n")
}

/// The sets of odd seeds have abilities.
pub fn has_abilities(seed: u64) -> bool {
    seed % 2 == 1
}

/// The rows of one random set. A spell that no game could place has none.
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
    let measured = balance::values(&set, &trial).into_iter().zip(spells);
    let rows = measured.filter(|(it, _)| it.games > 0);
    Ok(rows
        .map(|(it, clauses)| format!("{seed}\t{:.2}\t{:.2}\t{clauses}\n", it.value, it.margin))
        .collect())
}

pub fn read(rows: &str) -> Result<Vec<Sample>, Box<dyn Error>> {
    let sample = |row: &str| -> Option<Sample> {
        let [seed, value, margin, clauses] = row.split('\t').collect::<Vec<_>>()[..] else {
            return None;
        };
        let mut set = load::spells_from_text("row.spell", &spell_text("A", 1, clauses)).value?;
        Some(Sample {
            seed: seed.parse().ok()?,
            spell: set.spells.pop()?,
            clauses: clauses.to_owned(),
            value: value.parse().ok()?,
            margin: margin.parse().ok()?,
        })
    };
    rows.lines()
        .map(|row| sample(row).ok_or_else(|| format!("a bad row: {row}").into()))
        .collect()
}
