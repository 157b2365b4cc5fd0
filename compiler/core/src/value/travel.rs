//! Where a creature can get to, and how soon.

use praxis_runtime::{Action, Bitboard, Offset, Placement, Repertoire, Side};

use super::reasons::Reasons;

/// A creature confined to a share of the board keeps that share, to this power, of its value.
const BINDING: f64 = 0.174;
/// The five neighbors of e1.
const BESIDE_WIZARD: Bitboard = Bitboard(0x3828);
const DARK_SQUARES: Bitboard = Bitboard(0xaa55_aa55_aa55_aa55);

/// One displacement, and the squares from which the creature can make it.
struct Hop {
    offset: Offset,
    quietly: Bitboard,
    /// These include the squares from which it needs a figure to capture or to swap with.
    somehow: Bitboard,
}

/// A creature's travels on an empty board, as White, in whichever state suits it.
pub(super) struct Travel {
    hops: Vec<Hop>,
    /// Where it may be placed.
    pub starts: Bitboard,
    /// Where it can get to from any of those.
    pub ground: Bitboard,
    /// Where it can get to from the best of those.
    pub home: Bitboard,
    /// How many of those squares it can reach without a capture.
    pub quiet_squares: u32,
}

impl Travel {
    pub fn of(repertoire: &Repertoire, placement: Placement) -> Travel {
        let starts = match placement {
            Placement::BackRank(columns) => Bitboard(columns.into()),
            Placement::On(region) => region,
            Placement::BesideWizard => BESIDE_WIZARD,
            Placement::ReplacingPawn => Bitboard::rank(0),
        };
        let mut travel = Travel {
            hops: hops(repertoire, starts),
            starts,
            ground: Bitboard::EMPTY,
            home: Bitboard::EMPTY,
            quiet_squares: 0,
        };
        for start in starts {
            // From a square that an earlier start reaches, there is nowhere new to go.
            if travel.ground.has(start) {
                continue;
            }
            let home = travel.flood(start.bit(), true);
            travel.ground |= home;
            if home.len() > travel.home.len() {
                travel.home = home;
                travel.quiet_squares = travel.flood(start.bit(), false).len();
            }
        }
        travel
    }

    pub fn step(&self, from: Bitboard, capturing: bool) -> Bitboard {
        self.hops.iter().fold(Bitboard::EMPTY, |to, hop| {
            let origins = if capturing { hop.somehow } else { hop.quietly };
            to | (from & origins).shift(Side::White, hop.offset.0, hop.offset.1)
        })
    }

    /// The squares from which one quiet move leads to some of these.
    fn step_back(&self, to: Bitboard) -> Bitboard {
        self.hops.iter().fold(Bitboard::EMPTY, |from, hop| {
            from | to.shift(Side::White, -hop.offset.0, -hop.offset.1) & hop.quietly
        })
    }

    /// How near a region is from the average start: 1 on it, 1/2 a quiet move away, and so on.
    pub fn nearness(&self, region: Bitboard) -> f64 {
        let (mut ring, mut seen, mut sum, mut moves) = (region, region, 0.0, 0.0);
        while ring.any() && (self.starts & !(seen & !ring)).any() {
            moves += 1.0;
            sum += f64::from((ring & self.starts).len()) / moves;
            ring = self.step_back(ring) & !seen;
            seen |= ring;
        }
        sum / f64::from(self.starts.len().max(1))
    }

    fn flood(&self, mut seen: Bitboard, capturing: bool) -> Bitboard {
        while seen != Bitboard::FULL {
            let more = seen | self.step(seen, capturing);
            if more == seen {
                break;
            }
            seen = more;
        }
        seen
    }

    /// The fewest moves to a region. A move that needs a victim counts as three.
    pub(crate) fn moves_to(&self, region: Bitboard) -> Option<u8> {
        if (self.ground & region).is_empty() {
            return None;
        }
        let mut recent = [Bitboard::EMPTY, Bitboard::EMPTY, self.starts];
        let mut moves = 0;
        while (recent[2] & region).is_empty() {
            let [oldest, older, last] = recent;
            let next = last | self.step(last, false) | self.step(oldest, true);
            recent = [older, last, next];
            moves += 1;
        }
        Some(moves)
    }

    /// The value that is left once the squares it can never visit are allowed for.
    pub(crate) fn discount(&self, pawns: f64, reasons: &mut Reasons) -> f64 {
        let squares = self.home.len();
        let share = f64::from(squares + self.quiet_squares) / 128.0;
        let left = pawns * share.powf(BINDING);
        let change = left - pawns;
        let one_color =
            (self.home & DARK_SQUARES).is_empty() || self.home & DARK_SQUARES == self.home;
        reasons.add(|| match (squares, self.quiet_squares) {
            (64, 64) => "Color-binding: none, it can visit every square.".to_owned(),
            (64, quiet) => format!(
                "Color-binding: without capturing it can visit only {quiet} of the 64 squares ({change:+.1})."
            ),
            _ if one_color => format!(
                "Color-binding: it keeps to one color, and {squares} of the 64 squares ({change:+.1})."
            ),
            _ => format!(
                "Color-binding: none, but it can visit only {squares} of the 64 squares ({change:+.1})."
            ),
        });
        left
    }
}

fn hops(repertoire: &Repertoire, starts: Bitboard) -> Vec<Hop> {
    let mut hops: Vec<Hop> = Vec::new();
    for (proviso, atom) in repertoire
        .atoms()
        .filter(|(_, atom)| atom.action.moves_the_actor())
    {
        let standing = if proviso.first_move {
            starts
        } else {
            Bitboard::FULL
        };
        let somehow = proviso.origins(atom)[Side::White as usize] & standing;
        let quietly = if atom.action == Action::Move {
            somehow
        } else {
            Bitboard::EMPTY
        };
        match hops.last_mut().filter(|last| last.offset == atom.offset) {
            Some(last) => {
                last.quietly |= quietly;
                last.somehow |= somehow;
            }
            None => hops.push(Hop {
                offset: atom.offset,
                quietly,
                somehow,
            }),
        }
    }
    hops
}
