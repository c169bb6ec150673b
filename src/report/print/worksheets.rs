//! A page for each student and puzzle.

use qrcode::{Color, EcLevel, QrCode};

use super::grid::Frame;
use super::heading::{copy_and_puzzle, printed_labels, printed_title};
use super::pdf::{At, BLACK, MARGIN, Page, Pdf, Pen, QUIET};
use super::{FontError, Fonts};
use crate::grade::model::{Code, Homework};
use crate::read::own_report::OwnPdf;

const CODE_SIZE: f32 = 72.0;
/// A 4x4 that filled the page would look like a poster.
const LARGEST_CELL: f32 = 96.0;
/// In bytes. More would crowd the grid out, unless the type is smaller.
const LONG_RULES: usize = 800;

pub(crate) fn worksheets(homework: &Homework, fonts: &Fonts) -> Result<Vec<u8>, FontError> {
    let (title, side) = (printed_title(&homework.terms.title, fonts), homework.shape().side());
    let mut pdf = Pdf::new(OwnPdf::Worksheets, &homework.terms.title, homework.terms.paper, fonts);
    let (width, bottom) = (pdf.width - 2.0 * MARGIN, pdf.height - MARGIN);
    for (copy, label) in printed_labels(homework, fonts).iter().enumerate() {
        for task in 0..homework.tasks.len() {
            let puzzle = &homework.guise(copy, task).puzzle;
            pdf.add_page(|page| {
                let beside_code = width - CODE_SIZE - 20.0;
                page.fitted(&title, (MARGIN, MARGIN + 20.0), 24.0, beside_code, BLACK);
                draw_name(page, label.as_deref(), (MARGIN, MARGIN + 62.0), beside_code);
                draw_code(
                    page,
                    &Code::text(homework, copy, task),
                    (MARGIN + width - CODE_SIZE, MARGIN),
                );

                let rules = puzzle.instructions();
                let type_size = if rules.len() > LONG_RULES { 9.0 } else { 12.0 };
                let top =
                    page.paragraph(&rules, (MARGIN, MARGIN + 92.0), type_size, width, BLACK) + 20.0;
                let size = width.min(bottom - 24.0 - top).min(LARGEST_CELL * side as f32);
                Frame::new((MARGIN + (width - size) / 2.0, top), size, puzzle)
                    .draw_puzzle(page, puzzle);
                page.fitted(
                    &copy_and_puzzle(homework, copy, task),
                    (MARGIN, bottom),
                    9.0,
                    width,
                    QUIET,
                );
            });
        }
    }
    pdf.finish()
}

pub(super) fn draw_name(page: &mut Page, name: Option<&str>, (x, y): At, width: f32) {
    match name {
        Some(name) => _ = page.fitted(name, (x, y), 17.0, width, BLACK),
        None => {
            let start = x + page.fitted("Name", (x, y), 13.0, width, BLACK) + 8.0;
            page.lines(
                [[(start, y + 2.0), (x + width, y + 2.0)]],
                Pen { width: 0.6, grey: BLACK, dash: None },
            );
        }
    }
}

fn draw_code(page: &mut Page, text: &str, (x, y): At) {
    let code = QrCode::with_error_correction_level(text, EcLevel::Q).expect("the text is short");
    let (module, mut bars) = (CODE_SIZE / code.width() as f32, Vec::new());
    for (row, colors) in code.to_colors().chunks(code.width()).enumerate() {
        let mut left = x;
        for run in colors.chunk_by(|a, b| a == b) {
            let length = run.len() as f32 * module;
            if run[0] == Color::Dark {
                bars.push(((left, y + row as f32 * module), (length, module)));
            }
            left += length;
        }
    }
    page.rectangles(bars, BLACK);
}
