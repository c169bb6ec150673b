//! The vector twin of `units.rs`, for a full 9x9. The instruction set is chosen at run time.
//!
//! Each of 1 to 8 becomes one bit of a byte, and 9 becomes no bit. Nine such bytes XOR to 0xFF
//! only when eight of them are the eight bits and the ninth adds nothing: each number once.
//!
//! A band of three rows is 27 cells, so it fits one 32-lane vector. Below, `band` and `stack`
//! number the thirds of the grid down and across, and `row` is a row within its band.

use fearless_simd::{Level, dispatch, mask8x32, prelude::*, u8x16, u8x32};

use super::quick::Quick;
use crate::sudoku::{Grid, Verdict};

/// A 9x9 as text: a byte for each cell. Any but `1` to `9` is a blank.
pub(crate) type Digits = [u8; 81];
/// The same with any bytes after it, which spare the vector code from staying inside.
pub(crate) type Padded = [u8; 96];

#[inline]
pub(crate) fn grid_of(digits: &[u8]) -> Grid {
    let mut rows = [[0; 9]; 9];
    for (cell, &digit) in rows.as_flattened_mut().iter_mut().zip(digits) {
        *cell = if digit.wrapping_sub(b'0') <= 9 { digit - b'0' } else { 0 };
    }
    rows.into()
}

const BIT_OF_NUMBER: [u8; 16] = [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0];
const EVERY_THIRD_LANE: u64 = 0o11_111_111_111;

/// The verdict, or `None` if the grid has a blank or a number out of range.
#[inline]
pub(super) fn check(rows: &[[u8; 9]; 9]) -> Option<Verdict> {
    let cells: &Digits = rows.as_flattened().first_chunk()?;
    let quick = dispatch!(Level::new(), simd => {
        broken_lanes(simd, cells, 1).needing_a_look(has_a_blank(simd, cells, 1))
    });
    quick.units().map(Verdict::from)
}

/// Checks an answer straight from its text, and against its givens if it has any.
#[inline(always)]
pub(crate) fn check_text<S: Simd>(
    simd: S,
    answer: &Padded,
    givens: Option<&Padded>,
    may_have_blanks: bool,
) -> Quick {
    let mut quick = broken_lanes(simd, answer, b'1');
    if may_have_blanks {
        quick = quick.needing_a_look(has_a_blank(simd, answer, b'1'));
    }
    if let Some(givens) = givens {
        quick = quick.changing_a_given(changes_a_given(simd, givens, answer));
    }
    quick
}

/// `one` is the byte that stands for the number 1.
#[inline(always)]
fn has_a_blank<S: Simd, const N: usize>(simd: S, cells: &[u8; N], one: u8) -> bool {
    let (top, middle, end) = (load(simd, cells, 0), load(simd, cells, 27), load(simd, cells, 49));
    (top - one).max(middle - one).max(end - one).simd_gt(8).any_true()
}

#[inline(always)]
fn broken_lanes<S: Simd, const N: usize>(simd: S, cells: &[u8; N], one: u8) -> Quick {
    let (top, middle) = (load(simd, cells, 0), load(simd, cells, 27));
    let bottom = load_last::<5, _, N>(simd, cells);
    let bands = bits(top - one) ^ bits(middle - one) ^ bits(bottom - one);
    let columns = bands ^ lower::<9, S>(bands) ^ lower::<18, S>(bands);

    // Lane `9 * row + 3 * stack + band` gets the three cells that a row and a block share.
    let first = weave(top, load(simd, cells, 26), load_last::<3, _, N>(simd, cells));
    let second = weave(load(simd, cells, 1), middle, load_last::<4, _, N>(simd, cells));
    let third = weave(load(simd, cells, 2), load(simd, cells, 28), bottom);
    let triples = bits(first - one) ^ bits(second - one) ^ bits(third - one);
    let rows = triples ^ lower::<3, S>(triples) ^ lower::<6, S>(triples);
    let blocks = triples ^ lower::<9, S>(triples) ^ lower::<18, S>(triples);

    Quick::new(lanes_missing_a_bit(rows), lanes_missing_a_bit(columns), lanes_missing_a_bit(blocks))
}

#[inline(always)]
fn changes_a_given<S: Simd>(simd: S, givens: &Padded, answer: &Padded) -> bool {
    let mut is_kept = mask8x32::splat(simd, true);
    for start in [0, 27, 49] {
        let (given, number) = (load(simd, givens, start), load(simd, answer, start));
        is_kept &= (given - b'1').simd_gt(8) | given.simd_eq(number);
    }
    !is_kept.all_true()
}

#[inline(always)]
fn load<S: Simd, const N: usize>(simd: S, cells: &[u8; N], start: usize) -> u8x32<S> {
    u8x32::from_slice(simd, &cells[start..start + 32])
}

/// The cells from `49 + PAST` on, which are too few to fill a vector.
#[inline(always)]
fn load_last<const PAST: usize, S: Simd, const N: usize>(simd: S, cells: &[u8; N]) -> u8x32<S> {
    match N >= 81 + PAST {
        true => load(simd, cells, 49 + PAST),
        false => lower::<PAST, S>(load(simd, cells, 49)),
    }
}

/// Moves every value down by `LANES` lanes.
#[inline(always)]
fn lower<const LANES: usize, S: Simd>(values: u8x32<S>) -> u8x32<S> {
    values.rotate_elements_left::<LANES>()
}

/// Takes lanes from three vectors in turn.
#[inline(always)]
fn weave<S: Simd>(first: u8x32<S>, second: u8x32<S>, third: u8x32<S>) -> u8x32<S> {
    let is_first = mask8x32::from_bitmask(first.simd, EVERY_THIRD_LANE);
    let is_second = mask8x32::from_bitmask(first.simd, EVERY_THIRD_LANE << 1);
    is_first.select(first, is_second.select(second, third))
}

#[inline(always)]
fn bits<S: Simd>(numbers_from_zero: u8x32<S>) -> u8x32<S> {
    let table = u8x32::block_splat(u8x16::from_slice(numbers_from_zero.simd, &BIT_OF_NUMBER));
    table.swizzle_dyn_within_blocks(numbers_from_zero)
}

#[inline(always)]
fn lanes_missing_a_bit<S: Simd>(units: u8x32<S>) -> u32 {
    !(units.simd_eq(0xFF).to_bitmask() as u32)
}
