//! Where each number may still stand in a 9x9, and all that follows from that without a guess.
//!
//! A band is three rows, and a stack three columns. One number's places in one band are 27 bits
//! in reading order, so in the octal masks below a digit is what a row and a box share.
//!
//! Each half of a vector holds a number's three bands and an empty lane. Every deduction is made
//! for all numbers and bands at once, with no branch.

use fearless_simd::{prelude::*, u8x16, u8x32, u32x8};

use super::numbers::{COUNT_BITS, Numbers};
use crate::sudoku::{BLANK, Grid, ones};

const BAND: u32 = 0o777_777_777;
const ROW_STARTS: u32 = 0o001_001_001;
const BOX_STARTS: u32 = 0o111_111_111;
/// The cells of a whole grid, for both of a vector's numbers.
const GRID: [u32; 8] = [BAND, BAND, BAND, 0, BAND, BAND, BAND, 0];
/// The last vector holds only the number 9, and would hold a tenth here.
const TENTH: [u32; 8] = [0, 0, 0, 0, BAND, BAND, BAND, 0];

#[derive(Clone, Copy)]
pub(super) struct Board<S: Simd>([u32x8<S>; 5]);

/// One number in one cell.
#[derive(Clone, Copy)]
pub(super) struct Guess {
    band: usize,
    /// The cell's bit in its band.
    cell: u32,
    /// Counted from 0.
    number: usize,
}

pub(super) enum Progress {
    Impossible,
    Solved,
    Stuck,
}

impl<S: Simd> Board<S> {
    /// `None` if a given is out of range.
    #[inline(always)]
    pub(super) fn new(simd: S, givens: &[[u8; 9]; 9]) -> Option<Board<S>> {
        let mut padded = [BLANK; 96];
        padded[..81].copy_from_slice(givens.as_flattened());
        let mut places = [[0; 8]; 5];
        for band in 0..3 {
            let cells = u8x32::from_slice(simd, &padded[27 * band..][..32]);
            if cells.simd_gt(9).any_true() {
                return None;
            }
            let blanks = cells.simd_eq(BLANK).to_bitmask();
            for number in 0..9 {
                let given = cells.simd_eq(number as u8 + 1).to_bitmask();
                places[number / 2][lane(number, band)] = (blanks | given) as u32 & BAND;
            }
        }
        let mut board = Board([u32x8::splat(simd, 0); 5]);
        for (vector, places) in board.0.iter_mut().zip(&places) {
            *vector = u32x8::from_slice(simd, places);
        }
        Some(board)
    }

    /// Strikes out places until no more can be.
    #[inline(always)]
    pub(super) fn deduce(&mut self) -> Progress {
        let simd = self.0[0].simd;
        let (nothing, grid) = (u32x8::splat(simd, 0), u32x8::from_slice(simd, &GRID));
        let mut contested = self.cells_with_more_than::<2>()[1];
        loop {
            let before = self.0;
            let (mut alone, mut taken) = ([nothing; 5], nothing);
            for (places, alone) in self.0.iter_mut().zip(&mut alone) {
                // A cell that has no other number left is this number's place in its row.
                let forced = *places & !contested;
                *places = fit_stacks(fit_bands(forced | *places & !whole_rows(forced)));
                *alone = alone_in_row(*places);
                taken |= *alone;
            }
            // A number's only place in a row is no place for another.
            taken |= other_number(taken);
            let mut changes = nothing;
            for ((places, alone), before) in self.0.iter_mut().zip(alone).zip(before) {
                *places &= alone | !taken;
                changes |= *places ^ before;
            }

            let possible;
            [possible, contested] = self.cells_with_more_than();
            if !is_empty(possible ^ grid) || self.lacks_a_number() {
                return Progress::Impossible;
            }
            if is_empty(changes) {
                // They differ if two numbers need one cell, or two cells of a row one number.
                return match (is_empty(taken ^ contested ^ grid), is_empty(contested)) {
                    (false, _) => Progress::Impossible,
                    (true, true) => Progress::Solved,
                    (true, false) => Progress::Stuck,
                };
            }
        }
    }

    /// For each `n`, the cells that may hold more than `n` numbers, in both halves of a vector.
    #[inline(always)]
    fn cells_with_more_than<const N: usize>(&self) -> [u32x8<S>; N] {
        let mut half = [u32x8::splat(self.0[0].simd, 0); N];
        for places in self.0 {
            for n in (1..N).rev() {
                half[n] |= half[n - 1] & places;
            }
            half[0] |= places;
        }
        let mut both = half;
        for n in 0..N {
            both[n] |= other_number(half[n]);
            for own in 0..n {
                both[n] |= half[own] & other_number(half[n - 1 - own]);
            }
        }
        both
    }

    /// Whether some band has no place left for some number.
    #[inline(always)]
    fn lacks_a_number(&self) -> bool {
        let [a, b, c, d, last] = self.0;
        let last = last | u32x8::from_slice(last.simd, &TENTH);
        let least = a.min(b).min(c.min(d)).min(last);
        (least | !u32x8::from_slice(last.simd, &GRID)).simd_eq(0).any_true()
    }

