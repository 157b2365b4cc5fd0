//! Makes a checked spell from its syntax.

use std::sync::Arc;

use praxis_grammar::{Clause, SpellSyntax};
use praxis_runtime::{Condition, Figure, MAX_HOLDS, Placement};

use super::art::Gallery;
use super::completeness;
use super::lines::LineChecker;
use super::repeats::{repeated, repeats};
use crate::model::{Detail, Spell, SpellPlaces, lower};
use crate::source::{Code, Diagnostic, Place, Source, names};

/// A name as cards show it: with composed accents and ordinary spaces.
pub(super) fn tidy_name(name: &str) -> String {
    let wide_space = |c: char| c.is_whitespace() && !c.is_ascii();
    names::composed(name)
        .replace(wide_space, " ")
        .trim()
        .to_owned()
}

/// Gives the spell, unless it has an error.
pub(super) fn check(
    source: &Arc<Source>,
    syntax: &SpellSyntax,
    gallery: &mut Gallery,
    lines: &mut LineChecker,
    errors: &mut Vec<Diagnostic>,
) -> Option<Spell> {
    let errors_before = errors.len();
    lines.start_spell();
    let name = source.place(syntax.name_span.clone());
    let mut spell = Spell {
        name: syntax.name.as_deref().map(tidy_name).unwrap_or_default(),
        figure: Figure::Pawn,
        fatigue: 0,
        level: None,
        flavor: None,
        tags: Vec::new(),
        art: None,
        allow: Vec::new(),
        lines: Vec::new(),
        movement: Default::default(),
        repertoire: Default::default(),
        abilities: Vec::new(),
        nature: Default::default(),
        table_rules: Vec::new(),
        details: Vec::new(),
        placement: Placement::USUAL,
        conditions: Vec::new(),
        measured: None,
        places: SpellPlaces {
            whole: source.place(syntax.span.clone()),
            figure: name.clone(),
            fatigue: name.clone(),
            name,
            flavor: None,
            tags: None,
            allow: None,
            placement: None,
            table_rules: Vec::new(),
            conditions: Vec::new(),
            repeats: Vec::new(),
        },
    };
    for (index, (clause, span)) in syntax.clauses.iter().enumerate() {
        let place = source.place(span.clone());
        let same_topic = |earlier: &&(Clause, _)| repeats(clause, &earlier.0);
        match syntax.clauses[..index].iter().find(same_topic) {
            Some((first, at)) => {
                errors.push(repeated(clause, &place, first, &source.place(at.clone())))
            }
            None => add(&mut spell, clause, place, gallery, lines, errors),
        }
    }
    spell.lower();
    completeness::check(&spell, syntax, errors);
    too_many_holds(&spell, errors);
    (errors.len() == errors_before && !syntax.broken).then_some(spell)
}

fn add(
    spell: &mut Spell,
    clause: &Clause,
    place: Place,
    gallery: &mut Gallery,
    lines: &mut LineChecker,
    errors: &mut Vec<Diagnostic>,
) {
    let places = &mut spell.places;
    match clause {
        Clause::Figure(name) => (spell.figure, places.figure) = (lower::figure(*name), place),
        Clause::Fatigue(cost) => (spell.fatigue, places.fatigue) = (*cost, place),
        Clause::Level(level) => spell.level = Some(*level),
        Clause::Flavor(text) => {
            (spell.flavor, places.flavor) = (Some(names::composed(text)), Some(place))
        }
        Clause::Tags(tags) => {
            spell.tags = tags.iter().map(|tag| names::composed(tag)).collect();
            places.tags = Some(place);
        }
        Clause::Allow(lints) => (spell.allow, places.allow) = (lints.clone(), Some(place)),
        Clause::Place(entry) => {
            (spell.placement, places.placement) = (lower::placement(entry), Some(place))
        }
        Clause::Art(path) => match gallery.picture(path, &place) {
            Ok(art) => spell.art = Some(art),
            Err(error) => errors.push(*error),
        },
        Clause::Movement(motion) => spell.lines.extend(lines.check(motion, place, errors)),
        Clause::Ability(ability) => spell.abilities.push((ability.clone(), place)),
        Clause::Rule(text) => {
            spell.table_rules.push(names::composed(text));
            places.table_rules.push(place);
        }
        Clause::Detail { label, value } => spell.details.push(Detail {
            label: names::composed(label),
            value: names::composed(value),
        }),
        Clause::Ending(ending) => {
            let condition = lower::condition(ending);
            match spell
                .conditions
                .iter()
                .position(|&earlier| earlier == condition)
            {
                Some(first) => places
                    .repeats
                    .push((place, places.conditions[first].clone())),
                None => {
                    spell.conditions.push(condition);
                    places.conditions.push(place);
                }
            }
        }
    }
}

fn too_many_holds(spell: &Spell, errors: &mut Vec<Diagnostic>) {
    let conditions = spell.conditions.iter().zip(&spell.places.conditions);
    let mut holds = conditions.filter(|(condition, _)| matches!(condition, Condition::Holds(..)));
    if let Some((_, place)) = holds.nth(MAX_HOLDS) {
        let message = format!(
            "A spell may have {MAX_HOLDS} `win when it holds` clauses, and this one has more."
        );
        errors.push(
            Diagnostic::error(Code::Limit, message)
                .at(place)
                .help("Remove some of them."),
        );
    }
}
