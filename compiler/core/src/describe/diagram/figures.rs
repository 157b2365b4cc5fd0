//! Silhouettes of the six figures, as outlines so that a picture needs no font.

use praxis_runtime::Figure;

use super::colors::INK;

const BASE: &str = "M21 92v-4q0-6 7-6h44q7 0 7 6v4z";

/// The outline of a figure in a box 100 wide and high, without its base.
fn body(figure: Figure) -> &'static str {
    match figure {
        Figure::Pawn => {
            "M50 14a13.5 13.5 0 0 1 8 24.4L66 42v5h-8c0 14 5 24 13 32H29c8-8 13-18 13-32h-8v-5l8-3.6A13.5 13.5 0 0 1 50 14z"
        }
        Figure::Knight => {
            "M29 79c0-16 16-22 19-35-4 4-10 5-14 6-3 2-5 7-9 7-5 0-10-4-10-9 0-4 9-14 12-20 2-4 5-7 9-9L36 7l10 9 4-9 5 11c18 5 26 26 21 61zM34 33a3 3 0 1 0 6-2a3 3 0 1 0-6 2z"
        }
        Figure::Bishop => {
            "M50 5a5.5 5.5 0 0 1 3 10l5 5-11 19 4.5 2.5L62 24.5C70 35 71 47 61 56H39C26 44 33 27 47 15a5.5 5.5 0 0 1 3-10zM35 59h30v5h-6c1 7 5 11 11 15H30c6-4 10-8 11-15h-6z"
        }
        Figure::Rook => {
            "M26 12h11v9h7.5v-9h11v9H63v-9h11v19l-8 6H34l-8-6zM35.5 40h29l2.5 29 6 10H27l6-10z"
        }
        Figure::Queen => {
            "M29 68L14 30a5 5 0 1 1 4-1.5L32 50l-1-30a5 5 0 1 1 4-.6L44 47l4-31a5 5 0 1 1 4 0l4 31 9-27.6a5 5 0 1 1 4 .6l-1 30 14-21.5a5 5 0 1 1 4 1.5L71 68zM29 71h42l2 8H27z"
        }
        Figure::King => {
            "M47 4h6v7h7v6h-7v8c5 2 6 7 5 11 10-10 28-6 28 8 0 10-11 15-15 24H29c-4-9-15-14-15-24 0-14 18-18 28-8-1-4 0-9 5-11v-8h-7v-6h7zM45 59c-1-10-7-18-14-18-11 0-7 12 4 18zM55 59h10c11-6 15-18 4-18-7 0-13 8-14 18zM29 71h42l2 8H27z"
        }
    }
}

/// The figure as an SVG element, `size` wide, about a center.
pub(super) fn element(figure: Figure, (x, y): (f32, f32), size: f32, fill: &str) -> String {
    format!(
        r#"<path transform="translate({:.1} {:.1}) scale({:.3})" fill="{fill}" fill-rule="evenodd" d="{}{BASE}"/>"#,
        x - size / 2.0,
        y - size / 2.0,
        size / 100.0,
        body(figure)
    )
}

/// The outline of a figure with its base, or with none of the wizard's marker: a pointed hat.
pub(super) fn outline(figure: Option<Figure>) -> String {
    const HAT: &str = "M29 69C38 50 42 24 55 9c8 0 16 5 20 14-5-3-10-3-13-1 0 16 4 32 9 47zM9 79q5-7 19-7h44q14 0 19 7z";
    format!("{}{BASE}", figure.map_or(HAT, body))
}

/// A figure by itself.
pub fn figure_svg(figure: Figure) -> String {
    alone(Some(figure))
}

/// The wizard's marker.
pub fn wizard_svg() -> String {
    alone(None)
}

fn alone(figure: Option<Figure>) -> String {
    let path = format!(
        r#"<path fill="{INK}" fill-rule="evenodd" d="{}"/>"#,
        outline(figure)
    );
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{path}</svg>"#)
}
