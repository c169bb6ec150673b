//! What the vector checker finds in one 9x9, small enough to be stored without a branch.

use crate::sudoku::BrokenUnits;

const ROW_LANES: u32 = 0o7_007_007;
const NINE_LANES: u32 = 0o777;
const COLUMNS_SHIFT: u32 = 21;
const BLOCKS_SHIFT: u32 = 30;
const CHANGES_A_GIVEN: u64 = 1 << 40;
/// It has a blank, say, so that the plain checker must judge it.
const NEEDS_A_LOOK: u64 = 1 << 41;

/// A bit for each broken unit, still in the lane where it was worked out, and two flags.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Quick(u64);

impl Quick {
    /// Each has a bit for every lane. Those that count are `9 * row + band` for the rows, `column`
    /// for the columns and `3 * stack + band` for the blocks.
    #[inline(always)]
    pub(super) fn new(rows: u32, columns: u32, blocks: u32) -> Quick {
        let low = rows & ROW_LANES | (columns & NINE_LANES) << COLUMNS_SHIFT;
        Quick(u64::from(low) | u64::from(blocks & NINE_LANES) << BLOCKS_SHIFT)
    }

    #[inline(always)]
    pub(super) fn changing_a_given(self, does: bool) -> Quick {
        Quick(self.0 | (CHANGES_A_GIVEN * u64::from(does)))
    }

    #[inline(always)]
    pub(crate) fn needing_a_look(self, does: bool) -> Quick {
        Quick(self.0 | (NEEDS_A_LOOK * u64::from(does)))
    }

    /// How many rows, columns and blocks are broken.
    #[inline(always)]
    pub(crate) fn counts(self) -> [usize; 3] {
        let nine = |shift: u32| (self.0 >> shift) as u32 & NINE_LANES;
        let lanes = [self.0 as u32 & ROW_LANES, nine(COLUMNS_SHIFT), nine(BLOCKS_SHIFT)];
        lanes.map(|lanes| lanes.count_ones() as usize)
    }

    #[inline(always)]
    pub(crate) fn is_valid(self) -> bool {
        self.0 == 0
    }

    /// If so, nothing else is known of it.
    #[inline(always)]
    pub(crate) fn needs_a_look(self) -> bool {
        self.0 & NEEDS_A_LOOK != 0
    }

    /// The verdict, if the grid is full and keeps its givens.
    #[inline(always)]
    pub(crate) fn units(self) -> Option<BrokenUnits> {
        let rows = self.0 as u32 & ROW_LANES;
        let nine = |shift: u32| (self.0 >> shift) as u32 & NINE_LANES;
        let rows = transpose((rows | rows >> 6 | rows >> 12) & NINE_LANES);
        let units = BrokenUnits([rows, nine(COLUMNS_SHIFT) as u16, transpose(nine(BLOCKS_SHIFT))]);
        (self.0 < CHANGES_A_GIVEN).then_some(units)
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
