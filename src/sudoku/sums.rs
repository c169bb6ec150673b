//! Which numbers can still make a sum. A set of numbers has bit `n` for the number `n`.

use super::candidates::{bounds, numbers_from};

/// Past this many sets, listing them costs more than it saves.
const MOST_SETS: usize = 600;

/// Every set of `count` different numbers up to `side` that makes `sum`, unless they are many.
pub(super) fn sets_making(sum: u32, count: usize, side: usize) -> Option<Vec<u64>> {
    fn extend(sets: &mut Vec<u64>, chosen: u64, sum: usize, count: usize, largest: usize) {
        if count > largest || sets.len() > MOST_SETS {
            return;
        }
        let least = count * (count + 1) / 2;
        if !(least..=least + count * (largest - count)).contains(&sum) {
            return;
        }
        if count == 0 {
            return sets.push(chosen);
        }
        for number in 1..=largest.min(sum) {
            extend(sets, chosen | 1 << number, sum - number, count - 1, number - 1);
        }
    }
    let mut sets = Vec::new();
    extend(&mut sets, 0, sum as usize, count, side);
    (sets.len() <= MOST_SETS).then_some(sets)
}

/// Keeps the candidates that belong to a set which still fits the cells. Returns the numbers
/// that every such set has.
pub(super) fn narrow_by_sets(candidates: &mut [u64], sets: impl Iterator<Item = u64>) -> u64 {
    let available = candidates.iter().fold(0, |all, cell| all | cell);
    let (mut possible, mut required) = (0, u64::MAX);
    for set in sets {
        if set & !available == 0 && candidates.iter().all(|cell| cell & set != 0) {
            possible |= set;
            required &= set;
        }
    }
    for cell in candidates {
        *cell &= possible;
    }
    required
}

/// Keeps the candidates that are neither too small nor too large, whatever the others become.
pub(super) fn narrow_by_bounds(candidates: &mut [u64], sum: u32) {
    let least: i64 = candidates.iter().map(|&cell| bounds(cell).0).sum();
    let most: i64 = candidates.iter().map(|&cell| bounds(cell).1).sum();
    let sum = i64::from(sum);
    for cell in candidates {
        let (low, high) = bounds(*cell);
        *cell &= numbers_from(sum - (most - high), sum - (least - low));
    }
}
