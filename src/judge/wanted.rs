//! What a caller needs of the judge.

/// How much must be known of each answer. Each level costs more than the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Detail {
    Counts,
    Places,
    Explanations,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Wanted {
    pub detail: Detail,
    /// No more than `detail`. A report may only count those that are valid.
    pub of_valid: Detail,
    pub fixes: bool,
    /// Whether the wrong cells are counted, even if no fix is shown.
    pub mistakes: bool,
    pub hints: bool,
    /// Each grid as it was read, with its unsure cells.
    pub grids: bool,
}

impl Wanted {
    pub(super) fn is_verdict_enough(self) -> bool {
        self.detail <= Detail::Places && !self.fixes
    }
}
