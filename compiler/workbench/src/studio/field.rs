//! One control of a form. The page draws it, and sends back its values, without knowing what they mean.

use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FormField {
    pub key: String,
    pub label: String,
    pub control: Control,
    /// One, unless the control takes several. None leaves it out.
    pub values: Vec<String>,
    /// What can be chosen: each value, and its label.
    pub options: Vec<(String, String)>,
    pub hint: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Control {
    One,
    Several,
    /// Its one option, or nothing.
    Switch,
    Line,
    Paragraph,
    /// From the least to the most.
    Number(f64, f64),
    /// Its values are squares. Its options are regions that have names.
    Region,
}

impl FormField {
    pub fn new(key: &str, label: &str, control: Control) -> FormField {
        FormField {
            key: key.to_owned(),
            label: label.to_owned(),
            control,
            values: Vec::new(),
            options: Vec::new(),
            hint: String::new(),
        }
    }

    pub fn offering<Value: ToString, Label: ToString>(
        mut self,
        options: impl IntoIterator<Item = (Value, Label)>,
    ) -> FormField {
        self.options.extend(
            options
                .into_iter()
                .map(|(value, label)| (value.to_string(), label.to_string())),
        );
        self
    }

    pub fn offers(&self, value: &str) -> bool {
        self.options.iter().any(|option| option.0 == value)
    }
}

/// A word or a key, as a label starts.
pub fn capital(words: &str) -> String {
    let mut letters = words.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}
