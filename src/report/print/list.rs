//! Every student's puzzles and solutions, as a CSV. Like a report's, its columns are English.

use crate::grade::model::Homework;
use crate::report::csv::Csv;
use crate::report::{Format, Style};
use crate::sudoku::Grid;

pub(crate) fn puzzle_list(homework: &Homework) -> Vec<u8> {
    let csv = Csv::new(Style { is_file: true, ..Style::plain(Format::Csv) });
    let mut out = csv.start(["student", "id", "puzzle", "givens", "solution", "difficulty"]);
    for (copy, handout) in homework.copies.iter().enumerate() {
        let (student, id) = match &handout.holder {
            Some(holder) => (holder.label(), holder.ids().next().cloned().unwrap_or_default()),
            None => (format!("Copy {}", copy + 1), (copy + 1).to_string()),
        };
        for index in 0..homework.tasks.len() {
            let (derived, number) = (homework.derived(copy, index), (index + 1).to_string());
            let (givens, solution) =
                (derived.puzzle.givens().as_line(), derived.solution.as_ref().map(Grid::as_line));
            let level = homework.level(copy, index).map(|level| level.word());
            csv.record(
                [
                    &*student,
                    &id,
                    &number,
                    &givens,
                    &solution.unwrap_or_default(),
                    level.unwrap_or_default(),
                ],
                &mut out,
            );
        }
    }
    out
}
