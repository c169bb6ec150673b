//! Where one grid ends and the next begins, in rows that no text parts.
//!
//! It goes by counts and by gaps alone. What those leave open is for `in_step.rs`.

use std::collections::BTreeSet;

use super::row::{Gap, Row, Style};
use crate::sudoku::Shape;

/// More sentences with a row's worth of numbers than this, one after another, are rows.
const MOST_SENTENCES: usize = 2;

pub(super) struct Piece<'a> {
    pub rows: Vec<&'a Row>,
    /// Whether they are one grid after another. If not, no gap shows where the damage is.
    pub is_even: bool,
}

impl<'a> Piece<'a> {
    fn of(rows: &'a [Row], shape: Shape) -> Piece<'a> {
        let even = whole_grids(rows, shape).map(|rows| Piece { rows, is_even: true });
        even.unwrap_or_else(|| Piece { rows: rows.iter().collect(), is_even: false })
    }
}

pub(super) fn divide<'a>(rows: &'a [Row], shape: Shape, take: &mut dyn FnMut(Piece<'a>)) {
    let whole = Piece::of(rows, shape);
    let dividers = if whole.is_even { Vec::new() } else { dividers(rows, shape) };
    let Some(&clearest) = dividers.first() else { return take(whole) };
    // A long part is a grid or more, and short ones are its bands.
    let (mut bands_start, mut at) = (0, 0);
    for part in rows.chunk_by(|_, next| !dividers.contains(&next.gap)) {
        if 3 * filled(part) > 2 * shape.side() || whole_grids(part, shape).is_some() {
            divide_bands(&rows[bands_start..at], clearest, shape, take);
            divide(part, shape, take);
            bands_start = at + part.len();
        }
        at += part.len();
    }
    divide_bands(&rows[bands_start..], clearest, shape, take);
}

/// The kinds of gap that most likely stand between grids: of the widest, those that leave the
/// fewest odd parts. An empty line may part bands and a ruled one grids, or the other way round.
fn dividers(rows: &[Row], shape: Shape) -> Vec<Gap> {
    let kinds = BTreeSet::from_iter(rows.iter().skip(1).map(|row| row.gap));
    let widest = kinds.last().map_or(1, |gap| gap.lines.max(1));
    let odd_parts = |gap: Gap| {
        let parts = rows.chunk_by(|_, next| next.gap != gap);
        parts.filter(|part| !filled(part).is_multiple_of(shape.side())).count()
    };
    let kinds = kinds.into_iter().filter(|gap| gap.lines == widest);
    let scored = Vec::from_iter(kinds.map(|gap| (odd_parts(gap), gap)));
    let fewest = scored.iter().map(|&(odd, _)| odd).min();
    scored.into_iter().filter(|&(odd, _)| Some(odd) == fewest).map(|(_, gap)| gap).collect()
}

fn divide_bands<'a>(mut rows: &'a [Row], gap: Gap, shape: Shape, take: &mut dyn FnMut(Piece<'a>)) {
    let is_even = whole_grids(rows, shape).is_some();
    while !is_even && let Some((before, damaged, after)) = around_odd_band(rows, gap, shape) {
        take(Piece { rows: before.iter().collect(), is_even: true });
        take(Piece { rows: damaged.iter().collect(), is_even: false });
        rows = after;
    }
    take(Piece::of(rows, shape));
}

/// Where grids come in bands, one band of another size shows which grid is damaged. Returns the
/// whole grids before that one, its own rows, and the rest.
fn around_odd_band(rows: &[Row], gap: Gap, shape: Shape) -> Option<(&[Row], &[Row], &[Row])> {
    let mut bands = rows.chunk_by(|_, next| next.gap.lines < gap.lines).map(<[Row]>::len);
    let mut start = 0;
    loop {
        let sizes = Vec::from_iter(bands.by_ref().take(shape.box_columns()));
        let end = start + sizes.iter().sum::<usize>();
        let odd = sizes.iter().filter(|&&size| size != shape.box_rows()).count();
        let is_plain = rows[start..end].iter().all(Row::is_plain);
        match odd {
            _ if sizes.len() < shape.box_columns() || !is_plain => return None,
            // Two bands with no gap between them are where one grid ends and the next begins.
            _ if sizes.contains(&(2 * shape.box_rows())) => return None,
            0 => start = end,
            1 => return Some((&rows[..start], &rows[start..end], &rows[end..])),
            _ => return None,
        }
    }
}

fn filled(rows: &[Row]) -> usize {
    rows.iter().filter(|row| !row.is_empty()).count()
}

/// The rows, if they are whole grids. Lines that need not be rows are taken only where a grid
/// lacks them.
fn whole_grids(rows: &[Row], shape: Shape) -> Option<Vec<&Row>> {
    let is_spacer = |row: &Row| row.style == Style::Spacer;
    let start = rows.iter().position(|row| !is_spacer(row))?;
    let rows = &rows[start..=rows.iter().rposition(|row| !is_spacer(row))?];
    let choices = [(false, false), (true, false), (false, true), (true, true)];
    choices.into_iter().find_map(|(keeps_worded, keeps_empty)| {
        let kept = kept_rows(rows, shape.side(), keeps_worded, keeps_empty)?;
        (gaps_agree(&kept, shape) && !parts_bands(&kept, shape)).then_some(kept)
    })
}

/// `None` if a row with words is to be left out, but could not be a sentence between two grids.
fn kept_rows(
    rows: &[Row],
    side: usize,
    keeps_worded: bool,
    keeps_empty: bool,
) -> Option<Vec<&Row>> {
    let mut kept = Vec::with_capacity(rows.len());
    let mut sentences = 0;
    for (at, row) in rows.iter().enumerate().filter(|(_, row)| keeps_empty || !row.is_empty()) {
        if keeps_worded || !row.is_worded() {
            kept.push(row);
            sentences = 0;
        } else if sentences < MOST_SENTENCES.min(side / 3)
            && kept.len().is_multiple_of(side)
            && (row.is_unlike_a_row() || stands_apart(rows, at))
        {
            sentences += 1;
        } else {
            return None;
        }
    }
    Some(kept)
}

/// Whether no row without words touches this one, which would make it a row too many.
fn stands_apart(rows: &[Row], at: usize) -> bool {
    let touches_above = at > 0 && rows[at].gap.lines == 0 && rows[at - 1].is_plain();
    !touches_above && !rows.get(at + 1).is_some_and(|next| next.gap.lines == 0 && next.is_plain())
}

/// Whether the empty rows stand just where lines between bands would, so that rows are missing.
fn parts_bands(rows: &[&Row], shape: Shape) -> bool {
    let step = shape.box_rows() + 1;
    rows.len() >= 2 * step
        && rows.iter().zip(1..).all(|(row, at)| row.is_empty() == (at % step == 0))
}

/// Whether the rows are whole grids, and no gap says that a grid ends elsewhere.
fn gaps_agree(rows: &[&Row], shape: Shape) -> bool {
    let side = shape.side();
    let widest_within =
        |grid: &[&Row]| grid[1..].iter().map(|row| row.gap.lines).max().unwrap_or(0);
    let is_regular = |grid: &[&Row]| {
        let has_gaps_every = |step: usize| {
            (1..side).all(|at| {
                grid[at - 1].is_empty()
                    || grid[at].is_empty()
                    || (grid[at].gap.lines > 0) == (at % step == 0)
            })
        };
        has_gaps_every(side) || has_gaps_every(shape.box_rows())
    };
    let are_alike = |a: &[&Row], b: &[&Row]| (1..side).all(|at| a[at].gap == b[at].gap);
    let mut neighbours = rows.chunks(side).zip(rows.chunks(side).skip(1));
    // One wide gap in the middle of a band parts the pieces of two grids.
    let is_torn = |grid: &[&Row]| {
        let mut gaps = (1..side).filter(|&at| grid[at].gap.lines > 0);
        let is_tear = |at: usize| grid[at].gap.lines > 1 && !at.is_multiple_of(shape.box_rows());
        gaps.next().is_some_and(is_tear) && gaps.next().is_none()
    };
    !rows.is_empty()
        && rows.len().is_multiple_of(side)
        && !rows.chunks(side).any(is_torn)
        && neighbours.all(|(above, below)| match below[0].gap.lines {
            0 => is_regular(above) && is_regular(below),
            lines => {
                lines >= widest_within(above).max(widest_within(below)) || are_alike(above, below)
            }
        })
}
