//! Sample answers, right and wrong, that depend only on a seed.

use fastrand::Rng;

use crate::sudoku::{Cell, Grid, Shape, Status, check};

/// A valid 9x9 with none of the regular pattern's symmetry, to shuffle into others.
const IRREGULAR: &[u8; 81] =
    b"215647398368952174794381652586274931142593867973816425821739546659428713437165289";

/// `count` grids, of which the share `invalid`, to the nearest whole grid, is wrong.
pub(crate) fn samples(count: u64, invalid: f64, seed: u64) -> impl Iterator<Item = Grid> {
    let mut rng = Rng::with_seed(seed);
    let mut wrong_left = (count as f64 * invalid).round() as u64;
    (0..count).rev().map(move |after_this| {
        let grid = solved_grid(&mut rng, Shape::CLASSIC);
        if rng.u64(..=after_this) >= wrong_left {
            return grid;
        }
        wrong_left -= 1;
        with_mistake(&mut rng, &grid, wrong_left)
    })
}

/// Nine lines of nine comma-separated digits; a wrong grid has its verdict as a note below.
pub(crate) fn base_form(grid: &Grid) -> Vec<u8> {
    let mut text = grid.as_rows().into_bytes();
    let verdict = check(grid);
    if verdict.status() != Status::Valid {
        let places = verdict.places().map(|place| place.to_string().replace(' ', ": "));
        let note = crate::text::joined(places, " ");
        text.extend(format!("\n{} {note}\n", verdict.status()).bytes());
    }
    text
}

/// All 81 digits on one line.
pub(crate) fn line_form(grid: &Grid) -> Vec<u8> {
    grid.values().iter().map(|number| b'0' + number).chain([b'\n']).collect()
}

/// Renames the numbers of one valid grid and reorders its rows and columns, which keeps it valid.
pub(crate) fn solved_grid(rng: &mut Rng, shape: Shape) -> Grid {
    let (height, width, side) = (shape.box_rows(), shape.box_columns(), shape.side());
    let numbers = shuffled(rng, side);
    let rows = shuffled_in_groups(rng, width, height);
    let columns = shuffled_in_groups(rng, height, width);
    let original = |row: usize, column: usize| match shape {
        Shape::CLASSIC => usize::from(IRREGULAR[row * 9 + column] - b'1'),
        _ => (row % height * width + row / height + column) % side,
    };
    let cells = shape.cells().map(|cell| original(rows[cell.row], columns[cell.column]));
    Grid::collect(shape, cells.map(|number| numbers[number] as u8 + 1))
}

fn with_mistake(rng: &mut Rng, solved: &Grid, kind: u64) -> Grid {
    loop {
        let mut grid = solved.clone();
        let (row, left, right) = (below(rng, 9), below(rng, 9), below(rng, 9));
        match kind % 3 {
            0 => grid[Cell::new(row, left)] = rng.u8(1..=9),
            1 => grid.values_mut().swap(row * 9 + left, row * 9 + right),
            // Swapping whole columns keeps every row and column right, and breaks only blocks.
            _ => grid.values_mut().chunks_mut(9).for_each(|row| row.swap(left, right)),
        }
        if check(&grid).status() == Status::Invalid {
            return grid;
        }
    }
}

/// An order of rows or columns that keeps each band or stack together.
pub(super) fn shuffled_in_groups(rng: &mut Rng, groups: usize, size: usize) -> Vec<usize> {
    let mut order = Vec::with_capacity(groups * size);
    for group in shuffled(rng, groups) {
        order.extend(shuffled(rng, size).into_iter().map(|line| group * size + line));
    }
    order
}

pub(super) fn shuffled(rng: &mut Rng, count: usize) -> Vec<usize> {
    let mut order: Vec<usize> = (0..count).collect();
    for index in 1..count {
        order.swap(index, below(rng, index + 1));
    }
    order
}

/// Draws 32 bits whatever the width of `usize`, so that a seed means the same everywhere.
pub(super) fn below(rng: &mut Rng, limit: usize) -> usize {
    rng.u32(..limit as u32) as usize
}