    /// A number for a cell that has two left, if any has, on a board that is stuck.
    #[inline(always)]
    pub(super) fn guess(&self) -> Guess {
        let [_, open, many] = self.cells_with_more_than();
        let cells = if is_empty(open & !many) { open } else { open & !many };
        let band = (0..3).max_by_key(|&band| cells[band].count_ones()).unwrap_or(0);
        let cell = cells[band] & cells[band].wrapping_neg();
        let mut numbers = 0u32;
        for number in 0..9 {
            numbers |= u32::from(self.0[number / 2][lane(number, band)] & cell != 0) << number;
        }
        Guess { band, cell, number: numbers.trailing_zeros() as usize }
    }

    /// Makes the guess, and returns the board on which it is wrong.
    #[inline(always)]
    pub(super) fn split(&mut self, Guess { band, cell, number }: Guess) -> Board<S> {
        let mut otherwise = *self;
        otherwise.0[number / 2][lane(number, band)] &= !cell;
        for other in (0..9).filter(|&other| other != number) {
            self.0[other / 2][lane(other, band)] &= !cell;
        }
        otherwise
    }

    /// For each cell, the numbers that may stand there.
    #[inline(always)]
    pub(super) fn candidates(&self) -> [Numbers; 81] {
        let mut candidates = [0; 81];
        for (band, cells) in candidates.chunks_exact_mut(27).enumerate() {
            for number in (0..9).rev() {
                let places = self.0[number / 2][lane(number, band)];
                for (cell, numbers) in cells.iter_mut().enumerate() {
                    *numbers = *numbers << COUNT_BITS | u64::from(places >> cell & 1);
                }
            }
        }
        candidates
    }

    /// The numbers of a solved board.
    #[inline(always)]
    pub(super) fn grid(&self) -> Grid {
        let mut rows = [[BLANK; 9]; 9];
        for (band, cells) in rows.as_flattened_mut().chunks_exact_mut(27).enumerate() {
            for number in 0..9 {
                for cell in ones(self.0[number / 2][lane(number, band)].into()).take(3) {
                    cells[cell] = number as u8 + 1;
                }
            }
        }
        rows.into()
    }
}

#[inline(always)]
fn lane(number: usize, band: usize) -> usize {
    number % 2 * 4 + band
}

/// A number stands once in each row and box of a band. So it can be where a row meets a box only
/// if the other two rows can share out the other two boxes.
#[inline(always)]
fn fit_bands<S: Simd>(places: u32x8<S>) -> u32x8<S> {
    let meetings = (places | places >> 1 | places >> 2) & BOX_STARTS;
    let next_box = meetings >> 3 & 0o011_011_011 | meetings << 6 & 0o100_100_100;
    let last_box = meetings >> 6 & 0o001_001_001 | meetings << 3 & 0o110_110_110;
    let fitting = next_row(next_box & next_row(last_box) | last_box & next_row(next_box));
    places & ((fitting << 3) - fitting)
}

/// The same for the columns and boxes of a stack.
#[inline(always)]
fn fit_stacks<S: Simd>(places: u32x8<S>) -> u32x8<S> {
    let meetings = places | places >> 9 | places >> 18;
    let next_column = meetings >> 1 & 0o333 | meetings << 2 & 0o444;
    let last_column = meetings >> 2 & 0o111 | meetings << 1 & 0o666;
    let fitting =
        next_band(next_column & next_band(last_column) | last_column & next_band(next_column));
    places & (fitting | fitting << 9 | fitting << 18)
}

/// The places that are the only one in their row. An empty row may spoil the result for its band,
/// but such a board is impossible anyway.
#[inline(always)]
fn alone_in_row<S: Simd>(places: u32x8<S>) -> u32x8<S> {
    let after_first = places & (places - ROW_STARTS);
    places & !whole_rows(after_first)
}

/// Every cell of the rows that have any of these.
#[inline(always)]
fn whole_rows<S: Simd>(cells: u32x8<S>) -> u32x8<S> {
    const ROW_ENDS: u32 = ROW_STARTS << 8;
    const BEFORE_ENDS: u32 = ROW_ENDS - ROW_STARTS;
    // Any cell before the last of its row carries into the last.
    let ends = (((cells & BEFORE_ENDS) + BEFORE_ENDS) | cells) & ROW_ENDS;
    (ends << 1) - (ends >> 8)
}

/// Gives each row the bits of the next, and the last those of the first.
#[inline(always)]
fn next_row<S: Simd>(cells: u32x8<S>) -> u32x8<S> {
    cells >> 9 | cells << 18 & BAND
}

/// The same for bands.
#[inline(always)]
fn next_band<S: Simd>(cells: u32x8<S>) -> u32x8<S> {
    const BYTES: [u8; 16] = [4, 5, 6, 7, 8, 9, 10, 11, 0, 1, 2, 3, 12, 13, 14, 15];
    cells.swizzle_dyn_within_blocks(u8x32::block_splat(u8x16::from_slice(cells.simd, &BYTES)))
}

/// Swaps a vector's two numbers.
#[inline(always)]
fn other_number<S: Simd>(cells: u32x8<S>) -> u32x8<S> {
    cells.rotate_elements_left::<4>()
}

#[inline(always)]
fn is_empty<S: Simd>(cells: u32x8<S>) -> bool {
    cells.simd_eq(0).all_true()
}
