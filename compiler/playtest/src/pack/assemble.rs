//! Turning six spells into a set with an example duel, and proving that it is fit to hand out.

use std::path::Path;
use std::sync::Arc;

use praxis_core::{
    HouseRules, MeasuredValues, MemoryFiles, Spell, SpellSet, Tradition, check, names,
};
use praxis_runtime::{Engine, Figure, Reason, Role, Side};
use rand::{Rng, RngExt};

use super::draw::Hand;
use super::request::{Impossible, Pack, Request};
use crate::balance::either_wins;
use crate::lineup::Lineup;
use crate::search::{Effort, Searcher, play_out};

const DUEL: &str = "example-duel.yaml";
/// How many arrangements of the two armies are tried.
const ARRANGEMENTS: usize = 8;
/// An example duel gives neither side a forced win in so many moves.
const SAFE_TURNS: u8 = 3;
/// The army has so many games, of so many plies, to checkmate a lone wizard.
const HUNTS: (usize, usize) = (3, 200);

pub(super) fn pack(
    set: &SpellSet,
    request: &Request,
    hand: &Hand,
    number: usize,
    dice: &mut impl Rng,
) -> Result<Pack, Impossible> {
    let spells: Vec<Arc<Spell>> = hand.picks.iter().map(|pick| pick.spell.clone()).collect();
    let refuse = |why: &str| {
        let names = names::series(spells.iter().map(|spell| &spell.name), "and");
        Impossible(format!("no pack passed its checks. With {names}, {why}"))
    };
    let lineup = arrange(&set.house, &spells, request.budget, dice).map_err(refuse)?;
    if !can_checkmate(&set.house, &lineup, dice) {
        return Err(refuse("the army could not checkmate a lone wizard"));
    }

    let title = match request.count {
        1 => format!("Starter Pack {}", request.seed),
        _ => format!("Starter Pack {}-{number}", request.seed),
    };
    let texts: Vec<String> = spells.iter().map(|spell| spell.to_text()).collect();
    let texts = [
        ("praxis.yaml", settings(&title, set, &spells)),
        (
            "pack.spell",
            format!("# {title}, made by `praxis pack`.\n\n{}", texts.join("\n")),
        ),
        (
            DUEL,
            format!(
                "# Two wizards field the whole pack.\nspells: [.]\n{}",
                lineup.yaml()
            ),
        ),
    ];
    let mut files: Vec<(String, Vec<u8>)> = texts
        .map(|(path, text)| (path.to_owned(), text.into_bytes()))
        .into();
    for art in spells.iter().filter_map(|spell| spell.art.as_ref()) {
        if files.iter().all(|file| file.0 != art.path) {
            files.push((art.path.clone(), art.bytes.to_vec()));
        }
    }
    let mut values = MeasuredValues::default();
    for spell in &spells {
        spell
            .measured
            .inspect(|&measured| values.insert(spell, measured));
    }
    if !values.is_empty() {
        files.push((
            MeasuredValues::FILE.to_owned(),
            values.to_json().into_bytes(),
        ));
    }
    if let Some(flaw) = first_finding(&files) {
        return Err(refuse(&format!("it does not lint clean: {flaw}")));
    }
    let values = hand.picks.iter().map(|pick| pick.value);
    Ok(Pack {
        spells: spells.iter().cloned().zip(values).collect(),
        files,
    })
}

/// Both wizards field all six, and neither has a quick win.
fn arrange(
    house: &HouseRules,
    spells: &[Arc<Spell>],
    reserve: u32,
    dice: &mut impl Rng,
) -> Result<Lineup, &'static str> {
    let mut bare = Lineup::new(house, Tradition::Traditional);
    for side in Side::ALL {
        bare.set_reserve(side, Some(reserve));
    }
    for _ in 0..ARRANGEMENTS {
        let lineup = mirrored(&bare, spells, dice)
            .or_else(|| bare.field([spells, spells], dice))
            .ok_or("the six cannot all be placed in one duel")?;
        if lineup
            .engine()
            .is_ok_and(|engine| either_wins(&engine, SAFE_TURNS).is_none())
        {
            return Ok(lineup);
        }
    }
    Err("one side has a forced win in the first three moves")
}

/// The two armies face each other column by column, so that neither has the better start.
fn mirrored(bare: &Lineup, spells: &[Arc<Spell>], dice: &mut impl Rng) -> Option<Lineup> {
    let (model, mut lineup) = (bare.field([spells, &[]], dice)?, bare.clone());
    for (spell, entry) in &model.army(Side::White).placed {
        for side in [Side::Black, Side::White] {
            lineup
                .place(side, spell, entry.bit().for_side(side).first()?)
                .ok()?;
        }
    }
    lineup.engine().is_ok().then_some(lineup)
}

/// Whether White's army, played by the opponent, does checkmate a lone wizard.
fn can_checkmate(house: &HouseRules, lineup: &Lineup, dice: &mut impl Rng) -> bool {
    let mut start = lineup.position();
    for square in start.side(Side::Black) & !start.pieces(Side::Black, Role::Wizard) {
        start.remove(square);
    }
    // The spells' own victories are left out, or they might end the game first.
    let binding = |spell: &Arc<Spell>| spell.binding_with(&[]);
    let army = Figure::ALL.map(|figure| lineup.army(Side::White).bound(figure).map(binding));
    // With its pawns gone the wizard may be in check, so it moves first.
    start.set_side_to_move(Side::Black);
    let engine = Engine::new([army, Default::default()], house.limits, false, start);
    let mut searcher = Searcher::new(14);
    (0..HUNTS.0).any(|_| {
        let game = play_out(
            &mut searcher,
            &engine,
            dice.random(),
            Effort::nodes(2000),
            0,
            HUNTS.1,
        );
        game.outcome
            .is_some_and(|outcome| outcome.reason == Reason::Checkmate)
    })
}

/// The pack's praxis.yaml, which keeps the card settings, house rules and lint levels of its source.
fn settings(title: &str, set: &SpellSet, spells: &[Arc<Spell>]) -> String {
    let mut yaml = format!(
        "title: {title}\n{}{}",
        set.cards_for_pack(spells).to_yaml(),
        set.house.to_yaml()
    );
    let known = set
        .lints
        .iter()
        .filter(|(name, _)| praxis_core::lints::exists(name));
    for (index, (name, level)) in known.enumerate() {
        let level = level.name();
        yaml += &format!(
            "{}  {name}: {level}\n",
            if index == 0 { "lints:\n" } else { "" }
        );
    }
    yaml
}

/// What `praxis check` would say first of the set or its duel.
fn first_finding(files: &[(String, Vec<u8>)]) -> Option<String> {
    let (folder, mut tree) = (Path::new("pack"), MemoryFiles::default());
    for (path, bytes) in files {
        tree.insert(folder.join(path), bytes.clone());
    }
    [folder, &folder.join(DUEL)]
        .into_iter()
        .find_map(|path| match check::project(&tree, path) {
            Ok(checked) => checked
                .diagnostics
                .first()
                .map(|finding| format!("{} ({})", finding.message, finding.code)),
            Err(error) => Some(error.to_string()),
        })
}
