//! The blanks of every clause that is a row of the form, by the part that it stands in.

use praxis_core::lints;
use praxis_grammar::{Ability, Area, Clause, Ending, Entry, Event, FigureName, Topic};

use super::blanks::{Blanks, Values};
use super::moves;
use crate::studio::field::Control;

/// A part of the form: its heading, what its button adds, and its kinds of clause by their first words.
pub struct Part {
    pub title: &'static str,
    pub adds: &'static str,
    pub topics: &'static [Topic],
    pub kinds: &'static [(&'static str, &'static str)],
}

pub const PARTS: [Part; 5] = [
    Part {
        title: "Moves",
        adds: "a move",
        topics: &[Topic::Movement],
        kinds: &moves::KINDS,
    },
    Part {
        title: "Abilities",
        adds: "an ability",
        topics: &[Topic::Ability],
        kinds: &[
            ("immune to", "Cannot be captured by some"),
            ("cannot capture", "Cannot capture some"),
            ("freezes adjacent enemies", "Freezes the enemies next to it"),
            ("shields adjacent friends", "Shields the friends next to it"),
            ("survives one capture", "Survives one capture"),
            ("returns once", "Returns once from capture"),
            ("changes when", "Changes its state"),
            ("changes back when", "Changes back"),
            ("promotes when it reaches", "Promotes, as a pawn does"),
            ("dies when it captures", "Dies when it captures"),
            ("kills its captor", "Kills its captor"),
            ("explodes when it captures", "Explodes when it captures"),
            ("explodes when captured", "Explodes when captured"),
            (
                "leaves a pawn when it captures",
                "Leaves a pawn when it captures",
            ),
        ],
    },
    Part {
        title: "Placement",
        adds: "a placement",
        topics: &[Topic::Place],
        kinds: &[
            ("place on", "On some squares"),
            ("place back rank", "On the back rank, in some columns"),
            ("place beside wizard", "Beside the wizard"),
            ("place replacing pawn", "In a pawn's place"),
        ],
    },
    Part {
        title: "Victories and losses",
        adds: "a victory or a loss",
        topics: &[Topic::Ending],
        kinds: &[
            ("win when it reaches", "Wins by reaching a square"),
            ("win when it holds", "Wins by holding a square"),
            ("win when it captures", "Wins by capturing"),
            ("win when it checks", "Wins by giving check"),
            ("lose when captured", "Loses if one is captured"),
            ("lose when all captured", "Loses if all are captured"),
        ],
    },
    Part {
        title: "In your own words",
        adds: "a rule or a detail",
        topics: &[Topic::Rule, Topic::Detail, Topic::Allow],
        kinds: &[
            ("rule", "A table rule, which is only printed"),
            ("detail", "A detail, such as rarity"),
            ("allow", "Warnings to switch off"),
        ],
    },
];

