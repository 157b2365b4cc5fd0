//! Where a creature can go and in what state, with other figures placed to suit it.

use praxis_runtime::{
    Abilities, Action, Atom, Bitboard, Gait, Offset, Proviso, Role, Roles, Side, Stance,
};

use crate::model::Spell;

/// The creature as one side plays it, on the squares of the real board.
pub(super) struct Seat {
    pub side: Side,
    /// Where it may be placed on the bare starting position.
    pub entries: Bitboard,
    /// Where it may stand when play starts, once later summons have pushed it.
    pub starts: Bitboard,
    abilities: Abilities,
    /// Its actions that it outlives.
    steps: Vec<Step>,
    /// The same for each victim's square, whether it outlives the capture or not.
    strikes: Vec<Step>,
}

#[derive(Clone, Copy, PartialEq)]
struct Step {
    offset: Offset,
    origins: Bitboard,
    /// The bits of the stances in which it works.
    stances: u8,
    /// Whether the creature goes to the offset, or only acts there.
    travels: bool,
    /// Whether it needs no other figure.
    is_free: bool,
    /// Whether it is a capture, if that bears on the creature's state.
    captures: bool,
}

/// The squares on which a creature can stand.
#[derive(Clone, Copy, Default)]
pub(super) struct Roaming {
    /// In the order of `Stance::ALL`.
    by_stance: [Bitboard; 4],
    /// Where an action of its own can leave it.
    pub landings: Bitboard,
    pub changes_back: bool,
}

impl Roaming {
    pub fn stances(&self) -> impl Iterator<Item = (Stance, Bitboard)> {
        Stance::ALL.into_iter().zip(self.by_stance)
    }

    /// Where it can stand in the stances that pass a test.
    pub fn when(&self, test: impl Fn(Stance) -> bool) -> Bitboard {
        let kept = self.stances().filter(|each| test(each.0));
        kept.fold(Bitboard::EMPTY, |all, each| all | each.1)
    }

    pub fn squares(&self) -> Bitboard {
        self.when(|_| true)
    }
}

fn index(unmoved: bool, changed: bool) -> usize {
    usize::from(unmoved) + 2 * usize::from(changed)
}

/// Whether a set of roles holds every figure that can be taken off the board.
pub(super) fn holds_all_but_wizards(roles: Roles) -> bool {
    roles.with(Role::Wizard) == Roles::ALL
}

/// Whether a capture puts the captor in its own explosion.
pub(super) fn is_at_close_quarters(atom: Atom) -> bool {
    atom.action == Action::Capture || atom.offset.0.abs().max(atom.offset.1.abs()) == 1
}

/// The squares from which an atom works. Most need only fit the board, which is quicker to tell.
pub(super) fn origins(side: Side, proviso: Proviso, atom: Atom) -> Bitboard {
    let is_simple = !matches!(atom.gait, Gait::Legs(_))
        && !matches!(atom.action, Action::Push(_) | Action::Pull(_));
    if !is_simple {
        return proviso.origins(atom)[side as usize];
    }
    proviso.from.for_side(side)
        & proviso
            .into
            .for_side(side)
            .shift(side, -atom.offset.0, -atom.offset.1)
}

/// Adds a step, or widens one of the last two if it differs only in its origins.
fn add(steps: &mut Vec<Step>, step: Step) {
    let alike = |last: &&mut Step| {
        Step {
            origins: step.origins,
            ..**last
        } == step
    };
    match steps.iter_mut().rev().take(2).find(alike) {
        Some(last) => last.origins |= step.origins,
        None => steps.push(step),
    }
}

impl Seat {
    pub fn new(spell: &Spell, side: Side, entries: Bitboard, starts: Bitboard) -> Seat {
        let it = spell.nature.abilities;
        let (mut steps, mut strikes) = (Vec::new(), Vec::new());
        for (proviso, movement) in spell.repertoire.parts() {
            let stances = proviso.stances();
            for &atom in movement.atoms() {
                let captures = atom.action.captures();
                let step = Step {
                    offset: atom.offset,
                    origins: origins(side, proviso, atom),
                    stances,
                    travels: atom.action.moves_the_actor(),
                    is_free: atom.action == Action::Move
                        && !atom.geometry().screen.any()
                        && proviso.changed != Some(true),
                    captures: captures && (it.changes.captures || it.changes_back.captures),
                };
                if captures && it.spares != Roles::ALL {
                    add(
                        &mut strikes,
                        Step {
                            offset: atom.victim(),
                            ..step
                        },
                    );
                }
                let is_fatal =
                    it.dies_capturing || it.explodes_capturing && is_at_close_quarters(atom);
                if !captures || !is_fatal && !holds_all_but_wizards(it.spares) {
                    add(&mut steps, step);
                }
            }
        }
        Seat {
            side,
            entries,
            starts,
            abilities: it,
            steps,
            strikes,
        }
    }

