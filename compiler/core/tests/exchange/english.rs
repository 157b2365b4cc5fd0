//! Sheets with a designer's own titles and words.

use std::path::Path;

use praxis_core::import::{self, Account, Field, Options};
use praxis_core::{Checked, Code, Spell, tables};
use praxis_grammar::phrase::{self, Heading, Subject};
use praxis_grammar::{Clause, FigureName};
use proptest::prelude::*;

use crate::strategies::{clauses, clauses_with_abilities, seeded};
use crate::{errors, set, value};

fn read(sheet: &str, columns: &[&str], keep_going: bool) -> (Checked<String>, Account) {
    let columns = columns
        .iter()
        .map(|choice| choice.parse().unwrap())
        .collect();
    let options = Options {
        columns,
        keep_going,
        variant: None,
    };
    import::with_account(Path::new("a.csv"), sheet.as_bytes(), &options)
}

fn fields(sheet: &str, columns: &[&str]) -> String {
    let (imported, account) = read(sheet, columns, false);
    value(imported);
    let fields = account.sheets[0].columns.iter().map(|column| column.field);
    Vec::from_iter(fields.map(Field::name)).join(" ")
}

#[test]
fn columns_are_known_by_the_titles_that_people_use() {
    for header in [
        "Summon,Chess Piece,Cost,How it moves,Special Rules,Lore,Rarity",
        "UNIT,Fig,Pts,Mv,Abilities,Fluff,School",
        "Name of the beast,Which piece?,Fatigue (points),How does it move?,Other tricks,Its story,Artist",
        "Piece,Played with,Price,Movement pattern,Notes,Flavour text,Card no.",
        "Spell name,Stand-in,Summoning cost,Moves,What it does,Description,Set name",
    ] {
        let sheet =
            format!("{header}\nOx,R,5 pts,Like a rook,Pawns cannot take it,Slow to anger.,Rare");
        assert_eq!(
            fields(&sheet, &[]),
            "name figure fatigue movement abilities flavor detail",
            "{header}"
        );
    }
}

#[test]
fn the_designer_settles_the_other_columns() {
    let sheet = "Wer,Figur,Mühe,Zug,Cost\nOx,rook,5,Like a rook,3";
    let refusal = errors(read(sheet, &[], false).0);
    assert!(
        refusal.contains("`Wer`, `Figur`, `Mühe`, `Zug` and `Cost`"),
        "{refusal}"
    );
    let choices = ["wer=name", "B=figure", "Mühe = fatigue", "Zug=movement"];
    assert_eq!(
        fields(sheet, &choices),
        "name figure fatigue movement detail"
    );
    assert!(errors(read(sheet, &["Muhe=fatigue"], false).0).contains("no column called `Muhe`"));
    assert!("Zug=mood".parse::<import::ColumnChoice>().is_err());
    let two_costs = errors(read("Unit,Fig,Cost,Pts\nOx,pawn,1,2", &[], false).0);
    assert!(
        two_costs.contains("`fatigue` is already column C"),
        "{two_costs}"
    );
}

#[test]
fn an_odd_cost_or_figure_is_named() {
    let found = errors(read("Unit,Fig,Cost\nOx,ox,3 kg", &[], false).0);
    assert!(
        found.contains("column B (Fig): `ox` is not a figure."),
        "{found}"
    );
    assert!(
        found.contains("column C (Cost): `3 kg` is not a whole number."),
        "{found}"
    );
}

#[test]
fn a_figure_and_a_cost_may_be_typed_in_wide_letters() {
    let spells = |row| {
        value(
            read(
                &format!("Unit,Fig,Cost,Moves\n{row},Like a rook"),
                &[],
                false,
            )
            .0,
        )
    };
    assert_eq!(spells("Ox,Ｋｎｉｇｈｔ,５"), spells("Ox,knight,5"));
    assert_eq!(spells("Ox,ａ　ｒｏｏｋ,５ ｐｔｓ"), spells("Ox,rook,5"));
}

#[test]
fn a_column_of_figures_in_wide_letters_is_known_by_its_cells() {
    for title in ["Zork", "Piece"] {
        let sheet = |figure| format!("Name,{title},Cost,Moves\nOx,{figure},3,rider up to 1\n");
        assert_eq!(fields(&sheet("ｋｉｎｇ"), &[]), fields(&sheet("king"), &[]));
    }
}