/// `tags` are those of the set, which an immunity can name.
pub fn blanks(part: &Part, values: Values, tags: &[String]) -> Blanks {
    let mut blanks = Blanks::new(values);
    if part.topics == [Topic::Movement] {
        moves::blanks(&mut blanks);
        return blanks;
    }
    let far = Some(Area::EnemyBackRank);
    let count = |blanks: &mut Blanks, label, unit| {
        blanks.number("count", label, (1, 99), "4");
        blanks.say(unit);
    };
    match blanks
        .one("kind", "Kind", part.kinds.iter().copied())
        .as_str()
    {
        "immune to" | "cannot capture" => {
            let figures = FigureName::ALL[1..].iter().map(|it| {
                (
                    format!("{}s", it.word()),
                    format!("the {} figure", it.word()),
                )
            });
            let plain = [
                ("pawns", "ordinary pawns"),
                ("wizards", "the wizard"),
                ("creatures", "all creatures"),
                ("all", "everything"),
            ];
            let tagged = tags
                .iter()
                .map(|tag| (format!("tagged {tag}"), format!("those tagged {tag}")));
            let plain = plain.map(|(word, label)| (word.to_owned(), label.to_owned()));
            blanks.several(
                "who",
                "Who",
                plain.into_iter().chain(figures).chain(tagged),
                Ok("pawns"),
            );
        }
        "changes when" | "changes back when" => {
            let events = [
                ("it captures", "It captures"),
                ("it moves", "It moves"),
                ("it reaches", "It reaches a square"),
            ];
            let event = blanks.one("event", "When", events);
            if event == "it reaches" {
                blanks.region("region", "Squares", "", far);
            }
        }
        "promotes when it reaches" | "win when it reaches" => {
            blanks.region("region", "Squares", "", far)
        }
        "place on" => blanks.region("region", "Squares", "", Some(Area::Ranks(1, 1))),
        "place back rank" => {
            if !blanks.given("columns").is_empty() {
                blanks.say("in columns");
            }
            blanks.several(
                "columns",
                "Columns",
                ('a'..='h').map(|column| (column, column)),
                Err("Any"),
            );
        }
        "win when it holds" => {
            blanks.region("region", "Squares", "", Some(Area::Center));
            blanks.say("for");
            count(&mut blanks, "Turns", "turns");
        }
        "win when it captures" => count(&mut blanks, "Captures", "pieces"),
        "win when it checks" => count(&mut blanks, "Checks", "times"),
        "rule" => blanks.words(
            "words",
            "Rule",
            Control::Paragraph,
            "Say here what it does.",
        ),
        "detail" => {
            blanks.words("label", "Label", Control::Line, "Rarity");
            blanks.words("value", "Value", Control::Line, "Common");
        }
        "allow" => blanks.several(
            "lints",
            "Warnings",
            lints::names().map(|name| (name, name)),
            Ok("mispriced"),
        ),
        _ => {}
    }
    blanks
}

/// What is in each blank of a clause that has been written.
pub fn values(part: &Part, clause: &Clause) -> Values {
    fn all<T: ToString>(key: &str, items: &[T]) -> (String, Vec<String>) {
        (key.to_owned(), items.iter().map(T::to_string).collect())
    }
    let filled = match clause {
        Clause::Movement(motion) => return moves::values(motion),
        Clause::Ability(Ability::ImmuneTo(who) | Ability::CannotCapture(who)) => {
            vec![all("who", who)]
        }
        Clause::Ability(Ability::Changes(event) | Ability::ChangesBack(event)) => match event {
            Event::Reaches(areas) => vec![all("event", &["it reaches"]), all("region", areas)],
            Event::Moves | Event::Captures => vec![all("event", &[event])],
        },
        Clause::Ability(Ability::Promotes(areas))
        | Clause::Place(Entry::On(areas))
        | Clause::Ending(Ending::Reaches(areas)) => vec![all("region", areas)],
        Clause::Place(Entry::BackRank(runs)) => {
            let columns: Vec<char> = runs
                .iter()
                .flat_map(|&(first, last)| first..=last)
                .map(|column| char::from(b'a' + column))
                .collect();
            vec![all("columns", &columns)]
        }
        Clause::Ending(Ending::Holds(areas, turns)) => {
            vec![all("region", areas), all("count", &[turns])]
        }
        Clause::Ending(Ending::Captures(count) | Ending::Checks(count)) => {
            vec![all("count", &[count])]
        }
        Clause::Rule(words) => vec![all("words", &[words])],
        Clause::Detail { label, value } => vec![all("label", &[label]), all("value", &[value])],
        Clause::Allow(lints) => vec![all("lints", lints)],
        _ => Vec::new(),
    };
    let text = clause.to_string();
    let kind = part
        .kinds
        .iter()
        .find(|kind| text.starts_with(kind.0))
        .map(|kind| all("kind", &[kind.0]));
    filled.into_iter().chain(kind).collect()
}
