//! A puzzle on paper, empty or with an answer in it.

use super::fonts::Line;
use super::pdf::{At, BLACK, Grey, Page, Pen, QUIET, WHITE};
use crate::read::Straightened;
use crate::report::drawing::drawn;
use crate::report::linework::{Linework, Segment, margin};
use crate::sudoku::figure::{CELL, Point, Stroke, Text, Tint};
use crate::sudoku::{BLANK, Cell, Grid, Puzzle};

/// In a smaller cell, cages and sums would only hide the numbers.
const LEAST_CELL_FOR_CAGES: f32 = 20.0;
/// Dark enough to show when they are printed in grey.
const RED_PEN: [u8; 3] = [205, 30, 40];
const GREEN_PEN: [u8; 3] = [20, 125, 60];
const BEHIND_A_GIVEN: Grey = 228;
/// Of a digit, in units of the font's size.
const DIGIT_HEIGHT: f32 = 0.73;

/// Where a grid stands on its page.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    corner: At,
    side: usize,
    cell: f32,
    margin: f32,
}

impl Frame {
    /// The size takes in any clues outside the grid.
    pub(super) fn new(corner: At, size: f32, puzzle: &Puzzle) -> Frame {
        Frame::with_margin(corner, size, puzzle, 0.0)
    }

    /// With room for digits that spill over the border.
    pub(super) fn for_a_page(corner: At, size: f32, puzzle: &Puzzle) -> Frame {
        Frame::with_margin(corner, size, puzzle, 0.2)
    }

    /// `least` is in cells.
    fn with_margin((x, y): At, size: f32, puzzle: &Puzzle, least: f32) -> Frame {
        let side = puzzle.shape().side();
        let share = least.max(margin(puzzle.has_margin()) as f32 / CELL as f32);
        let cell = size / (side as f32 + 2.0 * share);
        Frame { corner: (x + share * cell, y + share * cell), side, cell, margin: share * cell }
    }

    pub(super) fn draw_puzzle(self, page: &mut Page, puzzle: &Puzzle) {
        self.draw(page, puzzle, puzzle.givens(), WHITE);
    }

    /// The givens stand on grey.
    pub(super) fn draw_answer(self, page: &mut Page, puzzle: &Puzzle, answer: &Grid) {
        let givens = puzzle.shape().cells().filter(|&cell| puzzle.givens()[cell] != BLANK);
        page.rectangles(
            givens.map(|cell| (self.at(cell, 0.0, 0.0), (self.cell, self.cell))),
            BEHIND_A_GIVEN,
        );
        self.draw(page, puzzle, answer, BEHIND_A_GIVEN);
    }

    /// The pupil's own page in place of a drawing, as far as the margin.
    pub(super) fn draw_page(self, page: &mut Page, own: &Straightened) {
        let length = self.cell * self.side as f32;
        let scale = length / own.grid as f32;
        let [left, top, width, height] =
            [own.left, own.top, own.width, own.height].map(|it| it as f32 * scale);
        let ((x, y), margin) = (self.corner, self.margin.min(left));
        let window = ((x - margin, y - margin), (length + 2.0 * margin, length + 2.0 * margin));
        page.picture(&own.jpeg, ((x - left, y - top), (width, height)), window);
    }

    /// The corner and the size of a cell, without this part of it all round.
    pub(super) fn inside(self, cell: Cell, inset: f32) -> (At, f32) {
        (self.at(cell, inset, inset), self.cell * (1.0 - 2.0 * inset))
    }

    pub(super) fn ring(self, page: &mut Page, cell: Cell) {
        page.ring(self.at(cell, 0.5, 0.5), self.cell * 0.43, self.cell * 0.05, RED_PEN);
    }

    /// A square, so that it differs from a ring in grey too.
    pub(super) fn light(self, page: &mut Page, cell: Cell) {
        let corners = [(0.12, 0.12), (0.88, 0.12), (0.88, 0.88), (0.12, 0.88), (0.12, 0.12)];
        page.band(&corners.map(|(x, y)| self.at(cell, x, y)), self.cell * 0.1, GREEN_PEN, false);
    }

    /// Beside the grid's foot, so that it hides nothing.
    pub(super) fn tick(self, page: &mut Page) {
        let length = self.cell * self.side as f32;
        let (x, y) = (self.corner.0 + length + self.margin + 12.0, self.corner.1 + length);
        let points = [(x, y - 20.0), (x + 13.0, y - 3.0), (x + 40.0, y - 48.0)];
        page.band(&points, 5.5, GREEN_PEN, false);
    }

    /// Numbers the rows and columns, outside the grid.
    pub(super) fn number_lines(self, page: &mut Page, first: usize) {
        let size = (self.cell * 0.45).min(9.0);
        for index in 0..self.side {
            let (text, (x, y)) =
                ((first + index).to_string(), self.at(Cell::new(index, index), 0.5, 0.5));
            centred(page, &text, (x, self.corner.1 - self.margin - size), size, QUIET);
            centred(page, &text, (self.corner.0 - self.margin - 1.1 * size, y), size, QUIET);
        }
    }

