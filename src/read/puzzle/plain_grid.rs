//! A grid of givens, written as any answer may be, and the sizes that puzzles state.

use super::Problem;
use crate::messages::say;
use crate::read::{Notation, Reading, TextReader};
use crate::sudoku::variants::{self, Form};
use crate::sudoku::{Draft, Grid, MAX_SIDE, MIN_SIDE, Shape};

/// The largest plain grid takes a few KiB. Past this, trying every size is not worth the time.
pub(super) const LARGEST_PLAIN_GRID: usize = 64 << 10;

/// The shape of a puzzle that states only its side.
pub(super) fn shape_with_side(side: usize, asked: Option<Shape>) -> Result<Shape, Problem> {
    match asked {
        Some(shape) if shape.side() == side => Ok(shape),
        _ => Shape::with_side(side).map_err(|_| Problem::NoSuchSide(side)),
    }
}

/// A grid of givens states its size by having it.
pub(super) fn read(text: &str, asked: Option<Shape>) -> Result<Grid, Problem> {
    one_grid(text, asked.unwrap_or_default()).or_else(|cause| {
        let may_be_another_size = asked.is_none() && text.len() <= LARGEST_PLAIN_GRID;
        let is_9x9 = || {
            TextReader::new(Shape::CLASSIC)
                .read_all(text.as_bytes())
                .0
                .iter()
                .any(|a| a.grid.is_ok())
        };
        if !may_be_another_size || is_9x9() {
            return Err(cause);
        }
        let mut shapes = (MIN_SIDE..=MAX_SIDE).filter_map(|side| Shape::with_side(side).ok());
        shapes.find_map(|shape| one_grid(text, shape).ok()).ok_or(cause)
    })
}

/// Words round a plain grid are passed over, so one that names a rule is warned of.
pub(super) fn draft(givens: Grid, text: &str) -> Draft {
    let squeezed = |text: &str| text.to_lowercase().replace(['-', '_', ' '], "");
    let (text, mut draft) = (squeezed(text), Draft::new(givens));
    let named =
        variants::ALL.iter().filter(|it| it.form == Form::Grid && text.contains(&squeezed(it.key)));
    let warning = |key| say!(puzzle_mentions_rule { key });
    draft.warnings.extend(named.map(|variant| warning(variant.key)));
    draft
}

pub(super) fn one_grid(text: &str, notation: impl Into<Notation>) -> Result<Grid, Problem> {
    let mut reader = TextReader::new(notation);
    let mut grids = Vec::new();
    // In pieces, so that a long list of grids is refused at its start.
    for piece in text.as_bytes().chunks(LARGEST_PLAIN_GRID) {
        reader.feed(piece, false);
        grids.extend(reader.take_finished());
        if grids.len() > 1 {
            break;
        }
    }
    grids.extend(reader.finish().0);
    the_only(grids)
}

/// There is at least one reading.
pub(super) fn the_only(grids: Vec<Reading>) -> Result<Grid, Problem> {
    let has_givens = grids[0].givens.is_some();
    let mut grids = grids.into_iter().map(|answer| answer.grid.map_err(Problem::Unread));
    match (grids.next().transpose()?, grids.next().transpose()?) {
        (Some(grid), None) if !has_givens => Ok(grid),
        _ => Err(Problem::SeveralGrids),
    }
}
