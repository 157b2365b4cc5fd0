//! What a creature's moves are worth on a crowded board.

use praxis_runtime::{Action, Atom, Gait, Offset, Proviso, Repertoire, Whom};

use super::reasons::Reasons;
use super::travel::Travel;

/// A capture's share of a line that does both.
const CAPTURE: f64 = 0.70;
/// Against a forward move.
const SIDEWAYS: f64 = 0.435;
const BACKWARD: f64 = 0.48;
/// A diagonal gains ground in two ways at once.
const DIAGONAL: f64 = 1.14;
/// A single step attacks only what can hit back.
const ADJACENT: f64 = 0.74;
/// A move that often falls off the board counts for less than its share of the squares.
const EDGE: f64 = 1.41;
/// A rider's second step, and each further one against the step before.
const FIRST_GAP: f64 = 0.705;
const NEXT_GAP: f64 = 0.914;
/// For each square of a bent path, where a blocker is safe from capture.
const LAME_GAP: f64 = 0.61;
/// The chance that a given square holds a screen.
const SCREEN: f64 = 0.255;
/// A locust's capture against a leaper's to the same landing square.
const LOCUST: f64 = 0.55;
/// What is left of that when the creature could also take the same victim by landing on it.
const SAME_VICTIM: f64 = 0.3;
/// Pawns for each unit of mobility, and the bonus for moves that work together.
const LINEAR: f64 = 0.736;
const TOGETHER: f64 = 0.16;
const SATURATION: f64 = 0.248;

/// For a path of several legs, against a straight one with as many stops.
const BENT: f64 = 0.85;
/// A shot against a capture. It cannot be answered by capturing on the victim's square.
const SHOT: f64 = 1.6;
/// What is left of that for a shot at a neighbor, which the shooter must first walk up to.
const POINT_BLANK: f64 = 0.62;
/// A swap, and a push or pull, against a line that moves and captures: with friends, enemies and the wizard.
const SWAP: [f64; 3] = [0.05, 0.12, 0.03];
const SHOVE: [f64; 3] = [0.03, 0.06, 0.02];
/// A line for the first move, against one that is always there.
const FIRST_MOVE: f64 = 0.15;
/// A creature can use this much more quiet mobility than goes with its captures, and no more.
const MOST_SPARE_MOVES: f64 = 1.8;

/// Sums over a creature's moves, each weighted by how useful it is and how often it is open.
#[derive(Default)]
pub(super) struct Mobility {
    quiet: f64,
    pub captures: f64,
    pub shots: f64,
    pub swaps: f64,
    /// Pushes and pulls.
    pub shoves: f64,
    /// The part of all these that goes further than one square.
    distant: f64,
    /// The parts that are tied to a region, and to the first move.
    regional: Option<f64>,
    opening: Option<f64>,
    /// The most squares that one move crosses.
    longest: u8,
    /// Whether it has more quiet moves than count.
    has_idle_moves: bool,
}

impl Mobility {
    pub fn of(repertoire: &Repertoire, changed: bool, travel: &Travel) -> Mobility {
        let mut atoms: Vec<(Proviso, Atom)> = atoms_in_state(repertoire, changed).collect();
        atoms.sort_by_key(|(_, atom)| atom.deed());
        let mut sums = Mobility::default();
        for ways in atoms.chunk_by(|a, b| a.1.deed() == b.1.deed()) {
            let atom = ways[0].1;
            let mut worth = action_share(atom.action) * heading(atom);
            if atom.gait.is_locust() && lands_on(&atoms, atom.victim()) {
                worth *= SAME_VICTIM;
            }
            if atom.action == Action::Shoot && length(atom) == 1 {
                worth *= POINT_BLANK;
            }
            let weight = sums.any_way(ways, worth, travel);
            *match atom.action {
                Action::Move => &mut sums.quiet,
                Action::Capture => &mut sums.captures,
                Action::Shoot => &mut sums.shots,
                Action::Swap(_) => &mut sums.swaps,
                Action::Push(_) | Action::Pull(_) => &mut sums.shoves,
            } += weight;
            if length(atom) > 1 {
                sums.distant += weight;
            }
            if weight > 0.0 {
                sums.longest = sums.longest.max(length(atom));
            }
        }
        let usable = MOST_SPARE_MOVES + sums.attacks() * (1.0 - CAPTURE) / CAPTURE;
        sums.has_idle_moves = sums.quiet > usable;
        sums.quiet = sums.quiet.min(usable);
        sums
    }

    /// The weight of one deed that has several ways. Together they are at most as good as a leap.
    fn any_way(&mut self, ways: &[(Proviso, Atom)], worth: f64, travel: &Travel) -> f64 {
        let squares = f64::from(travel.ground.len().max(1));
        let on_ground =
            |proviso: Proviso, atom| f64::from((proviso.origins(atom)[0] & travel.ground).len());
        let leap = Atom {
            gait: Gait::Leap,
            ..ways[0].1
        };
        let fitting = on_ground(Proviso::NONE, leap);
        let most = worth * (fitting / squares).powf(EDGE);
        let mut open = 0.0;
        for &(proviso, atom) in ways {
            let mut chance = openness(atom);
            if proviso != Proviso::NONE || matches!(atom.gait, Gait::Legs(_)) {
                // Such ways overlap with the others, where a slide and a hop exclude each other.
                chance *=
                    on_ground(proviso, atom) / fitting.max(1.0) * (1.0 - open / openness(leap));
            }
            if proviso.first_move {
                chance *= FIRST_MOVE;
                *self.opening.get_or_insert(0.0) += most * chance;
            } else if proviso.from & proviso.into != Proviso::NONE.from {
                *self.regional.get_or_insert(0.0) += most * chance;
            }
            open = (open + chance).min(openness(leap));
        }
        most * open
    }

