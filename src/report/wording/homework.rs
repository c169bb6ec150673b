//! What is said of homework that has been set, or that cannot be set or read back.

use std::fmt::{self, Display, Formatter};

use crate::grade::homework::{MOST_FILE_BYTES, Remark};
use crate::grade::model::{Homework, HomeworkProblem, SettingProblem, occurrences};
use crate::messages::{Message, Value, Worded, say};
use crate::sudoku::OutOfReach;
use crate::sudoku::logic::Level;
use crate::text::{joined, quoted};

const MOST_NAMED: usize = 20;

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

impl Display for SettingProblem {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let list = |columns: &[String]| joined(columns.iter().take(100).map(|it| quoted(it)), ", ");
        match self {
            SettingProblem::FullGrid { puzzle } => {
                write!(f, "{puzzle} has no empty cell; pass the puzzle, and not its solution")
            }
            SettingProblem::NoSuchLevelColumn { wanted, columns } => {
                write!(
                    f,
                    "--level-column {wanted} is none of the roster's columns: {}",
                    list(columns)
                )
            }
            SettingProblem::WhichLevels { columns } => write!(
                f,
                "name the roster's column of levels with --level-column, or pass --no-levels: {}",
                list(columns)
            ),
            SettingProblem::NotALevel { row, column, cell } => write!(
                f,
                "row {row} of the roster has {cell} in its column {column}; a level is one of {}. \
                 If that column is about something else, pass --no-levels or --level-column",
                joined(Level::ALL.map(Level::word), ", ")
            ),
            SettingProblem::LongInstructions { most } => {
                write!(f, "--instructions may have {most} characters at most")
            }
            SettingProblem::LevelsBesideOwnPuzzle => f.write_str(
                "the roster gives levels, but --puzzle is as hard for everyone; leave that out, or \
                 pass --no-levels",
            ),
        }
    }
}

impl Worded for SettingProblem {
    fn message(&self) -> Message {
        match self {
            SettingProblem::FullGrid { .. } => say!(homework_full_grid),
            SettingProblem::NoSuchLevelColumn { .. } | SettingProblem::WhichLevels { .. } => {
                say!(homework_which_levels)
            }
            SettingProblem::NotALevel { row, column, cell } => say!(homework_not_a_level {
                row,
                cell,
                column,
                levels: Value::any(Level::ALL.map(|it| it.message()))
            }),
            SettingProblem::LongInstructions { most } => say!(homework_long_instructions { most }),
            SettingProblem::LevelsBesideOwnPuzzle => say!(homework_levels_beside_own),
        }
    }
}

impl Worded for Remark {
    fn message(&self) -> Message {
        match self {
            Remark::GroupsShare => say!(homework_groups_share),
            Remark::SplitGroups(groups) => say!(homework_split_groups {
                groups: Value::some_names(groups.iter().map(String::as_str), MOST_NAMED)
            }),
            Remark::MadeEasier { students, reach } => say!(homework_made_easier {
                students,
                side: reach.shape.side(),
                level: reach.hardest.message()
            }),
            Remark::OneToAPage { side } => say!(homework_one_to_a_page { side }),
            &Remark::FewVersions { task, level, versions, teams, has_groups } => {
                let (number, most) = (task + 1, teams.div_ceil(versions));
                let (sharing, all) = (teams.min(2 * (teams - versions)), teams);
                let remark = if has_groups {
                    say!(homework_groups_must_share { versions, number, sharing, all, most })
                } else {
                    say!(homework_students_must_share { versions, number, sharing, all, most })
                };
                remark.labelled(level.map(|level| level.message()))
            }
        }
    }
}

/// How many students have how many puzzles, and how hard those are.
impl Worded for Homework {
    fn message(&self) -> Message {
        let (spares, copies): (Vec<usize>, Vec<usize>) =
            (0..self.copies.len()).partition(|&copy| self.is_spare(copy));
        let puzzles = self.tasks.len();
        let (students, puzzles) =
            (say!(students { count: copies.len() }), say!(puzzles { count: puzzles }));
        let mut parts =
            vec![say!(homework_summary { students, puzzles, side: self.shape().side() })];

        let level_of = |copy: usize| {
            let first = self.level(copy, 0)?;
            (0..self.tasks.len()).all(|task| self.level(copy, task) == Some(first)).then_some(first)
        };
        let counts = occurrences(copies.iter().filter_map(|&copy| level_of(copy)));
        parts.extend(Level::ALL.iter().filter_map(|level| {
            Some(match *counts.get(level)? {
                count if count == copies.len() => level.message(),
                count => say!(homework_at_level { count, level: level.message() }),
            })
        }));
        let count = spares.len();
        parts.extend((count > 0).then(|| say!(homework_spares { count })));
        Value::list(parts, ", ").into()
    }
}
