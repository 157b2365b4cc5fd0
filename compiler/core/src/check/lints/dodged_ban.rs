//! A spell that does what is banned, in other words.

use praxis_runtime::{Atom, Bitboard, Condition, Gait, Offset, Placement, Proviso};

use super::{Check, Lint, LintCode, Survey};
use crate::check::page::{Example, Explanation};
use crate::model::{Ban, ConditionKind, Feature, Line, LineKind, PlacementKind};
use crate::source::{Diagnostic, Place, names};

pub(super) const LINT: Lint = Lint {
    code: LintCode::DodgedBan,
    explanation: Explanation {
        summary: "A spell does what a ban rules out, in other words.",
        reason: "A ban goes by the words of a spell, so that players can check it at a glance. This \
            lint goes by what the spell does. It finds a leap, ride, hop, flight or teleport that is \
            built from other lines, a condition or placement that equals a banned one, and a banned \
            tag with a hyphen or a plural.",
        example: Example::Duel {
            spells: r#"
spell "Hare" {
    figure knight
    fatigue 3

    rider up to 1 (1,2)
}

spell "Pony" {
    figure knight
    fatigue 3

    leaper (1,2)
}
"#,
            bad: "
spells: [army.spell]
terms: { banned: [leaper] }
white: { summons: [{ spell: Hare, at: b }] }
",
            good: "
spells: [army.spell]
terms: { banned: [Pony] }
white: { summons: [{ spell: Hare, at: b }] }
",
        },
    },
    check: Check::Spell(check),
};

/// The wizard's neighbors when play starts.
const BESIDE_WIZARD: Bitboard = Bitboard(0x3828);

fn check(survey: &Survey, found: &mut Vec<Diagnostic>) {
    let spell = survey.spell;
    let mut report = |place: &Place, does: &str, ban: &str| {
        let message = format!("{} {does}, though `{ban}` is banned", spell.name);
        found.push(LINT.warn(message).at(place).label("the same in other words").help("Leave this out, or lift the ban."));
    };
    for ban in survey.setting.bans.iter().filter(|ban| !ban.covers(spell)) {
        let respelt = |line: &Line| Some((line.place.clone(), dodge(survey, line, ban)?));
        if let Some((place, does)) = spell.lines.iter().find_map(respelt) {
            report(&place, does, &ban.to_string());
        } else if let (Ban::Name(word), Some(place)) = (ban, &spell.places.tags)
            && let Some(tag) = spell.tags.iter().find(|tag| stem(tag) == stem(word))
            && Feature::named(word).is_none()
        {
            report(place, &format!("has the tag `{tag}`"), word);
        }
    }
    let house = survey.setting.house;
    let is_alone = house.limits.figures[spell.figure as usize] == 1;
    for (&condition, place) in spell.conditions.iter().zip(&spell.places.conditions) {
        let (twin, does) = match condition {
            Condition::Holds(_, 1) => (ConditionKind::Reaches, "wins as soon as it reaches its goal"),
            Condition::AllCaptured if is_alone => (ConditionKind::Captured, "loses at its first capture, as it has only one figure"),
            Condition::Captured if is_alone => (ConditionKind::AllCaptured, "loses when its only figure is captured"),
            Condition::Reaches(_) | Condition::Holds(..) | Condition::Captures(_) | Condition::Checks(_) | Condition::Captured | Condition::AllCaptured => continue,
        };
        if house.banned_conditions.contains(&twin) && !house.banned_conditions.contains(&ConditionKind::of(condition)) {
            report(place, does, twin.name());
        }
    }
    if let (Placement::On(region), Some(place)) = (spell.placement, &spell.places.placement)
        && (region & !BESIDE_WIZARD).is_empty()
        && house.banned_placements.contains(&PlacementKind::BesideWizard)
    {
        report(place, "always enters next to its wizard", PlacementKind::BesideWizard.name());
    }
}

fn stem(tag: &str) -> String {
    let letters = names::key(tag).replace(['-', '_', ' '], "");
    letters.strip_suffix('s').unwrap_or(&letters).to_owned()
}

fn length((dx, dy): Offset) -> i8 {
    dx.abs().max(dy.abs())
}

/// What a line does, alone or with the others, that only the banned kind should.
fn dodge(survey: &Survey, line: &Line, ban: &Ban) -> Option<&'static str> {
    let atoms = line.movement.atoms();
    let any = |test: &dyn Fn(Atom) -> bool| atoms.iter().any(|&atom| !atom.gait.is_locust() && test(atom));
    let gives = |atom: Atom, offset: Offset, gait: Gait| {
        let other = Atom { offset, gait, ..atom };
        let is_given = |proviso: Proviso| survey.play.meaning.gives_under(proviso, other);
        length(offset) <= 7 && other.simplified().is_some() && (is_given(line.proviso) || is_given(Proviso::NONE))
    };
    let leaps = |atom: Atom| length(atom.offset) > 1 && gives(atom, atom.offset, Gait::Leap);
    // The same way, so many of its steps less far.
    let nearer = |atom: Atom, steps: i8, by: i8| (atom.offset.0 / steps * (steps - by), atom.offset.1 / steps * (steps - by));
    let (is_dodged, does) = match ban {
        Ban::Movement(LineKind::Leaper) if any(&leaps) => (true, "leaps over other figures"),
        Ban::Movement(LineKind::Leaper | LineKind::LameLeaper) => (any(&|atom| atom.gait == Gait::Lame), "moves just as a lame leaper does"),
        Ban::Movement(LineKind::Rider) => {
            let rides = |atom: Atom| match atom.gait {
                Gait::Slide => gives(atom, nearer(atom, length(atom.offset), 1), Gait::Slide),
                Gait::Stride(steps) => gives(atom, nearer(atom, steps as i8, 1), Gait::Stride(steps - 1)),
                _ => false,
            };
            (any(&rides), "rides along a line")
        }
        Ban::Movement(LineKind::Grasshopper) => {
            let hops = |atom: &Atom| matches!(atom.gait, Gait::Grasshopper | Gait::StrideGrasshopper(_));
            (atoms.iter().all(hops), "hops just as a grasshopper does")
        }
        Ban::Name(word) if Feature::named(word) == Some(Feature::Flier) => {
            let flies = |atom: Atom| {
                let ((dx, dy), steps) = (atom.offset, length(atom.offset));
                let is_straight = dx == 0 || dy == 0 || dx.abs() == dy.abs();
                is_straight && steps >= 3 && (0..3).all(|by| gives(atom, nearer(atom, steps, by), Gait::Leap))
            };
            (any(&flies), "flies along a line")
        }
        Ban::Name(word) if Feature::named(word) == Some(Feature::Teleporter) => {
            let ring = |steps: i8| (-steps..=steps).flat_map(move |at| [(at, steps), (at, -steps), (steps, at), (-steps, at)]);
            let teleports = |atom: Atom| leaps(atom) && ring(length(atom.offset)).all(|offset| gives(atom, offset, Gait::Leap));
            (any(&teleports), "reaches every square at its distance, as a teleporter does")
        }
        Ban::Movement(_) | Ban::Figure(_) | Ban::Name(_) => return None,
    };
    is_dodged.then_some(does)
}
