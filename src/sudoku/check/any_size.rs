//! The twin of `units.rs` for any size, which goes over the cells once and never branches on one.
//!
//! Each number becomes one bit, and a count of one far above it. A unit has no repeat if their sum
//! has as many bits as it counts, since two equal bits carry.

use fearless_simd::{Level, dispatch};

use crate::sudoku::{Grid, MAX_SIDE, Units, Verdict};

const COUNT_SHIFT: u32 = 48;

/// What each number adds to its units. A blank adds nothing.
static AMOUNTS: [u64; 256] = {
    let (mut amounts, mut number) = ([0; 256], 1);
    while number <= MAX_SIDE {
        amounts[number] = 1 << number | 1 << COUNT_SHIFT;
        number += 1;
    }
    amounts
};

#[inline(always)]
fn has_a_repeat(sum: u64) -> u64 {
    u64::from(u64::from((sum << (64 - COUNT_SHIFT)).count_ones()) != sum >> COUNT_SHIFT)
}

/// The verdict, or `None` if the grid has a number out of range.
#[inline]
pub(super) fn check(grid: &Grid) -> Option<Verdict> {
    dispatch!(Level::new(), _ => check_with_any_instructions(grid))
}

#[inline(always)]
fn check_with_any_instructions(grid: &Grid) -> Option<Verdict> {
    let (shape, values) = (grid.shape(), grid.values());
    if usize::from(grid.largest()) > shape.side() {
        return None;
    }
    // With the commonest boxes known to the compiler, it unrolls every loop.
    Some(match (shape.box_rows(), shape.box_columns()) {
        (2, 2) => verdict::<4>(values, 2, 2),
        (2, 3) => verdict::<6>(values, 2, 3),
        (3, 3) => verdict::<9>(values, 3, 3),
        (height, 4) => verdict::<MAX_SIDE>(values, height, 4),
        (height, width) => verdict::<MAX_SIDE>(values, height, width),
    })
}

#[inline(always)]
fn verdict<const MOST: usize>(values: &[u8], height: usize, width: usize) -> Verdict {
    let side = height * width;
    let (mut columns, mut broken) = ([0; MOST], [0; 3]);
    for band in 0..width {
        let (mut blocks, above) = (0, columns);
        for row in band * height..(band + 1) * height {
            let (cells, mut whole) = (&values[row * side..][..side], 0);
            for (cells, columns) in cells.chunks_exact(width).zip(columns.chunks_exact_mut(width)) {
                for (&cell, column) in cells.iter().zip(columns) {
                    let amount = AMOUNTS[usize::from(cell)];
                    (*column, whole) = (*column + amount, whole + amount);
                }
            }
            broken[0] |= has_a_repeat(whole) << row;
        }
        // A block is what its columns have gained in this band.
        for stack in 0..height {
            let gains = (stack * width..(stack + 1) * width).map(|at| columns[at] - above[at]);
            blocks |= has_a_repeat(gains.sum()) << stack;
        }
        broken[2] |= blocks << (band * height);
    }
    (0..side).for_each(|column| broken[1] |= has_a_repeat(columns[column]) << column);
    let has_blanks = columns[..side].iter().sum::<u64>() >> COUNT_SHIFT != (side * side) as u64;
    let [rows, columns, blocks] = broken.map(Units);
    Verdict { rows, columns, blocks, others: Vec::new(), has_blanks }
}
