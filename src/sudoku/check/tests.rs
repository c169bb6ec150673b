use fastrand::Rng;
use fearless_simd::{Level, dispatch};

use super::checker::check_plainly;
use super::*;
use crate::sudoku::generate::solved_grid;
use crate::sudoku::rules::{Given, Rule};
use crate::sudoku::{Cell, Grid, Shape, Status};

fn spoiled(rng: &mut Rng, numbers: &[u8]) -> Grid {
    let mut grid = solved_grid(rng, Shape::CLASSIC);
    for _ in 0..[0, 1, 2, 5, 81][rng.usize(..5)] {
        let values = grid.values_mut();
        if rng.bool() {
            values[rng.usize(..81)] = numbers[rng.usize(..numbers.len())];
        } else {
            values.swap(rng.usize(..81), rng.usize(..81));
        }
    }
    grid
}

#[test]
fn the_vector_checker_agrees_with_the_plain_one() {
    let mut rng = Rng::with_seed(1);
    let (digits, any_byte) = (Vec::from_iter(1..=9), Vec::from_iter(0..=255));
    for round in 0..20_000 {
        let grid = spoiled(&mut rng, [&digits, &digits, &[0, 10][..], &any_byte][round % 4]);
        assert_eq!(check(&grid), check_plainly(&grid), "{grid:?}");
        let is_in_range = grid.values().iter().all(|number| digits.contains(number));
        assert_eq!(simd::check(grid.as_classic().unwrap()).is_some(), is_in_range);
    }
}

#[test]
fn checking_text_agrees_with_checking_grids_on_the_oldest_and_newest_instructions() {
    let mut rng = Rng::with_seed(2);
    for round in 0..6_000 {
        let grid = spoiled(&mut rng, &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
        let kept = grid.values().iter().map(|&number| match rng.u8(..100) {
            0 => rng.u8(1..=9),
            1..30 => number,
            _ => 0,
        });
        let givens = Grid::collect(Shape::CLASSIC, kept);
        let blank = [b'0', b'.'][round % 2];
        let padding = rng.u8(..);
        let text = |grid: &Grid| -> simd::Padded {
            std::array::from_fn(|i| match grid.values().get(i) {
                Some(0) => blank,
                Some(number) => b'0' + number,
                None => padding,
            })
        };
        let mut plain = check_plainly(&grid);
        plain.others.extend(Given::broken_by(&grid, &givens).map(|given| given.place()));
        let is_brief = grid.is_full() && plain.others.is_empty();

        for level in [Level::baseline(), Level::new()] {
            let (givens, answer) = (text(&givens), text(&grid));
            let quick = dispatch!(level, simd => check_text(simd, &answer, Some(&givens), true));
            assert_eq!(quick.is_valid(), plain.status() == Status::Valid);
            assert_eq!(quick.needs_a_look(), !grid.is_full());
            assert_eq!(quick.units().map(Into::into), is_brief.then(|| plain.clone()));
        }
    }
}

#[test]
fn one_wrong_cell_breaks_its_own_row_column_and_block_at_every_size() {
    let mut rng = Rng::with_seed(3);
    for size in ["4", "6", "3x2", "9", "2x6", "16", "36"] {
        let shape: Shape = size.parse().unwrap();
        let solved = solved_grid(&mut rng, shape);
        assert_eq!(check(&solved).status(), Status::Valid);
        for cell in shape.cells().step_by(shape.area() / 100 + 1) {
            let mut grid = solved.clone();
            grid[cell] = grid[cell] % shape.side() as u8 + 1;
            let Cell { row, column } = cell;
            let wanted = format!("INVALID ROW {row} COL {column} BLK {}", shape.block_of(cell));
            assert_eq!(check(&grid).to_string(), wanted);
        }
    }
}
