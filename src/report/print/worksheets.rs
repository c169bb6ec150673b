//! Each student's pages: a heading, the rules, and one to four puzzles, each with its code.

use std::ops::Range;

use super::code::draw_code;
use super::grid::Frame;
use super::heading::{copy_and_puzzle, instructions, printed_label, printed_title};
use super::pdf::{At, BLACK, LEADING, MARGIN, Page, Pdf, Pen, QUIET};
use super::{FontError, Fonts};
use crate::grade::model::{Code, Homework};
use crate::messages::{Language, say};
use crate::read::own_report::OwnPdf;

/// The size of a page's only code, and of each of several.
const LONE_CODE: f32 = 72.0;
const SHARED_CODE: f32 = 62.0;
/// A scanner needs this much paper round a code.
const CLEARANCE: f32 = 10.0;
/// Between grids that stand side by side.
const GAP: f32 = 32.0;
/// A 4x4 that filled the page would look like a poster.
const LARGEST_CELL: f32 = 96.0;
/// A code is sought at its grid's scale, and beside a larger grid would be too small to find.
const LARGEST_SHARING_GRID: f32 = 320.0;
const RULES_TYPE: f32 = 12.0;
/// Rather than get smaller than this, the rules take twice their usual room.
const SMALL_TYPE: f32 = 9.0;

pub(crate) fn worksheets(homework: &Homework, fonts: &Fonts) -> Result<Vec<u8>, FontError> {
    let mut pdf = Pdf::new(OwnPdf::Worksheets, &homework.terms.title, homework.terms.paper, fonts);
    for copy in 0..homework.copies.len() {
        add_copy(&mut pdf, homework, copy, fonts);
    }
    pdf.finish()
}

/// Returns the tasks on each page, and where their grids stand.
pub(super) fn add_copy(
    pdf: &mut Pdf,
    homework: &Homework,
    copy: usize,
    fonts: &Fonts,
) -> Vec<Vec<(usize, Frame)>> {
    let sheet = Sheet {
        homework,
        copy,
        language: homework.terms.language,
        title: printed_title(&homework.terms.title, fonts),
        name: printed_label(homework, copy, fonts),
        width: pdf.width - 2.0 * MARGIN,
        bottom: pdf.height - MARGIN,
    };
    let add_page = |tasks: Range<usize>| {
        let mut frames = Vec::new();
        pdf.add_page(|page| {
            frames = if homework.shares_pages() {
                sheet.draw_several(page, tasks)
            } else {
                vec![(tasks.start, sheet.draw_one(page, tasks.start))]
            };
        });
        frames
    };
    homework.pages(copy).into_iter().map(add_page).collect()
}

struct Sheet<'a> {
    homework: &'a Homework,
    copy: usize,
    language: Language,
    title: String,
    name: Option<String>,
    /// Between the margins.
    width: f32,
    /// The footer's baseline.
    bottom: f32,
}

