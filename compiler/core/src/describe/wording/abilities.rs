//! Sentences for a spell's abilities and table rules.
//!
//! Each says all that a player needs, but leaves out the cases that this creature cannot meet.

use std::collections::HashSet;

use praxis_runtime::{Abilities, Action, Figure, Role, Roles, Trigger};

use super::limits::{ever, is_special};
use super::region::whereabouts;
use super::rule::Rule;
use super::words::list;
use crate::model::{Spell, is_loss};

/// What the spell's ability clauses come to, whatever their order and spelling.
pub fn abilities(spell: &Spell) -> Vec<Rule> {
    let Abilities {
        immune_to,
        spares,
        freezes,
        shields,
        changes,
        changes_back,
        survives,
        promotes,
        dies_capturing,
        kills_captor,
        explodes_capturing,
        explodes_captured,
        returns,
        leaves_pawn,
        has_first_move: _,
    } = spell.nature.abilities;
    let shoots = ever(&spell.movement, |action| action == Action::Shoot);
    let if_it_shoots = |words| if shoots { words } else { "" };
    let check = match spares.has(Role::Wizard) {
        true => ", and so gives no check",
        false => "",
    };
    let rules = [
        who(immune_to, &spell.nature.immune_to_tags).map(|who| match who {
            Barred::These(these) => Rule::new("Cannot be captured", format!("by {these}.")),
            Barred::AllBut(others) => Rule::new("Can be captured only", format!("by {others}.")),
        }),
        who(spares, &spell.nature.spares_tags).map(|who| match who {
            Barred::These(these) => Rule::new("Cannot capture", format!("{these}{check}.")),
            Barred::AllBut(others) => Rule::new("Can capture only", format!("{others}{check}.")),
        }),
        freezes.then(|| {
            let rest = "enemies on the 8 squares around it: they cannot move, act or give check. \
                        Wizards and creatures that freeze are never frozen.";
            Rule::new("Freezes", rest)
        }),
        shields.then(|| {
            let rest = "friends on the 8 squares around it: they cannot be captured. \
                        Wizards and creatures that shield are never shielded.";
            Rule::new("Shields", rest)
        }),
        survives.then(|| {
            let rest = "if it is unchanged, it changes instead (put a coin under it), and both \
                        figures stay put. That blow takes the turn, but is no capture.";
            Rule::new("Survives one capture:", rest)
        }),
        returns.then(|| returning(spell)),
    ];
    let mut rules: Vec<Rule> = rules.into_iter().flatten().collect();
    rules.extend(changing(spell, changes, changes_back));
    let later = [
        promotes.any().then(|| promoting(spell)),
        dies_capturing.then(|| dying(spell, if_it_shoots(", even after a shot"))),
        kills_captor.then(|| {
            let rest = "remove that figure too, unless it is a wizard or captured by shooting. \
                        It counts as captured, but no ability saves it and none is set off.";
            Rule::new("Kills its captor:", rest)
        }),
        exploding(explodes_capturing, explodes_captured),
        leaves_pawn.then(|| {
            let rest = format!(
                "when it captures{}: put an unmoved ordinary pawn of yours on the square that it \
                 left, if you have a spare pawn figure and that is not on the enemy back rank.",
                if_it_shoots(", except by a shot")
            );
            Rule::new("Leaves a pawn", rest)
        }),
    ];
    rules.extend(later.into_iter().flatten());
    rules
}

/// The rules in the designer's own words.
pub fn table_rules(spell: &Spell) -> Vec<Rule> {
    let words = |rule: &String| rule.split_whitespace().collect::<Vec<_>>().join(" ");
    let mut seen = HashSet::new();
    let rules = spell.table_rules.iter().map(words);
    let rules = rules.filter(|rule| seen.insert(rule.clone()));
    rules.map(|rule| Rule::new("Table rule:", rule)).collect()
}

/// The figures that an immunity or a bar on capturing names.
enum Barred {
    These(String),
    AllBut(String),
}

fn who(roles: Roles, tags: &[String]) -> Option<Barred> {
    if roles == Roles::ALL {
        return Some(Barred::These("anything".into()));
    }
    let (pawns, wizards) = (roles.has(Role::Pawn), roles.has(Role::Wizard));
    let figures = Figure::ALL.into_iter();
    let figures = figures.filter(|&figure| roles.has(Role::Creature(figure)));
    let figures: Vec<&str> = figures.map(Figure::name).collect();
    if figures.len() == Figure::ALL.len() {
        let others = [(!pawns, "ordinary pawns"), (!wizards, "wizards")];
        let others: Vec<&str> = others.iter().filter(|it| it.0).map(|it| it.1).collect();
        return Some(Barred::AllBut(list(&others, "and")));
    }
    let parts = [
        pawns.then(|| "ordinary pawns".into()),
        wizards.then(|| "wizards".into()),
        (!figures.is_empty()).then(|| format!("creatures on the {} figure", list(&figures, "or"))),
        (!tags.is_empty()).then(|| format!("creatures tagged {}", list(tags, "or"))),
    ];
    let parts: Vec<String> = parts.into_iter().flatten().collect();
    let nested = parts.iter().any(|part| part.contains(" or "));
    (!parts.is_empty()).then(|| match nested {
        true => Barred::These(parts.join(", or ")),
        false => Barred::These(list(&parts, "or")),
    })
}

