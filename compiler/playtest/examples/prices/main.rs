//! Fits the quick model to self-play, and tests it on spells that it has not seen. docs/balance.md
//! has the commands.

mod fit;
mod random;
mod sample;
mod test;

use std::error::Error;
use std::fs;

const USAGE: &str = "usage: prices measure GAMES SEED... | prices fit FILE | prices test FILE";

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let read = |file| Ok::<_, Box<dyn Error>>(sample::read(&fs::read_to_string(file)?)?);
    match &args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["measure", games, seeds @ ..] => {
            for seed in seeds {
                println!("{}", sample::measure(seed.parse()?, games.parse()?)?);
            }
        }
        ["fit", file] => println!("{}", serde_json::to_string(&fit::lessons(&read(file)?))?),
        ["test", file] => test::report(&read(file)?),
        _ => return Err(USAGE.into()),
    }
    Ok(())
}
