//! Tries seed after seed, and says what the best came to.

use kurbo::{Point, Vec2};

use super::fitting::{fitted, hidden_cells, is_in_view, meets_the_frame, past_the_frame};
use super::growth::{centred, grow, share_drawn};
use super::ink::Ink;
use super::{Lattice, seeds};
use crate::read::{Miss, Sought};
use crate::sudoku::{Cell, Shape};
use crate::unpack::Picture;
use crate::unpack::pdf::Ruling;

/// Lines are sought in a copy that is no longer than this.
const SEARCHED_LENGTH: usize = 1400;
/// These bound the time that a pattern or a page of squares may take.
const MOST_SEEDS_TRIED: usize = 600;
const MOST_CELLS_GROWN: usize = 6000;
/// From this many seeds, a lattice has had every chance.
const TRIES_AT_A_LATTICE: usize = 4;
/// Seen at a slant, a square is up to this many times as long as it is wide.
const MOST_OBLONG_SQUARE: f64 = 1.6;

/// A grid in a picture, with its rows running nearly left to right.
pub(crate) struct Located {
    pub lattice: Lattice,
    /// By row, the cells that cannot be seen whole.
    hidden: Vec<bool>,
    /// Whether only its boxes are drawn, so that it may be any small table.
    pub lacks_cell_lines: bool,
    /// The share of its edges that lie on a line.
    drawn: f32,
}

impl Located {
    /// A table in a PDF, if it has so many rows and columns.
    pub(crate) fn ruled(Ruling { xs, ys }: &Ruling, side: usize) -> Option<Located> {
        if xs.len() != side + 1 || ys.len() != side + 1 {
            return None;
        }
        let lattice = Lattice::from_fn(side, side, |row, column| Point::new(xs[column], ys[row]));
        Some(Located {
            lattice,
            hidden: vec![false; side * side],
            lacks_cell_lines: false,
            drawn: 1.0,
        })
    }

    /// Whether the cell round this point cannot be seen whole.
    pub(crate) fn hides(&self, point: Point) -> bool {
        let index =
            |(down, across): (f64, f64)| down as usize * self.lattice.columns() + across as usize;
        self.lattice.place_of(point).is_none_or(|place| self.hidden[index(place)])
    }
}

pub(crate) struct Survey {
    /// Largest first.
    pub grids: Vec<Located>,
    /// What is wrong with the likeliest thing that is not among them.
    pub miss: Miss,
    /// The area of a cell of that, if it is most of a grid. Otherwise 0.
    pub broken_cell: f64,
    /// That one, if all that it lacks is beyond the picture's edge.
    pub cut_off: Option<Located>,
}

impl Survey {
    pub(crate) const NOTHING: Survey =
        Survey { grids: Vec::new(), miss: Miss::NoGrid, broken_cell: 0.0, cut_off: None };
}

pub(crate) fn locate(picture: &Picture, shape: Shape, sought: &Sought) -> Survey {
    let mut factor = picture.length().div_ceil(SEARCHED_LENGTH);
    loop {
        let mut survey = search(&Ink::of(&picture.shrunk(factor)), shape, sought);
        if survey.grids.is_empty() && factor > 1 {
            factor /= 2;
            continue;
        }
        for grid in survey.grids.iter_mut().chain(&mut survey.cut_off) {
            grid.lattice = grid.lattice.scaled(factor as f64);
        }
        survey.grids.sort_by(|a, b| b.lattice.area().total_cmp(&a.lattice.area()));
        survey.broken_cell *= (factor * factor) as f64;
        return survey;
    }
}

/// Whether it has no more than specks, its edges' shadows, and what shows through from the back.
pub(crate) fn is_blank(picture: &Picture) -> bool {
    let ink = Ink::of(&picture.shrunk(picture.length().div_ceil(SEARCHED_LENGTH)));
    let Picture { width, height, pixels } = ink.full_size();
    let rows = pixels.chunks(*width).skip(height / 14).take(height - height / 7);
    let inked = rows.flat_map(|row| &row[width / 14..width - width / 14]).filter(|&&it| it > 28);
    inked.count() < pixels.len() / 2000
}

