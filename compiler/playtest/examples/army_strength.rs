//! The first choice of army advice against `auto`, in whole duels under the referee:
//! `army_strength starter|library RESERVE [SEED] [DUELS] [NODES] [white|black]`.
//!
//! Without a color, the one army plays both in turn.

use std::error::Error;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use praxis_core::{SpellSet, load};
use praxis_playtest::advice::{self, Cast, Means};
use praxis_playtest::referee::{Asking, Referee, Seat};
use praxis_playtest::selfplay::Trial;
use praxis_runtime::{Side, Square};
use rayon::prelude::*;

struct Match {
    set: SpellSet,
    reserve: u32,
    nodes: u64,
    summons: Vec<Cast>,
    /// Whose squares the summons have.
    placed_as: Side,
}

impl Match {
    /// Who wins one duel, in which the advised army has this side.
    fn winner(&self, side: Side, seed: u64) -> Option<Side> {
        let mut referee = Referee::with_set(&self.set, Side::ALL.map(Seat::person), seed);
        referee.nodes = Some(self.nodes);
        let reserve = format!("reserve {}", self.reserve);
        for line in [&reserve, "done", "wager none", "accept"] {
            referee.submit(line).expect("the terms are legal");
        }
        referee.set_seat(!side, Seat::computer(3));
        let mut orders = self.summons.iter().map(|cast| self.order(cast, side));
        while referee.prompt().asking == Asking::Summons {
            if referee.computer_to_act() {
                referee.computer_acts();
            } else if referee
                .submit(&orders.next().unwrap_or("done".into()))
                .is_err()
            {
                // The other army is in the way, so the player makes do.
                referee.set_seat(side, Seat::computer(3));
            }
        }
        referee.set_seat(side, Seat::computer(3));
        while referee.computer_to_act() {
            referee.computer_acts();
        }
        referee.ending().expect("the duel is over").winner()
    }

    fn order(&self, cast: &Cast, side: Side) -> String {
        let square = Square::parse(&cast.at).expect("advice names a square");
        let square = square.bit().for_side(self.placed_as).for_side(side).first();
        format!("summon {} at {}", cast.spell, square.expect("there is one"))
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let number = |at: usize, usual: u64| args.get(at).map_or(Ok(usual), |text| text.parse());
    let set = match args.first().map(String::as_str) {
        Some("starter") => load::starter(),
        Some("library") => load::library(),
        _ => return Err("name a set: `starter` or `library`".into()),
    };
    let (reserve, seed, duels) = (number(1, 17)? as u32, number(2, 1)?, number(3, 2000)?);
    let side = args
        .get(5)
        .map(|name| Side::ALL[usize::from(name == "black")]);
    let trial = Trial {
        games: advice::GAMES,
        seed,
        nodes: Trial::USUAL_NODES,
        stop: &AtomicBool::new(false),
        progress: &|| {},
    };
    let (start, formulas) = (Instant::now(), None);
    let advice = advice::of(
        &set,
        &Means {
            reserve,
            formulas,
            side,
        },
        &trial,
    );
    let seconds = start.elapsed().as_secs();
    let best = advice.armies.first().ok_or("no army was advised")?;
    let casts = best
        .summons
        .iter()
        .map(|cast| format!("{} {}", cast.spell, cast.at));
    println!("{}", casts.collect::<Vec<_>>().join(", "));
    println!("advised in {seconds} s, and said that it {}", best.record());
    let contest = Match {
        set,
        reserve,
        nodes: number(4, Trial::USUAL_NODES)?,
        summons: best.summons.clone(),
        placed_as: side.unwrap_or(Side::White),
    };
    let sides = side.map_or(Side::ALL.to_vec(), |side| vec![side]);
    for &side in &sides {
        let seeds = (0..duels / sides.len() as u64).into_par_iter();
        let winners: Vec<_> = seeds.map(|seed| contest.winner(side, seed)).collect();
        let [won, drawn, lost] = [Some(side), None, Some(!side)]
            .map(|winner| winners.iter().filter(|&&it| it == winner).count());
        let percent = 50.0 * (2 * won + drawn) as f64 / winners.len() as f64;
        println!("as {side}: +{won} ={drawn} -{lost}, {percent:.1}%");
    }
    Ok(())
}
