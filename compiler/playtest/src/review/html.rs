//! The review as one self-contained page, to send back to the player.

use base64::prelude::{BASE64_STANDARD, Engine};
use maud::{Markup, PreEscaped, html};

use super::report::{Judgement, Review};
use crate::page::page;
use crate::selfplay::Exhibit;

/// How finely the page's cards are drawn.
pub const CARD_DPI: f64 = 180.0;

/// `card` gives a spell's card as PNG, by the spell's number in the review.
pub fn html(review: &Review, card: &dyn Fn(usize) -> Option<Vec<u8>>) -> String {
    let title = format!("Spells offered to {}", review.title);
    let body = html! {
        p { (review.tally()) }
        @for (number, spell) in review.spells.iter().enumerate() { (entry(spell, card(number))) "\n" }
        @for note in &review.notes { p.aside { (note) } }
        p.aside { "Reviewed by Praxis, with seed " (review.seed) "." }
    };
    page(&title, body)
}

/// A sentence whose backticks mark clauses.
fn prose(sentence: &str) -> Markup {
    html! { @for (at, part) in sentence.split('`').enumerate() { @if at % 2 == 1 { code { (part) } } @else { (part) } } }
}

fn entry(spell: &Judgement, card: Option<Vec<u8>>) -> Markup {
    html! {
        section class=(spell.verdict.name()) {
            @if let Some(card) = card { img src={ "data:image/png;base64," (BASE64_STANDARD.encode(card)) } alt={ "The card of " (spell.name) }; }
            div {
                h2 { (spell.name) " " span.verdict { (spell.verdict.heading()) } }
                ul { @for reason in &spell.reasons { li { (prose(reason)) } } }
                @if let Some(price) = spell.price_in_words() { p { (price) } }
                @if let Some(mend) = &spell.mend {
                    div.mend {
                        p { strong { "A mend that passes: " } (prose(&mend.change)) }
                        details { summary { "The mended spell" } pre { (mend.text) } }
                    }
                }
                @for shown in spell.findings.iter().filter_map(|finding| finding.exhibit.as_ref()) { (exhibit(shown)) }
                @for note in &spell.notes { p.aside { (prose(note)) } }
                details { summary { "What was tried" } ul { @for search in &spell.searched { li { (search) } } } }
            }
        }
    }
}

fn exhibit(exhibit: &Exhibit) -> Markup {
    html! {
        div.boards {
            @for (board, caption) in [(&exhibit.start, "The setup"), (&exhibit.end, "How it ends")] {
                figure { (PreEscaped(board.svg())) figcaption { (caption) } }
            }
        }
        p.aside { (exhibit.armies.join(" ")) br; code { (exhibit.numbered()) } }
    }
}
