//! `praxis review`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use praxis_core::load::{self, Submission};
use praxis_core::{Files, import};
use praxis_playtest::review::{self, GAMES_A_SPELL, Judgement, MOST_SPELLS, Review};
use praxis_print::Typesetter;

use super::Format;
use super::build::reported;
use crate::board;
use crate::disk::Disk;
use crate::failure::Failure;
use crate::games::GameArgs;
use crate::report::{self, counted, plain, tell};
use crate::writer::{self, Kind};

/// Judge a player's spells by a set's house rules, and try to abuse them
#[derive(clap::Args)]
#[command(after_help = "Examples:
  praxis review wyvern.spell --for our-set
  praxis review entries.xlsx --for our-set --out verdicts.pdf

Each spell gets accept, revise or reject. The exit status is 1 unless all are accepted.
Ctrl-C stops, and keeps the verdicts so far.")]
pub struct Args {
    /// The player's spell file, folder or sheet
    submission: PathBuf,
    /// The set that they are offered to: its folder or a spell file
    #[arg(long = "for", value_name = "SET")]
    set: PathBuf,
    /// Also write a page to send back, as .html or .pdf
    #[arg(long, short, value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(flatten)]
    play: GameArgs,
    /// How to print the results
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let submission = open(&args.submission, &args.set)?;
    let checked = |path| {
        Ok::<_, Failure>((
            path,
            writer::check_named(path, "page", &["html", "htm", "pdf"], Kind::Output)?,
        ))
    };
    let out = args.out.as_deref().map(checked).transpose()?;
    let count = submission.spells.len();
    let review = args
        .play
        .play(count as u64 * GAMES_A_SPELL, "{msg}", |trial, bar| {
            bar.suspend(|| {
                tell(format!(
                    "Reviewing {}. Ctrl-C stops early and keeps the verdicts so far.",
                    counted(count, "spell")
                ))
            });
            review::of(&submission, &trial, &|number| {
                bar.set_position(number as u64 * GAMES_A_SPELL);
                bar.set_message(format!("spell {} of {count}", number + 1));
            })
        })?;
    let written = out
        .map(|(path, ending)| write_page(path, ending, &submission, &review))
        .transpose();
    let printed = args.format.print(&review, print);
    written?;
    // A reader that has left must not turn a refusal into success.
    if !review.accepts_all() {
        return Err(Failure::Reported);
    }
    Ok(printed?)
}

fn open(path: &Path, set: &Path) -> Result<Submission, Failure> {
    if load::is_yaml(set) && !load::is_settings(set) || load::is_sheet(set) {
        return Err(Failure::Call(plain(&format!(
            "--for needs a set's folder or a spell file, and {} is neither",
            set.display()
        ))));
    }
    let imported = load::is_sheet(path).then(|| {
        let bytes = Disk
            .read(path)
            .map_err(|error| Failure::io("read", path, &error))?;
        Ok::<_, Failure>(import::for_review(path, &bytes))
    });
    let checked = load::submission(&Disk, path, imported.transpose()?, set)?;
    report::print(&checked.diagnostics);
    let submission = checked.value.ok_or(Failure::Reported)?;
    match submission.spells.len() {
        1..=MOST_SPELLS => Ok(submission),
        0 => {
            tell(format!(
                "error: there are no spells to review in {}",
                path.display()
            ));
            Err(Failure::Reported)
        }
        count => Err(Failure::Call(plain(&format!(
            "a review takes at most {MOST_SPELLS} spells, and {} has {count}",
            path.display()
        )))),
    }
}

fn write_page(
    path: &Path,
    ending: &str,
    submission: &Submission,
    review: &Review,
) -> Result<(), Failure> {
    let typesetter = reported(Typesetter::new(&Disk, &submission.set))?;
    let spells: Vec<_> = submission
        .spells
        .iter()
        .map(|spell| spell.as_ref().ok())
        .collect();
    let page = match ending {
        "pdf" => reported(typesetter.review(review.for_print(), &spells))?,
        _ => review::html(review, &|number| {
            typesetter.card_png(spells[number]?, review::CARD_DPI).ok()
        })
        .into_bytes(),
    };
    writer::file(path, &page, Kind::Output)?;
    tell(format!("Wrote {}", path.display()));
    Ok(())
}

fn print(out: &mut dyn Write, review: &Review) -> io::Result<()> {
    for spell in &review.spells {
        writeln!(out, "{}: {}", plain(&spell.name), spell.verdict.name())?;
        lines(spell)
            .iter()
            .try_for_each(|line| writeln!(out, "  {}", plain(line)))?;
        writeln!(out)?;
    }
    writeln!(out, "{}", review.tally())?;
    review
        .notes
        .iter()
        .try_for_each(|note| writeln!(out, "{note}"))
}

fn lines(spell: &Judgement) -> Vec<String> {
    let mut lines = spell.reasons.clone();
    for exhibit in spell
        .findings
        .iter()
        .filter_map(|finding| finding.exhibit.as_ref())
    {
        let boards = board::small(&[("The setup", &exhibit.start), ("How it ends", &exhibit.end)]);
        let told = exhibit
            .armies
            .iter()
            .cloned()
            .chain([exhibit.numbered().replace('\u{a0}', " ")]);
        lines.extend(
            boards
                .into_iter()
                .chain(told)
                .map(|line| format!("    {line}")),
        );
    }
    lines.extend(spell.price_in_words());
    lines.extend(
        spell
            .mend
            .iter()
            .map(|mend| format!("A mend that passes: {}", mend.change)),
    );
    lines.extend(spell.notes.iter().map(|note| format!("Note: {note}")));
    lines.push("Tried:".to_owned());
    lines.extend(spell.searched.iter().map(|search| format!("    {search}")));
    lines
}
