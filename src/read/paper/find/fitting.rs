//! A lattice that is not quite the grid: it has lines to spare, or lacks its border.

use super::Lattice;
use super::edge::{Edge, ranked};
use super::growth::{faintest, grow_unevenly, leading_edges, share_drawn, strides};
use super::ink::Layer;

/// A digit is whole if this much of its cell is there.
const ENOUGH_OF_A_CELL: f64 = 0.8;
/// How much heavier than any other pair of lines a border must be.
const BORDER_STANDS_OUT: f32 = 1.12;

/// The lattice with just so many rows and columns, if it is clear which they are.
pub(super) fn fitted(lattice: &Lattice, side: usize, ink: Layer) -> Option<Lattice> {
    let with_rows = |lattice: &Lattice| match lattice.rows() {
        rows if rows > side => within_border(lattice, side, ink),
        rows if rows < side => Some(with_open_rows(lattice, ink)).filter(|it| it.rows() == side),
        _ => Some(lattice.clone()),
    };
    let shorter = lattice.rows().min(lattice.columns());
    let longer = lattice.rows().max(lattice.columns());
    if shorter < side && (longer == side || shorter + 1 == side) {
        let uneven = grow_unevenly(lattice.clone(), ink);
        if (uneven.rows(), uneven.columns()) == (side, side)
            && share_drawn(&uneven.edges(), ink, 0.0) > 0.98
        {
            return Some(uneven);
        }
    }
    if shorter + 2 < side {
        return None;
    }
    Some(with_rows(&with_rows(lattice)?.transposed())?.transposed())
}

/// Whether the picture ends before another row or column would.
pub(super) fn meets_the_frame(lattice: &Lattice, ink: Layer) -> bool {
    lattice.turns().any(|it| ends_at_the_frame(&it, ink))
}

fn ends_at_the_frame(lattice: &Lattice, ink: Layer) -> bool {
    let ends = lattice.nodes[lattice.rows()].iter().zip(strides(lattice));
    2 * ends.filter(|&(&node, stride)| !ink.shows(node + stride)).count() > lattice.columns()
}

/// With the rows and columns that lie beyond the picture's edge, if they make it whole.
pub(super) fn past_the_frame(lattice: &Lattice, side: usize, ink: Layer) -> Option<Lattice> {
    let mut whole = lattice.clone();
    for _ in 0..4 {
        if whole.rows() < side && ends_at_the_frame(&whole, ink) {
            let node = |row: usize, column: usize| whole.at(row as f64, column as f64);
            whole = Lattice::from_fn(side, whole.columns(), node);
        }
        whole = whole.quarter_turned();
    }
    ((whole.rows(), whole.columns()) == (side, side)).then_some(whole)
}

/// Whether the picture has the middle of every cell, where its digit is.
pub(super) fn is_in_view(lattice: &Lattice, ink: Layer) -> bool {
    let inner = |count: usize| (0..count).flat_map(|it| [it as f64 + 0.24, it as f64 + 0.76]);
    inner(lattice.rows())
        .all(|down| inner(lattice.columns()).all(|across| ink.shows(lattice.at(down, across))))
}

/// Each cell, row by row, that has lost two of its sides: a thumb or a gleam may hide its digit too.
pub(super) fn hidden_cells(lattice: &Lattice, ink: Layer) -> Vec<bool> {
    let gaps = |lattice: &Lattice| {
        Vec::from_iter((0..=lattice.rows()).map(|row| {
            let darkness = Vec::from_iter(lattice.line(row).map(|edge| edge.darkness(ink)));
            let usual = ranked(darkness.iter().copied(), 0.5);
            // A line that is faint all along comes and goes by itself.
            Vec::from_iter(darkness.iter().map(|&it| usual > 0.08 && it < 0.2 * usual))
        }))
    };
    let (across, down) = (gaps(lattice), gaps(&lattice.transposed()));
    let cells = (0..lattice.rows()).flat_map(|row| (0..lattice.columns()).map(move |it| (row, it)));
    let is_hidden = |(row, column): (usize, usize)| {
        let sides = [
            across[row][column],
            across[row + 1][column],
            down[column][row],
            down[column + 1][row],
        ];
        sides.into_iter().filter(|&is_lost| is_lost).count() >= 2
    };
    cells.map(is_hidden).collect()
}

fn within_border(lattice: &Lattice, side: usize, ink: Layer) -> Option<Lattice> {
    let weight = |row| ranked(lattice.line(row).map(|edge| edge.weight(ink)), 0.7);
    let weights = Vec::from_iter((0..=lattice.rows()).map(weight));
    let mut borders =
        Vec::from_iter(weights.windows(side + 1).map(|it| it[0].min(it[side])).zip(0..));
    borders.sort_by(|a, b| b.0.total_cmp(&a.0));
    let ((heaviest, top), (next, _)) = (borders[0], borders[1]);
    (heaviest > BORDER_STANDS_OUT * next)
        .then(|| Lattice::new(lattice.nodes[top..=top + side].to_vec()))
}

/// Adds a row at either end where the lines run on for one cell, though none closes it.
fn with_open_rows(lattice: &Lattice, ink: Layer) -> Lattice {
    let (mut lattice, faintest) = (lattice.clone(), faintest(lattice, ink));
    for _ in 0..2 {
        let (last, strides) = (&lattice.nodes[lattice.rows()], strides(&lattice));
        let reached = |part: f64| {
            Vec::from_iter(last.iter().zip(&strides).map(|(&it, &way)| it + way * part))
        };
        let (leading, far) = (leading_edges(&lattice, &reached(ENOUGH_OF_A_CELL)), reached(1.6));
        let ends = reached(1.2).into_iter().zip(far);
        let beyond = leading.iter().zip(ends).map(|(edge, (from, to))| Edge { from, to, ..*edge });
        let beyond = Vec::from_iter(beyond);
        if share_drawn(&leading, ink, faintest) > 0.7 && share_drawn(&beyond, ink, faintest) < 0.3 {
            let nodes = reached(1.0);
            lattice.nodes.push(nodes);
        }
        lattice = lattice.quarter_turned().quarter_turned();
    }
    lattice
}
