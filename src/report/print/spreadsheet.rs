//! A workbook for one student to fill in. It holds no solution, and no picture, which `grade` would
//! have to take for a possible answer.

use rust_xlsxwriter::{
    DataValidation, DataValidationRule, DocProperties, ExcelDateTime, Format, FormatAlign, Shape,
    ShapeFont, ShapeFormat, ShapeText, ShapeTextHorizontalAlignment, ShapeTextVerticalAlignment,
    Workbook, Worksheet, XlsxError,
};

use super::cell_formats::formats;
use super::heading::{copy_and_puzzle, instructions};
use crate::grade::model::{Homework, Paper};
use crate::messages::{Language, Message, Value, say};
use crate::sudoku::statement::RuleKind;
use crate::sudoku::variants::Form;
use crate::sudoku::{BLANK, Cell, Figure, Puzzle, Statement};
use crate::text::{joined, shortened};

/// Where the grid starts.
const TOP: u32 = 6;
const LEFT: u16 = 1;
const CELL_PIXELS: u32 = 52;
/// The least that the words above the grid need.
const TEXT_COLUMNS: usize = 9;
const BYTES_IN_A_LINE: usize = 60;
const LINE_PIXELS: usize = 20;
/// Excel allows little more.
const MOST_ROW_PIXELS: usize = 540;

pub(crate) fn spreadsheet(homework: &Homework, copy: usize) -> Vec<u8> {
    workbook(homework, copy).expect("all that is written is within a workbook's limits")
}

fn workbook(homework: &Homework, copy: usize) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    // With the clock's time, one seed would not give the same bytes.
    workbook.set_properties(
        &DocProperties::new().set_creation_datetime(&ExcelDateTime::from_ymd(2000, 1, 1)?),
    );
    let language = homework.terms.language;
    let name = homework.label(copy).map(|name| say!(spreadsheet_for { name }).text(language));
    for task in 0..homework.tasks.len() {
        let (sheet, puzzle) = (workbook.add_worksheet(), &homework.derived(copy, task).puzzle);
        sheet.set_name(if homework.tasks.len() == 1 {
            "Sudoku".to_owned()
        } else {
            say!(puzzle_number { number: task + 1 }).title(language)
        })?;
        let which = copy_and_puzzle(homework, copy, task);
        // Marking knows the teacher's words by their having a cell to themselves.
        let (all, own) = (instructions(homework, puzzle), homework.terms.instructions.as_deref());
        let rules = match own {
            Some(own) => [own, all.strip_prefix(own).unwrap_or_default().trim()],
            None => [&*all, ""],
        };
        write_heading(
            sheet,
            [&homework.terms.title, name.as_ref().unwrap_or(&which)],
            rules,
            puzzle,
        )?;
        write_labels(sheet, puzzle.shape().side(), language)?;
        write_grid(sheet, puzzle, language)?;
        write_clues(sheet, puzzle, language)?;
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
    rules: [&str; 2],
    puzzle: &Puzzle,
) -> Result<(), XlsxError> {
    let last = last_column(puzzle);
    sheet.set_column_width_pixels(0, 36)?.set_column_range_width_pixels(LEFT, last, CELL_PIXELS)?;
    let plain = Format::new().set_align(FormatAlign::Left);
    let cut = |text: &str| String::from_iter(text.chars().take(4_000));
    let wrapped = plain.clone().set_text_wrap().set_align(FormatAlign::Top);
    for (row, text, format, height) in [
        (1, shortened(title, 400), plain.clone().set_font_size(18).set_bold().set_shrink(), 34),
        (2, shortened(name, 400), plain.set_font_size(14).set_shrink(), 28),
        (3, cut(rules[0]), wrapped.clone(), height_of(rules[0]) + 4),
        (4, cut(rules[1]), wrapped, height_of(rules[1]) + 8),
    ] {
        sheet
            .merge_range(row, LEFT, row, last, &text, &format)?
            .set_row_height_pixels(row, height)?;
    }
    Ok(())
}

/// In pixels. A spreadsheet does not fit a row to the text of merged cells.
fn height_of(text: &str) -> u32 {
    let lines = text.lines().map(|line| line.len().div_ceil(BYTES_IN_A_LINE).max(1));
    (LINE_PIXELS * lines.sum::<usize>()).min(MOST_ROW_PIXELS) as u32
}

fn row_label(row: usize, language: Language) -> String {
    say!(spreadsheet_row { number: row + 1 }).text(language)
}

fn column_label(column: usize, language: Language) -> String {
    say!(spreadsheet_column { number: column + 1 }).text(language)
}

/// They show a reader where the grid ends, even while its outermost cells are blank.
fn write_labels(sheet: &mut Worksheet, side: usize, language: Language) -> Result<(), XlsxError> {
    let quiet = Format::new().set_font_size(9).set_font_color(0x707070);
    let quiet = quiet.set_align(FormatAlign::Center).set_align(FormatAlign::VerticalCenter);
    for index in 0..side as u16 {
        sheet.write_string_with_format(
            TOP - 1,
            LEFT + index,
            column_label(index.into(), language),
            &quiet,
        )?;
        sheet.write_string_with_format(
            TOP + u32::from(index),
            LEFT - 1,
            row_label(index.into(), language),
            &quiet,
        )?;
    }
    Ok(())
}

fn write_grid(sheet: &mut Worksheet, puzzle: &Puzzle, language: Language) -> Result<(), XlsxError> {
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
    let in_range = in_range.set_error_message(say!(spreadsheet_range { side }).text(language))?;
    let (bottom, right) = at(Cell::new(side - 1, side - 1));
    sheet.add_data_validation(TOP, LEFT, bottom, right, &in_range)?;
    let (row, column) =
        at(shape.cells().find(|&cell| puzzle.givens()[cell] == BLANK).unwrap_or(Cell::new(0, 0)));
    sheet.set_selection(row, column, row, column).map(drop)
}

/// A sheet cannot draw lines and dots, so they are listed under the grid, by its labels.
fn write_clues(
    sheet: &mut Worksheet,
    puzzle: &Puzzle,
    language: Language,
) -> Result<(), XlsxError> {
    let side = puzzle.shape().side();
    let (last, wrapped) =
        (last_column(puzzle), Format::new().set_text_wrap().set_align(FormatAlign::Top));
    let names = |cells: &[Cell]| {
        let name =
            |cell: &Cell| row_label(cell.row, language) + &column_label(cell.column, language);
        Vec::from_iter(cells.iter().map(name))
    };
    let (mut clues, mut last_kind) = (Vec::new(), None);
    for Statement { kind, terms } in puzzle.statements() {
        let RuleKind::Variant(variant) = kind else { continue };
        if variant.form == Form::Grid {
            continue;
        }
        // White and black dots have one noun, so each kind stands under its rule.
        if last_kind.replace(variant) != Some(variant) {
            clues.push(variant.instruction.text(language));
        }
        let numbers = terms.numbers.iter().map(ToString::to_string).collect();
        let sides = [names(&terms.cells), [names(&terms.others), numbers].concat()];
        let sides = sides.iter().filter(|side| !side.is_empty()).map(|side| joined(side, " "));
        clues.push(
            Message::from(Value::list(sides, " = ")).labelled(Some(&variant.noun)).title(language),
        );
    }
    for (clue, row) in clues.into_iter().zip(TOP + side as u32 + 1..) {
        sheet.merge_range(row, LEFT, row, last, &clue, &wrapped)?;
        sheet.set_row_height_pixels(row, height_of(&clue))?;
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
