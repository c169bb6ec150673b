//! How hard a puzzle is.

/// Goes by the hardest technique that a person needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "app", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "app", serde(rename_all = "lowercase"))]
pub(crate) enum Level {
    Beginner,
    Easy,
    Medium,
    Hard,
    /// No technique that we know suffices.
    Fiendish,
}

impl Level {
    pub(crate) const ALL: [Level; 5] =
        [Level::Beginner, Level::Easy, Level::Medium, Level::Hard, Level::Fiendish];

    pub(crate) fn word(self) -> &'static str {
        match self {
            Level::Beginner => "beginner",
            Level::Easy => "easy",
            Level::Medium => "medium",
            Level::Hard => "hard",
            Level::Fiendish => "fiendish",
        }
    }

    pub(crate) fn below(self) -> Option<Level> {
        Level::ALL.into_iter().rfind(|&level| level < self)
    }
}
