//! A located grid becomes digits, each with how far it can be believed. No rule of Sudoku is used.

use super::cells::{self, CELL};
use super::find::{Lattice, Located};
use super::network::{Belief, CLASSES, TURNS, believe};
use crate::read::sight::{CERTAIN, Glimpse, SURE, ruled_out};
use crate::sudoku::{BLANK, Grid, Shape};
use crate::unpack::Picture;

const NOTES: usize = 10;
const LONE_NOTE: usize = 11;
const SPOILT: usize = 12;
/// Chances: at which a cell needs no second look, and at which it may well be crossed out.
const PLAIN: f32 = 0.98;
const MAYBE_SPOILT: f32 = 0.35;
/// A digit with less than this of the darkness of nearly all others has been rubbed out.
const RUBBED_OUT: f32 = 0.33;
/// How many cells are asked which way up they are, before all are.
const CELLS_ASKED_FIRST: usize = 24;
/// By how much one way up must lead, as the logarithm of the odds.
const CLEAR_LEAD: f32 = 5.0;

pub(super) struct Seen {
    pub grid: Grid,
    pub glimpses: Vec<Glimpse>,
    /// The right way up.
    pub lattice: Lattice,
}

/// Finds out which way up the grid is, mirrored or not.
pub(super) fn read_any_way_up(picture: &Picture, located: &Located, shape: Shape) -> Seen {
    let mut patches = cells::patches(&cells::flattened(picture, &located.lattice, CELL));
    patches.sort_by_cached_key(|patch| std::cmp::Reverse((cells::darkness(patch) * 1e3) as u32));
    let mut beliefs = Vec::from_iter(patches.iter().take(CELLS_ASKED_FIRST).map(|it| believe(it)));
    if likeliest_turn(&beliefs).1 < 4.0 * CLEAR_LEAD {
        beliefs.extend(patches.iter().skip(CELLS_ASKED_FIRST).map(|it| believe(it)));
    }
    let (turn, lead) = likeliest_turn(&beliefs);
    let turn = if lead < CLEAR_LEAD / 2.0 { 0 } else { turn };
    read_as_it_lies(
        picture,
        located,
        turned_back(&located.lattice, turn),
        shape,
        lead >= CLEAR_LEAD,
    )
}

/// `lattice` is the located one, in some turn. Unless that `is_upright` for sure, no digit is.
pub(super) fn read_as_it_lies(
    picture: &Picture,
    located: &Located,
    lattice: Lattice,
    shape: Shape,
    is_upright: bool,
) -> Seen {
    let patches = cells::patches(&cells::flattened(picture, &lattice, CELL));
    let beliefs = Vec::from_iter(patches.iter().map(|it| classes_of(it)));
    // Who leaves no cell empty may just write small, and in corners.
    let is_all_filled = beliefs.iter().filter(|it| it[0] > 0.5).count() <= 2;
    let faintest = faintest_answer(&patches, &beliefs);
    let (mut grid, mut glimpses) = (Grid::blank(shape), Vec::new());
    for ((cell, classes), patch) in shape.cells().zip(beliefs).zip(&patches) {
        let chances = chances(&classes);
        let best = (0..10).max_by_key(|&it| chances[it]).expect("there are ten");
        // Were it read as its digit, a grid might be valid by what the pupil took back.
        let is_taken_back =
            classes[SPOILT] > MAYBE_SPOILT || best != 0 && cells::darkness(patch) < faintest;
        grid[cell] = if is_taken_back { BLANK } else { best as u8 };

        let middle = lattice.at(cell.row as f64 + 0.5, cell.column as f64 + 0.5);
        let is_unsure = chances[best] < SURE
            || is_taken_back
            || is_all_filled && classes[LONE_NOTE] > 0.5
            || !is_upright && grid[cell] != BLANK
            || located.hides(middle);
        if is_unsure || (0..10).any(|it| it != best && chances[it] >= ruled_out(grid[cell])) {
            glimpses.push(Glimpse {
                cell,
                chances,
                is_unsure,
                png: cells::portrait(picture, &lattice, cell),
            });
        }
    }
    Seen { grid, glimpses, lattice }
}

/// That the cell is blank, and that it is each digit.
fn chances(classes: &[f32; CLASSES]) -> [u32; 10] {
    let chance = |it: usize| match it {
        0 => classes[0] + classes[NOTES] + classes[LONE_NOTE],
        // A spoilt cell may have been meant as any digit. `training/measure.py` has the same share.
        _ => classes[it] + classes[SPOILT] / 40.0,
    };
    std::array::from_fn(|it| (chance(it) * CERTAIN as f32) as u32)
}

fn faintest_answer(patches: &[Vec<f32>], beliefs: &[[f32; CLASSES]]) -> f32 {
    let digits = patches.iter().zip(beliefs).filter(|(_, it)| it[1..10].iter().sum::<f32>() > 0.5);
    let mut darkness = Vec::from_iter(digits.map(|(patch, _)| cells::darkness(patch)));
    darkness.sort_by(f32::total_cmp);
    darkness.get(2).map_or(0.0, |third_faintest| RUBBED_OUT * third_faintest)
}

/// A cell that is not plain at first is looked at again, nearer and a little to each side.
fn classes_of(patch: &[f32]) -> [f32; CLASSES] {
    let first = believe(patch).classes;
    if first.iter().any(|&it| it > PLAIN) {
        return first;
    }
    let others = [(1.0, 1.0, 1.0), (1.0, -1.0, -1.0), (0.9, 1.0, -1.0), (0.9, -1.0, 1.0)]
        .map(|(scale, across, down)| believe(&cells::moved(patch, scale, across, down)).classes);
    std::array::from_fn(|class| {
        (first[class] + others.iter().map(|it| it[class]).sum::<f32>()) / 5.0
    })
}

/// With its lead over the next. An empty cell says nothing.
fn likeliest_turn(beliefs: &[Belief]) -> (usize, f32) {
    let telling = || beliefs.iter().filter(|it| it.turns.iter().any(|&chance| chance > 0.24));
    let support = |turn: usize| telling().map(|it| (it.turns[turn] + 0.01).ln()).sum::<f32>();
    let mut turns = Vec::from_iter((0..TURNS).map(|turn| (turn, support(turn))));
    turns.sort_by(|a, b| b.1.total_cmp(&a.1));
    (turns[0].0, turns[0].1 - turns[1].1)
}

fn turned_back(lattice: &Lattice, turn: usize) -> Lattice {
    let mut lattice = if turn & 4 != 0 { lattice.transposed() } else { lattice.clone() };
    if turn & 2 != 0 {
        lattice = lattice.transposed().quarter_turned().quarter_turned().quarter_turned();
    }
    if turn & 1 != 0 {
        lattice = lattice.transposed().quarter_turned();
    }
    lattice
}
