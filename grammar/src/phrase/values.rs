//! A figure or a cost, as people write one in a cell.

use unicode_normalization::UnicodeNormalization;

use super::{terms, words};
use crate::FigureName;

/// No figure or amount takes more bytes to say.
const LONGEST: usize = 40;

/// The figure that `Rook`, `R`, `a castle` or `♜` stands for.
pub fn figure(text: &str) -> Option<FigureName> {
    let text = narrow(text);
    let text = text.trim().trim_end_matches(['\u{fe0e}', '\u{fe0f}']);
    let symbols = ["♙♟", "♘♞", "♗♝", "♖♜", "♕♛", "♔♚"];
    let drawn =
        |figure: &FigureName| text.chars().count() == 1 && symbols[*figure as usize].contains(text);
    let named = || match text.to_ascii_lowercase().as_str() {
        "horse" => Some(FigureName::Knight),
        _ => terms::figure(&only_word(text, &["a", "chess", "piece", "use"])?),
    };
    FigureName::ALL.into_iter().find(drawn).or_else(named)
}

/// The number that `5`, `five` or `5 pts` stands for.
pub fn amount(text: &str) -> Option<u32> {
    let text = narrow(text).trim().trim_end_matches('.').to_lowercase();
    let units = ["points", "point", "pts", "pt", "fatigue", "fp"];
    let bare = units
        .iter()
        .find_map(|unit| text.strip_suffix(unit))
        .unwrap_or(&text)
        .trim_end();
    let is_one_word = bare.chars().all(|c| c.is_ascii_alphanumeric());
    is_one_word.then(|| only_word(bare, &[])?.parse().ok())?
}

/// Turns the wide letters and digits of East Asian keyboards into plain ones.
pub fn narrow(typed: &str) -> String {
    // A footnote's mark would become a digit, and make 31 of `3¹`.
    if typed.contains(|letter| "⁰¹²³⁴⁵⁶⁷⁸⁹".contains(letter)) {
        return typed.to_owned();
    }
    typed.nfkc().collect()
}

/// The one plain word of a short text, beside those that say nothing.
fn only_word(text: &str, idle: &[&str]) -> Option<String> {
    let plain = (text.len() <= LONGEST).then(|| words::plain(text, "").ok())??;
    let mut words = plain
        .split_whitespace()
        .filter(|word| *word != "." && !idle.contains(word));
    words
        .next()
        .filter(|_| words.next().is_none())
        .map(str::to_owned)
}