    fn draw(self, page: &mut Page, puzzle: &Puzzle, numbers: &Grid, behind_a_given: Grey) {
        let (mut lines, length) = (Linework::of(puzzle), self.side as isize * CELL);
        if self.cell < LEAST_CELL_FOR_CAGES && behind_a_given != WHITE {
            lines.outlines.clear();
            lines.labels.clear();
        }
        // Lines grow more slowly than cells do.
        let weight = (self.cell / 50.0).sqrt().min(1.2);
        let pen = |width: f32, grey| Pen { width: width * weight, grey, dash: None };
        let thin = (1..self.side as isize).map(|line| line * CELL);
        let thin =
            Vec::from_iter(thin.flat_map(|at| [[(at, 0), (at, length)], [(0, at), (length, at)]]));
        self.draw_strokes(page, &lines.under);
        page.lines(self.scaled(&lines.diagonals), pen(1.6, 185));
        page.lines(self.scaled(&thin), pen(0.7, 70));
        page.lines(self.scaled(&joined_up(lines.borders)), pen(2.4, BLACK));
        page.lines(
            self.scaled(&lines.outlines),
            Pen { dash: Some(self.cell / 16.0), ..pen(0.8, BLACK) },
        );

        let size = (self.cell * 0.24).min(14.0);
        for (cell, text) in &lines.labels {
            let (line, (x, y)) = (page.fonts.shared_line(text), self.at(*cell, 0.06, 0.06));
            let behind = if puzzle.givens()[*cell] == BLANK { WHITE } else { behind_a_given };
            page.rectangles([((x, y), (size * (line.width + 0.15), size))], behind);
            page.text(&line, (x + 0.05 * size, y + 0.82 * size), size, BLACK);
        }
        self.draw_strokes(page, &lines.over);
        for Text { at, size, tint, text } in &lines.texts {
            let (line, size) = (page.fonts.shared_line(text), self.length(*size));
            page.lettering(&line, start_of(&line, self.point(*at), size), size, colour(*tint)[1]);
        }
        let share = if self.side > 9 || !lines.labels.is_empty() { 0.5 } else { 0.6 };
        for cell in puzzle.shape().cells().filter(|&cell| numbers[cell] != BLANK) {
            centred(page, drawn(numbers[cell]), self.at(cell, 0.5, 0.5), self.cell * share, BLACK);
        }
    }

    fn draw_strokes(self, page: &mut Page, strokes: &[Stroke]) {
        for Stroke { points, width, tint, is_square, .. } in strokes {
            let points = Vec::from_iter(points.iter().map(|&it| self.point(it)));
            page.band(&points, self.length(*width), colour(*tint), *is_square);
        }
    }

    fn length(self, units: isize) -> f32 {
        units as f32 / CELL as f32 * self.cell
    }

    fn point(self, (x, y): Point) -> At {
        (self.corner.0 + self.length(x), self.corner.1 + self.length(y))
    }

    fn at(self, cell: Cell, across: f32, down: f32) -> At {
        let (x, y) = (cell.column as f32 + across, cell.row as f32 + down);
        (self.corner.0 + x * self.cell, self.corner.1 + y * self.cell)
    }

    fn scaled(self, segments: &[Segment]) -> impl Iterator<Item = [At; 2]> {
        segments.iter().map(move |segment| segment.map(|it| self.point(it)))
    }
}

/// Level and upright segments, with those that meet end to end as one. A box's border comes cell by
/// cell, and again for the box beside it.
fn joined_up(mut segments: Vec<Segment>) -> Vec<Segment> {
    let line =
        |&[from, to]: &Segment| if from.0 == to.0 { (true, from.0) } else { (false, from.1) };
    segments.sort_unstable_by_key(|segment| (line(segment), *segment));
    segments.dedup_by(|next, so_far| {
        let meets = line(next) == line(so_far) && next[0] <= so_far[1];
        if meets {
            so_far[1] = so_far[1].max(next[1]);
        }
        meets
    });
    segments
}

/// Pale, so that pencil shows on them.
fn colour(tint: Tint) -> [u8; 3] {
    match tint {
        Tint::Ink | Tint::Black => [BLACK; 3],
        Tint::Paper | Tint::White => [WHITE; 3],
        Tint::Quiet => [150; 3],
        Tint::Grey => [208; 3],
        Tint::Green => [160, 226, 168],
        Tint::Purple => [238, 200, 248],
        Tint::Blue => [165, 214, 250],
        Tint::Gold => [250, 205, 145],
    }
}

fn centred(page: &mut Page, digits: &str, middle: At, size: f32, grey: Grey) {
    let line = page.fonts.shared_line(digits);
    page.text(&line, start_of(&line, middle, size), size, grey);
}

fn start_of(line: &Line, (x, y): At, size: f32) -> At {
    (x - size * line.width / 2.0, y + size * DIGIT_HEIGHT / 2.0)
}
