//! What the teacher must hear of the class as a whole. `report/wording` puts it into words.

use super::{MissingTool, Points};
use crate::text::Quoted;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Notice {
    /// The files carry the names of groups, and the roster does not say who is in which.
    Groups,
    /// The gradebook's column is out of other points than the marks are.
    OtherMaximum { points: Points, maximum: Points },
    /// Nothing states what the column is out of, and its title has a number that is not the points.
    NumberInTitle { points: Points, title: Quoted },
    /// No column was named, and none is called a score.
    GuessedColumn(Quoted),
    /// Of the corrections.
    IgnoredColumn(Quoted),
    /// These students have a mark that the gradebook will not carry.
    NotCarried(Vec<String>),
    /// Most students handed in source files, and only their grids were looked at.
    ProgramsNotRun,
    /// So many programs could not be built or run.
    NoTool { tool: MissingTool, programs: usize },
}
