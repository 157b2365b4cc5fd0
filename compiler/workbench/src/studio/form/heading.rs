//! The top of the form: the clauses that a spell has at most once.

use praxis_grammar::{Clause, FigureName, Topic, quote};

use crate::studio::field::{Control, FormField, capital};
use crate::text::outline::Outlined;

pub const KEYS: [(&str, Topic); 6] = [
    ("figure", Topic::Figure),
    ("fatigue", Topic::Fatigue),
    ("level", Topic::Level),
    ("tags", Topic::Tags),
    ("flavor", Topic::Flavor),
    ("art", Topic::Art),
];

pub fn fields(spell: &Outlined) -> Vec<FormField> {
    let levels = (1..=6).map(|level| (level.to_string(), level));
    let mut fields = vec![
        FormField::new("name", "Name", Control::Line),
        FormField::new("figure", "Figure", Control::One)
            .offering(FigureName::ALL.map(|it| (it.word(), capital(it.word())))),
        FormField::new("fatigue", "Fatigue", Control::Number(0.0, 999.0)),
        FormField {
            hint: "Such as: undead, ice".to_owned(),
            ..FormField::new("tags", "Tags", Control::Line)
        },
        FormField::new("flavor", "Flavor", Control::Paragraph),
        FormField::new("level", "Level", Control::One)
            .offering([("", "None")])
            .offering(levels),
        FormField {
            hint: "Drop on card".to_owned(),
            ..FormField::new("art", "Art", Control::Line)
        },
    ];
    fields[0].values.extend(spell.syntax.name.clone());
    for (clause, _) in &spell.syntax.clauses {
        let value = match clause {
            Clause::Figure(figure) => figure.word().to_owned(),
            Clause::Fatigue(cost) => cost.to_string(),
            Clause::Level(level) => level.to_string(),
            Clause::Tags(tags) => tags.join(", "),
            Clause::Flavor(text) | Clause::Art(text) => text.clone(),
            _ => continue,
        };
        if let Some(field) = fields
            .iter_mut()
            .find(|field| KEYS.contains(&(field.key.as_str(), clause.topic())))
        {
            field.values = vec![value];
        }
    }
    fields
}

/// The clause for a value, or none if it is blank.
pub fn clause(key: &str, value: &str) -> Option<String> {
    let written = match key {
        "flavor" | "art" => quote(value),
        // A tag is one word, so spaces inside one become hyphens.
        "tags" => {
            let tags = value
                .split([',', ';'])
                .map(|tag| Vec::from_iter(tag.split_whitespace()).join("-"));
            Vec::from_iter(tags.filter(|tag| !tag.is_empty())).join(", ")
        }
        _ => value.trim().to_owned(),
    };
    (!value.trim().is_empty() && !written.is_empty()).then(|| format!("{key} {written}"))
}
