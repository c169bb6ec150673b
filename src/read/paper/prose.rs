//! Letters that stand in no ruled grid, read as any document's text and tables are.

use crate::read::records::{Fields, Header, MOST_ROWS_SEARCHED, grids_in_cell};
use crate::read::{Fault, FaultKind, Notation, Reading, read_document};
use crate::unpack::document::{Document, Part, Table};
use crate::unpack::pdf::{Letter, OpenPdf, Ruling, as_document, ruled_rows, stacked};

/// Nothing is said of text that has nothing like a grid.
pub(super) fn read(letters: &[Letter], notation: Notation) -> Vec<Reading> {
    let mut readings = read_document(as_document(letters), notation);
    readings.retain(|it| it.grid.as_ref().err().map(Fault::kind) != Some(FaultKind::NoGrid));
    readings
}

/// The results of a ruled table whose rows are records with several grids, such as a puzzle and its
/// answer. Read as lines, those would have nothing to do with each other. `index` is its page's.
pub(super) fn records(
    pdf: &dyn OpenPdf,
    index: usize,
    letters: &[Letter],
    ruling: &Ruling,
    notation: Notation,
) -> Option<Vec<Reading>> {
    let grids = |row: &Vec<String>| {
        row.iter().filter(|text| !grids_in_cell(text, 1, notation).is_empty()).count()
    };
    let under_a_header = |rows: &[Vec<String>]| {
        let table = Table::of_rows(rows);
        Header::find(&table.first_rows(MOST_ROWS_SEARCHED), &Fields::default(), notation)?;
        Some(read_document(Document::from_parts(vec![Part::Table(Box::new(table))]), notation))
    };
    let rows = ruled_rows(letters, ruling);
    rows.iter().find(|row| grids(row) > 1)?;
    under_a_header(&rows).or_else(|| {
        let above = start_of_table(pdf, index, ruling)?.into_iter().take_while(|it| grids(it) == 0);
        under_a_header(&Vec::from_iter(above.chain(rows)))
    })
}

/// The rows on the first of the earlier pages over which a table runs. A page is slow to draw, so
/// that one is found by halving.
fn start_of_table(pdf: &dyn OpenPdf, index: usize, ruling: &Ruling) -> Option<Vec<Vec<String>>> {
    let rows_on = |index: usize| {
        let page = pdf.page(index).ok()?;
        let alike = page.rulings.iter().filter(|it| it.has_the_columns_of(ruling));
        let lowest = alike.max_by_key(|it| it.ys.last().map(|&y| y as u32))?;
        Some(ruled_rows(&page.letters, lowest))
    };
    rows_on(index.checked_sub(1)?)?;
    rows_on(Vec::from_iter(0..index - 1).partition_point(|&earlier| rows_on(earlier).is_none()))
}

/// The one grid that two pages have together, and neither has alone.
pub(super) fn across_the_break(
    first: &[Letter],
    second: &[Letter],
    notation: Notation,
) -> Option<Reading> {
    let (before, after) = (read(first, notation), read(second, notation));
    let mut together = read(&stacked(first, second), notation);
    let grids = |readings: &[Reading]| readings.iter().filter(|it| it.grid.is_ok()).count();
    let faults = |readings: &[Reading]| readings.len() - grids(readings);
    let is_mended = grids(&together) == grids(&before) + grids(&after) + 1
        && faults(&together) < faults(&before) + faults(&after);
    together.retain(|it| it.grid.is_ok());
    is_mended.then(|| together.swap_remove(grids(&before)))
}