#[test]
fn a_footnote_mark_is_no_digit_of_a_cost() {
    let (imported, _) = read(
        "Name,Figure,Cost,Moves\nOx,king,3¹,rider up to 1\n",
        &[],
        false,
    );
    assert!(format!("{:?}", imported.diagnostics).contains("`3¹` is not a whole number"));
}

#[test]
fn other_columns_are_kept_as_details() {
    let sheet = "Unit,Fig,Pts,Rarity,School\nImp,pawn,1,Rare,\"Fire, lesser\"\nOaf,pawn,1,,-";
    let spells = set(&value(read(sheet, &[], false).0)).spells;
    assert_eq!(spells[0].detail("rarity"), Some("Rare"));
    assert_eq!(spells[0].detail("school"), Some("Fire, lesser"));
    assert_eq!(spells[1].details, []);
}

const MIXED: &str = "Unit,Fig,Pts,Move,Special
Ox,rook,5,Up to 2 squares diagonally.,Lose if captured
Elk,knight,3,Moves as a knight.,Cannot be captured on Sundays
Eel,bishop,lots,Like a bishop,
Yak,rook,4,Two squares forward,
Page,pawn,1,Moves as a pawn.,
";

#[test]
fn a_bad_row_is_an_error_that_names_its_cell() {
    let (imported, account) = read(MIXED, &[], false);
    let found = errors(imported);
    let cells: Vec<_> = found
        .lines()
        .map(|line| line.split(": ").next().unwrap())
        .collect();
    let wanted = [
        "a.csv, row 3, column E (Special)",
        "a.csv, row 4, column C (Pts)",
        "a.csv, row 5, column D (Move)",
    ];
    assert_eq!(cells, wanted, "{found}");
    assert!(
        found.contains("does not know `sundays`")
            && found.contains("exactly 2 squares, or up to 2?")
    );
    assert!(account.could_go_on);
}

#[test]
fn keeping_going_prints_what_is_not_understood() {
    let (imported, account) = read(MIXED, &[], true);
    let codes: Vec<Code> = imported
        .diagnostics
        .iter()
        .map(|found| found.code)
        .collect();
    assert_eq!(
        codes,
        [Code::NotUnderstood, Code::Syntax, Code::NotUnderstood]
    );
    let spells = set(&value(imported)).spells;
    let rules = |spell: &Spell| {
        (
            Vec::from_iter(spell.played_clauses()).join("; "),
            spell.table_rules.join("; "),
        )
    };
    let wanted = [
        ("rider up to 2 diagonal; lose when captured", ""),
        ("moves like knight", "Cannot be captured on Sundays"),
        ("", "Two squares forward"),
        ("", ""),
    ];
    let wanted = wanted.map(|(played, table)| (played.to_owned(), table.to_owned()));
    assert_eq!(
        Vec::from_iter(spells.iter().map(|spell| rules(spell))),
        wanted
    );
    assert!(spells[3].is_ordinary_pawn());

    let ox = &account.sheets[0].rows[0];
    assert_eq!(
        (ox.row, &*ox.written[0].words),
        (2, "Up to 2 squares diagonally.")
    );
    assert!(
        ox.card[0].contains("up to 2 squares diagonally"),
        "{:?}",
        ox.card
    );
    assert_eq!((account.spells, account.unplayed), (4, 2));
}

#[test]
fn what_the_checker_refuses_is_kept_or_left_out_too() {
    let sheet = "name,figure,fatigue,movement\nA,rook,1,rider orthogonal diagonal\na,rook,1,rider\nB,rook,1,";
    let spells = set(&value(read(sheet, &[], true).0)).spells;
    assert_eq!(spells.len(), 1);
    assert_eq!(spells[0].table_rules, ["rider orthogonal diagonal"]);
    assert!(errors(read("name,figure,fatigue\nB,rook,x", &[], true).0).contains("No spell"));
}