    /// Whether some action takes it to another square.
    pub fn travels(&self) -> bool {
        self.steps.iter().any(|step| step.travels)
    }

    fn target(&self, step: &Step, from: Bitboard) -> Bitboard {
        (from & step.origins).shift(self.side, step.offset.0, step.offset.1)
    }

    /// Where one action from any of these squares can take it, in any stance.
    pub fn step(&self, from: Bitboard) -> Bitboard {
        let travels = self.steps.iter().filter(|step| step.travels);
        travels.fold(Bitboard::EMPTY, |all, step| all | self.target(step, from))
    }

    /// Where one move that needs no other figure can take it, as it is summoned.
    pub fn walk(&self, from: Bitboard) -> Bitboard {
        let free = self.steps.iter().filter(|step| step.is_free);
        free.fold(Bitboard::EMPTY, |all, step| {
            let standing = if step.stances & Stance::ALL[0].bit() == 0 {
                self.entries
            } else {
                Bitboard::FULL
            };
            all | self.target(step, from & standing)
        })
    }

    /// Every square that one action from these can go to or act on.
    pub fn touches(&self, from: Bitboard) -> Bitboard {
        let all = self.steps.iter().chain(&self.strikes);
        all.fold(Bitboard::EMPTY, |all, step| all | self.target(step, from))
    }

    /// The squares from which it could capture on a square of the target.
    pub fn posts(&self, target: Bitboard) -> Bitboard {
        let post =
            |step: &Step| target.shift(self.side, -step.offset.0, -step.offset.1) & step.origins;
        self.strikes
            .iter()
            .fold(Bitboard::EMPTY, |all, step| all | post(step))
    }

    /// The squares from which it has an action in some stance.
    pub fn exits(&self, stance: Stance) -> Bitboard {
        let all = self.steps.iter().chain(&self.strikes);
        let open = all.filter(|step| step.stances & stance.bit() != 0);
        open.fold(Bitboard::EMPTY, |all, step| all | step.origins)
    }

    /// Every square that it can ever stand on, going no further from those in `ends`.
    pub fn roam(&self, from: Bitboard, ends: Bitboard) -> Roaming {
        let mut roaming = Roaming::default();
        let mut fresh = [Bitboard::EMPTY; 4];
        fresh[index(self.abilities.has_first_move, false)] = from;
        while fresh != [Bitboard::EMPTY; 4] {
            let mut next = [Bitboard::EMPTY; 4];
            for (stance, squares) in Stance::ALL
                .into_iter()
                .zip(fresh)
                .filter(|each| each.1.any())
            {
                roaming.by_stance[index(stance.unmoved, stance.changed)] |= squares;
                self.act(stance, squares & !ends, &mut next, &mut roaming);
                self.suffer_capture(stance, squares & !ends, &mut next);
            }
            fresh = std::array::from_fn(|stance| next[stance] & !roaming.by_stance[stance]);
        }
        roaming
    }

    fn act(&self, stance: Stance, from: Bitboard, next: &mut [Bitboard; 4], roaming: &mut Roaming) {
        let trigger = if stance.changed {
            self.abilities.changes_back
        } else {
            self.abilities.changes
        };
        let (mut quiet, mut capturing) = (Bitboard::EMPTY, Bitboard::EMPTY);
        for step in self
            .steps
            .iter()
            .filter(|step| step.stances & stance.bit() != 0)
        {
            let after = if step.travels {
                self.target(step, from)
            } else {
                from & step.origins
            };
            *(if step.captures && trigger.captures {
                &mut capturing
            } else {
                &mut quiet
            }) |= after;
        }
        let flips = if trigger.moves {
            Bitboard::FULL
        } else {
            trigger.reaches.for_side(self.side)
        };
        let flipped = quiet & flips | capturing;
        next[index(false, stance.changed)] |= quiet & !flips;
        next[index(false, !stance.changed)] |= flipped;
        roaming.landings |= quiet | capturing;
        roaming.changes_back |= stance.changed && flipped.any();
    }

    fn suffer_capture(&self, stance: Stance, at: Bitboard, next: &mut [Bitboard; 4]) {
        if stance.changed || self.abilities.immune_to == Roles::ALL {
            return;
        }
        if self.abilities.survives {
            next[index(stance.unmoved, true)] |= at;
        } else if self.abilities.returns {
            let columns = (0..8)
                .map(Bitboard::column)
                .filter(|&column| (column & at).any());
            let home = Bitboard::rank(0).for_side(self.side);
            next[index(false, true)] |=
                columns.fold(Bitboard::EMPTY, |all, column| all | column & home);
        }
    }
}
