//! A workbook for one student to fill in. It holds no solution, and no picture, which `grade` would
//! have to take for a possible answer.

use rust_xlsxwriter::{
    DataValidation, DataValidationRule, DocProperties, ExcelDateTime, Format, FormatAlign, Shape,
    ShapeFont, ShapeFormat, ShapeText, ShapeTextHorizontalAlignment, ShapeTextVerticalAlignment,
    Workbook, Worksheet, XlsxError,
};

use super::cell_formats::formats;
use super::heading::copy_and_puzzle;
use crate::grade::model::{Homework, Paper};
use crate::sudoku::statement::Kind;
use crate::sudoku::variants::Form;
use crate::sudoku::{BLANK, Cell, Figure, Puzzle, Statement};
use crate::text::shortened;

/// Where the grid starts.
const TOP: u32 = 6;
const LEFT: u16 = 1;
const CELL_PIXELS: u32 = 52;
/// The least that the words above the grid need.
const TEXT_COLUMNS: usize = 9;

pub(crate) fn spreadsheet(homework: &Homework, copy: usize) -> Vec<u8> {
    workbook(homework, copy).expect("all that is written is within a workbook's limits")
}

fn workbook(homework: &Homework, copy: usize) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    // With the clock's time, one seed would not give the same bytes.
    workbook.set_properties(
        &DocProperties::new().set_creation_datetime(&ExcelDateTime::from_ymd(2000, 1, 1)?),
    );
    let name =
        homework.copies[copy].holder.as_ref().map(|holder| format!("For {}", holder.label()));
    for task in 0..homework.tasks.len() {
        let (sheet, puzzle) = (workbook.add_worksheet(), &homework.guise(copy, task).puzzle);
        sheet.set_name(if homework.tasks.len() == 1 {
            "Sudoku".to_owned()
        } else {
            format!("Puzzle {}", task + 1)
        })?;
        let which = copy_and_puzzle(homework, copy, task);
        write_heading(sheet, [&homework.terms.title, name.as_ref().unwrap_or(&which)], puzzle)?;
        write_labels(sheet, puzzle.shape().side())?;
        write_grid(sheet, puzzle)?;
        write_clues(sheet, puzzle)?;
        sheet.set_screen_gridlines(false).set_print_fit_to_pages(1, 1).protect();
        // These are Excel's numbers for them.
        sheet.set_paper_size(if homework.terms.paper == Paper::A4 { 9 } else { 1 });
    }
    workbook.save_to_buffer()
}

fn last_column(puzzle: &Puzzle) -> u16 {
    LEFT + puzzle.shape().side().max(TEXT_COLUMNS) as u16 - 1
}

fn write_heading(
    sheet: &mut Worksheet,
    [title, name]: [&str; 2],
    puzzle: &Puzzle,
) -> Result<(), XlsxError> {
    let last = last_column(puzzle);
    sheet.set_column_width_pixels(0, 36)?.set_column_range_width_pixels(LEFT, last, CELL_PIXELS)?;
    let (rules, plain) =
        (puzzle.instructions().to_string(), Format::new().set_align(FormatAlign::Left));
    let rule_lines = rules.len().div_ceil(60) as u32;
    for (row, text, format, height) in [
        (1, shortened(title, 400), plain.clone().set_font_size(18).set_bold().set_shrink(), 34),
        (2, shortened(name, 400), plain.clone().set_font_size(14).set_shrink(), 28),
        (
            3,
            shortened(&rules, 4_000),
            plain.set_text_wrap().set_align(FormatAlign::Top),
            20 * rule_lines + 4,
        ),
    ] {
        sheet
            .merge_range(row, LEFT, row, last, &text, &format)?
            .set_row_height_pixels(row, height)?;
    }
    Ok(())
}

/// They show a reader where the grid ends, even while its outermost cells are blank.
fn write_labels(sheet: &mut Worksheet, side: usize) -> Result<(), XlsxError> {
    let quiet = Format::new().set_font_size(9).set_font_color(0x707070);
    let quiet = quiet.set_align(FormatAlign::Center).set_align(FormatAlign::VerticalCenter);
    for index in 0..side as u16 {
        sheet.write_string_with_format(TOP - 1, LEFT + index, format!("C{}", index + 1), &quiet)?;
        sheet.write_string_with_format(
            TOP + u32::from(index),
            LEFT - 1,
            format!("R{}", index + 1),
            &quiet,
        )?;
    }
    sheet.set_row_height_pixels(TOP - 2, 8).map(drop)
}

fn write_grid(sheet: &mut Worksheet, puzzle: &Puzzle) -> Result<(), XlsxError> {
    let (shape, side) = (puzzle.shape(), puzzle.shape().side());
    let at = |cell: Cell| (TOP + cell.row as u32, LEFT + cell.column as u16);
    for (cell, format) in shape.cells().zip(formats(puzzle)) {
        let (row, column) = at(cell);
        match puzzle.givens()[cell] {
            BLANK => {
                sheet.write_blank(row, column, &format.set_unlocked().set_font_color(0x1F5FBF))?
            }
            given => sheet.write_number_with_format(row, column, given, &format.set_bold())?,
        };
        sheet.set_row_height_pixels(row, CELL_PIXELS)?;
    }
    for figure in puzzle.drawing() {
        if let Figure::Label(cell, text) = figure {
            sheet.insert_shape_with_offset(at(cell).0, at(cell).1, &corner_label(text), 1, 1)?;
        }
    }
    let in_range =
        DataValidation::new().allow_whole_number(DataValidationRule::Between(1, side as i32));
    let in_range = in_range.set_error_message(format!("Type a number from 1 to {side}."))?;
    let (bottom, right) = at(Cell::new(side - 1, side - 1));
    sheet.add_data_validation(TOP, LEFT, bottom, right, &in_range)?;
    let (row, column) =
        at(shape.cells().find(|&cell| puzzle.givens()[cell] == BLANK).unwrap_or(Cell::new(0, 0)));
    sheet.set_selection(row, column, row, column).map(drop)
}

/// A sheet cannot draw lines and dots, so they are listed under the grid, by its labels.
fn write_clues(sheet: &mut Worksheet, puzzle: &Puzzle) -> Result<(), XlsxError> {
    let side = puzzle.shape().side();
    let (last, wrapped) =
        (last_column(puzzle), Format::new().set_text_wrap().set_align(FormatAlign::Top));
    let clues =
        puzzle.statements().into_iter().filter_map(|Statement { kind, terms }| match kind {
            Kind::Variant(variant) if variant.form != Form::Grid => Some(format!(
                "{}:{}",
                variant.key.replace('_', " "),
                terms.to_string().to_uppercase()
            )),
            _ => None,
        });
    for (clue, row) in clues.zip(TOP + side as u32 + 1..) {
        sheet.merge_range(row, LEFT, row, last, &clue, &wrapped)?;
        sheet.set_row_height_pixels(row, 20 * clue.len().div_ceil(60) as u32)?;
    }
    Ok(())
}

/// A bare number in a text box would be read as a piece of an answer.
fn corner_label(sum: String) -> Shape {
    let text = format!("Σ{sum}");
    let centred = (ShapeText::new().set_horizontal_alignment(ShapeTextHorizontalAlignment::Center))
        .set_vertical_alignment(ShapeTextVerticalAlignment::Middle);
    (Shape::textbox().set_width(20 + 6 * text.len() as u32).set_height(20).set_text(text))
        .set_font(&ShapeFont::new().set_size(8))
        .set_text_options(&centred)
        .set_format(&ShapeFormat::new().set_no_line().set_no_fill())
}
