//! Intersections, XY-wings, and what rules strike out by themselves.

use std::ops::Range;

use super::Board;
use super::technique::{Marks, Strike};
use crate::sudoku::{Candidates, ones};

/// A number that must stand where a house meets another group is in none of that group's rest.
pub(super) fn intersection(board: &Board) -> Option<Strike> {
    board.map.houses.iter().find_map(|house| {
        let marks_at =
            |positions| ones(positions).fold(0, |all, at| all | board.marks[house.cells[at]]);
        let everywhere = (1 << house.cells.len()) - 1;
        house.overlaps.iter().find_map(|overlap| {
            let (inside, elsewhere) = (marks_at(overlap.shared), everywhere & !overlap.shared);
            if inside == 0 {
                return None;
            }
            let confined = inside & !marks_at(elsewhere);
            let beyond = overlap.beyond.iter().fold(0, |all, &cell| all | board.marks[cell]);
            let number = 1 << ones(confined & beyond).next()?;
            Some(Strike {
                place: Some(house.place),
                pattern: among(board, house.cells.iter().copied(), number).into(),
                struck: among(board, overlap.beyond.iter().copied(), number),
                // A hint lists the places that are left, so each of the others needs its reason.
                premises: house
                    .cells
                    .iter()
                    .map(|&cell| (cell, number & !board.marks[cell]))
                    .collect(),
            })
        })
    })
}

/// A cell that is X or Y sees one that is X or Z and one that is Y or Z. One of those two is Z.
pub(super) fn xy_wing(board: &Board) -> Option<Strike> {
    let (map, marks) = (board.map, &board.marks);
    let has_two = |cell: &usize| marks[*cell].count_ones() == 2;
    (0..marks.len()).filter(has_two).find_map(|pivot| {
        let shares_one = |cell: &usize| (marks[*cell] & marks[pivot]).is_power_of_two();
        let wings = map.peers[pivot].iter().copied().filter(has_two).filter(shares_one);
        wings.clone().find_map(|first| {
            let mut seconds = wings.clone().filter(|&it| marks[it] == marks[first] ^ marks[pivot]);
            seconds.find_map(|second| {
                let seeing_both =
                    map.peers[first].iter().copied().filter(|&it| map.sees(second, it));
                let struck = among(board, seeing_both, marks[first] & marks[second]);
                let premises = || [pivot, first, second].map(|cell| (cell, !marks[cell])).to_vec();
                (!struck.is_empty()).then(|| Strike {
                    place: None,
                    pattern: [pivot, first, second].iter().map(|&it| (it, marks[it])).collect(),
                    struck,
                    premises: premises(),
                })
            })
        })
    })
}

/// The first of these rules of the index that narrows its cells.
pub(super) fn by_rules(board: &Board, mut rules: Range<usize>) -> Option<Strike> {
    let index = &board.map.index;
    rules.find_map(|rule| {
        let cells = &index.cells[rule];
        let before = |&cell: &usize| match board.is_filled(cell) {
            true => 1 << board.grid.values()[cell],
            false => board.marks[cell],
        };
        let mut after = Vec::from_iter(cells.iter().map(before));
        if !index.rules[rule].narrow(&mut Candidates::new(&mut after, index.side())) {
            return None;
        }
        let lost = cells.iter().zip(after).map(|(&cell, left)| (cell, board.marks[cell] & !left));
        let struck = Vec::from_iter(lost.filter(|&(_, numbers)| numbers != 0));
        (!struck.is_empty()).then(|| Strike {
            place: (rule < board.map.stated_rules).then(|| index.rules[rule].place()),
            pattern: cells.iter().map(|&cell| (cell, 0)).collect(),
            struck,
            premises: cells.iter().map(|&cell| (cell, !board.marks[cell])).collect(),
        })
    })
}

/// Those of the cells that still have this number.
fn among(board: &Board, cells: impl Iterator<Item = usize>, number: u64) -> Vec<Marks> {
    cells.filter(|&cell| board.marks[cell] & number != 0).map(|cell| (cell, number)).collect()
}