#[test]
fn a_typed_line_break_is_one() {
    let sheet = "name,figure,fatigue,flavor\nA,pawn,1,One\\ntwo \\\\n \\o/";
    let spells = set(&value(read(sheet, &[], false).0)).spells;
    assert_eq!(spells[0].flavor.as_deref(), Some("One\ntwo \\n \\o/"));
}

#[test]
fn a_failed_formula_is_no_value() {
    for (row, cell) in [
        ("#REF!,pawn,1,", "A (name)"),
        ("A,pawn,#DIV/0!,", "C (fatigue)"),
        ("A,pawn,1,#N/A", "D (flavor)"),
    ] {
        let found = errors(read(&format!("name,figure,fatigue,flavor\n{row}"), &[], false).0);
        assert!(
            found.contains(&format!("row 2, column {cell}: A formula here fails")),
            "{found}"
        );
    }
}

#[test]
fn a_cell_of_a_megabyte_is_refused() {
    let sheet = format!(
        "Unit,Fig,Pts,Move\nOx,rook,5,{}",
        "rook or ".repeat(1 << 17)
    );
    let found = read(&sheet, &[], false).0.diagnostics;
    assert_eq!(
        Vec::from_iter(found.iter().map(|found| found.code)),
        [Code::Limit]
    );
    assert!(found[0].message.contains("row 2, column D") && found[0].message.len() < 200);
}

/// Reads a spell's card as English, in one passage, and checks any spell that comes of it.
fn reads_back(clauses: &str) -> Result<bool, TestCaseError> {
    let before = set(&format!("spell \"X\" {{\n{clauses}}}"))
        .spells
        .remove(0);
    let card = tables::text(&before).join(" ");
    let figure = FigureName::ALL[before.figure as usize];
    let subject = Subject {
        figure: Some(figure),
        ..Subject::default()
    };
    let reading = phrase::read(subject, &[(Heading::Movement, &card)]);
    if !reading.puzzles.is_empty() {
        return Ok(false);
    }
    let read = reading
        .clauses
        .into_iter()
        .map(|(_, clause)| clause)
        .chain([Clause::Figure(figure), Clause::Fatigue(before.fatigue)]);
    let read: String = read.map(|clause| format!("{clause}\n")).collect();
    let after = set(&format!("spell \"X\" {{\n{read}}}")).spells.remove(0);
    prop_assert_eq!(tables::text(&after), tables::text(&before), "{}", read);
    Ok(true)
}

/// A spell with just one of these movement lines, and each of the other clauses in turn.
fn parts_of(clauses: &str) -> Vec<String> {
    let is_line =
        |line: &&str| matches!(praxis_grammar::parse_clause(line), Ok(Clause::Movement(_)));
    let (lines, others): (Vec<&str>, Vec<&str>) = clauses.lines().skip(2).partition(is_line);
    let parts = lines
        .into_iter()
        .map(String::from)
        .chain(others.into_iter().map(|other| format!("rider\n{other}")));
    let is_sound = |text: &String| {
        praxis_core::load::spells_from_text("x", &format!("spell \"X\" {{\n{text}}}"))
            .value
            .is_some()
    };
    parts
        .map(|part| format!("figure rook\nfatigue 1\n{part}\n"))
        .filter(is_sound)
        .collect()
}

#[test]
fn a_card_reads_back_as_its_spell_or_is_not_understood() {
    let (tried, understood) = (std::cell::Cell::new(0), std::cell::Cell::new(0));
    let spells = prop_oneof![clauses(), clauses_with_abilities()];
    let outcome = proptest::test_runner::TestRunner::new(seeded(80)).run(&spells, |clauses| {
        for spell in parts_of(&clauses).into_iter().chain([clauses]) {
            tried.set(tried.get() + 1);
            understood.set(understood.get() + usize::from(reads_back(&spell)?));
        }
        Ok(())
    });
    outcome.unwrap();
    for spell in &praxis_core::load::library().spells {
        let played = Vec::from_iter(spell.played_clauses()).join("\n");
        let clauses = format!("figure {}\nfatigue 1\n{played}\n", spell.figure);
        for spell in parts_of(&clauses).into_iter().chain([clauses]) {
            reads_back(&spell).unwrap();
        }
    }
    assert!(
        understood.get() > tried.get() / 10,
        "too few cards put the reader to the test"
    );
}
