//! A letter on paper for each student, to hand back. Short ones share a page, with lines to cut along.

use super::fonts::Line;
use super::grid::Frame;
use super::heading::{first_drawable, printed_title};
use super::pdf::{BLACK, Grey, LEADING, MARGIN, Page, Pdf, Pen, QUIET};
use super::{FontError, Fonts};
use crate::grade::model::{Counted, Paper};
use crate::grade::{Assignment, Class, Review, Student};
use crate::messages::{Message, Value, say};
use crate::read::Straightened;
use crate::read::own_report::OwnPdf;
use crate::report::class::by_name;
use crate::report::class::feedback::{
    Remark, first_reasons, from_teacher, mark_line, program_report, remarks, result, unchecked,
};
use crate::report::drawing::legend;
use crate::report::wording::nudge;
use crate::sudoku::{Cell, Puzzle, Status};
use crate::text::seal_of;

const HEADING: f32 = 44.0;
const TEXT_SIZE: f32 = 11.0;
/// Room for the numbers of rows and columns.
const AXIS: f32 = 18.0;
/// Between two letters on a page. The line to cut along is in its middle.
const BETWEEN: f32 = 28.0;
/// Two letters with a 9x9 of this size fit on a page.
const PLAIN_GRID: f32 = 200.0;
/// Cages and other clues need more room. Up to this size, a grid has its words beside it.
const SMALL_GRID: f32 = 245.0;
const LARGE_GRID: f32 = 380.0;
/// The rings show the rest.
const MOST_REASONS: usize = 6;

/// What stands under the heading, from the top. No page ends inside one.
enum Block<'a> {
    Line { line: Line, size: f32, grey: Grey },
    Grid(Box<Marked<'a>>),
    Gap,
}

/// An answer with the teacher's pen on it.
struct Marked<'a> {
    answer: &'a Counted,
    puzzle: &'a Puzzle,
    /// The page that it was written on.
    own: Option<&'a Straightened>,
    size: f32,
    rings: Vec<Cell>,
    /// Where the hint says to look.
    lit: Option<Cell>,
    beside: Vec<Block<'a>>,
    /// The number of the first row and column.
    first: usize,
}

/// One student's share of a page.
struct Cutout<'a> {
    name: String,
    blocks: Vec<Block<'a>>,
}

pub(crate) fn feedback(class: &Class, paper: Paper, fonts: &Fonts) -> Result<Vec<u8>, FontError> {
    let assignment = &class.assignment;
    let title =
        printed_title(assignment.homework.as_ref().map_or("Sudoku", |it| &it.terms.title), fonts);
    let title = Message::from(Value::from(title))
        .labelled(Some(say!(feedback)))
        .text(assignment.audience.language);
    let mut pdf = Pdf::new(OwnPdf::Feedback, &title, paper, fonts);
    let (paper_width, width, room) =
        (pdf.width, pdf.width - 2.0 * MARGIN, pdf.height - 2.0 * MARGIN);
    let is_due = |it: &&Student| {
        (it.status.is_some() || !it.rulings.is_empty())
            && !it.reviews.contains(&Review::BelongsToNobody)
    };
    let letters = by_name(class).into_iter().filter(is_due).map(|student| {
        let name = first_drawable(
            [&student.name_in(assignment.audience.language)].into_iter().chain(&student.id),
            fonts,
        );
        cutouts(&name.unwrap_or_default(), blocks(student, assignment, fonts, width), room)
    });
    for cutouts in in_pages(letters, room) {
        pdf.add_page(|page| {
            let mut top = MARGIN;
            for cutout in &cutouts {
                page.fitted(&cutout.name, (MARGIN, top + 16.0), 17.0, width, BLACK);
                page.fitted(&title, (MARGIN, top + 33.0), 10.0, width, QUIET);
                draw_all(&cutout.blocks, page, (MARGIN, top + HEADING));
                top += cutout.height() + BETWEEN;
                if cutouts.len() > 1 && top < MARGIN + room {
                    let (y, pen) =
                        (top - BETWEEN / 2.0, Pen { width: 0.6, grey: QUIET, dash: Some(4.0) });
                    page.lines([[(0.0, y), (paper_width, y)]], pen);
                }
            }
        });
    }
    let mut file = pdf.finish()?;
    // The seal is a comment, which a viewer drops or spoils when it saves any change.
    file.extend(b"\n%");
    file.extend(seal_of(&file).bytes());
    Ok(file)
}

