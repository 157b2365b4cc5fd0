//! A whole board with its figures, from White's seat.

use praxis_runtime::{Bitboard, Figure, Role, Side, Square};

use super::colors::{CAPTURE, INK, PAPER, SHADE};
use super::figures::outline;

/// A square is this wide, and the edge that holds the names of ranks and columns.
const SQUARE: u32 = 100;
const EDGE: u32 = 50;
const MARKED: &str = "#f0cf6e";

/// The figures on their squares, with some squares lit. A dot marks a pawn figure that has moves of its own.
pub fn position_svg(at: impl Fn(Square) -> Option<(Side, Role)>, lit: Bitboard) -> String {
    let (board, whole) = (8 * SQUARE, 8 * SQUARE + EDGE + 4);
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 -4 {whole} {whole}" font-family="DejaVu Sans, sans-serif" font-size="30" text-anchor="middle">"#
    );
    for square in Bitboard::FULL {
        let (x, y) = (
            EDGE + SQUARE * u32::from(square.column()),
            SQUARE * u32::from(7 - square.rank()),
        );
        let fill = if lit.has(square) {
            MARKED
        } else if square.is_dark() {
            SHADE
        } else {
            PAPER
        };
        svg +=
            &format!(r#"<rect x="{x}" y="{y}" width="{SQUARE}" height="{SQUARE}" fill="{fill}"/>"#);
        let Some((side, role)) = at(square) else {
            continue;
        };
        let (paint, path) = (["#fff", INK][side as usize], outline(role.figure()));
        svg += &format!(
            r#"<path transform="translate({} {}) scale(.86)" fill="{paint}" stroke="{INK}" stroke-width="3.5" stroke-linejoin="round" fill-rule="evenodd" d="{path}"/>"#,
            x + 7,
            y + 7
        );
        if role == Role::Creature(Figure::Pawn) {
            svg += &format!(
                r#"<circle cx="{}" cy="{}" r="11" fill="{CAPTURE}"/>"#,
                x + 80,
                y + 20
            );
        }
    }
    for (line, column) in (0..8).zip('a'..) {
        let middle = line * SQUARE + SQUARE / 2;
        svg += &format!(
            r##"<text x="22" y="{}" fill="#857c72">{}</text><text x="{}" y="{}" fill="#857c72">{column}</text>"##,
            middle + 10,
            8 - line,
            EDGE + middle,
            board + 38
        );
    }
    svg + &format!(
        r#"<rect x="{EDGE}" width="{board}" height="{board}" fill="none" stroke="{INK}" stroke-width="5"/></svg>"#
    )
}
