//! `praxis balance`

use std::io::{self, Write};
use std::path::PathBuf;

use praxis_core::{MeasuredValues, Project, SpellSet, load};
use praxis_playtest::balance::{self, MOST_SPELLS, Report, Trial};
use unicode_width::UnicodeWidthStr;

use super::Format;
use crate::disk::{self, Disk};
use crate::failure::Failure;
use crate::games::GameArgs;
use crate::report::{counted, plain, tell};
use crate::writer::{self, Kind};

/// Say what each spell is worth, and find what is unfair in a set or a duel
#[derive(clap::Args)]
#[command(after_help = "Examples:
  praxis balance my-spells                     Values and reasons, at once
  praxis balance my-spells --games 4000 --report balance.html
  praxis balance my-spells --games 4000 --save  Measure the values, and keep them
  praxis balance duel.yaml --games 200         Who wins this duel, and how

Ctrl-C stops the games and keeps the results so far.")]
pub struct Args {
    /// A spell file, a set's folder or a duel [default: the starter pack]
    path: Option<PathBuf>,
    /// Measure by this many games of self-play in all
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=10_000_000))]
    games: Option<u64>,
    /// Keep the measured values in the set's praxis-values.json, for lints, packs and the studio
    #[arg(long, requires = "games", requires = "path")]
    save: bool,
    #[command(flatten)]
    play: GameArgs,
    /// How many positions the players look at for each move
    #[arg(long, value_name = "N", default_value_t = Trial::USUAL_NODES, value_parser = clap::value_parser!(u64).range(50..=1_000_000))]
    nodes: u64,
    /// Also write an HTML page with charts
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,
    /// How to print the results
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let project = match &args.path {
        Some(path) => disk::open(path)?,
        None => Project::Set(load::starter()),
    };
    if let Some(path) = &args.report {
        writer::check_named(path, "report", &["html", "htm"], Kind::Output)?;
    }
    let store = args.save.then(|| values_path(&project)).transpose()?;
    let report = measure(&project, &args)?;
    // Files are written first, so that a closed pipe cannot lose a long run. The results are
    // printed even if they cannot be.
    let page = |path| writer::file(path, balance::html(&report).as_bytes(), Kind::Output);
    let written = args.report.as_deref().map(page).transpose();
    let saved = store
        .map(|path| save(&report, project.set(), path))
        .transpose();
    let printed = args.format.print(&report, print);
    written?;
    if let Some(path) = &args.report {
        tell(format!("Wrote {}", path.display()));
    }
    saved?.into_iter().for_each(tell);
    Ok(printed?)
}

/// Where the values go. It is refused, before any game is played, if they cannot.
fn values_path(project: &Project) -> Result<PathBuf, Failure> {
    let (Project::Set(_), Some(folder)) = (project, &project.set().folder) else {
        return Err(Failure::Call(
            "--save keeps the values of a set, and a duel's games measure none".into(),
        ));
    };
    let path = folder.join(MeasuredValues::FILE);
    writer::check(&path, Kind::Edit)?;
    Ok(path)
}

fn save(report: &Report, set: &SpellSet, path: PathBuf) -> Result<String, Failure> {
    let earlier = load::measured_values(&Disk, &path);
    if earlier.is_err() && path.exists() {
        let bytes = std::fs::read(&path).map_err(|error| Failure::io("read", &path, &error))?;
        writer::file(&path.with_extension("json.bak"), &bytes, Kind::Draft)?;
    }
    let mut values = earlier.unwrap_or_default();
    let kept = report.keep(set, &mut values);
    if kept == 0 {
        return Ok("Nothing was saved: the games measured no spell better than before.".to_owned());
    }
    writer::file(&path, values.to_json().as_bytes(), Kind::Edit)?;
    Ok(format!(
        "Saved {} in {}",
        counted(kept, "value"),
        path.display()
    ))
}

fn measure(project: &Project, args: &Args) -> Result<Report, Failure> {
    let mut games = args.games.unwrap_or(0);
    if let (Project::Set(set), 1..) = (project, games) {
        if !(1..=MOST_SPELLS).contains(&set.spells.len()) {
            let spells = set.spells.len();
            return Err(Failure::Call(format!(
                "--games rates from 1 to {MOST_SPELLS} spells at a time, and this set has {spells}"
            )));
        }
        games = games.next_multiple_of(2);
    }
    args.play.play(games, "{pos}/{len} games", |trial, bar| {
        if games > 0 {
            bar.suspend(|| {
                tell(format!(
                    "Playing {games} games. Ctrl-C stops early and keeps the results so far."
                ))
            });
        }
        let trial = Trial {
            nodes: args.nodes,
            ..trial
        };
        match project {
            Project::Set(set) => balance::of_set(set, &trial),
            Project::Duel(duel) => balance::of_duel(duel, &trial),
        }
    })
}

fn print(out: &mut dyn Write, report: &Report) -> io::Result<()> {
    writeln!(out, "{}\n{}", plain(&report.title), report.basis())?;
    if let Some(duel) = &report.duel {
        writeln!(out)?;
        for (label, fact) in duel.facts() {
            writeln!(out, "{label:<15}{fact}")?;
        }
    }
    print_spells(out, report)?;
    if let Some(curve) = &report.reserve_curve {
        writeln!(
            out,
            "\nScore with extra Fatigue, against a reserve of {}",
            curve.reserve
        )?;
        for point in &curve.points {
            writeln!(out, "  {:>+4}  {}", point.extra_fatigue, point.summary())?;
        }
    }
    writeln!(
        out,
        "\n{}",
        if report.findings.is_empty() {
            "No trouble found."
        } else {
            "Trouble"
        }
    )?;
    for finding in &report.findings {
        writeln!(out, "  {}", plain(&finding.message))?;
        if !finding.line.is_empty() {
            writeln!(out, "      The line: {}", finding.line.join(" "))?;
        }
        for line in finding.setup.iter().flat_map(|setup| setup.lines()) {
            writeln!(out, "      | {}", plain(line))?;
        }
    }
    report
        .notes
        .iter()
        .try_for_each(|note| writeln!(out, "\n{note}"))
}

fn print_spells(out: &mut dyn Write, report: &Report) -> io::Result<()> {
    let width = report
        .spells
        .iter()
        .map(|rating| plain(&rating.name).width())
        .fold(5, usize::max);
    let measured = report.spells.iter().any(|rating| rating.interval.is_some());
    let more = if measured {
        "  95% interval  Quick model"
    } else {
        "  Likely range"
    };
    writeln!(
        out,
        "\n{:width$}  Figure  Fatigue  Suggested  Pawns{more}",
        "Spell"
    )?;
    for rating in &report.spells {
        let name = plain(&rating.name);
        let padding = " ".repeat(width - name.width());
        write!(
            out,
            "{name}{padding}  {:6}  {:7}  {:>9}  {:5.1}",
            rating.figure,
            rating.fatigue,
            rating.suggestion(),
            rating.value
        )?;
        let (range, remark) = rating.range();
        let model = if measured {
            format!("  {:11.1}", rating.model_value)
        } else {
            String::new()
        };
        writeln!(
            out,
            "{}",
            format!("  {range:>12}{model}  {remark}").trim_end()
        )?;
    }
    for rating in report.spells.iter().filter(|_| report.games == 0) {
        writeln!(out, "\n{}: {:.1} pawns", plain(&rating.name), rating.value)?;
        rating
            .reasons
            .iter()
            .try_for_each(|reason| writeln!(out, "  {reason}"))?;
    }
    Ok(())
}