    /// Its captures and shots.
    pub fn attacks(&self) -> f64 {
        self.captures + self.shots
    }

    /// How readily it gets to where it is wanted.
    pub fn agility(&self) -> f64 {
        self.quiet + self.swaps
    }

    pub fn total(&self) -> f64 {
        self.agility() + self.attacks() + self.shoves
    }

    pub fn pawns(&self) -> f64 {
        self.pawns_sparing(0.0)
    }

    /// What is left of those if it must forgo a share of its attacks.
    pub fn pawns_sparing(&self, spared: f64) -> f64 {
        let all = self.total() - spared * self.attacks();
        LINEAR * all + TOGETHER * all * all / (1.0 + SATURATION * all)
    }

    pub fn explain(&self, reasons: &mut Reasons) {
        let (pawns, all) = (self.pawns(), self.total());
        if all == 0.0 {
            return reasons.add(|| "Mobility: it has no move from where it is placed.".to_owned());
        }
        let part = |weight: f64| pawns * weight.min(all) / all;
        reasons
            .add(|| format!("Mobility: on a crowded board its moves are worth {pawns:.1} pawns."));
        let (captures, quiet) = (part(self.captures), part(self.quiet));
        reasons.add(|| format!("Captures give {captures:.1} of that, and quiet moves {quiet:.1}."));
        if self.has_idle_moves {
            reasons.add(|| {
                "It has more quiet moves than it can use, and the rest add nothing.".to_owned()
            });
        }
        let some = |weight: f64| (weight > 0.0).then_some(weight);
        for (weight, what, why) in [
            (
                some(self.shots),
                "Shots",
                "it need not go where it could be captured in turn",
            ),
            (some(self.swaps), "Swaps", "they gain ground, but no figure"),
            (
                some(self.shoves),
                "Pushes and pulls",
                "they gain ground, but no figure",
            ),
            (
                self.regional,
                "Lines with a region",
                "they count only where they work",
            ),
            (
                self.opening,
                "Lines for its first move",
                "they work only once",
            ),
        ] {
            if let Some(pawns) = weight.map(part) {
                reasons.add(|| format!("{what} give {pawns:.1} of it: {why}."));
            }
        }
        reasons.add(|| match self.longest {
            1 => "Reach: it goes one square at a time.".to_owned(),
            longest => format!(
                "Reach: it goes up to {longest} squares, and moves past its neighbors give {:.1}.",
                part(self.distant)
            ),
        });
    }
}

pub(super) fn atoms_in_state(
    repertoire: &Repertoire,
    changed: bool,
) -> impl Iterator<Item = (Proviso, Atom)> {
    let atoms = repertoire.atoms();
    atoms.filter(move |(proviso, _)| proviso.changed != Some(!changed))
}

/// Whether a plain leap or slide captures on this square. The atoms are sorted by their deeds.
fn lands_on(atoms: &[(Proviso, Atom)], victim: Offset) -> bool {
    let deed = (victim, Action::Capture, false);
    let rest = &atoms[atoms.partition_point(|(_, atom)| atom.deed() < deed)..];
    let mut ways = rest.iter().take_while(|(_, atom)| atom.deed() == deed);
    ways.any(|(_, atom)| matches!(atom.gait, Gait::Leap | Gait::Slide))
}

pub(super) fn length(atom: Atom) -> u8 {
    atom.offset
        .0
        .unsigned_abs()
        .max(atom.offset.1.unsigned_abs())
}

/// An action against a line that both moves and captures.
pub(super) fn action_share(action: Action) -> f64 {
    let with = |whom: Whom, [friends, enemies, wizard]: [f64; 3]| match whom {
        Whom::Friend => friends,
        Whom::Enemy => enemies,
        Whom::Wizard => wizard,
    };
    match action {
        Action::Move => 1.0 - CAPTURE,
        Action::Capture => CAPTURE,
        Action::Shoot => CAPTURE * SHOT,
        Action::Swap(whom) => with(whom, SWAP),
        Action::Push(whom) | Action::Pull(whom) => with(whom, SHOVE),
    }
}

/// How much of its use a move keeps when other figures stand about.
pub(super) fn openness(atom: Atom) -> f64 {
    let length = length(atom);
    let gaps = |count: u8| match count {
        0 => 1.0,
        _ => FIRST_GAP * NEXT_GAP.powi(i32::from(count) - 1),
    };
    let hop = |steps: u8| SCREEN * NEXT_GAP.powi(i32::from(steps) - 2);
    match atom.gait {
        Gait::Leap if length == 1 => ADJACENT,
        Gait::Leap => 1.0,
        Gait::Slide => gaps(length - 1),
        Gait::Stride(steps) => gaps(steps - 1),
        Gait::Lame => LAME_GAP.powi(i32::from(length) - 1),
        Gait::Cannon => hop(length) * f64::from(length - 1),
        Gait::Grasshopper => hop(length),
        Gait::Locust => LOCUST,
        Gait::SlidingLocust => LOCUST * gaps(length - 2),
        Gait::StrideCannon(steps) => hop(steps) * f64::from(steps - 1),
        Gait::StrideGrasshopper(steps) => hop(steps),
        Gait::Legs(legs) => BENT * gaps(legs.iter().map(|leg| leg.count).sum::<u8>() - 1),
    }
}

fn heading(atom: Atom) -> f64 {
    let (dx, dy) = atom.offset;
    let slant = if dx.abs() == dy.abs() { DIAGONAL } else { 1.0 };
    match dy.signum() {
        1 => slant,
        0 => SIDEWAYS,
        _ => slant * BACKWARD,
    }
}
