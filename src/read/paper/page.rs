//! One page of a PDF: what is typed in its ruled grids, what is typed elsewhere, and its pictures.

use super::digits::Seen;
use super::find::{self, Lattice, Located, Survey};
use super::picture::{self, missed, reading, unread};
use super::{prose, typed};
use crate::read::{Fault, Miss, Notation, Reading, Sought};
use crate::unpack::Error;
use crate::unpack::pdf::{Letter, OpenPdf, Page, as_document, without_margins};

/// A page, with its letters sorted into those of ruled grids and the rest.
struct Sorted {
    number: String,
    page: Page,
    /// Without the grids that have letters.
    survey: Survey,
    typed: Vec<(Lattice, Result<Seen, Fault>)>,
    loose: Vec<Letter>,
}

impl Sorted {
    fn new(
        pdf: &dyn OpenPdf,
        index: usize,
        notation: Notation,
        sought: &Sought,
    ) -> Result<Sorted, Error> {
        let page = pdf.page(index)?;
        let exact = page.rulings.iter().filter_map(|it| Located::ruled(it, notation.shape.side()));
        let exact = Vec::from_iter(exact.filter(|it| has_letters(&page, &it.lattice)));
        let is_outside = |point| exact.iter().all(|it| it.lattice.place_of(point).is_none());
        // The search takes longer than all the rest, and a worksheet needs none.
        let may_have_more = page.has_artwork
            || exact.is_empty()
            || page.rulings.iter().filter(|it| it.xs.len() > 3).count() > exact.len();
        let mut survey = match page.has_drawing && may_have_more {
            true => find::locate(&page.photo.grey, notation.shape, sought),
            false => Survey::NOTHING,
        };
        let covers_one =
            |found: &Lattice| exact.iter().any(|it| found.place_of(it.lattice.middle()).is_some());
        survey.grids.retain(|it| is_outside(it.lattice.middle()) && !covers_one(&it.lattice));
        survey.grids.extend(exact);
        survey.grids.retain(|it| !it.lacks_cell_lines || !has_letters(&page, &it.lattice));
        let ruled = survey.grids.extract_if(.., |it| has_letters(&page, &it.lattice));
        let mut typed = Vec::from_iter(
            ruled.filter_map(|it| Some((it.lattice.clone(), typed::read(&page, &it, notation)?))),
        );
        // In reading order.
        typed.sort_by_key(|(it, _)| {
            ((it.at(0.0, 0.0).y / it.cell_size() / 2.0) as u32, it.middle().x as u32)
        });
        let mut loose = page.letters.clone();
        for (lattice, _) in &typed {
            typed::remove_grid_and_labels(&mut loose, lattice, notation);
        }
        Ok(Sorted { number: (index + 1).to_string(), page, survey, typed, loose })
    }

    /// What the loose letters give. The page's number is left out, unless a grid needs it as a row.
    fn prose(&self, notation: Notation) -> Vec<Reading> {
        let unnumbered = self.loose_without(|line| line == self.number);
        let readings = prose::read(&unnumbered, notation);
        let is_sound = |readings: &Vec<Reading>| readings.iter().all(|it| it.grid.is_ok());
        let needs_it = !is_sound(&readings) && unnumbered.len() < self.loose.len();
        let all = needs_it.then(|| prose::read(&self.loose, notation));
        all.filter(|it| !it.is_empty() && is_sound(it)).unwrap_or(readings)
    }

    /// The loose letters without a header or a footer.
    fn body(&self) -> Vec<Letter> {
        self.loose_without(|line| {
            line == self.number || line.contains(|it: char| it.is_alphabetic() || it == '/')
        })
    }

    fn loose_without(&self, is_spare: impl Fn(&str) -> bool) -> Vec<Letter> {
        without_margins(&self.loose, self.page.photo.grey.height as f64, is_spare)
    }
}

