//! Reads a set's `praxis.yaml`.

use std::collections::BTreeMap;
use std::sync::Arc;

use praxis_runtime::Figure;

use super::cards::read_cards;
use crate::model::{
    CardSettings, ConditionKind, Feature, Field, HouseRules, LineKind, LintLevel, PlacementKind,
};
use crate::source::yaml::{self, Fields, Layout, Node, Reader, Value};
use crate::source::{Code, Diagnostic, LintCode, Place, Source, names};

pub(super) const SETTINGS: &[&str] = &["title", "house_rules", "lints", "cards"];
const HOUSE_RULES: &[&str] = &[
    "max_spells",
    "per_column",
    "figures",
    "fatigue_per_pawn",
    "min_fatigue",
    "max_fatigue",
    "banned",
    "required",
];
const BANNED: &[&str] = &["movement", "abilities", "placements", "conditions", "tags"];
const LAYOUT: Layout = &[
    ("at the start of a line, with no spaces before it", SETTINGS),
    ("under `house_rules`", HOUSE_RULES),
    ("under `banned`, in `house_rules`", BANNED),
    ("in a duel's file", &["spells", "terms", "white", "black"]),
];

#[derive(Clone, Default)]
pub(super) struct Settings {
    pub title: Option<String>,
    pub house: HouseRules,
    /// The numbers that the house rules give, as text by their keys, so that sets can be compared.
    pub stated: BTreeMap<&'static str, (String, Place)>,
    pub lints: BTreeMap<String, LintLevel>,
    pub cards: CardSettings,
}

impl Settings {
    pub(super) fn read(source: &Arc<Source>, errors: &mut Vec<Diagnostic>) -> Settings {
        let mut settings = Settings::default();
        let root = match yaml::parse(source) {
            Ok(root) => root,
            Err(error) => {
                errors.push(*error);
                return settings;
            }
        };
        let mut reader = Reader::new(source, LAYOUT, errors);
        let fields = reader.fields(&root, "praxis.yaml", SETTINGS);
        reader.warn_if_cut_short(&fields, "title");
        for (key, node) in fields.iter() {
            match key {
                "title" => settings.title = reader.text(node, "`title`"),
                "house_rules" => settings.read_house_rules(&mut reader, node),
                "lints" => settings.read_lints(&mut reader, node),
                _ => settings.cards = read_cards(&mut reader, node),
            }
        }
        settings
    }

    /// Notes a number that is given, and passes it on.
    fn state<T: ToString>(
        &mut self,
        reader: &Reader,
        fields: &Fields,
        key: &'static str,
        value: Option<T>,
    ) -> Option<T> {
        self.stated.insert(
            key,
            (value.as_ref()?.to_string(), reader.place(fields.get(key)?)),
        );
        value
    }

    fn number<T>(
        &mut self,
        reader: &mut Reader,
        fields: &Fields,
        key: &'static str,
        low: T,
        high: T,
    ) -> Option<T>
    where
        T: TryFrom<i64> + PartialOrd + std::fmt::Display,
    {
        let value = reader.number(fields, key, low..=high);
        self.state(reader, fields, key, value)
    }

    fn read_house_rules(&mut self, reader: &mut Reader, node: &Node) {
        let fields = reader.fields(node, "`house_rules`", HOUSE_RULES);
        let mut house = HouseRules::default();
        house.max_spells = self
            .number(reader, &fields, "max_spells", 1, 64)
            .unwrap_or(house.max_spells);
        house.limits.per_column = self
            .number(reader, &fields, "per_column", 1, 8)
            .unwrap_or(house.limits.per_column);
        let scale = reader.decimal(&fields, "fatigue_per_pawn", 0.01..=100.0);
        house.fatigue_per_pawn = self
            .state(reader, &fields, "fatigue_per_pawn", scale)
            .unwrap_or(house.fatigue_per_pawn);
        house.min_fatigue = self.number(reader, &fields, "min_fatigue", 0, 999);
        house.max_fatigue = self.number(
            reader,
            &fields,
            "max_fatigue",
            house.min_fatigue.unwrap_or(0),
            999,
        );
        house.required = reader.choices(&fields, "required", &Field::ALL, Field::name);

        if let Some(node) = fields.get("figures") {
            let counts = reader.fields(node, "`figures`", &Figure::ALL.map(Figure::name));
            for (figure, count) in Figure::ALL.into_iter().zip(&mut house.limits.figures) {
                // Seven pawns are on the board from the start.
                let (low, high) = if figure == Figure::Pawn {
                    (7, 16)
                } else {
                    (0, 8)
                };
                *count = self
                    .number(reader, &counts, figure.name(), low, high)
                    .unwrap_or(*count);
            }
        }
        if let Some(node) = fields.get("banned") {
            if !matches!(node.value, Value::Map(_)) {
                let error = Diagnostic::error(Code::Syntax, "House rules list their bans by kind.")
                    .help(
                        "Write them like `banned: { movement: [cannon], tags: [undead] }`. \
                    The kinds are `movement`, `abilities`, `placements`, `conditions` and `tags`.",
                    );
                reader.report(node, error);
            } else {
                read_bans(reader, node, &mut house);
            }
        }
        self.house = house;
    }

