//! A clause as a sentence with blanks. Each value is a piece of the clause's own text, so the parser
//! stays the one judge of what can be written.

use std::collections::HashMap;

use praxis_core::lower;
use praxis_grammar::{Area, Clause, Entry, parse_clause, quote};
use praxis_runtime::Bitboard;

use crate::studio::field::{Control, FormField, capital};
use crate::studio::marks::names;

/// What is in each blank, by its key.
pub type Values = HashMap<String, Vec<String>>;

const NAMED: [Area; 6] = [
    Area::Center,
    Area::Corners,
    Area::OwnHalf,
    Area::EnemyHalf,
    Area::OwnBackRank,
    Area::EnemyBackRank,
];

/// Builds a clause and its controls together. A blank keeps its value if that still fits.
#[derive(Default)]
pub struct Blanks {
    given: Values,
    pub fields: Vec<FormField>,
    words: Vec<String>,
}

/// The squares of a region's parts, such as `center` and `a1`.
pub fn squares(parts: &[String]) -> Bitboard {
    match parse_clause(&format!("place on {}", parts.join(", "))) {
        Ok(Clause::Place(Entry::On(areas))) => lower::region(&areas),
        _ => Bitboard::EMPTY,
    }
}

impl Blanks {
    pub fn new(given: Values) -> Blanks {
        Blanks {
            given,
            ..Blanks::default()
        }
    }

    pub fn text(&self) -> String {
        let words: Vec<&str> = self
            .words
            .iter()
            .map(String::as_str)
            .filter(|word| !word.is_empty())
            .collect();
        words.join(" ")
    }

    pub fn say(&mut self, words: &str) {
        self.words.push(words.to_owned());
    }

    pub fn given(&self, key: &str) -> Vec<String> {
        self.given.get(key).cloned().unwrap_or_default()
    }

    fn add(&mut self, mut field: FormField, values: Vec<String>, written: String) {
        field.values = values;
        self.fields.push(field);
        self.words.push(written);
    }

    /// A choice that writes nothing by itself. Its first option is the usual one.
    pub fn choose<Value: ToString, Label: ToString>(
        &mut self,
        key: &str,
        label: &str,
        options: impl IntoIterator<Item = (Value, Label)>,
    ) -> String {
        let field = FormField::new(key, label, Control::One).offering(options);
        let value = self.given(key).pop().filter(|value| field.offers(value));
        let value = value
            .or(field.options.first().map(|option| option.0.clone()))
            .unwrap_or_default();
        self.add(field, vec![value.clone()], String::new());
        value
    }

    pub fn one<Value: ToString, Label: ToString>(
        &mut self,
        key: &str,
        label: &str,
        options: impl IntoIterator<Item = (Value, Label)>,
    ) -> String {
        let value = self.choose(key, label, options);
        self.say(&value);
        value
    }

    /// Values that are not among the options stay, as the text may hold more than a list can.
    /// With none, it writes `least`, or else the hint says what that means.
    pub fn several<Value: ToString, Label: ToString>(
        &mut self,
        key: &str,
        label: &str,
        options: impl IntoIterator<Item = (Value, Label)>,
        least: Result<&str, &str>,
    ) {
        let (mut field, mut values) = (
            FormField::new(key, label, Control::Several).offering(options),
            self.given(key),
        );
        match least {
            Ok(least) if values.is_empty() => values.push(least.to_owned()),
            Err(hint) => field.hint = hint.to_owned(),
            Ok(_) => {}
        }
        let others: Vec<(String, String)> = values
            .iter()
            .filter(|value| !field.offers(value))
            .map(|value| (value.clone(), value.clone()))
            .collect();
        let written = values.join(", ");
        self.add(field.offering(others), values, written);
    }

    pub fn switch(&mut self, key: &str, label: &str, words: &str) {
        let values = self.given(key);
        let written = if values.is_empty() { "" } else { words };
        self.add(
            FormField::new(key, label, Control::Switch).offering([(words, label)]),
            values,
            written.to_owned(),
        );
    }

    pub fn number(&mut self, key: &str, label: &str, (least, most): (u16, u16), usual: &str) {
        let value = self.given(key).pop().unwrap_or(usual.to_owned());
        self.add(
            FormField::new(key, label, Control::Number(least.into(), most.into())),
            vec![value.clone()],
            value,
        );
    }

    pub fn words(&mut self, key: &str, label: &str, control: Control, usual: &str) {
        let value = self.given(key).pop().unwrap_or(usual.to_owned());
        self.add(
            FormField::new(key, label, control),
            vec![value.clone()],
            quote(&value),
        );
    }

    /// With no squares it writes `least`, or else nothing at all.
    pub fn region(&mut self, key: &str, label: &str, lead: &str, least: Option<Area>) {
        let mut region = squares(&self.given(key));
        if let Some(least) = least.filter(|_| region.is_empty()) {
            region = lower::region(&[least]);
        }
        let areas: Vec<String> = lower::areas(region).iter().map(Area::to_string).collect();
        let mut field = FormField::new(key, label, Control::Region)
            .offering(NAMED.map(|area| (area, capital(&area.to_string()))));
        field.hint = if region.any() {
            capital(&areas.join(", "))
        } else {
            "Anywhere".to_owned()
        };
        let written = if region.any() {
            format!("{lead} {}", areas.join(", "))
        } else {
            String::new()
        };
        self.add(field, names(region), written);
    }
}
