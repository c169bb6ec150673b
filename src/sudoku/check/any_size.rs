//! The twin of `units.rs` for any size, which goes over the cells once and never branches on one.
//!
//! Each number becomes one bit. A unit has no repeat if its bits add up to what they OR to.

use crate::sudoku::{Grid, MAX_SIDE, Units, Verdict};

/// The sum and the union of some bits.
#[derive(Clone, Copy, Default)]
struct Seen(u64, u64);

impl Seen {
    #[inline(always)]
    fn add(&mut self, Seen(sum, union): Seen) {
        (self.0, self.1) = (self.0 + sum, self.1 | union);
    }

    #[inline(always)]
    fn repeats(self) -> u64 {
        u64::from(self.0 != self.1)
    }
}

/// The verdict, or `None` if the grid has a number out of range.
pub(super) fn check(grid: &Grid) -> Option<Verdict> {
    let (shape, values) = (grid.shape(), grid.values());
    if usize::from(grid.largest()) > shape.side() {
        return None;
    }
    // With the commonest boxes known to the compiler, it unrolls every loop.
    let [rows, columns, blocks] = match (shape.box_rows(), shape.box_columns()) {
        (2, 2) => repeats::<4>(values, 2, 2),
        (2, 3) => repeats::<6>(values, 2, 3),
        (3, 3) => repeats::<9>(values, 3, 3),
        (4, 4) => repeats::<16>(values, 4, 4),
        (height, width) => repeats::<MAX_SIDE>(values, height, width),
    };
    Some(Verdict { rows, columns, blocks, others: Vec::new(), has_blanks: !grid.is_full() })
}

#[inline(always)]
fn repeats<const MOST: usize>(values: &[u8], height: usize, width: usize) -> [Units; 3] {
    let side = height * width;
    let (mut columns, mut broken) = ([Seen::default(); MOST], [0; 3]);
    for band in 0..width {
        let mut blocks = [Seen::default(); MOST];
        for row in band * height..(band + 1) * height {
            let (cells, mut whole) = (&values[row * side..][..side], Seen::default());
            for (stack, block) in blocks[..height].iter_mut().enumerate() {
                let mut part = Seen::default();
                for column in stack * width..(stack + 1) * width {
                    // A blank has no bit.
                    let bit = 1u64.wrapping_shl(cells[column].into()) >> 1;
                    part.add(Seen(bit, bit));
                    columns[column].add(Seen(bit, bit));
                }
                block.add(part);
                whole.add(part);
            }
            broken[0] |= whole.repeats() << row;
        }
        (0..height)
            .for_each(|stack| broken[2] |= blocks[stack].repeats() << (band * height + stack));
    }
    (0..side).for_each(|column| broken[1] |= columns[column].repeats() << column);
    broken.map(Units)
}