/// One letter, cut where it is longer than a page.
fn cutouts<'a>(name: &str, blocks: Vec<Block<'a>>, room: f32) -> Vec<Cutout<'a>> {
    let empty = || Cutout { name: name.to_owned(), blocks: Vec::new() };
    let (mut cutouts, mut cutout) = (Vec::new(), empty());
    for block in blocks {
        if cutout.height() + block.height() > room && !matches!(block, Block::Gap) {
            cutouts.push(std::mem::replace(&mut cutout, empty()));
        }
        cutout.blocks.push(block);
    }
    cutouts.push(cutout);
    cutouts
}

/// The letters stay in their order.
fn in_pages<'a>(letters: impl Iterator<Item = Vec<Cutout<'a>>>, room: f32) -> Vec<Vec<Cutout<'a>>> {
    let (mut pages, mut left) = (Vec::<Vec<Cutout>>::new(), 0.0);
    for cutout in letters.flatten() {
        let height = cutout.height();
        match pages.last_mut() {
            Some(page) if height <= left => page.push(cutout),
            _ => {
                pages.push(vec![cutout]);
                left = room;
            }
        }
        left -= height + BETWEEN;
    }
    pages
}

fn blocks<'a>(
    student: &'a Student,
    assignment: &'a Assignment,
    fonts: &Fonts,
    width: f32,
) -> Vec<Block<'a>> {
    let (audience, language) = (assignment.audience, assignment.audience.language);
    let set = |text: &str, size: f32, grey, width: f32| {
        let lines = fonts.wrapped(text, width / size).into_iter();
        lines.map(move |line| Block::Line { line, size, grey })
    };
    let text = |text: &str| set(text, TEXT_SIZE, BLACK, width);
    let outcome = [result(student, audience), mark_line(student, assignment)];
    let mut blocks =
        Vec::from_iter(outcome.iter().flat_map(|it| set(&it.text(language), 13.0, BLACK, width)));
    let comments = student.rulings.comments.iter().map(|it| from_teacher(it).text(language));
    for words in
        comments.chain(unchecked(student, audience)).chain(program_report(student, assignment))
    {
        for paragraph in words.split("\n\n") {
            blocks.extend([Block::Gap].into_iter().chain(paragraph.lines().flat_map(text)));
        }
    }
    let mut key = Vec::new();
    for (index, remark) in remarks(student) {
        let (title, part) = (assignment.title(index), &student.parts[index]);
        let dealt = assignment.derived(index, part.dealt).map(|it| &it.puzzle);
        let puzzle = dealt.unwrap_or(assignment.puzzles[index].puzzle());
        let size = match puzzle.shape().side() {
            side @ ..=9 if puzzle.statements().is_empty() => PLAIN_GRID.min(side as f32 * 30.0),
            side @ ..=9 => SMALL_GRID.min(side as f32 * 42.0),
            _ => LARGE_GRID,
        };
        let (own, first) = (part.page.as_deref(), audience.wording.first());
        let bare = |answer| Marked {
            answer,
            puzzle,
            own,
            size,
            rings: Vec::new(),
            lit: None,
            beside: Vec::new(),
            first,
        };
        blocks.push(Block::Gap);
        match remark {
            Remark::Sentence(sentence) => {
                // Several right grids would fill a page with nothing to learn from.
                let is_shown = |it: &&Counted| {
                    it.verdict.status() == Status::Valid && own.is_some() && title.is_none()
                };
                blocks.extend(
                    part.counted().filter(is_shown).map(|it| Block::Grid(Box::new(bare(it)))),
                );
                blocks.extend(text(&sentence.labelled(title).title(language)));
            }
            Remark::Drawing(answer) => {
                let (rings, meaning) = rings(answer, part.slips(index, assignment));
                key.extend([legend(audience)].into_iter().chain(meaning));
                let (lit, hint) = answer.hint.as_ref().and_then(|it| nudge(it, audience)).unzip();
                let sentences = (title.map(|it| Message::from(it).title(language)).into_iter())
                    .chain(first_reasons(answer, MOST_REASONS, audience))
                    .chain(hint.into_iter().flatten());
                let room = if size <= SMALL_GRID { width - 2.0 * AXIS - size } else { width };
                let lines = Vec::from_iter(
                    sentences.flat_map(|it| set(&it, TEXT_SIZE, BLACK, room).chain([Block::Gap])),
                );
                let (beside, below) =
                    if size <= SMALL_GRID { (lines, Vec::new()) } else { (Vec::new(), lines) };
                blocks.push(Block::Grid(Box::new(Marked { rings, lit, beside, ..bare(answer) })));
                blocks.extend(below);
            }
        }
    }
    let key = Vec::from_iter(
        key.iter().enumerate().filter(|&(at, it)| !key[..at].contains(it)).map(|it| it.1),
    );
    if !key.is_empty() {
        blocks.extend(set(&Value::list(key, " ").text(language), 9.0, QUIET, width));
    }
    blocks
}

