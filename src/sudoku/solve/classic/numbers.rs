//! Sets and counts of the numbers 1 to 9 in one word, to work on all nine without a branch.

/// Seven bits for each number, from 1 upwards. Adding a set counts its numbers.
pub(super) type Counts = u64;
/// A set: counts of none or one.
pub(super) type Numbers = u64;

pub(super) const COUNT_BITS: u32 = 7;
const LARGEST_COUNT: u64 = (1 << COUNT_BITS) - 1;
pub(super) const EVERY_NUMBER: Numbers = (u64::MAX >> 1) / LARGEST_COUNT;

/// The set of one number, if it is in range.
#[inline(always)]
pub(super) fn only(number: u8) -> Option<Numbers> {
    matches!(number, 1..=9).then(|| 1 << (COUNT_BITS * u32::from(number - 1)))
}

#[inline(always)]
pub(super) fn every_if(condition: bool) -> Numbers {
    EVERY_NUMBER & u64::from(condition).wrapping_neg()
}

#[inline(always)]
pub(super) fn least(numbers: Numbers) -> u8 {
    (numbers.trailing_zeros() / COUNT_BITS + 1) as u8
}

/// Multiplying adds all the counts up in the place of the last.
#[inline(always)]
pub(super) fn how_many(numbers: Numbers) -> usize {
    (numbers.wrapping_mul(EVERY_NUMBER) >> (8 * COUNT_BITS) & LARGEST_COUNT) as usize
}

#[inline(always)]
pub(super) fn count_of(number: Numbers, counts: Counts) -> usize {
    (counts >> number.trailing_zeros() & LARGEST_COUNT) as usize
}

#[inline(always)]
pub(super) fn repeats(counts: Counts) -> bool {
    counts & !EVERY_NUMBER != 0
}

/// A count from 2 to 9 carries into its fifth bit.
#[inline(always)]
pub(super) fn repeated(counts: Counts) -> Numbers {
    (counts + 14 * EVERY_NUMBER) >> 4 & EVERY_NUMBER
}

/// A count from 1 to 9 borrows from its fifth bit.
#[inline(always)]
pub(super) fn missing(counts: Counts) -> Numbers {
    (16 * EVERY_NUMBER - counts) >> 4 & EVERY_NUMBER
}