impl Sheet<'_> {
    /// The code stands in the page's corner, which leaves most room for the grid.
    fn draw_one(&self, page: &mut Page, task: usize) -> Frame {
        let Sheet { homework, copy, language, width, bottom, .. } = *self;
        let beside_code = width - LONE_CODE - 2.0 * CLEARANCE;
        page.fitted(&self.title, (MARGIN, MARGIN + 20.0), 24.0, beside_code, BLACK);
        draw_name(page, self.name.as_deref(), language, (MARGIN, MARGIN + 62.0), beside_code);
        let code = Code::text(homework, copy, task);
        draw_code(page, &code, (MARGIN + width - LONE_CODE, MARGIN), LONE_CODE);

        let top = self.draw_rules(page, task, MARGIN + 92.0, 130.0) + 20.0;
        let puzzle = &homework.derived(copy, task).puzzle;
        let size = width.min(bottom - 24.0 - top).min(LARGEST_CELL * puzzle.shape().side() as f32);
        let frame = Frame::new((MARGIN + (width - size) / 2.0, top), size, puzzle);
        frame.draw_puzzle(page, puzzle);
        page.fitted(&copy_and_puzzle(homework, copy, task), (MARGIN, bottom), 9.0, width, QUIET);
        frame
    }

    /// Each code stands above its grid's right corner, where `read/paper/code.rs` looks for it.
    fn draw_several(&self, page: &mut Page, tasks: Range<usize>) -> Vec<(usize, Frame)> {
        let Sheet { homework, copy, language, width, bottom, .. } = *self;
        page.fitted(&self.title, (MARGIN, MARGIN + 16.0), 20.0, width, BLACK);
        draw_name(page, self.name.as_deref(), language, (MARGIN, MARGIN + 48.0), width);
        let footer = say!(copy_number { number: copy + 1 }).title(language);
        page.fitted(&footer, (MARGIN, bottom), 9.0, width, QUIET);

        let top = self.draw_rules(page, tasks.start, MARGIN + 62.0, 66.0);
        let across = if tasks.len() > 2 { 2 } else { 1 };
        let down = tasks.len().div_ceil(across);
        let above_a_grid = SHARED_CODE + 2.0 * CLEARANCE;
        let (column, row) = ((width + GAP) / across as f32, (bottom - 16.0 - top) / down as f32);
        let size = (column - GAP).min(row - above_a_grid).min(LARGEST_SHARING_GRID);
        let draw = |(place, task): (usize, usize)| {
            let x = MARGIN + (place % across) as f32 * column + (column - GAP - size) / 2.0;
            let y = top + (place / across) as f32 * row + above_a_grid;
            let puzzle = &homework.derived(copy, task).puzzle;
            let frame = Frame::new((x, y), size, puzzle);
            let code_corner = (x + size - SHARED_CODE, y - CLEARANCE - SHARED_CODE);
            draw_code(page, &Code::text(homework, copy, task), code_corner, SHARED_CODE);
            let beside_code = size - SHARED_CODE - CLEARANCE;
            let caption = say!(puzzle_number { number: task + 1 }).title(language);
            page.fitted(&caption, (x, y - CLEARANCE), 13.0, beside_code, BLACK);
            frame.draw_puzzle(page, puzzle);
            (task, frame)
        };
        tasks.enumerate().map(draw).collect()
    }

    /// In type that is small enough for the room. Returns where they end.
    fn draw_rules(&self, page: &mut Page, task: usize, top: f32, room: f32) -> f32 {
        let rules = instructions(self.homework, &self.homework.derived(self.copy, task).puzzle);
        let height = |size: f32| {
            let lines = rules.lines().map(|it| page.fonts.paragraph(it, size, self.width).len());
            lines.sum::<usize>() as f32 * LEADING * size
        };
        let mut size = RULES_TYPE;
        while height(size) > if size > SMALL_TYPE { room } else { 2.0 * room } {
            size *= 0.9;
        }
        // As text, the teacher's dates and page numbers might be read back as a piece of an answer.
        let own = self.homework.terms.instructions.as_deref().unwrap_or_default();
        rules.lines().fold(top, |y, line| {
            let is_outlined = line.contains(char::is_numeric) && own.contains(line);
            page.paragraph(line, (MARGIN, y), size, self.width, is_outlined)
        })
    }
}

fn draw_name(page: &mut Page, name: Option<&str>, language: Language, (x, y): At, width: f32) {
    match name {
        Some(name) => _ = page.fitted(name, (x, y), 17.0, width, BLACK),
        None => {
            let label = say!(name_line).text(language);
            let start = x + page.fitted(&label, (x, y), 13.0, width, BLACK) + 8.0;
            page.lines(
                [[(start, y + 2.0), (x + width, y + 2.0)]],
                Pen { width: 0.6, grey: BLACK, dash: None },
            );
        }
    }
}
