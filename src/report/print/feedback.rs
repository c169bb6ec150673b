//! A page for each student, to hand back. It says what their letter says.

use super::grid::Frame;
use super::heading::{first_drawable, printed_title};
use super::pdf::{BLACK, Grey, LEADING, MARGIN, Page, Pdf, QUIET};
use super::worksheets::draw_name;
use super::{FontError, Fonts};
use crate::grade::model::{Counted, Paper};
use crate::grade::{Assignment, Class, Review, Student};
use crate::report::class::feedback::{Remark, mark_line, remarks, result, unchecked};
use crate::report::drawing::{blanks_in_words, legend};
use crate::report::wording::{about, nudge};
use crate::sudoku::{Puzzle, Wording};

const HEADING: f32 = 72.0;
const TEXT_SIZE: f32 = 11.5;
/// Room for the numbers of rows and columns.
const AXIS: f32 = 18.0;
/// The rings show the rest.
const MOST_REASONS: usize = 9;

/// What stands under the heading, from the top.
enum Block<'a> {
    Text { text: String, size: f32, grey: Grey },
    Grid { answer: &'a Counted, puzzle: &'a Puzzle, size: f32 },
    Gap,
}

pub(crate) fn feedback(class: &Class, paper: Paper, fonts: &Fonts) -> Result<Vec<u8>, FontError> {
    let homework = class.assignment.homework.as_ref();
    let title = format!(
        "Feedback: {}",
        printed_title(homework.map_or("Sudoku", |it| &it.terms.title), fonts)
    );
    let mut pdf = Pdf::new(&title, paper, fonts);
    let (width, room) = (pdf.width - 2.0 * MARGIN, pdf.height - 2.0 * MARGIN - HEADING);
    let is_due = |it: &&Student| {
        (it.status.is_some() || !it.rulings.is_empty())
            && !it.reviews.contains(&Review::BelongsToNobody)
    };
    for student in class.students.iter().filter(is_due) {
        let name = first_drawable([&student.name].into_iter().chain(&student.id), fonts);
        let (mut pages, mut used) = (vec![Vec::new()], 0.0);
        for block in blocks(student, &class.assignment) {
            let height = match &block {
                Block::Text { text, size, .. } => {
                    pdf.setter.paragraph(text, *size, width).len() as f32 * LEADING * size
                }
                Block::Grid { size, .. } => size + AXIS + 8.0,
                Block::Gap => TEXT_SIZE,
            };
            if used + height > room && used > 0.0 {
                pages.push(Vec::new());
                used = 0.0;
            }
            pages.last_mut().expect("there is a first").push((MARGIN + HEADING + used, block));
            used += height;
        }
        for blocks in
            pages.iter().filter(|it| it.iter().any(|(_, block)| !matches!(block, Block::Gap)))
        {
            pdf.add_page(|page| {
                page.fitted(&title, (MARGIN, MARGIN + 16.0), 20.0, width, BLACK);
                draw_name(page, name.as_deref(), (MARGIN, MARGIN + 50.0), width);
                blocks.iter().for_each(|(top, block)| draw(page, block, *top, width));
            });
        }
    }
    pdf.finish()
}

fn blocks<'a>(student: &'a Student, assignment: &'a Assignment) -> Vec<Block<'a>> {
    let text = |text: String| Block::Text { text, size: TEXT_SIZE, grey: BLACK };
    let large = |text: String| Block::Text { text, size: 14.0, grey: BLACK };
    let mut blocks = vec![
        large(result(student, assignment.wording).to_owned()),
        large(mark_line(student, assignment)),
        Block::Gap,
    ];
    let comments = student.rulings.comments.iter().map(|it| format!("From your teacher: {it}"));
    for words in comments.chain(unchecked(student)) {
        blocks.extend(words.lines().flat_map(in_short_paragraphs).map(text).chain([Block::Gap]));
    }
    for (index, remark) in remarks(student) {
        let name = assignment.name_among_several(index);
        match remark {
            Remark::Sentence(sentence) => blocks.push(text(about(name, sentence))),
            Remark::Drawing(answer) => {
                let own = assignment.homework.as_ref().zip(student.parts[index].dealt);
                let own =
                    own.map(|(homework, dealt)| &homework.tasks[index].guises[dealt.guise].puzzle);
                let puzzle = own.unwrap_or(assignment.puzzles[index].puzzle());
                let size = (puzzle.shape().side() as f32 * 50.0).min(if name.is_some() {
                    270.0
                } else {
                    360.0
                });
                blocks.extend(name.map(|name| text(format!("{name}:"))));
                blocks.extend([Block::Grid { answer, puzzle, size }, key_to(answer), Block::Gap]);
                blocks.extend(sentences(answer).map(text));
            }
        }
        blocks.push(Block::Gap);
    }
    blocks
}

/// No paragraph may be taller than a page.
fn in_short_paragraphs(line: &str) -> Vec<String> {
    Vec::from_iter(line.chars()).chunks(1_500).map(String::from_iter).collect()
}

fn key_to(answer: &Counted) -> Block<'_> {
    let rings = if answer.explanation.breaks_a_rule() { " A ring marks a clash." } else { "" };
    Block::Text {
        text: format!("{}{rings}", legend(answer.explanation.wording)),
        size: 9.0,
        grey: QUIET,
    }
}

fn sentences(answer: &Counted) -> impl Iterator<Item = String> {
    let of = &answer.explanation;
    let reasons = of.reasons().take(MOST_REASONS).map(|(place, reason)| match of.wording {
        Wording::Technical => format!("{place}: {reason}"),
        Wording::Plain => reason,
    });
    let more = of.reasons().count().checked_sub(MOST_REASONS).filter(|&more| more > 0);
    let hint = answer.hint.as_ref().and_then(|hint| nudge(hint, of.wording));
    reasons
        .chain(more.map(|more| format!("And {more} more.")))
        .chain(blanks_in_words(of))
        .chain(hint)
}

fn draw(page: &mut Page, block: &Block, top: f32, width: f32) {
    match *block {
        Block::Text { ref text, size, grey } => {
            _ = page.paragraph(text, (MARGIN, top), size, width, grey)
        }
        Block::Grid { answer, puzzle, size } => {
            let (of, shape) = (&answer.explanation, puzzle.shape());
            let frame = Frame::new((MARGIN + AXIS, top + AXIS), size, shape.side());
            frame.draw_answer(page, &puzzle.with_givens(&of.givens), &of.grid);
            frame.number_lines(page, of.wording.first());
            let clashing = shape.cells().zip(of.clashes()).filter(|(_, count)| **count > 0);
            clashing.for_each(|(cell, _)| frame.ring(page, cell));
        }
        Block::Gap => {}
    }
}