/// The cells to ring, and what a ring means if there is one.
fn rings(answer: &Counted, slips: Option<Vec<Cell>>) -> (Vec<Cell>, Option<Message>) {
    let (cells, meaning) = match slips {
        Some(slips) => (slips, say!(ring_slip)),
        None => {
            let cells = answer.grid().shape().cells().zip(answer.explanation.clashes());
            (cells.filter(|it| *it.1 > 0).map(|it| it.0).collect(), say!(ring_clash))
        }
    };
    let meaning = (!cells.is_empty()).then_some(meaning);
    (cells, meaning)
}

fn height_of(blocks: &[Block]) -> f32 {
    blocks.iter().map(Block::height).sum()
}

fn draw_all(blocks: &[Block], page: &mut Page, (left, mut top): (f32, f32)) {
    for block in blocks {
        match block {
            Block::Line { line, size, grey } => page.text(line, (left, top + size), *size, *grey),
            Block::Grid(marked) => marked.draw(page, top),
            Block::Gap => {}
        }
        top += block.height();
    }
}

impl Cutout<'_> {
    fn height(&self) -> f32 {
        HEADING + height_of(&self.blocks)
    }
}

impl Block<'_> {
    fn height(&self) -> f32 {
        match self {
            Block::Line { size, .. } => LEADING * size,
            Block::Grid(marked) => AXIS + marked.size.max(height_of(&marked.beside)) + 6.0,
            Block::Gap => TEXT_SIZE / 2.0,
        }
    }
}

impl Marked<'_> {
    fn draw(&self, page: &mut Page, top: f32) {
        let Marked { answer, puzzle, own, size, .. } = *self;
        let new = if own.is_some() { Frame::for_a_page } else { Frame::new };
        let (frame, of) = (new((MARGIN + AXIS, top + AXIS), size, puzzle), &answer.explanation);
        match own {
            Some(own) => frame.draw_page(page, own),
            None => frame.draw_answer(page, &puzzle.with_givens(&of.givens), &of.grid),
        }
        if answer.verdict.status() == Status::Valid {
            return frame.tick(page);
        }
        frame.number_lines(page, self.first);
        self.rings.iter().for_each(|&cell| frame.ring(page, cell));
        self.lit.into_iter().for_each(|cell| frame.light(page, cell));
        draw_all(&self.beside, page, (MARGIN + 2.0 * AXIS + size, top + AXIS));
    }
}
