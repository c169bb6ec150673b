//! The sums that cells can make when their numbers must differ. A set of sums has a bit for each.

use std::sync::LazyLock;

use super::candidates::{bounds, numbers_from, strike_placed};
use super::{ones, sums};

/// On a larger grid the table would be too large, and sums would not fit a set.
pub(super) const LARGEST_SIDE: usize = 9;
const SUMS: usize = 46;

/// For some numbers to choose from, and how many to choose.
#[derive(Clone, Copy)]
struct Choices {
    sums: u64,
    /// For each sum, the numbers that are in some choice that makes it.
    numbers: [u16; SUMS],
}

static TABLE: LazyLock<Vec<[Choices; LARGEST_SIDE + 1]>> = LazyLock::new(|| {
    let mut table =
        vec![[Choices { sums: 0, numbers: [0; SUMS] }; LARGEST_SIDE + 1]; 1 << LARGEST_SIDE];
    for chosen in 0..table.len() {
        let (count, sum) =
            (chosen.count_ones() as usize, ones((chosen as u64) << 1).sum::<usize>());
        for (_, row) in
            table.iter_mut().enumerate().filter(|(offered, _)| offered & chosen == chosen)
        {
            row[count].sums |= 1 << sum;
            row[count].numbers[sum] |= (chosen as u16) << 1;
        }
    }
    table
});

/// A look at such cells, in which no placed number is a candidate of another.
#[derive(Clone, Copy, Default)]
pub(super) struct DistinctSum {
    placed: usize,
    open: usize,
    /// The positions of the first and last open cells.
    ends: [usize; 2],
    offered: u64,
    /// Of the open cells, were they free to repeat.
    least: i64,
    most: i64,
}

impl DistinctSum {
    pub(super) fn of(cells: &[u64]) -> DistinctSum {
        let mut it = DistinctSum::default();
        for (at, &cell) in cells.iter().enumerate() {
            if cell.is_power_of_two() {
                it.placed += cell.trailing_zeros() as usize;
            } else {
                it.ends = [if it.open == 0 { at } else { it.ends[0] }, at];
                (it.open, it.offered) = (it.open + 1, it.offered | cell);
                let (low, high) = bounds(cell);
                (it.least, it.most) = (it.least + low, it.most + high);
            }
        }
        it
    }

    fn choices(&self) -> &'static Choices {
        &TABLE[self.offered as usize >> 1][self.open]
    }

    /// There may be too many, with three or more open cells.
    pub(super) fn sums(&self, cells: &[u64]) -> u64 {
        let [a, b] = self.ends.map(|at| cells[at]);
        let of_open = match self.open {
            0 => 1,
            1 => a,
            2 => ones(a).fold(0, |all, number| all | (b & !(1 << number)) << number),
            _ => self.choices().sums & numbers_from(self.least, self.most),
        };
        of_open << self.placed
    }

    /// Keeps the candidates that can make one of these sums, which are among [`Self::sums`].
    pub(super) fn keep(&self, cells: &mut [u64], sums: u64) {
        let (sums, [first, last]) = (sums >> self.placed, self.ends);
        match self.open {
            0 => {}
            1 => cells[first] &= sums,
            2 => {
                let (mut firsts, mut lasts) = (0, 0);
                for number in ones(cells[first]) {
                    let partners = cells[last] & sums >> number & !(1 << number);
                    (firsts, lasts) =
                        (firsts | u64::from(partners != 0) << number, lasts | partners);
                }
                (cells[first], cells[last]) = (firsts, lasts);
            }
            _ => {
                let numbers = ones(sums).fold(0, |all, sum| all | self.choices().numbers[sum]);
                let (least, most) = bounds(sums);
                for cell in cells.iter_mut().filter(|cell| !cell.is_power_of_two()) {
                    let (low, high) = bounds(*cell);
                    *cell &= u64::from(numbers)
                        & numbers_from(least - (self.most - high), most - (self.least - low));
                }
            }
        }
    }
}

/// Keeps the candidates that can make the sum, and says whether any can.
pub(super) fn narrow_to_sum(cells: &mut [u64], sum: u32, side: usize, are_distinct: bool) -> bool {
    if cells.is_empty() || cells.contains(&0) {
        return cells.is_empty() && sum == 0;
    }
    if !are_distinct || side > LARGEST_SIDE {
        sums::narrow_by_bounds(cells, sum);
        return !cells.contains(&0);
    }
    if !strike_placed(cells) || cells.contains(&0) {
        return false;
    }
    let look = DistinctSum::of(cells);
    match look.sums(cells) & 1u64.checked_shl(sum).unwrap_or(0) {
        0 => return false,
        wanted => look.keep(cells, wanted),
    }
    !cells.contains(&0)
}