    fn read_lints(&mut self, reader: &mut Reader, node: &Node) {
        for (name, key, value) in reader.entries(node, "`lints`") {
            let name = names::key(name).replace(['_', ' '], "-");
            if LintCode::named(&name).is_none() {
                let message = format!("There is no lint called `{}`.", names::excerpt(&name));
                let error = Diagnostic::error(Code::UnknownKey, message);
                let error = match names::nearest(&name, LintCode::names()) {
                    Some(meant) => reader.did_you_mean(error, key, meant, false),
                    None => error
                        .help("`praxis explain` lists the lints. An error has no level to set."),
                };
                reader.report(key, error);
                continue;
            }
            if let Some(level) = reader.choice(value, &name, &LintLevel::ALL, LintLevel::name) {
                self.lints.insert(name, level);
            }
        }
    }

    /// Adds the house rules and lint levels of another set that a duel lists.
    pub(super) fn join(&mut self, other: Settings, errors: &mut Vec<Diagnostic>) {
        let (mine, theirs) = (&mut self.house, other.house);
        for (key, (value, place)) in other.stated {
            if let Some((first, first_place)) = self.stated.get(key) {
                if *first != value {
                    let message =
                        format!("This duel lists two sets whose house rules disagree on `{key}`.");
                    let error = Diagnostic::error(Code::HouseRulesConflict, message)
                        .at(&place)
                        .label(format!("{value} here"))
                        .related(first_place, format!("{first} here"))
                        .help("Make them agree, or list only one of the sets.");
                    errors.push(error);
                }
                continue;
            }
            match key {
                "max_spells" => mine.max_spells = theirs.max_spells,
                "per_column" => mine.limits.per_column = theirs.limits.per_column,
                "fatigue_per_pawn" => mine.fatigue_per_pawn = theirs.fatigue_per_pawn,
                "min_fatigue" => mine.min_fatigue = theirs.min_fatigue,
                "max_fatigue" => mine.max_fatigue = theirs.max_fatigue,
                _ => {
                    for figure in Figure::ALL
                        .into_iter()
                        .filter(|figure| figure.name() == key)
                    {
                        mine.limits.figures[figure as usize] =
                            theirs.limits.figures[figure as usize];
                    }
                }
            }
            self.stated.insert(key, (value, place));
        }
        add_new(&mut mine.banned_movement, theirs.banned_movement);
        add_new(&mut mine.banned_features, theirs.banned_features);
        add_new(&mut mine.banned_placements, theirs.banned_placements);
        add_new(&mut mine.banned_conditions, theirs.banned_conditions);
        add_new(&mut mine.banned_tags, theirs.banned_tags);
        add_new(&mut mine.required, theirs.required);
        for (name, level) in other.lints {
            let strictest = self.lints.entry(name).or_insert(level);
            *strictest = level.max(*strictest);
        }
    }
}

fn read_bans(reader: &mut Reader, node: &Node, house: &mut HouseRules) {
    let bans = reader.fields(node, "`banned`", BANNED);
    // A flier or a shot is as much a movement as an ability, so either list takes those words.
    for (key, node) in bans
        .iter()
        .filter(|entry| ["movement", "abilities"].contains(&entry.0))
    {
        for item in reader.list(node) {
            let mut feature = match &item.value {
                Value::Text(word) => Feature::named(word),
                _ => None,
            };
            if feature.is_none() && key == "movement" {
                let kind = reader.choice(item, key, &LineKind::BANNABLE, |kind| kind);
                house.banned_movement.extend(kind);
            } else if feature.is_none() {
                feature = reader.choice(item, key, &Feature::ALL, Feature::word);
            }
            add_new(&mut house.banned_features, Vec::from_iter(feature));
        }
    }
    house.banned_placements = reader.choices(
        &bans,
        "placements",
        &PlacementKind::ALL,
        PlacementKind::name,
    );
    house.banned_conditions = reader.choices(
        &bans,
        "conditions",
        &ConditionKind::ALL,
        ConditionKind::name,
    );
    for (tags, _) in reader.bans(bans.get("tags"), "a tag") {
        // A tag has no comma, so `tags: a, b` can only be a list without its brackets.
        house
            .banned_tags
            .extend(tags.split(',').map(|tag| tag.trim().to_owned()));
    }
}

fn add_new<T: PartialEq>(list: &mut Vec<T>, mut more: Vec<T>) {
    more.retain(|item| !list.contains(item));
    list.append(&mut more);
}
