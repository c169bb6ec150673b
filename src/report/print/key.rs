//! The solutions, several to a page.

use super::grid::Frame;
use super::heading::{copy_and_puzzle, printed_label, printed_title};
use super::pdf::{BLACK, MARGIN, Pdf, QUIET};
use super::{FontError, Fonts};
use crate::grade::model::Homework;
use crate::read::own_report::OwnPdf;
use crate::text::{name_key, shortened, without_accents};

/// In characters. More would be too small to read.
const LONGEST_NAME: usize = 42;
const GAP: f32 = 18.0;
const HEADING: f32 = 36.0;
const CAPTION: f32 = 26.0;

pub(crate) fn key(homework: &Homework, fonts: &Fonts) -> Result<Vec<u8>, FontError> {
    let title = format!("Key: {}", printed_title(&homework.terms.title, fonts));
    let (mut pdf, side) =
        (Pdf::new(OwnPdf::Key, &title, homework.terms.paper, fonts), homework.shape().side());
    let (width, height) = (pdf.width - 2.0 * MARGIN, pdf.height - 2.0 * MARGIN - HEADING);
    let across = match side {
        ..=6 => 4,
        7..=9 => 3,
        10..=20 => 2,
        _ => 1,
    };
    let size = (width + GAP) / across as f32 - GAP;
    let step = size + CAPTION + GAP / 2.0;

    let mut copies = Vec::from_iter(0..homework.copies.len());
    let labels = Vec::from_iter(copies.iter().map(|&copy| printed_label(homework, copy, fonts)));
    copies
        .sort_by_cached_key(|&copy| labels[copy].as_ref().map(|it| without_accents(&name_key(it))));
    let all =
        copies.iter().flat_map(|&copy| (0..homework.tasks.len()).map(move |task| (copy, task)));
    for on_a_page in Vec::from_iter(all).chunks(across * (height / step) as usize) {
        pdf.add_page(|page| {
            page.fitted(&title, (MARGIN, MARGIN + 14.0), 16.0, width, BLACK);
            for (index, &(copy, task)) in on_a_page.iter().enumerate() {
                let x = MARGIN + (index % across) as f32 * (size + GAP);
                let y = MARGIN + HEADING + (index / across) as f32 * step;
                let (guise, mut which) =
                    (homework.guise(copy, task), copy_and_puzzle(homework, copy, task));
                which +=
                    if guise.solution.is_none() { ": no single solution was found" } else { "" };
                match &labels[copy] {
                    Some(label) => {
                        page.fitted(
                            &shortened(label, LONGEST_NAME),
                            (x, y + 9.0),
                            10.0,
                            size,
                            BLACK,
                        );
                        page.fitted(&which, (x, y + 20.0), 7.5, size, QUIET)
                    }
                    None => page.fitted(&which, (x, y + 20.0), 10.0, size, BLACK),
                };
                let numbers = guise.solution.as_ref().unwrap_or(guise.puzzle.givens());
                Frame::new((x, y + CAPTION), size, &guise.puzzle).draw_answer(
                    page,
                    &guise.puzzle,
                    numbers,
                );
            }
        });
    }
    pdf.finish()
}
