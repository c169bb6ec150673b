//! Letters that stand in no ruled grid, read as any document's text and tables are.

use crate::read::{Fault, FaultKind, Notation, Reading, read_document};
use crate::unpack::pdf::{Letter, as_document, stacked};

/// Nothing is said of text that has nothing like a grid.
pub(super) fn read(letters: &[Letter], notation: Notation) -> Vec<Reading> {
    let mut readings = read_document(as_document(letters), notation);
    readings.retain(|it| it.grid.as_ref().err().map(Fault::kind) != Some(FaultKind::NoGrid));
    readings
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
