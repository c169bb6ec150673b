//! A page for each student, to hand back. It says what their letter says.

use super::fonts::Line;
use super::grid::Frame;
use super::heading::{first_drawable, printed_title};
use super::pdf::{BLACK, Grey, LEADING, MARGIN, Page, Pdf, QUIET};
use super::worksheets::draw_name;
use super::{FontError, Fonts};
use crate::grade::model::{Counted, Paper};
use crate::grade::{Assignment, Class, Review, Student};
use crate::read::Straightened;
use crate::read::own_report::OwnPdf;
use crate::report::class::feedback::{
    Remark, first_reasons, mark_line, program_report, remarks, result, unchecked,
};
use crate::report::drawing::legend;
use crate::report::wording::{about, nudge};
use crate::sudoku::{Puzzle, Status};
use crate::text::seal_of;

const HEADING: f32 = 72.0;
const TEXT_SIZE: f32 = 11.5;
/// Room for the numbers of rows and columns.
const AXIS: f32 = 18.0;
/// The rings show the rest.
const MOST_REASONS: usize = 9;

/// What stands under the heading, from the top. No page ends inside one.
enum Block<'a> {
    Line {
        line: Line,
        size: f32,
        grey: Grey,
    },
    /// `own` is the page that it was written on.
    Grid {
        name: Option<&'a str>,
        answer: &'a Counted,
        puzzle: &'a Puzzle,
        own: Option<&'a Straightened>,
        size: f32,
    },
    Gap,
}

pub(crate) fn feedback(class: &Class, paper: Paper, fonts: &Fonts) -> Result<Vec<u8>, FontError> {
    let homework = class.assignment.homework.as_ref();
    let title = format!(
        "Feedback: {}",
        printed_title(homework.map_or("Sudoku", |it| &it.terms.title), fonts)
    );
    let mut pdf = Pdf::new(OwnPdf::Feedback, &title, paper, fonts);
    let (width, room) = (pdf.width - 2.0 * MARGIN, pdf.height - 2.0 * MARGIN - HEADING);
    let is_due = |it: &&Student| {
        (it.status.is_some() || !it.rulings.is_empty())
            && !it.reviews.contains(&Review::BelongsToNobody)
    };
    for student in class.students.iter().filter(is_due) {
        let name = first_drawable([&student.name].into_iter().chain(&student.id), fonts);
        for blocks in in_pages(blocks(student, &class.assignment, fonts, width), room) {
            pdf.add_page(|page| {
                page.fitted(&title, (MARGIN, MARGIN + 16.0), 20.0, width, BLACK);
                draw_name(page, name.as_deref(), (MARGIN, MARGIN + 50.0), width);
                for (top, block) in &blocks {
                    block.draw(page, MARGIN + HEADING + top);
                }
            });
        }
    }
    let mut file = pdf.finish()?;
    // The seal is a comment, which a viewer drops or spoils when it saves any change.
    file.extend(b"\n%");
    file.extend(seal_of(&file).bytes());
    Ok(file)
}

/// Each block with its distance from the top.
fn in_pages(blocks: Vec<Block>, room: f32) -> Vec<Vec<(f32, Block)>> {
    let (mut pages, mut used) = (vec![Vec::new()], 0.0);
    for block in blocks {
        let height = block.height();
        if used + height > room && !matches!(block, Block::Gap) {
            pages.push(Vec::new());
            used = 0.0;
        }
        pages.last_mut().expect("there is a first").push((used, block));
        used += height;
    }
    pages
}

