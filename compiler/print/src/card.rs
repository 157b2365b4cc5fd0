//! What a template is told about a card. Sets' own templates rely on these fields.

use std::sync::Arc;

use praxis_core::diagram::{self, Diagram, KeyEntry};
use praxis_core::wording::{self, Rule};
use praxis_core::{Art, Detail, Spell, is_loss, tables};
use praxis_runtime::Figure;
use serde::Serialize;

use crate::art::Picture;

#[derive(Clone, Debug, Default, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct Card {
    pub name: String,
    /// The set's title.
    pub title: String,
    /// What a reference card is, in place of a figure.
    pub subtitle: Option<String>,
    pub figure: Option<&'static str>,
    pub symbol: Option<char>,
    pub emblem: Option<String>,
    pub fatigue: Option<u16>,
    pub level: Option<u8>,
    pub kinds: Vec<&'static str>,
    pub tags: Vec<String>,
    pub details: Vec<CardDetail>,
    pub flavor: Option<String>,
    pub art: Option<String>,
    pub diagram: Option<String>,
    /// The diagram again, on two boards if one would be crowded.
    pub panels: Vec<String>,
    /// The words under each panel, if they show two states.
    pub captions: Vec<&'static str>,
    /// The number of squares along the diagram's side.
    pub squares: usize,
    pub key: Vec<KeyEntry>,
    pub rules: Vec<CardRule>,
    pub mark: String,
    /// Whether the rules go to the back if the template says that they do not fit.
    pub may_turn: bool,
    /// For a formula that has no art.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sigil: Option<String>,
    /// The file that `art` names.
    #[serde(skip)]
    pub picture: Option<Picture>,
    #[serde(skip)]
    pub spell: Option<Arc<Spell>>,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct CardRule {
    /// Templates pick rules by these words, so one that they do not know would lose a rule.
    kind: &'static str,
    /// As `kind`, but it tells abilities and table rules from movement.
    topic: &'static str,
    lead: String,
    rest: String,
    board: Option<String>,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct CardDetail {
    label: String,
    value: String,
}

impl CardDetail {
    fn of(detail: &Detail) -> CardDetail {
        CardDetail {
            label: detail.label.clone(),
            value: detail.value.clone(),
        }
    }
}

impl CardRule {
    pub fn new(kind: &'static str, lead: impl Into<String>, rest: impl Into<String>) -> CardRule {
        let (lead, rest) = (lead.into(), rest.into());
        CardRule {
            kind,
            topic: kind,
            lead,
            rest,
            board: None,
        }
    }

    pub fn letters(&self) -> usize {
        self.lead.len() + self.rest.len()
    }

    fn of(kind: &'static str, rule: Rule, board: Option<String>) -> CardRule {
        CardRule {
            board,
            ..CardRule::new(kind, rule.lead, rule.rest)
        }
    }
}

impl Card {
    /// All that a back may show, so that it gives away nothing but the figure.
    pub fn back(figure: Option<Figure>, title: &str) -> Card {
        Card {
            title: title.into(),
            figure: figure.map(Figure::name),
            symbol: figure.map(wording::symbol),
            emblem: figure.map(diagram::figure_svg),
            ..Card::default()
        }
    }

    /// A spell's card, as yet without its art.
    pub fn of(spell: &Arc<Spell>, title: &str) -> Card {
        let (diagram, panels) = (diagram::of(spell), diagram::panels(spell));
        Card {
            name: spell.name.clone(),
            fatigue: Some(spell.fatigue),
            level: spell.level,
            kinds: wording::kinds(spell),
            tags: spell.tags.clone(),
            details: spell.details.iter().map(CardDetail::of).collect(),
            flavor: spell
                .flavor
                .as_ref()
                .map(|flavor| flavor.replace('\t', " "))
                .filter(|flavor| !flavor.trim().is_empty()),
            diagram: Some(diagram.svg()),
            squares: diagram.columns.len(),
            panels: panels.iter().map(Diagram::svg).collect(),
            captions: panels.iter().filter_map(Diagram::caption).collect(),
            key: diagram::key(spell),
            rules: rules(spell),
            mark: tables::mark(spell),
            spell: Some(spell.clone()),
            ..Card::back(Some(spell.figure), title)
        }
    }

    /// The art, and the path by which the template opens it.
    pub fn art(&self) -> Option<(&Art, &str)> {
        self.spell.as_ref()?.art.as_ref().zip(self.art.as_deref())
    }

    pub fn illustrate(&mut self, picture: Picture) {
        let art = self.spell.as_ref().and_then(|spell| spell.art.as_ref());
        self.art = art.map(|art| picture.path(art));
        self.picture = Some(picture);
    }

    /// The rules as plain sentences.
    pub fn sentences(&self) -> Vec<String> {
        self.rules
            .iter()
            .map(|rule| format!("{} {}", rule.lead, rule.rest))
            .collect()
    }
}

fn rules(spell: &Spell) -> Vec<CardRule> {
    let topics = [
        ("movement", wording::moves(spell)),
        ("ability", wording::abilities(spell)),
        ("table-rule", wording::table_rules(spell)),
    ];
    let mut rules = Vec::new();
    for (topic, told) in topics {
        rules.extend(told.into_iter().map(|rule| {
            let board = rule.region.map(diagram::region_svg);
            CardRule {
                topic,
                ..CardRule::of("movement", rule, board)
            }
        }));
    }
    let board = diagram::placement_svg(spell);
    rules.push(CardRule::of(
        "placement",
        wording::placement_rule(spell),
        board,
    ));
    for &condition in &spell.conditions {
        let kind = if is_loss(&condition) {
            "loss"
        } else {
            "victory"
        };
        let board = diagram::condition_svg(condition);
        rules.push(CardRule::of(
            kind,
            wording::condition_rule(condition),
            board,
        ));
    }
    let power = |level| {
        CardRule::new(
            "power",
            format!("Level {level} power."),
            wording::level(level),
        )
    };
    rules.extend(spell.level.map(power));
    rules
}
