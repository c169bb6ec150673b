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

#[inline]
pub(crate) fn grid_of(digits: &Digits) -> Grid {
    let mut rows = [[0; 9]; 9];
    for (cell, &digit) in rows.as_flattened_mut().iter_mut().zip(digits) {
        *cell = if digit.wrapping_sub(b'0') <= 9 { digit - b'0' } else { 0 };
    }
    rows.into()
}

const BIT_OF_NUMBER: [u8; 16] = [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0];
const EVERY_THIRD_LANE: u64 = 0o11_111_111_111;
/// Three loads cover the 81 cells; the last overlaps the second so as to stay inside them.
const LOADS: [usize; 3] = [0, 27, 49];

/// The verdict, or `None` if the grid has a blank or a number out of range.
#[inline]
pub(super) fn check(rows: &[[u8; 9]; 9]) -> Option<Verdict> {
    let cells = rows.as_flattened().first_chunk()?;
    let broken = dispatch!(Level::new(), simd => broken_lanes(simd, cells, 1))?;
    Some(broken.units().into())
}

/// What the vector code found in one line of text.
#[derive(Clone, Copy)]
pub(crate) struct Quick {
    broken: BrokenLanes,
    /// A bit for each cell, in reading order.
    changed_givens: u128,
}

impl Quick {
    #[inline(always)]
    pub(crate) fn is_valid(self) -> bool {
        let BrokenLanes { rows, columns, blocks } = self.broken;
        u128::from(rows | columns | blocks) | self.changed_givens == 0
    }

    #[inline(always)]
    pub(crate) fn verdict(self) -> Verdict {
        let cells = self.changed_givens;
        let indexes = ones(cells as u64).chain(ones((cells >> 64) as u64).map(|index| index + 64));
        let others = indexes.map(|index| Place::Given(Shape::CLASSIC.cell_at(index))).collect();
        Verdict { others, ..self.broken.units().into() }
    }

    /// The verdict in six bytes, if it keeps its givens.
    #[inline(always)]
    pub(crate) fn units(self) -> Option<BrokenUnits> {
        (self.changed_givens == 0).then(|| self.broken.units())
    }
}

/// Checks each answer, and its givens if it has any, straight from their text. `report` gets
/// the answer's position, and `None` where the answer has a blank.
#[inline(always)]
pub(crate) fn check_each<'a>(
    lines: impl Iterator<Item = (Option<&'a Digits>, &'a Digits)>,
    report: impl FnMut(usize, Option<Quick>),
) {
    dispatch!(Level::new(), simd => check_each_with(simd, lines, report));
}

#[inline(always)]
pub(super) fn check_each_with<'a, S: Simd>(
    simd: S,
    lines: impl Iterator<Item = (Option<&'a Digits>, &'a Digits)>,
    mut report: impl FnMut(usize, Option<Quick>),
) {
    for (position, (givens, answer)) in lines.enumerate() {
        let changed_givens = match givens {
            Some(givens) => changed_cells(simd, givens, answer),
            None => 0,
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
fn broken_lanes<S: Simd>(simd: S, cells: &[u8; 81], one: u8) -> Option<BrokenLanes> {
    let [top, middle, end] = LOADS;
    let (top, middle, end) =
        (load(simd, cells, top), load(simd, cells, middle), load(simd, cells, end));
    let (top, middle, end) = (top - one, middle - one, end - one);
    if top.max(middle).max(end).simd_gt(8).any_true() {
        return None;
    }
    let bottom = lower::<5, S>(end);

    let bands = bits(top) ^ bits(middle) ^ bits(bottom);
    let columns = bands ^ lower::<9, S>(bands) ^ lower::<18, S>(bands);

    // Lane `9 * row + 3 * stack + band` gets the three cells that a row and a block share.
    let first = weave(top, load(simd, cells, 26) - one, lower::<3, S>(end));
    let second = weave(load(simd, cells, 1) - one, middle, lower::<4, S>(end));
    let third = weave(load(simd, cells, 2) - one, load(simd, cells, 28) - one, bottom);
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
fn changed_cells<S: Simd>(simd: S, givens: &Digits, answer: &Digits) -> u128 {
    let mut changed = 0;
    for start in LOADS {
        let (given, number) = (load(simd, givens, start), load(simd, answer, start));
        let is_kept = (given - b'1').simd_gt(8) | given.simd_eq(number);
        changed |= u128::from(!(is_kept.to_bitmask() as u32)) << start;
    }
    changed
}

#[inline(always)]
fn load<S: Simd>(simd: S, cells: &[u8; 81], start: usize) -> u8x32<S> {
    u8x32::from_slice(simd, &cells[start..start + 32])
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
