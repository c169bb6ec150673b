//! What the solver lends a rule to narrow.

/// The numbers that may still stand in each of a rule's cells.
pub(crate) struct Candidates<'a> {
    /// In the order of the rule's cells. Bit `n` stands for the number `n`.
    pub cells: &'a mut [u64],
    pub side: usize,
    /// The work done, in looks at a cell or at a set of numbers. One look at each cell is counted
    /// already; a rule that does more adds it, so that the search ends in time.
    pub steps: usize,
    /// Whether it may be taken that no row or column repeats a number. A clue is judged on its own.
    pub lines_hold: bool,
}

impl<'a> Candidates<'a> {
    pub(super) fn new(cells: &'a mut [u64], side: usize) -> Candidates<'a> {
        Candidates { steps: cells.len(), cells, side, lines_hold: true }
    }

    /// For cells that have no demand on them but to differ. Returns whether they still can.
    pub(super) fn narrow_to_distinct(&mut self) -> bool {
        let required = if self.cells.len() == self.side { numbers_up_to(self.side) } else { 0 };
        strike_placed(self.cells) && place_required(self.cells, required)
    }
}

pub(super) fn numbers_up_to(largest: usize) -> u64 {
    (1 << (largest + 1)) - 2
}

/// Those from `least` to `most`, or none.
pub(super) fn numbers_from(least: i64, most: i64) -> u64 {
    let below = |number: i64| (1u64 << number.clamp(0, 63)) - 1;
    below(most + 1) & !below(least)
}

/// A number that one cell has is ruled out for the others. Returns whether none is there twice.
pub(super) fn strike_placed(cells: &mut [u64]) -> bool {
    let mut placed = 0;
    for &cell in cells.iter().filter(|cell| cell.is_power_of_two()) {
        if placed & cell != 0 {
            return false;
        }
        placed |= cell;
    }
    for cell in cells.iter_mut().filter(|cell| !cell.is_power_of_two()) {
        *cell &= !placed;
    }
    true
}

/// A required number that fits only one cell goes there. Returns whether all can be placed.
pub(super) fn place_required(cells: &mut [u64], required: u64) -> bool {
    let (mut somewhere, mut twice) = (0, 0);
    for &cell in &*cells {
        twice |= somewhere & cell;
        somewhere |= cell;
    }
    for cell in &mut *cells {
        match *cell & required & !twice {
            0 => {}
            forced if forced.is_power_of_two() => *cell = forced,
            _ => return false,
        }
    }
    required & !somewhere == 0 && !cells.contains(&0)
}

/// The least and the most of these numbers. With none, the least is the greater.
#[inline]
pub(super) fn bounds(numbers: u64) -> (i64, i64) {
    (numbers.trailing_zeros().into(), (numbers | 1).ilog2().into())
}

/// The least and the most that one of these numbers comes to, times the weight.
pub(super) fn span(numbers: u64, weight: i64) -> (i64, i64) {
    let (least, most) = bounds(numbers);
    let (a, b) = (weight * least, weight * most);
    (a.min(b), a.max(b))
}

/// Every way to give each cell one of its candidates.
#[cfg(test)]
pub(super) fn fillings(candidates: &[u64]) -> Vec<Vec<u8>> {
    let Some((&last, before)) = candidates.split_last() else { return vec![Vec::new()] };
    let extend = |start: Vec<u8>| super::ones(last).map(move |n| [&start[..], &[n as u8]].concat());
    fillings(before).into_iter().flat_map(extend).collect()
}
