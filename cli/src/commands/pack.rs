//! `praxis pack`

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use praxis_core::{Project, SpellSet, load};
use praxis_playtest::pack::{self, Pack, Request};

use super::build::reported;
use crate::disk;
use crate::failure::Failure;
use crate::report::{plain, tell};
use crate::writer::{self, Kind};

/// Make a starter pack: six spells, one for each figure, and an example duel
#[derive(clap::Args)]
#[command(after_help = "Examples:
  praxis pack --seed 7 --out pack && praxis build pack
  praxis pack my-spells --seed 7 --budget 20 --keep dragon --exclude undead --out pack
  praxis pack --invent --abilities --seed 7 --count 4 --out packs")]
pub struct Args {
    /// The spell file or folder to pick from [default: the built-in library]
    set: Option<PathBuf>,
    /// The same seed gives the same pack
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The most Fatigue that the six may cost together [default: that of 25 pawns]
    #[arg(long, value_name = "F")]
    budget: Option<u32>,
    /// The folder to write
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Make new spells, with names and prices
    #[arg(long)]
    invent: bool,
    /// Take or invent creatures with abilities, such as shots and freezing
    #[arg(long)]
    abilities: bool,
    /// Take from the built-in library for each figure that the set has no spell for
    #[arg(long, conflicts_with = "invent")]
    fill: bool,
    /// A spell to include, or a tag or detail (rarity=rare) that some spell must have; may be repeated
    #[arg(long, value_name = "NAME")]
    keep: Vec<String>,
    /// A spell, tag or detail to leave out; may be repeated
    #[arg(long, value_name = "NAME")]
    exclude: Vec<String>,
    /// Make this many different packs of like strength, in DIR/pack-1 and so on
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=100))]
    count: u8,
    /// Let the pawn figure be a creature with moves of its own
    #[arg(long)]
    any_pawn: bool,
    /// Replace the files of an earlier pack in the folder; one that you have changed is kept as .bak
    #[arg(long)]
    force: bool,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let mut set = match args.set.as_deref().map(disk::open).transpose()? {
        None => load::library(),
        Some(Project::Set(set)) => set,
        Some(Project::Duel(_)) => {
            return Err(Failure::Call(
                "a pack is picked from a spell file or a set's folder, and this is a duel".into(),
            ));
        }
    };
    set.hold_art(&disk::Disk)
        .map_err(|error| Failure::Call(format!("cannot read the set's art: {error}")))?;
    let request = Request {
        seed: args.seed,
        budget: args.budget.unwrap_or(Request::usual_budget(&set.house)),
        count: args.count.into(),
        invent: args.invent,
        abilities: args.abilities,
        fill: args.fill,
        any_pawn: args.any_pawn,
        keep: listed(&args.keep, &set),
        exclude: listed(&args.exclude, &set),
    };
    let mut packs = match pack::generate(&set, &request) {
        Ok(packs) => packs,
        Err(why) => {
            tell(format!("error: {why}"));
            return Err(Failure::Reported);
        }
    };
    for pack in &mut packs {
        reported(praxis_printer::add_design(&disk::Disk, pack, &set))?;
    }
    let prefix = |number: usize| match args.count {
        1 => String::new(),
        _ => format!("pack-{number}/"),
    };
    let files: Vec<(String, &[u8])> = (1..)
        .zip(&packs)
        .flat_map(|(number, pack)| {
            let files = pack.files.iter();
            files.map(move |(name, bytes)| (prefix(number) + name, bytes.as_slice()))
        })
        .collect();
    let folder = |number: usize| args.out.join(prefix(number)).components().collect();
    let packs: Vec<(PathBuf, &Pack)> = (1..).map(folder).zip(&packs).collect();
    for (folder, pack) in &packs {
        check_room(folder, pack, args.force)?;
    }
    let files = files.iter().map(|(name, bytes)| (name.as_str(), *bytes));
    writer::folder(&args.out, files, Kind::Output)?;
    let mut out = io::stdout().lock();
    for (folder, pack) in &packs {
        describe(&mut out, folder, pack, request.budget)?;
    }
    let first = packs[0].0.display();
    tell(format!("To print the cards: praxis build {first}"));
    Ok(())
}

/// Splits `a, b` into two names, unless a spell has the comma in its name or in a detail.
fn listed(values: &[String], set: &SpellSet) -> Vec<String> {
    let split = |value: &String| match set.spells.iter().any(|spell| spell.answers_to(value)) {
        true => vec![value.clone()],
        false => value
            .split(',')
            .map(|name| name.trim().to_owned())
            .collect(),
    };
    values
        .iter()
        .flat_map(split)
        .filter(|name| !name.is_empty())
        .collect()
}

/// Refuses a folder where writing would lose work, or where other spells would join the pack.
fn check_room(folder: &Path, pack: &Pack, force: bool) -> Result<(), Failure> {
    for (name, _) in &pack.files {
        writer::check(&folder.join(name), Kind::Output)?;
    }
    let is_stranger = |path: &PathBuf| {
        let is_spell = path
            .extension()
            .is_some_and(|end| end.eq_ignore_ascii_case("spell"));
        is_spell
            && pack
                .files
                .iter()
                .all(|(name, _)| folder.join(name) != *path)
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    if let Some(path) = entries.map(|entry| entry.path()).find(is_stranger) {
        let path = path.display();
        return Err(Failure::Call(format!(
            "{path} would become a part of the pack; choose another folder for --out"
        )));
    }
    for (name, bytes) in pack.files.iter().filter(|_| !force) {
        let path = folder.join(name);
        if path.exists() && fs::read(&path).ok().as_ref() != Some(bytes) {
            let path = path.display();
            return Err(Failure::Call(format!(
                "{path} already exists; choose another folder for --out, or replace it with --force"
            )));
        }
    }
    Ok(())
}

fn describe(out: &mut impl Write, folder: &Path, pack: &Pack, budget: u32) -> io::Result<()> {
    let cost: u32 = pack
        .spells
        .iter()
        .map(|(spell, _)| u32::from(spell.fatigue))
        .sum();
    let value: f64 = pack.spells.iter().map(|(_, value)| value).sum();
    writeln!(
        out,
        "{}: {cost} of {budget} Fatigue, worth {value:.1} pawns",
        folder.display()
    )?;
    for (spell, _) in &pack.spells {
        writeln!(
            out,
            "  {:6} {:3}  {}",
            spell.figure,
            spell.fatigue,
            plain(&spell.name)
        )?;
    }
    for (spell, _) in pack.spells.iter().filter(|it| !it.0.table_rules.is_empty()) {
        let name = plain(&spell.name);
        writeln!(
            out,
            "  The pack's worth and its trial games leave out the table rule of {name}."
        )?;
    }
    Ok(())
}
