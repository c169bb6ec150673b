//! A located grid becomes digits, each with how far it can be believed. No rule of Sudoku is used.

use super::cells::Flattened;
use super::find::{Lattice, Located};
use super::network::{Belief, CLASSES, TURNS, beliefs};
use super::patches::Patch;
use super::portraits;
use super::writer::Writer;
use crate::read::on_paper::{CERTAIN, DoubtfulCell, SURE, ruled_out};
use crate::sudoku::{BLANK, Grid, Shape};
use crate::unpack::photo::Photo;

const NOTES: usize = 10;
const LONE_NOTE: usize = 11;
const SPOILT: usize = 12;
/// Chances: at which a cell needs no second look, and at which it may well be crossed out.
const PLAIN: f32 = 0.98;
const MAYBE_SPOILT: f32 = 0.35;
/// Pupils spoil fewer cells than the sheets that the network learnt from.
const SPOILT_IN_LIFE: f32 = 0.225;
/// How many cells are asked which way up they are, before all are.
const CELLS_ASKED_FIRST: usize = 12;
/// By how much one way up must lead, as the logarithm of the odds.
const CLEAR_LEAD: f32 = 5.0;

pub(super) struct Seen {
    pub grid: Grid,
    pub doubtful_cells: Vec<DoubtfulCell>,
    /// The right way up.
    pub lattice: Lattice,
}

/// Finds out which way up the grid is, mirrored or not.
pub(super) fn read_any_way_up(photo: &Photo, located: &Located, shape: Shape) -> Seen {
    let as_it_lies = Flattened::for_reading(photo, &located.lattice).patches();
    let mut darkest_first = as_it_lies.clone();
    darkest_first.sort_by(|a, b| b.darkness.total_cmp(&a.darkness));
    let (first, rest) = darkest_first.split_at(CELLS_ASKED_FIRST.min(as_it_lies.len()));
    let mut asked = beliefs(first);
    if likeliest_turn(&asked).1 < 3.0 * CLEAR_LEAD {
        asked.extend(beliefs(rest));
    }
    let (turn, lead) = likeliest_turn(&asked);
    let is_upright = lead >= CLEAR_LEAD;
    if turn == 0 || lead < CLEAR_LEAD / 2.0 {
        return read(&as_it_lies, photo, located, located.lattice.clone(), shape, is_upright);
    }
    read_as_it_lies(photo, located, turned_back(&located.lattice, turn), shape, is_upright)
}

/// `lattice` is the located one, in some turn. Unless that `is_upright` for sure, no digit is.
pub(super) fn read_as_it_lies(
    photo: &Photo,
    located: &Located,
    lattice: Lattice,
    shape: Shape,
    is_upright: bool,
) -> Seen {
    let patches = Flattened::for_reading(photo, &lattice).patches();
    read(&patches, photo, located, lattice, shape, is_upright)
}

fn read(
    patches: &[Patch],
    photo: &Photo,
    located: &Located,
    lattice: Lattice,
    shape: Shape,
    is_upright: bool,
) -> Seen {
    let beliefs = Vec::from_iter(beliefs(patches).into_iter().zip(patches).map(with_second_look));
    let writer = Writer::of(&beliefs, patches);
    let is_faint = writer.is_faint();
    // Who leaves no cell empty may just write small, and in corners.
    let is_all_filled = beliefs.iter().filter(|it| it.classes[0] > 0.5).count() <= 2;
    let (mut grid, mut doubtful_cells) = (Grid::blank(shape), Vec::new());
    for (index, cell) in shape.cells().enumerate() {
        let classes = writer.classes(index);
        let chances = chances(&classes, &beliefs[index].meant);
        let best = (0..10).max_by_key(|&it| chances[it]).expect("there are ten");
        let is_spoilt = classes[SPOILT] > MAYBE_SPOILT;
        let is_rubbed_out = best != 0 && writer.may_have_rubbed_out(index);
        let likeliest = (!is_spoilt).then_some(if is_rubbed_out { BLANK } else { best as u8 });
        // Were it read as its digit, a grid might be valid by what the pupil took back, or by what
        // somebody else put in.
        let is_withheld = is_spoilt || is_rubbed_out || writer.is_other_ink(index);
        grid[cell] = if is_withheld { BLANK } else { best as u8 };

        let middle = lattice.at(cell.row as f64 + 0.5, cell.column as f64 + 0.5);
        let is_unsure = chances[best] < SURE
            || is_withheld
            || is_all_filled && classes[LONE_NOTE] > 0.5
            || if grid[cell] == BLANK { is_faint } else { !is_upright }
            || located.hides(middle);
        if is_unsure || (0..10).any(|it| it != best && chances[it] >= ruled_out(grid[cell])) {
            let png = portraits::cell(photo, &lattice, cell);
            doubtful_cells.push(DoubtfulCell { cell, chances, likeliest, is_unsure, png });
        }
    }
    Seen { grid, doubtful_cells, lattice }
}

/// That the cell is blank, and that it is each digit.
fn chances(classes: &[f32; CLASSES], meant: &[f32; 9]) -> [u32; 10] {
    let chance = |it: usize| match it {
        0 => classes[0] + classes[NOTES] + classes[LONE_NOTE],
        _ => classes[it] + classes[SPOILT] * SPOILT_IN_LIFE * meant[it - 1],
    };
    std::array::from_fn(|it| (chance(it) * CERTAIN as f32) as u32)
}

/// A cell that is not plain at first is looked at again, nearer and a little to each side.
fn with_second_look((first, patch): (Belief, &Patch)) -> Belief {
    if first.classes.iter().any(|&it| it > PLAIN) {
        return first;
    }
    let views = [(1.0, 1.0, 1.0), (1.0, -1.0, -1.0), (0.9, 1.0, -1.0), (0.9, -1.0, 1.0)];
    let others = beliefs(&views.map(|(scale, across, down)| patch.moved(scale, across, down)));
    let mean =
        |of: &dyn Fn(&Belief) -> f32| (of(&first) + others.iter().map(of).sum::<f32>()) / 5.0;
    let classes: [f32; CLASSES] = std::array::from_fn(|class| mean(&|it| it.classes[class]));
    let spoilt = classes[SPOILT].max(f32::MIN_POSITIVE);
    let meant = |digit: usize| mean(&|it| it.classes[SPOILT] * it.meant[digit]) / spoilt;
    Belief { classes, meant: std::array::from_fn(meant), ..first }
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
