//! The vector twin of `units.rs`, for a full 9x9. The instruction set is chosen at run time.
//!
//! Each of 1 to 8 becomes one bit of a byte, and 9 becomes no bit. Nine such bytes XOR to 0xFF
//! only when eight of them are the eight bits and the ninth adds nothing: each number once.
//!
//! A band of three rows is 27 cells, so it fits one 32-lane vector. Below, `band` and `stack`
//! number the thirds of the grid down and across, and `row` is a row within its band.

use fearless_simd::{Level, dispatch, mask8x32, prelude::*, u8x16, u8x32};

use crate::sudoku::{BrokenUnits, Grid, Place, Shape, Verdict, ones};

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
const BAND_LANES: u32 = (1 << 27) - 1;

/// The verdict, or `None` if the grid has a blank or a number out of range.
#[inline]
pub(super) fn check(rows: &[[u8; 9]; 9]) -> Option<Verdict> {
    let cells: &Digits = rows.as_flattened().first_chunk()?;
    let broken = dispatch!(Level::new(), simd => broken_lanes(simd, cells, 1))?;
    Some(broken.units().into())
}

/// What the vector code found in one line of text.
#[derive(Clone, Copy)]
pub(crate) struct Quick {
    broken: BrokenLanes,
    /// For each band, a bit for each cell.
    changed_givens: [u32; 3],
}

impl Quick {
    #[inline(always)]
    pub(crate) fn is_valid(self) -> bool {
        let BrokenLanes { rows, columns, blocks } = self.broken;
        (rows | columns | blocks == 0) & self.keeps_givens()
    }

    #[inline(always)]
    fn keeps_givens(self) -> bool {
        let [top, middle, bottom] = self.changed_givens;
        top | middle | bottom == 0
    }

    #[inline(always)]
    pub(crate) fn verdict(self) -> Verdict {
        let bands = self.changed_givens.into_iter().enumerate();
        let indexes =
            bands.flat_map(|(band, bits)| ones(bits.into()).map(move |it| 27 * band + it));
        let others = indexes.map(|index| Place::Given(Shape::CLASSIC.cell_at(index))).collect();
        Verdict { others, ..self.broken.units().into() }
    }

    /// The verdict in six bytes, if it keeps its givens.
    #[inline(always)]
    pub(crate) fn units(self) -> Option<BrokenUnits> {
        self.keeps_givens().then(|| self.broken.units())
    }
}

/// Checks each answer, and its givens if it has any, straight from their text. `report` gets
/// the answer's position, and `None` where the answer has a blank.
#[inline(always)]
pub(crate) fn check_each<'a>(
    lines: impl Iterator<Item = (Option<&'a Padded>, &'a Padded)>,
    report: impl FnMut(usize, Option<Quick>),
) {
    dispatch!(Level::new(), simd => check_each_with(simd, lines, report));
}

#[inline(always)]
pub(super) fn check_each_with<'a, S: Simd>(
    simd: S,
    lines: impl Iterator<Item = (Option<&'a Padded>, &'a Padded)>,
    mut report: impl FnMut(usize, Option<Quick>),
) {
    for (position, (givens, answer)) in lines.enumerate() {
        let changed_givens = match givens {
            Some(givens) => changed_cells(simd, givens, answer),
            None => [0; 3],
        };
        let broken = broken_lanes(simd, answer, b'1');
        report(position, broken.map(|broken| Quick { broken, changed_givens }));
    }
}

/// A bit for each broken unit, still in the lane where it was worked out.
#[derive(Clone, Copy)]
struct BrokenLanes {
    /// Bit `9 * row + band`.
    rows: u32,
    /// Bit `column`.
    columns: u32,
    /// Bit `3 * stack + band`.
    blocks: u32,
}

/// `one` is the byte that stands for the number 1.
#[inline(always)]
fn broken_lanes<S: Simd, const N: usize>(simd: S, cells: &[u8; N], one: u8) -> Option<BrokenLanes> {
    let (top, middle, bottom) = (
        load(simd, cells, 0) - one,
        load(simd, cells, 27) - one,
        load_last::<5, _, N>(simd, cells) - one,
    );
    if top.max(middle).max(bottom).simd_gt(8).to_bitmask() as u32 & BAND_LANES != 0 {
        return None;
    }

    let bands = bits(top) ^ bits(middle) ^ bits(bottom);
    let columns = bands ^ lower::<9, S>(bands) ^ lower::<18, S>(bands);

    // Lane `9 * row + 3 * stack + band` gets the three cells that a row and a block share.
    let first =
        weave(load(simd, cells, 0), load(simd, cells, 26), load_last::<3, _, N>(simd, cells)) - one;
    let second =
        weave(load(simd, cells, 1), load(simd, cells, 27), load_last::<4, _, N>(simd, cells)) - one;
    let third =
        weave(load(simd, cells, 2), load(simd, cells, 28), load_last::<5, _, N>(simd, cells)) - one;
    let triples = bits(first) ^ bits(second) ^ bits(third);
    let rows = triples ^ lower::<3, S>(triples) ^ lower::<6, S>(triples);
    let blocks = triples ^ lower::<9, S>(triples) ^ lower::<18, S>(triples);

    Some(BrokenLanes {
        rows: lanes_missing_a_bit(rows) & 0o007_007_007,
        columns: lanes_missing_a_bit(columns) & 0o777,
        blocks: lanes_missing_a_bit(blocks) & 0o777,
    })
}

#[inline(always)]
fn changed_cells<S: Simd>(simd: S, givens: &Padded, answer: &Padded) -> [u32; 3] {
    let mut changed = [0; 3];
    for (band, changed) in changed.iter_mut().enumerate() {
        let (given, number) = (load(simd, givens, 27 * band), load(simd, answer, 27 * band));
        let is_kept = (given - b'1').simd_gt(8) | given.simd_eq(number);
        *changed = !(is_kept.to_bitmask() as u32) & BAND_LANES;
    }
    changed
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

impl BrokenLanes {
    #[inline(always)]
    fn units(self) -> BrokenUnits {
        let rows = (self.rows | self.rows >> 6 | self.rows >> 12) & 0o777;
        BrokenUnits([transpose(rows), self.columns as u16, transpose(self.blocks)])
    }
}

/// Moves bit `3 * a + b` to `3 * b + a`.
#[inline(always)]
fn transpose(bits: u32) -> u16 {
    let diagonal = bits & 0o421;
    let near = (bits & 0o042) << 2 | (bits & 0o210) >> 2;
    let far = (bits & 0o004) << 4 | (bits & 0o100) >> 4;
    (diagonal | near | far) as u16
}
