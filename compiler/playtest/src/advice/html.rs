//! The advice as one self-contained page.

use maud::{PreEscaped, html};

use super::Advice;
use crate::page::page;

pub fn html(advice: &Advice) -> String {
    let body = html! {
        @for (army, place) in advice.armies.iter().zip(1..) {
            section {
                div.army { (PreEscaped(army.board.svg())) }
                div {
                    h2 { "Army " (place) }
                    p { "It " (army.record()) ". Cast in this order:" }
                    ol { @for cast in &army.summons { li { strong { (cast.spell) } " on " (cast.at) ", for " (cast.fatigue) } } }
                    @for reason in &army.reasons { p.aside { (reason) } }
                }
            }
        }
        @for note in &advice.notes { p.aside { (note) } }
    };
    page(&format!("Armies for {} Fatigue", advice.reserve), body)
}
