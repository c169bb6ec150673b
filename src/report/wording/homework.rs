//! What is said of homework that cannot be set or read back.

use std::fmt::{self, Display, Formatter};

use crate::grade::homework::{MOST_FILE_BYTES, teams};
use crate::grade::model::{Homework, HomeworkProblem};
use crate::sudoku::OutOfReach;
use crate::text::counted;

impl Display for OutOfReach {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (side, hardest) = (self.shape.side(), self.hardest.word());
        write!(
            f,
            "a {side}x{side} puzzle can be made no harder than {hardest}; change --difficulty or \
             --size"
        )
    }
}

impl Display for HomeworkProblem {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            HomeworkProblem::NotAnAssignment => f.write_str(
                "it is not the assignment.toml that `assign` writes; a puzzle's own file goes \
                 with --puzzle",
            ),
            HomeworkProblem::Newer { format } => {
                write!(f, "it has format {format}, from a newer sudoku-check; update this one")
            }
            HomeworkProblem::TooLarge => {
                write!(
                    f,
                    "it is past the limit of {} MiB, or holds more than `assign` writes",
                    MOST_FILE_BYTES >> 20
                )
            }
            HomeworkProblem::Toml { line, message } => {
                write!(f, "it is damaged: line {line}: {message}")
            }
            HomeworkProblem::Setting { key, value } => write!(f, "{key} cannot be {value}"),
            HomeworkProblem::Changed => f.write_str(
                "it is damaged: its puzzles have been changed or cut short since `assign` wrote \
                 them; use the original",
            ),
            HomeworkProblem::NoHolder { copy } => {
                write!(f, "it is damaged: copy {} has lost its name and id", copy + 1)
            }
        }
    }
}

/// Where each was to have a puzzle of their own: a remark if groups share, and a warning for each
/// puzzle that has too few versions.
pub(crate) fn sharing_remarks(homework: &Homework) -> (Option<&'static str>, Vec<String>) {
    let teams = teams(homework.copies.iter().map(|it| &it.holder));
    let teams = teams.into_iter().max().map_or(0, |last| last + 1);
    let has_groups = teams < homework.copies.len();
    let versions = homework.tasks.iter().map(|task| task.guises.len()).zip(1..);
    let warnings = versions.filter(|&(versions, _)| versions < teams).map(|(versions, number)| {
        let sharing = match 2 * (teams - versions) {
            some if some < teams => format!("{some} of the"),
            _ => "all".to_owned(),
        };
        let (most, who) =
            (teams.div_ceil(versions), if has_groups { "groups" } else { "students" });
        format!(
            "puzzle {number} has only {}, so {sharing} {teams} {who} must share, up to {most} to \
             a version",
            counted(versions, "version")
        )
    });
    let of_groups = "the members of each group on the roster share their puzzles";
    (has_groups.then_some(of_groups), warnings.collect())
}
