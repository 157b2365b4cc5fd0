//! The frame of every report that is a page of its own.

use maud::{DOCTYPE, Markup, PreEscaped, html};

/// A self-contained page.
pub(crate) fn page(title: &str, body: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            meta charset="utf-8";
            meta name="viewport" content="width=device-width, initial-scale=1";
            title { (title) }
            style { (PreEscaped(include_str!("page.css"))) }
            h1 { (title) }
            (body)
        }
        "\n"
    };
    page.into_string()
}
