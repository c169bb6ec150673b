//! The parts of a checker's mark, and their weights.

use crate::sudoku::checkers::UnitKind;

/// Each part with its weight. With none, each test has an equal share.
#[derive(Clone, Debug)]
pub(crate) struct Rubric(pub Vec<(Criterion, f64)>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Criterion {
    Places(UnitKind),
    Verdict,
}

impl Default for Rubric {
    /// Rows and columns earn a B, and blocks as well an A.
    fn default() -> Rubric {
        Rubric(UnitKind::ALL.map(Criterion::Places).into_iter().zip([40.0, 40.0, 20.0]).collect())
    }
}

impl Criterion {
    pub(crate) const ALL: [Criterion; 4] = [
        Criterion::Places(UnitKind::Row),
        Criterion::Places(UnitKind::Column),
        Criterion::Places(UnitKind::Block),
        Criterion::Verdict,
    ];

    /// As `--rubric` and the report's columns have it.
    pub(crate) fn word(self) -> &'static str {
        match self {
            Criterion::Places(kind) => ["rows", "cols", "blocks"][kind as usize],
            Criterion::Verdict => "verdict",
        }
    }
}
