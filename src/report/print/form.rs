//! One student's worksheets, with a field to type into in each empty cell.

use super::fields::{Field, with_fields};
use super::grid::Frame;
use super::pdf::Pdf;
use super::worksheets::add_copy;
use super::{FontError, Fonts};
use crate::grade::model::Homework;
use crate::read::own_report::OwnPdf;
use crate::report::drawing::drawn;
use crate::sudoku::{BLANK, Cell};

pub(crate) fn form(homework: &Homework, copy: usize, fonts: &Fonts) -> Result<Vec<u8>, FontError> {
    let mut pdf = Pdf::new(OwnPdf::Worksheets, &homework.terms.title, homework.terms.paper, fonts);
    let pages = add_copy(&mut pdf, homework, copy, fonts);
    let most_characters = drawn(homework.shape().side() as u8).len();
    let fields_of = |&(task, frame): &(usize, Frame)| {
        let puzzle = &homework.derived(copy, task).puzzle;
        // A field must keep clear of a cage's sum.
        let inset = if puzzle.extras().is_empty() { 0.08 } else { 0.2 };
        let field = move |cell: Cell| {
            let (corner, size) = frame.inside(cell, inset);
            let name = format!("p{}r{}c{}", task + 1, cell.row + 1, cell.column + 1);
            Field { name, corner, size, most_characters }
        };
        puzzle.shape().cells().filter(|&cell| puzzle.givens()[cell] == BLANK).map(field)
    };
    let fields = pages.iter().map(|grids| grids.iter().flat_map(fields_of).collect());
    let height = pdf.height;
    Ok(with_fields(pdf.finish()?, &Vec::from_iter(fields), height))
}
