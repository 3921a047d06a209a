//! The stable name of each kind of problem. `docs/problems.md` explains them all.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Error,
    Warning,
}

impl Severity {
    pub fn name(self) -> &'static str {
        match self {
            Severity::Error => "error",
            Severity::Warning => "warning",
        }
    }
}

macro_rules! codes {
    ($($severity:ident { $($variant:ident = $name:literal,)* })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Code { $($($variant,)*)* }

        impl Code {
            #[cfg(test)]
            pub const ALL: &'static [Code] = &[$($(Code::$variant,)*)*];

            pub fn name(self) -> &'static str {
                match self { $($(Code::$variant => $name,)*)* }
            }

            pub fn severity(self) -> Severity {
                match self { $($(Code::$variant)|* => Severity::$severity,)* }
            }
        }
    };
}

// Retired, and never to be used again: `unequal-heights`.
codes! {
    Error {
        Unreadable = "unreadable",
        BadOptions = "bad-options",
        NotText = "not-text",
        Encoding = "encoding",
        RichText = "rich-text",
        Spreadsheet = "spreadsheet",
        CurlyQuotes = "curly-quotes",
        Syntax = "syntax",
        NewerFormat = "newer-format",
        UnknownKey = "unknown-key",
        MissingKey = "missing-key",
        WrongType = "wrong-type",
        BadValue = "bad-value",
        UnknownUnit = "unknown-unit",
        BadSize = "bad-size",
        BadSlot = "bad-slot",
        FaceOutOfRange = "face-out-of-range",
        BadLink = "bad-link",
        Empty = "empty",
        BadScrapRate = "bad-scrap-rate",
        BadCount = "bad-count",
        OverLimit = "over-limit",
        RepeatedColor = "repeated-color",
        MissingColor = "missing-color",
        ColorNotInPlay = "color-not-in-play",
        TooManyContributions = "too-many-contributions",
        TracksToWin = "tracks-to-win",
        RepeatedSideName = "repeated-side-name",
        PlayerRange = "player-range",
        Unwinnable = "unwinnable",
        BoardDoesNotFit = "board-does-not-fit",
        LabelTooLong = "label-too-long",
        TextDoesNotFit = "text-does-not-fit",
        MissingGlyph = "missing-glyph",
        RightToLeft = "right-to-left",
        MissingAsset = "missing-asset",
        BadAsset = "bad-asset",
        Template = "template",
        ImpossibleGroup = "impossible-group",
    }
    Warning {
        WinUndecided = "win-undecided",
        TrackUnfinishable = "track-unfinishable",
        SupplyOutrun = "supply-outrun",
        RateGetsWorse = "rate-gets-worse",
        RateNeverReached = "rate-never-reached",
        PoorContrast = "poor-contrast",
        ConfusableColors = "confusable-colors",
        LowResolution = "low-resolution",
        ScrapyardTooSmall = "scrapyard-too-small",
        OldTemplate = "old-template",
        VariantUnexplained = "variant-unexplained",
        Markdown = "markdown",
        PictureDiffers = "picture-differs",
        FontLicense = "font-license",
        FontWeight = "font-weight",
        TightFit = "tight-fit",
        SoloUnused = "solo-unused",
        LeftOut = "left-out",
        GamesStall = "games-stall",
        TargetMissed = "target-missed",
        Untranslated = "untranslated",
        VersionChanged = "version-changed",
    }
}
