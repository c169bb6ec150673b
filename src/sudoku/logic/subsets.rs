//! Pairs, triples, X-wings and swordfish. All are one idea: if some sets have only as many
//! members between them as there are sets, and each must take one, no other set can have any.

use super::Board;
use super::technique::{Marks, Strike};
use crate::sudoku::{MAX_SIDE, Place, ones};

/// The sets are a house's cells, and their members are numbers.
pub(super) fn naked(board: &Board, size: u32) -> Option<Strike> {
    let mut sets = [0; MAX_SIDE];
    board.map.houses.iter().find_map(|house| {
        let sets = &mut sets[..house.cells.len()];
        for (set, &cell) in sets.iter_mut().zip(&house.cells) {
            *set = board.marks[cell];
        }
        strike(sets, size, Some(house.place), |at, number| (house.cells[at], 1 << number))
    })
}

/// The sets are numbers, and their members are a house's cells.
pub(super) fn hidden(board: &Board, size: u32) -> Option<Strike> {
    board.map.houses.iter().find_map(|house| {
        let sets = &board.places_in(house)[..=house.cells.len()];
        strike(sets, size, Some(house.place), |number, at| (house.cells[at], 1 << number))
    })
}

/// For one number, the sets are rows and their members are columns, or the other way round.
pub(super) fn fish(board: &Board, size: u32) -> Option<Strike> {
    let side = board.map.shape.side();
    let (rows, columns) = board.map.rows_and_columns();
    [rows, columns].into_iter().find_map(|lines| {
        let places = Vec::from_iter(lines.iter().map(|line| board.places_in(line)));
        let mut sets = [0; MAX_SIDE];
        (1..=side).find_map(|number| {
            for (set, places) in sets.iter_mut().zip(&places) {
                *set = places[number];
            }
            strike(&sets[..side], size, None, |line, at| (lines[line].cells[at], 1 << number))
        })
    })
}

/// `mark` says what a set's member stands for.
fn strike(
    sets: &[u64],
    size: u32,
    place: Option<Place>,
    mark: impl Fn(usize, usize) -> Marks,
) -> Option<Strike> {
    let is_small = |set: u64| set != 0 && set.count_ones() <= size;
    let small = sets.iter().enumerate().map(|(at, &set)| u64::from(is_small(set)) << at).sum();
    let (chosen, members) = Search { sets, size }.extend(0, 0, small)?;
    let (all_members, mark) = (sets.iter().fold(0, |all, set| all | set), &mark);
    let marks = |set: usize, members: u64| ones(members).map(move |member| mark(set, member));
    let others = (0..sets.len()).filter(|set| chosen >> set & 1 == 0);
    Some(Strike {
        place,
        pattern: ones(chosen).flat_map(|set| marks(set, sets[set])).collect(),
        struck: others.flat_map(|set| marks(set, sets[set] & members)).collect(),
        premises: ones(chosen).flat_map(|set| marks(set, all_members & !members)).collect(),
    })
}

struct Search<'a> {
    sets: &'a [u64],
    size: u32,
}

impl Search<'_> {
    /// The sets, as bits, and their members, where some other set would lose one.
    fn extend(&self, chosen: u64, members: u64, mut untried: u64) -> Option<(u64, u64)> {
        if chosen.count_ones() == self.size {
            let loses = |(at, set): (usize, &u64)| chosen >> at & 1 == 0 && set & members != 0;
            return self.sets.iter().enumerate().any(loses).then_some((chosen, members));
        }
        ones(untried).find_map(|next| {
            untried &= untried - 1;
            let members = members | self.sets[next];
            if members.count_ones() > self.size {
                return None;
            }
            self.extend(chosen | 1 << next, members, untried)
        })
    }
}
