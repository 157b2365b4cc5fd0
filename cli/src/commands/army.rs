//! `praxis army`

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use praxis_core::{Files, Project, Spell, SpellSet, load, names, yaml};
use praxis_playtest::advice::{self, Advice, Means};
use praxis_runtime::Side;

use super::Format;
use crate::board;
use crate::disk::{self, Disk};
use crate::failure::Failure;
use crate::games::GameArgs;
use crate::report::{plain, tell};
use crate::writer::{self, Kind};

/// Say which spells to bring for a reserve of Fatigue, and where to put them
#[derive(clap::Args)]
#[command(after_help = "Examples:
  praxis army our-set --reserve 17
  praxis army our-set --reserve 12 --formulas \"Marsh Hare, Stone Warden\" --out duel.yaml

Ctrl-C stops the games, and gives the best armies so far.")]
pub struct Args {
    /// A set's folder or a spell file
    set: PathBuf,
    /// The Fatigue that the wizard can spend
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=9999))]
    reserve: u32,
    /// The spells that the wizard owns, by name, with spaces or commas between them [default: all]
    #[arg(long, value_name = "SPELL", num_args = 1..)]
    formulas: Option<Vec<String>>,
    /// The color that the wizard will play [default: either]
    #[arg(long, value_parser = ["white", "black"], ignore_case = true)]
    side: Option<String>,
    /// Also write the best army as a duel file; a file with that name is kept as .bak
    #[arg(long, short, value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(flatten)]
    play: GameArgs,
    /// How to print the results
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let Project::Set(set) = disk::open(&args.set)? else {
        return Err(Failure::Call(
            "this command needs a set's folder or a spell file, and not a duel".into(),
        ));
    };
    if let Some(path) = &args.out {
        writer::check_named(path, "duel", &["yaml", "yml"], Kind::Draft)?;
    }
    let means = Means {
        reserve: args.reserve,
        formulas: args
            .formulas
            .as_deref()
            .map(|names| formulas(&set, names))
            .transpose()?,
        side: args
            .side
            .map(|side| Side::ALL[usize::from(side.eq_ignore_ascii_case("black"))]),
    };
    let advice = args.play.play(advice::GAMES, "trying armies", |trial, _| {
        advice::of(&set, &means, &trial)
    })?;
    let best = advice.armies.first();
    let written = args.out.as_deref().zip(best).map(|(path, best)| {
        let text = spells_key(&args.set, path)? + &best.setup;
        writer::file(path, text.as_bytes(), Kind::Draft)
            .map(|()| tell(format!("Wrote {}", path.display())))
    });
    let printed = args.format.print(&advice, print);
    written.transpose()?;
    if best.is_none() {
        return Err(Failure::Reported);
    }
    Ok(printed?)
}

fn formulas(set: &SpellSet, given: &[String]) -> Result<Vec<Arc<Spell>>, Failure> {
    let mut owned: Vec<Arc<Spell>> = Vec::new();
    // A name may hold a comma too.
    let names = given
        .iter()
        .flat_map(|list| list.split(|letter| letter == ',' && set.find(list).is_none()));
    for name in names.map(str::trim).filter(|name| !name.is_empty()) {
        let Some(spell) = set.find(name) else {
            let meant = names::nearest(name, set.spells.iter().map(|spell| spell.name.as_str()));
            let hint = meant
                .map(|meant| format!(". Did you mean `{meant}`?"))
                .unwrap_or_default();
            return Err(Failure::Call(plain(&format!(
                "the set has no spell called `{name}`{hint}"
            ))));
        };
        if !owned.iter().any(|other| other.is(spell)) {
            owned.push(spell.clone());
        }
    }
    Ok(owned)
}

/// The line by which a duel file finds the set.
fn spells_key(set: &Path, duel: &Path) -> Result<String, Failure> {
    let set = if load::is_settings(set) {
        set.parent().unwrap_or(set)
    } else {
        set
    };
    let resolve = |path: &Path| {
        Disk.resolve(path)
            .map_err(|error| Failure::io("find", path, &error))
    };
    let (set, folder) = (resolve(set)?, resolve(duel.parent().unwrap_or(duel))?);
    // Windows has no relative path from one drive to another.
    let share_a_root = set.components().next() == folder.components().next();
    let path = pathdiff::diff_paths(&set, folder)
        .filter(|_| share_a_root)
        .unwrap_or(set);
    let path = path.to_string_lossy().replace('\\', "/");
    Ok(format!(
        "spells: [{}]\n",
        yaml::quoted(if path.is_empty() { "." } else { &path })
    ))
}

fn print(out: &mut dyn Write, advice: &Advice) -> io::Result<()> {
    writeln!(
        out,
        "{}, for a reserve of {}",
        plain(&advice.title),
        advice.reserve
    )?;
    for (army, place) in advice.armies.iter().zip(1..) {
        writeln!(out, "\nArmy {place}: {}\n", army.record())?;
        let casts = army.summons.iter().zip(1..).map(|(cast, turn)| {
            format!(
                "{turn}. {} on {}, for {}",
                plain(&cast.spell),
                cast.at,
                cast.fatigue
            )
        });
        let (casts, board): (Vec<String>, _) =
            (casts.collect(), board::small(&[("", &army.board)]));
        for at in 0..casts.len().max(board.len()) {
            let [rank, cast] =
                [&board, &casts].map(|lines| lines.get(at).map_or("", String::as_str));
            writeln!(out, "{}", format!("  {rank:22}{cast}").trim_end())?;
        }
        writeln!(out)?;
        army.reasons
            .iter()
            .try_for_each(|reason| writeln!(out, "  {}", plain(reason)))?;
    }
    advice
        .notes
        .iter()
        .try_for_each(|note| writeln!(out, "\n{note}"))
}
