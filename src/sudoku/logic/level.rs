//! How hard a puzzle is.

use crate::messages::{Language, Message, Worded, say};
use crate::text::plain_key;

/// Goes by the hardest technique that a person needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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

    /// Gives the level that a text names in any language, whatever its case and accents.
    pub(crate) fn by_name() -> impl Fn(&str) -> Option<Level> {
        let names = Language::all().flat_map(|language| {
            Level::ALL.map(|it| (plain_key(&it.message().text(language)), it))
        });
        let names = std::collections::HashMap::<_, _>::from_iter(names);
        move |text| names.get(&plain_key(text)).copied()
    }

    pub(crate) fn below(self) -> Option<Level> {
        Level::ALL.into_iter().rfind(|&level| level < self)
    }
}

impl Worded for Level {
    fn message(&self) -> Message {
        match self {
            Level::Beginner => say!(level_beginner),
            Level::Easy => say!(level_easy),
            Level::Medium => say!(level_medium),
            Level::Hard => say!(level_hard),
            Level::Fiendish => say!(level_fiendish),
        }
    }
}
