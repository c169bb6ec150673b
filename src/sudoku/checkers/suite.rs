//! The built-in tests for a checker.

use fastrand::Rng;

use super::coverage::Coverage;
use super::{UnitKind, flaw};
use crate::sudoku::generate::{below, shuffled, solved_grid};
use crate::sudoku::{Grid, Shape};

const TESTS: usize = 40;
const RANDOM_VALID_GRIDS: usize = 4;
/// It tells a checker that wants this from one that passes nothing.
const WITH_SOUND_DIAGONALS: &[u8; 81] =
    b"293681745576924381184573926352817469719465238648239157961348572835792614427156893";

/// Wrong units that pass for 1 to 9 by some arithmetic.
const IMPOSTORS: [[u8; 9]; 4] = [
    // The same sum and product.
    [1, 2, 4, 4, 4, 5, 7, 9, 9],
    // The same sum, sum of squares, exclusive or, least and greatest.
    [1, 3, 3, 4, 4, 6, 6, 9, 9],
    // The same sums of digits, squares and cubes, and nothing exactly twice.
    [1, 3, 3, 3, 4, 7, 8, 8, 8],
    // The same product alone.
    [1, 2, 4, 4, 5, 6, 6, 7, 9],
];

/// Whether rows, columns and blocks are broken by a swap of two cells.
const SWAPS: [[bool; 3]; 5] = [
    [true, false, false],
    [false, true, false],
    [true, true, false],
    [true, false, true],
    [false, true, true],
];

/// Full grids of the digits 1 to 9, in an order that says nothing.
pub(crate) fn suite(seed: u64) -> Vec<Grid> {
    let rng = &mut Rng::with_seed(seed);
    let mut grids = Vec::from_iter((0..RANDOM_VALID_GRIDS).map(|_| solved(rng)));
    let digits = shuffled(rng, 9);
    let renamed = WITH_SOUND_DIAGONALS.map(|it| digits[usize::from(it - b'1')] as u8 + 1);
    grids.push(Grid::collect(Shape::CLASSIC, renamed));
    grids.extend(patterns());
    grids.extend([0, 80].map(|corner| with_wrong_cell(corner, rng)));
    grids.extend(SWAPS.map(|broken| with_swap(broken, rng)));
    grids.extend([UnitKind::Row, UnitKind::Column].map(|lines| with_lines_swapped(lines, rng)));
    grids.push(with_every_sum_kept(rng));
    grids.extend(IMPOSTORS.map(|digits| with_impostors(digits, rng)));
    let room = TESTS - grids.len();
    grids.extend(loop {
        let mut coverage = Coverage::new();
        let thorough = Vec::from_iter((0..room).map(|_| coverage.next_grid(rng)));
        if coverage.is_complete() {
            break thorough;
        }
    });
    shuffled(rng, TESTS).into_iter().map(|index| grids[index].clone()).collect()
}

fn solved(rng: &mut Rng) -> Grid {
    solved_grid(rng, Shape::CLASSIC)
}

fn broken_kinds(grid: &Grid) -> [bool; 3] {
    UnitKind::ALL.map(|kind| flaw::broken(kind, grid.values()) != 0)
}

/// One that is valid, though its diagonals repeat; a Latin square; equal rows; equal columns; and
/// nothing but fives, where every unit is broken and adds up to 45.
fn patterns() -> [Grid; 5] {
    let rules: [fn(usize, usize) -> usize; 5] = [
        |row, column| 3 * row + row / 3 + column,
        |row, column| row + column,
        |_, column| column,
        |row, _| row,
        |_, _| 4,
    ];
    rules.map(|rule| {
        Grid::collect(Shape::CLASSIC, (0..81).map(|n| (rule(n / 9, n % 9) % 9 + 1) as u8))
    })
}

fn with_wrong_cell(cell: usize, rng: &mut Rng) -> Grid {
    let mut grid = solved(rng);
    grid.values_mut()[cell] = (grid.values()[cell] + below(rng, 8) as u8) % 9 + 1;
    grid
}

fn with_swap(broken: [bool; 3], rng: &mut Rng) -> Grid {
    let solved = solved(rng);
    loop {
        let mut grid = solved.clone();
        grid.values_mut().swap(below(rng, 81), below(rng, 81));
        if broken_kinds(&grid) == broken {
            return grid;
        }
    }
}

/// Only blocks are broken.
fn with_lines_swapped(lines: UnitKind, rng: &mut Rng) -> Grid {
    loop {
        let (mut grid, a, b) = (solved(rng), below(rng, 9), below(rng, 9));
        for at in 0..9 {
            grid.values_mut().swap(lines.index(a, at), lines.index(b, at));
        }
        if broken_kinds(&grid) == [false, false, true] {
            return grid;
        }
    }
}

/// Two corners of a square in one block gain one, and the other two lose it.
fn with_every_sum_kept(rng: &mut Rng) -> Grid {
    loop {
        let (mut grid, corner) = (solved(rng), UnitKind::Block.index(below(rng, 9), 0));
        for (offset, change) in [(0, 1), (1, -1), (9, -1), (10, 1)] {
            let cell = &mut grid.values_mut()[corner + offset];
            *cell = cell.wrapping_add_signed(change);
        }
        if grid.values().iter().all(|it| (1..=9).contains(it)) && broken_kinds(&grid)[0] {
            return grid;
        }
    }
}

/// A row, a column and a block each hold just these digits.
fn with_impostors(digits: [u8; 9], rng: &mut Rng) -> Grid {
    let absent = Vec::from_iter((1..=9).filter(|it| !digits.contains(it)));
    let extra = Vec::from_iter(digits.windows(2).filter(|it| it[0] == it[1]).map(|it| it[0]));
    let mut grid = solved(rng);
    for kind in UnitKind::ALL {
        let unit = below(rng, 9);
        for position in 0..9 {
            let cell = &mut grid.values_mut()[kind.index(unit, position)];
            *cell = absent.iter().position(|it| it == cell).map_or(*cell, |at| extra[at]);
        }
    }
    grid
}