/// There are none for a page that is blank or has only words. Any of those that may hold a web
/// address are added to `words`.
pub(super) fn read(
    pdf: &dyn OpenPdf,
    index: usize,
    notation: Notation,
    sought: &Sought,
    words: &mut String,
) -> Result<Vec<Reading>, Error> {
    let mut sorted = Sorted::new(pdf, index, notation, sought)?;
    words.push_str(&sorted.page.link_targets);
    if sorted.loose.iter().any(|letter| letter.character == '.') {
        words.push_str(&as_document(&sorted.loose).as_text());
    }
    let mut from_loose = Vec::new();
    sorted.page.rulings.sort_by_key(|it| it.ys.first().map(|&y| y as u32));
    for ruling in &sorted.page.rulings {
        if let Some(readings) = prose::records(pdf, index, &sorted.loose, ruling, notation) {
            from_loose.extend(readings);
            sorted.loose.retain(|it| ruling.place_of(it.middle).is_none());
        }
    }
    from_loose.extend(with_neighbours(pdf, index, &sorted, notation, sought));
    let Sorted { page, survey, typed, .. } = sorted;
    let is_alone = typed.len() == 1;
    let with_code = |(lattice, seen): (Lattice, Result<Seen, Fault>)| match seen {
        Ok(seen) => {
            let code = picture::code_of(&page.photo.grey, &seen.lattice, is_alone, sought);
            reading(seen, code, None)
        }
        Err(fault) => unread(fault, picture::code_of(&page.photo.grey, &lattice, is_alone, sought)),
    };
    let mut readings = Vec::from_iter(typed.into_iter().map(with_code).chain(from_loose));

    let has_a_broken_grid = survey.broken_cell > 0.0 && page.has_artwork;
    let is_pictured = page.has_artwork || page.letters.is_empty() || !survey.grids.is_empty();
    if is_pictured && !find::is_blank(&page.photo.grey) {
        match picture::read_surveyed(&page.photo, survey, notation, sought) {
            Ok(all) => readings.extend(all),
            Err(Miss::NoGrid | Miss::NotDigits) if !readings.is_empty() => {}
            Err(_) if !readings.is_empty() && !has_a_broken_grid => {}
            Err(miss) => readings.extend(missed(miss, &page.photo.grey, sought)),
        }
    } else if readings.is_empty()
        && matches!(survey.miss, Miss::OtherSize { rows, columns, .. } if rows == columns)
    {
        readings.extend(missed(survey.miss, &page.photo.grey, sought));
    }
    if page.is_two_tone {
        picture::note_two_tones(&mut readings);
    }
    Ok(readings)
}

fn has_letters(page: &Page, lattice: &Lattice) -> bool {
    page.letters.iter().any(|it| lattice.place_of(it.middle).is_some())
}

/// A grid that a page break cuts in two counts for the first page that has a fault for it.
fn with_neighbours(
    pdf: &dyn OpenPdf,
    index: usize,
    own: &Sorted,
    notation: Notation,
    sought: &Sought,
) -> Vec<Reading> {
    let mut readings = own.prose(notation);
    let is_broken = |reading: Option<&Reading>| reading.is_some_and(|it| it.grid.is_err());
    let page = |index: Option<usize>| {
        Sorted::new(pdf, index.filter(|&it| it < pdf.page_count())?, notation, sought).ok()
    };
    if is_broken(readings.last())
        && let Some(next) = page(Some(index + 1))
        && let Some(whole) = prose::across_the_break(&own.body(), &next.body(), notation)
    {
        readings.pop();
        readings.push(whole);
    }
    if is_broken(readings.first())
        && let Some(before) = page(index.checked_sub(1))
        && let Some(whole) = prose::across_the_break(&before.body(), &own.body(), notation)
    {
        let is_counted = is_broken(before.prose(notation).last());
        readings.splice(..1, (!is_counted).then_some(whole));
    }
    readings
}
