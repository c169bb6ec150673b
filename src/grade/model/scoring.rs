//! The ways to turn a grid into points.

/// How an answer earns points. A valid one always earns them all.
///
/// ```
/// use sudoku_check::{Grader, Input, Scoring};
///
/// let class = Input::bytes("class.zip", std::fs::read("fixtures/class/small.zip")?);
/// let grades = Grader::default().scoring(Scoring::Units).points(27.0).grade(class)?;
/// assert_eq!(grades.students()[1].score(), Some(24.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "app", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "app", serde(rename_all = "lowercase"))]
pub enum Scoring {
    /// Any other earns none.
    #[default]
    Pass,
    /// The share of open cells that are right. The puzzle must have exactly one solution.
    Cells,
    /// The share of rows, columns, blocks, diagonals, cages and other clues that are full and unbroken.
    Units,
}

impl Scoring {
    pub(crate) const ALL: [Scoring; 3] = [Scoring::Pass, Scoring::Cells, Scoring::Units];

    pub(crate) fn word(self) -> &'static str {
        match self {
            Scoring::Pass => "pass",
            Scoring::Cells => "cells",
            Scoring::Units => "units",
        }
    }
}
