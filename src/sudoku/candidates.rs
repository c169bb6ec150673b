//! What the solver lends a rule to narrow.

/// The numbers that may still stand in each of a rule's cells.
pub(crate) struct Candidates<'a> {
    /// In the order of the rule's cells. Bit `n` stands for the number `n`.
    pub cells: &'a mut [u64],
    pub side: usize,
    /// The work done, in looks at a cell or at a set of numbers. One look at each cell is counted
    /// already; a rule that does more adds it, so that the search ends in time.
    pub steps: usize,
}

impl<'a> Candidates<'a> {
    pub(super) fn new(cells: &'a mut [u64], side: usize) -> Candidates<'a> {
        Candidates { steps: cells.len(), cells, side }
    }

    pub(super) fn every_number(&self) -> u64 {
        numbers_up_to(self.side)
    }
}

pub(super) fn numbers_up_to(largest: usize) -> u64 {
    (1 << (largest + 1)) - 2
}
