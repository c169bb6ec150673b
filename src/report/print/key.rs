//! The solutions, as small as can be read, with each student's side by side.

use std::ops::Range;

use super::grid::Frame;
use super::heading::{printed_label, printed_title};
use super::pdf::{At, BLACK, MARGIN, Page, Pdf, QUIET};
use super::{FontError, Fonts};
use crate::grade::model::Homework;
use crate::messages::{Worded, say};
use crate::read::own_report::OwnPdf;
use crate::text::{joined, shortened};

/// In characters. More would be too small to read.
const LONGEST_NAME: usize = 42;
const GAP: f32 = 8.0;
const BETWEEN_ENTRIES: f32 = 20.0;
const HEADING: f32 = 28.0;
/// The heights of a line for the name, and of one in smaller type.
const NAME: f32 = 12.0;
const NOTE: f32 = 10.0;
/// A name needs this much room, however small its grid is.
const NARROWEST_ENTRY: f32 = 110.0;

/// Those of a copy's puzzles that fit in one row.
struct Entry<'a> {
    copy: usize,
    label: Option<&'a str>,
    tasks: Range<usize>,
}

pub(crate) fn key(homework: &Homework, fonts: &Fonts) -> Result<Vec<u8>, FontError> {
    let (terms, count) = (&homework.terms, homework.tasks.len());
    let title = say!(key_title { title: printed_title(&terms.title, fonts) }).text(terms.language);
    let mut pdf = Pdf::new(OwnPdf::Key, &title, terms.paper, fonts);
    let (width, height) = (pdf.width - 2.0 * MARGIN, pdf.height - 2.0 * MARGIN - HEADING);
    let grids_across = match homework.shape().side() {
        ..=4 => 8,
        5..=6 => 6,
        7..=9 => 4,
        10..=20 => 2,
        _ => 1,
    };
    let narrowest = (NARROWEST_ENTRY / width * grids_across as f32).ceil() as usize;
    let columns = count.clamp(narrowest, grids_across);
    let across = grids_across / columns;
    let to_the_right = (width + BETWEEN_ENTRIES) / across as f32;
    let entry_width = to_the_right - BETWEEN_ENTRIES;
    let size = ((entry_width + GAP) / columns as f32 - GAP).min(width / grids_across as f32);
    let down = caption_height(homework) + size + GAP;

    let mut copies = Vec::from_iter(0..homework.copies.len());
    let labels = Vec::from_iter(copies.iter().map(|&copy| printed_label(homework, copy, fonts)));
    let order = terms.language.order();
    copies
        .sort_by_cached_key(|&copy| (labels[copy].is_none(), labels[copy].as_deref().map(&order)));
    let entries = Vec::from_iter(copies.into_iter().flat_map(|copy| {
        let label = labels[copy].as_deref();
        let entry = move |first| Entry { copy, label, tasks: first..count.min(first + columns) };
        (0..count).step_by(columns).map(entry)
    }));
    for on_a_page in entries.chunks(across * ((height + GAP) / down) as usize) {
        pdf.add_page(|page| {
            page.fitted(&title, (MARGIN, MARGIN + 14.0), 16.0, width, BLACK);
            for (index, entry) in on_a_page.iter().enumerate() {
                let x = MARGIN + (index % across) as f32 * to_the_right;
                let y = MARGIN + HEADING + (index / across) as f32 * down;
                entry.draw(page, homework, (x, y), size, entry_width);
            }
        });
    }
    pdf.finish()
}

/// Where there are several puzzles, each has a line for its number.
fn caption_height(homework: &Homework) -> f32 {
    NAME + NOTE + if homework.tasks.len() > 1 { NOTE } else { 0.0 }
}

impl Entry<'_> {
    /// `size` is that of each grid.
    fn draw(&self, page: &mut Page, homework: &Homework, (x, y): At, size: f32, width: f32) {
        let (copy, language) = (self.copy, homework.terms.language);
        let number = say!(copy_number { number: copy + 1 });
        let name =
            self.label.map_or_else(|| number.title(language), |it| shortened(it, LONGEST_NAME));
        page.fitted(&name, (x, y + NAME - 3.0), 10.0, width, BLACK);
        let note = |task: usize| match homework.derived(copy, task).solution {
            Some(_) => homework.level(copy, task).map(|level| level.message()),
            None => Some(say!(key_unsolved)),
        };
        let mut notes = Vec::from_iter(self.label.map(|_| number));
        notes.extend(self.tasks.clone().filter_map(note));
        notes.dedup();
        let notes = joined(notes.iter().map(|it| it.title(language)), " · ");
        page.fitted(&notes, (x, y + NAME + NOTE - 3.0), 7.5, width, QUIET);

        let top = y + caption_height(homework);
        for (place, task) in self.tasks.clone().enumerate() {
            let (derived, x) = (homework.derived(copy, task), x + place as f32 * (size + GAP));
            if homework.tasks.len() > 1 {
                let caption = say!(puzzle_number { number: task + 1 }).title(language);
                page.fitted(&caption, (x, top - 3.0), 7.0, size, QUIET);
            }
            let numbers = derived.solution.as_ref().unwrap_or(derived.puzzle.givens());
            Frame::new((x, top), size, &derived.puzzle).draw_answer(page, &derived.puzzle, numbers);
        }
    }
}
