//! The spells and duels that ship with Praxis.

macro_rules! embed {
    ($($path:literal,)*) => {
        &[$(($path, include_str!(concat!("../", $path)))),*]
    };
}

/// Every shipped file, as its path (such as `starter/starter.spell`) and its text.
pub const FILES: &[(&str, &str)] = embed![
    "classic/chess.spell",
    "classic/fairy.spell",
    "classic/praxis-values.json",
    "classic/praxis.yaml",
    "duels/chess.yaml",
    "duels/code-duello.yaml",
    "duels/starter.yaml",
    "duels/traditional.yaml",
    "duels/trempa.yaml",
    "library/art/ice-dragon.svg",
    "library/bishops.spell",
    "library/kings.spell",
    "library/knights.spell",
    "library/pawns.spell",
    "library/praxis-values.json",
    "library/praxis.yaml",
    "library/queens.spell",
    "library/rooks.spell",
    "library/wonders.spell",
    "starter/praxis-values.json",
    "starter/praxis.yaml",
    "starter/starter.spell",
];
