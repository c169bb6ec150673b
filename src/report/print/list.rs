//! Every student's puzzles and solutions, as a CSV.

use crate::grade::model::Homework;
use crate::messages::{Worded, say};
use crate::report::csv::Csv;
use crate::report::{Format, Style};
use crate::sudoku::Grid;

pub(crate) fn puzzle_list(homework: &Homework) -> Vec<u8> {
    let csv = Csv::new(Style { is_file: true, ..Style::plain(Format::Csv) });
    let language = homework.terms.language;
    let titles = [
        say!(puzzles_column_student),
        say!(puzzles_column_id),
        say!(puzzles_column_number),
        say!(puzzles_column_givens),
        say!(puzzles_column_solution),
        say!(puzzles_column_level),
    ];
    let mut out =
        csv.start(titles.map(|title| title.text(language)).each_ref().map(String::as_str));
    for (copy, handout) in homework.copies.iter().enumerate() {
        let (student, id) = match &handout.holder {
            Some(holder) => (holder.label(), holder.ids().next().cloned().unwrap_or_default()),
            None => {
                (say!(copy_number { number: copy + 1 }).title(language), (copy + 1).to_string())
            }
        };
        for index in 0..homework.tasks.len() {
            let (guise, number) = (homework.guise(copy, index), (index + 1).to_string());
            let (givens, solution) =
                (guise.puzzle.givens().as_line(), guise.solution.as_ref().map(Grid::as_line));
            let level = homework.level(copy, index).map(|level| level.message().text(language));
            csv.record(
                [
                    &*student,
                    &id,
                    &number,
                    &givens,
                    &solution.unwrap_or_default(),
                    &level.unwrap_or_default(),
                ],
                &mut out,
            );
        }
    }
    out
}
