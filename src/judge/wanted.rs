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
    pub fixes: bool,
}
