//! The pages of findings about files, play, printing, import and export.

use crate::check::page::{Example, Explanation};

pub(super) const UNREADABLE_FILE: Explanation = Explanation {
    summary: "A file is missing, or is not text.",
    reason: "Paths in a duel start from the duel file's folder. Spells and YAML must be plain \
        text, in UTF-8, UTF-16 or Windows-1252. A word processor's own format is not: save \
        it as plain text. For a spreadsheet, use `praxis import`.",
    example: Example::None,
};

pub(super) const LIMIT: Explanation = Explanation {
    summary: "A file passes one of the stated limits.",
    reason: "The limits on file size, spells in a set, clauses in a spell, name length, YAML \
        expansion, workbooks and cards in one PDF lie far above real use. The message names \
        the one that was passed. Split the file, or shorten the text.",
    example: Example::None,
};

pub(super) const NO_SPELLS: Explanation = Explanation {
    summary: "A set holds no spell.",
    reason: "This is a warning. A set is the `.spell` files directly inside a folder, and folders \
        below it are not searched. `praxis new` starts one.",
    example: Example::None,
};

pub(super) const BAD_VALUES: Explanation = Explanation {
    summary: "A set's measured values cannot be read.",
    reason: "This is a warning. `praxis-values.json` is damaged, or a later Praxis wrote it. The \
        quick model prices the spells meanwhile. `praxis balance --games 4000 --save` writes a \
        new one, and keeps the old as `.bak`.",
    example: Example::None,
};

pub(super) const BAD_POSITION: Explanation = Explanation {
    summary: "A position cannot be read, or cannot arise.",
    reason: "A position is FEN, except that its third field lists the squares of unmoved pawns, \
        or is `-`. Each side needs one wizard, every letter must be bound to a spell of the \
        duel, and the side that has just moved may not be in check.",
    example: Example::None,
};

pub(super) const ILLEGAL_MOVE: Explanation = Explanation {
    summary: "A move is not legal in its position.",
    reason: "Moves are written `b1b3`, `a7a8r` for a promotion, `a3a6xa5` for a locust's capture, \
        and `R@a1` for a late summons. A finished duel has none. `praxis show` lists those \
        that are legal.",
    example: Example::None,
};

pub(super) const BAD_COMMAND: Explanation = Explanation {
    summary: "The referee does not take a command.",
    reason: "The command is misspelt, lacks a part, or is not open at this point of the duel. \
        `help` lists what may be done now.",
    example: Example::None,
};

pub(super) const BAD_RECORD: Explanation = Explanation {
    summary: "A saved game cannot be replayed.",
    reason: "The file is not a record that `praxis play` wrote, or it has been changed so that \
        one of its steps is no longer legal. The message names the step.",
    example: Example::None,
};

pub(super) const CARD_OVERFLOW: Explanation = Explanation {
    summary: "A card's text does not fit.",
    reason: "Praxis shrinks the text as far as it stays readable, and refuses to cut any off. \
        Shorten the flavor, simplify the spell, or print on larger cards with `--size \
        tarot`.",
    example: Example::None,
};

pub(super) const MISSING_GLYPH: Explanation = Explanation {
    summary: "No font has one of a card's characters.",
    reason: "Put a font that has it in a folder called `fonts` inside the set, or list one under \
        `cards: fonts:` in `praxis.yaml`.",
    example: Example::None,
};

pub(super) const BAD_FONT: Explanation = Explanation {
    summary: "A set's font cannot be used.",
    reason: "Each entry under `cards: fonts:` in `praxis.yaml` must be a font file, or a folder \
        of them, inside the set's folder.",
    example: Example::None,
};

pub(super) const BAD_TEMPLATE: Explanation = Explanation {
    summary: "A set's card template is missing, or fails.",
    reason: "The message gives Typst's own error, or says that the template took longer than its \
        `time_limit`. `praxis template` writes a working template to start from.",
    example: Example::None,
};

pub(super) const BAD_SHEET: Explanation = Explanation {
    summary: "A sheet cannot be imported.",
    reason: "`praxis import` needs a header row with a column each for the name, the figure and \
        the Fatigue, and a spell to a row below it. `--column \"Effort=fatigue\"` says what a \
        column is. In a CSV, a cell that holds the separator needs quotation marks around it. \
        A rule or a cost may not be a date, a failed formula or a formula with no saved value.",
    example: Example::None,
};

pub(super) const NOT_IMPORTED: Explanation = Explanation {
    summary: "Part of a file is left out of an import.",
    reason: "This is a warning, and the message names the part: a hidden sheet, say, a column \
        with no title, or a misspelt key in a `variants.ini`. If it belongs to your spells, show \
        the sheet, give the column a title, or mend the key.",
    example: Example::None,
};

pub(super) const NOT_UNDERSTOOD: Explanation = Explanation {
    summary: "A cell's words are kept as a table rule.",
    reason: "This is a warning from `praxis import --keep-going`. Praxis understands a cell only \
        when it understands all of it, and it can mean just one thing. The card prints your \
        words as they are, and no engine plays them. If the message asks a question, answer it \
        in the cell and import again.",
    example: Example::None,
};

pub(super) const IMPORT_NOTE: Explanation = Explanation {
    summary: "Something is imported in a way that you may not expect.",
    reason: "This is a warning. A hidden row is imported with the others, and a column that \
        Praxis does not know is kept as a detail, with no effect on play. If such a column \
        holds rules, say so with `--column \"Notes=abilities\"`. For a fairy chess piece, the \
        message says how Fairy-Stockfish plays it otherwise.",
    example: Example::None,
};

pub(super) const UNTRANSLATABLE: Explanation = Explanation {
    summary: "One notation cannot say what the other does.",
    reason: "The message names the part. Spells have no zigzag or circular moves, and only an \
        ordinary pawn has en passant. Betza notation has no shots, swaps, pushes, pulls, regions \
        or locusts, no leap of more than three squares and no least distance. Fairy-Stockfish \
        reads only some of that notation rightly, and has almost no abilities and no summons \
        during play.",
    example: Example::None,
};

pub(super) const EXPORT_DIFFERS: Explanation = Explanation {
    summary: "An export leaves out a rule, or will be played otherwise.",
    reason: "This is a warning, and the message says where. Betza notation gives only moves, so \
        it leaves out abilities and table rules. In Fairy-Stockfish, a double step or a first \
        move goes by square, not by whether the figure has moved. That engine has no table \
        rules, and of the spells' own conditions it has only winning by reaching, for one \
        creature of each side.",
    example: Example::None,
};