fn blocks<'a>(
    student: &'a Student,
    assignment: &'a Assignment,
    fonts: &Fonts,
    width: f32,
) -> Vec<Block<'a>> {
    let set = |text: &str, size: f32, grey| {
        fonts.wrapped(text, width / size).into_iter().map(move |line| Block::Line {
            line,
            size,
            grey,
        })
    };
    let text = |text: &str| set(text, TEXT_SIZE, BLACK);
    let mut blocks = Vec::from_iter(set(result(student, assignment.wording), 14.0, BLACK));
    blocks.extend(set(&mark_line(student, assignment), 14.0, BLACK).chain([Block::Gap]));
    let comments = student.rulings.comments.iter().map(|it| format!("From your teacher: {it}"));
    for words in comments.chain(unchecked(student)).chain(program_report(student, assignment)) {
        for paragraph in words.split("\n\n") {
            blocks.extend(paragraph.lines().flat_map(text).chain([Block::Gap]));
        }
    }
    for (index, remark) in remarks(student) {
        let name = assignment.name_among_several(index);
        let part = &student.parts[index];
        let grid = |answer| {
            let dealt = assignment.guise(index, part.dealt).map(|it| &it.puzzle);
            let puzzle = dealt.unwrap_or(assignment.puzzles[index].puzzle());
            let largest: f32 = if name.is_some() { 220.0 } else { 380.0 };
            let size = largest.min(puzzle.shape().side() as f32 * 60.0);
            Block::Grid { name, answer, puzzle, own: part.page.as_deref(), size }
        };
        match remark {
            Remark::Sentence(sentence) => {
                let is_right = |it: &&Counted| it.verdict.status() == Status::Valid;
                match part.counted().filter(is_right).filter(|_| part.page.is_some()) {
                    Some(answer) => blocks.extend([grid(answer)].into_iter().chain(text(sentence))),
                    None => blocks.extend(text(&about(name, sentence))),
                }
            }
            Remark::Drawing(answer) => {
                let rings =
                    if answer.explanation.breaks_a_rule() { " A ring marks a clash." } else { "" };
                blocks.push(grid(answer));
                blocks.extend(set(&format!("{}{rings}", legend(assignment.wording)), 9.0, QUIET));
                blocks.push(Block::Gap);
                let hint = answer.hint.as_ref().and_then(|hint| nudge(hint, assignment.wording));
                let sentences = first_reasons(answer, MOST_REASONS).into_iter().chain(hint);
                blocks.extend(sentences.flat_map(|it| text(&it)));
            }
        }
        blocks.push(Block::Gap);
    }
    blocks
}

impl Block<'_> {
    fn height(&self) -> f32 {
        match self {
            Block::Line { size, .. } => LEADING * size,
            Block::Grid { name, size, .. } => name.map_or(0.0, |_| AXIS) + AXIS + size + 8.0,
            Block::Gap => TEXT_SIZE,
        }
    }

    fn draw(&self, page: &mut Page, top: f32) {
        match *self {
            Block::Line { ref line, size, grey } => {
                page.text(line, (MARGIN, top + size), size, grey)
            }
            Block::Grid { name, answer, puzzle, own, size } => {
                if let Some(name) = name {
                    page.fitted(
                        &format!("{name}:"),
                        (MARGIN, top + TEXT_SIZE),
                        TEXT_SIZE,
                        2.0 * size,
                        BLACK,
                    );
                }
                let (of, shape) = (&answer.explanation, puzzle.shape());
                let corner = (MARGIN + AXIS, top + name.map_or(0.0, |_| AXIS) + AXIS);
                let new = if own.is_some() { Frame::for_a_page } else { Frame::new };
                let frame = new(corner, size, puzzle);
                match own {
                    Some(own) => frame.draw_page(page, own),
                    None => frame.draw_answer(page, &puzzle.with_givens(&of.givens), &of.grid),
                }
                if answer.verdict.status() == Status::Valid {
                    return frame.tick(page);
                }
                frame.number_lines(page, of.wording.first());
                let clashing = shape.cells().zip(of.clashes()).filter(|(_, count)| **count > 0);
                for (cell, _) in clashing {
                    frame.ring(page, cell);
                }
            }
            Block::Gap => {}
        }
    }
}
