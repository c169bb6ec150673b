//! The points at which a grid's lines cross.

use kurbo::{Point, Vec2};

use crate::read::Turn;

/// It has at least one cell.
#[derive(Clone, Debug)]
pub(crate) struct Lattice {
    /// By row, then by column.
    pub(super) nodes: Vec<Vec<Point>>,
}

impl Lattice {
    pub(super) fn new(nodes: Vec<Vec<Point>>) -> Lattice {
        Lattice { nodes }
    }

    pub(super) fn from_fn(
        rows: usize,
        columns: usize,
        node: impl Fn(usize, usize) -> Point,
    ) -> Self {
        Lattice::new(
            (0..=rows).map(|row| (0..=columns).map(|it| node(row, it)).collect()).collect(),
        )
    }

    pub(crate) fn rows(&self) -> usize {
        self.nodes.len() - 1
    }

    pub(crate) fn columns(&self) -> usize {
        self.nodes[0].len() - 1
    }

    pub(super) fn cells(&self) -> usize {
        self.rows() * self.columns()
    }

    /// The point so many cells down and across. It may lie outside.
    pub(crate) fn at(&self, down: f64, across: f64) -> Point {
        let row = (down as usize).min(self.rows() - 1);
        let column = (across as usize).min(self.columns() - 1);
        let along = |nodes: &[Point]| nodes[column].lerp(nodes[column + 1], across - column as f64);
        along(&self.nodes[row]).lerp(along(&self.nodes[row + 1]), down - row as f64)
    }

    /// The point that is so many of the grid's widths across and down from its top left corner.
    /// Outside, the page is taken to go on flat.
    pub(crate) fn page_around(&self) -> impl Fn(f64, f64) -> Point {
        let (rows, columns) = (self.rows() as f64, self.columns() as f64);
        let [a, b, c, d] = [(0.0, 0.0), (0.0, columns), (rows, columns), (rows, 0.0)]
            .map(|(down, across)| self.at(down, across).to_vec2());
        // The perspective that takes the unit square to those corners, by Heckbert's formula.
        let (skew, right, bottom) = (a - b + c - d, b - c, d - c);
        let g = skew.cross(bottom) / right.cross(bottom);
        let h = right.cross(skew) / right.cross(bottom);
        let flat = move |x: f64, y: f64| {
            ((b - a + b * g) * x + (d - a + d * h) * y + a) / (g * x + h * y + 1.0)
        };
        move |x, y| {
            let (near_x, near_y) = (x.clamp(0.0, 1.0), y.clamp(0.0, 1.0));
            self.at(near_y * rows, near_x * columns) + (flat(x, y) - flat(near_x, near_y))
        }
    }

    /// How it lies in its picture.
    pub(crate) fn turn(&self) -> Turn {
        let (down, across) = self.axes();
        let quarters = (across.atan2() / std::f64::consts::FRAC_PI_2).round().rem_euclid(4.0);
        Turn { quarters: quarters as u8, is_mirrored: across.cross(down) < 0.0 }
    }

    /// The opposite of [`Lattice::at`], if the point lies inside.
    pub(crate) fn place_of(&self, point: Point) -> Option<(f64, f64)> {
        self.place_within(0.0, point)
    }

    /// The column, if the point lies within a cell's height above the first row.
    pub(crate) fn column_under(&self, point: Point) -> Option<usize> {
        let (down, across) = self.place_within(1.0, point)?;
        (down < 0.0 && (0.0..self.columns() as f64).contains(&across)).then_some(across as usize)
    }

    fn place_within(&self, margin: f64, point: Point) -> Option<(f64, f64)> {
        let (rows, columns) = (self.rows() as f64, self.columns() as f64);
        let (downward, rightward) = self.axes();
        let mut down = rows / 2.0;
        let mut across = columns / 2.0;
        // Short steps, so that a cell that is twice the usual size is not stepped over for ever.
        for stride in [1.0, 0.7, 0.7, 0.5, 0.5, 0.5, 0.5, 0.5] {
            let miss = (point - self.at(down, across)) * stride;
            down += rightward.cross(miss) / rightward.cross(downward);
            across += miss.cross(downward) / rightward.cross(downward);
        }
        let is_inside = (-margin..rows + margin).contains(&down)
            && (-margin..columns + margin).contains(&across);
        is_inside.then_some((down, across))
    }

    /// The usual steps to the next row and to the next column.
    pub(crate) fn axes(&self) -> (Vec2, Vec2) {
        let (rows, columns) = (self.rows() as f64, self.columns() as f64);
        let [a, b, c, d] = [(0.0, 0.0), (0.0, columns), (rows, 0.0), (rows, columns)]
            .map(|(down, across)| self.at(down, across));
        (((c - a) + (d - b)) / (2.0 * rows), ((b - a) + (d - c)) / (2.0 * columns))
    }

    /// In pixels, the shorter way.
    pub(crate) fn cell_size(&self) -> f64 {
        let (down, across) = self.axes();
        down.hypot().min(across.hypot())
    }

    pub(crate) fn cell_area(&self) -> f64 {
        let (down, across) = self.axes();
        down.cross(across).abs()
    }

    pub(crate) fn area(&self) -> f64 {
        self.cell_area() * self.cells() as f64
    }

    pub(crate) fn middle(&self) -> Point {
        self.at(self.rows() as f64 / 2.0, self.columns() as f64 / 2.0)
    }

    pub(crate) fn scaled(&self, factor: f64) -> Lattice {
        let node =
            |row: usize, column: usize| (self.nodes[row][column].to_vec2() * factor).to_point();
        Lattice::from_fn(self.rows(), self.columns(), node)
    }

    /// Its right side becomes its bottom.
    pub(crate) fn quarter_turned(&self) -> Lattice {
        let rows = self.rows();
        Lattice::from_fn(self.columns(), rows, |row, column| self.nodes[rows - column][row])
    }

    pub(crate) fn transposed(&self) -> Lattice {
        Lattice::from_fn(self.columns(), self.rows(), |row, column| self.nodes[column][row])
    }

    /// As it is, and with each other side at the bottom.
    pub(crate) fn turns(&self) -> impl Iterator<Item = Lattice> {
        std::iter::successors(Some(self.clone()), |it| Some(it.quarter_turned())).take(4)
    }

    /// Turned so that its rows run most nearly this way.
    pub(crate) fn facing(&self, direction: Vec2) -> Lattice {
        let agreement = |it: &Lattice| it.axes().1.normalize().dot(direction);
        self.turns().max_by(|a, b| agreement(a).total_cmp(&agreement(b))).expect("there are four")
    }
}
