//! The stable name of each kind of finding. `check::explain` gives every one its page.

use std::fmt;

use praxis_runtime::Refusal;

/// The part of the manual that explains a code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chapter {
    Lints,
    Spell,
    Duel,
    Summoning,
    Tools,
}

macro_rules! codes {
    (
        chapters { $($chapter:ident { $($code:ident = $name:literal,)* })* }
        lints { $($lint:ident = $lint_name:literal,)* }
    ) => {
        /// A kind of finding. It prints as its name, and equals that name as a string.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Code {
            Lint(LintCode),
            $($($code,)*)*
        }

        /// A kind of finding that a designer may allow or deny.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum LintCode {
            $($lint,)*
        }

        impl Code {
            /// Every code, in the manual's order.
            pub const ALL: &[Code] = &[$(Code::Lint(LintCode::$lint),)* $($(Code::$code,)*)*];

            /// The name that findings print, and that `praxis explain` takes.
            pub const fn name(self) -> &'static str {
                match self {
                    Code::Lint(lint) => lint.name(),
                    $($(Code::$code => $name,)*)*
                }
            }

            pub const fn chapter(self) -> Chapter {
                match self {
                    Code::Lint(_) => Chapter::Lints,
                    $($(Code::$code)|* => Chapter::$chapter,)*
                }
            }
        }

        impl LintCode {
            pub const fn name(self) -> &'static str {
                match self {
                    $(LintCode::$lint => $lint_name,)*
                }
            }
        }
    };
}

codes! {
    chapters {
        Spell {
            Syntax = "syntax",
            MissingClause = "missing-clause",
            RepeatedClause = "repeated-clause",
            OutOfRange = "out-of-range",
            DuplicateName = "duplicate-name",
            ImpossibleMovement = "impossible-movement",
            NoMovement = "no-movement",
            PawnCondition = "pawn-condition",
            BadArt = "bad-art",
            HouseRule = "house-rule",
        }
        Duel {
            UnknownKey = "unknown-key",
            UnknownSpell = "unknown-spell",
            OverFatigue = "over-fatigue",
            FormulaNotOwned = "formula-not-owned",
            TooManySummons = "too-many-summons",
            BannedSummon = "banned-summon",
            BadWager = "bad-wager",
            UnknownWeapon = "unknown-weapon",
            TextCutShort = "text-cut-short",
            HouseRulesConflict = "house-rules-conflict",
        }
        Summoning {
            FigureTaken = "figure-taken",
            FigureExhausted = "figure-exhausted",
            BishopColor = "bishop-color",
            PushBlocked = "push-blocked",
            WizardColumn = "wizard-column",
            ColumnFull = "column-full",
            BadPlacement = "bad-placement",
            StartsInCheck = "starts-in-check",
            StartsDecided = "starts-decided",
        }
        Tools {
            UnreadableFile = "unreadable-file",
            Limit = "limit",
            NoSpells = "no-spells",
            BadValues = "bad-values",
            BadPosition = "bad-position",
            IllegalMove = "illegal-move",
            BadCommand = "bad-command",
            BadRecord = "bad-record",
            CardOverflow = "card-overflow",
            MissingGlyph = "missing-glyph",
            BadFont = "bad-font",
            BadTemplate = "bad-template",
            BadSheet = "bad-sheet",
            NotImported = "not-imported",
            NotUnderstood = "not-understood",
            ImportNote = "import-note",
            Untranslatable = "untranslatable",
            ExportDiffers = "export-differs",
        }
    }
    lints {
        RedundantLine = "redundant-line",
        RedundantDirection = "redundant-direction",
        CannotCapture = "cannot-capture",
        OnlyCaptures = "only-captures",
        Confined = "confined",
        GetsStuck = "gets-stuck",
        UnusedChange = "unused-change",
        UnreachableState = "unreachable-state",
        CancelledAbility = "cancelled-ability",
        MarkedPawn = "marked-pawn",
        UnreachableVictory = "unreachable-victory",
        QuickVictory = "quick-victory",
        UnstoppableVictory = "unstoppable-victory",
        InstantCheck = "instant-check",
        UnusablePlacement = "unusable-placement",
        LoneBishop = "lone-bishop",
        Mispriced = "mispriced",
        DodgedBan = "dodged-ban",
        UnknownLint = "unknown-lint",
        PlaysAlike = "plays-alike",
        Outclassed = "outclassed",
        SameColorBishops = "same-color-bishops",
        IdleHeldSpell = "idle-held-spell",
        UnusedBan = "unused-ban",
        FewerSummons = "fewer-summons",
    }
}

impl Code {
    /// The code of this name, in any letter case, with `_` or a space for `-`.
    pub fn named(name: &str) -> Option<Code> {
        let name = name.trim().replace(['_', ' '], "-");
        let mut all = Code::ALL.iter().copied();
        all.find(|code| code.name().eq_ignore_ascii_case(&name))
    }
}

impl LintCode {
    /// The name of every lint.
    pub fn names() -> impl Iterator<Item = &'static str> {
        let lints = Code::ALL
            .iter()
            .filter(|code| code.chapter() == Chapter::Lints);
        lints.map(|code| code.name())
    }

    /// The lint of this name, in any letter case.
    pub fn named(name: &str) -> Option<LintCode> {
        Code::ALL.iter().find_map(|&code| match code {
            Code::Lint(lint) if lint.name().eq_ignore_ascii_case(name) => Some(lint),
            _ => None,
        })
    }
}

impl From<LintCode> for Code {
    fn from(lint: LintCode) -> Code {
        Code::Lint(lint)
    }
}

impl From<Refusal> for Code {
    fn from(refusal: Refusal) -> Code {
        match refusal {
            Refusal::FigureExhausted => Code::FigureExhausted,
            Refusal::ColumnFull => Code::ColumnFull,
            Refusal::WizardColumn => Code::WizardColumn,
            Refusal::PushBlocked(_) => Code::PushBlocked,
            Refusal::BishopColor { .. } => Code::BishopColor,
            Refusal::BadPlacement(_) => Code::BadPlacement,
        }
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl serde::Serialize for Code {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl PartialEq<&str> for Code {
    fn eq(&self, name: &&str) -> bool {
        self.name() == *name
    }
}

impl PartialEq<Code> for &str {
    fn eq(&self, code: &Code) -> bool {
        code == self
    }
}