fn search(ink: &Ink, shape: Shape, sought: &Sought) -> Survey {
    let (mut grids, mut tries) = (Vec::<Located>::new(), Vec::<Lattice>::new());
    let (mut tried, mut grown) = (0, 0);
    // Two cells with a faint line between them would grow across two grids that stand side by side.
    let may_be_a_cell = |seed: &Lattice| {
        !sought.shares_pages || seed.cell_area() < MOST_OBLONG_SQUARE * seed.cell_size().powi(2)
    };
    for seed in seeds::seeds(ink.full_size()).into_iter().filter(may_be_a_cell) {
        let has_seed = |it: &Lattice| it.place_of(seed.middle()).is_some();
        let is_alike = |it: &Lattice| seed.area() > 0.7 * it.cell_area();
        let known = grids.iter().position(|it| has_seed(&it.lattice));
        if known.is_some_and(|it| grids[it].drawn == 1.0)
            || tries.iter().filter(|it| is_alike(it) && has_seed(it)).count() >= TRIES_AT_A_LATTICE
        {
            continue;
        }
        tried += 1;
        if tried > MOST_SEEDS_TRIED || grown > MOST_CELLS_GROWN {
            break;
        }
        let layer = ink.for_cells_of(seed.cell_size());
        let Some(lattice) = grow(seed, layer) else { continue };
        grown += lattice.cells();
        let grid = fitted(&lattice, shape.side(), layer).filter(|it| is_in_view(it, layer));
        if let Some(grid) = grid.map(|it| located(it, ink)) {
            match grids.iter_mut().find(|it| it.lattice.place_of(grid.lattice.middle()).is_some()) {
                Some(same) if same.drawn < grid.drawn => *same = grid,
                Some(_) => {}
                None => grids.push(grid),
            }
        }
        tries.push(lattice);
    }
    let is_apart =
        |it: &Lattice| grids.iter().all(|grid| grid.lattice.place_of(it.middle()).is_none());
    let others = Vec::from_iter(tries.into_iter().filter(is_apart));
    let missed = likeliest_miss(&others, ink, shape).unwrap_or(Survey::NOTHING);
    if grids.is_empty() {
        grids.extend(others.iter().find_map(|it| from_boxes(it, ink, shape)));
    }
    match grids.iter().any(|it| it.lacks_cell_lines) {
        true => Survey { grids, miss: missed.miss, ..Survey::NOTHING },
        false => Survey { grids, ..missed },
    }
}

fn located(grid: Lattice, ink: &Ink) -> Located {
    let layer = ink.for_cells_of(grid.cell_size());
    let lattice = centred(grid, layer).facing(Vec2::new(1.0, 0.0));
    let drawn = share_drawn(&lattice.edges(), layer, 0.0);
    Located { hidden: hidden_cells(&lattice, layer), lattice, lacks_cell_lines: false, drawn }
}

/// A scanner that knows only black and white may keep just the thick lines.
fn from_boxes(boxes: &Lattice, ink: &Ink, shape: Shape) -> Option<Located> {
    let (rows, columns, side) = (boxes.rows(), boxes.columns(), shape.side());
    if rows * columns != side || rows.min(columns) != shape.box_rows().min(shape.box_columns()) {
        return None;
    }
    let boxes = centred(boxes.clone(), ink.for_cells_of(boxes.cell_size()));
    let node = |row, column| {
        boxes.at((row * rows) as f64 / side as f64, (column * columns) as f64 / side as f64)
    };
    let lattice = Lattice::from_fn(side, side, node).facing(Vec2::new(1.0, 0.0));
    Some(Located { lattice, hidden: vec![false; side * side], lacks_cell_lines: true, drawn: 0.0 })
}

/// It has no grids.
fn likeliest_miss(others: &[Lattice], ink: &Ink, shape: Shape) -> Option<Survey> {
    let tables = others.iter().filter(|it| it.rows().min(it.columns()) >= 2 && it.cells() >= 12);
    let size = |it: &Lattice| it.area() * it.cells() as f64;
    let table = tables.max_by(|a, b| size(a).total_cmp(&size(b)))?.facing(Vec2::new(1.0, 0.0));
    let (rows, columns, side) = (table.rows(), table.columns(), shape.side());
    let layer = ink.for_cells_of(table.cell_size());
    let is_cut =
        rows.min(columns) < side && meets_the_frame(&table, layer) || !is_in_view(&table, layer);
    let is_another_sudoku = rows == columns && [4, 6].contains(&rows);
    let miss = if is_cut && !is_another_sudoku {
        Miss::CutOff
    } else {
        Miss::OtherSize { rows, columns, side }
    };
    let is_most_of_a_grid = 3 * table.cells() > side * side && rows.max(columns) <= side + 1;
    if !is_most_of_a_grid {
        return Some(Survey { miss, ..Survey::NOTHING });
    }
    let cut_off = past_the_frame(&table, side, layer).filter(|_| miss == Miss::CutOff);
    let cut_off = cut_off.map(|lattice| {
        let is_hidden = |it: Cell| {
            let corners = [(0.2, 0.2), (0.2, 0.8), (0.8, 0.2), (0.8, 0.8)];
            !corners
                .iter()
                .all(|(y, x)| layer.shows(lattice.at(it.row as f64 + y, it.column as f64 + x)))
        };
        let hidden = shape.cells().map(is_hidden).collect();
        Located { lattice, hidden, lacks_cell_lines: false, drawn: 0.0 }
    });
    Some(Survey { grids: Vec::new(), miss, broken_cell: table.cell_area(), cut_off })
}
