//! A spell's rules in plain English, made from its lowered moves, so that two spellings read alike.
//!
//! Only a line of several legs is told as it was written: its paths are too many to gather up again.

mod abilities;
mod deed;
mod directions;
mod legs;
mod limits;
mod manners;
mod moves;
mod region;
mod rule;
pub(crate) mod runs;
pub(crate) mod teleport;
mod words;

use praxis_runtime::{Bitboard, Condition, Figure, Movement, Placement};

use self::region::{columns, whereabouts};
use crate::model::{Ban, Line, LineKind, Spell, Wager, is_loss, lower};

pub use abilities::{abilities, table_rules};
pub use deed::Mode;
pub use limits::{moves, note, rules};
pub use rule::Rule;
pub use runs::Way;
pub use words::{count, list};

/// The sentences that tell a movement. An empty movement is that of an ordinary pawn.
pub fn movement(movement: &Movement) -> Vec<String> {
    rules(movement).iter().map(Rule::to_string).collect()
}

/// A sentence on where a creature with this placement enters.
pub fn placement(placement: Placement) -> String {
    enters(placement).to_string()
}

/// A region as its owner reads it, such as "in your half" or "on rank 3 (for Black, rank 6)".
pub fn region(region: praxis_runtime::Bitboard) -> String {
    whereabouts(region).words
}

/// Where a spell's creature enters. An ordinary pawn may not use every square of its region.
pub fn placement_rule(spell: &Spell) -> Rule {
    let mut rule = enters(spell.placement);
    if usable_placement(spell) != spell.placement {
        rule.rest += " It may not enter on the enemy back rank.";
    }
    rule
}

/// The spell's placement, less the last rank if it summons an ordinary pawn.
pub(crate) fn usable_placement(spell: &Spell) -> Placement {
    match spell.placement {
        Placement::On(squares) if spell.is_ordinary_pawn() => {
            Placement::On(squares & !Bitboard::rank(7))
        }
        other => other,
    }
}

fn enters(placement: Placement) -> Rule {
    let rest = match placement {
        Placement::USUAL => "on your back rank, pushing that column forward.".into(),
        Placement::BackRank(mask) => format!(
            "on your back rank in {}, pushing that column forward.",
            columns(mask)
        ),
        Placement::On(Bitboard::FULL) => "on any empty square.".into(),
        Placement::On(squares) => match whereabouts(squares) {
            place if place.squares_only => format!("{}, if it is empty.", place.words),
            place => format!("on an empty square {}.", place.words),
        },
        Placement::BesideWizard => {
            "on an empty square next to your wizard, diagonals included.".into()
        }
        Placement::ReplacingPawn => "in place of one of your ordinary pawns.".into(),
    };
    Rule::new("Enters", rest)
}

/// A sentence on one way to win or lose.
pub fn condition(condition: Condition) -> String {
    condition_rule(condition).to_string()
}

pub fn condition_rule(condition: Condition) -> Rule {
    let rest = match condition {
        Condition::Reaches(squares) | Condition::Holds(squares, 1) => {
            format!(
                "if it stands {} as your turn ends.",
                whereabouts(squares).words
            )
        }
        Condition::Holds(squares, turns) => format!(
            "if it, or any copy, stands {} at the end of {turns} of your turns in a row.",
            whereabouts(squares).words
        ),
        Condition::Captures(1) => "when it captures any figure.".into(),
        Condition::Captures(n) => {
            format!("when it and its copies have captured {n} figures in all.")
        }
        Condition::Checks(1) => "when your turn ends with it giving check.".into(),
        Condition::Checks(n) => {
            format!("when {n} of your turns have ended with it, or any copy, giving check.")
        }
        Condition::Captured => "if it, or any copy, is captured.".into(),
        Condition::AllCaptured => "when its last copy on the board is captured.".into(),
    };
    let lead = if is_loss(&condition) {
        "You lose"
    } else {
        "You win"
    };
    Rule::new(lead, rest)
}

/// What a power's level means under Code Duello, with the odds of the die.
pub fn level(level: u8) -> String {
    match level {
        6.. => "If challenged, no roll of the die can bar it (0 in 6).".into(),
        5 => "If challenged, a roll of 6 bars it for the turn (1 in 6).".into(),
        _ => format!(
            "If challenged, a roll of {}–6 bars it for the turn ({} in 6).",
            level + 1,
            6 - level
        ),
    }
}

/// The kinds of movement as the spell writes them, which is what a ban goes by.
pub fn kinds(spell: &Spell) -> Vec<&'static str> {
    let mut kinds = Vec::new();
    let legs = |line: &'_ Line| {
        let later = line.motion.legs.iter().map(|leg| lower::kind(leg.kind));
        Vec::from_iter([line.kind].into_iter().chain(later))
    };
    for name in spell.lines.iter().flat_map(legs).map(kind) {
        if !kinds.contains(&name) {
            kinds.push(name);
        }
    }
    kinds
}

pub fn kind(kind: LineKind) -> &'static str {
    match kind {
        LineKind::Flier => "flier",
        LineKind::Teleporter => "teleporter",
        LineKind::Leaper | LineKind::MovesLike(Figure::Knight) => "leaper",
        LineKind::Rider | LineKind::MovesLike(_) => "rider",
        LineKind::LameLeaper => "lame leaper",
        LineKind::Locust => "locust",
        LineKind::SlidingLocust => "sliding locust",
        LineKind::Cannon => "cannon",
        LineKind::Grasshopper => "grasshopper",
    }
}

/// What a ban forbids, as an item of a list.
pub fn ban(ban: &Ban) -> String {
    match ban {
        Ban::Movement(movement) => format!("{}s", kind(*movement)),
        Ban::Figure(figure) => format!("the {figure} figure"),
        Ban::Name(name) => name.clone(),
    }
}

/// What befalls the loser.
pub fn wager(wager: Wager) -> String {
    match wager {
        Wager::InflictFatigue(amount) => format!("Inflict Fatigue {amount}"),
        Wager::Disease => "Disease".into(),
        Wager::GrimPoison => "Grim Poison".into(),
        Wager::Afflict => "Afflict".into(),
    }
}

/// The figure's chess symbol, in its solid form.
pub fn symbol(figure: Figure) -> char {
    ['♟', '♞', '♝', '♜', '♛', '♚'][figure as usize]
}