fn changing(spell: &Spell, changes: Trigger, back: Trigger) -> Vec<Rule> {
    let act = match ever(&spell.movement, is_special) {
        true => "action",
        false => "move",
    };
    let rule = |lead: &str, trigger: Trigger, coin: &str| {
        let region = whereabouts(trigger.reaches).words;
        let events = [
            trigger
                .moves
                .then(|| format!("after each {act} of its own")),
            trigger.captures.then(|| "after it captures".into()),
            (trigger.reaches.any()).then(|| format!("when its own {act} leaves it {region}")),
        ];
        let events: Vec<String> = events.into_iter().flatten().collect();
        let rest = format!("{}: {coin}.", events.join(", or "));
        (trigger != Trigger::NEVER).then(|| Rule::new(lead, rest).about(trigger.reaches))
    };
    if changes == back {
        let coin = "put a coin under it, or take the coin away";
        return Vec::from_iter(rule("Changes, or changes back,", changes, coin));
    }
    let could_undo = changes != Trigger::NEVER
        && (changes.moves
            || back.moves
            || changes.captures
            || back.captures
            || (changes.reaches & back.reaches).any());
    let away = match could_undo {
        true => "take the coin away, unless it got it this turn",
        false => "take the coin away",
    };
    let rules = [
        rule("Changes", changes, "put a coin under it"),
        rule("Changes back", back, away),
    ];
    rules.into_iter().flatten().collect()
}

fn can_lose(spell: &Spell) -> bool {
    spell.conditions.iter().any(is_loss)
}

fn dying(spell: &Spell, after_a_shot: &str) -> Rule {
    let it = &spell.nature.abilities;
    let reacts = it.survives || it.returns || it.explodes_captured;
    let then = match (can_lose(spell), reacts) {
        (true, true) => " It counts as captured, but that sets off none of its abilities.",
        (true, false) => " It counts as captured.",
        (false, true) => " That sets off none of its abilities.",
        (false, false) => "",
    };
    Rule::new(
        "Dies when it captures:",
        format!("remove it too{after_a_shot}.{then}"),
    )
}

fn returning(spell: &Spell) -> Rule {
    let mut rest = "if captured while unchanged, it reappears changed (put a coin under it) on \
                    your back rank, in the column where it fell, if that square is empty."
        .to_owned();
    if can_lose(spell) {
        rest += " That capture does not lose you the duel.";
    }
    if spell.nature.abilities.has_first_move {
        rest += " Its first move is then spent.";
    }
    Rule::new("Returns once:", rest)
}

fn promoting(spell: &Spell) -> Rule {
    let region = spell.nature.abilities.promotes;
    let figure = match spell.figure {
        Figure::Pawn => "another figure",
        _ => "another figure, other than the pawn",
    };
    let mut rest = format!(
        "when its own move ends {}: it must become a creature that you have summoned on {figure}, if \
         there is one.",
        whereabouts(region).words
    );
    let atoms = spell.movement.atoms();
    let never = [
        ever(&spell.movement, |action| matches!(action, Action::Swap(_))).then_some("a swap"),
        (atoms.iter().any(|atom| atom.gait.is_locust())).then_some("jumping over a victim"),
    ];
    let never: Vec<&str> = never.into_iter().flatten().collect();
    if !never.is_empty() {
        rest += &format!(" It never promotes by {}.", list(&never, "or by"));
    }
    Rule::new("Promotes", rest).about(region)
}

fn exploding(capturing: bool, captured: bool) -> Option<Rule> {
    let (when, center, who) = match (capturing, captured) {
        (true, true) => ("it captures or is captured", "the victim’s", "the captor"),
        (true, false) => ("it captures", "its victim’s", "itself"),
        (false, true) => ("captured", "its", "its captor"),
        (false, false) => return None,
    };
    let rest = format!(
        "remove all but wizards from {center} square and the 8 around it, friend or enemy, even \
         {who}. They count as captured, but by no one: no ability saves them, and none is set off."
    );
    Some(Rule::new(format!("Explodes when {when}:"), rest))
}
